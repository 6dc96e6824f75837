"""Hiring a specialist, with a finished stat block and kit."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.entries import plain_blocks
from rollbook.game import Game
from rollbook.games.aftermath.equipment.asking import ask_tech_level
from rollbook.games.aftermath.equipment.kit import body_armour, hand_weapons, ranged_weapons
from rollbook.games.aftermath.equipment.wares import (
    TOP_TECH_LEVEL,
    Item,
    Ware,
    add_item,
    ask_gear,
    gear_blocks,
    item,
    item_label,
    named,
    on_sale,
    rarest,
    spent,
    wares,
)
from rollbook.games.aftermath.state import ATTRIBUTES, COMBAT
from rollbook.names import slug
from rollbook.tools import Ask, Roll, Sheet, shows, tool

Line = Mapping[str, Any]


class Hiring(NamedTuple):
    # Each is empty to roll it.
    specialist: str
    grade: str
    tl: int
    offer: list[Item]


def graded(figure: object, grade: int) -> str:
    """One part of `1/3/5`. A lone figure holds for every grade."""
    parts = str(figure).split("/")
    return parts[min(grade, len(parts) - 1)]


def _stock(game: Game, kind: str, tl: int) -> list[Ware]:
    stock = on_sale(game, tl)
    narrow = {"melee weapon": hand_weapons, "ranged weapon": ranged_weapons, "armour": body_armour}.get(kind)
    if narrow:
        return narrow(stock)
    catalogs = {"drug": ("drugs",), "poison": ("poisons",), "potion or device": ("drugs", "gear")}[kind]
    return [each for each in stock if each["catalog"] in catalogs and not each.get("alive")]


def _kit(roll: Roll, line: Line, grade: int, tl: int) -> list[Item]:
    """What one line of an entry's kit comes to. Nothing, if the tech level has no such thing."""
    if options := line.get("either"):
        line = options[int(roll.pick("either", {str(at): _line_text(roll.game, o) for at, o in enumerate(options)}))]
    count = roll.total("count", graded(line.get("count", 1), grade))
    if "words" in line:
        return [{"id": "", "name": line["words"], "count": count, "cost": 0}]
    if "of" in line:
        stock = [ware for key in line["of"] if (ware := wares(roll.game)[key])["tl"] <= tl]
    else:
        stock = _stock(roll.game, line["any"], tl)
        stock = rarest(roll.game, stock, graded(line["rarity"], grade)) if "rarity" in line else stock
    more = {"note": f"SIZE {graded(line['size'], grade)}"} if "size" in line else {}
    return [item(roll.game, roll.pick("item", named(stock))) | more for _ in range(count if stock else 0)]


def roll_specialist(roll: Roll, entry: Entry, grade: int, tl: int = TOP_TECH_LEVEL) -> dict[str, Any]:
    """`grade` is the index of a row of Specialist Quality."""
    scores = {key: int(graded(entry[key], grade)) for key in (*ATTRIBUTES, *COMBAT)}
    careers: dict[str, int] = {}
    for number, line in enumerate(entry["data"]["careers"]):
        career = roll.pick(f"careers/{number + 1}", [name for name in line["of"] if name not in careers])
        careers[career] = int(graded(line["rank"], grade))
    gear: list[Item] = []
    for number, line in enumerate(entry["data"]["kit"]):
        for each in _kit(roll.scope(f"kit/{number + 1}"), line, grade, tl):
            add_item(gear, each)
    lifeblood = roll.game.rules["lifeblood"]["base"] + scores["strength"]
    return {
        "name": f"{roll.game.table('specialist-quality').rows[grade].label} {entry['name']}",
        "attributes": {key: scores[key] for key in ATTRIBUTES},
        "combat": {key: scores[key] for key in COMBAT},
        "careers": {slug(name): rank for name, rank in careers.items()},
        "career_names": list(careers),
        "gear": gear,
        "lifeblood": [lifeblood, lifeblood],
        "cost": int(graded(entry["cost"], grade)),
    }


def ask_hiring(ask: Ask) -> Hiring:
    specialist = ask.choice("specialist", "Specialist", ask.game.catalog("specialists").options(), blank="Any")
    grade = ask.choice("grade", "Grade", [r.label for r in ask.game.table("specialist-quality").rows], blank="Roll it")
    tl = ask_tech_level(ask)
    with ask.group("Offer goods in payment", folded=True):
        offer = ask_gear(ask, TOP_TECH_LEVEL)
    return Hiring(specialist, grade, tl, offer)


def _bargain(offer: list[Item], cost: int) -> blocks.Block:
    worth, goods = spent(offer), ", ".join(map(item_label, offer))
    if worth < cost:
        return blocks.text(f"Your offer ({goods}) is worth {worth} EP, which is {cost - worth} short.", "bad")
    return blocks.text(f"Your offer ({goods}) is worth {worth} EP: enough, if they have a use for it.", "good")


@tool("hire", "Hire a specialist", ask=ask_hiring, odds=("grade",), saves="specialist", source="pp. 122-126")
def hire(roll: Roll, asked: Hiring) -> Sheet:
    catalog, quality = roll.game.catalog("specialists"), roll.game.table("specialist-quality")
    grade = quality.named(asked.grade) if asked.grade else roll.row("grade", quality.id)
    roll.reveal("grade", grade.label)
    entry = catalog.entries[asked.specialist or roll.pick("specialist", catalog.options())]
    hired = roll_specialist(roll, entry, grade.index, asked.tl)
    for name, figure in {**hired["attributes"], **hired["combat"], "cost": hired["cost"]}.items():
        roll.reveal(name, figure)
    roll.reveal("offer", spent(asked.offer))
    ranks = zip(hired.pop("career_names"), hired["careers"].values(), strict=True)
    careers = ", ".join(f"{name} {rank}" for name, rank in ranks)
    shown = [
        blocks.verdict(hired["name"], entry["text"], path="specialist"),
        blocks.field("Grade", f"{grade.label}, for {hired['cost']} EP", path="grade"),
        _bargain(asked.offer, hired["cost"]) if asked.offer else None,
        blocks.stats({key.title(): score for key, score in hired["attributes"].items()}),
        blocks.stats({key.title(): score for key, score in hired["combat"].items()}),
        blocks.field("Lifeblood", hired["lifeblood"][1]),
        blocks.field("Careers", careers, path="careers"),
        blocks.section("Kit", *gear_blocks(roll.game, hired["gear"]), path="kit"),
    ]
    kit = ", ".join(map(item_label, hired["gear"])) or "nothing"
    return Sheet(hired["name"], f"{hired['name']}, {hired['cost']} EP. {careers}. Carries: {kit}.", shown, hired)


def _one_of(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


def _line_text(game: Game, line: Line) -> str:
    if "either" in line:
        return _one_of(_line_text(game, each) for each in line["either"])
    name = line.get("words") or line.get("any", "").capitalize()
    words = name or _one_of(wares(game)[key]["name"] for key in line["of"])
    figures = [line.get("rarity"), line.get("count"), "size" in line and f"SIZE {line['size']}"]
    return f"{words} ({said})" if (said := ", ".join(str(each) for each in figures if each)) else str(words)


@shows("specialists")
def specialist_card(game: Game, entry: Entry) -> list[blocks.Block]:
    careers = "; ".join(f"{_one_of(line['of'])} {line['rank']}" for line in entry["data"]["careers"])
    return [
        *plain_blocks(game.catalog("specialists"), entry),
        blocks.field("Careers", careers),
        blocks.field("Kit", "; ".join(_line_text(game, line) for line in entry["data"]["kit"])),
        blocks.launch("Hire one", "hire", {"specialist": entry["id"]}),
    ]
