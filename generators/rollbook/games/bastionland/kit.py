"""A kit of electric devices, and the charge left in each."""

from itertools import count
from typing import Any

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.names import slug
from rollbook.tools import Ask, Roll, Sheet, tool

State = dict[str, Any]
MOST_ITEMS = 50


def _ask_items(ask: Ask) -> list[tuple[str, str]]:
    """Each item's name, and its id if it is one of the post's devices."""
    devices = ask.game.catalog("devices").options()
    items = [(devices[key], key) for key in ask.many("devices", "Devices", devices)]
    others = ask.text("others", "Anything else with a battery", help="With commas between: torch, radio")
    return items + [(name, "") for typed in others.split(",") if (name := typed.strip())]


def _pack(state: State, items: list[tuple[str, str]]) -> State:
    if len(state["items"]) + len(items) > MOST_ITEMS:
        raise RollbookError(f"A kit can hold at most {MOST_ITEMS} items.")
    for name, device in items:
        taken = {item["name"] for item in state["items"]}
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        # `uses` is None until a battery check sets a limit.
        item = {
            "name": next(each for each in names if each not in taken),
            "device": device,
            "uses": None,
            "used": False,
        }
        state["items"].append(item)
    return state


@tool("kit", "Battery kit", ask=_ask_items, saves="electric-kit", source="Electric Devices", verb="Pack the kit")
def kit(roll: Roll, items: list[tuple[str, str]]) -> Sheet:
    return _show(roll.game, _pack({"items": []}, items))


def _charge(game: Game, item: State) -> str:
    return next(row.label for row in game.table("battery").rows if row.data.get("uses") == item["uses"])


def _show(game: Game, state: State, *news: blocks.Block | None) -> Sheet:
    def line(item: State) -> blocks.Block:
        args = {"item": item["name"]}
        buttons = blocks.row(
            None if item["uses"] == 0 else blocks.button("Use", "use", args, hint=f"Use {item['name']}"),
            None if item["uses"] is None else blocks.button("New batteries", "recharge", args),
        )
        ref = f"devices/{item['device']}" if item["device"] else ""
        detail = "Used since the last Rest" if item["used"] else ""
        return blocks.nest(blocks.field(item["name"], _charge(game, item), detail, ref=ref), buttons)

    items = state["items"]
    due = sum(item["used"] for item in items)
    controls = blocks.row(
        blocks.button(f"Rest: check {due}", "rest", tone="good") if due else None,
        blocks.form("Add", "add"),
        blocks.form("Drop", "drop") if items else None,
    )
    words = "; ".join(f"{item['name']}: {_charge(game, item)}" for item in items) or "The kit is empty."
    shown = [*news, blocks.section("Kit", *map(line, items)) if items else blocks.text(words), controls]
    return Sheet(sum(item["uses"] != 0 for item in items), words, shown, state)


def _ask_item(ask: Ask) -> int:
    if not (names := [item["name"] for item in ask.state["items"]]):
        raise RollbookError("The kit is empty.")
    return names.index(ask.choice("item", "Item", names))


@kit.action("use", "Use", ask=_ask_item)
def use(roll: Roll, state: State, place: int) -> Sheet:
    item = state["items"][place]
    if item["uses"] == 0:
        raise RollbookError(f"{item['name']} is dead until it has new batteries.")
    if item["uses"] is None:
        item["used"] = True
    else:
        item["uses"] -= 1
    device = roll.game.catalog("devices").entries.get(item["device"], {})
    if drains := device.get("data", {}).get("drains"):
        lost = blocks.verdict(f"Lose {roll.total('cha', drains)} CHA", item["name"], "warning")
        return _show(roll.game, state, lost, roll.shown("cha", "CHA"))
    return _show(roll.game, state)


@kit.action("rest", "Rest")
def rest(roll: Roll, state: State, _: None) -> Sheet:
    checks = []
    for item in state["items"]:
        if item["used"]:
            drawn = roll.table(slug(item["name"]) or "item", "battery")
            item["uses"], item["used"] = drawn.row.data.get("uses"), False
            checks.append(blocks.field(item["name"], f"{drawn.total}: {drawn.text}", drawn.row.detail, drawn.path))
    return _show(roll.game, state, blocks.section("Battery checks", *checks or [blocks.text("Nothing was used.")]))


@kit.action("recharge", "New batteries", ask=_ask_item)
def recharge(roll: Roll, state: State, place: int) -> Sheet:
    state["items"][place] |= {"uses": None, "used": False}
    return _show(roll.game, state)


@kit.action("add", "Add", ask=_ask_items)
def add(roll: Roll, state: State, items: list[tuple[str, str]]) -> Sheet:
    return _show(roll.game, _pack(state, items))


@kit.action("drop", "Drop", ask=_ask_item)
def drop(roll: Roll, state: State, place: int) -> Sheet:
    del state["items"][place]
    return _show(roll.game, state)
