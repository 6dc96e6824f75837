"""Identifying, repairing and powering archeotech."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.games.aftermath.equipment.asking import ask_score
from rollbook.games.aftermath.state import TOP_TECH_LEVEL
from rollbook.games.aftermath.task import Outcome, ask_bonus, roll_task, task_verdict
from rollbook.tools import Ask, Roll, Sheet, tool

_USUAL_TECH_LEVEL = 4


class Attempt(NamedTuple):
    tl: int
    modifier: int
    bonus: int
    rushed: bool = False


def _ask_tl(ask: Ask) -> int:
    return ask.number("tl", "The item's tech level", _USUAL_TECH_LEVEL, low=1, high=TOP_TECH_LEVEL)


def ask_attempt(ask: Ask) -> Attempt:
    tl = _ask_tl(ask)
    hint = "Add whatever the GM gives for tools, parts or knowing its like."
    return Attempt(tl, ask_score(ask, "modifier", "Mind + career", hint), ask_bonus(ask))


def ask_repair(ask: Ask) -> Attempt:
    return ask_attempt(ask)._replace(rushed=ask.flag("rush", "Rush it", help="Half the time, and twice as hard."))


def _try(roll: Roll, table: str, attempt: Attempt) -> Outcome:
    modifier = int(roll.game.table(table).find(attempt.tl).cells[0])
    if attempt.rushed:
        modifier = min(modifier * 2 if modifier < 0 else modifier // 2, modifier - 1)
    return roll_task(roll, "dice", attempt.modifier + modifier, attempt.bonus)


def _report(roll: Roll, table: str, attempt: Attempt, outcome: Outcome, value: str, detail: str = "") -> Sheet:
    roll.reveal("value", value)
    number, unit = roll.resolve("time", table, roll.game.table(table).find(attempt.tl)).cells[1].split()
    amount = int(number) / (2 if attempt.rushed else 1)
    time = f"{amount:g} {unit.removesuffix('s') if amount == 1 else unit}"
    roll.reveal("time", time)
    verdict = blocks.verdict(
        value.capitalize(), f"{outcome.text}. {detail}".strip(), "good" if outcome.success else "bad"
    )
    shown = [verdict, roll.shown("dice", "Dice"), blocks.field("It takes", time, path="time")]
    return Sheet(value, f"{value.capitalize()}, after {time}. {outcome.text}", shown)


@tool(
    "identify-archeotech",
    "Identify archeotech",
    ask=ask_attempt,
    odds={"value": ("identified", "a mystery", "a mishap")},
    live=True,
    source="p. 64",
)
def identify(roll: Roll, attempt: Attempt) -> Sheet:
    outcome = _try(roll, "archeotech-identification", attempt)
    if outcome.degree == "calamitous":
        return _report(roll, "archeotech-identification", attempt, outcome, "a mishap", "The GM says what goes wrong.")
    return _report(
        roll, "archeotech-identification", attempt, outcome, "identified" if outcome.success else "a mystery"
    )


@tool(
    "repair-archeotech",
    "Repair archeotech",
    ask=ask_repair,
    odds={"value": ("repaired", "not repaired", "ruined")},
    live=True,
    source="pp. 64-65",
)
def repair(roll: Roll, attempt: Attempt) -> Sheet:
    outcome = _try(roll, "archeotech-repair", attempt)
    if outcome.degree == "calamitous":
        return _report(roll, "archeotech-repair", attempt, outcome, "ruined", "It can never be mended.")
    return _report(roll, "archeotech-repair", attempt, outcome, "repaired" if outcome.success else "not repaired")


def ask_use(ask: Ask) -> tuple[Attempt, bool]:
    attempt = Attempt(_ask_tl(ask), ask_score(ask, "modifier", "The task's modifier"), ask_bonus(ask))
    return attempt, ask.flag("crank", "It has a hand crank")


@tool(
    "power-archeotech",
    "Use a powered item",
    ask=ask_use,
    odds={"value": ("holds", "drained"), "task": ("success", "failure")},
    live=True,
    about="A task roll, and whether the item's charge outlasts it.",
    source="pp. 65 and 116",
)
def power(roll: Roll, asked: tuple[Attempt, bool]) -> Sheet:
    attempt, cranked = asked
    row = roll.game.table("archeotech-power").find(attempt.tl)
    outcome = roll_task(roll, "dice", attempt.modifier, attempt.bonus)
    low_double = 0 < outcome.double <= row.data.get("doubles", 0)
    drained = low_double or (row.data.get("calamity") and outcome.degree == "calamitous")
    value = "drained" if drained else "holds"
    roll.reveal("value", value)
    roll.reveal("task", outcome.value)
    words = "The charge holds."
    if drained and cranked:
        words = (
            f"Drained. Crank it for {roll.total('cranking', roll.game.rules['archeotech']['crank_minutes'])} minutes."
        )
    elif drained:
        words = "Drained, unless you use up a set of spare batteries."
    shown = [
        task_verdict(outcome),
        blocks.text(words, "bad" if drained else "good"),
        roll.shown("dice", "Dice"),
        blocks.field("Runs on", row.cells[0], ref="archeotech-power"),
    ]
    return Sheet(value, f"{outcome.text}. {words}", shown)
