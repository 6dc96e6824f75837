"""Compiling catalogs, and the figures that their house values make."""

import re
from typing import Any

from rollbook.errors import suggest
from rollbook.names import slug, title_of
from rollbook_site.content import models
from rollbook_site.content.draft import Draft
from rollbook_site.content.problems import Place

_SHAPES: dict[str, Any] = {"text": models.Text, "number": int, "flag": bool, "list": models.Texts}
_DECIMAL = re.compile(r"[-+]?\d+\.\d+")


def compile_catalogs(draft: Draft) -> dict[str, Any]:
    return {name: _catalog(draft, name, catalog) for name, catalog in draft.things["catalogs"].items()}


def _catalog(draft: Draft, name: str, catalog: models.Catalog) -> dict[str, Any]:
    place = draft.places["catalogs"][name]
    for field in catalog.fields.keys() & models.Entry.model_fields.keys():
        draft.complain(place.at("fields", field), f"every entry has a '{field}' already. Give the field another name.")
    entries: dict[str, Any] = {}
    for index, written in enumerate(catalog.entries):
        entry = _entry(draft, catalog, written, place.at("entries", index))
        if entries.setdefault(entry["id"], entry) is not entry:
            draft.complain(place.at("entries", index), f"two entries have the id '{entry['id']}'. Give one an 'id'.")
    head = catalog.model_dump(exclude={"entries"})
    return head | {"title": catalog.title or title_of(name), "entries": list(entries.values())}


def _entry(draft: Draft, catalog: models.Catalog, written: models.Entry, place: Place) -> dict[str, Any]:
    entry = written.model_dump(exclude_defaults=True) | {"id": slug(written.id or written.name)}
    for key in [*(written.model_extra or ()), *written.house]:
        if key not in catalog.fields:
            known = [*catalog.fields, *models.Entry.model_fields]
            quote = " If it is part of the text, put the text in quotes." if entry.get(key, "") is None else ""
            draft.complain(place.at(key), f"unknown key '{key}'. {suggest(key, known, 20)}{quote}")
        elif entry.get(key) is None:
            entry.pop(key, None)
        elif catalog.fields[key].type == "number" and _DECIMAL.fullmatch(str(entry[key])):
            entry[key] = float(entry[key])
        else:
            entry[key] = draft.validated(_SHAPES[catalog.fields[key].type], entry[key], place.at(key))
    for note in written.notes:
        draft.expect(note, place.at("notes"), "note", "notes")
    return entry


def house_figures(catalogs: dict[str, Any]) -> dict[str, Any]:
    return {
        f"{name}/{entry['id']}/{field}": {
            "label": f"{entry['name']}: {catalog['fields'][field]['label']}",
            "value": entry.get(field, ""),
            "choices": [],
            "mark": "house",
            "note": "",
        }
        for name, catalog in catalogs.items()
        for entry in catalog["entries"]
        for field in entry.get("house", ())
        if field in catalog["fields"]
    }
