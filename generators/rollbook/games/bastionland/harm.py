"""Saves, pools of damage dice, and what a hit does: the rules that every kind of fight shares."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.tools import Ask, Roll

OUTCOMES = ("unharmed", "hit", "scar", "wounded", "critical", "dead")
MOST_DICE = 100
MOST_SIDES = 100


class Shot(NamedTuple):
    """One die of a pool, with the Armour that stands in its way."""

    sides: int
    armour: int = 0
    unstoppable: bool = False
    # Where matching dice add up: how many are thrown, and the most that they can total.
    dice: int = 1
    cap: int = 0


class Blow(NamedTuple):
    """The die that counts. Odds need only its damage, so they leave the rest unset."""

    damage: int
    unstoppable: bool = False
    face: int = 0
    shot: int = 0


class Body(NamedTuple):
    hp: int
    strength: int
    steadfast: bool = False
    shield: int = 0


class Wound(NamedTuple):
    outcome: str
    hp: int
    strength: int
    shielded: int = 0


def read_attackers(text: str) -> list[list[int]]:
    """The sides of each attacker's dice: "2d8, d6+d10" gives [[8, 8], [6, 10]]."""
    joined = "+".join(part.strip() for part in text.casefold().split("+"))
    attackers: list[list[int]] = []
    for typed in re.findall(r"[^\s,;]+", joined):
        attackers.append([])
        for term in typed.strip("+").split("+"):
            found = re.fullmatch(r"([0-9]{0,6})d([0-9]{1,6})", term)
            if not found or not int(found[1] or 1):
                raise RollbookError(f"'{term[:20]}' is not a damage die. Write dice such as d8, 2d6 or d8+d10.")
            count, sides = int(found[1] or 1), int(found[2])
            if not 1 <= sides <= MOST_SIDES:
                raise RollbookError(f"A damage die has from 1 to {MOST_SIDES} sides, not {sides:,}.")
            if count + sum(map(len, attackers)) > MOST_DICE:
                raise RollbookError(f"An attack can have at most {MOST_DICE} dice.")
            attackers[-1] += [sides] * count
    return attackers


def read_dice(text: str) -> list[int]:
    return [sides for attacker in read_attackers(text) for sides in attacker]


def ask_dice(ask: Ask, name: str, label: str, default: str, help: str = "") -> list[list[int]]:
    """A typing mistake leaves the rest of the form standing."""
    try:
        if attackers := read_attackers(ask.text(name, label, default, help=help)):
            return attackers
        ask.problem(f"{label}: give at least one die, such as d8.")
    except RollbookError as error:
        ask.problem(f"{label}: {error}")
    return read_attackers(default)


def ask_pool(ask: Ask, name: str, label: str, default: str) -> str:
    """One attacker's dice, however they were typed."""
    return dice_text([sides for dice in ask_dice(ask, name, label, default) for sides in dice])


def dice_text(dice: Sequence[int]) -> str:
    return "+".join(f"{count if (count := dice.count(sides)) > 1 else ''}d{sides}" for sides in dict.fromkeys(dice))


def ask_stance(ask: Ask) -> str:
    stances = {name: f"{name.title()} ({die})" for name, die in ask.game.rules["core"]["stances"].items()}
    return ask.choice("stance", "The attack is", {"normal": "Normal", **stances})


def in_stance(game: Game, stance: str, dice: list[int]) -> list[int]:
    return dice if stance == "normal" else read_dice(game.rules["core"]["stances"][stance])


def passes_save(roll: Roll, score: int) -> bool:
    return roll.total("save", roll.game.rules["core"]["save"]) <= score


def _best_set(faces: tuple[int, ...], cap: int) -> int:
    return min(max(face * faces.count(face) for face in faces), cap)


def _throw(roll: Roll, name: str, shot: Shot) -> tuple[int, int]:
    """What a shot shows, and its damage after Armour."""
    if shot.cap:
        face = roll.pool(name, shot.dice, shot.sides, _best_set, shot.cap)
    else:
        face = roll.total(name, f"d{shot.sides}")
    return face, max(face - shot.armour, 0)


def _hardest(roll: Roll, shots: tuple[Shot, ...]) -> Blow:
    """Halving the pool lets equal halves merge, so the odds never branch on every die at once."""
    if len(shots) == 1:
        return Blow(_throw(roll, "die", shots[0])[1], shots[0].unstoppable)
    half = len(shots) // 2
    return max(roll.step("some", _hardest, shots[:half]), roll.step("rest", _hardest, shots[half:]))


def land(roll: Roll, shots: Sequence[Shot], owners: Sequence[str] = ()) -> Blow:
    """Roll a pool. The die that does most damage counts, unless the reader picks another."""
    if roll.wanted is not None:
        return roll.step("dice", _hardest, tuple(sorted(shots)))
    thrown = [_throw(roll.scope("dice"), f"damage-die-{place + 1}", shot) for place, shot in enumerate(shots)]
    blows = [Blow(damage, shots[place].unstoppable, face, place) for place, (face, damage) in enumerate(thrown)]
    best = max(blows, key=lambda blow: (blow.damage, blow.unstoppable, blow.face))
    if len(blows) == 1:
        return best
    # With the faces in its key, a pick lapses when the dice are rerolled.
    faces = ".".join(str(blow.face) for blow in blows)
    options = {f"{blow.shot + 1}:{faces}": die_label(blow, shots, owners) for blow in blows}
    counted = roll.pick("counts", options, [blow is best for blow in blows])
    return blows[list(options).index(counted)]


def die_label(blow: Blow, shots: Sequence[Shot], owners: Sequence[str]) -> str:
    return f"{blow.face} on the d{shots[blow.shot].sides}" + (f" of {owners[blow.shot]}" if owners else "")


def suffer(roll: Roll, blow: Blow, body: Body) -> Wound:
    if not blow.damage:
        return Wound("unharmed", body.hp, body.strength)
    hp, beyond = max(body.hp - blow.damage, 0), max(blow.damage - body.hp, 0)
    shielded = 0 if blow.unstoppable else min(body.shield, beyond)
    strength = max(body.strength - beyond + shielded, 0)
    if not hp and not strength:
        outcome = "dead"
    elif beyond > shielded:
        outcome = "wounded" if body.steadfast or passes_save(roll, strength) else "critical"
    else:
        outcome = "scar" if blow.damage == body.hp else "hit"
    return Wound(outcome, hp, strength, shielded)


def outcome_of(roll: Roll, shots: tuple[Shot, ...], body: Body) -> str:
    return suffer(roll, land(roll, shots), body).outcome
