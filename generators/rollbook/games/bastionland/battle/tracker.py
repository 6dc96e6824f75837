"""The battle tool: mustering the two sides, and their reinforcements."""

from typing import NamedTuple

from rollbook import blocks, fight
from rollbook.fight import State
from rollbook.games.bastionland import basics, builders, harm
from rollbook.games.bastionland.battle import turns, units
from rollbook.games.bastionland.battle.planning import ask_any_zone
from rollbook.games.bastionland.battle.scene import BattleScene
from rollbook.games.bastionland.battle.units import SIDES, Unit
from rollbook.games.bastionland.battle.view import report, show
from rollbook.tools import Ask, Roll, Saved, Sheet, tool

MOST_ZONES = 12
_RANDOM = {"machine": builders.build_machine, "walker": builders.build_walker}


class Force(NamedTuple):
    saved: list[Saved]
    counts: dict[str, int]


def _ask_forces(ask: Ask) -> dict[str, Force]:
    options = {kind: f"Random {kind}" for kind in _RANDOM} | ask.game.catalog("ready-machines").options()
    return {
        side: Force(
            counts=ask.counts(side.lower(), side, options, most=10),
            saved=ask.saved_many(f"saved-{side.lower()}", f"Saved machines and walkers of the {side}", *_RANDOM),
        )
        for side in SIDES
    }


def _deploy(state: State, unit: Unit, side: str, zone: int = 0) -> None:
    joined = units.enlist(state, unit | {"side": side, "zone": zone or (1 if side == SIDES[0] else state["zones"])})
    if side == state["side"] and not state["alone"]:
        state["acting"].append(joined["id"])


def _muster(roll: Roll, state: State, forces: dict[str, Force]) -> None:
    for side, force in forces.items():
        builds = [each.state | {"name": each.name or each.state["name"]} for each in force.saved]
        for key, many in force.counts.items():
            builds += [_build(roll.scope(f"{side.lower()}/{key}-{number + 1}"), key) for number in range(many)]
        for build in builds:
            _deploy(state, units.from_build(roll.game, build), side)


def _build(roll: Roll, key: str) -> builders.Build:
    if key in _RANDOM:
        return _RANDOM[key](roll, builders.Order())[0]
    entry = roll.game.catalog("ready-machines").entry(key)
    return builders.build_machine(roll, builders.Order(entry["name"], entry["frame"], entry["systems"], fill=False))[0]


def _ask_battle(ask: Ask) -> tuple[dict[str, Force], str, int]:
    forces = _ask_forces(ask)
    ask.show(blocks.text("A side that is left empty gets one at random."))
    zones = min(max(ask.game.figure("zones"), 1), MOST_ZONES)
    return (
        forces,
        ask.choice("first", "First to act", SIDES),
        ask.number("zones", "Zones", zones, low=1, high=MOST_ZONES),
    )


@tool(
    "battle",
    "Battle tracker",
    ask=_ask_battle,
    saves="machine-battle",
    source="Fighting Machines; Relic Walkers",
    verb="Start",
)
def battle(roll: Roll, given: tuple[dict[str, Force], str, int]) -> Sheet:
    forces, first, zones = given
    state = fight.start(zones=zones, first=first, side="", alone=False, joined=0, fires={})
    state |= {key: [] for key in ("acting", "pools", "struck", "choices", "extra")}
    _muster(roll, state, forces)
    kind = next((unit["kind"] for unit in state["fighters"]), "machine")
    _muster(roll, state, {side: Force([], {kind: 1}) for side, force in forces.items() if not any(force)})
    state["extra"] = [unit["id"] for unit in state["fighters"] if units.effects(roll.game, unit, "extra_turn")]
    scene = BattleScene(roll, state)
    turns.start_turn(scene)
    return report(scene)


fight.add_upkeep(battle, show, units.CONDITIONS)


@battle.action("add", "Add machines", ask=_ask_forces, verb="Add")
def add(roll: Roll, state: State, forces: dict[str, Force]) -> Sheet:
    _muster(roll, state, forces)
    return show(roll.game, state)


def _ask_on_foot(ask: Ask) -> tuple[Unit, str, int]:
    name = ask.text("name", "Name", "Infantry")
    meters = {"HP": ask.number("hp", "HP", 3, low=0, high=basics.MOST_SCORE)}
    meters["STR"] = ask.number("str", "STR", 10, low=1, high=basics.MOST_SCORE)
    armour = ask.number("armour", "Armour", 0, low=0, high=basics.MOST_SCORE)
    weapon = {
        "damage": harm.ask_pool(ask, "weapon", "Weapon dice", ask.game.figure("plain-weapon")),
        "range": ask.choice("range", "Range", ("Melee", "Short", "Long"), "Short"),
    }
    unit = {"name": name, "kind": "soft", "armour": armour, "weapon": weapon}
    unit["meters"] = {label: [value, value] for label, value in meters.items()}
    return unit, ask.choice("side", "Side", SIDES), ask_any_zone(ask)


@battle.action("foot", "Add someone on foot", ask=_ask_on_foot, verb="Add")
def add_on_foot(roll: Roll, state: State, given: tuple[Unit, str, int]) -> Sheet:
    _deploy(state, *given)
    return show(roll.game, state)
