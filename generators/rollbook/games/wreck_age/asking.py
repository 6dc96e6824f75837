"""The questions that the attack tools and the tracker have in common, and their charts of odds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from rollbook import blocks
from rollbook.chance.told import Told
from rollbook.games.wreck_age.aim import CLOSE
from rollbook.games.wreck_age.people import Person
from rollbook.games.wreck_age.weapons import Weapon
from rollbook.tools import Ask

COVER = {"none": "None", "partial": "Partial", "full": "Full"}
STATES = {"unharmed": "Unhurt", "groggy": "Groggy", "wounded": "Wounded", "helpless": "Helpless (stationary)"}


def ask_weapon(ask: Ask, name: str, label: str, usual: str, among: Iterable[str]) -> str:
    """A weapon's id. Left alone it is the usual one, so that it follows a change of character."""
    entries = ask.game.catalog("weapons").entries
    options = {weapon: entries[weapon]["name"] for weapon in among}
    return ask.choice(name, label, options, blank=f"{entries[usual]['name']} (own)") or usual


def ask_distance(ask: Ask, weapon: Weapon) -> tuple[int | None, str]:
    """The inches given, if any, and the range that they fall in."""
    ranges = ask.game.rules["ranges"]
    edges = [f"{ranges[name]['label']} to {inches}″" for name, inches in weapon.reaches().items()]
    usual = "close combat" if weapon.melee else "short range"
    house = " (house values)" if weapon.is_house("long") else ""
    guide = f"Empty is {usual}; 0 is base contact. {', '.join(edges).capitalize()}{house}"
    inches = ask.maybe_number("distance", "Distance in inches", low=0, high=999, help=guide.strip())
    if inches is None:
        return None, CLOSE if weapon.melee else "short"
    if inches == 0 and weapon.entry["kind"] != "Rifle":
        return 0, CLOSE
    reaches = weapon.reaches()
    for name, edge in reaches.items():
        if inches <= edge:
            return inches, name
    limit = f"carries {reaches['extreme']}″ at most" if reaches else "works only in base contact"
    ask.problem(f"{inches}″ is out of range: {weapon.name} {limit}.")
    return inches, ""


def ask_modifier(ask: Ask) -> int:
    return ask.number("modifier", "Added to the target to hit", 0, low=-9, high=9)


def ask_state(ask: Ask, role: str, person: Person) -> Person:
    """The character, with any wound or change of armour."""
    states = {key: label for key, label in STATES.items() if role == "defender" or key != "helpless"}
    state = ask.choice(f"{role}_state", f"The {role} is", states, "unharmed")
    worn = ask.choice(f"{role}_armour", f"The {role} wears", ask.game.catalog("armour").options(), blank="Their own")
    return {**person, "armour": worn or person["armour"], "flags": [state]}


def chart(
    title: str, odds: Mapping[Told[Any], Fraction], read: Callable[[Any], Any], order: Sequence[Any]
) -> blocks.Block | None:
    """The odds of one aspect of a result, unless it is certain to be the first in the order."""
    chances = dict.fromkeys(order, Fraction(0))
    for told, chance in odds.items():
        chances[read(told.result)] += chance
    if chances[order[0]] == 1 and order[0] != "miss":
        return None
    return blocks.chart(title, {outcome: chance for outcome, chance in chances.items() if chance})
