"""The work that one expression's odds may take. Each job is charged before it starts, so refusal is quick."""

from __future__ import annotations

from rollbook.dice import limits


class OverBudget(Exception):
    pass


class Budget:
    def __init__(self) -> None:
        self.steps: float = limits.ODDS_STEPS

    def spend(self, steps: float) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OverBudget

    def hold(self, outcomes: int, bits: int) -> None:
        """Charge for building a table of weights."""
        if outcomes > limits.OUTCOMES or outcomes * bits > limits.ODDS_BITS:
            raise OverBudget
        self.spend(outcomes * product_steps(bits, 1))


def product_steps(bits: int, other_bits: int) -> float:
    """The cost of multiplying two integers and adding the result to a third, by schoolbook or Karatsuba."""
    short, long = sorted((bits // 30 + 1, other_bits // 30 + 1))
    per_digit: float = short if short < 70 else 70 * (short / 70) ** 0.585
    return 1 + long * (per_digit + 2) / 60
