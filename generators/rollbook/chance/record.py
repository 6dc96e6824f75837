"""The dice and the choices of one result, by path."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rollbook.errors import RollbookError


def ancestors(path: str) -> Iterator[str]:
    """The path, then each scope around it."""
    while path:
        yield path
        path = path.rpartition("/")[0]


class Record:
    def __init__(
        self,
        dice: Mapping[str, list[int]] | None = None,
        choices: Mapping[str, str] | None = None,
        picked: Iterable[str] = (),
        locked: Iterable[str] = (),
    ) -> None:
        # Sides and face by turns, so that a face is only ever replayed on its own kind of die.
        self.dice = dict(dice or {})
        self.choices = dict(choices or {})
        self.picked = set(picked)
        self.locked = set(locked)

    def stored(self) -> dict[str, Any]:
        return {
            "dice": self.dice,
            "choices": self.choices,
            "picked": sorted(self.picked),
            "locked": sorted(self.locked),
        }

    def is_locked(self, path: str) -> bool:
        return bool(self.locked) and not self.locked.isdisjoint(ancestors(path))

    def forget(self, path: str) -> None:
        """Drop what lies at or under a path, so that it is rolled afresh. Locked parts stay."""
        if self.is_locked(path):
            raise RollbookError("That part is locked. Unlock it first.")
        for each in [*self.dice, *self.choices]:
            if (not path or path in ancestors(each)) and not self.is_locked(each):
                self.dice.pop(each, None)
                self.choices.pop(each, None)
                self.picked.discard(each)

    def pick(self, path: str, option: str) -> None:
        self.choices[path] = option
        self.picked.add(path)
