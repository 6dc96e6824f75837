"""From a compiled table back to the content format, for exports."""

from typing import Any

from rollbook.game import Game
from rollbook.tables.table import Row, Table

_CALL_DEFAULTS = {"count": "1", "mod": 0, "column": ""}


def table_keys(game: Game, table: Table) -> dict[str, Any]:
    """All but its title, dice, rows and notes."""
    compiled = game.data["tables"][table.id]
    keys = {
        key: compiled[key]
        for key in ("about", "source", "mark", "key", "columns", "modified", "deck")
        if compiled.get(key)
    }
    return keys | ({"roll": "each"} if table.each else {}) | ({} if table.inline else {"inline": False})


def row_keys(game: Game, table: Table, row: Row) -> dict[str, Any]:
    """All but its range, cells and notes."""
    compiled = game.data["tables"][table.id]["rows"][row.index]
    keys = {key: value for key, value in compiled.items() if key not in ("range", "spans", "cells", "notes")}
    return keys | ({"then": [_call(table, call) for call in row.then]} if row.then else {})


def _call(table: Table, call: dict[str, Any]) -> dict[str, Any]:
    defaults = _CALL_DEFAULTS | {"repeats": call["table"] != table.id}
    return {key: value for key, value in call.items() if key not in defaults or value != defaults[key]}
