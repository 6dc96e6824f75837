"""Rolling an ability from the sheet, with all that bears on it."""

from typing import Any, NamedTuple

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath import task
from rollbook.games.aftermath.characters import build as builds
from rollbook.games.aftermath.characters import nature
from rollbook.games.aftermath.characters.build import data
from rollbook.games.aftermath.characters.sheet import ability_name, career_name, character_sheet
from rollbook.games.aftermath.equipment.profiles import protection, usable
from rollbook.games.aftermath.mutations.effects import Shift, combined, roll_shift
from rollbook.games.aftermath.state import ATTRIBUTES, COMBAT, Character
from rollbook.names import slug
from rollbook.tools import Ask, Roll, Sheet

# Some of a Shift's fields, by name.
Edge = dict[str, Any]


class Attempt(NamedTuple):
    label: str
    task: task.Task
    # "success" or "failure", where a mutation leaves no doubt.
    automatic: str


def scores_of(game: Game, character: Character) -> dict[str, int]:
    """Every attribute, combat ability and rank, in the armour that is worn."""
    worn = protection(game, character["gear"])
    scores = character["attributes"] | character["combat"] | character["careers"]
    return scores | {"agility": scores["agility"] + worn.agility, "strength": scores["strength"] + worn.strength}


def standing_shift(game: Game, character: Character, *abilities: str) -> Shift:
    """What bears on every roll of these abilities, whatever it is for."""
    traits = map(data, builds.traits(game, builds.build_of(character)))
    edges: list[Edge] = [{"dice": each["dice"]} for each in traits if set(abilities) & set(each.get("always", ()))]
    edges += [{"modifier": changes.get("rolls", 0)} for changes in character["conditions"].values()]
    return combined([*edges, roll_shift(character["mutations"], *abilities)._asdict()])


def situations(game: Game, character: Character, ability: str = "") -> dict[str, Edge]:
    """What bears on a roll only when the player says so, by its description."""
    build = builds.build_of(character)
    found: dict[str, Edge] = {}
    for trait in builds.traits(game, build):
        if "dice" in data(trait) and "always" not in data(trait):
            found[trait["name"]] = {"dice": data(trait)["dice"]}
    for entry in (builds.kind_of(game, build), builds.genotype_of(game, build)):
        # A roll of the species' own career counts its rank already.
        if ability != builds.own_career(game, build):
            edges = nature.by_rank(data(entry).get("edges", {}), nature.own_rank(game, build))
            found |= {when: {"modifier": by} for when, by in edges.items()}
        if when := data(entry).get("penalty-die"):
            found[when] = {"dice": -1}
    for effects in (each["effects"] for each in character["mutations"] if "when" in each["effects"]):
        found[effects["when"]] = combined([found.get(effects["when"], {}), effects["shift"]])._asdict()
    for _, ware in usable(game, character["gear"]):
        found |= {f"{ware['name']}: {when.lower()}": {"modifier": by} for when, by in ware.get("helps", {}).items()}
    return found


def _edge_text(edge: Edge) -> str:
    shift = combined([edge])
    dice = f"{abs(shift.dice)} " * (abs(shift.dice) > 1) + ("Bonus" if shift.dice > 0 else "Penalty")
    parts = [f"{shift.modifier:+}" * bool(shift.modifier), f"{dice} Die" * bool(shift.dice), shift.automatic]
    return ", ".join(filter(None, parts)) or "no effect"


def ask_attempt(ask: Ask) -> Attempt:
    game: Game = ask.game
    character: Character = ask.state
    scores = scores_of(game, character)
    labels = {key: f"{ability_name(character, key)} {scores[key]}" for key in ATTRIBUTES + COMBAT}
    labels |= {key: f"{career_name(game, character, key)} {scores[key]}" for key in character["careers"]}
    others = {key: label for key, label in labels.items() if key not in ATTRIBUTES}
    ability = ask.choice("ability", "Career or ability", others, blank="None")
    leans = data(builds.career(game, ability)).get("leans", ()) if ability in character["careers"] else ()
    usual = leans[0] if leans else "agility"
    attribute = ask.choice("attribute", "Attribute", {key: labels[key] for key in ATTRIBUTES}, usual)
    used = [key for key in (attribute, ability) if key]
    edges = situations(game, character, ability)
    offered = {slug(when): f"{when} ({_edge_text(edge)})" for when, edge in edges.items()}
    ticked = ask.many("applies", "What applies", offered) if offered else []
    standing = standing_shift(game, character, *used)
    if any(standing):
        ask.show(blocks.field("Already counted", _edge_text(standing._asdict())))
    shift = combined([standing._asdict(), *(edge for when, edge in edges.items() if slug(when) in ticked)])
    asked = task.ask_task(ask, "Such as a foe's Defence.")
    modifier = sum(scores[key] for key in used) + shift.modifier + asked.modifier
    bonus = max(-task.MOST_EXTRA_DICE, min(asked.bonus + shift.dice, task.MOST_EXTRA_DICE))
    return Attempt(" + ".join(labels[key] for key in used), task.Task(modifier, bonus, asked.target), shift.automatic)


def attempt(roll: Roll, character: Character, asked: Attempt) -> Sheet:
    if asked.automatic:
        roll.reveal("value", asked.automatic)
        news = f"{asked.label}: a mutation makes this a {asked.automatic}."
        return character_sheet(roll.game, character, blocks.text(news), news=news)
    outcome = task.roll_task(roll, "dice", *asked.task)
    roll.reveal("value", outcome.value)
    roll.reveal("degree", outcome.degree)
    use = {"mighty": "to make it Legendary", "failure": "to rescue it"}.get(outcome.degree)
    spend = blocks.row(blocks.button(f"Spend a Hero Point {use}", "track", {"meter": "hero-points", "by": -1}))
    offer = spend if use and character["hero_points"][0] else None
    rolled = blocks.section(asked.label, task.task_verdict(outcome), roll.shown("dice", "Dice"), offer)
    return character_sheet(roll.game, character, rolled, news=f"{character['name']}, {asked.label}. {outcome.text}")
