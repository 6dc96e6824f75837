"""Turning the names by which imported tables call each other into ids."""

from collections.abc import Iterable, Mapping
from typing import Any

from rollbook.tables.cells import literal, parts
from rollbook.text_tables.found import Found

Names = Mapping[str, str]


def link(tables: Mapping[str, tuple[Found, Names]]) -> None:
    """Each table comes by its id, with the id that each name means in its file."""
    calls: dict[str, set[str]] = {}
    for name, (found, ids) in tables.items():
        missing: dict[str, None] = {}
        for row in found.rows:
            row["cells"] = [_cell(cell, ids, missing) if "[[" in cell else cell for cell in row["cells"]]
            _link_row(row, name, ids, missing)
        calls[name] = {call["table"] for row in found.rows for call in row.get("then", ())}
        if missing:
            found.notes.append((found.line, f"its links to {', '.join(missing)} are left out: import them together."))
    for name, (found, _) in tables.items():
        for row in (row for row in found.rows if "then" in row):
            # A link in the text that leads back here is a cross-reference, and to follow it might never end.
            row["then"] = [
                call if len(call) > 1 else call["table"]
                for call in row["then"]
                if not (call.pop("mention", False) and name in _reached(calls, call["table"]))
            ]
            if not row["then"]:
                del row["then"]


def _cell(cell: str, ids: Names, missing: dict[str, None]) -> str:
    for name in {words for kind, words in parts(cell, False) if kind == "table"}:
        cell = cell.replace(f"[[{name}]]", f"[[{ids[name]}]]" if name in ids else literal(name))
        missing |= {} if name in ids else {f"'{name}'": None}
    return cell


def _link_row(row: dict[str, Any], own: str, ids: Names, missing: dict[str, None]) -> None:
    for key in (key for key in ("carry", "force") if key in row):
        missing |= {f"'{name}'": None for name in row[key] if name not in ids}
        row[key] = {ids[name]: value for name, value in row[key].items() if name in ids}
    calls = []
    for call in row.pop("then", ()):
        names: Iterable[str] = call["table"] if isinstance(call["table"], list) else [call["table"]]
        label, uuid = call.pop("link", (call["table"], ""))
        if target := next((ids[name] for name in names if name in ids), None):
            is_usual = call.get("repeats") == (target != own) or (target != own and "count" not in call)
            calls.append(
                {key: value for key, value in call.items() if not (key == "repeats" and is_usual)} | {"table": target}
            )
            continue
        if uuid:
            row.setdefault("data", {}).setdefault("foundry", {})[label] = uuid
        if not uuid or "RollTable" in uuid:
            missing[f"'{label}'"] = None
    row |= {"then": calls} if calls else {}


def _reached(calls: Mapping[str, set[str]], start: str) -> set[str]:
    reached, waiting = {start}, [start]
    while waiting:
        new = calls.get(waiting.pop(), set()) - reached
        reached |= new
        waiting += new
    return reached
