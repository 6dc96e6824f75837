"""Psychic powers, healing and trauma."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath.characters.attempts import standing_shift
from rollbook.games.aftermath.characters.subject import Subject, ask_subject
from rollbook.games.aftermath.equipment.asking import ask_score
from rollbook.games.aftermath.mutations.effects import Shift
from rollbook.games.aftermath.state import Character
from rollbook.games.aftermath.task import ask_bonus, ask_difficulty, roll_task, task_verdict
from rollbook.tools import Ask, Roll, Sheet, tool

_MOST_POWER = 999
_TRAUMA = "psychic-trauma"


class Use(NamedTuple):
    rank: int
    mind: int
    magnitude: int
    # What is left of the Wyrd's PK before this use, and the most that it can be.
    power: int
    most: int
    cost: int
    modifier: int
    bonus: int
    heals: bool
    # Whether the healing is the Wyrd's own.
    inward: bool
    wyrd: Subject


def _magnitudes(game: Game) -> dict[str, str]:
    return {str(row.data["magnitude"]): row.label for row in game.table("psychic-ranks").rows if row.data}


def _ask_wyrd(ask: Ask, character: Character | None) -> tuple[int, int, int, int]:
    """Rank, Mind, and PK now and at most."""
    if character:
        if character["power_kind"] != "PK":
            ask.problem(f"Psychic ranks: {character['name']} is not a Wyrd, and has no psychic mutation.")
        now, most = character["power"]
        return character["careers"].get("wyrd", 0), character["attributes"]["mind"], now, most
    rank, mind = ask.number("rank", "Wyrd rank", 1, low=0, high=6), ask_score(ask, "mind", "Mind")
    most = ask.game.rules["power"]["base"] + (mind if ask.game.figure("power-from") == "Mind" else rank)
    return rank, mind, most, most


def ask_use(ask: Ask) -> Use:
    wyrd = ask_subject(ask)
    character = wyrd.character
    rank, mind, now, most = _ask_wyrd(ask, character)
    left = None if character else ask.maybe_number("pk", "PK left", low=0, high=_MOST_POWER, help=f"Empty for {now}.")
    power = now if left is None else left
    magnitudes = _magnitudes(ask.game)
    magnitude = int(ask.choice("magnitude", "Effect", magnitudes))
    reach = ask.game.table("psychic-ranks").find(rank)
    inborn = [each["effects"].get("magnitude", -1) for each in character["mutations"]] if character else []
    if magnitude > max([reach.data.get("magnitude", -1), *inborn]):
        ask.problem(f"Psychic ranks: rank {rank} reaches {reach.label}, not {magnitudes[str(magnitude)]}.")
    cost = ask.number("cost", "Cost in PK", 1, low=0, high=_MOST_POWER, help="From the sorcery rules.")
    if cost > power:
        ask.problem(f"PK: this costs {cost}, and only {power} is left.")
    heals = ask.flag("heal", "Healing", help="1d6 Lifeblood for each magnitude.")
    if heals and not magnitude:
        ask.problem("Healing: a Cantrip restores nothing. It takes the First Magnitude or more.")
    inward = heals and bool(character) and ask.flag("inward", "Heal yourself")
    shift = standing_shift(ask.game, character, "mind") if character else Shift()
    modifier, bonus = mind + rank + shift.modifier + ask_difficulty(ask), ask_bonus(ask) + shift.dice
    return Use(rank, mind, magnitude, power, most, cost, modifier, bonus, heals, inward, wyrd)


@tool(
    "psychic-power",
    "Use a psychic power",
    ask=ask_use,
    odds={"value": ("success", "failure")},
    live=True,
    about="Checks the rank, spends the PK, rolls, and heals.",
    source="pp. 86-87",
)
def psychic_power(roll: Roll, use: Use) -> Sheet:
    outcome = roll_task(roll, "dice", use.modifier, use.bonus)
    roll.reveal("value", outcome.value)
    dice = f"{use.magnitude}d{roll.game.rules['psychics']['healing_die']}"
    healed = roll.total("healing", dice) if use.heals and outcome.success else 0
    roll.reveal("healed", healed)
    left = use.power - use.cost
    roll.reveal("pk", left)
    shown = [
        task_verdict(outcome),
        blocks.field("Lifeblood healed", healed, path="healing") if healed else None,
        roll.shown("dice", "Dice"),
        None if use.wyrd.on_sheet else blocks.meter("PK", left, use.most),
    ]
    if character := use.wyrd.copy():
        character["power"][0] = left
        character["lifeblood"][0] = min(character["lifeblood"][0] + healed * use.inward, character["lifeblood"][1])
    else:
        again = {"rank": use.rank, "mind": use.mind, "pk": left}
        shown.append(blocks.launch("Use another", "psychic-power", again, form=True))
    summary = f"{outcome.text}.{f' Heals {healed}.' if healed else ''} {left} PK left."
    return use.wyrd.report(roll.game, character, Sheet(outcome.value, summary, shown))


def traumatise(roll: Roll, character: Character | None) -> blocks.Block:
    disorder = roll.row("disorder", "mental-disturbance").label
    if character:
        earlier = character["details"].get(_TRAUMA)
        character["flaws"].append(_TRAUMA)
        character["details"][_TRAUMA] = f"{earlier}, {disorder}" if earlier else disorder
    return blocks.field("Psychic Trauma", disorder, "Or as the GM chooses.", "disorder", "house")


class Blow(NamedTuple):
    mind: int
    bonus: int
    # After the damage.
    lifeblood: int
    victim: Subject


def ask_trauma(ask: Ask) -> Blow:
    victim, hint = ask_subject(ask), "The roll is made only below 0."
    if character := victim.character:
        left = character["lifeblood"][0] - ask.number("damage", "Psychic damage", 1, low=0, high=99, help=hint)
        shift = standing_shift(ask.game, character, "mind")
        return Blow(character["attributes"]["mind"] + shift.modifier, ask_bonus(ask) + shift.dice, left, victim)
    mind = ask_score(ask, "mind", "Victim's Mind")
    left = ask.number("lifeblood", "Lifeblood after the damage", -1, low=-99, high=-1, help=hint)
    return Blow(mind, ask_bonus(ask), left, victim)


@tool(
    "psychic-trauma",
    "Resist psychic trauma",
    ask=ask_trauma,
    odds={"value": ("unshaken", "traumatised")},
    live=True,
    source="p. 87",
)
def psychic_trauma(roll: Roll, blow: Blow) -> Sheet:
    outcome = roll_task(roll, "dice", blow.mind + blow.lifeblood, blow.bonus) if blow.lifeblood < 0 else None
    value = "traumatised" if outcome and not outcome.success else "unshaken"
    roll.reveal("value", value)
    if character := blow.victim.copy():
        character["lifeblood"][0] = blow.lifeblood
    detail = outcome.text if outcome else f"{blow.lifeblood} Lifeblood is left, so there is no roll."
    shown = [
        blocks.verdict(value.title(), detail, "good" if value == "unshaken" else "bad"),
        traumatise(roll, character) if value == "traumatised" else None,
        roll.shown("dice", "Dice") if outcome else None,
    ]
    return blow.victim.report(roll.game, character, Sheet(value, f"{value.title()}. {detail}", shown))
