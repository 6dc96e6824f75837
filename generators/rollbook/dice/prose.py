"""Dice as books print them in running text."""

from __future__ import annotations

import re
from functools import cache

from rollbook.dice.expression import parse
from rollbook.dice.tokens import DASHES
from rollbook.errors import RollbookError

_MOST_TERMS = 12


@cache
def _hint() -> re.Pattern[str]:
    return re.compile(r"[dD][0-9%F]")


@cache
def _candidate() -> re.Pattern[str]:
    """Every repeat is bounded, so a search is linear in the text."""
    space = "[ \u00a0\u2009\u202f]"
    number = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,15})(?![0-9])"
    compare = r"(?:[<>]=|[≤≥])[0-9]{1,7}"
    keeps = rf"(?:[kd][hl][0-9]{{0,5}}){{0,4}}(?:{compare})?"
    # A final "!" is the end of a sentence ("Take d6!") unless more notation follows.
    explode = r"(?:!!?(?:[0-9]{1,7}(?=[<>≤≥])|(?=[kd][hl]|[-+][0-9d]|[,}][0-9dk])))?"
    sides = r"(?:10{0,2}(?:,000){1,2}|[0-9]{1,7}|%|(?-i:F))"
    dice = rf"[0-9]{{0,5}}d{sides}(?:r[or](?:[<>]=)?[0-9]{{1,7}})?{explode}{keeps}"
    # "d6x10ft" has a unit, but the 2 of "d6+2nd" or "d6 + 2.5" is no operand.
    unit = r"(?:ft|km|kg|lbs?|[cm]?m|[gscep]p|hp|xp|yds?)\b"
    end = rf"(?![.:][0-9])(?:(?!\w)|(?=x{space}?[0-9d(])|(?={unit}))"
    # A spaced long dash is punctuation ("Roll d6 – 1 is a miss"), and a spaced slash separates alternatives.
    sign = rf"(?:{space}?[+x×*÷−]{space}?|[{re.escape(DASHES.replace('—', '').replace('―', ''))}]|/(?![0-9]{{0,5}}d)|{space}-{space})"
    # In "d6 - 1-2: rain" and "d6 - 1: rain" the number opens a list of results.
    operand = rf"{number}{end}(?![-–][0-9]{{1,7}}(?![0-9d]))"
    term = rf"(?:{dice}{end}|{operand})"
    inner = rf"(?:{number}{space}?[+x×*]{space}?)?{dice}(?:{sign}{term}){{0,{_MOST_TERMS}}}"
    group = rf"\{{{inner}(?:,{space}?{inner}){{1,{_MOST_TERMS}}}\}}{keeps}"
    rolled = rf"(?:{dice}{end}|\({inner}\)(?:{compare})?|{group})"
    lead = rf"(?:{number}(?:{space}?[+x×*]{space}?|[-−–](?=[0-9]{{0,5}}d)))?"
    return re.compile(
        rf"(?=[0-9d({{])(?<![\w#@\\])(?<![0-9][.,])(?<![^\W\d][-/.]){lead}{rolled}(?:{sign}(?:{rolled}|{operand})){{0,{_MOST_TERMS}}}",
        re.IGNORECASE,
    )


def find(text: str) -> list[tuple[int, int]]:
    """The start and end of each dice expression in prose. `parse` accepts every one."""
    if not _hint().search(text):
        return []
    spans = []
    for match in _candidate().finditer(text):
        start, end = match.span()
        if text[start] == "(" and text.find(")", start) == end - 1:
            start, end = start + 1, end - 1
        try:
            parse(text[start:end])
        except RollbookError:
            continue
        spans.append((start, end))
    return spans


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
