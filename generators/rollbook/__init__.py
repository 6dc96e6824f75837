"""The rules engine: standard library only, the same code on CPython and Pyodide."""

from __future__ import annotations

from rollbook.dice import parse, seeded
from rollbook.errors import RollbookError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollbook.dice import Distribution, Rolled

__all__ = ["RollbookError", "odds", "roll"]


def roll(text: str, seed: str | int | None = None) -> Rolled:
    """Roll a dice expression. The same seed gives the same dice everywhere."""
    return parse(text).roll(seeded(seed))


def odds(text: str) -> Distribution:
    """The exact chance of each total of a dice expression."""
    return parse(text).odds()
