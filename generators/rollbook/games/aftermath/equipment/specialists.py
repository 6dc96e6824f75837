"""Hiring a specialist, with a finished stat block and kit."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.entries import plain_blocks
from rollbook.game import Game
from rollbook.games.aftermath.characters.subject import Subject, ask_subject
from rollbook.games.aftermath.equipment.asking import ask_gear, ask_tech_level
from rollbook.games.aftermath.equipment.kit import body_armour, hand_weapons, ranged_weapons
from rollbook.games.aftermath.equipment.wares import (
    Item,
    Ware,
    add_item,
    for_trade,
    gear_blocks,
    item,
    item_label,
    named,
    on_sale,
    points_left,
    rarest,
    spent,
    wares,
    with_vehicle,
)
from rollbook.games.aftermath.state import ATTRIBUTES, COMBAT, TOP_TECH_LEVEL, Character
from rollbook.games.aftermath.vehicles.rolling import roll_vehicle
from rollbook.names import slug
from rollbook.tools import Ask, Roll, Sheet, shows, tool

Line = Mapping[str, Any]


class Hiring(NamedTuple):
    # Each is empty to roll it.
    specialist: str
    grade: str
    tl: int
    offer: list[Item]
    employer: Subject


def graded(figure: object, grade: int) -> str:
    """One part of `1/3/5`. A lone figure holds for every grade."""
    parts = str(figure).split("/")
    return parts[min(grade, len(parts) - 1)]


def _stock(game: Game, kind: str, tl: int) -> list[Ware]:
    stock = on_sale(game, tl)
    if kind == "one-handed weapon":
        return [each for each in hand_weapons(stock) if "Two hands" not in each.get("traits", ())]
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
    if "size" in line:
        ride = roll_vehicle(roll.scope("vehicle"), int(graded(line["size"], grade)), tl=tl)
        return [with_vehicle(item(roll.game, "vehicle"), ride)]
    return [item(roll.game, roll.pick("item", named(stock))) for _ in range(count if stock else 0)]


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
        "vehicles": [each["vehicle"] for each in gear if "vehicle" in each],
        "lifeblood": [lifeblood, lifeblood],
        "cost": int(graded(entry["cost"], grade)),
    }


def ask_hiring(ask: Ask) -> Hiring:
    specialist = ask.choice("specialist", "Specialist", ask.game.catalog("specialists").options(), blank="Any")
    grade = ask.choice("grade", "Grade", [r.label for r in ask.game.table("specialist-quality").rows], blank="Roll it")
    employer = ask_subject(ask)
    if character := employer.character:
        hint = f"With none, the fee comes out of your {points_left(character)} EP."
        places = ask.many("goods", "Pay in goods", for_trade(character), help=hint)
        offer = [character["gear"][int(place) - 1] for place in places]
        return Hiring(specialist, grade, (character["world"] or character)["tech_level"], offer, employer)
    tl = ask_tech_level(ask)
    with ask.group("Offer goods in payment", folded=True):
        return Hiring(specialist, grade, tl, ask_gear(ask, TOP_TECH_LEVEL), employer)


def _worth(game: Game, goods: list[Item]) -> int:
    """What was found or made cost its owner nothing, but has its price all the same."""
    listed = ((each["cost"] or wares(game).get(each["id"], {}).get("cost", 0)) * each["count"] for each in goods)
    return sum(listed)


def _engage(game: Game, character: Character, hireling: Item, offer: list[Item]) -> blocks.Block:
    fee, name = hireling["cost"], character["name"]
    if fee > (means := _worth(game, offer) if offer else points_left(character)):
        return blocks.text(f"{name} can pay only {means} EP of the {fee}, and hires nobody.", "bad")
    if offer:
        for each in offer:
            character["gear"].remove(each)
        character["equipment_points"] += fee - spent(offer)
    character["gear"].append(hireling)
    return blocks.text(f"Hired. {name} has {points_left(character)} EP left.", "good")


def _bargain(game: Game, offer: list[Item], cost: int) -> blocks.Block:
    worth, goods = _worth(game, offer), ", ".join(map(item_label, offer))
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
    roll.reveal("offer", _worth(roll.game, asked.offer))
    ranks = zip(hired.pop("career_names"), hired["careers"].values(), strict=True)
    careers = ", ".join(f"{name} {rank}" for name, rank in ranks)
    kit = ", ".join(map(item_label, hired["gear"])) or "nothing"
    terms = _bargain(roll.game, asked.offer, hired["cost"]) if asked.offer else None
    if character := asked.employer.copy():
        scores = ", ".join(f"{key.title()} {n}" for key, n in (hired["attributes"] | hired["combat"]).items())
        hireling = {"id": "", "name": hired["name"], "count": 1, "cost": hired["cost"]}
        hireling |= {"note": f"{careers}. {scores}, LB {hired['lifeblood'][1]}. Carries: {kit}"}
        hireling |= {} if entry["data"].get("owned") else {"origin": "hired"}
        terms = _engage(roll.game, character, hireling, asked.offer)
    shown = [
        blocks.verdict(hired["name"], entry["text"], path="specialist"),
        blocks.field("Grade", f"{grade.label}, for {hired['cost']} EP", path="grade"),
        terms,
        blocks.stats({key.title(): score for key, score in hired["attributes"].items()}),
        blocks.stats({key.title(): score for key, score in hired["combat"].items()}),
        blocks.field("Lifeblood", hired["lifeblood"][1]),
        blocks.field("Careers", careers, path="careers"),
        blocks.section("Kit", *gear_blocks(roll.game, hired["gear"]), path="kit"),
    ]
    summary = f"{hired['name']}, {hired['cost']} EP. {careers}. Carries: {kit}." + (
        f" {terms['text']}" if terms else ""
    )
    return asked.employer.report(roll.game, character, Sheet(hired["name"], summary, shown, hired))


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
