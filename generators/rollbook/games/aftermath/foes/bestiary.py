"""The tool that rolls foes, and how the bestiary's entries are drawn."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.game import Game
from rollbook.games.aftermath.combat.aiming import MOST_IN_A_PACK
from rollbook.games.aftermath.combat.fighters import LIFEBLOOD, STANDING, WOUNDED
from rollbook.games.aftermath.equipment.wares import figures_text
from rollbook.games.aftermath.foes.encounters import roll_encounter
from rollbook.games.aftermath.foes.foe import SCORES, Setting, chase_button, fight_button, printed_foe
from rollbook.tools import Ask, Roll, Sheet, shows, tool

_FIGURES = {"lifeblood": "LB", "armour": "AV", "number": "Number"}


class Wanted(NamedTuple):
    key: str
    how_many: int | None
    individual: bool
    setting: Setting


def ask_setting(ask: Ask) -> Setting:
    world = ask.saved("world", "World", "world")
    return Setting(world.state if world else None)


def ask_foe(ask: Ask) -> Wanted:
    catalog = ask.game.catalog("foes")
    key = ask.choice("foe", "Foe", catalog.options(), blank="Any template")
    count = ask.maybe_number("count", "How many", low=1, high=MOST_IN_A_PACK, help="Empty to roll.")
    facts = catalog.entries[key]["data"] if key else {}
    # Wild things outgrow Rabble only by being giants.
    individual = bool(facts.get("rabble")) and "giant" not in facts and ask.flag("npc", "An NPC, not Rabble")
    return Wanted(key, count, individual, ask_setting(ask))


@tool(
    "foe",
    "Foes",
    ask=ask_foe,
    saves="foes",
    about="A finished stat block, with real weapons, armour and mutations.",
    source="pp. 135-145",
)
def foe(roll: Roll, wanted: Wanted) -> Sheet:
    entries = roll.game.catalog("foes").entries
    key = wanted.key or roll.pick("foe", {key: e["name"] for key, e in entries.items() if e["kind"] == "Template"})
    met = roll_encounter(roll.scope(key), key, wanted.setting, wanted.how_many, individual=wanted.individual)
    first = met.fighters[0]
    count = first["meters"][STANDING][1] if first.get("rabble") else first["count"]
    lifeblood = first["meters"][WOUNDED if first.get("rabble") else LIFEBLOOD][1]
    figures = {"count": count, "lifeblood": lifeblood, "armour": first["guard"].get("armour", 0)}
    for name, figure in (first["scores"] | figures).items():
        roll.reveal(name, figure)
    shown = [
        blocks.verdict(entries[key]["name"], entries[key]["text"], path="foe"),
        blocks.row(fight_button("Fight them", met.title, met.fighters), chase_button(met)),
        *met.blocks,
    ]
    return Sheet(entries[key]["name"], met.title, shown, {"fighters": met.fighters, "vehicles": met.vehicles})


@shows("foes")
def foe_card(game: Game, entry: Entry) -> list[blocks.Block | None]:
    facts, key = entry["data"], entry["id"]
    shown: list[blocks.Block | None] = [blocks.text("Rabble. " * facts.get("rabble", False) + entry["text"])]
    if facts.get("fixed"):
        made = printed_foe(game, key)
        shown += made.body_blocks(game, made.fighter(game))
        shown.append(blocks.field("Number", entry["number"]) if "number" in entry else None)
    else:
        labels = {name: name.title() for name in SCORES} | _FIGURES
        shown.append(blocks.stats({label: entry[name] for name, label in labels.items() if name in entry}))
        shown += [blocks.field(e["name"], figures_text(e), e.get("text", "")) for e in facts.get("attacks", ())]
        shown += [blocks.field(label, words) for label, words in facts.get("traits", {}).items()]
    if glow := facts.get("radiation"):
        words = f"Intensity {glow['intensity']} {glow['kind']}, out to {glow['reach']} {glow['unit']}"
        shown.append(blocks.field("Radiation", words, ref=f"radiation/{glow['kind']}"))
    shown += [blocks.field(label, words) for label, words in facts.get("rolled", {}).items()]
    if "number" in entry or not facts.get("fixed"):
        return [
            *shown,
            blocks.row(blocks.launch("Roll them" if "number" in entry else "Roll one", "foe", {"foe": key})),
        ]
    return [*shown, blocks.row(blocks.launch("Fight it", "fight", {"bestiary": {key: 1}}))]
