"""One compiled game, as the engine reads it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from rollbook.catalog import Catalog
from rollbook.errors import RollbookError, suggest
from rollbook.names import match
from rollbook.tables.generator import Generator
from rollbook.tables.ranges import whole_number
from rollbook.tables.table import Table

if TYPE_CHECKING:
    from rollbook.tools.tool import Presenter, Tool

T = TypeVar("T")


class Lazy(Mapping[str, T]):
    """Builds each value when it is first read, so that a roll pays for its own table alone."""

    def __init__(self, data: Mapping[str, Any], build: Callable[[str, Any], T]) -> None:
        self._data, self._build = data, build
        self._built: dict[str, T] = {}

    def __getitem__(self, name: str) -> T:
        if name not in self._built:
            self._built[name] = self._build(name, self._data[name])
        return self._built[name]

    def __contains__(self, name: object) -> bool:
        return name in self._data

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)


def anchor(ref: str) -> str:
    """The id of the element that shows a table, tool, catalog, `catalog/entry`, `rule:id` or `note:id`."""
    return ref.replace(":", "-") if ":" in ref else "at-" + ref.replace("/", "--")


class Game:
    """`Game({})` is the game of a bare dice expression."""

    def __init__(self, data: Mapping[str, Any], own_figures: Mapping[str, Any] | None = None) -> None:
        self.data = data
        self.id: str = data.get("id", "")
        self.title: str = data.get("title", "")
        self.about: str = data.get("about", "")
        self.makers: str = data.get("makers", "")
        self.credit: str = data.get("credit", "")
        self.accent: str = data.get("accent", "")
        self.order: int = data.get("order", 0)
        self.dice: str = data.get("dice", "sum")
        self.featured: list[str] = data.get("featured", [])
        self.screen: list[list[str]] = data.get("screen", [])
        self.rules: dict[str, Any] = data.get("rules", {})
        self.figures: dict[str, dict[str, Any]] = data.get("figures", {})
        self.notes: dict[str, dict[str, Any]] = data.get("notes", {})
        self.terms: dict[str, dict[str, Any]] = data.get("terms", {})
        self.summaries: dict[str, dict[str, Any]] = data.get("summaries", {})
        self.places: dict[str, str] = data.get("places", {})
        self.unplaced: list[str] = data.get("unplaced", [])
        self.own_figures = dict(own_figures or {})
        self.tables: Mapping[str, Table] = Lazy(data.get("tables", {}), Table)
        self.generators: Mapping[str, Generator] = Lazy(data.get("generators", {}), Generator)
        self.catalogs: Mapping[str, Catalog] = Lazy(
            data.get("catalogs", {}), lambda name, catalog: Catalog(name, catalog, self.own_figures)
        )
        self.tools: Mapping[str, Tool] = Lazy(data.get("tools", {}), _imported)
        self.presenters: Mapping[str, Presenter] = Lazy(data.get("presenters", {}), _imported)

    def table(self, name: str) -> Table:
        return self._named(self.tables, name, "table")

    def catalog(self, name: str) -> Catalog:
        return self._named(self.catalogs, name, "catalog")

    def generator(self, name: str) -> Generator:
        return self._named(self.generators, name, "generator")

    def figure(self, name: str) -> Any:
        return self.own_figures.get(name, self._named(self.figures, name, "figure")["value"])

    def _named(self, things: Mapping[str, T], name: str, kind: str) -> T:
        if name not in things:
            raise RollbookError(f"{self.title} has no {kind} '{name}'. {suggest(name, things)}")
        return things[name]

    def contents(self) -> list[dict[str, str]]:
        """Every table, tool and catalog, with no tool's code imported."""
        kinds = {"tables": "table", "generators": "tool", "tools": "tool", "catalogs": "catalog"}
        return [
            {"id": f"{self.id}/{name}", "kind": kind, "title": thing["title"], "url": self.url(name)}
            for section, kind in kinds.items()
            for name, thing in self.data.get(section, {}).items()
            if not thing.get("hidden")
        ]

    def url(self, ref: str) -> str:
        """Where a thing stands, from the site's root; empty if it stands nowhere."""
        page = self.places.get(ref) or self.places.get(ref.partition("/")[0], "")
        return page if "#" in page else page and f"{page}#{anchor(ref)}"

    def with_figures(self, own: Mapping[str, Any]) -> Game:
        """The game with the reader's figures. One that the game no longer has changes nothing."""
        read = {name: _read_figure(self.figures[name], value) for name, value in own.items() if name in self.figures}
        return self if read == self.own_figures else Game(self.data, read)


def _read_figure(figure: Mapping[str, Any], value: object) -> object:
    text = str(value).strip()
    if choices := {str(choice): choice for choice in figure.get("choices", ())}:
        return choices[match(text, {key: key for key in choices}, figure["label"])]
    if isinstance(figure["value"], bool):
        return match(text, {"true": "yes", "false": "no"}, figure["label"]) == "true"
    if isinstance(figure["value"], int):
        return whole_number(text, f"Your figure for '{figure['label']}'")
    if isinstance(figure["value"], list):
        return value if isinstance(value, list) else [part.strip() for part in text.split(",") if part.strip()]
    return text


def _imported(_: str, place: Mapping[str, Any]) -> Any:
    # A tool's actions join it as their own modules are imported.
    modules = [import_module(name) for name in place["modules"]]
    return getattr(modules[0], place["attribute"])
