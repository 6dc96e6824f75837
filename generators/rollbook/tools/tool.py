"""A tool: a rule, the inputs that it asks for, and the actions that carry its state on."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from rollbook.blocks import Block
from rollbook.chance.roll import Roll
from rollbook.tools.ask import Ask

if TYPE_CHECKING:
    from rollbook.catalog import Entry
    from rollbook.chance.odds import Odds
    from rollbook.game import Game

Given = TypeVar("Given")
Fields = Iterable[str] | Mapping[str, Sequence[Any]]
Drawing = Callable[["Game", "Entry"], Sequence[Block | None]]


class Sheet(NamedTuple):
    value: Any
    text: str
    blocks: Sequence[Block | None]
    state: Any = None
    # In place of the tool's.
    title: str = ""


class Tool:
    """An action is a Tool too, whose rule also takes the state."""

    def __init__(
        self,
        name: str,
        title: str,
        rule: Callable[..., Sheet],
        ask: Callable[[Ask], Any] | None = None,
        odds: Fields = (),
        live: bool = False,
        saves: str = "",
        about: str = "",
        source: str = "",
        verb: str = "Roll",
    ) -> None:
        self.id, self.title, self.rule, self.ask = name, title, rule, ask
        self.odds: Mapping[str, Sequence[Any]] = odds if isinstance(odds, Mapping) else dict.fromkeys(odds, ())
        self.live, self.saves, self.about, self.source, self.verb = live, saves, about, source, verb
        self.actions: dict[str, Tool] = {}

    def action(
        self,
        name: str,
        title: str,
        *,
        ask: Callable[[Ask], Given] | None = None,
        odds: Fields = (),
        live: bool = False,
        verb: str = "",
    ) -> Callable[[Callable[[Roll, Any, Given], Sheet]], Callable[[Roll, Any, Given], Sheet]]:
        def register(rule: Callable[[Roll, Any, Given], Sheet]) -> Callable[[Roll, Any, Given], Sheet]:
            self.actions[name] = Tool(name, title, rule, ask, odds, live, verb=verb or title)
            return rule

        return register


def tool(
    name: str,
    title: str,
    *,
    ask: Callable[[Ask], Given] | None = None,
    odds: Fields = (),
    live: bool = False,
    saves: str = "",
    about: str = "",
    source: str = "",
    verb: str = "Roll",
) -> Callable[[Callable[[Roll, Given], Sheet]], Tool]:
    return lambda rule: Tool(name, title, rule, ask, odds, live, saves, about, source, verb)


class Presenter(NamedTuple):
    catalog: str
    draw: Drawing


def shows(catalog: str) -> Callable[[Drawing], Presenter]:
    return lambda draw: Presenter(catalog, draw)


def odds_of(game: Game, rule: Callable[..., Any], *state: Any) -> Odds:
    """The exact odds of what `rule(roll, *state)` returns."""
    from rollbook.chance.branching import field_odds

    return field_odds(game, "", rule, *state).ordered()
