"""Giving a character the mutations that play has brought, and playing a Mutant's Drift dice on the sheet."""

from typing import Any

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.games.aftermath.characters import build as builds
from rollbook.games.aftermath.characters.numbers import recount
from rollbook.games.aftermath.characters.sheet import character_sheet
from rollbook.games.aftermath.characters.subject import ask_character
from rollbook.games.aftermath.mutations import rolling
from rollbook.games.aftermath.mutations.effects import mutation_blocks
from rollbook.games.aftermath.mutations.tree import Host, Mutation, roll_mutations
from rollbook.games.aftermath.state import Character
from rollbook.tools import Ask, Roll, Sheet, Tool
from rollbook.tools.running import copied


def roll_flaws(roll: Roll, character: Character | None, count: int = 1) -> list[Mutation]:
    if not character:
        return roll_mutations(roll, 0, count)
    return roll_mutations(roll, 0, count, character["attributes"]["strength"], bool(character["power_kind"]))


def gain(game: Game, character: Character, gained: list[Mutation]) -> None:
    # A path means something only in the result that drew it.
    character["mutations"] += [each | {"path": ""} for each in gained]
    recount(game, character)


def ask_gain(ask: Ask) -> tuple[Character, list[Mutation]]:
    if gained := ask.data("gained", []):
        if not (isinstance(gained, list) and all(isinstance(each, dict) and "effects" in each for each in gained)):
            raise RollbookError("Give saved mutations as mutations=@FILE. Only a result's button fills in 'gained'.")
        ask.show(*mutation_blocks(gained))
    elif saved := ask.saved("mutations", "Saved mutations", "mutations", help="With none, one is rolled as a flaw."):
        gained = saved.state["mutations"]
        if saved.state.get("open"):
            ask.problem("Those mutations are not finished. Settle their rolls, and save them again.")
    return ask_character(ask), gained


def mutate_character(roll: Roll, asked: tuple[Character, list[Mutation]]) -> Sheet:
    character, gained = copied(asked)
    gained = gained or roll_flaws(roll.scope("gained"), character)
    gain(roll.game, character, gained)
    news = f"{character['name']} gains: {', '.join(each['name'] for each in gained)}."
    return character_sheet(roll.game, character, blocks.section("Newly gained", *mutation_blocks(gained)), news=news)


def _drifting(roll: Roll, character: Character, step: Sheet) -> Sheet:
    """Keeps the mutation tool's step. After its last, its mutations replace those that were rolled unsteered."""
    if step.state["open"]:
        character["drifting"] = step.state
    else:
        character.pop("drifting", None)
        character["mutations"] = [each for each in character["mutations"] if not each.get("unsteered")]
        gain(roll.game, character, step.state["mutations"])
    return character_sheet(roll.game, character, news=step.text)


def _start_drifting(roll: Roll, character: Character, _: None) -> Sheet:
    if not any(each.get("unsteered") for each in character["mutations"]):
        raise RollbookError(f"{character['name']} has no Drift dice to play. They are for a Mutant's first mutations.")
    build = builds.build_of(character)
    rolls, _flaws = builds.mutation_rolls(roll.game, build)
    host = Host(builds.abilities(roll.game, build)["strength"], bool(builds.power_sources(roll.game, build)))
    return _drifting(roll, character, rolling.mutation.rule(roll, rolling.Request(rolls, rolls, False, "", host)))


def add_drifting(tool: Tool) -> None:
    tool.action("use-drift", "Roll again with Drift dice")(_start_drifting)
    for action in rolling.mutation.actions.values():

        def ask(ask: Ask, action: Tool = action) -> Any:
            ask.state = ask.state.get("drifting", {})
            return action.ask(ask) if action.ask else None

        def rule(roll: Roll, character: Character, given: Any, action: Tool = action) -> Sheet:
            return _drifting(roll, character, action.rule(roll, character.get("drifting", {}), given))

        tool.action(action.id, action.title, ask=ask)(rule)
