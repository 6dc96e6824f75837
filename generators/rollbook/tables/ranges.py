"""Ranges and numbers, as books print them."""

import re

from rollbook.errors import RollbookError

# None is an open end.
Span = tuple[int | None, int | None]

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹣－", "-"))
_NUMBER = r"([-+]?\d{1,12})"
_BETWEEN = rf"{_NUMBER} ?(?:[-~～〜]|to|\.\.) ?{_NUMBER}"
_UPWARD = rf"{_NUMBER} ?(?:\+|(?:or|and|&) (?:more|higher|above|over|up|greater|better))|(?:>=|≥) ?{_NUMBER}"
_DOWNWARD = rf"{_NUMBER} ?(?:-|(?:or|and|&) (?:less|lower|below|under|fewer|worse))|(?:<=|≤|up to) ?{_NUMBER}"


def whole_number(text: str, what: str) -> int:
    plain = text.strip().translate(_DASHES)
    if not re.fullmatch(_NUMBER, plain):
        raise RollbookError(f"{what} must be a whole number of at most 12 digits, not '{text[:40]}'.")
    return int(plain)


def parse_range(text: str, percentile: bool = False) -> list[Span]:
    plain = " ".join(text.translate(_DASHES).casefold().split()).removesuffix(".").rstrip("*†‡")
    return [_span(part.strip(), text, percentile) for part in re.split(r"[,;/]| or (?=-?\d)", plain)]


def _span(part: str, whole: str, percentile: bool) -> Span:
    def numbers(pattern: str) -> list[int]:
        found = re.fullmatch(pattern, part)
        return [100 if percentile and n == "00" else int(n) for n in found.groups() if n] if found else []

    if ends := numbers(_NUMBER) or numbers(_BETWEEN):
        if ends[0] > ends[-1]:
            hint = "00 is 100 only on d100" if part.endswith("00") and not ends[-1] else "put the lower number first"
            raise RollbookError(f"the range '{whole}' runs backwards: {hint}.")
        return ends[0], ends[-1]
    if ends := numbers(_UPWARD):
        return ends[0], None
    if ends := numbers(_DOWNWARD):
        return None, ends[0]
    if ends := numbers(rf"< ?{_NUMBER}"):
        return None, ends[0] - 1
    if ends := numbers(rf"> ?{_NUMBER}"):
        return ends[0] + 1, None
    raise RollbookError(f"'{whole[:60]}' is not a range. Write one like 4, 1-3, 4,5, 12+ or 7 or less.")


def range_text(low: int | None, high: int | None) -> str:
    if low is None:
        return f"{high} or less"
    if high is None:
        return f"{low}+"
    return str(low) if low == high else f"{low}{' to ' if low < 0 else '–'}{high}"
