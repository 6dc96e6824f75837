"""Comparing, keeping and dropping, and the arithmetic of totals and their bounds."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from math import inf

# The lowest and the highest of something. Each is an int, or an infinity where there is no end.
Span = tuple[float, float]
# Such as ("kh", 3).
Keep = tuple[str, int]

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "x": operator.mul,
    "/": operator.floordiv,
}


class Comparison:
    """`>=5`, `<=2` or `=6`."""

    __slots__ = ("high", "low", "number", "sign")

    def __init__(self, sign: str, number: int) -> None:
        self.sign = sign
        self.number = number
        self.low: float = -inf if sign == "<=" else number
        self.high: float = inf if sign == ">=" else number

    def __str__(self) -> str:
        return f"{self.sign}{self.number}"

    def meets(self, value: float) -> bool:
        return self.low <= value <= self.high

    def faces(self, sides: int) -> range:
        return range(int(max(self.low, 1)), int(min(self.high, sides)) + 1)

    def span(self, of: Span) -> Span:
        """(0, 0) if nothing within a span can meet this, (1, 1) if everything does, else (0, 1)."""
        low, high = of
        return int(self.low <= low and high <= self.high), int(self.low <= high and low <= self.high)


def window(keeps: Iterable[Keep], count: int) -> tuple[int, int]:
    """The slice of `count` dice, sorted from lowest to highest, that is left after each keep and drop in turn."""
    start, stop = 0, count
    for kind, number in keeps:
        if number > stop - start:
            number = stop - start
        if kind == "kh":
            start = stop - number
        elif kind == "kl":
            stop = start + number
        elif kind == "dh":
            stop -= number
        else:
            start += number
    return start, stop


def combine_spans(sign: str, left: Span, right: Span) -> Span:
    """The span of `left sign right`. A divisor's span never holds 0."""
    if sign == "+":
        return left[0] + right[0], left[1] + right[1]
    if sign == "-":
        return left[0] - right[1], left[1] - right[0]
    corner = _product if sign == "x" else _quotient
    corners = [corner(a, b) for a in left for b in right]
    return min(corners), max(corners)


def _product(a: float, b: float) -> float:
    return a * b if a and b else 0


def _quotient(a: float, b: float) -> float:
    if abs(a) == inf:
        return a if b > 0 else -a
    if abs(b) == inf:
        return -1 if _product(a, b) < 0 else 0
    return a // b
