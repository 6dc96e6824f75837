"""Equipment points, which are rolled afresh for each adventure."""

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath.state import World
from rollbook.tools import Ask, Roll, Sheet, tool


def roll_equipment_points(roll: Roll, name: str, world: World | None) -> int:
    return _roll_points(roll, name, world["equipment_modifier"] if world else 0)


def _roll_points(roll: Roll, name: str, modifier: int) -> int:
    rules = roll.game.rules["equipment-points"]
    return roll.total(name, f"{rules['dice']}{rules['plus'] + modifier:+}")


def average_equipment_points(game: Game, world: World | None) -> int:
    rules = game.rules["equipment-points"]
    return int(game.rules["averages"][rules["dice"]] + rules["plus"]) + (world["equipment_modifier"] if world else 0)


def ask_resources(ask: Ask) -> int:
    mods = {row.label: int(row.data["equipment"]) for row in ask.game.table("resources").rows}
    usual = next(label for label, mod in mods.items() if not mod)
    return mods[ask.choice("resources", "Resources", {name: f"{name} ({mod:+})" for name, mod in mods.items()}, usual)]


@tool(
    "equipment-points",
    "Equipment points",
    ask=ask_resources,
    odds=("value",),
    about="What a character has to spend on gear for one adventure.",
    source="p. 56",
)
def equipment_points(roll: Roll, modifier: int) -> Sheet:
    points = _roll_points(roll, "points", modifier)
    roll.reveal("value", points)
    return Sheet(points, f"{points} EP", [blocks.verdict(f"{points} EP"), roll.shown("points", "Dice")])
