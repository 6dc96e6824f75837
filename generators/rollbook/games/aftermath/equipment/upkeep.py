"""A saved character's gear: changing it, and the reckoning between adventures."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.games.aftermath.characters.allowance import roll_equipment_points
from rollbook.games.aftermath.characters.numbers import rest
from rollbook.games.aftermath.characters.sheet import character_sheet
from rollbook.games.aftermath.characters.tracking import add_tracking
from rollbook.games.aftermath.equipment.asking import ask_character
from rollbook.games.aftermath.equipment.kit import choose_kit
from rollbook.games.aftermath.equipment.shop import MOST_POINTS, ask_custom, budget, customised
from rollbook.games.aftermath.equipment.wares import (
    Item,
    add_item,
    ask_gear,
    gear_problems,
    item,
    item_label,
    named,
    on_sale,
    spent,
)
from rollbook.games.aftermath.state import Character
from rollbook.tools import Ask, Roll, Sheet, Tool, tool
from rollbook.tools.running import copied


class Interlude(NamedTuple):
    # With the hoard's pieces already in the gear.
    character: Character
    # Places in the gear.
    traded: list[int]
    made: list[Item]


def _line(place: int, held: Item) -> blocks.Block:
    which = {"item": str(place + 1)}
    price = held.get("origin", "").capitalize() if not held["cost"] else f"{held['cost'] * held['count']} EP"
    buttons = blocks.row(
        blocks.button("Drop one" if held["count"] > 1 else "Drop", "drop", which, hint=f"Drop {held['name']}"),
        blocks.form("Customise", "customise", which),
        blocks.button("Mark repaired", "mend", which) if held.get("condition") == "Repairable" else None,
    )
    return blocks.nest(blocks.field(item_label(held), price or "Free"), buttons)


def _show(game: Game, character: Character, *news: blocks.Block | None) -> Sheet:
    left = character["equipment_points"] - spent(character["gear"])
    panel = blocks.section(
        "Change gear",
        *news,
        budget(character["equipment_points"], character["gear"]),
        blocks.text(f"Drop {-left} EP of gear to come within the allowance.", "warning") if left < 0 else None,
        blocks.row(
            blocks.form("Buy", "buy") if left > 0 else None,
            blocks.button("Spend the rest for me", "fill") if left > 0 else None,
            blocks.form("Add finds", "take"),
            blocks.form("Give or get EP", "points"),
        ),
        *(_line(place, held) for place, held in enumerate(character["gear"])),
    )
    sheet = character_sheet(game, character, panel)
    gear = ", ".join(map(item_label, character["gear"])) or "nothing"
    return sheet._replace(text=f"{character['name']} has {character['equipment_points']} EP, {left} left: {gear}.")


def _ask_finds(ask: Ask, character: Character | None = None) -> list[Item]:
    saved = ask.saved("hoard", "A saved hoard or kit to add", "hoard", "kit")
    items = [dict(each) for each in saved.state["gear"]] if saved else []
    # Going over the allowance is settled afterwards, by dropping things.
    for problem in gear_problems(ask.game, items, spent(items), (character or ask.state)["tech_level"]):
        ask.problem(problem)
    return items


def ask_interlude(ask: Ask) -> Interlude:
    character = ask_character(ask)
    character["gear"] += _ask_finds(ask, character)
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


@tool(
    "upkeep",
    "Between adventures",
    ask=ask_interlude,
    saves="character",
    about="Rolls a saved character's EP afresh, trades archeotech and adds what was made.",
    source="pp. 57, 63 and 105",
)
def upkeep(roll: Roll, asked: Interlude) -> Sheet:
    character: Character = copied(asked.character)
    points = roll_equipment_points(roll, "points", character["world"])
    news = [roll.shown("points", "New EP")]
    for place in asked.traded:
        extra = roll.total(f"trade-{place + 1}", roll.game.rules["archeotech"]["trade"])
        news.append(
            blocks.field(f"Traded: {character['gear'][place]['name']}", f"+{extra} EP", path=f"trade-{place + 1}")
        )
        points += extra
    character["gear"] = [held for place, held in enumerate(character["gear"]) if place not in asked.traded]
    for made in asked.made:
        add_item(character["gear"], dict(made))
    character["equipment_points"] = max(points, 0)
    roll.reveal("points", character["equipment_points"])
    rest(character)
    return _show(roll.game, character, *news)


@tool(
    "outfit",
    "Change a character's gear",
    ask=ask_character,
    saves="character",
    about="Buy, drop and customise, within this adventure's EP.",
    source="p. 104",
    verb="Open",
)
def outfit(roll: Roll, character: Character) -> Sheet:
    return _show(roll.game, copied(character))


def _ask_place(ask: Ask) -> int:
    if not (gear := ask.state["gear"]):
        raise RollbookError(f"{ask.state['name']} carries nothing.")
    return int(ask.choice("item", "Item", {str(number): held["name"] for number, held in enumerate(gear, 1)})) - 1


def _ask_purchases(ask: Ask) -> list[Item]:
    character: Character = ask.state
    bought = ask_gear(ask, character["tech_level"])
    ask.show(budget(character["equipment_points"], character["gear"] + bought))
    left = max(character["equipment_points"] - spent(character["gear"]), 0)
    for problem in gear_problems(ask.game, bought, left, character["tech_level"]):
        ask.problem(problem)
    return bought


def _add(roll: Roll, character: Character, items: list[Item]) -> Sheet:
    for each in items:
        add_item(character["gear"], dict(each))
    return _show(roll.game, character)


def _fill(roll: Roll, character: Character, _: None) -> Sheet:
    left, combat = character["equipment_points"] - spent(character["gear"]), character["combat"]
    primitive = any(each["effects"].get("primitive") for each in character["mutations"])
    tastes = (character["careers"], combat["melee"], combat["ranged"], character["gear"], primitive)
    return _add(roll, character, choose_kit(roll.scope("more"), left, character["tech_level"], *tastes))


def _take_one(gear: list[Item], place: int) -> Item:
    held = gear[place]
    held["count"] -= 1
    if not held["count"]:
        del gear[place]
    return held | {"count": 1}


def _drop(roll: Roll, character: Character, place: int) -> Sheet:
    _take_one(character["gear"], place)
    return _show(roll.game, character)


def _mend(roll: Roll, character: Character, place: int) -> Sheet:
    if (held := character["gear"][place]).get("condition") != "Repairable":
        raise RollbookError(f"Only Repairable archeotech can be mended, and {held['name']} is not that.")
    held["condition"] = "Functional"
    return _show(roll.game, character)


def _ask_work(ask: Ask) -> tuple[int, Item]:
    character: Character = ask.state
    held = character["gear"][place := _ask_place(ask)]
    options, by_mek = ask_custom(ask, held)
    if not options and not ask.showing:
        ask.problem("Choose at least one option.")
    new = customised(ask.game, held, options, by_mek)
    price, left = new["cost"] - held["cost"], character["equipment_points"] - spent(character["gear"])
    ask.show(blocks.field("The work", f"{price} EP, of {left} left"))
    if price > max(left, 0):
        ask.problem(f"Equipment points: the work costs {price} EP, and {left} is left.")
    return place, new


def _customise(roll: Roll, character: Character, work: tuple[int, Item]) -> Sheet:
    place, new = work
    _take_one(character["gear"], place)
    character["gear"].insert(place, dict(new))
    return _show(roll.game, character)


def _ask_points(ask: Ask) -> int:
    hint = "Below 0 to give some away. Use it too for what haggling saved or a bad sale lost."
    return ask.number("by", "EP gained", 1, low=-ask.state["equipment_points"], high=MOST_POINTS, help=hint)


def _points(roll: Roll, character: Character, by: int) -> Sheet:
    character["equipment_points"] += by
    return _show(roll.game, character)


def _add_actions(keeper: Tool) -> None:
    add_tracking(keeper)
    keeper.action("buy", "Buy gear", ask=_ask_purchases, verb="Buy")(_add)
    keeper.action("fill", "Spend the rest for me")(_fill)
    keeper.action("take", "Add finds", ask=_ask_finds, verb="Add")(_add)
    keeper.action("drop", "Drop", ask=_ask_place)(_drop)
    keeper.action("mend", "Mark repaired", ask=_ask_place)(_mend)
    keeper.action("customise", "Customise", ask=_ask_work)(_customise)
    keeper.action("points", "Give or get EP", ask=_ask_points, verb="Apply")(_points)


_add_actions(upkeep)
_add_actions(outfit)
