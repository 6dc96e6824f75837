"""Weights of what a pool of like dice can show, out of sides ** count."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial
from typing import Any

from rollbook.errors import RollbookError

MOST_HANDS = 200_000
Weights = list[tuple[Any, int]]


@lru_cache(maxsize=256)
def read_weights(count: int, sides: int, read: Callable[..., Any], args: tuple[Any, ...]) -> Weights:
    if comb(count + sides - 1, count) > MOST_HANDS:
        raise RollbookError(f"{count}d{sides} can fall in too many ways for exact odds. Use fewer dice.")
    factorials = [factorial(number) for number in range(count + 1)]
    weights: dict[Any, int] = {}
    for faces in combinations_with_replacement(range(1, sides + 1), count):
        orders = factorials[count]
        for face in set(faces):
            orders //= factorials[faces.count(face)]
        value = read(faces, *args)
        weights[value] = weights.get(value, 0) + orders
    return list(weights.items())


@lru_cache(maxsize=256)
def success_weights(count: int, sides: int, target: int, lift: Callable[[int], int] | None) -> Weights:
    """Given how many dice show the top face, the successes among the others are binomial."""
    weights = [0] * (count + 1)
    for tops in range(count + 1):
        needed = target - (lift(tops) if lift else 0)
        good = min(max(sides - needed, 0), sides - 1)
        bad, others, certain = sides - 1 - good, count - tops, tops if needed <= sides else 0
        ways = comb(count, tops)
        for hits in range(others + 1) if good and bad else [others if good else 0]:
            weights[certain + hits] += ways * comb(others, hits) * good**hits * bad ** (others - hits)
    return [(successes, weight) for successes, weight in enumerate(weights) if weight]
