"""Several dice expressions side by side, for the dice page."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from rollbook import dice
from rollbook.errors import RollbookError
from rollbook.render.chances import chance_parts

MOST_EXPRESSIONS = 8
# Writing out every fraction of 1000d6 takes longer than working them out.
_MOST_BITS_WRITTEN = 200_000


def compare(expressions: Sequence[str]) -> dict[str, Any]:
    if len(expressions) > MOST_EXPRESSIONS:
        raise RollbookError(f"Compare at most {MOST_EXPRESSIONS} expressions at once.")
    found: list[dice.Distribution | None] = []
    described = []
    for text in expressions:
        try:
            expression = dice.parse(text)
            found.append(expression.odds())
            described.append({"text": expression.text, **_described(expression.odds())})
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


def _described(totals: "dice.Distribution") -> dict[str, Any]:
    whole = totals.denominator
    written = whole.bit_length() * len(totals) <= _MOST_BITS_WRITTEN
    outcomes = [
        [total, weight / whole, dice.fraction_text(Fraction(weight, whole)) if written else ""]
        for total, weight in totals.weights.items()
    ]
    return {
        "outcomes": outcomes,
        "mean": float(totals.mean()),
        "spread": totals.spread(),
        "beyond": float(totals.beyond),
        "cut": totals.cut,
    }
