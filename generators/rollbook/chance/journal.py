"""Where a roll's faces come from, and the account of every draw."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rollbook import dice
from rollbook.chance.record import Record
from rollbook.errors import RollbookError
from rollbook.tables.ranges import whole_number

MOST_WORK = 250_000
_WORK_OF_A_DRAW = 5


def _real_die(sides: int) -> tuple[str, int]:
    """Its name, and its lowest face."""
    return ("dF", -1) if isinstance(sides, dice.FateSides) else (f"d{sides}", 1)


class TooFewDice(RollbookError):
    def __init__(self, given: int, sides: int, purpose: str) -> None:
        name, lowest = _real_die(sides)
        super().__init__(f"Too few dice: you gave {given}, and the next is a {name}, for {purpose}.")
        self.need = {"die": name, "sides": sides, "lowest": lowest, "label": purpose}


class Draw(NamedTuple):
    path: str
    # "dice", "row" or "pick".
    kind: str
    # "rolled", "picked" by the reader, or "given" by the rule.
    how: str
    expression: str = ""
    # Each die's sides, face and whether it counted.
    dice: Sequence[tuple[int, int, bool]] = ()
    total: int | None = None
    mod: int = 0
    table: str = ""
    row: int | None = None
    column: int | None = None
    text: str = ""
    options: Callable[[], dict[str, str]] | None = None

    def stored(self) -> dict[str, Any]:
        kept = {name: value for name, value in self._asdict().items() if value not in (None, "", (), [])}
        kept.pop("options", None)
        return kept


class Journal:
    def __init__(
        self, fresh: Callable[[int], int], own_dice: Sequence[int] | None = None, replayed: Record | None = None
    ) -> None:
        self.fresh = fresh
        self.replayed = replayed or Record()
        self.record = Record()
        self.draws: list[Draw] = []
        self.fields: dict[str, Any] = {}
        self.last_sum: dice.Rolled | None = None
        self.uses: dict[str, int] = {}
        self._own_dice, self._own_used = own_dice, 0
        self._work = 0

    def spend(self, work: int = _WORK_OF_A_DRAW) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise RollbookError("That is too much to roll at once. Ask for less.")

    def add(self, draw: Draw) -> None:
        self.spend()
        self.draws.append(draw)

    def die_at(self, path: str, purpose: str) -> Callable[[int], int]:
        """A die that replays this path's faces while they fit, and records what it shows."""
        earlier = self.replayed.dice.get(path, ())
        shown = self.record.dice.setdefault(path, [])

        def die(sides: int) -> int:
            self.spend(1)
            at = len(shown)
            if at + 1 < len(earlier) and earlier[at] == sides and 1 <= earlier[at + 1] <= sides:
                face = earlier[at + 1]
            else:
                face = self.fresh(sides) if self._own_dice is None else self._own(self._own_dice, sides, purpose)
            shown.extend((sides, face))
            return face

        return die

    def _own(self, faces: Sequence[int], sides: int, purpose: str) -> int:
        if self._own_used == len(faces):
            raise TooFewDice(len(faces), sides, purpose)
        face = faces[self._own_used]
        self._own_used += 1
        name, lowest = _real_die(sides)
        if not lowest <= face < lowest + sides:
            raise RollbookError(f"Die {self._own_used} is a {name}, for {purpose}: it cannot show {face}.")
        return face - lowest + 1

    def close(self) -> None:
        if self._own_dice is not None and self._own_used < len(self._own_dice):
            raise RollbookError(f"Too many dice: this roll used {self._own_used} of your {len(self._own_dice)}.")


def faces_of(rolled: dice.Rolled) -> list[tuple[int, int, bool]]:
    return [(die.sides, die.value, die.kept) for die in rolled.dice]


def read_dice(typed: Any) -> list[int] | None:
    """The faces rolled on a real table, as a list or as typed."""
    if typed is None:
        return None
    faces = re.split(r"[\s,;]+", typed.strip()) if isinstance(typed, str) else typed
    return [100 if face == "00" else whole_number(str(face), "Each of your dice") for face in faces if face != ""]
