"""A result, whole: what it showed, and all that is needed to roll it again."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.blocks import Block
from rollbook.chance.journal import Draw
from rollbook.errors import RollbookError

FORMAT = 1


class Result(NamedTuple):
    game: str
    what: str
    title: str
    saves: str
    inputs: dict[str, Any]
    figures: dict[str, Any]
    value: Any
    text: str
    fields: dict[str, Any]
    blocks: list[Block]
    state: Any
    record: dict[str, Any]
    rows: list[list[Any]]
    # A tracker's last action: its name, its inputs and, if it drew any chance, the state before it.
    step: dict[str, Any] | None = None
    name: str = ""
    notes: str = ""
    draws: Sequence[Draw] = ()

    @property
    def trace(self) -> list[dict[str, Any]]:
        return [draw.stored() for draw in self.draws]

    def stored(self) -> dict[str, Any]:
        stored = {"format": FORMAT, **self._asdict()}
        del stored["draws"]
        return stored


def restore(stored: Any) -> Result:
    if not isinstance(stored, Mapping) or not isinstance(stored.get("format"), int):
        raise RollbookError("That is not a saved result.")
    if stored["format"] > FORMAT:
        raise RollbookError(f"That result is in format {stored['format']}, from a newer Rollbook. Update this one.")
    if missing := [name for name in Result._fields if name not in stored and name not in Result._field_defaults]:
        raise RollbookError(f"That saved result is damaged: it has no {', '.join(missing)}.")
    return Result(**{name: stored[name] for name in Result._fields if name in stored and name != "draws"})
