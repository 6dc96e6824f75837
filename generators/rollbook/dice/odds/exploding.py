"""The odds of exploding dice.

However the explosions fall, a pool of N ends with N settled dice and some number of exploded ones. Given that
number, the two sets are independent, so the odds are a mixture over it, cut where it becomes too rare.
"""

from __future__ import annotations

from math import comb, inf, log

from rollbook.dice import limits
from rollbook.dice.odds.budget import Budget
from rollbook.dice.odds.pools import kept, scorer
from rollbook.dice.odds.sums import Weights, add_into, plus, repeated, rescored
from rollbook.dice.odds.tally import Tally
from rollbook.dice.rethrown import RethrownDice
from rollbook.dice.rules import window


def explosions_to_follow(settled: Weights, exploded: Weights, count: int, scatter: int, budget: Budget) -> int:
    """Enough that the rolls left out all total more than any likely roll, whose odds are then exact.

    `scatter` is how far apart two totals with the same explosions can be.
    """
    likely = _likely_explosions(count, sum(settled.values()), sum(exploded.values()), budget)
    low, high = min(exploded), max(exploded)
    return (likely * high + scatter) // low if low else likely


def sum_of_exploding(settled: Weights, exploded: Weights, count: int, most: int, budget: Budget) -> Tally:
    """The sum of `count` dice, up to `most` explosions. A throw scores as in `settled` or as in `exploded`."""
    stops, goes = sum(settled.values()), sum(exploded.values())
    if not max(exploded):
        return Tally(repeated(settled, count, budget), stops**count)
    every = stops + goes
    bits = every.bit_length() * (count + most)
    budget.hold(most + 1, bits)
    extra: Weights = {}
    power, orders = {0: 1}, every**most
    for explosions in range(most + 1):
        add_into(extra, power, orders, budget)
        power = plus(power, exploded, budget)
        orders = orders * (count + explosions) // ((explosions + 1) * every)
    weights = plus(repeated(settled, count, budget), extra, budget)
    return Tally(weights, every ** (count + most), (count * min(settled) + (most + 1) * min(exploded), inf))


def kept_of_exploding(dice: RethrownDice, settled: Weights, exploded: Weights, depth: float, budget: Budget) -> Tally:
    """`4d6!kh3`: each explosion adds a die of its own to the pool."""
    count, stops, goes = dice.count, sum(settled.values()), sum(exploded.values())
    every = stops + goes
    bounded = dice.number_kept()[1] < inf
    # Once copies of the one exploding face fill every place in reach, more of them change nothing.
    saturates = bounded and len(exploded) == 1
    most = dice.saturation() if saturates else int(depth * (_likely_explosions(count, stops, goes, budget) + count))
    budget.hold(most + 1, every.bit_length() * (count + most))
    weights: Weights = {}
    for explosions in range(most + 1):
        start, stop = window(dice.keeps, count + explosions)
        pool = kept([(settled, count), (exploded, explosions)], start, stop, dice.test, budget)
        add_into(weights, pool, comb(count + explosions - 1, explosions) * every ** (most - explosions), budget)
    tally = Tally(weights, every ** (count + most), dice.span())
    if saturates:
        scale = sum(pool.values())
        weights = {total: weight * scale for total, weight in weights.items()}
        add_into(weights, pool, tally.lost, budget)
        return Tally(weights, tally.denominator * scale)
    if bounded:
        return tally
    least = max(0, most + 1 - dice.saturation()) * min(rescored(exploded, scorer(dice.test)))
    return tally._replace(lost_span=(max(least, tally.lost_span[0]), tally.lost_span[1]))


def _likely_explosions(count: int, stops: int, goes: int, budget: Budget) -> int:
    """A number of explosions that is passed well under once in RARITY rolls. Floats only choose where to cut."""
    again = goes / (stops + goes)
    log_chance, log_rare = count * log(1 - again), -log(limits.RARITY * 100)
    explosions = 0
    while True:
        budget.spend(5)
        ratio = again * (count + explosions) / (explosions + 1)
        log_chance += log(ratio)
        # The ratio only falls, so a geometric series bounds the tail.
        if ratio < 1 and log_chance - log(1 - ratio) < log_rare:
            return explosions
        explosions += 1
