"""A game as its files have it: everything that they define, each with its place."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rollbook.errors import suggest
from rollbook.names import slug
from rollbook.text_tables.found import reworded
from rollbook_site.content import models
from rollbook_site.content.folders import YAML
from rollbook_site.content.problems import Place

SECTIONS: dict[str, Any] = {
    "tables": models.Table,
    "generators": models.Generator,
    "catalogs": models.Catalog,
    "rules": Any,
    "figures": models.Figure,
    "notes": models.Note,
    "terms": models.ShortTerm,
    "summaries": models.Summary,
}
ROLLABLE = ("tables", "generators", "tools")
_ONE_SET_OF_IDS = (*ROLLABLE, "catalogs")
# Each one searches all of a game's names.
_MOST_HINTS = 200
_ROW_KEYS = ("rows", "then", "steps", "fields")


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


class Draft:
    def __init__(self, name: str) -> None:
        self.id = name
        self.settings = models.GameFile()
        self.settings_place: Place | None = None
        self.problems: list[str] = []
        self.unreadable = False
        # The tables and generators that have a problem of their own.
        self.faulty: set[str] = set()
        # By table, the emphasis and links of its cells.
        self.styled: dict[str, dict[str, Any]] = {}
        self.things: dict[str, dict[str, Any]] = {section: {} for section in SECTIONS}
        # Faulty things have a place too, so that a link to one is not a second problem.
        self.places: dict[str, dict[str, Place]] = {section: {} for section in (*SECTIONS, "tools")}

    def complain(self, place: Place, words: str) -> None:
        self.problems.append(place.says(words if place.file.suffix.casefold() in YAML else reworded(words)))

    def add_file(self, data: Any, place: Place, is_settings: bool = False) -> None:
        if data is None:
            return
        if not isinstance(data, dict):
            self.complain(place, f"the file must be a mapping, with keys such as {', '.join(SECTIONS)}.")
            return
        if isinstance(data.get("format"), int) and data["format"] > models.FORMAT:
            self.complain(place.at("format"), f"format {data['format']} is from a newer Rollbook. Update this one.")
            return
        others = {key: value for key, value in data.items() if key not in SECTIONS}
        settings = self.validated(models.GameFile if is_settings else models.DataFile, others, place)
        if is_settings:
            self.settings, self.settings_place = settings or self.settings, place
        for section in (section for section in SECTIONS if data.get(section) is not None):
            if not isinstance(data[section], dict):
                self.complain(place.at(section), f"'{section}' must map each id to what it names.")
                continue
            for name, thing in data[section].items():
                self.add(section, name, thing, place.at(section, name))

    def add(self, section: str, name: str, written: Any, place: Place) -> None:
        if self.claim(section, name, place):
            before = len(self.problems)
            thing = self.validated(SECTIONS[section], written, place)
            if len(self.problems) == before:
                self.things[section][name] = thing

    def has_id(self, name: str) -> bool:
        return any(name in self.places[section] for section in _ONE_SET_OF_IDS)

    def claim(self, section: str, name: str, place: Place) -> bool:
        if section not in ("rules", "terms") and (not name or slug(name) != name):
            self.complain(place, f"'{name}' is not an id. Use lower-case letters, digits and hyphens: {slug(name)}.")
        for other in _ONE_SET_OF_IDS if section in _ONE_SET_OF_IDS else [section]:
            if name in self.places[other]:
                self.complain(place, f"'{name}' is already defined, at {self.places[other][name]}. Rename one.")
                return False
        self.places[section][name] = place
        return True

    def validated(self, shape: Any, written: Any, place: Place) -> Any:
        try:
            return _adapter(shape).validate_python(written)
        except ValidationError as failure:
            for error in failure.errors():
                self.complain(place.at(*error["loc"]), _reworded(error, shape))
            return None

    def expect(self, name: str, place: Place, kind: str, *sections: str) -> bool:
        """Check a link to something in this game."""
        if any(name in self.places[section] for section in sections):
            return True
        known = (each for section in sections for each in self.places[section])
        hint = f" {suggest(name, known)}" if len(self.problems) < _MOST_HINTS else ""
        self.complain(place, f"there is no {kind} '{name}' in this game.{hint}")
        return False


def _reworded(error: Mapping[str, Any], shape: Any) -> str:
    keys = [key for key in error["loc"] if isinstance(key, str)]
    key = keys[-1] if keys else "this"
    if error["type"] == "extra_forbidden":
        inner = dict(zip(_ROW_KEYS, (models.Row, models.Call, models.Step, models.CatalogField), strict=True))
        owners = [shape, *(inner[each] for each in keys[:-1] if each in inner)]
        known = getattr(owners[-1], "model_fields", models.Term.model_fields)
        quote = " If it is part of the text, put the text in quotes." if error["input"] is None or " " in key else ""
        return f"unknown key '{key}'. {suggest(key, known, 20)}{quote}"
    if error["type"] == "missing":
        return f"the key '{key}' is missing."
    if error["type"] == "string_pattern_mismatch" or (key == "accent" and error["input"] is None):
        return f"'{key}' must be a colour in quotes, such as \"#2f7d5b\"."
    wanted = re.sub(r"dictionary( or instance of \w+)?", "mapping", error["msg"]).replace("Input should", "should")
    return f"'{key}' {wanted[0].lower()}{wanted[1:]}, not {str(error['input'])[:60]!r}."
