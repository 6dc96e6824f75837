"""Buying, haggling and selling during an adventure."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.games.aftermath.characters.attempts import standing_shift
from rollbook.games.aftermath.characters.sheet import career_name
from rollbook.games.aftermath.characters.subject import Subject, ask_subject
from rollbook.games.aftermath.equipment.asking import ask_score, ask_ware
from rollbook.games.aftermath.equipment.shop import MOST_POINTS
from rollbook.games.aftermath.equipment.wares import (
    Ware,
    add_item,
    for_trade,
    item,
    points_left,
    prices,
    take_one,
    wares,
)
from rollbook.games.aftermath.state import TOP_TECH_LEVEL, Character
from rollbook.games.aftermath.task import Outcome, ask_bonus, ask_difficulty, difficulties, roll_task
from rollbook.tools import Ask, Roll, Sheet, tool

_NOT_FOUND = "not found"


class Trader(NamedTuple):
    modifier: int
    bonus: int


class Purchase(NamedTuple):
    ware: Ware
    # In this market; empty if it is not to be had.
    rarity: str
    price: int
    placed: bool
    trader: Trader
    # The difficulty of haggling, or None to pay what is asked.
    haggling: int | None
    buyer: Subject


class Sale(NamedTuple):
    name: str
    # In the seller's gear, if there is a seller.
    place: int
    worth: int
    trader: Trader
    seller: Subject


def local_rarity(game: Game, rarity: str, market: str) -> str:
    """Empty if the item is pushed past Unique."""
    steps = [name for name, cost in prices(game).items() if cost]
    place = max(steps.index(rarity) + game.table("market-places").named(market).data["shift"], 0)
    return steps[place] if place < len(steps) else ""


def haggled(game: Game, price: int, outcome: Outcome) -> int:
    off = max(outcome.margin, 0) // game.rules["equipment"]["haggle_step"] if outcome.success else 0
    return int(max(price - off, -(-price // 2)))


def _ask_trader(ask: Ask, character: Character | None = None) -> Trader:
    if not character:
        return Trader(ask_score(ask, "modifier", "Mind or Appeal", "Add a career if the GM agrees."), ask_bonus(ask))
    scores = {key: character["attributes"][key] for key in ("mind", "appeal")}
    labels = {key: f"{key.title()} {score}" for key, score in scores.items()}
    attribute = ask.choice("attribute", "Attribute", labels, max(scores, key=scores.__getitem__))
    ranks = {key: f"{career_name(ask.game, character, key)} {rank}" for key, rank in character["careers"].items()}
    career = ask.choice("career", "Career", ranks, blank="None", help="If the GM agrees.")
    shift = standing_shift(ask.game, character, attribute)
    return Trader(scores[attribute] + character["careers"].get(career, 0) + shift.modifier, ask_bonus(ask) + shift.dice)


def _ask_rarity(ask: Ask, ware: Ware) -> str:
    markets = [row.range for row in ask.game.table("market-places").rows]
    return local_rarity(ask.game, ware["rarity"], ask.choice("market", "Market", markets))


def _ask_price(ask: Ask, label: str, rarity: str) -> int:
    usual = prices(ask.game)[rarity or "Unique"]
    return ask.maybe_number("price", label, low=1, high=MOST_POINTS, help=f"Usually {usual} here.") or usual


def ask_purchase(ask: Ask) -> Purchase:
    buyer = ask_subject(ask)
    if character := buyer.character:
        ask.show(blocks.field("To spend", f"{points_left(character)} EP"))
    ware = ask_ware(ask, tl=character["tech_level"] if character else TOP_TECH_LEVEL)
    rarity = _ask_rarity(ask, ware)
    price = _ask_price(ask, "Asking price in EP", rarity)
    placed = rarity == "Unique" and ask.flag("placed", "The GM has placed one here")
    trader = _ask_trader(ask, character)
    haggling = ask_difficulty(ask) if ask.flag("haggle", "Haggle") else None
    return Purchase(ware, rarity, price, placed, trader, haggling, buyer)


def _pay(game: Game, character: Character, ware: Ware, price: int) -> str:
    """An item is carried at its listed cost, so the allowance takes up any difference in price."""
    if price > (left := points_left(character)):
        return f"{character['name']} has only {left} EP, and goes without."
    add_item(character["gear"], item(game, ware["id"]))
    character["equipment_points"] += ware["cost"] - price
    return f"{character['name']} buys it, and has {left - price} EP left."


@tool(
    "buy",
    "Find and buy",
    ask=ask_purchase,
    odds=("value",),
    live=True,
    about="Look for an item in a market, and learn its price in EP.",
    source="pp. 105 and 170",
)
def buy(roll: Roll, asked: Purchase) -> Sheet:
    name, (modifier, bonus) = asked.ware["name"], asked.trader
    difficulty = roll.game.rules["equipment"]["find"].get(asked.rarity)
    shown, found = [], asked.placed
    if difficulty:
        search = roll_task(roll, "search", modifier + difficulties(roll.game)[difficulty.lower()], bonus)
        shown, found = [roll.shown("search", f"Search ({difficulty})")], search.success
        why = f"It is {asked.rarity} here."
    else:
        why = "It is Unique here: only the GM can place one." if asked.rarity else "It is too rare for such a place."
    if not found:
        roll.reveal("value", _NOT_FOUND)
        missed = Sheet(_NOT_FOUND, f"{name}: not found. {why}", [blocks.verdict("Not found", why, "bad"), *shown])
        return asked.buyer.report(roll.game, asked.buyer.copy(), missed) if asked.buyer.on_sheet else missed
    price = asked.price
    if asked.haggling is not None:
        outcome = roll_task(roll, "haggling", modifier + asked.haggling, bonus)
        price = haggled(roll.game, price, outcome)
        shown.append(roll.shown("haggling", "Haggling"))
        why += f" The seller asked {asked.price}."
    roll.reveal("value", price)
    if character := asked.buyer.copy():
        why += f" {_pay(roll.game, character, asked.ware, price)}"
    verdict = blocks.verdict(f"{name} for {price} EP", why, "good")
    return asked.buyer.report(roll.game, character, Sheet(price, f"{name}: {price} EP. {why}", [verdict, *shown]))


def ask_haggle(ask: Ask) -> tuple[int, Trader]:
    price = ask.number("price", "Asking price in EP", prices(ask.game)["Rare"], low=1, high=MOST_POINTS)
    trader = _ask_trader(ask)
    return price, trader._replace(modifier=trader.modifier + ask_difficulty(ask))


@tool("haggle", "Haggle", ask=ask_haggle, odds=("value",), live=True, source="pp. 105 and 170")
def haggle(roll: Roll, asked: tuple[int, Trader]) -> Sheet:
    asking, trader = asked
    outcome = roll_task(roll, "dice", *trader)
    price = haggled(roll.game, asking, outcome)
    roll.reveal("value", price)
    detail = f"{asking - price} off {asking}." if price < asking else "The seller will not budge."
    verdict = blocks.verdict(f"{price} EP", detail, "good" if price < asking else "")
    return Sheet(price, f"{price} EP. {detail}", [verdict, roll.shown("dice", "Dice")])


def ask_sale(ask: Ask) -> Sale:
    seller, place = ask_subject(ask), 0
    if character := seller.character:
        if not (goods := for_trade(character)):
            raise RollbookError(f"{character['name']} has nothing to sell.")
        held = character["gear"][place := int(ask.choice("item", "Item", goods)) - 1]
        known = wares(ask.game).get(held["id"], {})
        ware = {"name": held["name"], "rarity": known["rarity"] if known.get("cost") else "Common"}
    else:
        ware = ask_ware(ask)
    worth = _ask_price(ask, "Its worth in EP", _ask_rarity(ask, ware))
    trader = _ask_trader(ask, character)
    return Sale(ware["name"], place, worth, trader._replace(modifier=trader.modifier + ask_difficulty(ask)), seller)


@tool("sell", "Sell", ask=ask_sale, odds=("value",), live=True, source="pp. 105 and 170")
def sell(roll: Roll, sale: Sale) -> Sheet:
    outcome = roll_task(roll, "dice", *sale.trader)
    price = sale.worth if outcome.success else sale.worth // 2
    roll.reveal("value", price)
    words, detail = (
        f"{sale.name} fetches {price} EP",
        "Its full worth." if outcome.success else f"Half of {sale.worth}.",
    )
    if character := sale.seller.copy():
        character["equipment_points"] += price - take_one(character["gear"], sale.place)["cost"]
        detail += f" {character['name']} has {points_left(character)} EP to spend."
    shown = [blocks.verdict(words, detail, "good" if outcome.success else "bad"), roll.shown("dice", "Dice")]
    return sale.seller.report(roll.game, character, Sheet(price, f"{words}. {detail}", shown))
