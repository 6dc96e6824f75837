"""Whose turn it is, and what happens as turns and rounds begin and end."""

from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.aftermath.vehicles.combat import units
from rollbook.games.aftermath.vehicles.combat.units import Unit
from rollbook.tools import Roll


def _precedence(game: Game, unit: Unit) -> tuple[int, ...]:
    return abs(unit["band"]), -units.rating(game, unit, "spd"), -units.skill(unit)


def settle_ties(roll: Roll, state: State) -> None:
    """Vehicles that could ever tie roll a d6, once for the whole fight."""
    marks = [_precedence(roll.game, unit)[1:] for unit in state["fighters"]]
    for unit, mark in zip(state["fighters"], marks, strict=True):
        if not unit["tie"] and marks.count(mark) > 1:
            unit["tie"] = roll.total(f"tie-{unit['id']}", "d6")


def acting(state: State) -> Unit | None:
    return units.by_id(state, state["acting"])


def end_turn(game: Game, state: State, unit: Unit) -> None:
    unit["acted"], unit["actions"], state["acting"] = state["round"], 0, 0
    if unit["guard"] and unit["guard"]["round"] < state["round"]:
        unit["guard"] = None
    if quarry := unit["tail"] and units.by_id(state, unit["tail"]["of"]):
        is_lost = units.distance(game, unit, quarry) > game.rules["vehicle-combat"]["pursuit"]["within"]
        unit["tail"] = None if is_lost else unit["tail"]


def _begin_turn(game: Game, state: State, unit: Unit) -> None:
    unit |= {"actions": units.rating(game, unit, "man"), "evading": 0, "smoke": False, "lock": 0}
    state["acting"] = unit["id"]


def settle(game: Game, state: State) -> None:
    """Passes the turn on if it is over, and lists the vehicles in this round's order."""
    unit = acting(state)
    if unit and (unit["actions"] <= 0 or not units.is_able(unit)):
        end_turn(game, state, unit)
    able = [each for each in state["fighters"] if units.is_able(each)]
    if able and not acting(state) and all(each["acted"] >= state["round"] for each in able):
        state["round"] += 1
        for each in able:
            units.rally_crew(each)

    def order(each: Unit) -> tuple[int, ...]:
        if each["acted"] >= state["round"]:
            return (0,)
        return 1, each["id"] != state["acting"], *_precedence(game, each), -each["tie"], each["id"]

    state["fighters"].sort(key=order)
    if able and not acting(state):
        _begin_turn(game, state, min((each for each in able if each["acted"] < state["round"]), key=order))
    state["turn"] = (acting(state) or {}).get("name", "")
