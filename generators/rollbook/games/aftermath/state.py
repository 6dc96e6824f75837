"""The saved states that Aftermath's tools hand to each other. All are plain JSON."""

from typing import Any, NotRequired, TypedDict

ATTRIBUTES = ("strength", "agility", "mind", "appeal")
COMBAT = ("brawl", "melee", "ranged", "defence")
TOP_TECH_LEVEL = 6


class World(TypedDict):
    # The rows of tables I to VIII, as printed: "Far Future", "Nuclear Bomb", "Towns".
    final_age: str
    apocalypse: str
    time_frame: str
    species: str
    resources: str
    technology: str
    civilization: str
    supernatural: str
    years: int
    # What people can make today, and the most that the Before-Time could.
    tech_level: int
    age_tech_level: int
    # Added to each roll of equipment points.
    equipment_modifier: int
    # Ids in the catalogs of those names.
    genotypes: list[str]
    careers: list[str]


class Bought(TypedDict):
    """What the player paid for, before the genotype, boons, flaws and mutations changed it."""

    attributes: dict[str, int]
    combat: dict[str, int]
    careers: dict[str, int]


class Character(TypedDict):
    name: str
    genotype: str
    # An id in the catalog "kinds", and the creature's own name: "fungus" and "Mushroom". Either may be empty.
    kind: str
    species: str
    bought: Bought
    # As played, after boons, flaws and mutations. The keys are ATTRIBUTES and COMBAT.
    attributes: dict[str, int]
    combat: dict[str, int]
    # Ranks by id in the catalog "careers", or "genotype-careers": animal, plant, mutant, supernatural and so on.
    careers: dict[str, int]
    # Ids in the catalogs of those names; one that was taken twice is listed twice.
    boons: list[str]
    flaws: list[str]
    # The attribute that each Enhanced Attribute raises, and what was decided for any other boon or flaw.
    enhanced: list[str]
    details: dict[str, str]
    # As the packages mutations and equipment make them.
    mutations: list[dict[str, Any]]
    gear: list[dict[str, Any]]
    languages: list[str]
    literate: bool
    story: str
    # The highest tech level that the character may own.
    tech_level: int
    # This adventure's whole allowance, spent or not.
    equipment_points: int
    # Each is [now, most]. Power is [0, 0] for those who have none.
    lifeblood: list[int]
    hero_points: list[int]
    power: list[int]
    # "AP", "PK" or empty.
    power_kind: str
    # Natural armour alone; what is worn is in the gear.
    armour: int
    # Feet in a turn, by the way of moving: "Move", "Fly".
    moves: dict[str, int]
    # Added to the damage of blows, by combat ability or by natural weapon.
    damage: dict[str, int]
    # What holds for now, by name, with its changes to `strength`, `lifeblood` and all `rolls`.
    conditions: dict[str, dict[str, int]]
    # What is gone for good: `lifeblood` and `hero-points`.
    losses: dict[str, int]
    # This adventure's frenzies, and the strongest Intensity met of each kind of radiation.
    frenzies: int
    exposures: dict[str, int]
    world: World | None
    # A Vehicle Bot's body.
    vehicle: NotRequired[dict[str, Any]]
    # The mutation tool's state, while a Mutant plays Drift dice.
    drifting: NotRequired[dict[str, Any]]
    # Whether the gear heads the sheet, as it does while the character is being fitted out.
    outfitting: NotRequired[bool]
