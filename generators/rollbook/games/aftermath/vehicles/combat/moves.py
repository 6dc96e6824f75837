"""What a vehicle may do now. The view offers these, and the actions hold to them."""

from rollbook import fight
from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.aftermath.task import Task
from rollbook.games.aftermath.vehicles import design as designs
from rollbook.games.aftermath.vehicles.combat import units, weapons
from rollbook.games.aftermath.vehicles.combat.units import Unit
from rollbook.games.aftermath.vehicles.design import RATINGS
from rollbook.games.aftermath.vehicles.sheet import system_name


def all_bands(game: Game) -> range:
    last = game.rules["vehicle-combat"]["last-band"]
    return range(-last, last + 1)


def band_name(game: Game, band: int) -> str:
    return f"{band} {game.table('vehicle-ranges').rows[abs(band)].cells[0]}".replace("-", "−")


def reachable(game: Game, state: State, unit: Unit) -> list[int]:
    speed = units.rating(game, unit, "spd")
    wind = state["wind"] * designs.data(game, "sails")["wind"] * units.has(unit, "sails")
    lowest, highest = unit["band"] - speed + wind, unit["band"] + speed + wind
    return [band for band in all_bands(game) if lowest <= band <= highest and band != unit["band"]]


def can_pursue(game: Game, unit: Unit, quarry: Unit) -> bool:
    within = game.rules["vehicle-combat"]["pursuit"]["within"]
    return bool(units.distance(game, unit, quarry) <= within and not units.is_tailing(quarry, unit))


def at_edge(game: Game, unit: Unit) -> bool:
    return bool(abs(unit["band"]) == game.rules["vehicle-combat"]["last-band"])


def wards(game: Game, state: State, unit: Unit) -> list[Unit]:
    """The allies that it could intercept for."""
    within = game.rules["vehicle-combat"]["intercept-within"]
    return units.others(
        state, unit, lambda ally: ally["side"] == unit["side"] and units.distance(game, unit, ally) <= within
    )


def contest(game: Game, state: State, unit: Unit, other: Unit, more: Task) -> Task:
    """The test to pursue, or to shake pursuit."""
    smoke = game.figure("smoke-screen") * (unit["smoke"] and units.is_tailing(other, unit))
    return units.vehicle_test(game, state, unit, Task(more.modifier - units.skill(other) - smoke, more.bonus), other)


def repairs(game: Game, state: State, unit: Unit) -> dict[str, tuple[str, str]]:
    """Each job that Damage Control could do: its kind, of which one is allowed a round, and its name."""
    meters = [label for label in ("SS", "Crew") if label in unit["meters"]]
    jobs = {label.lower(): (label, label) for label in meters if fight.level(unit, label) < unit["meters"][label][1]}
    for key in unit["struck"]:
        jobs[key] = ("rating", key.upper()) if key in RATINGS else ("system", system_name(game, key))
    for key, weapon in weapons.all_weapons(game, unit).items():
        if unit["guns"][weapon.place]["fault"] in ("jammed", "broken"):
            jobs[key] = ("system", weapon.label)
    return {key: job for key, job in jobs.items() if not units.has_used(state, unit, f"repair-{job[0]}")}
