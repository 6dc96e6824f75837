"""What a rule asks of chance."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import TYPE_CHECKING, Any, TypeVar

from rollbook.tables.drawing import Drawn, Flow
from rollbook.tables.generator import Generated

if TYPE_CHECKING:
    from rollbook.blocks import Block
    from rollbook.game import Game
    from rollbook.tables.table import Row, Table

T = TypeVar("T")
Options = Iterable[str] | Mapping[str, str]


def labelled(options: Options) -> dict[str, str]:
    return dict(options) if isinstance(options, Mapping) else {option: option for option in options}


class Roll(ABC):
    game: Game

    @abstractmethod
    def total(self, name: str, expression: str | int) -> int: ...

    @abstractmethod
    def pool(self, name: str, count: int, sides: int, read: Callable[..., T], *args: Any) -> T: ...

    @abstractmethod
    def faces(self, name: str, count: int, sides: int) -> tuple[int, ...]: ...

    @abstractmethod
    def successes(
        self, name: str, count: int, sides: int, target: int, lift: Callable[[int], int] | None = None
    ) -> int: ...

    @abstractmethod
    def counted(self, faces: Sequence[int], mod: int = 0) -> None:
        """Say which faces of the pool just rolled were summed, so that the others show as dropped."""

    @abstractmethod
    def pick(self, name: str, options: Options, weights: Sequence[int] | None = None) -> str: ...

    @abstractmethod
    def choose_row(
        self, name: str, table: Table, mod: int, skipped: Set[int], given: Row | None, column: int | None
    ) -> tuple[Row, int | None]:
        """A row and the total that gave it. `name` is already claimed."""

    @abstractmethod
    def scope(self, name: str) -> Roll: ...

    @abstractmethod
    def claim(self, name: str) -> str:
        """The name, numbered if this scope has used it before."""

    @abstractmethod
    def path(self, name: str = "") -> str: ...

    @abstractmethod
    def step(self, name: str, rule: Callable[..., T], *state: Any) -> T: ...

    @abstractmethod
    def chain(self, name: str, rule: Callable[[Roll, T], T], start: T, done: Callable[[T], bool]) -> T: ...

    @abstractmethod
    def reveal(self, field: str, value: object) -> None: ...

    @abstractmethod
    def recur(self) -> None:
        """A table is entered from within itself. Odds are cut after some number of these."""

    @abstractmethod
    def shown(self, name: str = "", label: str = "") -> Block | None: ...

    @property
    def wanted(self) -> str | None:
        """The field whose odds are being worked out; None in a roll."""
        return None

    def working(self) -> str:
        """The last total that was rolled, written out with its dice."""
        return ""

    def row(self, name: str, table: str, mod: int = 0) -> Row:
        return self.choose_row(self.claim(name), self.game.table(table), mod, frozenset(), None, None)[0]

    def table(self, name: str, table: str, mod: int = 0) -> Drawn:
        return Flow().one(self, name, self.game.table(table), mod)

    def draw(self, name: str, table: str, count: int, mod: int = 0, repeats: bool = False) -> list[Drawn]:
        return Flow().draw(self, name, self.game.table(table), count, mod, repeats)

    def resolve(self, name: str, table: str, row: Row) -> Drawn:
        return Flow().one(self, name, self.game.table(table), given=row)

    def generate(self, generator: str, chosen: Mapping[str, str] | None = None) -> Generated:
        return Generated(self, self.game.generator(generator), chosen or {})
