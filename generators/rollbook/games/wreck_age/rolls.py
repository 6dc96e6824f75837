"""Tests under the Rule of Six, and the move: the rolls that everything else is made of."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.wreck_age.people import nerves_target
from rollbook.tools import Ask, Roll, Sheet, odds_of, tool

SIDES = 6
MOST_DICE = 100
GRID_POOLS = range(1, 11)
GRID_TARGETS = range(2, 11)


def rule_of_six(sixes: int) -> int:
    return max(0, sixes - 1)


def lifted(faces: tuple[int, ...]) -> list[int]:
    lift = rule_of_six(faces.count(SIDES))
    return [face + lift for face in faces]


def successes(roll: Roll, name: str, dice: int, target: int) -> int:
    return roll.successes(name, dice, SIDES, target, rule_of_six) if dice > 0 else 0


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def tally(count: int) -> str:
    return plural(count, "success", "successes")


def ask_dice(ask: Ask, label: str = "Dice", most: int = MOST_DICE) -> int:
    return ask.number("dice", label, 3, low=1, high=most)


def ask_target(ask: Ask) -> int:
    return ask.number("target", "Target number", ask.game.rules["test"]["target"], low=1, high=SIDES + MOST_DICE)


def ask_needed(ask: Ask) -> int:
    return ask.number("needed", "Successes needed", 1, low=1, high=MOST_DICE)


class Test(NamedTuple):
    dice: int
    target: int
    needed: int = 1


def ask_test(ask: Ask) -> Test:
    return Test(ask_dice(ask), ask_target(ask), ask_needed(ask))


@tool(
    "test",
    "Test",
    ask=ask_test,
    odds=("result", "value"),
    live=True,
    about="Counts the successes, with the Rule of Six.",
    source="Tests / Target Numbers",
)
def make_test(roll: Roll, test: Test) -> Sheet:
    count = successes(roll, "dice", test.dice, test.target)
    passed = count >= test.needed
    result = "passed" if passed else "failed"
    roll.reveal("value", count)
    roll.reveal("result", result)
    verdict = blocks.verdict(tally(count), f"{result.title()} at {test.target}+", "good" if passed else "bad")
    return Sheet(count, f"{tally(count)} at {test.target}+: {result}", [verdict, roll.shown("dice", "Dice")])


def ask_nerves(ask: Ask) -> Test:
    dice = ask_dice(ask, "Nerves")
    grade = ask.choice("grade", "Grade", ask.game.catalog("grades").options(), "trained")
    return Test(dice, nerves_target(ask.game, grade))


@tool("nerves", "Nerves test", ask=ask_nerves, odds=("result", "value"), live=True, source="Stat Lines")
def make_nerves_test(roll: Roll, test: Test) -> Sheet:
    return make_test.rule(roll, test)


def _passes(roll: Roll, test: Test) -> bool:
    return successes(roll, "dice", test.dice, test.target) >= test.needed


def _percent(chance: Fraction) -> str:
    if chance in (0, 1):
        return "100" if chance else "–"
    rounded = round(chance * 100)
    return {0: "<1", 100: ">99"}.get(rounded, str(rounded))


def _grid(game: Game, needed: int, written: Callable[[Fraction], str]) -> blocks.Block:
    def chance(dice: int, target: int) -> Fraction:
        return odds_of(game, _passes, Test(dice, target, needed)).get(True, Fraction(0))

    rows = [[str(dice), *(written(chance(dice, target)) for target in GRID_TARGETS)] for dice in GRID_POOLS]
    return blocks.grid(["Dice", *(f"{target}+" for target in GRID_TARGETS)], rows)


def ask_grid(ask: Ask) -> int:
    needed = ask_needed(ask)
    if ask.showing:
        ask.show(_grid(ask.game, needed, _percent))
    return needed


@tool("test-odds", "Odds of passing", ask=ask_grid, about="Per cent, by dice and target.", verb="Show exact fractions")
def show_grid(roll: Roll, needed: int) -> Sheet:
    words = f"The chance of at least {tally(needed)}"
    return Sheet(needed, words, [blocks.text(words), _grid(roll.game, needed, str)])


def roll_move(roll: Roll, name: str, movement: int, armour: str) -> int:
    """The inches that one Action Point covers."""
    hindrance = roll.game.catalog("armour").entry(armour).get("data", {})
    inches: int = movement + roll.total(name, roll.game.rules["movement"]["dice"]) - hindrance.get("slows", 0)
    return halved(inches) if hindrance.get("halves") else inches


def halved(number: int) -> int:
    return (number + 1) // 2


def ask_mover(ask: Ask) -> tuple[int, str]:
    movement = ask.number("movement", "Movement", 3, low=0, high=20)
    return movement, ask.choice("armour", "Armour", ask.game.catalog("armour").options(), "none")


@tool(
    "move", "Move", ask=ask_mover, odds=("value",), live=True, about="Inches for one Action Point.", source="Movement"
)
def move(roll: Roll, mover: tuple[int, str]) -> Sheet:
    inches = roll_move(roll, "die", *mover)
    roll.reveal("value", inches)
    return Sheet(inches, f"Moves up to {inches}″", [blocks.verdict(f"Up to {inches}″"), roll.shown("die", "Die")])
