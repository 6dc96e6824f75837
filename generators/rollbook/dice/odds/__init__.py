"""The exact odds of an expression, and the choice of where to cut endless dice."""

from __future__ import annotations

from math import inf

from rollbook.dice import limits
from rollbook.dice.distribution import Distribution
from rollbook.dice.odds.budget import Budget, OverBudget
from rollbook.dice.odds.tally import Tally
from rollbook.dice.odds.walk import Walk
from rollbook.dice.tree import Node
from rollbook.errors import RollbookError

_DEPTHS = (1, 1.3, 2, 4, 8, 16, 32, 64, 128)


def distribution_of(root: Node) -> Distribution:
    """Follow exploding dice ever deeper, until all but a trace of the rolls have totals whose odds are exact."""
    budget = Budget()
    nearly: Tally | None = None
    try:
        for depth in _DEPTHS:
            tally = Walk(root, depth, budget).tally(root)
            if not tally.lost:
                return Distribution(tally.weights, tally.denominator)
            if _is_trace(exact := tally.exact_part()):
                return _cut_at_total(exact)
            if nearly is None and _is_trace(tally):
                nearly = tally
                # The answer in hand is good to nine places. A better one is worth only a little more work.
                budget.steps = min(budget.steps, limits.ODDS_STEPS / 8)
            if nearly and _is_far_from_exact(tally, exact):
                break
    except OverBudget:
        pass
    if nearly is None:
        raise RollbookError(
            f"The exact odds of {root} are past the limit on work, though it can be rolled. Use fewer dice or sides."
        )
    cut = "cut after a long run of explosions, so each listed chance may be short by up to the chance beyond"
    return Distribution(nearly.weights, nearly.denominator, cut, nearly.lost_span)


def _is_trace(tally: Tally) -> bool:
    return tally.lost * limits.RARITY <= tally.denominator


def _is_far_from_exact(tally: Tally, exact: Tally) -> bool:
    """As in d6!-d6!, where the rolls left out can have any total, however deep the cut."""
    # The two outcomes of a test, such as (d6!)>=99, turn exact together once the cut passes its number.
    return len(tally.weights) > 10 * len(exact.weights) + 2


def _cut_at_total(tally: Tally) -> Distribution:
    """List no further into the endless tail than is needed."""
    low, high = tally.lost_span
    if inf not in (-low, high):
        cut = f"cut after a long run of explosions: totals from {low:,} to {high:,} are not listed"
        return Distribution(tally.weights, tally.denominator, cut, tally.lost_span)
    upward = high == inf
    totals = sorted(tally.weights, reverse=not upward)
    spare = tally.denominator // limits.RARITY - tally.lost
    while (spare := spare - tally.weights[totals[-1]]) >= 0:
        totals.pop()
    last = totals[-1]
    return Distribution(
        {total: tally.weights[total] for total in totals},
        tally.denominator,
        f"cut {'above' if upward else 'below'} a total of {last:,}",
        (last + 1, inf) if upward else (-inf, last - 1),
    )
