"""The book's sample characters, worked out by the same rules as any other."""

from typing import Any

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.game import Game
from rollbook.games.aftermath.characters import build as builds
from rollbook.games.aftermath.characters.build import Build
from rollbook.games.aftermath.characters.legality import problems
from rollbook.games.aftermath.characters.numbers import new_character, recount
from rollbook.games.aftermath.characters.playing import add_actions
from rollbook.games.aftermath.characters.sheet import character_blocks, character_sheet
from rollbook.games.aftermath.equipment.wares import Item, add_item, item, spent, with_vehicle
from rollbook.games.aftermath.state import ATTRIBUTES, COMBAT, Character
from rollbook.games.aftermath.vehicles.design import stock
from rollbook.names import slug
from rollbook.tools import Ask, Roll, Sheet, shows, tool


def _held(game: Game, listed: str | dict[str, Any]) -> Item:
    if isinstance(listed, str):
        return item(game, listed)
    if "figure" in listed:
        return item(game, game.figure(listed["figure"]))
    if "stock" in listed:
        return with_vehicle(item(game, listed["id"]), stock(game, listed["stock"]))
    plain = item(game, listed["id"]) if "id" in listed else {"id": slug(listed["name"]), "count": 1, "cost": 0}
    return plain | listed


def sample_character(game: Game, entry: Entry) -> Character:
    facts = entry["data"]
    build = Build(
        facts["genotype"],
        facts.get("kind", ""),
        dict(zip(ATTRIBUTES + COMBAT, facts["attributes"] + facts["combat"], strict=True)),
        list(facts["careers"]),
        facts["careers"],
        facts["boons"],
        facts.get("flaws", []),
        facts.get("enhanced", []),
        facts["languages"],
        None,
    )
    made = new_character(game, build, entry["name"], facts.get("species", ""))
    made["story"], made["details"] = entry["text"], dict(facts.get("details", {}))
    made["mutations"] = [{"text": "", "type": "", "flaw": False, "effects": {}} | m for m in facts.get("mutations", ())]
    for listed in facts["gear"]:
        add_item(made["gear"], _held(game, listed))
    made["equipment_points"] = spent(made["gear"])
    recount(game, made)
    return made


def _checked(game: Game, made: Character) -> list[blocks.Block]:
    return [blocks.text(f"As printed: {words}", "warning") for words in problems(game, builds.build_of(made))]


@shows("samples")
def show_sample(game: Game, entry: Entry) -> list[blocks.Block | None]:
    made = sample_character(game, entry)
    play = blocks.row(blocks.launch(f"Play {entry['name']}", "sample", {"who": entry["id"]}))
    return [*character_blocks(game, made), *_checked(game, made), play]


def ask_who(ask: Ask) -> str:
    return ask.choice("who", "Who", ask.game.catalog("samples").options(), blank="Anyone")


@tool(
    "sample",
    "Play a sample character",
    ask=ask_who,
    saves="character",
    about="Opens one of the book's heroes as a sheet that you can roll from and save.",
    source="pp. 57-61",
    verb="Play",
)
def sample(roll: Roll, who: str) -> Sheet:
    catalog = roll.game.catalog("samples")
    entry = catalog.entry(who or roll.pick("name", catalog.options()))
    return character_sheet(roll.game, sample_character(roll.game, entry))


add_actions(sample)
