"""A gun as it fires from one vehicle, with the mounting and the upgrades counted in."""

from typing import Any, NamedTuple

from rollbook.game import Game
from rollbook.games.aftermath.vehicles import design as designs
from rollbook.games.aftermath.vehicles.design import Battery, Vehicle

_EVERY_DOUBLE = 6


class Gun(NamedTuple):
    name: str
    # The modifier to hit at each range; None where it cannot reach.
    ranges: tuple[int | None, ...]
    damage: str
    # What the vehicle's POW adds to the damage.
    power: int = 0
    pen: int = 0
    ac: int = 0
    reload: int = 0
    # Dice for the number of hits, if it can score more than one.
    hits: str = ""
    mount: str = "turret"
    ignores_armour: bool = False
    target_defence: int = 0
    # The highest double on which a faulty gun breaks down.
    fails_to: int = 0
    # What a Calamitous Failure does: "jams", "burns" or "explodes"; and the damage to its own vehicle.
    mishap: str = "jams"
    mishap_damage: str = ""

    @property
    def damage_text(self) -> str:
        dice, _, bonus = self.damage.partition("+")
        total = int(bonus or 0) + self.power
        return f"{dice}+{total}" if total else dice


def fails_to(game: Game, vehicle: Vehicle, key: str) -> int:
    faults = designs.has(vehicle, "faulty-system") if vehicle["faulty"] == key else 0
    if not faults:
        return 0
    return _EVERY_DOUBLE if faults > designs.copies(vehicle, key) else designs.data(game, "faulty-system")["fails_to"]


def ways_to_fire(game: Game, vehicle: Vehicle, battery: Battery) -> list[Gun]:
    """One for most guns; a sun cannon has two."""
    catalog = game.catalog("big-guns")
    entry = catalog.entry(battery["gun"])
    other = (entry.get("data") or {}).get("also")
    return [fitted_gun(game, vehicle, battery, each) for each in [entry, *([catalog.entry(other)] if other else [])]]


def fitted_gun(game: Game, vehicle: Vehicle, battery: Battery, entry: dict[str, Any]) -> Gun:
    own = entry.get("data") or {}
    family = game.rules["weapon-families"].get(own.get("family"), {})
    aim = designs.data(game, "targeting")["to_hit"] * battery["targeting"]
    return Gun(
        name=entry["name"],
        ranges=tuple(int(each) + aim if each[-1].isdigit() else None for each in entry["ranges"].split()),
        damage=entry["damage"],
        power=vehicle["pow"] // 2 if battery["weak"] else vehicle["pow"],
        pen=(entry.get("pen") or 0) + designs.data(game, "piercing")["pen"] * battery["piercing"],
        ac=entry["ac"],
        reload=entry.get("reload") or 0,
        hits=own.get("hits", ""),
        mount=battery["mount"],
        ignores_armour=family.get("ignores_armour", False),
        target_defence=family.get("target_defence", 0),
        fails_to=fails_to(game, vehicle, battery["gun"]),
        mishap=family.get("calamity", "jams"),
        mishap_damage=family.get("calamity_damage", entry["damage"]) if "calamity" in family else "",
    )
