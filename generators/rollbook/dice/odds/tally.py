"""The odds of part of an expression, with what is known of the rolls that a cut left out."""

from __future__ import annotations

from math import inf
from typing import NamedTuple

from rollbook.dice.odds.sums import Weights
from rollbook.dice.rules import Span


class Tally(NamedTuple):
    weights: Weights
    denominator: int
    # Where the totals of the rolls left out lie. The weight of an outcome outside this span is exact.
    lost_span: Span = (-inf, inf)

    @property
    def lost(self) -> int:
        return self.denominator - sum(self.weights.values())

    def span(self) -> Span:
        ends = [min(self.weights), max(self.weights)] if self.weights else []
        every = [*ends, *(self.lost_span if self.lost else ())]
        return min(every), max(every)

    def settled(self) -> Tally:
        """If the rolls left out can have only one total, they are not lost after all."""
        low, high = self.lost_span
        if low != high or not (lost := self.lost):
            return self
        return Tally({**self.weights, int(low): self.weights.get(int(low), 0) + lost}, self.denominator)

    def exact_part(self) -> Tally:
        low, high = self.lost_span
        return self._replace(
            weights={total: weight for total, weight in self.weights.items() if not low <= total <= high}
        )
