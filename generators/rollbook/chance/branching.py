"""Chance that takes every branch: the rule is run again for each, and the branches are weighed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence, Set
from fractions import Fraction
from math import gcd, lcm
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

from rollbook import dice
from rollbook.chance.chains import absorb, generator_odds
from rollbook.chance.odds import Odds
from rollbook.chance.pools import Weights, read_weights, success_weights
from rollbook.chance.roll import Options, Roll, labelled
from rollbook.chance.rolling import check_pool
from rollbook.errors import RollbookError

if TYPE_CHECKING:
    from rollbook.game import Game
    from rollbook.tables.generator import Generated
    from rollbook.tables.table import Row, Table

T = TypeVar("T")
Fork = tuple[Weights, int]

MOST_WORK = 600_000
_WORK_OF_A_BRANCH = 4
_WORK_TO_DEEPEN = 60_000
_SELF_CALLS = (0, 2, 4, 8, 12, 16, 24)
_TOO_MANY = "There are too many outcomes for exact odds. Ask for fewer dice or draws, or for another field."


class _TooMuchWork(RollbookError):
    pass


class _Ended(Exception):
    """Ends a branch: with the wanted field's value, or with none if the branch was cut."""


class _Revealed(NamedTuple):
    """The outcome of a step within which the wanted field became known."""

    marker: type[_Ended]
    value: Any


class Search:
    """One question's budget, and the steps that it has worked out."""

    def __init__(self, game: Game, wanted: str, self_calls: int, budget: int) -> None:
        self.game, self.wanted, self.self_calls, self._budget = game, wanted, self_calls, budget
        self.cuts: dict[str, None] = {}
        self.was_shortened = False
        self._steps: dict[tuple[Any, ...], Fork] = {}

    def spend(self, work: int) -> None:
        self._budget -= work
        if self._budget < 0:
            raise _TooMuchWork(_TOO_MANY)

    def fork(self, rule: Callable[..., Any], *state: Any) -> Fork:
        key = (rule, *state)
        if (known := self._steps.get(key)) is None:
            known = self._steps[key] = self.explore(rule, *state)
        return known

    def explore(self, rule: Callable[..., Any], *state: Any) -> Fork:
        roll = Branching(self)
        # Whole numbers add far faster than fractions, and most branches share a denominator.
        tallies: dict[Any, dict[int, int]] = {}
        while True:
            try:
                outcomes = [rule(roll, *state)]
            except _Ended as ended:
                outcomes = [_Revealed(_Ended, value) for value in ended.args]
            for outcome in outcomes:
                weight, denominator = roll.chance
                tally = tallies.setdefault(outcome, {})
                tally[denominator] = tally.get(denominator, 0) + weight
            if not roll.next_branch():
                break
        whole = lcm(*{denominator for tally in tallies.values() for denominator in tally})
        weights = [sum([weight * (whole // part) for part, weight in tally.items()]) for tally in tallies.values()]
        common = gcd(whole, *weights)
        return [(outcome, weight // common) for outcome, weight in zip(tallies, weights, strict=True)], whole // common


def _over_one_denominator(chances: Mapping[Any, Fraction]) -> Fork:
    whole = lcm(*(chance.denominator for chance in chances.values()))
    return [(value, chance.numerator * (whole // chance.denominator)) for value, chance in chances.items()], whole


class Branching(Roll):
    def __init__(self, search: Search) -> None:
        self.game, self._search = search.game, search
        self._forks: list[Fork] = []
        self._taken: list[int] = []
        self._depth = self._self_calls = 0
        self.chance = (1, 1)

    @property
    def wanted(self) -> str:
        return self._search.wanted

    def next_branch(self) -> bool:
        self._search.spend(self._depth + _WORK_OF_A_BRANCH)
        while self._taken and self._taken[-1] + 1 >= len(self._forks[-1][0]):
            self._taken.pop()
            self._forks.pop()
        if self._taken:
            self._taken[-1] += 1
        self._depth = self._self_calls = 0
        self.chance = (1, 1)
        return bool(self._taken)

    def _branch(self, fork: Callable[[], Fork]) -> Any:
        if self._depth == len(self._forks):
            self._forks.append(fork())
            self._taken.append(0)
        outcomes, denominator = self._forks[self._depth]
        if not outcomes:
            raise _Ended
        value, weight = outcomes[self._taken[self._depth]]
        self._depth += 1
        self.chance = (self.chance[0] * weight, self.chance[1] * denominator)
        if type(value) is _Revealed:
            raise _Ended(value.value)
        return value

    def total(self, name: str, expression: str | int) -> int:
        def fork() -> Fork:
            totals = dice.parse(str(expression)).odds()
            self._search.cuts[totals.cut] = None
            return list(totals.weights.items()), totals.denominator

        return cast(int, self._branch(fork))

    def pool(self, name: str, count: int, sides: int, read: Callable[..., T], *args: Any) -> T:
        count = check_pool(count)
        return cast(T, self._branch(lambda: (read_weights(count, sides, read, args), sides**count)))

    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]:
        def each_face() -> Fork:
            return [(face, 1) for face in range(1, sides + 1)], sides

        return tuple(self._branch(each_face) for _ in range(check_pool(count)))

    def successes(
        self, name: str, count: int, sides: int, target: int, lift: Callable[[int], int] | None = None
    ) -> int:
        count = check_pool(count)

        def fork() -> Fork:
            self._search.spend(count**3 // 50)
            return success_weights(count, sides, target, lift), sides**count

        return cast(int, self._branch(fork))

    def pick(self, name: str, options: Options, weights: Sequence[int] | None = None) -> str:
        def fork() -> Fork:
            keys = list(labelled(options))
            shares = weights or [1] * len(keys)
            return [(key, share) for key, share in zip(keys, shares, strict=True) if share], sum(shares)

        return cast(str, self._branch(fork))

    def choose_row(
        self, name: str, table: Table, mod: int, skipped: Set[int], given: Row | None, column: int | None
    ) -> tuple[Row, int | None]:
        def fork() -> Fork:
            weights, denominator = table.row_weights(mod, frozenset(skipped))
            self._search.cuts[table.expression().odds().cut] = None
            return [(row, weight) for row, weight in zip(table.rows, weights, strict=True) if weight], denominator

        self._search.spend(_WORK_OF_A_BRANCH)
        return given or self._branch(fork), None

    def step(self, name: str, rule: Callable[..., T], *state: Any) -> T:
        return cast(T, self._branch(lambda: self._search.fork(rule, *state)))

    def chain(self, name: str, rule: Callable[[Roll, T], T], start: T, done: Callable[[T], bool]) -> T:
        def ends(state: Any) -> bool:
            return type(state) is _Revealed or done(state)

        return cast(T, self._branch(lambda: absorb(self._search, rule, start, ends)))

    def generate(self, generator: str, chosen: Mapping[str, str] | None = None) -> Generated:
        steps = self.game.generator(generator)
        if self.wanted in steps.fields(self.game):
            value = self._branch(lambda: _over_one_denominator(generator_odds(self._search, steps, chosen or {})))
            self.reveal(self.wanted, value)
        return super().generate(generator, chosen)

    def reveal(self, field: str, value: object) -> None:
        if field == self._search.wanted:
            raise _Ended(value)

    def recur(self) -> None:
        self._self_calls += 1
        if self._self_calls > self._search.self_calls:
            self._search.was_shortened = True
            raise _Ended

    def counted(self, faces: Sequence[int], mod: int = 0) -> None:
        return None

    def scope(self, name: str) -> Roll:
        return self

    def claim(self, name: str) -> str:
        return name

    def path(self, name: str = "") -> str:
        return ""

    def shown(self, name: str = "", label: str = "") -> None:
        return None


def field_odds(game: Game, wanted: str, rule: Callable[..., Any], *state: Any) -> Odds:
    """The odds of what a rule reveals under that name, or else returns.

    Tables that call themselves are followed ever deeper, for as long as that stays cheap.
    """
    best = Odds(())
    for self_calls in _SELF_CALLS:
        search = Search(game, wanted, self_calls, MOST_WORK if self_calls <= 2 else _WORK_TO_DEEPEN)
        try:
            weights, whole = search.explore(rule, *state)
        except _TooMuchWork:
            if not self_calls:
                raise
            break
        if search.was_shortened:
            search.cuts[f"a table that calls itself was followed for {self_calls} more rolls"] = None
        outcomes = [
            (value.value if type(value) is _Revealed else value, Fraction(part, whole)) for value, part in weights
        ]
        best = Odds(Odds(outcomes).items(), "; ".join(cut for cut in search.cuts if cut))
        if not search.was_shortened:
            break
    return best
