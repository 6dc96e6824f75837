"""The gear on a sheet, with the controls that change it."""

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath.equipment.wares import Item, gear_blocks, item_label, points_left
from rollbook.games.aftermath.mutations.effects import natural_weapons
from rollbook.games.aftermath.state import Character


def _line(place: int, held: Item) -> blocks.Block:
    which = {"item": str(place + 1)}
    price = held.get("origin", "").capitalize() if not held["cost"] else f"{held['cost'] * held['count']} EP"
    buttons = blocks.row(
        blocks.button("Drop one" if held["count"] > 1 else "Drop", "drop", which, hint=f"Drop {held['name']}"),
        blocks.form("Customise", "customise", which),
        blocks.button("Mark repaired", "mend", which) if held.get("condition") == "Repairable" else None,
    )
    return blocks.nest(blocks.field(item_label(held), price or "Free"), buttons)


def _controls(character: Character) -> list[blocks.Block | None]:
    left, gear = points_left(character), character["gear"]
    lines = [_line(place, held) for place, held in enumerate(gear) if held["id"] != "vehicle-upgrades"]
    return [
        blocks.field("EP", f"{left} left of {character['equipment_points']}", path="points"),
        blocks.text(f"Drop {-left} EP of gear to come within the allowance.", "warning") if left < 0 else None,
        blocks.row(
            blocks.form("Buy", "shop") if left > 0 else None,
            blocks.button("Spend the rest for me", "fill") if left > 0 else None,
            blocks.form("Market", "buy"),
            blocks.form("Sell", "sell") if gear else None,
            blocks.form("Hire", "hire"),
            blocks.form("Add finds", "take"),
            blocks.form("Give or get EP", "points"),
        ),
        blocks.section("Drop or customise", *lines, folded=left >= 0) if lines else None,
        blocks.row(blocks.button("Done", "close")) if character.get("outfitting") else None,
    ]


def gear_section(game: Game, character: Character, live: bool) -> blocks.Block:
    held = gear_blocks(game, character["gear"] + natural_weapons(game, character["mutations"]))
    return blocks.section("Gear", *held, *(_controls(character) if live else ()), path="gear")
