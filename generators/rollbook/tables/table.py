"""A table, its rows, and the chance of each."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rollbook import dice
from rollbook.errors import RollbookError
from rollbook.names import match
from rollbook.tables.cells import parts, printed

if TYPE_CHECKING:
    from fractions import Fraction

_NOTHING: Mapping[str, Any] = {}


class Row:
    def __init__(self, index: int, data: Mapping[str, Any]) -> None:
        self.index = index
        self.range: str = data["range"]
        self.spans: list[tuple[int | None, int | None]] = data["spans"]
        self.cells: list[str] = data["cells"]
        self.detail: str = data.get("detail", "")
        # Each call has all of: table, count, mod, repeats, column.
        self.then: list[dict[str, Any]] = data.get("then", [])
        self.again: bool = data.get("again", False)
        self.carry: Mapping[str, int] = data.get("carry", _NOTHING)
        self.force: Mapping[str, str] = data.get("force", _NOTHING)
        self.set: Mapping[str, Any] = data.get("set", _NOTHING)
        self.add: Mapping[str, list[Any]] = data.get("add", _NOTHING)
        self.data: Any = data.get("data", _NOTHING)
        self.mark: str = data.get("mark", "")
        self.notes: list[str] = data.get("notes", [])

    @property
    def label(self) -> str:
        return printed(self.cells[0])

    def calls(self) -> list[str]:
        """The tables that this row goes on to, by `then` or from within a cell."""
        within = [text for cell in self.cells if "[[" in cell for kind, text in parts(cell, False) if kind == "table"]
        return [call["table"] for call in self.then] + within


class Table:
    def __init__(self, name: str, data: Mapping[str, Any]) -> None:
        self.id = name
        self.title: str = data["title"]
        self.about: str = data.get("about", "")
        self.source: str = data.get("source", "")
        self.mark: str = data.get("mark", "")
        self.notes: list[str] = data.get("notes", [])
        # Empty for a look-up table.
        self.dice: str = data["dice"]
        self.key: str = data.get("key") or self.dice
        self.columns: list[str] = data.get("columns") or ["Result"]
        self.each: bool = data.get("each", False)
        self.deck: bool = data.get("deck", False)
        self.inline: bool = data.get("inline", True)
        self.modified: bool = data.get("modified", False)
        self.rows = [Row(index, row) for index, row in enumerate(data["rows"])]
        self.rerolled = frozenset(row.index for row in self.rows if row.again)
        self.sets = list(dict.fromkeys(name for row in self.rows for name in row.set))
        starts = sorted((-float("inf") if low is None else low, r.index) for r in self.rows for low, _ in r.spans)
        self._starts = [start for start, _ in starts]
        self._owners = [self.rows[index] for _, index in starts]

    def find(self, total: int) -> Row:
        """The row for a total. Past either end, that is the end row."""
        if not self._starts:
            raise RollbookError(f"{self.title} is looked up by name, not by number.")
        return self._owners[max(bisect_right(self._starts, total) - 1, 0)]

    def named(self, text: str) -> Row:
        """The row with this text, or this key."""
        for row in self.rows:
            if row.label == text:
                return row
        by_key = {row.range: row for row in self.rows}
        return by_key[match(text, {key: row.label for key, row in by_key.items()}, self.title)]

    def column(self, name: str) -> int:
        return self.columns.index(match(name, {column: column for column in self.columns}, self.title))

    def row_weights(self, mod: int = 0, skipped: frozenset[int] = frozenset()) -> tuple[list[int], int]:
        """Each row's weight, and their denominator, when the rows in `skipped` are rolled again."""
        expression = self.expression()
        totals = expression.odds()
        weights = [0] * len(self.rows)
        for total, weight in totals.weights.items():
            weights[self.find(total + mod).index] += weight
        if totals.beyond and expression.bounds()[0] is not None and max(totals) + mod >= self._starts[-1]:
            # However far the dice explode, they end on the last row.
            weights[self._owners[-1].index] += totals.denominator - sum(weights)
        denominator = totals.denominator
        for index in skipped | self.rerolled:
            denominator -= weights[index]
            weights[index] = 0
        if not any(weights) and mod and not skipped:
            # The modifier takes every roll to a row that is rolled again, so the nearest other row is the end row.
            at = bisect_right(self._starts, min(totals) + mod) - 1
            others = (place for place, row in enumerate(self._owners) if not row.again)
            weights[self._owners[min(others, key=lambda place: abs(place - at))].index] = denominator = 1
        if not any(weights):
            raise RollbookError(f"{self.title} has no row left to roll. Draw fewer, or allow repeats.")
        return weights, denominator

    def row_odds(self, mod: int = 0) -> list[Fraction]:
        from fractions import Fraction

        weights, denominator = self.row_weights(mod)
        return [Fraction(weight, denominator) for weight in weights]

    def expression(self) -> dice.Expression:
        if not self.dice:
            raise RollbookError(f"{self.title} is a look-up table: it is never rolled, so it has no odds.")
        return dice.parse(self.dice)
