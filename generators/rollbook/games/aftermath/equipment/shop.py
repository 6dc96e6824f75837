"""Spending equipment points, and customising what they buy."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath.equipment.asking import ask_gear, ask_owning_level, ask_ware, gear_problems
from rollbook.games.aftermath.equipment.kit import choose_kit
from rollbook.games.aftermath.equipment.wares import Item, gear_blocks, item, item_block, item_label, spent, wares
from rollbook.tools import Ask, Roll, Sheet, tool

MOST_POINTS = 999
# What the dice give on average, where resources are ordinary.
_USUAL_POINTS = 13
_MOST_OF_ONE_OPTION = 10


class Basket(NamedTuple):
    points: int
    tl: int
    items: list[Item]
    fill: bool


def budget(points: int, items: list[Item]) -> blocks.Block:
    return blocks.meter("EP left", points - spent(items), points)


def ask_basket(ask: Ask) -> Basket:
    points = ask.number("points", "Equipment points", _USUAL_POINTS, low=0, high=MOST_POINTS)
    tl = ask_owning_level(ask)
    items = ask_gear(ask, tl)
    fill = ask.flag("fill", "Spend the rest for me", help="With nothing chosen, it is all spent for you.")
    ask.show(budget(points, items))
    for problem in gear_problems(ask.game, items, points, tl):
        ask.problem(problem)
    return Basket(points, tl, items, fill or not items)


@tool("shop", "Shop", ask=ask_basket, saves="kit", verb="Buy", about="Spend equipment points.", source="p. 104")
def shop(roll: Roll, basket: Basket) -> Sheet:
    items = list(basket.items)
    if basket.fill:
        items += choose_kit(roll.scope("kit"), basket.points - spent(items), basket.tl, owned=items)
    left = basket.points - spent(items)
    roll.reveal("left", left)
    text = f"{', '.join(map(item_label, items)) or 'Nothing'}. {spent(items)} EP spent, {left} left."
    spare = blocks.text("You may give what is left to a companion.") if left else None
    shown = [
        budget(basket.points, items),
        blocks.section("Kit", *gear_blocks(roll.game, items), path="kit", mark="house" * basket.fill),
        spare,
    ]
    return Sheet(spent(items), text, shown, {"gear": items})


def customised(game: Game, held: Item, options: list[str], by_mek: bool) -> Item:
    """One of the item, with more work done on it. A Mek's work costs no EP."""
    price = 0 if by_mek else sum(game.catalog("customisations").entries[key]["cost"] for key in options)
    return held | {"count": 1, "cost": held["cost"] + price, "custom": [*held.get("custom", ()), *options]}


def ask_custom(ask: Ask, held: Item) -> tuple[list[str], bool]:
    """The options, and whether a Mek does the work."""
    known = wares(ask.game).get(held["id"], {})
    entries = ask.game.catalog("customisations").entries
    labels = {key: f"{entry['name']} ({entry['cost']} EP)" for key, entry in entries.items()}
    needs = {key: (entry.get("data") or {}).get("needs", "") for key, entry in entries.items()}
    suits = {key: label for key, label in labels.items() if not needs[key] or known.get(needs[key])}
    counts = ask.counts("options", "Options", suits, most=_MOST_OF_ONE_OPTION)
    by_mek = ask.flag("mek", "A Mek does the work", help="Between adventures, by the Alchemy rules.")
    return [key for key, count in counts.items() for _ in range(count)], by_mek


def ask_customising(ask: Ask) -> tuple[Item, list[str], bool]:
    held = item(ask.game, ask_ware(ask)["id"])
    options, by_mek = ask_custom(ask, held)
    ask.show(blocks.field("In all", f"{customised(ask.game, held, options, by_mek)['cost']} EP"))
    return held, options, by_mek


@tool("customise", "Customise an item", ask=ask_customising, saves="kit", verb="Price it", source="p. 104")
def customise(roll: Roll, asked: tuple[Item, list[str], bool]) -> Sheet:
    held, options, by_mek = asked
    new = customised(roll.game, held, options, by_mek)
    detail = f"{held['cost']} for the item, and {new['cost'] - held['cost']} for the work."
    if by_mek and options:
        detail += f" The Mek spends {len(options)} x {wares(roll.game)[held['id']]['rarity']} preparation."
    shown = [blocks.verdict(f"{new['cost']} EP", detail), item_block(roll.game, new)]
    return Sheet(new["cost"], f"{new['name']}: {new['cost']} EP. {detail}", shown, {"gear": [new]})
