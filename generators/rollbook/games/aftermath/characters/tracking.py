"""Keeping a sheet up to date: wounds, spent points, conditions, and changes that come with experience."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.games.aftermath.characters import build as builds
from rollbook.games.aftermath.characters import nature
from rollbook.games.aftermath.characters.numbers import recount, rest
from rollbook.games.aftermath.characters.sheet import career_name, character_sheet, meters
from rollbook.games.aftermath.mutations.tree import roll_mutations
from rollbook.games.aftermath.state import Bought, Character
from rollbook.tools import Ask, Roll, Sheet, Tool

_MOST_CHANGE = 999
_HIGHEST = 20


class Edit(NamedTuple):
    name: str
    story: str
    bought: Bought


def _ask_change(ask: Ask) -> tuple[str, int]:
    tracked = meters(ask.state)
    key = ask.choice("meter", "What", {key: label for key, (label, _) in tracked.items()})
    by = ask.number("by", "Change", -1, low=-_MOST_CHANGE, high=_MOST_CHANGE, help="Below 0 for damage or spending.")
    label, (left, _) = tracked[key]
    if key != "lifeblood" and left + by < 0:
        ask.problem(f"You cannot spend {-by} {label} with {left} left.")
    return key, by


def _track(roll: Roll, character: Character, change: tuple[str, int]) -> Sheet:
    key, by = change
    _, level = meters(character)[key]
    level[0] = min(level[0] + by, level[1])
    return character_sheet(roll.game, character)


def _rest(roll: Roll, character: Character, _: None) -> Sheet:
    rest(roll.game, character)
    return character_sheet(roll.game, character)


def _ask_condition(ask: Ask) -> str:
    if not (names := list(nature.switches(ask.game, ask.state) | ask.state["conditions"])):
        raise RollbookError(f"{ask.state['name']} has no condition to turn on or off.")
    return ask.choice("condition", "Condition", names)


def _switch(roll: Roll, character: Character, name: str) -> Sheet:
    conditions = character["conditions"]
    if conditions.pop(name, None) is None:
        # Nobody is in the sun and in the dark at once.
        if name in (states := nature.inborn(roll.game, builds.build_of(character)).get("states", {})):
            conditions = {other: changes for other, changes in conditions.items() if other not in states}
        character["conditions"] = conditions | {name: nature.switches(roll.game, character)[name]}
    recount(roll.game, character)
    return character_sheet(roll.game, character)


def _frenzy(roll: Roll, character: Character, _: None) -> Sheet:
    if not (dice := nature.frenzy_dice(roll.game, character)):
        raise RollbookError(f"{character['name']} does not have Blood-Frenzy.")
    if nature.FRENZY in character["conditions"] or nature.frenzies_left(character) <= 0:
        raise RollbookError("Blood-Frenzy: one at a time, and once an adventure for each Barbarian rank (p. 52).")
    more = roll.total("frenzy", dice)
    character["conditions"][nature.FRENZY] = {"strength": more, "lifeblood": more}
    character["frenzies"] += 1
    recount(roll.game, character)
    return character_sheet(roll.game, character, news=f"{character['name']} is in a frenzy: +{more} Strength and LB.")


def _ask_edit(ask: Ask) -> Edit:
    game: Game = ask.game
    character: Character = ask.state
    name, story = ask.text("name", "Name", character["name"]), ask.text("story", "Story", character["story"])
    ask.show(
        blocks.text(
            "These are the points bought, before boons, flaws and mutations. Advancement is in the core book.", "note"
        )
    )
    old, lowest = character["bought"], game.rules["creation"]["lowest"]
    attributes, combat = (
        {key: ask.number(key, key.title(), points, low=lowest, high=_HIGHEST) for key, points in group.items()}
        for group in (old["attributes"], old["combat"])
    )
    ranks = {
        key: ask.number(key, career_name(game, character, key), rank, low=0, high=_HIGHEST)
        for key, rank in old["careers"].items()
    }
    world = character["world"]
    options = game.catalog("careers").options()
    unlearned = {
        key: each for key, each in options.items() if key not in ranks and (not world or key in world["careers"])
    }
    if new := ask.choice("career", "A new career, at rank 0", unlearned, blank="None"):
        ranks[new] = 0
    build = builds.build_of(character)._replace(points=attributes | combat, careers=list(ranks), ranks=ranks)
    ceilings = builds.ceilings(game, build) | {key: builds.rank_ceiling(game, build, key) for key in ranks}
    for key, score in (builds.abilities(game, build) | builds.ranks(game, build)).items():
        if score > ceilings.get(key, score):
            ask.problem(f"{key.replace('-', ' ').title()} would be {score}, and its ceiling is {ceilings[key]}.")
    if len(builds.power_sources(game, build)) > 1:
        ask.problem(builds.ONE_POWER)
    return Edit(name or character["name"], story, Bought(attributes=attributes, combat=combat, careers=ranks))


def _edit(roll: Roll, character: Character, edit: Edit) -> Sheet:
    before, _ = builds.mutation_rolls(roll.game, builds.build_of(character))
    character["name"], character["story"], character["bought"] = edit
    owed = builds.mutation_rolls(roll.game, builds.build_of(character))[0] - before
    strength, powered = character["attributes"]["strength"], bool(character["power_kind"])
    if owed > 0:
        grown = roll_mutations(roll.scope("new-mutations"), owed, 0, strength, powered)
        character["mutations"] = [each | {"unsteered": False} for each in character["mutations"]] + grown
    recount(roll.game, character)
    return character_sheet(roll.game, character)


def add_tracking(tool: Tool) -> None:
    tool.action("switch", "Turn a condition on or off", ask=_ask_condition, verb="Switch")(_switch)
    tool.action("frenzy", "Enter a Blood-Frenzy")(_frenzy)
    tool.action("track", "Wounds and points", ask=_ask_change, verb="Apply")(_track)
    tool.action("rest", "Recover everything")(_rest)
    tool.action("edit", "Edit or advance", ask=_ask_edit, verb="Apply")(_edit)
