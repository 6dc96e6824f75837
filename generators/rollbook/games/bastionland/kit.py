"""A kit of electric devices, and the charge left in each."""

from typing import Any

from rollbook import blocks, fight
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.games.bastionland import cha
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
        # `uses` is None until a battery check sets a limit.
        item = {"name": fight.free_name(name, state["items"]), "device": device, "uses": None, "used": False}
        state["items"].append(item)
    return state


@tool("kit", "Battery kit", ask=_ask_items, saves="electric-kit", source="Electric Devices", verb="Pack the kit")
def kit(roll: Roll, items: list[tuple[str, str]]) -> Sheet:
    return _show(roll.game, _pack({"items": [], "excelador": False}, items))


def _charge(game: Game, item: State) -> str:
    return next(row.label for row in game.table("battery").rows if row.data.get("uses") == item["uses"])


def _drains(game: Game, item: State) -> str:
    """The CHA that each use costs, if any."""
    return str(game.catalog("devices").entries.get(item["device"], {}).get("data", {}).get("drains", ""))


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
    wear = blocks.check(f"The user wears {cha.WEAR}", state["excelador"], "excelador")
    shown = [*news, blocks.section("Kit", *map(line, items)) if items else blocks.text(words)]
    shown += [wear if any(_drains(game, item) for item in items) else None, controls]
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
    if drains := _drains(roll.game, item):
        lost, working = cha.roll_loss(roll, cha.Threat(drains, state["excelador"]))
        return _show(roll.game, state, blocks.verdict(f"Lose {lost} CHA", item["name"], "warning"), *working)
    return _show(roll.game, state)


@kit.action("excelador", "Put on or take off Excelador")
def excelador(roll: Roll, state: State, _: None) -> Sheet:
    return _show(roll.game, state | {"excelador": not state["excelador"]})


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
