"""A weapon as the rules see it: its catalog entry with the effects of its traits."""

from collections.abc import Iterable
from typing import Any

from rollbook.game import Game
from rollbook.games.wreck_age.people import Person
from rollbook.tools import Ask

UNARMED = "unarmed"


class Weapon:
    def __init__(self, game: Game, weapon: str, fitted: Iterable[str] = ()) -> None:
        self.game = game
        self.entry = game.catalog("weapons").entry(weapon)
        self.id: str = self.entry["id"]
        self.name: str = self.entry["name"]
        self.melee: bool = self.entry["kind"] == "Melee"
        traits = (game.catalog("traits").entry(trait) for trait in (*self.entry["traits"], *fitted))
        self.traits = {trait["id"]: trait for trait in traits}

    def effects(self, key: str) -> list[tuple[str, Any]]:
        """Each trait that has this key in its data, by name, with the value."""
        return [(trait["name"], trait["data"][key]) for trait in self.traits.values() if key in trait.get("data", ())]

    def total(self, key: str) -> int:
        return sum(value for _, value in self.effects(key))

    def power(self, wielder: Person) -> int:
        return int(wielder["power"] + self.entry["bonus"] if self.melee else self.entry["power"])

    def is_house(self, field: str) -> bool:
        return field in self.entry.get("house", ())

    def reaches(self) -> dict[str, int]:
        """The far edge of each range that the weapon has, nearest first."""
        if "long" not in self.entry:
            return {}
        ranges = self.game.rules["ranges"]
        edges = {
            "point_blank": ranges["point_blank"]["inches"],
            "short": self.entry.get("short"),
            "long": self.entry["long"],
            "extreme": self.entry["long"] * ranges["extreme"]["times"],
        }
        return {name: inches for name, inches in edges.items() if inches is not None}


def ask_fitted(ask: Ask, default: Iterable[str] = ()) -> list[str]:
    """The traits that belong to one particular weapon, and not to its kind."""
    traits = ask.game.catalog("traits").entries
    options = {key: trait["name"] for key, trait in traits.items() if trait.get("data", {}).get("fitted")}
    fitted = ask.many("fitted", "This weapon is also", options, default)
    for one, other in (("maintained", "neglected"), ("accurate", "inaccurate")):
        if one in fitted and other in fitted:
            ask.problem(f"A weapon cannot be both {one} and {other}.")
    return fitted


def best_blade(game: Game, weapons: Iterable[str]) -> str:
    """The strongest hand weapon among these, else bare hands."""
    entries = game.catalog("weapons").entries
    blades = [weapon for weapon in weapons if entries[weapon]["kind"] == "Melee"]
    return max(blades, key=lambda weapon: entries[weapon]["bonus"], default=UNARMED)
