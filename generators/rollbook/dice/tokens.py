"""Splitting notation into tokens, and pointing at one of them."""

from __future__ import annotations

import re
from functools import cache

from rollbook.dice import limits
from rollbook.errors import RollbookError

DASHES = "-‐‑‒–—―−﹣－"
TIMES = "xX*×✕✖·⋅∗"
END = ""
# Between braces a comma separates members, so it is kept apart from the comma of "10,000".
SEPARATOR = "\0"

_SHOWN_AROUND_FAULT = 36
_TOKEN = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+|[kd][hl]|r[or]|!!|[<>=]=|\S")


@cache
def _plain_characters() -> dict[int, str]:
    """One character for one, so that a place in the plain text is the same place in the user's."""
    full_width = {code + 0xFEE0: chr(code).lower() for code in range(0x21, 0x7F)}
    capitals = {code: chr(code).lower() for code in range(ord("A"), ord("Z") + 1)}
    signs = dict.fromkeys(DASHES, "-") | dict.fromkeys(TIMES, "x") | dict.fromkeys("÷∕", "/")
    invisible = dict.fromkeys("\u200b\u2060\ufeff", " ")
    return full_width | capitals | str.maketrans(signs | invisible)


class Tokens:
    """A cursor over the tokens. Their places are worked out only for an error."""

    def __init__(self, text: str) -> None:
        self.text = text
        if len(text) > limits.LENGTH:
            raise self.error_at(limits.LENGTH, f"A dice expression can have at most {limits.LENGTH:,} characters.")
        if SEPARATOR in text:
            raise self.error_at(text.index(SEPARATOR), "This character is not dice notation.")
        plain = text.lower() if text.isascii() else text.translate(_plain_characters())
        self.plain = _with_separators(plain) if "{" in plain else plain
        self.tokens: list[str] = _TOKEN.findall(self.plain)
        self.tokens.append(END)
        self.index = 0

    def place(self, index: int) -> int:
        places = [match.start() for match in _TOKEN.finditer(self.plain)]
        return places[index] if index < len(places) else len(self.plain.rstrip())

    def written(self, start: int, stop: int) -> str:
        """Some tokens, to be quoted in advice."""
        return "".join(self.tokens[start:stop]).replace(SEPARATOR, ",")

    def error(self, message: str, index: int | None = None) -> RollbookError:
        return self.error_at(self.place(self.index if index is None else index), message)

    def error_at(self, place: int, message: str) -> RollbookError:
        start, stop = max(0, place - _SHOWN_AROUND_FAULT), place + _SHOWN_AROUND_FAULT
        before = ("…" if start else "") + self.text[start:place]
        line = before + self.text[place:stop] + ("…" if stop < len(self.text) else "")
        line = "".join(each if each.isprintable() else " " if each.isspace() else "?" for each in line)
        return RollbookError(f"{message}\n  {line}\n  {' ' * len(before)}^")


def _with_separators(plain: str) -> str:
    pieces = plain.split(",")
    depth = 0
    for index, piece in enumerate(pieces[:-1]):
        depth += piece.count("{") - piece.count("}")
        pieces[index] += SEPARATOR if depth > 0 else ","
    return "".join(pieces)
