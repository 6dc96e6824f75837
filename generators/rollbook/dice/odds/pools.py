"""The odds of a pool from which some dice are kept, without listing its rolls."""

from __future__ import annotations

from collections.abc import Callable
from math import comb, inf, prod
from operator import neg

from rollbook.dice.odds.budget import Budget, product_steps
from rollbook.dice.odds.sums import Weights, bits_of, plus, repeated, rescored, unpack
from rollbook.dice.rules import Comparison

# A kind of die, and how many of it the pool holds.
Kinds = list[tuple[Weights, int]]


def scorer(test: Comparison | None) -> Callable[[int], int]:
    """What a kept die adds to the result."""
    return (lambda face: int(test.meets(face))) if test else int


def kept(kinds: Kinds, start: int, stop: int, test: Comparison | None, budget: Budget, ceiling: float = inf) -> Weights:
    """Sort the pool, and add up or count places `start` to `stop`. Totals from `ceiling` up may be left out."""
    kinds = [(die, count) for die, count in kinds if count]
    size = sum(count for _, count in kinds)
    budget.spend(30 + 5 * sum(len(die) for die, _ in kinds))
    if not all(die for die, _ in kinds):
        return {}
    if stop - start == size:
        total = {0: 1}
        for die, count in kinds:
            part = repeated(rescored(die, scorer(test)) if test else die, count, budget)
            total = part if total == {0: 1} else plus(total, part, budget)
        return total
    bits = sum(bits_of(die) * count for die, count in kinds)
    budget.spend(product_steps(bits, bits))
    if start == stop:
        return {0: prod(sum(die.values()) ** count for die, count in kinds)}
    if test:
        # All that matters of a face is whether it is under, within or over the successes.
        kinds = [(rescored(die, lambda face: (face > test.high) - (face < test.low)), count) for die, count in kinds]
    # The methods below work down from the highest face. Turn the dice over if the other end is nearer.
    turned = stop < size - start or (start == 0 and stop < size)
    if turned:
        kinds = [(rescored(die, neg), count) for die, count in kinds]
        start, stop, ceiling = size - stop, size - start, inf
    if test:
        return _face_by_face(kinds, size - stop, size - start, lambda face: int(face == 0), inf, budget)
    if start == size - 1:
        total = _highest(kinds, bits, budget)
    elif stop == size and len(kinds) == 1:
        total = _highest_of_like(*kinds[0], stop - start, ceiling, budget)
    else:
        total = _face_by_face(kinds, size - stop, size - start, int, ceiling, budget)
    return rescored(total, neg) if turned else total


def _highest(kinds: Kinds, bits: int, budget: Budget) -> Weights:
    """The highest die is at most a face when every die is."""
    faces = sorted({face for die, _ in kinds for face in die})
    budget.hold(len(faces), bits)
    budget.spend(len(faces) * len(kinds) * (2 + product_steps(bits, bits) / 2))
    at_most = [1] * len(faces)
    for die, count in kinds:
        ways = 0
        for index, face in enumerate(faces):
            ways += die.get(face, 0)
            at_most[index] *= ways**count
    return {
        face: ways - lower for face, ways, lower in zip(faces, at_most, [0, *at_most], strict=False) if ways > lower
    }


def _highest_of_like(die: Weights, count: int, keep: int, ceiling: float, budget: Budget) -> Weights:
    """Condition on the lowest kept face, and on how many dice are above it. Those dice are a plain sum."""
    low, previous = min(die), max(die)
    under, dropped = sum(die.values()), count - keep
    width = (under**count).bit_length() // 8 + 1
    bits = 8 * width
    slots = int(min(keep * previous + 1, ceiling)) - keep * low
    budget.hold(slots, bits)
    # above[n] is the sum of n dice that all beat the face in hand, packed by how much they beat it.
    above = [1] + [0] * (keep - 1)
    total = 0
    for face, equal in sorted(die.items(), reverse=True):
        under -= equal
        shift, previous = (previous - face) * bits, face
        above = [_first(slots - n * (face - low), sums << n * shift, bits) for n, sums in enumerate(above)]
        length = sum(map(int.bit_length, above))
        budget.spend(keep * (4 + (keep + product_steps(length, equal.bit_length())) / 2))
        if (room := slots - keep * (face - low)) > 0:
            budget.spend(product_steps(min(length, keep * room * bits), bits) + 2 * keep * product_steps(bits, bits))
            total <<= keep * shift
            # `rest` counts the ways that the other dice are at most this face, with no more than `dropped` under it.
            rest, too_many, places = (equal + under) ** dropped, under ** (dropped + 1), comb(count, keep)
            for higher in range(keep - 1, -1, -1):
                others = count - higher
                rest = rest * (equal + under) - too_many
                too_many = too_many * others * equal // (others - dropped)
                places = places * (higher + 1) // others
                total += _first(room, above[higher], bits) * (places * rest)
        # Pascal's triangle lets this face into every sum, with no product of two long integers.
        for row in range(1, keep if under else 0):
            for n in range(keep - 1, row - 1, -1):
                above[n] += above[n - 1] if equal == 1 else above[n - 1] * equal
    return unpack(total, low * keep, width)


def _first(slots: int, packed: int, bits: int) -> int:
    length = max(0, slots) * bits
    return packed & ((1 << length) - 1) if packed.bit_length() > length else packed


def _face_by_face(
    kinds: Kinds, skip: int, reach: int, score: Callable[[int], int], ceiling: float, budget: Budget
) -> Weights:
    """Deal out the faces from the highest down, scoring the dice in places `skip` to `reach` from the top.

    A state is how many of each kind are still to be dealt, and holds the packed weights of the score so far.
    """
    faces = sorted({face for die, _ in kinds for face in die}, reverse=True)
    low, high = min(map(score, faces)), max(map(score, faces))
    undealt = [dict(die) for die, _ in kinds]
    lower = [sum(die.values()) for die in undealt]
    counts = [count for _, count in kinds]
    size = sum(counts)
    width = prod(map(pow, lower, counts)).bit_length() // 8 + 1
    bits = 8 * width
    budget.hold((reach - skip) * (high - low) + 1, bits)
    states = {tuple(counts): 1}
    total = 0
    for face in faces:
        # Scores are held as the distance under the best, which keeps the integers short for longest.
        shift = (high - score(face)) * bits
        longest = (reach - skip) * (high - low if score is not int else high - face) * bits + bits
        # With this many scoring dice at this face or higher, the total is sure to reach the ceiling.
        too_many = (ceiling - (reach - skip) * low) / (face - low) if face > low else inf
        steps = 6 + product_steps(longest // 2, bits // 2)
        # Once the faces over 8 are dealt, a d12 is a d8. As one kind, they make far fewer states.
        first_with: dict[int, int] = {}
        for index, die in enumerate(undealt):
            if face in die and (twin := first_with.setdefault(lower[index], index)) != index and undealt[twin] == die:
                budget.spend(len(states) * len(kinds))
                states = _merged(states, twin, index)
                counts[twin] += counts[index]
                die.clear()
        for index, die in enumerate(undealt):
            if not (equal := die.pop(face, 0)):
                continue
            lower[index] -= equal
            under = lower[index]
            waiting = [(state, sums) for state, sums in states.items() if state[index]]
            budget.spend(len(states) + len(waiting) * (min(counts[index], reach) * steps + len(kinds)))
            for state, sums in waiting:
                left, placed = state[index], size - sum(state)
                scored = placed if placed > skip else skip
                if not under:
                    del states[state]
                # Dealing enough of this face fills the last scoring place, and then the rest need only be lower.
                finishing = (equal + under) ** left - under**left
                for number in range(1, min(left + 1, reach - placed)):
                    ways = comb(left, number) * equal**number
                    finishing -= ways * under ** (left - number)
                    if (under or number == left) and placed + number - skip < too_many:
                        after = (*state[:index], left - number, *state[index + 1 :])
                        moved = sums * ways << max(0, placed + number - scored) * shift
                        states[after] = states.get(after, 0) + moved
                if finishing and reach - skip < too_many:
                    others = prod(map(pow, lower, (*state[:index], 0, *state[index + 1 :])))
                    total += sums * (finishing * others) << (reach - scored) * shift
    return {high * (reach - skip) - distance: weight for distance, weight in unpack(total, 0, width).items()}


def _merged(states: dict[tuple[int, ...], int], kind: int, other: int) -> dict[tuple[int, ...], int]:
    """The states with the dice of `other` counted as of `kind`, which comes before it."""
    merged: dict[tuple[int, ...], int] = {}
    for state, sums in states.items():
        after = (*state[:kind], state[kind] + state[other], *state[kind + 1 : other], 0, *state[other + 1 :])
        merged[after] = merged.get(after, 0) + sums
    return merged
