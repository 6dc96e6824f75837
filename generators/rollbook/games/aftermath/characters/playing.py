"""All that can be done from a character's sheet, and the tools that open a saved one."""

from typing import Any

from rollbook.games.aftermath.characters.attempts import ask_attempt, attempt
from rollbook.games.aftermath.characters.bodies import ask_refit, refit
from rollbook.games.aftermath.characters.sheet import character_sheet
from rollbook.games.aftermath.characters.subject import ask_character
from rollbook.games.aftermath.characters.tracking import add_tracking
from rollbook.games.aftermath.equipment import market, outfitting, specialists, upkeep
from rollbook.games.aftermath.hazards import exposure, nanozones, psychics
from rollbook.games.aftermath.mutations import gaining
from rollbook.games.aftermath.state import Character
from rollbook.tools import Ask, Roll, Sheet, Tool, tool
from rollbook.tools.running import copied


@tool(
    "sheet",
    "Play a saved character",
    ask=ask_character,
    saves="character",
    about="Opens the sheet, to roll from and keep up to date.",
    verb="Open",
)
def sheet(roll: Roll, character: Character) -> Sheet:
    return character_sheet(roll.game, copied(character))


def ask_outfit(ask: Ask) -> Character:
    character = ask_character(ask)
    character["gear"] += outfitting.ask_finds(ask, character)
    character["outfitting"] = True
    return character


@tool(
    "outfit",
    "Change a character's gear",
    ask=ask_outfit,
    saves="character",
    about="Take finds, buy, drop and customise, within this adventure's EP.",
    source="p. 104",
    verb="Open",
)
def outfit(roll: Roll, character: Character) -> Sheet:
    return outfitting.gear_sheet(roll.game, copied(character))


between_adventures = tool(
    "upkeep",
    "Between adventures",
    ask=upkeep.ask_interlude,
    saves="character",
    about="Rolls a saved character's EP afresh, trades archeotech and adds what was made.",
    source="pp. 57, 63 and 105",
)(upkeep.next_adventure)

mutate_character = tool(
    "mutate-character",
    "Mutate a character",
    ask=gaining.ask_gain,
    saves="character",
    about="Adds mutations to a saved character, and works out the new numbers.",
    source="p. 68",
    verb="Mutate",
)(gaining.mutate_character)


def _as_action(other: Tool) -> Tool:
    """A tool that asks for its subject finds the sheet's own character in `ask.state`."""

    def rule(roll: Roll, _: Character, asked: Any) -> Sheet:
        return other.rule(roll, asked)

    return Tool(other.id, other.title, rule, other.ask, other.odds, other.live, verb=other.verb)


def add_actions(keeper: Tool) -> None:
    """Gives a tool whose state is a character the actions that the sheet's buttons use."""
    odds = {"value": ("success", "failure")}
    keeper.action("roll", "Roll an ability", ask=ask_attempt, odds=odds, live=True, verb="Roll")(attempt)
    keeper.action("refit", "Refit", ask=ask_refit)(refit)
    add_tracking(keeper)
    outfitting.add_outfitting(keeper)
    gaining.add_drifting(keeper)
    trade = (market.buy, market.sell, specialists.hire, between_adventures)
    harm = (exposure.exposure, exposure.long_term, nanozones.slime_contact, nanozones.warp_field, mutate_character)
    keeper.actions |= {t.id: _as_action(t) for t in (*trade, *harm, psychics.psychic_power, psychics.psychic_trauma)}


for _keeper in (sheet, outfit, between_adventures, mutate_character):
    add_actions(_keeper)
