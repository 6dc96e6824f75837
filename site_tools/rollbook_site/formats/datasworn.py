"""The oracles, truths and moves' tables of a Datasworn package."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.names import slug
from rollbook.tables.cells import literal
from rollbook.text_tables.found import Found
from rollbook.text_tables.inline import plain, unformatted
from rollbook_site.formats.sweep import Row, sweep

_SLOT = re.compile(r"\{\{(?:text|result)[>:]([^{}]+)\}\}")
_EMBEDDED = re.compile(r"\{\{table(?:_columns)?[>:][^{}]+\}\}")
_TEXTS = ("text", "text2", "text3")


class _Within(NamedTuple):
    """What a table takes from the collections around it."""

    section: str
    keys: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    source: Mapping[str, Any] = {}


def is_datasworn(data: Any) -> bool:
    return isinstance(data, dict) and "datasworn_version" in data


def credit_of(source: Mapping[str, Any]) -> dict[str, str]:
    """As the keys of game.yml."""
    makers = ", ".join(author["name"] for author in source.get("authors") or ())
    licence = f"Licence: {source['license']}" if source.get("license") else ""
    words = [f"{source.get('title') or ''}{makers and f', by {makers}'}", source.get("url"), licence]
    return {"makers": makers, "credit": ". ".join(filter(None, words))}


def read_package(package: Mapping[str, Any]) -> dict[str, list[Found]]:
    """The tables, under the title of the page for each: an oracle collection, or another section."""
    pages: dict[str, list[Found]] = {}
    for section, things in package.items():
        for table, within in _tables(things, _Within(section, source=package)):
            page = (
                within.names[0] if section == "oracles" and len(within.names) > 1 else section.replace("_", " ").title()
            )
            pages.setdefault(page, []).append(_table(table, within))
    return pages


def _tables(thing: Any, within: _Within, key: str = "") -> Iterator[tuple[Mapping[str, Any], _Within]]:
    if isinstance(thing, list):
        for each in thing:
            yield from _tables(each, within)
    if not isinstance(thing, dict):
        return
    if isinstance(name := thing.get("name"), str):
        keys, names = (*within.keys, key or name), (*within.names, name.removesuffix(" Oracles"))
        within = _Within(within.section, keys, names, thing.get("_source") or within.source)
    if isinstance(thing.get("rows"), list) or ("dice" in thing and isinstance(thing.get("options"), list)):
        yield thing, within
    for inner_key, inner in thing.items():
        if inner_key != "rows" and not inner_key.startswith("_"):
            yield from _tables(inner, within, inner_key)


def _words(markdown: Any) -> str:
    return " ".join(plain(unformatted(" ".join(_EMBEDDED.sub("", str(markdown or "")).split()))).split())


def _table(table: Mapping[str, Any], within: _Within) -> Found:
    names = list(dict.fromkeys(within.names[-3:] if within.section == "oracles" else within.names[-2:]))
    found = Found(title=": ".join(names))
    prefix = () if within.section == "oracles" else (within.section.removesuffix("s"),)
    found.id = slug(" ".join(dict.fromkeys([*prefix, *within.keys[within.section == "moves" :]])))
    found.aliases = [str(table.get("_id", ""))]
    every = table.get("rows") or table.get("options") or []
    rows = [row for row in every if (row.get("roll") or row).get("min") is not None]
    if left_out := len(every) - len(rows):
        found.notes.append(
            (1, f"{left_out} of its rows cannot be rolled, and {'was' if left_out == 1 else 'were'} left out.")
        )
    if not rows:
        return found
    texts = [key for key in _TEXTS if key == "text" or any(row.get(key) for row in rows)]
    labels, source = table.get("column_labels") or {}, within.source
    credit = credit_of(source)["makers"]
    place = [source.get("title"), source.get("page") and f"p. {source['page']}", credit and f"by {credit}"]
    found.head = {
        "about": literal(_words(table.get("summary"))),
        "source": ", ".join(filter(None, [*place, source.get("license")])),
        "dice": str(table.get("dice") or "1d100"),
    } | ({"columns": [labels.get(key) or key.title() for key in texts]} if len(texts) > 1 else {})
    rolls = [row.get("roll") or row for row in rows]
    ranges = [(int(roll["min"]), int(roll["max"]), at) for at, roll in enumerate(rolls)]
    sweep(found, ranges, lambda together: _row(found, [rows[at] for at in together], texts))
    return found


def _row(found: Found, rows: Sequence[Mapping[str, Any]], texts: list[str]) -> Row:
    made: Row = {"cells": ["; ".join(filter(None, (_cell(row, key) for row in rows))) for key in texts]}
    if detail := " ".join(_words(row.get("description")) for row in rows if row.get("summary")):
        made["detail"] = literal(detail)
    calls = [call for row in rows if not row.get("template") for call in row.get("oracle_rolls") or ()]
    for call in calls:
        if call.get("dice"):
            found.notes.append(
                (1, f"a row rolls another table with {call['dice']}; here that table's own dice are used.")
            )
    if then := [_call(found, call) for call in calls if call.get("auto", True) or not call.get("oracle")]:
        made["then"] = then
    if len(then) < len(calls):
        found.notes.append((1, "where a further roll is the player's choice, it is not made for them."))
    return made


def _cell(row: Mapping[str, Any], key: str) -> str:
    if template := (row.get("template") or {}).get(key):
        pieces = enumerate(_SLOT.split(template))
        return "".join(f"[[{piece}]]" if at % 2 else literal(plain(unformatted(piece))) for at, piece in pieces)
    return literal(_words(row.get(key) or (key == "text" and (row.get("summary") or row.get("description")))))


def _call(found: Found, call: Mapping[str, Any]) -> dict[str, Any]:
    count = call.get("number_of_rolls") or 1
    written = {"table": call.get("oracle") or found.aliases[0], "repeats": call.get("duplicates", "reroll") != "reroll"}
    return written | ({"count": str(count)} if count != 1 else {})
