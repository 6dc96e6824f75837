"""Losing CHA, and the underwear that is Armour against it."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.games.bastionland import harm
from rollbook.tools import Ask, Roll, Sheet, tool

WEAR = "Excelador Foundational Wear"
# The condition of a fighter who wears it.
EXCELADOR = "excelador"


class Threat(NamedTuple):
    dice: str
    excelador: bool


def ask_excelador(ask: Ask, default: bool = False) -> bool:
    return ask.flag("excelador", f"Wears {WEAR}", default)


def roll_loss(roll: Roll, threat: Threat) -> tuple[int, list[blocks.Block | None]]:
    """The CHA lost, and its working."""
    armour = roll.game.rules["shop"]["cha_armour"] if threat.excelador else 0
    shots = [harm.Shot(sides, armour) for sides in harm.read_dice(threat.dice)]
    lost = harm.land(roll, shots).damage
    return lost, [roll.shown("dice", "CHA"), blocks.text(f"Less {armour}, for Excelador.") if armour else None]


def ask_threat(ask: Ask) -> Threat:
    return Threat(harm.ask_pool(ask, "dice", "Dice", "d6"), ask_excelador(ask, True))


@tool("cha-loss", "Losing CHA", ask=ask_threat, odds=("value",), live=True, source="Dedicated Followers of Fashion")
def cha_loss(roll: Roll, threat: Threat) -> Sheet:
    lost, working = roll_loss(roll, threat)
    roll.reveal("value", lost)
    words = f"Lose {lost} CHA"
    return Sheet(lost, words, [blocks.verdict(words, tone="warning" if lost else "good"), *working])
