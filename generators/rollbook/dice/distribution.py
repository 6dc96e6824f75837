"""Exact odds, as callers see them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from math import inf, sqrt

from rollbook.dice.rules import Span


def fraction_text(fraction: Fraction) -> str:
    """As `str`, which refuses an integer of more than 4,300 digits. Decimal has no such limit."""
    numerator = str(Decimal(fraction.numerator))
    return numerator if fraction.denominator == 1 else f"{numerator}/{Decimal(fraction.denominator)}"


class Distribution(Mapping[int, Fraction]):
    """The chance of each total, in ascending order. With `beyond`, the chances add up to 1."""

    __slots__ = ("_beyond", "_beyond_span", "_cut", "_denominator", "_weights")

    def __init__(
        self, weights: Mapping[int, int], denominator: int, cut: str = "", beyond_span: Span = (-inf, inf)
    ) -> None:
        self._weights = {total: weight for total in sorted(weights) if (weight := weights[total])}
        self._denominator = denominator
        self._beyond = denominator - sum(self._weights.values())
        self._beyond_span = beyond_span
        self._cut = cut

    def __getitem__(self, total: int) -> Fraction:
        return Fraction(self._weights[total], self._denominator)

    def __iter__(self) -> Iterator[int]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __repr__(self) -> str:
        if len(self) > 40:
            return f"<Distribution of {len(self):,} totals from {min(self)} to {max(self)}>"
        return f"<Distribution {', '.join(f'{total}: {fraction_text(chance)}' for total, chance in self.items())}>"

    @property
    def weights(self) -> dict[int, int]:
        """Each total's share of `denominator`. A copy, because distributions are cached and shared."""
        return self._weights.copy()

    @property
    def denominator(self) -> int:
        return self._denominator

    @property
    def beyond(self) -> Fraction:
        """The chance of passing the point where endless dice were cut."""
        return Fraction(self._beyond, self._denominator)

    @property
    def cut(self) -> str:
        """Where endless dice were cut, in words. Empty if nothing was."""
        return self._cut

    def mean(self) -> Fraction:
        """Of the listed totals: exact unless there is a cut."""
        return self._moment(1)

    def spread(self) -> float:
        """The standard deviation of the listed totals."""
        return sqrt(self._moment(2) - self._moment(1) ** 2)

    def _moment(self, power: int) -> Fraction:
        weighted = sum([total**power * weight for total, weight in self._weights.items()])
        return Fraction(weighted, self._denominator - self._beyond)

    def at_least(self, total: int) -> Fraction:
        return self._within(total, inf)

    def at_most(self, total: int) -> Fraction:
        return self._within(-inf, total)

    def _within(self, low: float, high: float) -> Fraction:
        """What lies beyond the cut counts only where it surely belongs."""
        listed = sum([weight for total, weight in self._weights.items() if low <= total <= high])
        surely = low <= self._beyond_span[0] and self._beyond_span[1] <= high
        return Fraction(listed + self._beyond * surely, self._denominator)

    def beats(self, other: Distribution) -> Fraction:
        """The chance that this total is the higher; a tie is no win. Short by at most the two `beyond`."""
        mine = sorted([*self._weights.items(), (self._beyond_span[0], self._beyond)])
        theirs = sorted([*other._weights.items(), (other._beyond_span[1], other._beyond)], reverse=True)
        wins = lower = 0
        for total, weight in mine:
            while theirs and theirs[-1][0] < total:
                lower += theirs.pop()[1]
            wins += weight * lower
        return Fraction(wins, self._denominator * other._denominator)
