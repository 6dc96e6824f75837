"""Several dice expressions side by side, for the dice page."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Any

from rollbook import dice
from rollbook.errors import RollbookError
from rollbook.render.chances import chance_parts, percent

MOST_EXPRESSIONS = 8
# Writing out every fraction of 1000d6 takes longer than working them out.
_MOST_BITS_WRITTEN = 200_000


def compare(expressions: Sequence[str], view: str = "exactly") -> dict[str, Any]:
    """`view` is "exactly", "least" or "most". An outcome is its total, share, percentage and fraction."""
    if len(expressions) > MOST_EXPRESSIONS:
        raise RollbookError(f"Compare at most {MOST_EXPRESSIONS} expressions at once.")
    found: list[dice.Distribution | None] = []
    described = []
    for text in expressions:
        try:
            expression = dice.parse(text)
            found.append(expression.odds())
            described.append({"text": expression.text, **_described(expression.odds(), view)})
        except RollbookError as error:
            found.append(None)
            described.append({"text": text, "error": str(error)})
    beats = [
        [
            chance_parts(one.beats(other)) if one and other and row != column else None
            for column, other in enumerate(found)
        ]
        for row, one in enumerate(found)
    ]
    return {"expressions": described, "beats": beats}


def _described(totals: "dice.Distribution", view: str) -> dict[str, Any]:
    whole = totals.denominator
    written = whole.bit_length() * len(totals) <= _MOST_BITS_WRITTEN
    outcomes = [
        [
            total,
            (share := weight / whole),
            percent(_unrounded(share, weight, whole)),
            _fraction(weight, whole) if written else "",
        ]
        for total, weight in zip(totals, _weights(totals, view), strict=True)
    ]
    return {
        "outcomes": outcomes,
        "mean": float(totals.mean()),
        "spread": totals.spread(),
        "beyond": percent(totals.beyond),
        "cut": totals.cut,
    }


def _weights(totals: "dice.Distribution", view: str) -> list[int]:
    """The first sum comes from the distribution, which knows on which side its cut lies."""
    weights = list(totals.weights.values())
    if view == "most":
        return list(accumulate(weights[1:], initial=int(totals.at_most(min(totals)) * totals.denominator)))
    if view == "least":
        return list(accumulate(weights[-2::-1], initial=int(totals.at_least(max(totals)) * totals.denominator)))[::-1]
    return weights


def _unrounded(share: float, weight: int, whole: int) -> float:
    """A float makes 0 or 1 of what is only very near it."""
    return share if weight == whole else min(max(share, 1e-9), 1 - 1e-9)


def _fraction(weight: int, whole: int) -> str:
    return dice.fraction_text(Fraction(weight, whole))
