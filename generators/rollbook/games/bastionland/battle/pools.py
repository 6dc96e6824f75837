"""The dice that wait for a target, and the Armour that each of them meets."""

from collections.abc import Sequence
from typing import Any

from rollbook.game import Game
from rollbook.games.bastionland import harm
from rollbook.games.bastionland.battle import units
from rollbook.games.bastionland.battle.units import Unit

# One weapon's dice: `at` and `by` are ids, and the other keys are those of the weapon.
Strike = dict[str, Any]


def pool_against(game: Game, target: Unit, strikes: Sequence[Strike]) -> list[tuple[harm.Shot, Strike]]:
    pool = []
    for strike in strikes:
        through = strike.get("pierces") or strike.get("unstoppable")
        armour = (
            0 if through else max(units.armour(game, target, strike.get("ranged", False)) - strike.get("pierce", 0), 0)
        )
        dice = strike["dice"]
        if "matching" in strike:
            pool.append((harm.Shot(dice[0], armour, dice=dice.count(dice[0]), cap=strike["matching"]), strike))
            dice = [sides for sides in dice if sides != dice[0]]
        pool += [(harm.Shot(sides, armour, strike.get("unstoppable", False)), strike) for sides in dice]
    return pool
