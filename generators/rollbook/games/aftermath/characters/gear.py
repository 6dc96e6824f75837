"""The gear on a sheet, with the controls that change it."""

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath.equipment.wares import gear_blocks, points_left
from rollbook.games.aftermath.mutations.effects import natural_weapons
from rollbook.games.aftermath.state import Character


def _controls(character: Character) -> list[blocks.Block | None]:
    left, gear = points_left(character), character["gear"]
    mendable = [(n, held) for n, held in enumerate(gear, 1) if held.get("condition") == "Repairable"]
    return [
        blocks.field("EP", f"{left} left of {character['equipment_points']}", path="points"),
        blocks.text(f"Drop {-left} EP of gear to come within the allowance.", "warning") if left < 0 else None,
        blocks.row(
            blocks.form("Buy", "shop") if left > 0 else None,
            blocks.button("Spend the rest for me", "fill") if left > 0 else None,
            blocks.form("Drop", "drop") if gear else None,
            blocks.form("Customise", "customise") if gear else None,
            blocks.form("Market", "buy"),
            blocks.form("Sell", "sell") if gear else None,
            blocks.form("Hire", "hire"),
            blocks.form("Add finds", "take"),
            blocks.form("Give or get EP", "points"),
            *(blocks.button(f"Mark repaired: {held['name']}", "mend", {"item": str(n)}) for n, held in mendable),
        ),
        blocks.row(blocks.button("Done", "close")) if character.get("outfitting") else None,
    ]


def gear_section(game: Game, character: Character, live: bool) -> blocks.Block:
    held = gear_blocks(game, character["gear"] + natural_weapons(game, character["mutations"]))
    return blocks.section("Gear", *held, *(_controls(character) if live else ()), path="gear")
