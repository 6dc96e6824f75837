"""Psychic powers, healing and trauma."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath.equipment.asking import ask_score
from rollbook.games.aftermath.task import ask_bonus, ask_difficulty, roll_task, task_dice, task_verdict
from rollbook.tools import Ask, Roll, Sheet, tool

_MOST_POWER = 999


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


def _magnitudes(game: Game) -> dict[str, str]:
    return {str(row.data["magnitude"]): row.label for row in game.table("psychic-ranks").rows if row.data}


def _ask_wyrd(ask: Ask) -> tuple[int, int, int, int]:
    """Rank, Mind, and PK now and at most."""
    if saved := ask.saved("character", "Character", "character"):
        if "wyrd" not in saved.state["careers"]:
            ask.problem(f"Psychic ranks: {saved.state['name']} is not a Wyrd.")
        now, most = saved.state["power"]
        return saved.state["careers"].get("wyrd", 0), saved.state["attributes"]["mind"], now, most
    rank, mind = ask.number("rank", "Wyrd rank", 1, low=0, high=6), ask_score(ask, "mind", "Mind")
    most = ask.game.rules["power"]["base"] + (mind if ask.game.figure("power-from") == "Mind" else rank)
    return rank, mind, most, most


def ask_use(ask: Ask) -> Use:
    rank, mind, now, most = _ask_wyrd(ask)
    left = ask.maybe_number("pk", "PK left", low=0, high=_MOST_POWER, help=f"Empty for {now}.")
    power = now if left is None else left
    magnitudes = _magnitudes(ask.game)
    magnitude = int(ask.choice("magnitude", "Effect", magnitudes))
    reach = ask.game.table("psychic-ranks").find(rank)
    if magnitude > reach.data.get("magnitude", -1):
        ask.problem(f"Psychic ranks: rank {rank} reaches {reach.label}, not {magnitudes[str(magnitude)]}.")
    cost = ask.number("cost", "Cost in PK", 1, low=0, high=_MOST_POWER, help="From the sorcery rules.")
    if cost > power:
        ask.problem(f"PK: this costs {cost}, and only {power} is left.")
    heals = ask.flag("heal", "Healing", help="1d6 Lifeblood for each magnitude.")
    if heals and not magnitude:
        ask.problem("Healing: a Cantrip restores nothing. It takes the First Magnitude or more.")
    return Use(rank, mind, magnitude, power, most, cost, mind + rank + ask_difficulty(ask), ask_bonus(ask), heals)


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
        task_dice(roll, "dice", outcome),
        blocks.meter("PK", left, use.most),
        blocks.launch("Use another", "psychic-power", {"rank": use.rank, "mind": use.mind, "pk": left}, form=True),
    ]
    return Sheet(outcome.value, f"{outcome.text}.{f' Heals {healed}.' if healed else ''} {left} PK left.", shown)


def ask_trauma(ask: Ask) -> tuple[int, int]:
    mind = ask_score(ask, "mind", "Victim's Mind")
    hint = "The roll is made only below 0."
    return mind + ask.number("lifeblood", "Lifeblood after the damage", -1, low=-99, high=-1, help=hint), ask_bonus(ask)


@tool(
    "psychic-trauma",
    "Resist psychic trauma",
    ask=ask_trauma,
    odds={"value": ("unshaken", "traumatised")},
    live=True,
    source="p. 87",
)
def psychic_trauma(roll: Roll, asked: tuple[int, int]) -> Sheet:
    outcome = roll_task(roll, "dice", *asked)
    value = "unshaken" if outcome.success else "traumatised"
    roll.reveal("value", value)
    shown = [blocks.verdict(value.title(), outcome.text, "good" if outcome.success else "bad")]
    if not outcome.success:
        disorder = roll.row("disorder", "mental-disturbance").label
        shown.append(blocks.field("Psychic Trauma", disorder, "Or as the GM chooses.", "disorder", "house"))
    return Sheet(value, f"{value.title()}. {outcome.text}", [*shown, task_dice(roll, "dice", outcome)])
