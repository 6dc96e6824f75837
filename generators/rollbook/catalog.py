"""A catalog: typed entries that pages, tools and cards share."""

from collections.abc import Mapping
from typing import Any

from rollbook.names import match

Entry = dict[str, Any]


class Catalog:
    def __init__(self, name: str, data: Mapping[str, Any], figures: Mapping[str, Any]) -> None:
        self.id = name
        self.title: str = data["title"]
        self.about: str = data["about"]
        self.source: str = data["source"]
        self.mark: str = data["mark"]
        self.notes: list[str] = data["notes"]
        self.layout: str = data["layout"]
        self.deck: str = data["deck"]
        self.fields: dict[str, dict[str, Any]] = data["fields"]
        self.entries: dict[str, Entry] = {entry["id"]: self._with_own(entry, figures) for entry in data["entries"]}

    def _with_own(self, entry: Entry, figures: Mapping[str, Any]) -> Entry:
        names = {field: self.figure_id(entry, field) for field in entry.get("house", ())}
        own = {field: figures[name] for field, name in names.items() if name in figures}
        return {**entry, **own} if own else entry

    def figure_id(self, entry: Entry, field: str) -> str:
        return f"{self.id}/{entry['id']}/{field}"

    def entry(self, name: str) -> Entry:
        return self.entries.get(name) or self.entries[match(name, self.options(), self.title)]

    def options(self) -> dict[str, str]:
        return {key: entry["name"] for key, entry in self.entries.items()}
