"""The reckoning between adventures."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.games.aftermath.characters.allowance import roll_equipment_points
from rollbook.games.aftermath.characters.numbers import rest
from rollbook.games.aftermath.characters.sheet import reckoning_buttons
from rollbook.games.aftermath.characters.subject import ask_character
from rollbook.games.aftermath.equipment.outfitting import ask_finds, gear_sheet
from rollbook.games.aftermath.equipment.wares import Item, add_item, item, named, on_sale
from rollbook.games.aftermath.state import Character
from rollbook.tools import Ask, Roll, Sheet
from rollbook.tools.running import copied


class Interlude(NamedTuple):
    # With the hoard's pieces already in the gear.
    character: Character
    # Places in the gear.
    traded: list[int]
    made: list[Item]


def ask_interlude(ask: Ask) -> Interlude:
    character = ask_character(ask)
    character["gear"] += ask_finds(ask, character)
    numbered = enumerate(character["gear"], 1)
    finds = {str(number): held["name"] for number, held in numbered if held.get("origin") == "archeotech"}
    traded = ask.many("trade", "Archeotech to trade", finds) if finds else []
    counts = {}
    if any(career in character["careers"] for career in ask.game.rules["equipment"]["makers"]):
        stock = on_sale(
            ask.game, character["tech_level"], "weapons", "ammunition", "armour", "gear", "drugs", "poisons"
        )
        counts = ask.counts("made", "Made by the Alchemy rules", named(e for e in stock if not e.get("alive")))
    elif ask.given("made"):
        ask.problem(f"Making items: it takes a Mek or a Juicer, and {character['name']} is neither.")
    made = [item(ask.game, key, count) | {"cost": 0, "origin": "made"} for key, count in counts.items()]
    return Interlude(character, [int(number) - 1 for number in traded], made)


def next_adventure(roll: Roll, asked: Interlude) -> Sheet:
    character: Character = copied(asked.character)
    points = roll_equipment_points(roll, "points", character["world"])
    news = [roll.shown("points", "New EP")]
    for place in asked.traded:
        extra = roll.total(f"trade-{place + 1}", roll.game.rules["archeotech"]["trade"])
        news.append(
            blocks.field(f"Traded: {character['gear'][place]['name']}", f"+{extra} EP", path=f"trade-{place + 1}")
        )
        points += extra
    kept = (held for place, held in enumerate(character["gear"]) if place not in asked.traded)
    character["gear"] = [held for held in kept if held.get("origin") != "hired"]
    for made in asked.made:
        add_item(character["gear"], dict(made))
    character["equipment_points"] = max(points, 0)
    roll.reveal("points", character["equipment_points"])
    rest(roll.game, character)
    character["outfitting"] = True
    if owed := reckoning_buttons(character):
        news.append(blocks.row(*owed))
    return gear_sheet(roll.game, character, *news)
