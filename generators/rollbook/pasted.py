"""The tool that rolls a table which the reader pastes. Its text is an input, so results and links carry it."""

from __future__ import annotations

from functools import lru_cache

from rollbook import blocks
from rollbook.chance.roll import Roll
from rollbook.errors import RollbookError
from rollbook.render.chances import chance_parts
from rollbook.tables.cells import for_block, literal, parts, printed
from rollbook.tables.table import Table
from rollbook.text_tables.any_text import read_any
from rollbook.text_tables.found import Found
from rollbook.tools.adapters import Drawing, table_tool
from rollbook.tools.ask import Ask
from rollbook.tools.tool import Sheet, tool

_HELP = "From a PDF, a spreadsheet, Markdown or a plain list. It stays on this device."
_MOST_PROBLEMS = 5
_MOST_ROWS_SHOWN = 1000
# More would push the button off a phone.
_MOST_ROWS_UNFOLDED = 20


@lru_cache(maxsize=2)
def _tables(text: str) -> list[Found]:
    tables = read_any(text)
    return [found for found in tables if not found.doubt] or tables


def _ask(ask: Ask) -> Drawing | None:
    text = ask.text("text", "Your table", long=True, help=_HELP)
    title = ask.text("title", "Title")
    if not text.strip():
        if not ask.showing:
            ask.problem("Paste a table first.")
        return None
    if not (tables := _tables(text)):
        raise RollbookError("No table was found. Put each row on a line of its own, such as: 1-3 Fog")
    names = {str(number): found.title or f"Table {number}" for number, found in enumerate(tables, 1)}
    found = tables[int(ask.choice("table", "Which table", names)) - 1 if len(tables) > 1 else 0]
    table = _checked(found, title or found.title or "Pasted table")
    asking = table_tool(table).ask
    drawing: Drawing | None = asking(ask) if asking else None
    if drawing and ask.showing:
        notes = (blocks.text(f"Line {line}: {words}", "note") for line, words in found.notes[:_MOST_PROBLEMS])
        ask.show(*notes, _whole(drawing, folded=len(table.rows) > _MOST_ROWS_UNFOLDED))
    return drawing


def _checked(found: Found, title: str) -> Table:
    built, problems = found.built()
    if problems:
        raise RollbookError("\n".join(f"Line {line}: {words}" for line, words in problems[:_MOST_PROBLEMS]))
    rows = [
        {"range": row["range"], "spans": row["spans"], "again": bool(row.get("again"))}
        | {"cells": [_without_calls(cell) for cell in row["cells"]]}
        for row in built["rows"]
    ]
    table = Table("pasted", built | {"title": title, "rows": rows})
    table.expression()  # Refuses a look-up table.
    return table


def _without_calls(cell: str) -> str:
    """No other table came with this one."""
    calls = "[[" in cell and any(kind == "table" for kind, _ in parts(cell, False))
    return literal(printed(cell)) if calls else cell


def _whole(drawing: Drawing, folded: bool) -> blocks.Block:
    table = drawing.table
    rows = [
        [
            row.range,
            *(for_block(printed(cell)) for cell in row.cells),
            "{percent} {fraction}".format(**chance_parts(chance)),
        ]
        for row, chance in zip(table.rows[:_MOST_ROWS_SHOWN], table.row_odds(drawing.mod), strict=False)
    ]
    if hidden := len(table.rows) - len(rows):
        rows.append(["…", f"{hidden:,} more rows", *[""] * len(table.columns)])
    grid = blocks.grid([table.key, *table.columns, "Odds"], rows)
    return blocks.section(table.title, grid, folded=folded, detail=f"{table.dice}, {len(table.rows):,} rows")


@tool("paste", "Pasted table", ask=_ask, odds=("value",))
def paste(roll: Roll, drawing: Drawing | None) -> Sheet:
    assert drawing, "A roll with no table is refused as it is asked for."
    sheet = table_tool(drawing.table).rule(roll, drawing)
    return sheet._replace(blocks=[*sheet.blocks, _whole(drawing, folded=True)], title=drawing.table.title)
