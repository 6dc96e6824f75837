"""Exact odds of any outcomes."""

from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any


class Odds(Mapping[Any, Fraction]):
    def __init__(self, outcomes: Iterable[tuple[Any, Fraction]], cut: str = "") -> None:
        # A list as well as a mapping, since two rows of a table may read alike.
        self.outcomes = list(outcomes)
        self._merged: dict[Any, Fraction] = {}
        for value, chance in self.outcomes:
            self._merged[value] = self._merged[value] + chance if value in self._merged else chance
        self.beyond = 1 - sum(self._merged.values(), Fraction())
        self.cut = cut if self.beyond else ""

    def __getitem__(self, value: Any) -> Fraction:
        return self._merged[value]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._merged)

    def __len__(self) -> int:
        return len(self._merged)

    def __repr__(self) -> str:
        return f"Odds({self._merged!r})"

    def ordered(self, order: Iterable[Any] = ()) -> "Odds":
        """In the order given; else numbers ascend, and other outcomes stay as they came."""
        places = {value: place for place, value in enumerate(order)}
        if places:
            return Odds(sorted(self.items(), key=lambda item: places.get(item[0], len(places))), self.cut)
        return Odds(sorted(self.items()), self.cut) if all(isinstance(value, int) for value in self) else self
