"""Hours spent in a rad-zone, and the reckoning when the adventure ends."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.game import Game
from rollbook.games.aftermath.characters import build as builds
from rollbook.games.aftermath.characters.attempts import scores_of, situations, standing_shift
from rollbook.games.aftermath.characters.numbers import recount
from rollbook.games.aftermath.characters.subject import Subject, ask_subject
from rollbook.games.aftermath.equipment.asking import ask_score
from rollbook.games.aftermath.hazards.psychics import traumatise
from rollbook.games.aftermath.hazards.radiation import hourly_penalty
from rollbook.games.aftermath.mutations.effects import combined, giving_button, mutation_blocks
from rollbook.games.aftermath.mutations.gaining import gain, roll_flaws
from rollbook.games.aftermath.state import Character
from rollbook.games.aftermath.task import ask_bonus, roll_task
from rollbook.tools import Ask, Roll, Sheet, tool

MOST_HOURS = 48
_STRONGEST = 6
_SICKNESS = "Radiation sickness"
_USUAL_INTENSITY = 3
_DICE = {"dose/hours": "Each hour", "dose/damage": "Damage", "short-term": "Short term"}


class Exposure(NamedTuple):
    kind: str
    intensity: int
    hours: int = 1
    # The attribute that resists, with any protection.
    modifier: int = 0
    bonus: int = 0
    # In the career that can tap this kind; None for those who lack it.
    rank: int | None = None
    victim: Subject = Subject()


class Effect(NamedTuple):
    value: str
    words: str = ""
    shown: Sequence[blocks.Block | None] = ()


def _failed_hours(roll: Roll, hours: int, modifier: int, bonus: int) -> int:
    """By halves, so that the odds of equal spans are worked out once."""
    if hours == 1:
        return int(not roll_task(roll, "dice", modifier, bonus).success)
    first = roll.step("early", _failed_hours, hours // 2, modifier, bonus)
    return first + roll.step("late", _failed_hours, hours - hours // 2, modifier, bonus)


def _dose(roll: Roll, hours: int, modifier: int, bonus: int, dice: str, each: int) -> tuple[int, int]:
    """The hours that were failed, and their damage. It reveals that here, where each branch costs least."""
    failed = roll.step("hours", _failed_hours, hours, modifier, bonus) if hours else 0
    damage = failed * each + (roll.total("damage", f"{failed}{dice}") if failed and dice else 0)
    roll.reveal("value", damage)
    return failed, damage


def _mutation_flaw(roll: Roll, character: Character | None) -> Effect:
    gained = roll_flaws(roll.scope("gained"), character)
    words = f"Gains a mutation as a flaw: {', '.join(each['name'] for each in gained)}."
    if character:
        gain(roll.game, character, gained)
    return Effect("mutated", words, [*mutation_blocks(gained), None if character else giving_button(gained)])


def _short_term(roll: Roll, entry: Entry, exposure: Exposure, failed: int) -> tuple[Effect, Character | None]:
    """Reveals its value before it rolls the details. Gives the victim as it leaves them."""
    rule, intensity = entry["data"], exposure.intensity
    if "career" in rule:
        return _paranormal(roll, entry, exposure, failed)
    struck = failed > 0 and roll.total("short-term", "d6") <= intensity
    roll.reveal("effect", "none" if not struck else "sick" if "sick_days" in rule else "mutated")
    character = exposure.victim.copy()
    if not struck:
        return Effect("none"), character
    if "sick_days" not in rule:
        return _mutation_flaw(roll, character), character
    if character:
        before = character["conditions"].get(_SICKNESS, {}).get("rolls", 0)
        character["conditions"][_SICKNESS] = {"rolls": min(before, -intensity)}
    hair, days = roll.total("hair", rule["hair_days"]), roll.total("days", rule["sick_days"]) + intensity
    return Effect("sick", f"All rolls are at -{intensity} for {days} days. All hair is gone by day {hair}."), character


def _paranormal(roll: Roll, entry: Entry, exposure: Exposure, failed: int) -> tuple[Effect, Character | None]:
    intensity = exposure.intensity
    gained = 0 if exposure.rank is None else (exposure.hours - failed) * intensity
    value, words = ("charged", [f"Gains {gained} {entry['data']['power']}."]) if gained else ("none", [])
    if failed and entry["id"] == "psychic":
        value = "overwhelmed"
        words.append(f"The mind reels, at a strength of {intensity}: the GM says how.")
    elif failed:
        strength = f"magnitude {intensity // 2}" if intensity > 1 else "Cantrip strength"
        value = "wild magic"
        words.append(f"Lets off {failed} spell{'s' * (failed > 1)} of the GM's choosing, at {strength}.")
    roll.reveal("effect", value)
    if character := exposure.victim.copy():
        character["power"][0] = min(character["power"][0] + gained, character["power"][1])
    return Effect(value, " ".join(words)), character


def _ask_kind(ask: Ask, usual: str | None = None) -> Entry:
    kinds = ask.game.catalog("radiation")
    return kinds.entries[ask.choice("type", "Type", kinds.options(), usual)]


def _resisting(game: Game, character: Character, attribute: str, zone: Exposure) -> Exposure:
    """With the character's own score, and any boon or mutation that bears on radiation."""
    lower = builds.effects(game, builds.build_of(character), "intensity")
    edges = [edge for when, edge in situations(game, character).items() if when.endswith(" radiation")]
    shift = combined([standing_shift(game, character, attribute)._asdict(), *edges, {"dice": len(lower)}])
    return zone._replace(
        intensity=0 if shift.automatic == "success" else zone.intensity + sum(lower),
        modifier=zone.modifier + scores_of(game, character)[attribute] + shift.modifier,
        bonus=zone.bonus + shift.dice,
    )


def ask_exposure(ask: Ask) -> Exposure:
    entry = _ask_kind(ask)
    intensity = ask.number("intensity", "Intensity", _USUAL_INTENSITY, low=1, high=_STRONGEST)
    hours = ask.number("hours", "Hours", 1, low=1, high=MOST_HOURS)
    career, victim = entry["data"].get("career", ""), ask_subject(ask)
    attribute = "mind" if career else "strength"
    if character := victim.character:
        score, rank = 0, character["careers"].get(career.lower())
    else:
        score = ask_score(ask, attribute, attribute.title())
        rank = ask.maybe_number("rank", f"{career} rank", low=0, high=6, help="Empty for none.") if career else None
    score += ask_score(ask, "modifier", "Protection", "Such as +3 for an anti-radiation drug.")
    zone = Exposure(entry["id"], intensity, hours, score, ask_bonus(ask), rank, victim)
    return _resisting(ask.game, character, attribute, zone) if character else zone


@tool(
    "radiation-exposure",
    "Radiation exposure",
    ask=ask_exposure,
    odds=("value", "effect"),
    about="Hours in a rad-zone: the damage, and the short-term effects.",
    source="pp. 88-90",
)
def exposure(roll: Roll, asked: Exposure) -> Sheet:
    entry = roll.game.catalog("radiation").entries[asked.kind]
    modifier = asked.modifier + (asked.rank or 0) - hourly_penalty(roll.game, entry, asked.intensity)
    dice = "" if roll.wanted == "effect" else entry["data"]["dice"] or ""
    each = asked.intensity if entry["data"].get("adds_intensity") else 0
    failed, damage = roll.step("dose", _dose, asked.hours if asked.intensity else 0, modifier, asked.bonus, dice, each)
    effect, character = _short_term(roll, entry, asked, failed)
    if character and asked.intensity:
        character["lifeblood"][0] -= damage
        character["exposures"][asked.kind] = max(character["exposures"].get(asked.kind, 0), asked.intensity)
    words = f"{damage} damage" if damage else "No damage"
    hourly = f"{failed} of {asked.hours} hourly rolls failed, at {modifier:+}."
    inputs = {"type": asked.kind, "intensity": asked.intensity}
    shown = [
        blocks.verdict(words, hourly if asked.intensity else "It cannot touch you.", "bad" if damage else "good"),
        blocks.field("Short term", effect.words or "No effect.", ref=f"radiation/{asked.kind}"),
        *effect.shown,
        blocks.section("Dice", *(roll.shown(name, label) for name, label in _DICE.items()), folded=True),
        None if character else blocks.launch("After the adventure", "radiation-long-term", inputs),
    ]
    return asked.victim.report(roll.game, character, Sheet(damage, f"{words}. {effect.words}".strip(), shown))


def ask_long_term(ask: Ask) -> tuple[Entry, int, Subject]:
    victim = ask_subject(ask)
    met = victim.character["exposures"] if victim.character else {}
    entry = _ask_kind(ask, next(iter(met), None))
    usual = met.get(entry["id"], _USUAL_INTENSITY)
    return entry, ask.number("intensity", "Strongest Intensity met", usual, low=1, high=_STRONGEST), victim


@tool(
    "radiation-long-term",
    "Radiation, in the long term",
    ask=ask_long_term,
    odds=("value",),
    live=True,
    about="When the adventure ends, once for each kind that was met.",
    source="pp. 89-90",
)
def long_term(roll: Roll, asked: tuple[Entry, int, Subject]) -> Sheet:
    entry, intensity, victim = asked
    value = "unharmed" if roll.total("dice", "d6") >= intensity else entry["data"]["lasting"]
    roll.reveal("value", value)
    if character := victim.copy():
        character["exposures"].pop(entry["id"], None)
    effect = Effect(value)
    if value == "mutated":
        effect = _mutation_flaw(roll, character)
    elif value == "traumatised":
        effect = Effect(value, "Gains the flaw Psychic Trauma.", [traumatise(roll, character)])
    elif value == "scarred":
        points = -(-intensity // 2)
        words = f"Take {points} point{'s' * (points > 1)} off attributes, combat abilities or careers."
        effect = Effect(value, words, [blocks.row(blocks.form("Choose which", "edit"))] * victim.on_sheet)
    elif value == "devolving":
        effect = Effect(value, "Give up a Hero Point for good, or become a mindless monster.")
        if character and character["hero_points"][1]:
            character["losses"]["hero-points"] = character["losses"].get("hero-points", 0) + 1
            recount(roll.game, character)
            effect = Effect(value, "A Hero Point is given up for good, so as not to become a mindless monster.")
    verdict = blocks.verdict(value.title(), effect.words, "good" if value == "unharmed" else "bad")
    shown = [verdict, *effect.shown, roll.shown("dice", f"Needs {intensity}")]
    return victim.report(roll.game, character, Sheet(value, f"{value.title()}. {effect.words}".strip(), shown))
