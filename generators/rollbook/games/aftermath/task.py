"""The task roll, on which every other rule stands."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.game import Game
from rollbook.tools import Ask, Roll, Sheet, tool

DEGREES = {
    "mighty": "Mighty Success",
    "success": "Success",
    "failure": "Failure",
    "calamitous": "Calamitous Failure",
}
MOST_EXTRA_DICE = 10
MOST_MODIFIER = 99
_SIDES = 6
_KEPT = 2


class Task(NamedTuple):
    modifier: int = 0
    # Penalty dice are a negative bonus.
    bonus: int = 0
    # None for the usual target.
    target: int | None = None


class Outcome(NamedTuple):
    degree: str
    # The two dice that count, the lower first.
    dice: tuple[int, ...]
    total: int
    target: int

    @property
    def success(self) -> bool:
        return self.degree in ("mighty", "success")

    @property
    def value(self) -> str:
        return "success" if self.success else "failure"

    @property
    def natural(self) -> int:
        return sum(self.dice)

    @property
    def double(self) -> int:
        """The face that both dice show, or 0."""
        return self.dice[0] if self.dice[0] == self.dice[1] else 0

    @property
    def margin(self) -> int:
        return self.total - self.target

    @property
    def text(self) -> str:
        return f"{DEGREES[self.degree]}: {self.total} against {self.target}"


def _kept(faces: tuple[int, ...], highest: bool) -> tuple[int, ...]:
    return faces[-_KEPT:] if highest else faces[:_KEPT]


def roll_task(roll: Roll, name: str, modifier: int = 0, bonus: int = 0, target: int | None = None) -> Outcome:
    target = roll.game.rules["task"]["target"] if target is None else target
    dice = roll.pool(name, _KEPT + abs(bonus), _SIDES, _kept, bonus > 0)
    roll.counted(dice, modifier)
    total = sum(dice) + modifier
    reached = total >= target
    always = roll.game.figure("extreme-rolls") == "always"
    if sum(dice) == _KEPT * _SIDES:
        degree = "mighty" if reached or always else "success"
    elif sum(dice) == _KEPT:
        degree = "calamitous" if not reached or always else "failure"
    else:
        degree = "success" if reached else "failure"
    return Outcome(degree, dice, total, target)


def task_verdict(outcome: Outcome) -> blocks.Block:
    detail = f"{outcome.total} against {outcome.target}."
    if outcome.success != (outcome.margin >= 0):
        detail += f" A natural {outcome.natural} always {'succeeds' if outcome.success else 'fails'}."
    elif outcome.degree == "mighty":
        detail += " A Hero Point makes it a Legendary Success."
    return blocks.verdict(DEGREES[outcome.degree], detail, "good" if outcome.success else "bad")


def difficulties(game: Game) -> dict[str, int]:
    """Each difficulty's modifier, by its name in lower case."""
    return {name: game.figure(f"difficulty-{name}") for name in game.rules["task"]["difficulties"]}


def ask_difficulty(ask: Ask) -> int:
    mods = difficulties(ask.game)
    options = {name: f"{name.title()} {mod:+}".removesuffix(" +0") for name, mod in mods.items()}
    return mods[ask.choice("difficulty", "Difficulty", options, "moderate")]


def ask_bonus(ask: Ask, default: int = 0) -> int:
    hint = "Below 0 for penalty dice."
    return ask.number("bonus", "Bonus dice", default, low=-MOST_EXTRA_DICE, high=MOST_EXTRA_DICE, help=hint)


def ask_task(ask: Ask, hint: str = "Attribute, plus career or combat ability.") -> Task:
    modifier = ask.number("modifier", "Modifier", 0, low=-MOST_MODIFIER, high=MOST_MODIFIER, help=hint)
    bonus = ask_bonus(ask)
    modifier += ask_difficulty(ask)
    usual = ask.game.rules["task"]["target"]
    return Task(modifier, bonus, ask.number("target", "Target", usual, low=0, high=MOST_MODIFIER))


@tool(
    "task",
    "Task roll",
    ask=ask_task,
    odds={"value": ("success", "failure"), "degree": tuple(DEGREES)},
    live=True,
    about="Any risky action, with its odds before you roll.",
    source="pp. 9 and 166",
)
def task(roll: Roll, asked: Task) -> Sheet:
    outcome = roll_task(roll, "dice", *asked)
    roll.reveal("value", outcome.value)
    roll.reveal("degree", outcome.degree)
    roll.reveal("total", outcome.total)
    return Sheet(outcome.value, outcome.text, [task_verdict(outcome), roll.shown("dice", "Dice")])
