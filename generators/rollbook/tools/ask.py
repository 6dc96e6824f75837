"""A tool's questions. One function reads its inputs, draws its form and lists its help."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from rollbook import blocks
from rollbook.chance.roll import Options, labelled
from rollbook.errors import RollbookError, suggest
from rollbook.names import match
from rollbook.tables.ranges import whole_number

if TYPE_CHECKING:
    from rollbook.game import Game

T = TypeVar("T")
Control = dict[str, Any]

LARGEST_NUMBER = 1_000_000
LONGEST_TEXT = 2_000
LONGEST_LONG_TEXT = 1_000_000
MOST_SAVED = 100
_FLAGS = dict.fromkeys(("true", "yes", "on", "y", "1"), True) | dict.fromkeys(("false", "no", "off", "n", "0"), False)


class Saved(NamedTuple):
    name: str
    kind: str
    state: Any


def _key(name: str) -> str:
    return name.casefold().replace("_", "-")


def _listed(raw: Any) -> list[str]:
    parts = raw if isinstance(raw, list | tuple) else str(raw).split(",")
    return [text for part in parts if (text := str(part).strip())]


class Ask:
    def __init__(self, game: Game, inputs: Mapping[str, Any], showing: bool, state: Any = None) -> None:
        self.game, self.showing, self.state = game, showing, state
        self.controls: list[Control] = []
        self.problems: list[str] = []
        # The inputs that were given and asked for, as a result stores them.
        self.used: dict[str, Any] = {}
        self._inputs = {_key(name): raw for name, raw in inputs.items()}
        self._asked: dict[str, str] = {}

    def given(self, name: str) -> bool:
        return self._inputs.get(_key(name)) not in (None, "")

    def _answer(self, control: Control, default: T, read: Callable[[Any], T]) -> T:
        name = control["name"]
        self._asked[_key(name)] = name
        self.controls.append(control)
        control["value"] = default
        if self.given(name):
            self.used[name] = self._inputs[_key(name)]
            try:
                control["value"] = default = read(self.used[name])
            except RollbookError as error:
                # An earlier answer often takes an option away, and the form just moves on.
                if not (self.showing and "options" in control):
                    control["value"] = self.used[name]
                    self.problem(str(error))
        return default

    def _number(self, name: str, label: str, default: T, low: int, high: int, help: str) -> int | T:
        def read(raw: Any) -> Any:
            number = whole_number(str(raw), label)
            if not low <= number <= high:
                raise RollbookError(f"{label} must be from {low:,} to {high:,}, not {number:,}.")
            return number

        control = {"type": "number", "name": name, "label": label, "low": low, "high": high, "help": help}
        return self._answer(control, default, read)

    def number(
        self,
        name: str,
        label: str,
        default: int = 0,
        *,
        low: int = -LARGEST_NUMBER,
        high: int = LARGEST_NUMBER,
        help: str = "",
    ) -> int:
        return self._number(name, label, default, low, high, help)

    def maybe_number(
        self, name: str, label: str, *, low: int = -LARGEST_NUMBER, high: int = LARGEST_NUMBER, help: str = ""
    ) -> int | None:
        return self._number(name, label, None, low, high, help)

    def text(self, name: str, label: str, default: str = "", *, long: bool = False, help: str = "") -> str:
        def read(raw: Any) -> str:
            if len(str(raw)) > (most := LONGEST_LONG_TEXT if long else LONGEST_TEXT):
                raise RollbookError(f"{label} can have at most {most:,} characters.")
            return str(raw) if long else str(raw).strip()

        control = {"type": "text", "name": name, "label": label, "long": long, "help": help}
        return self._answer(control, self._unless_emptied(name, default), read)

    def _unless_emptied(self, name: str, default: str) -> str:
        if default and self._inputs.get(_key(name)) == "":
            self.used[name] = default = ""
        return default

    def flag(self, name: str, label: str, default: bool = False, *, help: str = "") -> bool:
        def read(raw: Any) -> bool:
            if (word := str(raw).strip().casefold()) not in _FLAGS:
                raise RollbookError(f"{label} must be yes or no, not '{word[:40]}'.")
            return _FLAGS[word]

        return self._answer({"type": "flag", "name": name, "label": label, "help": help}, default, read)

    def choice(
        self, name: str, label: str, options: Options, default: str | None = None, *, blank: str = "", help: str = ""
    ) -> str:
        labels = labelled(options)
        if default is None or default not in labels:
            default = "" if blank else next(iter(labels), "")
        control = {"type": "choice", "name": name, "label": label, "options": labels, "blank": blank, "help": help}
        default = self._unless_emptied(name, default) if blank else default
        return self._answer(control, default, lambda raw: match(str(raw), labels, label))

    def many(
        self, name: str, label: str, options: Options, default: Iterable[str] = (), *, help: str = ""
    ) -> list[str]:
        labels = labelled(options)

        def read(raw: Any) -> list[str]:
            typed = [each for each in _listed(raw) if each in labels or not self.showing]
            return list(dict.fromkeys(match(each, labels, label) for each in typed))

        control = {"type": "many", "name": name, "label": label, "options": labels, "help": help}
        return self._answer(control, list(default), read)

    def counts(
        self,
        name: str,
        label: str,
        options: Options,
        default: Mapping[str, int] | None = None,
        *,
        most: int = 99,
        help: str = "",
    ) -> dict[str, int]:
        labels = labelled(options)

        def read(raw: Any) -> dict[str, int]:
            counts: dict[str, int] = {}
            typed = raw.items() if isinstance(raw, Mapping) else map(_with_count, _listed(raw))
            for each, count in ((each, count) for each, count in typed if each in labels or not self.showing):
                key = match(each, labels, label)
                counts[key] = counts.get(key, 0) + whole_number(str(count or 0), labels[key])
                if not 0 <= counts[key] <= most:
                    self.problem(f"{label}: {labels[key]} must be from 0 to {most}, not {counts[key]}.")
                    counts[key] = min(max(counts[key], 0), most)
            return {key: count for key, count in counts.items() if count}

        control = {"type": "counts", "name": name, "label": label, "options": labels, "most": most, "help": help}
        return self._answer(control, dict(default or {}), read)

    def saved(self, name: str, label: str, *kinds: str, help: str = "") -> Saved | None:
        control = {"type": "saved", "name": name, "label": label, "kinds": kinds, "many": False, "help": help}
        return self._answer(control, None, lambda raw: _saved(raw, label, kinds))

    def saved_many(self, name: str, label: str, *kinds: str, help: str = "") -> list[Saved]:
        def read(raw: Any) -> list[Saved]:
            if len(several := raw if isinstance(raw, list) else [raw]) > MOST_SAVED:
                raise RollbookError(f"{label} can have at most {MOST_SAVED}.")
            return [_saved(each, label, kinds) for each in several]

        control = {"type": "saved", "name": name, "label": label, "kinds": kinds, "many": True, "help": help}
        return self._answer(control, [], read)

    def data(self, name: str, default: Any = None) -> Any:
        return self._answer({"type": "data", "name": name}, default, lambda raw: raw)

    @contextmanager
    def group(self, title: str, folded: bool = False) -> Iterator[None]:
        outer, self.controls = self.controls, []
        try:
            yield
        finally:
            outer.append({"type": "group", "title": title, "folded": folded, "controls": self.controls})
            self.controls = outer

    def show(self, *shown: blocks.Block | None) -> None:
        self.controls.append({"type": "blocks", "blocks": blocks.present(shown)})

    def problem(self, words: str) -> None:
        if words not in self.problems:
            self.problems.append(words)

    def refuse_unasked(self, title: str) -> None:
        for name in self._inputs:
            if name not in self._asked:
                raise RollbookError(f"{title} has no input '{name[:60]}'. {suggest(name, self._asked.values(), 40)}")


def _with_count(typed: str) -> tuple[str, str]:
    found = re.fullmatch(r"(.*):\s*(\d+)", typed)
    return (found[1], found[2]) if found else (typed, "1")


def _saved(raw: Any, label: str, kinds: tuple[str, ...]) -> Saved:
    if hasattr(raw, "stored"):
        raw = raw.stored()
    wanted = " or ".join(kinds) or "result"
    if not isinstance(raw, Mapping) or raw.get("state") is None:
        raise RollbookError(f"{label} must be a saved {wanted}. On the command line, give @FILE, from roll --json.")
    kind = str(raw.get("kind") or raw.get("saves") or "")
    if kinds and kind not in kinds:
        raise RollbookError(f"{label} must be a saved {wanted}, not a {kind or 'plain result'}.")
    return Saved(str(raw.get("name") or ""), kind, raw["state"])
