"""Tables and catalogs as CSV and as Markdown."""

import csv
import io
import json
import re
from typing import Any

from rollbook.catalog import Catalog
from rollbook.entries import value_text
from rollbook.game import Game
from rollbook.tables.cells import literal
from rollbook.tables.table import Row, Table
from rollbook.text_tables.extras import EXTRAS, FORMAT, shown
from rollbook_site.formats.written import row_keys, table_keys

Grid = list[list[str]]

# The keys of a table that bear on its rolls, and that its header cannot say.
_TABLE_EXTRAS = ("modified", "roll", "inline", "deck")
_FORMULA = re.compile(r"'*[-=+@]")
_PLAIN_NUMBER = re.compile(r"-\d+(?:\.\d+)?")
_MARKDOWN = re.compile(r"[\\`*_\[\]|&<>{}~^]|=(?==)|%(?=%)")


def _table_grid(game: Game, table: Table) -> tuple[Grid, list[dict[str, Any]]]:
    """The header and the rows, and what each of them needs beside its cells."""
    own = {key: value for key, value in table_keys(game, table).items() if key in _TABLE_EXTRAS}
    own |= {} if table.dice else {"dice": "none", "key": table.key}
    own |= {"details": True} if any(row.detail for row in table.rows) else {}
    width = 1 + len(table.columns) + ("details" in own)
    grid = [[table.dice or table.key or "Key", *table.columns, "Detail"]]
    grid += [[_range(row), *map(shown, row.cells), shown(row.detail)] for row in table.rows]
    return [cells[:width] for cells in grid], [own, *(_row_extras(game, table, row) for row in table.rows)]


def _range(row: Row) -> str:
    """With a long dash, which spreadsheets do not take for a date."""
    return re.sub(r"(?<=\d)-(?=\d)", "–", row.range) if row.spans else row.range


def _row_extras(game: Game, table: Table, row: Row) -> dict[str, Any]:
    extras = {key: value for key, value in row_keys(game, table, row).items() if key != "detail"}
    return extras | ({"text": row.cells} if any(literal(shown(cell)) != cell for cell in row.cells) else {})


def _catalog_grid(catalog: Catalog) -> Grid:
    labels = {"name": "Name", **{name: field["label"] for name, field in catalog.fields.items()}, "text": "Text"}
    rows = [[shown(value_text(entry.get(name, ""))) for name in labels] for entry in catalog.entries.values()]
    return [list(labels.values()), *rows]


def table_csv(game: Game, table: Table) -> bytes:
    grid, (own, *extras) = _table_grid(game, table)
    if own or any(extras):
        grid[0].append(f"{EXTRAS} {json.dumps({'format': FORMAT, 'title': table.title} | own)}")
        for cells, more in zip(grid[1:], extras, strict=True):
            cells.append(json.dumps(more) if more else "")
    return _csv(grid)


def catalog_csv(catalog: Catalog) -> bytes:
    return _csv(_catalog_grid(catalog))


def _csv(grid: Grid) -> bytes:
    """Excel needs the byte-order mark to read UTF-8. Quotes keep a cell whole, whichever separator it expects."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([_no_formula(cell) for cell in cells] for cells in grid)
    return text.getvalue().encode("utf-8-sig")


def _no_formula(cell: str) -> str:
    cell = cell.strip()
    return f"'{cell}" if _FORMULA.match(cell) and not _PLAIN_NUMBER.fullmatch(cell) else cell


def table_markdown(game: Game, table: Table) -> bytes:
    grid, extras = _table_grid(game, table)
    extras[0] = {"format": FORMAT, "id": table.id, "title": table.title} | extras[0]
    lines = [[_markdown_text(cell) for cell in cells] for cells in grid]
    for cells, more in zip(lines, extras, strict=True):
        if more:
            kept = re.sub(r"[<>|`%]|\{(?=[{%#])|-(?=-)", lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(more))
            cells[-1] += f" <!-- {EXTRAS} {kept} -->"
    return _markdown(game, table, lines)


def catalog_markdown(game: Game, catalog: Catalog) -> bytes:
    return _markdown(game, catalog, [[_markdown_text(cell) for cell in cells] for cells in _catalog_grid(catalog)])


def _markdown(game: Game, thing: Table | Catalog, lines: Grid) -> bytes:
    table = "\n".join(f"| {' | '.join(cells)} |" for cells in [lines[0], ["---"] * len(lines[0]), *lines[1:]])
    credit = " · ".join(filter(None, [game.title, thing.source, game.makers, game.credit]))
    above = [f"# {_markdown_text(thing.title)}", _markdown_text(shown(thing.about))]
    return ("\n\n".join(filter(None, [*above, table, _markdown_text(credit)])) + "\n").encode()


def _markdown_text(text: str) -> str:
    """Only these signs can follow a backslash in every kind of Markdown."""
    return _MARKDOWN.sub(
        lambda sign: f"\\{sign[0]}" if sign[0] in "\\*_[]|" else f"&#{ord(sign[0])};", " ".join(text.split())
    )
