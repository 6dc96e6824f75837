"""The monster fight's tool: who joins it, its rounds and its Rests."""

from typing import NamedTuple

from rollbook import fight
from rollbook.fight import State
from rollbook.games.bastionland import basics
from rollbook.games.bastionland.skirmish.fighters import CONDITIONS, MONSTERS, PARTY, character, is_dead, join, monster
from rollbook.games.bastionland.skirmish.view import show
from rollbook.tools import Ask, Roll, Saved, Sheet, tool


class Arrivals(NamedTuple):
    monsters: dict[str, int]
    saved: list[Saved]
    rolled: int


def _ask_arrivals(ask: Ask) -> Arrivals:
    return Arrivals(
        ask.counts("monsters", "Monsters", ask.game.catalog("monsters").options(), most=20),
        ask.saved_many("party", "Saved characters", basics.CHARACTER),
        ask.number("rolled", "Characters to roll", 0, low=0, high=12),
    )


def _arrive(roll: Roll, state: State, given: Arrivals) -> Sheet:
    game = roll.game
    for saved in given.saved:
        join(state, character(game, saved.state | {"name": saved.name or saved.state["name"]}))
    plain = basics.Character("Hunter", {}, 0, game.figure("plain-weapon"), [])
    for number in range(1, given.rolled + 1):
        join(state, character(game, basics.roll_character(roll.scope(f"character-{number}"), plain)))
    for key, many in given.monsters.items():
        for _ in range(many):
            join(state, monster(game.catalog("monsters").entry(key)))
    return show(game, state)


@tool("fight", "Monster fight", ask=_ask_arrivals, saves="monster-fight", source="Monster Flashback", verb="Start")
def skirmish(roll: Roll, given: Arrivals) -> Sheet:
    return _arrive(roll, fight.start(), given)


skirmish.action("add", "Add to the fight", ask=_ask_arrivals, verb="Add")(_arrive)
fight.add_upkeep(skirmish, show, CONDITIONS)


def _ask_newcomer(ask: Ask) -> tuple[basics.Character, str]:
    return basics.ask_character(ask), ask.choice("side", "Side", [PARTY, MONSTERS])


@skirmish.action("character", "Add a character", ask=_ask_newcomer, verb="Add")
def add_character(roll: Roll, state: State, given: tuple[basics.Character, str]) -> Sheet:
    join(state, character(roll.game, basics.roll_character(roll, given[0]), given[1]))
    return show(roll.game, state)


@skirmish.action("round", "Next round")
def next_round(roll: Roll, state: State, _: None) -> Sheet:
    state["round"] += 1
    return show(roll.game, state)


@skirmish.action("rest", "Rest")
def rest(roll: Roll, state: State, _: None) -> Sheet:
    for fighter in state["fighters"]:
        if "HP" in fighter["meters"] and not is_dead(fighter):
            fight.change(fighter, "HP", fighter["meters"]["HP"][1])
    fight.log(state, "A Rest restores all HP.")
    return show(roll.game, state)
