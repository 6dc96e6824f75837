"""What hits and collisions do to the vehicles in a fight. Each function returns the news, in sentences."""

from rollbook import fight
from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.aftermath.vehicles import design as designs
from rollbook.games.aftermath.vehicles.combat import collisions, shots, units
from rollbook.games.aftermath.vehicles.combat.collisions import Impact
from rollbook.games.aftermath.vehicles.combat.shots import Blow, Struck
from rollbook.games.aftermath.vehicles.combat.units import Unit
from rollbook.tools import Roll


def blow_at(game: Game, target: Unit, dice: str, bonus: int, armour: int | None = None) -> Blow:
    shield = shots.shield_dice(game, units.rating(game, target, "pow")) if units.has(target, "force-shield") else ""
    return Blow(dice, bonus, target["vehicle"]["armour"] if armour is None else armour, shield)


def _standing(game: Game, unit: Unit) -> str:
    if fate := units.fate(game, unit):
        return f"{unit['name']} is {fate}."
    left = f"{units.strength(unit)} left, one on " if "Vehicles" in unit["meters"] else ""
    return f"{unit['name']}: {left}{fight.level(unit, 'SS')} SS."


def close_ranks(unit: Unit) -> None:
    """A squadron that is out of SS loses one vehicle, and the next is whole."""
    if "Vehicles" in unit["meters"] and fight.level(unit, "SS") <= 0 and fight.change(unit, "Vehicles", -1, 0):
        unit["meters"]["SS"][0] = unit["meters"]["SS"][1]


def _lose_ss(unit: Unit, damage: int) -> None:
    fight.change(unit, "SS", -damage)
    close_ranks(unit)


def _hurt_crew(roll: Roll, state: State, unit: Unit, people: int, percent: int) -> str:
    halved = 1 + units.has_used(state, unit, "brace")
    if units.has(unit, "small-crew"):
        percent *= designs.data(roll.game, "small-crew")["casualties"]
    words = [f"Each person in {unit['name']} loses {people // halved} LB."] if people // halved > 0 else []
    if percent // halved:
        words.append(f"Crew {fight.change(unit, 'Crew', -(percent // halved), 0)}%.")
    return " ".join(words)


def take_hits(roll: Roll, state: State, unit: Unit, hits: tuple[int, ...]) -> str:
    rules, people, percent = roll.game.rules["vehicle-combat"]["crew"], 0, 0
    for number, damage in enumerate(hits):
        _lose_ss(unit, max(0, damage))
        if "crew" in state["options"] and damage >= rules["hurt-from"]:
            people += max(0, roll.total(f"people-{number}", rules["people"]))
            percent += roll.total(f"crew-{number}", rules["percent"]) if "Crew" in unit["meters"] else 0
    if not (total := Struck(hits).damage):
        return "No damage gets through."
    each = f" from {len(hits)} hits" if len(hits) > 1 else ""
    return (
        f"{total} damage{each}. {_standing(roll.game, unit)} {_hurt_crew(roll, state, unit, people, percent)}".strip()
    )


def take_out(game: Game, state: State, target: Unit, count: int, largest: int) -> str:
    """The target first, then its allies in that band that are no larger than `largest`."""
    beside = units.others(
        state, target, lambda other: (other["band"], other["side"]) == (target["band"], target["side"])
    )
    words = []
    for unit in (target, *beside):
        if count > 0 and units.is_able(unit) and unit["vehicle"]["size"] <= largest:
            lost = min(count, units.strength(unit))
            count -= lost
            if "Vehicles" in unit["meters"]:
                fight.change(unit, "Vehicles", -lost)
            else:
                fight.flag(unit, "taken out")
            words.append(_standing(game, unit))
    return " ".join(words) or "Nothing more is there to take out."


def take_impact(roll: Roll, state: State, unit: Unit, impact: Impact) -> str:
    damage = collisions.impact_damage(roll, impact)
    _lose_ss(unit, damage)
    percent = collisions.impact_dice(roll, "crew", impact) if "Crew" in unit["meters"] else 0
    aboard = _hurt_crew(roll, state, unit, roll.total("people", impact.people), percent)
    return f"{damage} damage. {_standing(roll.game, unit)} {aboard}".strip()


def crash(roll: Roll, state: State, unit: Unit, fall: int = 0) -> str:
    speed, plate = units.rating(roll.game, unit, "spd"), bool(units.has(unit, "ram-plate"))
    impact = collisions.crashed(roll, speed, fall, plate, unit["vehicle"]["armour"])
    return f"{unit['name']} crashes: {take_impact(roll, state, unit, impact)}"
