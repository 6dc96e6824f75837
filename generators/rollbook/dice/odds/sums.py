"""Arithmetic on weights: tables from an outcome to the whole number of ways that it comes up."""

from __future__ import annotations

from collections.abc import Callable
from operator import add

from rollbook.dice import limits
from rollbook.dice.odds.budget import Budget, OverBudget, product_steps

Weights = dict[int, int]


def bits_of(weights: Weights) -> int:
    return sum(weights.values()).bit_length()


def pack(weights: Weights, low: int, width: int) -> int:
    """Weights side by side in one integer, `width` bytes each, so that one multiplication adds two dice."""
    slots = range(low, max(weights, default=low) + 1)
    return int.from_bytes(b"".join([weights.get(slot, 0).to_bytes(width, "little") for slot in slots]), "little")


def unpack(packed: int, low: int, width: int) -> Weights:
    raw = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
    slots = enumerate(range(0, len(raw), width), low)
    return {slot: weight for slot, at in slots if (weight := int.from_bytes(raw[at : at + width], "little"))}


def combine(operation: Callable[[int, int], int], left: Weights, right: Weights, budget: Budget) -> Weights:
    """Any operation on two independent outcomes, pair by pair."""
    left_bits, right_bits = bits_of(left), bits_of(right)
    budget.spend(len(left) * len(right) * (1 + product_steps(left_bits, right_bits)))
    result: Weights = {}
    for b, b_weight in right.items():
        for a, a_weight in left.items():
            outcome = operation(a, b)
            result[outcome] = result.get(outcome, 0) + a_weight * b_weight
        if len(result) > limits.OUTCOMES:
            raise OverBudget
    budget.hold(len(result), left_bits + right_bits)
    return result


def plus(left: Weights, right: Weights, budget: Budget) -> Weights:
    if min(len(left), len(right)) > 2:
        left_bits, right_bits = bits_of(left), bits_of(right)
        left_low, right_low = min(left), min(right)
        left_slots, right_slots = max(left) - left_low + 1, max(right) - right_low + 1
        width = (left_bits + right_bits) // 8 + 1
        packed_steps = product_steps(8 * width * left_slots, 8 * width * right_slots) + 4 * (left_slots + right_slots)
        if packed_steps < len(left) * len(right) * (1 + product_steps(left_bits, right_bits)):
            budget.spend(packed_steps)
            budget.hold(left_slots + right_slots, 8 * width)
            return unpack(pack(left, left_low, width) * pack(right, right_low, width), left_low + right_low, width)
    return combine(add, left, right, budget)


def repeated(die: Weights, count: int, budget: Budget) -> Weights:
    """The sum of `count` like dice."""
    if count < 2 or not die:
        return die if count else {0: 1}
    low = min(die)
    sides = max(die) - low + 1
    outcomes = count * (sides - 1) + 1
    bits = (sum(die.values()) - 1).bit_length() * count
    budget.hold(outcomes, bits)
    if len(die) == sides and set(die.values()) == {1}:
        budget.spend(2 * outcomes * product_steps(bits, 1))
        ways = _fair_sum(sides, count)
    else:
        budget.spend(outcomes * len(die) * (1 + product_steps(bits, bits_of(die))))
        ways = _loaded_sum({face - low: weight for face, weight in die.items()}, count, outcomes)
    return {total: weight for total, weight in enumerate(ways, low * count) if weight}


def _fair_sum(sides: int, count: int) -> list[int]:
    """The coefficients of ((1 - x^sides) / (1 - x))^count. Its derivative gives each from three earlier ones."""
    top = count * (sides - 1)
    ways = [0] * sides + [1]
    for k in range(1, top // 2 + 1):
        earlier = (k - sides - count * sides) * ways[k] + (top - k + sides + 1) * ways[k - 1]
        ways.append(((count + k - 1) * ways[-1] + earlier) // k)
    half = ways[sides:]
    return half + half[: top + 1 - len(half)][::-1]


def _loaded_sum(die: Weights, count: int, outcomes: int) -> list[int]:
    """J. C. P. Miller's recurrence for the power of a polynomial. The lowest face is 0."""
    higher = [(face, (count + 1) * face, weight) for face, weight in die.items() if face]
    ways = [die[0] ** count]
    for k in range(1, outcomes):
        ways.append(
            sum([(step - k) * weight * ways[k - face] for face, step, weight in higher if face <= k]) // (k * die[0])
        )
    return ways


def rescored(weights: Weights, score: Callable[[int], int]) -> Weights:
    result: Weights = {}
    for outcome, weight in weights.items():
        outcome = score(outcome)
        result[outcome] = result.get(outcome, 0) + weight
    return result


def add_into(total: Weights, part: Weights, factor: int, budget: Budget) -> None:
    budget.spend(len(part) * (1 + product_steps(bits_of(part), factor.bit_length())))
    for outcome, weight in part.items():
        total[outcome] = total.get(outcome, 0) + weight * factor
