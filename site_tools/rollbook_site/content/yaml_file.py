"""YAML, read as it was typed, within limits."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from rollbook_site.content.problems import ContentError, Key, Place, located
from rollbook_site.content.text_file import read_text

MOST_NESTING = 40
MOST_ALIASED = 200_000

_WHOLE_NUMBER = re.compile(r"0|-?[1-9]\d{0,17}")
_WORDS = {"true": True, "false": False, "null": None, "": None}


def read_yaml(file: Path, text: str | None = None) -> tuple[Any, Place]:
    """The file's data, and the place of its root. Keys are always text."""
    text = read_text(file) if text is None else text
    reader = _Reader(file, yaml.parse(text, yaml.CBaseLoader))
    try:
        documents = [
            reader.value(next(reader.events), 0) for e in reader.events if isinstance(e, yaml.DocumentStartEvent)
        ]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or getattr(error, "reason", "")
        mend = "Indent with spaces, and quote text that has ': ' or starts with a sign such as [ { * & % or `."
        raise ContentError(
            [located(file, mark.line + 1 if mark else 1, f"this is not YAML: {cause}. {mend}")]
        ) from None
    if len(documents := [document for document in documents if document is not None]) > 1:
        reader.problems.append(located(file, 1, "a line of --- splits this file in two. Take it out."))
    if reader.problems:
        raise ContentError(reader.problems)
    root = cache(lambda: next(yaml.compose_all(text, yaml.CBaseLoader), None))
    return documents[0] if documents else None, Place(file, lambda keys: _line(root(), keys))


class _Reader:
    def __init__(self, file: Path, events: Iterator[Any]) -> None:
        self.events = events
        self.problems: list[str] = []
        self._file = file
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = self._aliased = 0

    def _says(self, event: Any, words: str) -> str:
        return located(self._file, event.start_mark.line + 1, words)

    def value(self, event: Any, depth: int) -> Any:
        kind, before = type(event), self._values
        self._values += 1
        if kind is yaml.ScalarEvent:
            value = event.value
            if event.implicit[0]:
                value = int(value) if _WHOLE_NUMBER.fullmatch(value) else _WORDS.get(value, value)
            self._values += len(event.value) // 100
        elif kind is yaml.AliasEvent:
            return self._alias(event)
        elif depth >= MOST_NESTING:
            raise ContentError([self._says(event, f"this is nested more than {MOST_NESTING} deep.")])
        elif kind is yaml.SequenceStartEvent:
            value = [self.value(inner, depth + 1) for inner in self._until(yaml.SequenceEndEvent)]
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _until(self, end: type) -> Iterator[Any]:
        while type(event := next(self.events)) is not end:
            yield event

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise ContentError([self._says(event, f"*{event.anchor} names no anchor. Quote text that starts with *.")])
        value, size = self._anchors[event.anchor]
        self._values += size
        self._aliased += size
        if self._aliased > MOST_ALIASED:
            raise ContentError([self._says(event, f"aliases repeat more than {MOST_ALIASED:,} values.")])
        return value

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._until(yaml.MappingEndEvent):
            if type(key) is not yaml.ScalarEvent:
                raise ContentError([self._says(key, "a key must be plain text. Quote text that starts with { or [.")])
            if key.value in mapping:
                self.problems.append(
                    self._says(key, f"'{key.value}' stands twice here, so the two overlap. Change one.")
                )
            mapping[key.value] = self.value(next(self.events), depth)
        if isinstance(merged := mapping.get("<<"), dict):
            del mapping["<<"]
            return merged | mapping
        return mapping


def _line(node: Any, keys: tuple[Key, ...]) -> int:
    """Keys that the file lacks, as where it uses a short form, are passed over."""
    line = 0
    for key in keys:
        if isinstance(node, yaml.MappingNode):
            if not hasattr(node, "by_key"):
                vars(node)["by_key"] = {name.value: (name, value) for name, value in node.value}
            if found := vars(node)["by_key"].get(str(key)):
                line, node = found[0].start_mark.line, found[1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
            node = node.value[key]
            line = node.start_mark.line
    return line + 1
