"""A parsed expression, and one roll of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from rollbook.dice.parser import Parser
from rollbook.dice.tree import Dice, Die, Node, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rollbook.dice.distribution import Distribution


@lru_cache(maxsize=512)
def parse(text: str) -> Expression:
    """Read dice notation, or raise RollbookError with a caret under the fault."""
    return Expression(Parser(text).parse())


class Expression:
    __slots__ = ("_odds", "_root")

    def __init__(self, root: Node) -> None:
        self._root = root
        self._odds: Distribution | None = None

    @property
    def text(self) -> str:
        """The canonical spelling."""
        return str(self._root)

    @property
    def percentile(self) -> bool:
        """Whether this is one hundred-sided die, on whose table `00` means 100."""
        return isinstance(self._root, Dice) and self.text in ("d%", "d100")

    def roll(self, die: Callable[[int], int]) -> Rolled:
        """Call `die(sides)` once for each physical die, in reading order."""
        record: Record = []
        return Rolled(self._root.roll(die, record), self._root, record)

    def odds(self) -> Distribution:
        if self._odds is None:
            from rollbook.dice.odds import distribution_of

            self._odds = distribution_of(self._root)
        return self._odds

    def bounds(self) -> tuple[int | None, int | None]:
        """No total is lower or higher. None where there is no end."""
        low, high = self._root.span()
        return (low if isinstance(low, int) else None, high if isinstance(high, int) else None)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Expression {self.text}>"


class Rolled:
    """A total and every die behind it. Most callers want only the total, so the rest is laid out on demand."""

    __slots__ = ("_record", "_root", "total")

    def __init__(self, total: int, root: Node, record: Record) -> None:
        self.total = total
        self._root = root
        self._record = record

    @property
    def dice(self) -> list[Die]:
        """Every die in the order thrown, dropped and rerolled ones too."""
        dice: list[Die] = []
        self._root.list_dice(iter(self._record), True, dice)
        return dice

    @property
    def text(self) -> str:
        """The working, such as `4d6kh3 [6, 5, 3, (1)] = 14`."""
        working = self._root.show(iter(self._record))
        return working if working == str(self.total) else f"{working} = {self.total}"

    def __int__(self) -> int:
        return self.total

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Rolled {self.text}>"
