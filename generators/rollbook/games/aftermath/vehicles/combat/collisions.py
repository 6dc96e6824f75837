"""Rams and crashes."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath.equipment.asking import ask_score
from rollbook.games.aftermath.task import Task, roll_task
from rollbook.games.aftermath.vehicles.combat.shots import ask_rating, ask_size, counts_as_small
from rollbook.tools import Ask, Roll, Sheet, tool

HIGHEST_FALL = 5000


class Impact(NamedTuple):
    """What one side of a collision suffers."""

    dice: int
    # The dice for each person aboard.
    people: str
    divided_by: int = 1
    armour: int = 0
    bonus: int = 0


def rammed(game: Game, ram: int, power: int, size: int, target_size: int, armour: int) -> Impact:
    rules = game.rules["vehicle-combat"]["ram"]
    is_light = counts_as_small(game, size, target_size) and target_size > size
    divided_by, bonus = rules["small-divides"] if is_light else 1, power * game.figure("ram-adds-pow")
    return Impact(max(0, ram - target_size), rules["rammed-people"], divided_by, armour, bonus)


def rammer(game: Game, target_size: int, plate: bool, armour: int) -> Impact:
    return Impact(target_size // 2, game.rules["vehicle-combat"]["ram"]["rammer-people"], 1 + plate, armour)


def crashed(roll: Roll, speed: int, fall: int, plate: bool, armour: int) -> Impact:
    rules = roll.game.rules["vehicle-combat"]["crash"]
    return rammer(
        roll.game, roll.total("obstacle", rules["size"]) + speed + fall // rules["feet-a-size"], plate, armour
    )


def impact_dice(roll: Roll, name: str, impact: Impact, bonus: int = 0) -> int:
    return ((roll.total(name, f"{impact.dice}d6") if impact.dice else 0) + bonus) // impact.divided_by


def impact_damage(roll: Roll, impact: Impact) -> int:
    return max(
        0, impact_dice(roll, "damage", impact, impact.bonus) - impact.armour * roll.game.figure("armour-stops-rams")
    )


def contest(roll: Roll, own: Task, other: Task, *names: str) -> tuple[bool, list[blocks.Block | None]]:
    """Whether the rammer's test is the higher, and the dice of both."""
    ours, theirs = roll_task(roll, "own-test", *own), roll_task(roll, "other-test", *other)
    dice = [roll.shown("own-test", names[0]), roll.shown("other-test", names[1])]
    return ours.total > theirs.total, dice


def _wins(roll: Roll, own: Task, other: Task) -> bool:
    return contest(roll, own, other, "", "")[0]


def _aboard(label: str, damage: int, impact: Impact) -> blocks.Block:
    crew = f" A large crew loses {impact.dice}d6%." if impact.dice else ""
    return blocks.field(label, f"{damage} SS", f"Each person aboard takes {impact.people}.{crew}")


def _ask_armour(ask: Ask, name: str, label: str) -> int:
    return ask_rating(ask, name, label) if ask.game.figure("armour-stops-rams") else 0


class Ramming(NamedTuple):
    ram: int
    power: int
    size: int
    skill: int
    plate: bool
    armour: int
    target_size: int
    target_skill: int
    target_armour: int


def ask_ramming(ask: Ask) -> Ramming:
    return Ramming(
        ask_rating(ask, "ram", "Your RAM", 4),
        ask_rating(ask, "pow", "Your POW", 3) if ask.game.figure("ram-adds-pow") else 0,
        ask_size(ask, "size", "Your SIZE"),
        ask_score(ask, "modifier", "Attribute + career"),
        ask.flag("plate", "Ram plate"),
        _ask_armour(ask, "armour", "Your armour"),
        ask_size(ask, "target-size", "Target's SIZE"),
        ask_score(ask, "target-modifier", "Target's modifier"),
        _ask_armour(ask, "target-armour", "Target's armour"),
    )


@tool(
    "vehicle-ram",
    "Ram",
    ask=ask_ramming,
    odds={"value": ("hit", "miss"), "damage": (), "own-damage": ()},
    source="p. 99",
    verb="Ram",
)
def vehicle_ram(roll: Roll, asked: Ramming) -> Sheet:
    both = Task(asked.skill), Task(asked.target_skill)
    # For odds, every pair of tests merges into a hit or a miss.
    hit, tests = (roll.step("tests", _wins, *both), []) if roll.wanted else contest(roll, *both, "You", "Target")
    roll.reveal("value", "hit" if hit else "miss")
    theirs = rammed(roll.game, asked.ram, asked.power, asked.size, asked.target_size, asked.target_armour)
    ours = rammer(roll.game, asked.target_size, asked.plate, asked.armour)
    dealt = impact_damage(roll.scope("target"), theirs) if hit else 0
    roll.reveal("damage", dealt)
    taken = impact_damage(roll.scope("rammer"), ours) if hit else 0
    roll.reveal("own-damage", taken)
    if not hit:
        return Sheet("miss", "The target swerves clear.", [blocks.verdict("Miss", tone="bad"), *tests])
    harm = [_aboard("Target", dealt, theirs), roll.shown("target"), _aboard("You", taken, ours), roll.shown("rammer")]
    words = f"The target loses {dealt} SS, and the rammer {taken}."
    return Sheet("hit", words, [blocks.verdict("Rammed", tone="good"), *tests, *harm])


def ask_fall(ask: Ask) -> int:
    return ask.number("fall", "Feet fallen", 0, low=0, high=HIGHEST_FALL)


def ask_crash(ask: Ask) -> tuple[int, int, bool, int]:
    speed = ask_rating(ask, "spd", "SPD", 2)
    return speed, ask_fall(ask), ask.flag("plate", "Ram plate"), _ask_armour(ask, "armour", "Armour")


@tool("vehicle-crash", "Crash", ask=ask_crash, odds=("value",), source="p. 96", verb="Crash")
def vehicle_crash(roll: Roll, asked: tuple[int, int, bool, int]) -> Sheet:
    impact = crashed(roll, *asked)
    damage = impact_damage(roll, impact)
    roll.reveal("value", damage)
    return Sheet(damage, f"The crash costs {damage} SS.", [_aboard("Crash", damage, impact), roll.shown()])
