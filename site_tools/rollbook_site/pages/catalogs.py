"""Catalogs and their entries, as they stand on a page."""

from __future__ import annotations

import re
from typing import Any

from markupsafe import Markup

from rollbook.catalog import Catalog, Entry
from rollbook.entries import value_text
from rollbook.game import Game, anchor
from rollbook.render import mark_html, prose_html
from rollbook_site.pages.markup import figure, render, searchable
from rollbook_site.pages.page import Block

# More would not fit a page. The rest go on the line below, each with its label.
MOST_COLUMNS = 8


def catalog_block(game: Game, catalog: Catalog, at: str) -> Block:
    fields = [name for name in catalog.fields if any(_has(entry, name) for entry in catalog.entries.values())]
    entries, found = [], [searchable([catalog.about])]
    for entry in catalog.entries.values():
        ref = f"{catalog.id}/{entry['id']}"
        entry_anchor = "" if ref in game.places else anchor(ref)  # Links go to where an entry stands alone.
        values = [entry["name"], *(_value(entry, name) for name in fields)]
        cells = [_cell(game, catalog, entry, name) for name in fields] if catalog.layout == "table" else []
        entries.append((entry, entry_anchor, values, cells))
        found.append(_searchable(catalog, entry, entry_anchor) if entry_anchor else "")
    labels = ["Name", *(catalog.fields[name]["label"] for name in fields)]
    filters = [
        (place, labels[place], _options([values[place] for _, _, values, _ in entries]))
        for place, name in enumerate(fields, 1)
        if catalog.fields[name]["filter"]
    ]
    columns = min(len(fields), MOST_COLUMNS)
    html = render(
        "catalog",
        game=game,
        catalog=catalog,
        anchor=at,
        entries=entries,
        labels=labels,
        filters=filters,
        columns=columns,
    )
    return Block(html, "".join(found))


def entry_block(game: Game, catalog: Catalog, entry: Entry, at: str) -> Block:
    return Block(render("entry", game=game, catalog=catalog, entry=entry, anchor=at), _searchable(catalog, entry, at))


def _has(entry: Entry, field: str) -> bool:
    return entry.get(field) not in (None, "", []) or field in entry.get("house", ())


def _value(entry: Entry, field: str) -> str | list[str] | None:
    """What the page sorts and filters by."""
    value = entry.get(field)
    return (value if isinstance(value, list) else "" if value is None else value_text(value)) or None


def _cell(game: Game, catalog: Catalog, entry: Entry, field: str) -> Markup:
    if field in entry.get("house", ()):
        return figure(catalog.figure_id(entry, field), game) + Markup(mark_html("house"))
    return Markup(prose_html(value_text(entry[field]), game) if _has(entry, field) else "")


def _options(values: list[Any]) -> list[str]:
    options = {each for value in values if value for each in (value if isinstance(value, list) else [value])}
    return sorted(options, key=_natural_order)


def _natural_order(words: str) -> tuple[list[int | str], str]:
    pieces = re.split(r"((?:^-)?\d+)", words.casefold())
    return [int(piece) if place % 2 else piece for place, piece in enumerate(pieces)], words


def _searchable(catalog: Catalog, entry: Entry, at: str) -> str:
    values = (f"{field['label']} {value_text(entry[name])}" for name, field in catalog.fields.items() if name in entry)
    return searchable([entry.get("text", ""), *values], entry["name"], at)
