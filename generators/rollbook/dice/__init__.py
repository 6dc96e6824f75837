"""Dice notation: reading it, rolling it, and its exact odds. docs/notation.md is the reference."""

from __future__ import annotations

from rollbook.dice.chance import seeded
from rollbook.dice.expression import Expression, Rolled, parse
from rollbook.dice.prose import find, keep_highest
from rollbook.dice.tree import Die, FateSides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollbook.dice.distribution import Distribution, fraction_text
else:

    def __getattr__(name):
        # `fractions` is slow to import, and a page that only rolls never needs it.
        if name in ("Distribution", "fraction_text"):
            from rollbook.dice import distribution

            return getattr(distribution, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "Die",
    "Distribution",
    "Expression",
    "FateSides",
    "Rolled",
    "find",
    "fraction_text",
    "keep_highest",
    "parse",
    "seeded",
]
