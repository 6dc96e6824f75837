"""A catalog's entry as blocks, for pages, results and cards alike."""

from typing import Any

from rollbook import blocks
from rollbook.catalog import Catalog, Entry
from rollbook.game import Game

_LONGEST_STAT = 12


def value_text(value: Any) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else blocks.outcome_text(value)


def entry_blocks(game: Game, catalog: Catalog | str, entry: Entry | str) -> list[blocks.Block]:
    """All but the entry's name: as its game's own presenter draws it, if there is one."""
    catalog = game.catalog(catalog) if isinstance(catalog, str) else catalog
    entry = catalog.entry(entry) if isinstance(entry, str) else entry
    if catalog.id in game.presenters:
        return blocks.present(game.presenters[catalog.id].draw(game, entry))
    return plain_blocks(catalog, entry)


def plain_blocks(catalog: Catalog, entry: Entry) -> list[blocks.Block]:
    """Short values as a stat line, long ones as fields, then the text."""
    short: dict[str, str] = {}
    house: dict[str, str] = {}
    long = []
    for name, field in catalog.fields.items():
        if entry.get(name) in (None, "", []):
            continue
        label, value = field["label"], value_text(entry[name])
        figure = catalog.figure_id(entry, name) if name in entry.get("house", ()) else ""
        if len(value) > _LONGEST_STAT or field["type"] == "list":
            long.append(blocks.field(label, value, mark="house" if figure else "", figure=figure))
        else:
            short[label] = value
            house |= {label: figure} if figure else {}
    words = [blocks.text(paragraph) for paragraph in entry.get("text", "").split("\n\n") if paragraph]
    return ([blocks.stats(short, house=house)] if short else []) + long + words
