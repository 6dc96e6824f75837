"""Changing a character's gear, within the adventure's equipment points."""

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.games.aftermath.characters.bodies import UPGRADES
from rollbook.games.aftermath.characters.sheet import character_sheet
from rollbook.games.aftermath.equipment.asking import ask_gear, gear_problems
from rollbook.games.aftermath.equipment.kit import kit_for
from rollbook.games.aftermath.equipment.shop import MOST_POINTS, ask_custom, budget, customised
from rollbook.games.aftermath.equipment.wares import (
    Item,
    add_item,
    item,
    item_label,
    points_left,
    spent,
    take_one,
    with_vehicle,
)
from rollbook.games.aftermath.state import Character
from rollbook.tools import Ask, Roll, Sheet, Tool


def gear_sheet(game: Game, character: Character, *lead: blocks.Block | None) -> Sheet:
    news = f"{character['name']} has {character['equipment_points']} EP, {points_left(character)} left."
    return character_sheet(game, character, *lead, news=news)


def ask_finds(ask: Ask, character: Character | None = None) -> list[Item]:
    """The pieces of a hoard that this character takes."""
    if not (saved := ask.saved("hoard", "A hoard, kit or vehicle to add", "hoard", "kit", "vehicle")):
        return []
    if saved.kind == "vehicle":
        return [with_vehicle(item(ask.game, "vehicle"), saved.state)]
    offered = saved.state["gear"]
    labels = {str(number): item_label(each) for number, each in enumerate(offered, 1)}
    numbers = ask.many("pieces", "Which pieces", labels, labels)
    items = [dict(offered[int(number) - 1]) for number in numbers]
    # Going over the allowance is settled afterwards, by dropping things.
    for problem in gear_problems(ask.game, items, spent(items), (character or ask.state)["tech_level"]):
        ask.problem(problem)
    return items


def _ask_place(ask: Ask) -> int:
    if not (gear := ask.state["gear"]):
        raise RollbookError(f"{ask.state['name']} carries nothing.")
    return int(ask.choice("item", "Item", {str(number): held["name"] for number, held in enumerate(gear, 1)})) - 1


def _ask_purchases(ask: Ask) -> list[Item]:
    character: Character = ask.state
    left = max(points_left(character), 0)
    bought = ask_gear(ask, character["tech_level"], left)
    ask.show(budget(character["equipment_points"], character["gear"] + bought))
    for problem in gear_problems(ask.game, bought, left, character["tech_level"]):
        ask.problem(problem)
    return bought


def _add(roll: Roll, character: Character, items: list[Item]) -> Sheet:
    for each in items:
        add_item(character["gear"], dict(each))
    return gear_sheet(roll.game, character)


def _fill(roll: Roll, character: Character, _: None) -> Sheet:
    return _add(roll, character, kit_for(roll.scope("more"), character))


def _ask_dropped(ask: Ask) -> list[int]:
    character: Character = ask.state
    gear = character["gear"]
    labels = {str(n): f"{held['name']} ({held['cost']} EP)" for n, held in enumerate(gear, 1) if held["id"] != UPGRADES}
    places = sorted(int(number) - 1 for number in ask.many("items", "Drop one of each", labels))
    ask.show(blocks.field("EP left", points_left(character) + sum(gear[place]["cost"] for place in places)))
    return places


def _drop(roll: Roll, character: Character, places: list[int]) -> Sheet:
    for place in reversed(places):
        take_one(character["gear"], place)
    return gear_sheet(roll.game, character)


def _mend(roll: Roll, character: Character, place: int) -> Sheet:
    if (held := character["gear"][place]).get("condition") != "Repairable":
        raise RollbookError(f"Only Repairable archeotech can be mended, and {held['name']} is not that.")
    held["condition"] = "Functional"
    return gear_sheet(roll.game, character)


def _ask_work(ask: Ask) -> tuple[int, Item]:
    character: Character = ask.state
    held = character["gear"][place := _ask_place(ask)]
    options, by_mek = ask_custom(ask, held)
    if not options and not ask.showing:
        ask.problem("Choose at least one option.")
    new = customised(ask.game, held, options, by_mek)
    price, left = new["cost"] - held["cost"], points_left(character)
    ask.show(blocks.field("The work", f"{price} EP, of {left} left"))
    if price > max(left, 0):
        ask.problem(f"Equipment points: the work costs {price} EP, and {left} is left.")
    return place, new


def _customise(roll: Roll, character: Character, work: tuple[int, Item]) -> Sheet:
    place, new = work
    take_one(character["gear"], place)
    character["gear"].insert(place, dict(new))
    return gear_sheet(roll.game, character)


def _ask_points(ask: Ask) -> int:
    hint = "Below 0 to give some away."
    return ask.number("by", "EP gained", 1, low=-ask.state["equipment_points"], high=MOST_POINTS, help=hint)


def _points(roll: Roll, character: Character, by: int) -> Sheet:
    character["equipment_points"] += by
    return gear_sheet(roll.game, character)


def _close(roll: Roll, character: Character, _: None) -> Sheet:
    character["outfitting"] = False
    return character_sheet(roll.game, character)


def add_outfitting(keeper: Tool) -> None:
    keeper.action("close", "Put the gear back in its place")(_close)
    keeper.action("shop", "Buy gear", ask=_ask_purchases, verb="Buy")(_add)
    keeper.action("fill", "Spend the rest for me")(_fill)
    keeper.action("take", "Add finds", ask=ask_finds, verb="Add")(_add)
    keeper.action("drop", "Drop", ask=_ask_dropped)(_drop)
    keeper.action("mend", "Mark repaired", ask=_ask_place)(_mend)
    keeper.action("customise", "Customise", ask=_ask_work)(_customise)
    keeper.action("points", "Give or get EP", ask=_ask_points, verb="Apply")(_points)
