"""The odds of each kind of node, from those of its parts."""

from __future__ import annotations

from collections import Counter
from math import gcd, inf, prod
from operator import neg

from rollbook.dice.odds.budget import Budget
from rollbook.dice.odds.exploding import explosions_to_follow, kept_of_exploding, sum_of_exploding
from rollbook.dice.odds.pools import kept, scorer
from rollbook.dice.odds.sums import Weights, combine, plus, rescored
from rollbook.dice.odds.tally import Tally
from rollbook.dice.rethrown import RethrownDice
from rollbook.dice.rules import OPERATIONS, Comparison, combine_spans, window
from rollbook.dice.tree import Arithmetic, Brackets, Dice, Group, Negative, Node, Number, Pool

_ALLOWANCE = 40


class Walk:
    """One pass over a tree. `depth` multiplies how far its exploding dice are followed."""

    def __init__(self, root: Node, depth: float, budget: Budget) -> None:
        self.root = root
        self.depth = depth
        self.budget = budget

    def tally(self, node: Node) -> Tally:
        if isinstance(node, Number):
            return Tally({node.value: 1}, 1)
        if isinstance(node, Negative):
            return self.operate("-", Tally({0: 1}, 1), self.tally(node.inner))
        if isinstance(node, Brackets):
            inner = self.tally(node.inner)
            return self.tested(inner, node.test) if node.test else inner
        if isinstance(node, Arithmetic):
            total = self.tally(node.first)
            for sign, operand in node.rest:
                total = self.operate(sign, total, self.tally(operand))
            return total
        if isinstance(node, Group):
            members = {str(member): member for member in node.members}
            counts = Counter(map(str, node.members))
            return self.pool(node, [(self.tally(members[text]), count) for text, count in counts.items()])
        assert isinstance(node, Dice)
        return self.dice(node).settled()

    def tested(self, tally: Tally, test: Comparison) -> Tally:
        self.budget.spend(4 * len(tally.weights))
        return Tally(rescored(tally.weights, scorer(test)), tally.denominator, test.span(tally.lost_span)).settled()

    def operate(self, sign: str, left: Tally, right: Tally) -> Tally:
        if sign in "+-":
            weights = plus(left.weights, right.weights if sign == "+" else rescored(right.weights, neg), self.budget)
        else:
            weights = combine(OPERATIONS[sign], left.weights, right.weights, self.budget)
        denominator = left.denominator * right.denominator
        lost = [combine_spans(sign, left.lost_span, right.span())] if left.lost else []
        lost += [combine_spans(sign, left.span(), right.lost_span)] if right.lost else []
        if not lost:
            return Tally(weights, denominator)
        return Tally(weights, denominator, (min(low for low, _ in lost), max(high for _, high in lost))).settled()

    def dice(self, dice: Dice) -> Tally:
        if not dice.count:
            return Tally({0: 1}, 1)
        self.budget.hold(dice.sides, 1)
        if not isinstance(dice, RethrownDice):
            faces = dice.faces()
            return self.pool(dice, [(Tally(dict.fromkeys(faces, 1), len(faces)), dice.count)])
        settled, exploded = _faces_after_rerolls(dice)
        if not dice.explode:
            return self.pool(dice, [(Tally(settled, sum(settled.values())), dice.count)])
        start, stop = window(dice.keeps, dice.count)
        if dice.explode == "!!" and (stop - start < dice.count or dice.test):
            most = self.explosions(dice, settled, exploded, stop - start)
            return self.pool(dice, [(sum_of_exploding(settled, exploded, 1, most, self.budget), dice.count)])
        if dice.explode == "!" and dice.keeps:
            return kept_of_exploding(dice, settled, exploded, self.depth, self.budget)
        settled, exploded = rescored(settled, scorer(dice.test)), rescored(exploded, scorer(dice.test))
        most = self.explosions(dice, settled, exploded, dice.count)
        return sum_of_exploding(settled, exploded, dice.count, most, self.budget)

    def explosions(self, dice: Dice, settled: Weights, exploded: Weights, added: int) -> int:
        """How many to follow. Allowing a little for the rest of the expression often saves a second, deeper pass."""
        rest = min(max(0, self.root.size - dice.size), _ALLOWANCE)
        scatter = added * (max(settled) - min(settled)) + rest
        return int(self.depth * explosions_to_follow(settled, exploded, dice.count, scatter, self.budget))

    def pool(self, pool: Pool, members: list[tuple[Tally, int]]) -> Tally:
        start, stop = window(pool.keeps, pool.count)
        test = pool.test
        if test and not pool.keeps:
            members, test = [(self.tested(tally, test), count) for tally, count in members], None
        self.budget.hold(1, sum(tally.denominator.bit_length() * count for tally, count in members))
        kinds = [(tally.weights, count) for tally, count in members]
        cuts = [tally.lost_span for tally, _ in members if tally.lost]
        cap = min((low for low, _ in cuts), default=inf)
        lowest = min(tally.span()[0] for tally, _ in members)
        denominator = prod(tally.denominator**count for tally, count in members)
        if not -inf < lowest < cap < inf or start == stop or (test and cap <= test.number):
            return Tally(kept(kinds, start, stop, test, self.budget), denominator, pool.span()).settled()
        # Treat every total from the first cut up as that one total. Only sums that keep such a die go wrong.
        kinds = [(_capped(tally, int(cap)), count) for tally, count in members]
        if test:
            return Tally(kept(kinds, start, stop, test, self.budget), denominator)
        ceiling = cap + (stop - start - 1) * lowest
        return Tally(kept(kinds, start, stop, None, self.budget, ceiling), denominator, (ceiling, inf)).exact_part()


def _capped(tally: Tally, cap: int) -> Weights:
    weights = {total: weight for total, weight in tally.weights.items() if total < cap}
    rest = tally.denominator - sum(weights.values())
    return {**weights, cap: rest} if rest else weights


def _faces_after_rerolls(dice: RethrownDice) -> tuple[Weights, Weights]:
    """The weights of the faces that end a die, and of those that explode."""
    settled, exploded = ({run: dice.weight(run[:1]) for run in dice.runs(explodes)} for explodes in (False, True))
    common = gcd(*settled.values(), *exploded.values())
    return (
        {face: weight // common for run, weight in settled.items() for face in run},
        {face: weight // common for run, weight in exploded.items() for face in run},
    )
