"""Giving a saved character the mutations that play has brought."""

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.games.aftermath.characters.numbers import recount
from rollbook.games.aftermath.characters.sheet import character_sheet
from rollbook.games.aftermath.characters.tracking import add_tracking
from rollbook.games.aftermath.equipment.asking import ask_character
from rollbook.games.aftermath.mutations.effects import mutation_blocks
from rollbook.games.aftermath.mutations.tree import Mutation, roll_mutations
from rollbook.games.aftermath.state import Character
from rollbook.tools import Ask, Roll, Sheet, tool
from rollbook.tools.running import copied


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


@tool(
    "mutate-character",
    "Mutate a character",
    ask=ask_gain,
    saves="character",
    about="Adds mutations to a saved character, and works out the new numbers.",
    source="p. 68",
    verb="Mutate",
)
def mutate_character(roll: Roll, asked: tuple[Character, list[Mutation]]) -> Sheet:
    character, gained = copied(asked)
    strength, powered = character["attributes"]["strength"], bool(character["power_kind"])
    gained = gained or roll_mutations(roll.scope("gained"), 0, 1, strength, powered)
    character["mutations"] += gained
    recount(roll.game, character)
    return character_sheet(roll.game, character, blocks.section("Newly gained", *mutation_blocks(gained)))


add_tracking(mutate_character)
