"""The syntax tree. Each node rolls itself, noting its dice in a record, and can read that record back."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rollbook.dice.rules import OPERATIONS, Comparison, Keep, Span, combine_spans, window

Source = Callable[[int], int]
# Lists of numbers, in the order that the nodes wrote them.
Record = list[list[int]]
Reader = Iterator[list[int]]


class Die(NamedTuple):
    """One physical die. A Fate die has 3 sides and a value from -1 to 1."""

    sides: int
    value: int
    kept: bool


class Node:
    # The size that a total can reach, explosions aside.
    size: int

    def roll(self, die: Source, record: Record) -> int:
        raise NotImplementedError

    def span(self) -> Span:
        raise NotImplementedError

    def show(self, record: Reader) -> str:
        raise NotImplementedError

    def list_dice(self, record: Reader, kept: bool, dice: list[Die]) -> None:
        raise NotImplementedError


class Number(Node):
    def __init__(self, value: int) -> None:
        self.value = value
        self.size = abs(value)

    def __str__(self) -> str:
        return str(self.value)

    def roll(self, die: Source, record: Record) -> int:
        return self.value

    def span(self) -> Span:
        return self.value, self.value

    def show(self, record: Reader) -> str:
        return str(self.value)

    def list_dice(self, record: Reader, kept: bool, dice: list[Die]) -> None:
        pass


class Negative(Node):
    def __init__(self, inner: Node) -> None:
        self.inner = inner
        self.size = inner.size

    def __str__(self) -> str:
        return f"-{self.inner}"

    def roll(self, die: Source, record: Record) -> int:
        return -self.inner.roll(die, record)

    def span(self) -> Span:
        return combine_spans("-", (0, 0), self.inner.span())

    def show(self, record: Reader) -> str:
        return f"-{self.inner.show(record)}"

    def list_dice(self, record: Reader, kept: bool, dice: list[Die]) -> None:
        self.inner.list_dice(record, kept, dice)


class Brackets(Node):
    """`(2d6+1)`, or with a test `(2d6+1)>=9`, which is 1 or 0."""

    def __init__(self, inner: Node, test: Comparison | None) -> None:
        self.inner = inner
        self.test = test
        self.size = 1 if test else inner.size

    def __str__(self) -> str:
        return f"({self.inner}){self.test or ''}"

    def roll(self, die: Source, record: Record) -> int:
        total = self.inner.roll(die, record)
        return int(self.test.meets(total)) if self.test else total

    def span(self) -> Span:
        return self.test.span(self.inner.span()) if self.test else self.inner.span()

    def show(self, record: Reader) -> str:
        return f"({self.inner.show(record)}){self.test or ''}"

    def list_dice(self, record: Reader, kept: bool, dice: list[Die]) -> None:
        self.inner.list_dice(record, kept, dice)


class Arithmetic(Node):
    """Operations of one precedence, from left to right. A flat list keeps long sums clear of the recursion limit."""

    def __init__(self, first: Node, rest: list[tuple[str, Node]], size: int) -> None:
        self.first = first
        self.rest = rest
        self.size = size

    def __str__(self) -> str:
        return str(self.first) + "".join(f"{sign}{node}" for sign, node in self.rest)

    def roll(self, die: Source, record: Record) -> int:
        total = self.first.roll(die, record)
        for sign, node in self.rest:
            total = OPERATIONS[sign](total, node.roll(die, record))
        return total

    def span(self) -> Span:
        span = self.first.span()
        for sign, node in self.rest:
            span = combine_spans(sign, span, node.span())
        return span

    def show(self, record: Reader) -> str:
        return self.first.show(record) + "".join([f" {sign} {node.show(record)}" for sign, node in self.rest])

    def list_dice(self, record: Reader, kept: bool, dice: list[Die]) -> None:
        self.first.list_dice(record, kept, dice)
        for _, node in self.rest:
            node.list_dice(record, kept, dice)


class Pool(Node):
    """Several values, of which some are kept, and then added up or counted."""

    count: int
    keeps: tuple[Keep, ...] = ()
    test: Comparison | None = None

    def score(self, values: list[int]) -> int:
        if self.keeps:
            start, stop = window(self.keeps, len(values))
            values = sorted(values)[start:stop]
        if self.test:
            low, high = self.test.low, self.test.high
            return len([value for value in values if low <= value <= high])
        return sum(values)

    def kept(self, values: list[int]) -> list[bool]:
        if not self.keeps:
            return [True] * len(values)
        start, stop = window(self.keeps, len(values))
        flags = [False] * len(values)
        # Backwards, so that of equal dice the first thrown ranks highest.
        for index in sorted(range(len(values) - 1, -1, -1), key=values.__getitem__)[start:stop]:
            flags[index] = True
        return flags

    def mark(self, shown: str, value: int, kept: bool) -> str:
        if not kept:
            return f"({shown})"
        return f"{shown}*" if self.test and self.test.meets(value) else shown

    def suffix(self) -> str:
        return "".join([f"{kind}{number}" for kind, number in self.keeps]) + str(self.test or "")


class Group(Pool):
    """`{d6,d8}kh1`: a pool of totals."""

    def __init__(self, members: list[Node]) -> None:
        self.members = members
        self.count = len(members)
        self.size = sum([member.size for member in members])

    def __str__(self) -> str:
        return f"{{{','.join(map(str, self.members))}}}{self.suffix()}"

    def roll(self, die: Source, record: Record) -> int:
        totals: list[int] = []
        record.append(totals)
        for member in self.members:
            totals.append(member.roll(die, record))
        return self.score(totals)

    def span(self) -> Span:
        start, stop = window(self.keeps, self.count)
        lows, highs = zip(*[member.span() for member in self.members], strict=True)
        ranks = list(zip(sorted(lows), sorted(highs), strict=True))[start:stop]
        if self.test:
            ranks = [self.test.span(rank) for rank in ranks]
        return sum([low for low, _ in ranks]), sum([high for _, high in ranks])

    def show(self, record: Reader) -> str:
        totals = next(record)
        members = zip(self.members, totals, self.kept(totals), strict=True)
        shown = [self.mark(member.show(record), total, kept) for member, total, kept in members]
        return f"{{{', '.join(shown)}}}{self.suffix()}"

    def list_dice(self, record: Reader, kept: bool, dice: list[Die]) -> None:
        for member, stays in zip(self.members, self.kept(next(record)), strict=True):
            member.list_dice(record, kept and stays, dice)


class Dice(Pool):
    """`4d6kh3`: a pool of like dice, each thrown once."""

    def __init__(self, count: int, sides: int, name: str) -> None:
        self.count = count
        self.sides = sides
        self.name = name
        self.size = count * sides

    def __str__(self) -> str:
        return f"{'' if self.count == 1 else self.count}d{self.name}{self.suffix()}"

    def faces(self) -> range | list[int]:
        """The values of one die, ascending and equally likely."""
        return range(1, self.sides + 1)

    def roll(self, die: Source, record: Record) -> int:
        sides = self.sides
        values = [die(sides)] if self.count == 1 else [die(sides) for _ in range(self.count)]
        record.append(values)
        return self.score(values) if self.keeps or self.test else sum(values)

    def die_span(self) -> Span:
        faces = self.faces()
        return faces[0], faces[-1]

    def number_kept(self) -> Span:
        start, stop = window(self.keeps, self.count)
        return stop - start, stop - start

    def span(self) -> Span:
        each = self.test.span(self.die_span()) if self.test else self.die_span()
        return combine_spans("x", each, self.number_kept())

    def show(self, record: Reader) -> str:
        values = next(record)
        if not self.keeps and not self.test:
            return f"{self} {values}"
        shown = map(self.mark, map(str, values), values, self.kept(values))
        return f"{self} [{', '.join(shown)}]"

    def list_dice(self, record: Reader, kept: bool, dice: list[Die]) -> None:
        values = next(record)
        sides = self.sides
        dice += [Die(sides, value, kept and stays) for value, stays in zip(values, self.kept(values), strict=True)]


class FateSides(int):
    """The three sides of a Fate die, which whoever supplies real dice must tell from a d3's."""


class FateDice(Dice):
    def faces(self) -> range:
        return range(-1, 2)

    def roll(self, die: Source, record: Record) -> int:
        values = [die(self.sides) - 2 for _ in range(self.count)]
        record.append(values)
        return self.score(values)


class DigitDice(Dice):
    """`d66` and `d666`: a six-sided die for each digit."""

    def faces(self) -> list[int]:
        faces = [0]
        for _ in self.name:
            faces = [10 * face + digit for face in faces for digit in range(1, 7)]
        return faces

    def roll(self, die: Source, record: Record) -> int:
        values = [int("".join([str(die(6)) for _ in self.name])) for _ in range(self.count)]
        record.append(values)
        return self.score(values)

    def list_dice(self, record: Reader, kept: bool, dice: list[Die]) -> None:
        values = next(record)
        for value, stays in zip(values, self.kept(values), strict=True):
            dice += [Die(6, int(digit), kept and stays) for digit in str(value)]
