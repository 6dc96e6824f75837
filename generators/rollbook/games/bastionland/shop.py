"""Alaine Crevatte's stock and prices, and the hunt for the Nine Piece Suit."""

from typing import Any

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.tools import Ask, Roll, Sheet, shows, tool

State = dict[str, Any]
SOURCE = "Dedicated Followers of Fashion"


@tool("hat-shop", "Today's hats", saves="hat-shop", source=SOURCE, verb="Enter the shop")
def hat_shop(roll: Roll, _: None) -> Sheet:
    goods = []
    for number in range(1, roll.game.rules["shop"]["stock"] + 1):
        made = roll.scope(f"hat-{number}").generate("hat")
        goods.append({"name": made.steps["style"][0].text, "asked": made.totals["price"], "hat": f"hat-{number}"})
    wear = roll.game.catalog("foundation-wear").entries.values()
    goods += [{"name": entry["name"], "asked": entry["price"], "hat": ""} for entry in wear]
    return _shop(roll.game, {"goods": [item | {"percent": 100, "bought": False} for item in goods]})


def _price(item: State) -> int:
    return -(-int(item["asked"] * item["percent"]) // 100)


def _shop(game: Game, state: State) -> Sheet:
    lowest = game.rules["shop"]["lowest_percent"]

    def offer(number: int, item: State) -> blocks.Block:
        settled = item["bought"] or item["percent"] <= lowest
        haggled = f"Down from £{item['asked']}" + (": his last word" if item["percent"] <= lowest else "")
        price = blocks.field(item["name"], f"£{_price(item)}", haggled if item["percent"] < 100 else "", item["hat"])
        haggle = None if settled else blocks.button("Haggle", "haggle", {"item": number})
        return blocks.nest(price, blocks.row(blocks.check("Bought", item["bought"], "buy", {"item": number}), haggle))

    offers = [(item, offer(number, item)) for number, item in enumerate(state["goods"], 1)]
    bill = sum(_price(item) for item in state["goods"] if item["bought"])
    shown = [
        blocks.section("Hats", *(block for item, block in offers if item["hat"])),
        blocks.section("Foundation wear", *(block for item, block in offers if not item["hat"]), folded=not bill),
        blocks.verdict(f"To pay: £{bill}") if bill else None,
    ]
    hats = "; ".join(f"{item['name']}, £{_price(item)}" for item in state["goods"] if item["hat"])
    return Sheet(hats, hats, shown, state)


def _ask_item(ask: Ask) -> int:
    return ask.number("item", "Item", 1, low=1, high=len(ask.state["goods"])) - 1


@hat_shop.action("haggle", "Haggle", ask=_ask_item)
def haggle(roll: Roll, state: State, place: int) -> Sheet:
    item, lowest = state["goods"][place], roll.game.rules["shop"]["lowest_percent"]
    if item["bought"] or item["percent"] <= lowest:
        raise RollbookError(f"Alaine will go no lower than £{_price(item)}.")
    item["percent"] = max(item["percent"] - max(roll.game.figure("haggle-step"), 1), lowest)
    return _shop(roll.game, state)


@hat_shop.action("buy", "Buy", ask=_ask_item)
def buy(roll: Roll, state: State, place: int) -> Sheet:
    state["goods"][place]["bought"] = not state["goods"][place]["bought"]
    return _shop(roll.game, state)


@shows("suit-pieces")
def show_piece(game: Game, entry: Entry) -> list[blocks.Block]:
    return [blocks.field("Where", entry["holder"]), blocks.text(entry["text"])]


@tool("suit", "The Nine Piece Suit", saves="suit", source=SOURCE, verb="Begin the quest")
def suit(roll: Roll, _: None) -> Sheet:
    return _quest(roll.game, {"found": []})


def _quest(game: Game, state: State) -> Sheet:
    pieces = game.catalog("suit-pieces").entries
    found = sum(key in state["found"] for key in pieces)
    worth = "priceless" if found == len(pieces) else f"worth £{found * game.rules['shop']['piece_worth']:,}"
    checks = [
        blocks.check(f"{piece['name']}: {piece['holder']}", key in state["found"], "tick", {"piece": key})
        for key, piece in pieces.items()
    ]
    words = f"{found} of {len(pieces)} pieces, {worth}"
    return Sheet(found, words, [blocks.verdict(words, tone="good" if found == len(pieces) else ""), *checks], state)


def _ask_piece(ask: Ask) -> str:
    return ask.choice("piece", "Piece", ask.game.catalog("suit-pieces").options())


@suit.action("tick", "Found or lost", ask=_ask_piece)
def tick(roll: Roll, state: State, piece: str) -> Sheet:
    return _quest(roll.game, {"found": sorted(set(state["found"]) ^ {piece})})
