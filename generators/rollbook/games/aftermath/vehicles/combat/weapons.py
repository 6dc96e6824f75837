"""Which of a vehicle's weapons bear on a target, and the shot that each would make."""

from typing import NamedTuple

from rollbook import odds
from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.aftermath.task import Task, roll_task
from rollbook.games.aftermath.vehicles import design as designs
from rollbook.games.aftermath.vehicles.combat import harm, shots, terrain, units
from rollbook.games.aftermath.vehicles.combat.shots import Shot
from rollbook.games.aftermath.vehicles.combat.units import Unit
from rollbook.games.aftermath.vehicles.design import RATINGS
from rollbook.games.aftermath.vehicles.guns import Gun, ways_to_fire
from rollbook.games.aftermath.vehicles.sheet import system_name
from rollbook.names import slug
from rollbook.render.chances import percent
from rollbook.tools import Roll, odds_of

POD, BAY = "mini-missile-pod", "missile-bay"
_NOT_SYSTEMS = ("fearsome-aspect", "veteran-crew", "cargo-space", "backup")


class Weapon(NamedTuple):
    # Its place in the unit's guns. The two ways to fire a sun cannon share one.
    place: int
    gun: Gun
    label: str


def all_weapons(game: Game, unit: Unit) -> dict[str, Weapon]:
    """By keys such as `mini-gun` and `mini-gun-2`."""
    vehicle = unit["vehicle"] | {"pow": units.rating(game, unit, "pow")}
    batteries = [ways_to_fire(game, vehicle, each) for each in vehicle["guns"]]
    found, seen = {}, []
    for place, fitted in enumerate(unit["guns"]):
        for gun in batteries[fitted["battery"]]:
            seen.append(gun.name)
            label = f"{gun.name} {number}" if (number := seen.count(gun.name)) > 1 else gun.name
            found[slug(label)] = Weapon(place, gun, label)
    return found


def hindrance(game: Game, state: State, unit: Unit, weapon: Weapon, target: Unit) -> str:
    """Why it cannot fire at the target; empty if it can."""
    fitted, distance = unit["guns"][weapon.place], terrain.firing_range(game, state, unit, target)
    if fitted["fault"]:
        return f"is {fitted['fault']}"
    if fitted["ready"] > state["round"]:
        return f"cannot fire again until round {fitted['ready']}"
    if weapon.gun.ranges[distance] is None:
        return f"cannot hit at range {distance}"
    if units.is_tailing(target, unit) and weapon.gun.mount not in ("turret", target["tail"]["side"]):
        return f"does not face a pursuer at the {target['tail']['side']}"
    return ""


def defence(game: Game, target: Unit) -> int:
    duck = designs.data(game, "sitting-duck")["to_hit"] * units.has(target, "sitting-duck")
    return int(target["driver"]["defence"] + target["evading"] - duck)


def pursuit_bonus(game: Game, unit: Unit, target: Unit) -> int:
    return int(game.rules["vehicle-combat"]["pursuit"]["bonus"] * units.is_tailing(unit, target))


def squadron_bonus(game: Game, unit: Unit) -> int:
    return int(game.rules["vehicle-combat"]["squadron-damage"] * units.strength(unit) * ("Vehicles" in unit["meters"]))


def shot_at(game: Game, state: State, unit: Unit, gun: Gun, target: Unit, more: Task, part: str = "") -> Shot:
    """`part` is a key of `parts`."""
    size, target_size = unit["vehicle"]["size"], target["vehicle"]["size"]
    modifier = units.skill(unit) + (gun.ranges[terrain.firing_range(game, state, unit, target)] or 0) + more.modifier
    modifier += pursuit_bonus(game, unit, target) - defence(game, target) - gun.target_defence
    modifier += game.rules["vehicle-combat"]["lock-on"] * (unit["lock"] == target["id"])
    at_heel = part == "achilles-heel"
    modifier += designs.data(game, "achilles-heel")["to_hit"] * at_heel
    is_strike = part not in ("", "achilles-heel", "sails")
    task = units.hindered(game, unit, Task(modifier, more.bonus - is_strike), target)
    armour = shots.armour_against(gun, target["vehicle"]["armour"])
    blow = harm.blow_at(game, target, gun.damage, gun.power + squadron_bonus(game, unit), armour)
    raised = shots.counts_as_small(game, target_size, size) + at_heel
    return Shot(task.modifier, task.bonus, blow, gun.hits, raised, 2 * target_size <= size)


def _succeeds(roll: Roll, modifier: int, bonus: int) -> bool:
    return roll_task(roll, "test", modifier, bonus).success


def chance(game: Game, modifier: int, bonus: int) -> float:
    return float(odds_of(game, _succeeds, modifier, bonus).get(True, 0))


def chance_text(game: Game, modifier: int, bonus: int) -> str:
    share = chance(game, modifier, bonus)
    # Whole numbers let three buttons share a row on a phone.
    return f"{share:.0%}" if 0.01 < share < 0.99 else percent(share)


def _promise(game: Game, shot: Shot) -> float:
    """Only ranks the guns for one tap, so it takes every die to roll its average."""
    damage, hits = (
        sum(value * share for value, share in odds(dice or "1").items()) for dice in (shot.blow.dice, shot.hits)
    )
    return chance(game, shot.modifier, shot.bonus) * float(hits * max(damage + shot.blow.bonus - shot.blow.armour, 1))


def best_guns(game: Game, state: State, unit: Unit, target: Unit) -> dict[str, Shot]:
    """The most promising guns that one Attack action can fire."""
    able = {
        key: each for key, each in all_weapons(game, unit).items() if not hindrance(game, state, unit, each, target)
    }
    aimed = {key: shot_at(game, state, unit, each.gun, target, Task()) for key, each in able.items()}
    promise = {shot: _promise(game, shot) for shot in set(aimed.values())}
    chosen: dict[int, str] = {}
    for key in sorted(able, key=lambda key: -promise[aimed[key]]):
        if len(chosen) <= units.has(unit, "argos"):
            chosen.setdefault(able[key].place, key)
    return {key: aimed[key] for key in chosen.values()}


def _unfired(state: State, unit: Unit, key: str) -> list[str]:
    names = (f"{key}-{number}" for number in range(units.has(unit, key)))
    return [name for name in names if not units.has_used(state, unit, name)]


def note_launch(state: State, unit: Unit, key: str) -> None:
    unit["used"][_unfired(state, unit, key)[0]] = state["round"]
    units.spend_shot(unit, key)


def launchers(game: Game, state: State, unit: Unit) -> dict[str, str]:
    """The pods and bays that can fire. Each of them fires once a round."""
    ready = [key for key in (POD, BAY) if units.shots_left(game, unit, key) and _unfired(state, unit, key)]
    return {key: "Mini-missiles" if key == POD else "Torpedo" for key in ready}


def parts(game: Game, state: State, unit: Unit, target: Unit) -> dict[str, str]:
    """What an attack can be aimed at, beside the vehicle as a whole."""
    found = {key: system_name(game, key) for key in ("achilles-heel",) if units.has(target, key)}
    if unit["band"] != target["band"]:
        return found
    found |= {key: system_name(game, key) for key in ("sails", "rails") if units.has(target, key)}
    if "strikes" in state["options"]:
        found |= {name: name.upper() for name in RATINGS if units.rating(game, target, name) > (name == "man")}
        guns = all_weapons(game, target)
        found |= {key: each.label for key, each in guns.items() if target["guns"][each.place]["fault"] != "broken"}
        for key in target["vehicle"]["upgrades"]:
            if units.has(target, key) and key not in _NOT_SYSTEMS and "adds" not in designs.data(game, key):
                found[key] = system_name(game, key)
    return found
