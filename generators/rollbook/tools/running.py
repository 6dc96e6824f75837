"""Running a tool or an action, and steering what it gave."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rollbook import blocks, dice
from rollbook.chance.journal import Journal
from rollbook.chance.record import Record, ancestors
from rollbook.chance.roll import Roll
from rollbook.chance.rolling import Rolling
from rollbook.errors import RollbookError, suggest
from rollbook.game import Game
from rollbook.tools.adapters import Drawing, find_tool, is_bare_dice, with_modifier
from rollbook.tools.ask import Ask
from rollbook.tools.result import Result
from rollbook.tools.tool import Sheet, Tool

Die = Callable[[int], int]
CHANGED = (
    "The tables or rules have changed since this was rolled. It is shown as it was, and its parts cannot be rerolled."
)


def copied(value: Any) -> Any:
    """A copy that shares nothing, in the very shape that saving gives it."""
    return json.loads(json.dumps(value))


class Call(NamedTuple):
    """A tool, or one of its actions, with its inputs."""

    game: Game
    tool: Tool
    inputs: Mapping[str, Any]
    # For an action: the result that it carries on from.
    action: Tool | None = None
    before: Result | None = None

    @property
    def doing(self) -> Tool:
        return self.action or self.tool

    def questions(self, showing: bool) -> tuple[Ask, Any]:
        ask = Ask(self.game, self.inputs, showing, copied(self.before.state) if self.before else None)
        try:
            return ask, self.doing.ask(ask) if self.doing.ask else None
        except RollbookError as error:
            ask.problem(str(error))
            return ask, None

    def answers(self, strict: bool) -> tuple[Ask, Any]:
        """A form may still hold inputs that are no longer asked for; a command that does has a typing mistake."""
        ask, given = self.questions(showing=False)
        if ask.problems:
            raise RollbookError("\n".join(ask.problems))
        if strict:
            ask.refuse_unasked(self.doing.title)
        return ask, given

    def apply(self, roll: Roll, given: Any) -> Sheet:
        if self.before:
            return self.doing.rule(roll, copied(self.before.state), given)
        return self.doing.rule(roll, given)

    def lines(self, die: Die, times: int) -> Iterator[str]:
        """The text alone of many rolls, which spares each the making of a result that can be steered."""
        _, given = self.answers(strict=True)
        if is_bare_dice(self.doing):
            expression = dice.parse(with_modifier(self.tool.id, given))
            return (expression.roll(die).text for _ in range(times))
        # A rule may use up what it is given, so only a table's answers, which it cannot, are read once.
        answers = (given if isinstance(given, Drawing) else self.answers(strict=True)[1] for _ in range(times))
        return (self.apply(Rolling(self.game, Journal(die)), each).text for each in answers)

    def run(
        self, die: Die, own_dice: Sequence[int] | None = None, replayed: Record | None = None, strict: bool = False
    ) -> Result:
        ask, given = self.answers(strict)
        journal = Journal(die, own_dice, replayed)
        sheet = self.apply(Rolling(self.game, journal), given)
        journal.close()
        draws = journal.draws
        steering = {path: "roll" for draw in draws if draw.how != "given" for path in ancestors(draw.path)}
        steering |= {draw.path: "pick" for draw in draws if draw.options}
        journal.record.locked = journal.replayed.locked & steering.keys()
        result = Result(
            game=self.game.id,
            what=self.tool.id,
            title=sheet.title or self.tool.title,
            saves=self.tool.saves,
            inputs=_storable(ask.used),
            figures=self.game.own_figures,
            value=sheet.value,
            text=sheet.text,
            fields=journal.fields,
            blocks=_steerable(blocks.present(sheet.blocks), steering),
            state=sheet.state,
            record=journal.record.stored(),
            rows=[[draw.table, draw.row, draw.column] for draw in draws if draw.table],
            draws=draws,
        )
        if not (before := self.before):
            return result
        step = {"action": self.doing.id, "inputs": result.inputs, "before": before.state if draws else None}
        return result._replace(inputs=before.inputs, step=step, name=before.name, notes=before.notes)


def _storable(value: Any) -> Any:
    """Python callers may give a Result as an input."""
    if isinstance(value, Result):
        return {"name": value.name, "kind": value.saves, "state": value.state}
    if isinstance(value, dict) and "state" not in value:
        return {name: _storable(each) for name, each in value.items()}
    return [_storable(each) for each in value] if isinstance(value, list | tuple) else value


def _steerable(part: Any, steering: Mapping[str, str]) -> Any:
    """Copy blocks, saying how each one with a path can be steered."""
    if isinstance(part, list | tuple):
        return [each if isinstance(each, str | int) else _steerable(each, steering) for each in part]
    if not isinstance(part, dict) or part.get("type") in ("launch", "button", "check"):
        return part
    block = {name: each if isinstance(each, str | int) else _steerable(each, steering) for name, each in part.items()}
    if "type" in block and (path := str(block.pop("path", ""))) in steering:
        block |= {"path": path, "steer": steering[path]}
    return block


def start(game: Game, what: str, inputs: Mapping[str, Any]) -> Call:
    return Call(game, find_tool(game, what), inputs)


def carry_on(game: Game, result: Result, action: str, inputs: Mapping[str, Any]) -> Call:
    tool = find_tool(game, result.what)
    if action not in tool.actions:
        raise RollbookError(f"{tool.title} has no action '{action[:60]}'. {suggest(action, tool.actions, 40)}")
    return Call(game, tool, inputs, tool.actions[action], result)


def replay(
    game: Game, result: Result, die: Die, record: Record | None = None, own_dice: Sequence[int] | None = None
) -> Result:
    game = game.with_figures(result.figures)
    if step := result.step:
        if step["before"] is None:
            return result
        call = carry_on(game, result._replace(state=step["before"]), step["action"], step["inputs"])
    else:
        call = start(game, result.what, result.inputs)
    return call.run(die, own_dice, record or Record(**result.record))._replace(name=result.name, notes=result.notes)


def verified(game: Game, result: Result, die: Die) -> Result:
    """The result with its draws, if today's content still gives it from the same dice."""
    try:
        again = replay(game, result, die)
    except RollbookError as error:
        raise RollbookError(f"{CHANGED} {error}") from None
    if copied([again.text, again.blocks]) != copied([result.text, result.blocks]):
        raise RollbookError(CHANGED)
    return again


def options_at(result: Result, path: str) -> dict[str, str]:
    for draw in result.draws:
        if draw.path == path and draw.options:
            return draw.options()
    raise RollbookError("There is nothing to pick in that part.")


def steer(
    game: Game,
    result: Result,
    how: str,
    path: str,
    option: str,
    die: Die,
    inputs: dict[str, Any] | None = None,
    own_dice: Sequence[int] | None = None,
) -> Result:
    """With `inputs`, the tool itself runs on those, and keeps what is locked."""
    current = verified(game, result, die)
    record = Record(**current.record)
    paths = dict.fromkeys(each for draw in current.draws for each in ancestors(draw.path))
    if path and path not in paths:
        raise RollbookError(f"This result has no part '{path[:80]}'. {suggest(path, paths)}")
    if how == "reroll":
        record.forget(path)
    elif how == "lock":
        record.locked.add(path)
    elif how == "unlock":
        record.locked -= set(ancestors(path))
    elif how == "pick":
        options = options_at(current, path)
        keys = [key for key, label in options.items() if option in (key, label, label.partition(" · ")[2])]
        if not keys:
            raise RollbookError(f"'{option[:80]}' cannot be picked there. {suggest(option, options.values())}")
        record.pick(path, option if option in options else keys[0])
    else:
        raise RollbookError(f"A part can be steered by reroll, lock, unlock or pick, not '{how[:40]}'.")
    if inputs is not None:
        record = Record() if current.step else record
        current = current._replace(inputs=inputs, step=None, figures=game.own_figures)
    return replay(game, current, die, record, own_dice)
