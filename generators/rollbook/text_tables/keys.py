"""The first column of a table: the die in its header, and the ranges below."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import inf

from rollbook import dice
from rollbook.errors import RollbookError
from rollbook.tables.ranges import Span, parse_range
from rollbook.text_tables.found import Found

_ROLL_WORDS = re.compile(r"(?:die |dice )?roll(?:s|ed)?|die|dice|%|wurf|würfel|jet|dés?|dados?|tirada|rzut|slag", re.I)
# The letter for a die in German, Polish, Swedish and Russian.
_OTHER_LETTER = re.compile(r"(?:^|(?<=\())(\d*)(?:w(?=\d+\b)|[ktкд](?=(?:[468]|10|12|20|66|100)(?:$|[)+])))", re.I)
_MONTH = r"(?:jan|feb|fév|m[aä]r|a[pbv]r|ma[iy]|jun|jul|jui|aug|aoû|ago|sep|o[ck]t|nov|d[eéi][cz]|ene|mrz)[^\W\d]*\.?"
_DATE = re.compile(
    rf"\d{{1,2}}\.?[-/ ]?{_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/ ]\d{{1,4}}(?:, \d{{4}})?|\d+月\d+日"
    r"|(?:\d\d?-|[0-3]\d\.)[^\W\d]{3}\.?"
    r"|(?:\d{4}-\d\d-\d\d|\d\d?([-.])\d\d?\1\d{2,4}|\d\d?/\d\d?/(?:\d{4}|[2-9]\d))(?:[ T][\d:]+)?",
    re.I,
)
# A spreadsheet's own numbers for the days from 1998 to 2064.
_DAY_NUMBERS = range(36_000, 60_000)
_LONGEST_KEY = 200
_USUAL_DICE = {(2, 8): "2d4", (2, 12): "2d6", (2, 16): "2d8", (2, 20): "2d10", (3, 18): "3d6", (11, 66): "d66"}


def dice_in(words: str) -> str:
    """The dice that a header or a title names: `1D20`, `Roll (2d6)`, `dice: d6`, or the German `W6`."""
    words = _with_d(words)
    if is_dice(words):
        return words
    return next((words[start:end] for start, end in dice.find(words)), "")


def _with_d(words: str) -> str:
    return _OTHER_LETTER.sub(r"\1d", words.strip()[:_LONGEST_KEY])


def is_dice(words: str) -> bool:
    if not re.search(r"[dD][\d%F]", words):
        return False
    try:
        dice.parse(words)
    except RollbookError:
        return False
    return True


def names_a_roll(header: str) -> bool:
    return bool(_ROLL_WORDS.fullmatch(header) or dice_in(header))


def is_die_header(cell: str) -> bool:
    """Dice and little else, unlike the cell "d6 goblins"."""
    die = dice_in(cell)
    rest = re.sub(r"\+.*|\W", " ", _with_d(cell).replace(die, "", 1)).strip()
    return bool(die) and (not rest or bool(_ROLL_WORDS.fullmatch(rest)))


def spans_of(key: str) -> list[Span]:
    """Empty if it is no range."""
    return _spans(key) if len(key) <= _LONGEST_KEY else []


@lru_cache(maxsize=4096)
def _spans(key: str) -> list[Span]:
    try:
        return parse_range(key, percentile=not re.match(r"00\D", key))
    except RollbookError:
        return []


def is_key(cell: str) -> bool:
    """A range, or what was meant as one."""
    return bool(spans_of(cell) or re.fullmatch(r"\d+(?:\.0+|\s*[-–—]\s*\d+)", cell) or _DATE.fullmatch(cell))


def overlap(first: Iterable[str], second: Iterable[str]) -> bool:
    """Whether a range of the one list meets a range of the other."""
    spans = sorted(
        (-inf if low is None else low, inf if high is None else high, side)
        for side, keys in enumerate((first, second))
        for key in keys
        for low, high in spans_of(key)
    )
    return any(before[2] != after[2] and after[0] <= before[1] for before, after in pairwise(spans))


def settle_dice(found: Found, header: str, *hints: str) -> None:
    """Give a table its dice: those of its header, else of a hint that fits its rows, else the usual ones."""
    stated = dice_in(header)
    if not found.rows or found.head.get("dice") == "none":
        return
    if "range" not in found.rows[0]:
        fitting = [die for hint in hints if (die := dice_in(hint)) and _count(die) == len(found.rows)]
        found.head["dice"] = stated or "".join(fitting[:1])
        return
    _mend_keys(found, stated)
    spans = [span for row in found.rows for span in spans_of(row["range"])]
    ends = [end for span in spans for end in span if end is not None]
    reach = (min(ends), max(ends)) if ends else (1, 1)
    die = stated or next((d for hint in hints if (d := dice_in(hint)) and dice.parse(d).bounds() == reach), "")
    if not die and (die := _USUAL_DICE.get(reach, "")):
        found.notes.append((found.line, f"no dice are named, so {reach[0]} to {reach[1]} is read as {die}."))
    if reach in ((0, 9), (0, 99)) and (not die or dice.parse(die).bounds() == (1, reach[1] + 1)):
        die = f"d{reach[1] + 1}-1"
    found.head["dice"] = die
    if die and (re.search(r"[+±]\s*(?:[^\W\dd]|d\D|$)", header, re.I) or any(None in span for span in spans)):
        found.head.setdefault("modified", True)


def _count(die: str) -> int:
    try:
        return len(dice.parse(die).odds())
    except RollbookError:
        return 0


def _mend_keys(found: Found, stated: str) -> None:
    top = dice.parse(stated).bounds()[1] if stated else None
    for line, row in zip(found.lines, found.rows, strict=True):
        key = row["range"] = re.sub(r"(?<=\d)\.0+$", "", row["range"])
        is_day = len(key) == 5 and key.isdecimal() and int(key) in _DAY_NUMBERS and int(key) > (top or len(found.rows))
        if is_day or _DATE.fullmatch(key):
            mend = "Format the column as text, and type the range again."
            found.faults.append((line, f"'{key}' is a date: a spreadsheet turned a range such as 1-3 into it. {mend}"))
    # A ten-sided die shows 0 for 10, and a spreadsheet saves 00 as 0.
    if top in (10, 100):
        found.rows[-1]["range"] = re.sub(r"^([1-9]\d? ?[-–—] ?)0$", rf"\g<1>{top}", found.rows[-1]["range"])
    before = spans_of(found.rows[-2]["range"]) if len(found.rows) > 1 else []
    if found.rows[-1]["range"] == "0" and before and before[-1][1] in (9, 99):
        found.rows[-1]["range"] = "10" if before[-1][1] == 9 else "00"
