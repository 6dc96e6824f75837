"""A file's own `rules`, printed in its plain texts."""

import re
from typing import Any

from rollbook.errors import suggest
from rollbook_site.content.draft import Draft
from rollbook_site.content.problems import Place

_SECTIONS = ("tables", "catalogs", "notes", "terms")
_NUMBER = re.compile(r"\{\{ *rules\.([\w.-]+) *(\| *signed *)?\}\}")


def with_numbers(draft: Draft, data: Any, place: Place) -> tuple[Any, Place]:
    """An imported table's file has no `rules`, so its text stays as it is."""
    if not isinstance(data, dict) or not isinstance(data.get("rules"), dict):
        return data, place

    def number(found: re.Match[str], at: Place) -> str:
        value = data["rules"]
        for key in found[1].split("."):
            known = {str(name): each for name, each in value.items()} if isinstance(value, dict) else {}
            if key not in known:
                draft.complain(at, f"this file's rules have no '{found[1]}'. {suggest(key, known)}")
                return ""
            value = known[key]
        if not isinstance(value, int if found[2] else int | str):
            draft.complain(at, f"rules.{found[1]} is not a {'number' if found[2] else 'single value'}.")
            return ""
        return f"{value:+d}" if found[2] else str(value)

    def filled(part: Any, at: Place) -> Any:
        if isinstance(part, dict):
            return {key: filled(each, at.at(key)) for key, each in part.items()}
        if isinstance(part, list):
            return [filled(each, at.at(index)) for index, each in enumerate(part)]
        return _NUMBER.sub(lambda found: number(found, at), part) if isinstance(part, str) else part

    return data | {name: filled(data[name], place.at(name)) for name in _SECTIONS if name in data}, place
