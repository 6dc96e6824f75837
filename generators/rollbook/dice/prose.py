"""Dice as books print them in running text."""

from __future__ import annotations

import re
from functools import cache

from rollbook.dice.expression import parse
from rollbook.dice.tokens import DASHES
from rollbook.errors import RollbookError

_DEEPEST = 3
# Terms in a row that run into the next, as in "3d6x10x2".
_MOST_JOINED = 5

_GAP = "[ \u00a0\u2009\u202f]?"
_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,15})(?![0-9])"
# Not "=", because "2d6=7" in prose reports a roll.
_TEST = r"(?:[<>]=|[≤≥])[0-9]{1,7}"
_KEEPS = rf"(?:[kd][hl][0-9]{{0,5}}){{0,9}}(?:{_TEST})?"
_LEAD = rf"{_NUMBER}(?:{_GAP}[+x×*]{_GAP}|[-−–](?=[0-9]{{0,5}}d))"

# Every repeat is bounded, and so is nesting, which keeps a search linear in the text.
_PATTERNS = {
    "hint": r"[dD][0-9%F]",
    "start": (
        rf"(?=(?:[({{]|{_LEAD}){{0,5}}[0-9]{{0,5}}d[0-9%f])"
        # Not after part of a word, an id, an address or a decimal.
        r"(?<![^\W_])(?<![#@\\])(?<!\w_)(?<![0-9][.,])(?<![^\W\d_][-/.])"
    ),
    "lead": _LEAD,
    "dice": (
        # "A 2d6-foot pit" is to be rolled, but "d6-sided" and "d20-table" are names.
        r"(?!d[0-9]{1,7}-(?-i:[a-z]{2}))"
        r"[0-9]{0,5}d(?:10{0,2}(?:,000){1,2}|[0-9]{1,7}|%|(?-i:F))"
        rf"(?:r[or](?:{_TEST}|[0-9]{{1,7}}))?"
        # A "!" ends a sentence ("Take d6!") unless more notation follows.
        rf"(?:!!?(?:[0-9]{{1,7}}|\({_TEST}\)|(?=[kd][hl]|[-+,][0-9d]|[<>≤≥]=?[0-9]|\}})))?{_KEEPS}"
    ),
    "number": rf"{_NUMBER}(?!%)",
    "sign": (
        # A slash between dice means "or".
        rf"{_GAP}[+x×*÷]{_GAP}|/(?=[0-9])(?![0-9]{{1,5}}d)"
        # A long dash also joins clauses: "Roll d6—2 hits".
        rf"|(?!{_GAP}[—―]{_GAP}[0-9]{{0,5}}(?: [a-z]|d)){_GAP}[{re.escape(DASHES)}]"
        # After a spaced dash, a number may open a list of results: "Roll d6 - 1: rain", "d6 – 1 is a miss".
        r"(?:(?=[0-9d(])|\s(?<!\n)(?![0-9]{1,3}(?:[:=]|[-–][0-9]{1,3}\b| (?:=|is\b|means\b|or (?:less|more)\b))))"
    ),
    "comma": f",{_GAP}",
    ")": rf"\)(?:{_TEST})?",
    "}": rf"\}}{_KEEPS}",
    # Not inside a word, a decimal, a file's name or an id such as "41d4-a716", though a unit may touch: "2d6x10ft".
    "end": r"(?!(?-i:\.[0-9a-z]|-[a-z][0-9]))(?!_{0,2}[^\W_])|(?=(?:ft|k[mgt]|lbs?|[cm]?m|[gscehx]p|yds?)\b)",
}


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(_PATTERNS[name], 0 if name == "hint" else re.IGNORECASE)


def find(text: str) -> list[tuple[int, int]]:
    """The start and end of each dice expression in prose. `parse` accepts every one."""
    if not _pattern("hint").search(text):
        return []
    spans = []
    end = 0
    for candidate in _pattern("start").finditer(text):
        start = candidate.start()
        if start < end or not (end := _after_expression(text, start, 0)):
            continue
        if text[start] == "(" and text.find(")", start) == end - 1:
            start, end = start + 1, end - 1
        try:
            parse(text[start:end])
        except RollbookError:
            continue
        spans.append((start, end))
    return spans


def _after(name: str, text: str, at: int) -> int:
    """Where a pattern that starts here ends. Like the two functions below, 0 if there is none."""
    match = _pattern(name).match(text, at)
    return match.end() if match else 0


def _after_expression(text: str, at: int, depth: int) -> int:
    at = _after_dice(text, _after("lead", text, at) or at, depth)
    end = unended = 0
    while at and unended < _MOST_JOINED:
        end, unended = (at, 0) if _after("end", text, at) else (end, unended + 1)
        if at := _after("sign", text, at):
            at = _after_dice(text, at, depth) or _after("number", text, at)
    return end


def _after_dice(text: str, at: int, depth: int) -> int:
    if not (closer := {"(": ")", "{": "}"}.get(text[at : at + 1])):
        return _after("dice", text, at)
    if depth == _DEEPEST:
        return 0
    at = _after_expression(text, at + 1, depth + 1)
    while at and closer == "}" and (member := _after("comma", text, at)):
        at = _after_expression(text, member, depth + 1)
    return at and _after(closer, text, at)


def keep_highest(text: str) -> str:
    """Read added dice as a pool of which the highest counts: `2d8` is `2d8kh1`, and `d6+d8` is `{d6,d8}kh1`."""
    try:
        canonical = parse(text).text
    except RollbookError:
        return text
    terms = [re.fullmatch(r"([1-9][0-9]?)?(d[0-9]+)", term) for term in canonical.split("+")]
    dice = [term[2] for term in terms if term for _ in range(int(term[1] or 1))]
    if not all(terms) or len(dice) < 2:
        return text
    return f"{canonical}kh1" if len(terms) == 1 else f"{{{','.join(dice)}}}kh1"
