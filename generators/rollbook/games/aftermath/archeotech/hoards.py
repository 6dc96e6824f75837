"""Hoards of actual items, each with a tech level and a condition."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath.equipment.asking import ask_tech_level
from rollbook.games.aftermath.equipment.wares import Item, Ware, item_block, named, on_sale, with_vehicle
from rollbook.games.aftermath.state import TOP_TECH_LEVEL
from rollbook.games.aftermath.vehicles.rolling import roll_vehicle
from rollbook.tools import Ask, Roll, Sheet, tool

MOST_PIECES = 50
_TONES = {"Functional": "good", "Repairable": "warning", "Broken": "bad"}


class Traits(NamedTuple):
    # A row of Archeotech Type, by its index.
    kind: int
    tl: int
    condition: str


def _traits(roll: Roll, cap: int) -> Traits:
    kind = roll.row("type", "archeotech-type")
    levels = roll.game.table("archeotech-tech-level")
    tl = min(roll.row("tl", levels.id).index + 1, max(cap, 1))
    return Traits(kind.index, tl, roll.row("condition", levels.find(tl).then[0]["table"]).label)


def candidates(game: Game, source: str, tl: int) -> list[Ware]:
    """What is made at just this tech level, for a row of Archeotech Type."""
    if source == "household":
        objects = game.catalog("household-objects").entries.values()
        return [each | (each.get("data") or {}) for each in objects if each["tl"] == tl]
    stock = [
        each
        for each in on_sale(game, tl, "weapons", "ammunition", "armour", "gear", "drugs")
        if each["cost"] and tl <= (each.get("top_tl") or each["tl"]) and not (each.get("alive") or each.get("vehicle"))
    ]
    if source == "unique":
        return [each for each in stock if each["rarity"] == "Unique"]
    return [e for e in stock if e["rarity"] != "Unique" and (e["catalog"] == "weapons") == (source == "weapons")]


def _thing(roll: Roll, source: str, tl: int) -> Item:
    stock = {each["id"]: each for each in candidates(roll.game, source, tl)}
    if source == "unique" and (not stock or roll.pick("which", ["Vehicle", "Unique equipment"]) == "Vehicle"):
        return with_vehicle({"id": "vehicle"}, roll_vehicle(roll.scope("vehicle"), tl=tl))
    ware = stock[roll.pick("item", named(stock.values()))]
    thing = {"id": ware["id"], "name": ware["name"]}
    notes = [f"To the finder: {ware['text']}"] if source == "household" else []
    if table := ware.get("rolls"):
        notes.append(f"Runs on: {roll.row('source', table).label.lower()}.")
    return thing | ({"note": " ".join(notes)} if notes else {}) | ({"powered": True} if ware.get("powered") else {})


def roll_find(roll: Roll, cap: int = TOP_TECH_LEVEL, traits: Traits | None = None) -> Item:
    """An item that costs no EP, with its `tl` and `condition`. `cap` is the Final Age's tech level."""
    kind, tl, condition = traits or _traits(roll, cap)
    thing = _thing(roll, roll.game.table("archeotech-type").rows[kind].data["from"], tl)
    return thing | {"count": 1, "cost": 0, "origin": "archeotech", "tl": tl, "condition": condition, "at": roll.path()}


def roll_hoard(roll: Roll, cap: int = TOP_TECH_LEVEL, pieces: int | None = None) -> list[Item]:
    count = roll.total("pieces", roll.game.rules["archeotech"]["pieces"]) if pieces is None else pieces
    return [roll_find(roll.scope(f"piece-{number + 1}"), cap) for number in range(count)]


def find_text(find: Item) -> str:
    return f"{find['name']} (TL {find['tl']}, {find['condition'].lower()})"


def find_block(game: Game, find: Item) -> blocks.Block:
    at, level = find["at"], {"tl": find["tl"]}
    return blocks.section(
        find["condition"],
        # The heading gives the condition, so the name need not.
        item_block(game, find | {"condition": "Functional"}, f"{at}/item"),
        blocks.row(
            blocks.launch("Identify", "identify-archeotech", level, form=True),
            blocks.launch("Repair", "repair-archeotech", level, form=True)
            if find["condition"] == "Repairable"
            else None,
            blocks.launch("Use it", "power-archeotech", level, form=True) if find.get("powered") else None,
        ),
        path=at,
        detail=f"TL {find['tl']}",
        tone=_TONES[find["condition"]],
    )


def ask_hoard(ask: Ask) -> tuple[int, int | None]:
    cap = ask_tech_level(ask, "age_tech_level", "Tech level of the Final Age", low=1)
    return cap, ask.maybe_number("pieces", "Pieces", low=1, high=MOST_PIECES, help="Leave it empty to roll.")


@tool(
    "hoard",
    "Archeotech hoard",
    ask=ask_hoard,
    odds={"value": (), "type": (), "tl": (), "condition": tuple(_TONES)},
    saves="hoard",
    about="The pieces worth keeping, each a real item with its tech level and condition.",
    source="pp. 63-64",
)
def hoard(roll: Roll, asked: tuple[int, int | None]) -> Sheet:
    cap, pieces = asked
    count = pieces or roll.total("pieces", roll.game.rules["archeotech"]["pieces"])
    roll.reveal("value", count)
    # The other fields are those of the first piece.
    first = roll.step("piece-1", _traits, cap)
    roll.reveal("type", roll.game.table("archeotech-type").rows[first.kind].label)
    roll.reveal("tl", first.tl)
    roll.reveal("condition", first.condition)
    finds = [roll_find(roll.scope(f"piece-{n + 1}"), cap, None if n else first) for n in range(count)]
    heading = blocks.verdict(f"{count} piece{'s' * (count > 1)} of archeotech", path="pieces")
    state = {"gear": finds, "vehicles": [find["vehicle"] for find in finds if "vehicle" in find]}
    saved = {"hoard": {"name": "This hoard", "kind": "hoard", "state": {"gear": finds}}}
    giving = blocks.row(blocks.launch("Give to a character", "outfit", saved, form=True))
    shown = [heading, *(find_block(roll.game, find) for find in finds), giving]
    return Sheet(count, "; ".join(map(find_text, finds)), shown, state)
