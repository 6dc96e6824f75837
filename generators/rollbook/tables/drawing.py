"""Rolling on a table: its row, the dice in its cells, what it calls and what it hands on."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.names import slug
from rollbook.tables.cells import for_block, parts, printed, reading
from rollbook.tables.table import Row, Table

if TYPE_CHECKING:
    from rollbook.chance.roll import Roll

MOST_NESTING = 40
MOST_DRAWS = 10_000


class Drawn(NamedTuple):
    table: Table
    row: Row
    # With its modifier; None if no dice gave the row.
    total: int | None
    # Each column that was asked for, by its place in the table.
    columns: list[int]
    rows: list[Row]
    cells: list[str]
    then: list[Drawn]
    path: str

    @property
    def text(self) -> str:
        return " · ".join(cell for cell in self.cells if cell)

    @property
    def label(self) -> str:
        """The row as printed, with its dice unrolled."""
        labels = [printed(row.cells[column]) for row, column in zip(self.rows, self.columns, strict=True)]
        return " · ".join(labels) if self.table.each else labels[0]

    @property
    def full_text(self) -> str:
        following = "; ".join(drawn.full_text for drawn in self.then)
        return ": ".join(part for part in (self.text, following) if part)

    def leaves(self) -> list[Drawn]:
        return [leaf for drawn in self.then for leaf in drawn.leaves()] or [self]

    def column_fields(self) -> Iterator[blocks.Block]:
        for column, cell in zip(self.columns, self.cells, strict=True):
            name = self.table.columns[column]
            yield blocks.field(name, for_block(cell), path=f"{self.path}/{slug(name)}" if self.table.each else "")

    def block(self, label: str = "") -> blocks.Block:
        label = label or self.table.title
        first, *others = self.column_fields()
        following = [drawn.block() for drawn in self.then]
        if self.table.each and others:
            return blocks.section(label, first, *others, *following, path=self.path)
        head = blocks.field(label, first["value"], self.row.detail, self.path, self.row.mark, self.table.id)
        return blocks.nest(head, *(other for other in others if other["value"]), *following)


class Flow:
    """What rows hand on to the later tables of one result."""

    def __init__(self, rolls_cells: bool = True, follows: bool = True, chosen: Mapping[str, str] | None = None) -> None:
        # Odds of a row need not branch on the dice within it, or on what it calls.
        self.rolls_cells, self.follows = rolls_cells, follows
        self.carried: dict[str, int] = {}
        self.forced: dict[str, str] = {}
        # The user's choice of a table's row outranks what another row forces.
        self.chosen = chosen or {}
        self.values: dict[str, Any] = {}
        self.lists: dict[str, list[Any]] = {}
        self.open: list[str] = []

    def draw(
        self,
        roll: Roll,
        name: str,
        table: Table,
        count: int,
        mod: int = 0,
        repeats: bool = False,
        column: int | None = None,
        gone: Collection[int] = (),
    ) -> list[Drawn]:
        """Unless it `repeats`, no row comes twice, and nor do those that are `gone`."""
        if count > MOST_DRAWS:
            raise RollbookError(f"At most {MOST_DRAWS:,} rows can be drawn at once from {table.title}.")
        taken = {place: set(gone) for place in range(len(table.columns))}
        names = [name, *(f"{name}~{number}" for number in range(2, count + 1))][: max(count, 0)]
        return [self.one(roll, each, table, mod, column, {} if repeats else taken) for each in names]

    def one(
        self,
        roll: Roll,
        name: str,
        table: Table,
        mod: int = 0,
        column: int | None = None,
        taken: dict[int, set[int]] | None = None,
        given: Row | None = None,
    ) -> Drawn:
        """Draw once. `taken` has the rows to skip in each column, and gains the ones that are drawn."""
        taken = {} if taken is None else taken
        columns = list(range(len(table.columns))) if column is None else [column]
        if given is None and (forced := self.chosen.get(table.id) or self.forced.pop(table.id, "")):
            given = table.named(forced)
        mod += self.carried.get(table.id, 0)
        separate = table.each and len(columns) > 1
        name, rows, total = roll.claim(name), [], None
        for place in columns if separate else columns[:1]:
            skipped = taken.setdefault(place, set())
            where = f"{name}/{slug(table.columns[place])}" if separate else name
            row, total = roll.choose_row(where, table, mod, skipped, given, place if separate else column)
            skipped.add(row.index)
            rows.append(row)
        inner = roll.scope(name)
        self._enter(roll, table)
        distinct = list(dict.fromkeys(rows))
        for row in distinct:
            self._hand_on(row)
        rows = rows if separate else rows * len(columns)
        cells = [self._fill(inner, table, row, place) for row, place in zip(rows, columns, strict=True)]
        then = [
            drawn
            for row in distinct
            if self.follows
            for call in row.then
            for drawn in self._follow(inner, table, row, call)
        ]
        self.open.pop()
        return Drawn(table, rows[0], total, columns, rows, cells, then, roll.path(name))

    def _enter(self, roll: Roll, table: Table) -> None:
        if len(self.open) >= MOST_NESTING:
            circle = ", ".join(dict.fromkeys(self.open[-10:]))
            raise RollbookError(f"These tables call each other more than {MOST_NESTING} deep: {circle}.")
        if table.id in self.open:
            roll.recur()
        self.open.append(table.id)

    def _hand_on(self, row: Row) -> None:
        for name, mod in row.carry.items():
            self.carried[name] = self.carried.get(name, 0) + mod
        self.forced.update(row.force)
        self.values.update(row.set)
        for name, added in row.add.items():
            known = self.lists.setdefault(name, [])
            known += [item for item in added if item not in known]

    def _fill(self, roll: Roll, table: Table, row: Row, column: int) -> str:
        name = slug(table.columns[column])
        pieces = []
        for kind, text in parts(row.cells[column], table.inline):
            if kind == "table" and (self.follows or self.rolls_cells):
                pieces.append(self.one(roll, f"{name}/{text}", roll.game.table(text)).full_text)
            elif kind == "text" or not self.rolls_cells:
                pieces.append(text)
            else:
                total = roll.total(f"{name}/dice", reading(text, roll.game.dice) if kind == "found" else text)
                pieces.append(f"{total:,}" if abs(total) > 9999 else str(total))
        return "".join(pieces)

    def _follow(self, roll: Roll, table: Table, row: Row, call: dict[str, Any]) -> list[Drawn]:
        called = roll.game.table(call["table"])
        count = roll.total(f"how-many-{called.id}", call["count"])
        column = called.column(call["column"]) if call["column"] else None
        gone = [row.index] if called is table else []
        return self.draw(roll, called.id, called, count, call["mod"], call["repeats"], column, gone)
