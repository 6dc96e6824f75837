"""A vehicle in a fight: what it can do as it stands, with its driver, damage and conditions."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from rollbook import fight
from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.aftermath.task import Outcome, Task, roll_task
from rollbook.games.aftermath.vehicles import design as designs
from rollbook.games.aftermath.vehicles.design import Vehicle
from rollbook.tools import Roll

Unit = dict[str, Any]

SIDES = ("Players", "Foes")
HIDDEN = ("cloaked", "submerged")
GONE = ("escaped", "taken out")
FULL_CREW = 100


class Driver(NamedTuple):
    attribute: int
    career: int
    defence: int


def enlist(game: Game, state: State, vehicle: Vehicle, side: str, band: int, driver: Driver, count: int = 1) -> Unit:
    """A `count` above 1 is a squadron."""
    meters = {"SS": [vehicle["ss"]] * 2} | ({"Vehicles": [count] * 2} if count > 1 else {})
    if "crew" in state["options"] and vehicle["size"] >= game.rules["vehicle-combat"]["crewed-from"]:
        meters["Crew"] = [FULL_CREW] * 2
    spare = game.figure("big-gun-spare-ammo")
    state["joined"] += 1
    unit = {
        "id": state["joined"],
        "name": vehicle["name"],
        "side": side,
        "meters": meters,
        "floors": {"Vehicles": 0, "Crew": 0},
        "flags": ["cloaked"] if designs.has(vehicle, "cloaking-system") else [],
        "vehicle": vehicle,
        "band": band,
        "driver": driver._asdict(),
        # `ready` is the first round in which a gun can fire again.
        "guns": [
            {"battery": at, "ready": 0, "spare": spare, "fault": ""}
            for at, each in enumerate(vehicle["guns"])
            for _ in range(each["count"])
        ],
        # Shots used from pods and bays; and a rating or an upgrade for each System Strike.
        "spent": {},
        "struck": [],
        # The last round in which it finished a turn, and the d6 that settles ties.
        "acted": 0,
        "tie": 0,
        "actions": 0,
        # The round in which it last took each action that is limited.
        "used": {},
        # The die that its crew's quality still adds to one roll this round.
        "crew_die": 0,
        "evading": 0,
        "smoke": False,
        # Other vehicles, by id. `guard` is {"ally", "enemy", "round"}, and `tail` is {"of", "side"}.
        "lock": 0,
        "guard": None,
        "tail": None,
    }
    rally_crew(unit)
    return fight.join(state, unit)


def rally_crew(unit: Unit) -> None:
    unit["crew_die"] = has(unit, "veteran-crew") - has(unit, "substandard-crew")


def make_roll(roll: Roll, name: str, unit: Unit, task: Task) -> Outcome:
    """`task` is already `hindered`. The first roll of a round uses up the crew's die."""
    unit["crew_die"] = 0
    return roll_task(roll, name, task.modifier, task.bonus)


def by_id(state: State, number: int) -> Unit | None:
    return next((unit for unit in state["fighters"] if unit["id"] == number), None)


def strength(unit: Unit) -> int:
    """The vehicles that it stands for."""
    return fight.level(unit, "Vehicles") if "Vehicles" in unit["meters"] else 1


def is_able(unit: Unit) -> bool:
    return fight.level(unit, "SS") > 0 and strength(unit) > 0 and not any(flag in GONE for flag in unit["flags"])


def fate(game: Game, unit: Unit) -> str:
    """Why it is out of the fight; empty if it is not."""
    if is_able(unit):
        return ""
    if gone := [flag for flag in GONE if flag in unit["flags"]]:
        return gone[0]
    can_be_mended = unit["side"] == SIDES[0] and fight.level(unit, "SS") > game.figure("vehicle-wrecked-at")
    return "disabled" if can_be_mended and strength(unit) else "destroyed"


def distance(game: Game, one: Unit, other: Unit) -> int:
    return int(min(abs(one["band"] - other["band"]), game.rules["vehicle-combat"]["last-band"]))


def others(state: State, unit: Unit, where: Callable[[Unit], bool] = lambda _: True) -> list[Unit]:
    """Those still fighting, nearest first."""
    found = [other for other in state["fighters"] if other["id"] != unit["id"] and is_able(other) and where(other)]
    return sorted(found, key=lambda other: abs(other["band"] - unit["band"]))


def enemies(state: State, unit: Unit) -> list[Unit]:
    return others(state, unit, lambda other: other["side"] != unit["side"])


def is_tailing(unit: Unit, quarry: Unit) -> bool:
    return bool(unit["tail"] and unit["tail"]["of"] == quarry["id"])


def pursuers(state: State, unit: Unit) -> list[Unit]:
    return others(state, unit, lambda other: is_tailing(other, unit))


def has(unit: Unit, key: str) -> int:
    """How many of an upgrade or downgrade still count."""
    return max(0, designs.has(unit["vehicle"], key) - int(unit["struck"].count(key)))


def shots_left(game: Game, unit: Unit, key: str) -> int:
    return max(0, int(has(unit, key) * designs.data(game, key)["uses"] - unit["spent"].get(key, 0)))


def spend_shot(unit: Unit, key: str) -> None:
    unit["spent"][key] = unit["spent"].get(key, 0) + 1


def has_used(state: State, unit: Unit, action: str) -> bool:
    return bool(unit["used"].get(action) == state["round"])


def casualties(game: Game, unit: Unit) -> list[Mapping[str, Any]]:
    """The rows of Crew casualties that it has reached, each with its `name`."""
    if "Crew" not in unit["meters"]:
        return []
    lost, rows = FULL_CREW - fight.level(unit, "Crew"), game.table("vehicle-casualties").rows
    return [row.data | {"name": row.cells[0]} for row in rows if lost >= row.data["lost"]]


def rating(game: Game, unit: Unit, name: str) -> int:
    value = unit["vehicle"][name] - unit["struck"].count(name)
    if any(name in row.get("halved", ()) for row in casualties(game, unit)):
        value //= 2
    return int(max(value, 1 if name == "man" else 0))


def skill(unit: Unit) -> int:
    return int(unit["driver"]["attribute"] + unit["driver"]["career"])


def hindered(game: Game, unit: Unit, task: Task, against: Unit | None = None) -> Task:
    """Any roll, with what its crew gives or costs it, and what hides the vehicle that it is made against."""
    modifier = task.modifier + sum(row.get("modifier", 0) for row in casualties(game, unit))
    if against:
        modifier += game.figure("smoke-screen") * against["smoke"]
        modifier += game.figure("difficulty-demanding") * any(flag in HIDDEN for flag in against["flags"])
    return Task(
        modifier, task.bonus + unit.get("crew_die", 0) + sum(row.get("bonus", 0) for row in casualties(game, unit))
    )


def vehicle_test(game: Game, state: State, unit: Unit, more: Task, against: Unit | None = None) -> Task:
    career = unit["driver"]["career"]
    career = min(career, rating(game, unit, "man")) if "limits" in state["options"] else career
    return hindered(game, unit, Task(unit["driver"]["attribute"] + career + more.modifier, more.bonus), against)
