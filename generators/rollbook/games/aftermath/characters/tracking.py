"""Playing from the sheet: rolls, wounds, spent points, and changes that come with experience."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath import task
from rollbook.games.aftermath.characters import build as builds
from rollbook.games.aftermath.characters.build import data
from rollbook.games.aftermath.characters.numbers import recount, rest
from rollbook.games.aftermath.characters.sheet import ability_name, career_name, character_sheet, meters
from rollbook.games.aftermath.equipment.profiles import protection
from rollbook.games.aftermath.mutations.effects import roll_shift
from rollbook.games.aftermath.mutations.tree import roll_mutations
from rollbook.games.aftermath.state import ATTRIBUTES, COMBAT, Bought, Character
from rollbook.tools import Ask, Roll, Sheet
from rollbook.tools.tool import Tool

_MOST_CHANGE = 999
_HIGHEST = 20


class Attempt(NamedTuple):
    label: str
    task: task.Task
    # "success" or "failure", where a mutation leaves no doubt.
    automatic: str


class Edit(NamedTuple):
    name: str
    story: str
    bought: Bought


def _trait_dice(ask: Ask, character: Character, ability: str) -> int:
    """Those that always apply to the ability, and those that the player says apply now."""
    traits = {e["id"]: e for e in builds.traits(ask.game, builds.build_of(character)) if "dice" in data(e)}
    sometimes = {
        key: f"{entry['name']} ({'Bonus' if data(entry)['dice'] > 0 else 'Penalty'} Die)"
        for key, entry in traits.items()
        if "always" not in data(entry)
    }
    applying = ask.many("traits", "Boons and flaws that apply", sometimes) if sometimes else []
    return sum(data(e)["dice"] for key, e in traits.items() if key in applying or ability in data(e).get("always", ()))


def _ask_attempt(ask: Ask) -> Attempt:
    game: Game = ask.game
    character: Character = ask.state
    worn = protection(game, character["gear"])
    scores = character["attributes"] | character["combat"] | character["careers"]
    scores |= {"agility": scores["agility"] + worn.agility, "strength": scores["strength"] + worn.strength}
    labels = {key: f"{ability_name(character, key)} {scores[key]}" for key in ATTRIBUTES + COMBAT}
    labels |= {key: f"{career_name(game, character, key)} {scores[key]}" for key in character["careers"]}
    others = {key: label for key, label in labels.items() if key not in ATTRIBUTES}
    ability = ask.choice("ability", "Career or combat ability", others, blank="None")
    leans = data(builds.career(game, ability)).get("leans", ()) if ability in character["careers"] else ()
    usual = leans[0] if leans else "agility"
    attribute = ask.choice("attribute", "Attribute", {key: labels[key] for key in ATTRIBUTES}, usual)
    used = [key for key in (attribute, ability) if key]
    shift, asked = roll_shift(character["mutations"], *used), task.ask_task(ask, "Any other, such as a foe's Defence.")
    modifier = sum(scores[key] for key in used) + shift.modifier + asked.modifier
    bonus = asked.bonus + shift.dice + _trait_dice(ask, character, ability)
    bonus = max(-task.MOST_EXTRA_DICE, min(bonus, task.MOST_EXTRA_DICE))
    return Attempt(" + ".join(labels[key] for key in used), task.Task(modifier, bonus, asked.target), shift.automatic)


def _attempt(roll: Roll, character: Character, attempt: Attempt) -> Sheet:
    if attempt.automatic:
        roll.reveal("value", attempt.automatic)
        return character_sheet(
            roll.game, character, blocks.text(f"{attempt.label}: a mutation makes this a {attempt.automatic}.")
        )
    outcome = task.roll_task(roll, "dice", *attempt.task)
    roll.reveal("value", outcome.value)
    roll.reveal("degree", outcome.degree)
    dice = task.task_dice(roll, "dice", outcome)
    use = {"mighty": "to make it Legendary", "failure": "to rescue it"}.get(outcome.degree)
    spend = blocks.row(blocks.button(f"Spend a Hero Point {use}", "track", {"meter": "hero-points", "by": -1}))
    offer = spend if use and character["hero_points"][0] else None
    return character_sheet(roll.game, character, blocks.section(attempt.label, task.task_verdict(outcome), dice, offer))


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
    rest(character)
    return character_sheet(roll.game, character)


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
    character["mutations"] += roll_mutations(roll.scope("new-mutations"), max(owed, 0), 0, strength, powered)
    recount(roll.game, character)
    return character_sheet(roll.game, character)


def add_tracking(tool: Tool) -> None:
    """Gives a tool whose state is a character the actions that its sheet's buttons use."""
    odds = {"value": ("success", "failure")}
    tool.action("roll", "Roll an ability", ask=_ask_attempt, odds=odds, live=True, verb="Roll")(_attempt)
    tool.action("track", "Wounds and points", ask=_ask_change, verb="Apply")(_track)
    tool.action("rest", "Recover everything")(_rest)
    tool.action("edit", "Edit or advance", ask=_ask_edit, verb="Apply")(_edit)
