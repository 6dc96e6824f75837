"""What an export keeps beside the cells, so that a table comes back whole: JSON, in a last column."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from typing import Any

from rollbook.tables.cells import printed
from rollbook.text_tables.found import Found

# That column's header is this word, and then the table's own keys.
EXTRAS = "rollbook"
FORMAT = 1


def has_extras(header: list[str]) -> bool:
    return len(header) > 2 and header[-1].startswith(f"{EXTRAS} {{")


def shown(cell: str) -> str:
    """A cell as an export shows it."""
    return " ".join(printed(cell).split())


def take_extras(
    found: Found, header: list[str], body: Iterable[tuple[int, list[str]]], as_cell: Callable[[str], str]
) -> list[dict[str, Any]]:
    """Take that column, and the column of details, off a grid. Gives each row's keys."""
    own = _read(found, found.line, header.pop().removeprefix(EXTRAS))
    if own.pop("format", FORMAT) != FORMAT:
        found.faults.append((found.line, "this table is from a newer Rollbook. Update this one."))
    found.id, found.title = str(own.pop("id", "")), str(own.pop("title", ""))
    has_details = own.pop("details", False) and len(header) > 2 and header.pop()
    found.head, found.declared = own, True
    rows = []
    for number, cells in body:
        rows.append(_read(found, number, cells.pop()))
        if has_details and (detail := cells.pop()):
            rows[-1]["detail"] = as_cell(detail)
    return rows


def restore(row: dict[str, Any], cells: list[str], extras: dict[str, Any]) -> None:
    """The copy of a row's cells counts only while they are unedited."""
    kept = extras.get("text")
    if isinstance(kept, list) and [shown(str(cell)) for cell in kept] == cells:
        row["cells"] = [str(cell) for cell in kept]
    row |= {key: value for key, value in extras.items() if key not in ("text", "cells", "range", "weight")}


def _read(found: Found, line: int, text: str) -> dict[str, Any]:
    try:
        extras = json.loads(text) if text else {}
    except (ValueError, RecursionError):
        extras = None
    if isinstance(extras, dict) and isinstance(extras.get("dice", ""), str):
        return extras
    found.faults.append((line, f"the '{EXTRAS}' column is damaged. Mend its JSON, or empty the cell."))
    return {}
