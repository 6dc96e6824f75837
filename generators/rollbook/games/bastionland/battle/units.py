"""Who is in a battle, and the effects that bear on them.

A unit is a fighter with a `kind`: machine, walker, drone or soft. Its `id` outlives renaming.
"""

from typing import Any

from rollbook import fight
from rollbook.catalog import Entry
from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.bastionland.builders import Build
from rollbook.games.bastionland.cha import EXCELADOR
from rollbook.games.bastionland.harm import Body
from rollbook.games.bastionland.systems import System, read_system

Unit = dict[str, Any]
Effect = dict[str, Any]

SIDES = ("Players", "Foes")
GONE = ("destroyed", "dead")
OUT = (*GONE, "disabled", "critical", "crew down", "crew dead")
CONDITIONS = ("toppled", "exposed", "impaired", "armour destroyed", "disabled", "destroyed", "crew down", EXCELADOR)


def enlist(state: State, unit: Unit) -> Unit:
    state["joined"] += 1
    fresh: Unit = {key: [] for key in ("systems", "used", "effects", "coming", "lingering")}
    floors = dict.fromkeys(unit["meters"], 0)
    return fight.join(state, fresh | unit | {"id": state["joined"], "floors": floors})


def from_build(game: Game, build: Build) -> Unit:
    rules = game.rules["kinds"][build["kind"]]
    chassis, catalog = game.catalog(rules["chassis"]).entry(build["chassis"]), game.catalog(rules["systems"])
    crew = {f"{rules['crew']} {name}": build["crew"][name] for name in ("HP", "STR", "CHA")}
    meters = {"Power": chassis["power"], "STR": chassis["str"], **crew}
    ids = [catalog.entry(name)["id"] for name in build["systems"]]
    systems = [{"id": key, "copy": ids[: place + 1].count(key), "state": ""} for place, key in enumerate(ids)]
    return {
        **{key: build[key] for key in ("name", "kind", "rider") if key in build},
        "chassis": chassis["id"],
        "armour": chassis["armour"],
        "meters": {label: [value, value] for label, value in meters.items()},
        "systems": systems,
    }


def is_crewed(unit: Unit) -> bool:
    return "chassis" in unit


def kind_rules(game: Game, unit: Unit) -> dict[str, str]:
    return dict(game.rules["kinds"][unit["kind"]])


def chassis_of(game: Game, unit: Unit) -> Entry:
    return game.catalog(kind_rules(game, unit)["chassis"]).entry(unit["chassis"])


def by_id(state: State, wanted: int | None) -> Unit | None:
    return next((unit for unit in state["fighters"] if unit["id"] == wanted), None)


def guard_meter(unit: Unit) -> str:
    return "Power" if is_crewed(unit) else "HP"


def is_gone(unit: Unit) -> bool:
    last = "STR" if "STR" in unit["meters"] else "HP"
    return fight.level(unit, last) <= 0 or any(flag in GONE for flag in unit["flags"])


def is_able(unit: Unit) -> bool:
    return not is_gone(unit) and not any(flag in OUT for flag in unit["flags"])


def acting(state: State) -> list[Unit]:
    return [unit for unit in state["fighters"] if unit["id"] in state["acting"] and is_able(unit)]


def beside(state: State, zone: int, *but: Unit) -> list[Unit]:
    skipped = [unit["id"] for unit in but]
    return [
        unit for unit in state["fighters"] if unit["zone"] == zone and unit["id"] not in skipped and not is_gone(unit)
    ]


def drone_of(state: State, unit: Unit, key: str) -> Unit | None:
    return next((each for each in state["fighters"] if each.get("owner") == [unit["id"], key]), None)


def fitted(game: Game, unit: Unit) -> dict[str, System]:
    """All a unit's systems by key. `state` is empty for one that works, and `slot_record` is its part of the unit."""
    if "weapon" in unit:
        weapon = read_system({"id": "weapon", "name": "Weapon", **unit["weapon"]})
        return {"weapon": weapon | {"state": ""}}
    systems = {}
    disabled = [effect.get("disables") for effect in unit["effects"]]
    for record in unit["systems"]:
        system = read_system(game.catalog(kind_rules(game, unit)["systems"]).entry(record["id"]))
        key = record["id"]
        if record["copy"] > 1:
            key, system["name"] = f"{key}-{record['copy']}", f"{system['name']} {record['copy']}"
        systems[key] = system | {
            "state": record["state"] or ("disabled" if key in disabled else ""),
            "slot_record": record,
        }
    return systems


def ready(game: Game, state: State, unit: Unit) -> dict[str, System]:
    """The systems that a unit can still use this turn."""

    def has_its_drone(key: str) -> bool:
        return (drone := drone_of(state, unit, key)) is None or is_able(drone)

    return {
        key: system
        for key, system in fitted(game, unit).items()
        if not system["state"] and not system.get("passive") and key not in unit["used"] and has_its_drone(key)
    }


def effects(game: Game, unit: Unit, key: str) -> list[Effect]:
    """The effects with this key: switched on, Passive, or the frame's own."""
    found = list(unit["effects"])
    if is_crewed(unit):
        passive = [each for each in fitted(game, unit).values() if each.get("passive") and not each["state"]]
        lasting = [read_system(chassis_of(game, unit)), *passive]
        found += [each["effect"] | {"name": each["name"]} for each in lasting if "effect" in each]
    return [effect for effect in found if key in effect]


def rebound(game: Game, unit: Unit) -> None:
    """What follows a recharge from empty to full."""
    for effect in effects(game, unit, "rebound"):
        unit["effects"].append({"name": effect["name"], "free_aux": True, "owner": unit["id"]})


def total(game: Game, unit: Unit, key: str) -> int:
    return sum(effect[key] for effect in effects(game, unit, key))


def armour(game: Game, unit: Unit, ranged: bool = False) -> int:
    own = 0 if "armour destroyed" in unit["flags"] else int(unit["armour"])
    return own + total(game, unit, "armour") + (total(game, unit, "ranged_armour") if ranged else 0)


def body(game: Game, unit: Unit) -> Body:
    strength = fight.level(unit, "STR") if "STR" in unit["meters"] else 0
    steadfast = bool(effects(game, unit, "steadfast"))
    return Body(fight.level(unit, guard_meter(unit)), strength, steadfast, total(game, unit, "shield"))


def reaches(game: Game, reach: str, distance: int) -> bool:
    most = 0 if reach == "Melee" else game.figure(f"{reach.lower()}-reach")
    return most == "any" or distance <= int(most)
