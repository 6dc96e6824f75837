"""Chance that is rolled once, and remembered."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence, Set
from itertools import accumulate
from typing import TYPE_CHECKING, Any, TypeVar

from rollbook import blocks, dice
from rollbook.chance.journal import Draw, Journal, faces_of
from rollbook.chance.roll import Options, Roll, labelled
from rollbook.errors import RollbookError
from rollbook.names import title_of
from rollbook.tables.cells import printed

if TYPE_CHECKING:
    from rollbook.game import Game
    from rollbook.tables.table import Row, Table

T = TypeVar("T")

MOST_IN_A_POOL = 1000
_MOST_TOTALS_TO_PICK = 200
# Past this many rerolls, the rows that are left are drawn from directly, at the same odds.
_MOST_REROLLS = 60


def check_pool(count: int) -> int:
    if count > MOST_IN_A_POOL:
        raise RollbookError(f"A pool can have at most {MOST_IN_A_POOL:,} dice, not {count:,}.")
    return max(count, 0)


class Rolling(Roll):
    def __init__(self, game: Game, journal: Journal, scope: str = "") -> None:
        self.game, self._journal, self._scope = game, journal, scope

    def path(self, name: str = "") -> str:
        return f"{self._scope}/{name}" if self._scope and name else self._scope or name

    def scope(self, name: str) -> Roll:
        return Rolling(self.game, self._journal, self.path(name))

    def claim(self, name: str) -> str:
        path, uses = self.path(name), self._journal.uses
        uses[path] = uses.get(path, 0) + 1
        return name if uses[path] == 1 else f"{name}#{uses[path]}"

    def total(self, name: str, expression: str | int) -> int:
        parsed, journal = dice.parse(str(expression)), self._journal
        low, high = parsed.bounds()
        if low is not None and low == high and "d" not in parsed.text:
            return low
        path = self.path(self.claim(name))

        def options() -> dict[str, str]:
            return {str(total): str(total) for total in parsed.odds()}

        few = low is not None and high is not None and high - low <= _MOST_TOTALS_TO_PICK
        if few and path in journal.replayed.picked and (picked := journal.replayed.choices[path]) in options():
            journal.record.pick(path, picked)
            journal.add(Draw(path, "dice", "picked", parsed.text, total=int(picked), options=options))
            return int(picked)
        rolled = journal.last_sum = parsed.roll(journal.die_at(path, f"{title_of(name)} ({parsed.text})"))
        offered = options if few else None
        journal.add(Draw(path, "dice", "rolled", parsed.text, faces_of(rolled), rolled.total, options=offered))
        return rolled.total

    def working(self) -> str:
        return self._journal.last_sum.text if self._journal.last_sum else ""

    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        if not check_pool(count):
            return ()
        path, expression = self.path(self.claim(name)), f"{count}d{sides}"
        die = self._journal.die_at(path, f"{title_of(name)} ({expression})")
        faces = tuple(die(sides) for _ in range(count))
        self._journal.add(Draw(path, "dice", "rolled", expression, [(sides, face, True) for face in faces]))
        return faces

    def pool(self, name: str, count: int, sides: int, read: Callable[..., T], *args: Any) -> T:
        return read(tuple(sorted(self.faces(name, count, sides))), *args)

    def successes(
        self, name: str, count: int, sides: int, target: int, lift: Callable[[int], int] | None = None
    ) -> int:
        if not (faces := self.faces(name, count, sides)):
            return 0
        mod = lift(faces.count(sides)) if lift else 0
        judged = [(sides, face, face + mod >= target) for face in faces]
        total = sum(counted for *_, counted in judged)
        draws = self._journal.draws
        draws[-1] = draws[-1]._replace(expression=f"{count}d{sides} at {target}+", dice=judged, total=total, mod=mod)
        return total

    def counted(self, faces: Sequence[int], mod: int = 0) -> None:
        draws, left = self._journal.draws, list(faces)
        judged = []
        for sides, face, _ in draws[-1].dice:
            judged.append((sides, face, face in left))
            if face in left:
                left.remove(face)
        draws[-1] = draws[-1]._replace(dice=judged, total=sum(faces) + mod, mod=mod)

    def pick(self, name: str, options: Options, weights: Sequence[int] | None = None) -> str:
        labels, journal = labelled(options), self._journal
        if not labels or (weights is not None and not any(weights)):
            raise RollbookError(f"There is nothing to pick from for {title_of(name)}.")
        path = self.path(self.claim(name))
        key = journal.replayed.choices.get(path)
        if key is None or key not in labels:
            key = list(labels)[self._weighted(weights) if weights else journal.fresh(len(labels)) - 1]
        elif path in journal.replayed.picked:
            journal.record.picked.add(path)
        journal.record.choices[path] = key
        how = "picked" if path in journal.record.picked else "rolled"
        journal.add(Draw(path, "pick", how, text=labels[key], options=lambda: labels))
        return key

    def _weighted(self, weights: Sequence[int]) -> int:
        ends = list(accumulate(weights))
        return bisect_left(ends, self._journal.fresh(ends[-1]))

    def choose_row(
        self, name: str, table: Table, mod: int, skipped: Set[int], given: Row | None, column: int | None
    ) -> tuple[Row, int | None]:
        path, journal = self.path(name), self._journal

        def options() -> dict[str, str]:
            rows = (row for row in table.rows if not row.again)
            return {f"{table.id}:{row.index}": f"{row.range} · {printed(row.cells[column or 0])}" for row in rows}

        earlier = self._earlier_row(path, table, skipped)
        draw = Draw(path, "row", "given", table=table.id, column=column, options=options)
        if earlier and path in journal.replayed.picked:
            row = earlier
            draw = draw._replace(how="picked")
        elif given:
            row = given
        else:
            row, draw = self._roll_row(draw, table, mod, skipped, earlier)
        if earlier and earlier is not row and journal.replayed.is_locked(path):
            row, draw = earlier, draw._replace(how="picked", dice=(), total=None)
        journal.record.choices[path] = f"{table.id}:{row.index}"
        if draw.how == "picked":
            journal.record.picked.add(path)
            journal.record.dice.pop(path, None)
        journal.add(draw._replace(row=row.index, text=printed(row.cells[column or 0])))
        return row, draw.total

    def _earlier_row(self, path: str, table: Table, skipped: Set[int]) -> Row | None:
        name, _, index = self._journal.replayed.choices.get(path, "").rpartition(":")
        if name != table.id or not index.isdecimal() or int(index) >= len(table.rows):
            return None
        return None if int(index) in skipped or int(index) in table.rerolled else table.rows[int(index)]

    def _roll_row(self, draw: Draw, table: Table, mod: int, skipped: Set[int], earlier: Row | None) -> tuple[Row, Draw]:
        expression = table.expression()
        die = self._journal.die_at(draw.path, f"{table.title} ({expression.text})")
        draw = draw._replace(how="rolled", expression=expression.text, mod=mod)
        wasted: list[tuple[int, int, bool]] = []
        for _ in range(_MOST_REROLLS):
            rolled = expression.roll(die)
            row = table.find(rolled.total + mod)
            if not row.again and row.index not in skipped:
                return row, draw._replace(dice=wasted + faces_of(rolled), total=rolled.total + mod)
            wasted += [(sides, face, False) for sides, face, _ in faces_of(rolled)]
        self._journal.spend(len(table.rows) // 20)
        weights, _ = table.row_weights(mod, frozenset(skipped))
        return earlier if earlier and weights[earlier.index] else table.rows[self._weighted(weights)], draw

    def step(self, name: str, rule: Callable[..., T], *state: Any) -> T:
        return rule(self.scope(name), *state)

    def chain(self, name: str, rule: Callable[[Roll, T], T], start: T, done: Callable[[T], bool]) -> T:
        state, number = start, 0
        while not done(state):
            number += 1
            self._journal.spend()
            state = rule(self.scope(f"{name}/{number}"), state)
        return state

    def reveal(self, field: str, value: object) -> None:
        self._journal.fields[field] = value

    def recur(self) -> None:
        self._journal.spend()

    def shown(self, name: str = "", label: str = "") -> blocks.Block | None:
        path = self.path(name)
        within = (f"{path}/", f"{path}#", f"{path}~") if path else ""
        draws = [d for d in self._journal.draws if d.dice and (d.path == path or d.path.startswith(within))]
        return blocks.dice(label, draws, path) if draws else None
