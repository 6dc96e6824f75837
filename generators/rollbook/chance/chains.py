"""Odds through long chains, where equal states merge."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import gcd
from typing import TYPE_CHECKING, Any

from rollbook.errors import RollbookError
from rollbook.tables.drawing import Flow
from rollbook.tables.generator import Generator, Step, reachable, step_value

if TYPE_CHECKING:
    from rollbook.chance.branching import Fork, Search
    from rollbook.chance.roll import Roll

Chances = dict[Any, Fraction]
Pairs = frozenset[tuple[str, Any]]
_ZERO = Fraction()


def absorb(search: Search, rule: Callable[..., Any], start: Any, done: Callable[[Any], bool]) -> Fork:
    """Where a chain ends. States are eliminated one by one, so a state that recurs costs no exactness."""
    # States go by number, for they can be slow to hash. Number 0 leads to the start.
    states, numbers = [None, start], {start: 1}
    moves: dict[int, dict[int, int]] = {0: {1: 1}}
    wholes, sources = {0: 1}, {1: {0}}
    for number, state in enumerate(states):
        if number and not done(state):
            outcomes, wholes[number] = search.fork(rule, state)
            moves[number] = {}
            for after, weight in outcomes:
                if (place := numbers.setdefault(after, len(states))) == len(states):
                    states.append(after)
                moves[number][place] = weight
                sources.setdefault(place, set()).add(number)
    for number in list(moves)[1:]:
        onward = moves.pop(number)
        leaves = wholes[number] - onward.pop(number, 0)
        if not leaves:
            raise RollbookError("This can go on for ever, so it has no odds.")
        for source in sources[number] & moves.keys():
            search.spend(4 * len(onward) + len(moves[source]) // 4)
            share = moves[source].pop(number)
            merged = {after: weight * leaves for after, weight in moves[source].items()}
            for after, weight in onward.items():
                merged[after] = merged.get(after, 0) + share * weight
                sources[after].add(source)
            common = gcd(wholes[source] * leaves, *merged.values())
            moves[source] = {after: weight // common for after, weight in merged.items()}
            wholes[source] = wholes[source] * leaves // common
    return [(states[number], weight) for number, weight in moves[0].items()], wholes[0]


def generator_odds(search: Search, generator: Generator, chosen: Mapping[str, str]) -> Chances:
    """The odds of one step or set value. A state holds only what can still bear on it."""
    plan = _steps_that_matter(search, generator)
    tables = frozenset(generator.forced_by(chosen).items())
    states: Chances = {(frozenset(), frozenset(), None): Fraction(1)}
    for step, own, later in plan:
        merged: Chances = {}
        for (carried, forced, value), chance in states.items():
            outcomes, whole = search.fork(
                _effects, step, chosen.get(step.name, ""), tables, _only(carried, own), _only(forced, own), later
            )
            search.spend(2 * len(outcomes))
            passing_mods = {name: mod for name, mod in carried if name in later and name not in own}
            passing_rows = {name: row for name, row in forced if name in later and name not in own}
            for (new_mods, new_rows, new_value), weight in outcomes:
                mods = dict(passing_mods)
                for name, mod in new_mods:
                    mods[name] = mods.get(name, 0) + mod
                rows = passing_rows | dict(new_rows)
                after = (frozenset(mods.items()), frozenset(rows.items()), value if new_value is None else new_value)
                merged[after] = merged.get(after, _ZERO) + chance * Fraction(weight, whole)
        states = merged
    chances = {value: chance for (_, _, value), chance in states.items()}
    last = plan[-1][0]
    labels = [row.label for row in search.game.table(last.table).rows] if last.table else []
    return {label: chances[label] for label in labels if label in chances} | chances


def _steps_that_matter(search: Search, generator: Generator) -> list[tuple[Step, frozenset[str], frozenset[str]]]:
    """Each such step, with the tables that it can roll, and those that matter after it."""
    game, wanted = search.game, search.wanted
    is_step = any(step.name == wanted for step in generator.steps)
    later: frozenset[str] = frozenset()
    plan = []
    for step in reversed(generator.steps):
        own = frozenset(reachable(game, step.table) if step.table else ())
        rows = (row for name in own for row in game.table(name).rows)
        if (
            step.name == wanted
            or own & later
            or any(
                not later.isdisjoint([*row.carry, *row.force]) or (wanted in row.set and not is_step) for row in rows
            )
        ):
            plan.append((step, own, later))
            later |= own
    return plan[::-1]


def _only(pairs: Pairs, names: frozenset[str]) -> Pairs:
    return frozenset(pair for pair in pairs if pair[0] in names)


def _effects(
    roll: Roll, step: Step, chosen: str, tables: Pairs, carried: Pairs, forced: Pairs, later: frozenset[str]
) -> tuple[Pairs, Pairs, Any]:
    flow = Flow(rolls_cells=False, chosen=dict(tables))
    flow.carried.update(carried)
    flow.forced.update(forced)
    outcome = step.run(roll, flow, chosen)
    value = step_value(outcome) if step.name == roll.wanted else flow.values.get(roll.wanted or "")
    return _only(frozenset(flow.carried.items()), later), _only(frozenset(flow.forced.items()), later), value
