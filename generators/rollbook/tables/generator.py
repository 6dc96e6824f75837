"""A generator: tables and dice in order, with a text to fill."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from rollbook import blocks
from rollbook.tables.drawing import Drawn, Flow

if TYPE_CHECKING:
    from rollbook.chance.roll import Roll
    from rollbook.game import Game

SLOT = re.compile(r"\{([\w-]+)\}")


class Step(NamedTuple):
    name: str
    label: str
    # One of these two is empty.
    table: str
    dice: str
    times: str
    mod: int
    repeats: bool

    def run(self, roll: Roll, flow: Flow, chosen: str = "") -> int | list[Drawn]:
        if self.dice:
            return roll.total(self.name, self.dice) + self.mod
        table = roll.game.table(self.table)
        if chosen:
            flow.forced[table.id] = chosen
        count = roll.total(f"how-many-{self.name}", self.times)
        return flow.draw(roll, self.name, table, count, self.mod, self.repeats)


def step_value(outcome: int | list[Drawn]) -> int | str:
    return outcome if isinstance(outcome, int) else ", ".join(drawn.label for drawn in outcome)


class Generator:
    def __init__(self, name: str, data: Mapping[str, Any]) -> None:
        self.id = name
        self.title: str = data["title"]
        self.about: str = data["about"]
        self.source: str = data["source"]
        self.mark: str = data["mark"]
        self.notes: list[str] = data["notes"]
        self.hidden: bool = data["hidden"]
        self.text: str = data["text"]
        self.steps = [Step(**step) for step in data["steps"]]

    def forced_by(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """A choice that names no step names a table that some step goes on to."""
        steps = {step.name for step in self.steps}
        return {name: row for name, row in chosen.items() if row and name not in steps}

    def fields(self, game: Game) -> list[str]:
        tables = reachable(game, *(step.table for step in self.steps if step.table))
        names = [step.name for step in self.steps] + [name for table in tables for name in game.table(table).sets]
        return list(dict.fromkeys(names))


def reachable(game: Game, *starts: str) -> list[str]:
    """These tables, and all that their rows go on to."""
    found = dict.fromkeys(starts)
    waiting = list(found)
    while waiting:
        for name in (name for row in game.table(waiting.pop()).rows for name in row.calls()):
            if name not in found:
                found[name] = None
                waiting.append(name)
    return list(found)


class Generated:
    def __init__(self, roll: Roll, generator: Generator, chosen: Mapping[str, str]) -> None:
        self.generator = generator
        self.steps: dict[str, list[Drawn]] = {}
        self.totals: dict[str, int] = {}
        flow = Flow(chosen=generator.forced_by(chosen))
        self.values, self.lists, self.carried = flow.values, flow.lists, flow.carried
        self._path = roll.path
        for step in generator.steps:
            outcome = step.run(roll, flow, chosen.get(step.name, ""))
            if isinstance(outcome, int):
                self.totals[step.name] = outcome
            else:
                self.steps[step.name] = outcome
            roll.reveal(step.name, step_value(outcome))
        for name, value in self.values.items():
            if name not in self.steps and name not in self.totals:
                roll.reveal(name, value)

    def blocks(self) -> list[blocks.Block]:
        shown = []
        for step in self.generator.steps:
            if step.dice:
                shown.append(blocks.field(step.label, self.totals[step.name], path=self._path(step.name)))
            else:
                shown += [drawn.block(step.label) for drawn in self.steps[step.name]]
        return shown

    def text(self) -> str:
        words: dict[str, Any] = self.values | {name: ", ".join(map(str, added)) for name, added in self.lists.items()}
        words |= self.totals | {name: ", ".join(d.full_text for d in drawn) for name, drawn in self.steps.items()}
        if self.generator.text:
            return SLOT.sub(lambda slot: str(words.get(slot[1], "")), self.generator.text)
        return "; ".join(f"{step.label}: {words[step.name]}" for step in self.generator.steps)
