"""Tables as Foundry VTT RollTables, in the shape of v12, which v13 also loads."""

import hashlib
import json
import re
from collections.abc import Iterator
from html import escape
from typing import Any

from rollbook import dice
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.tables.cells import parts, printed, reading
from rollbook.tables.table import Row, Table
from rollbook_site.formats.written import row_keys, table_keys

# What Foundry reads as Rollbook does, but for the spelling.
_SHARED = re.compile(r"(?:\d*d\d+(?:r[or](?:[<>]=)?\d+)?(?:!(?![\d(])|[kd][hl]\d*)?|\d+|[-+*()])+")
_DIGIT_DICE = {"d66": "(1d6*10+1d6)", "d666": "(1d6*100+1d6*10+1d6)"}
_MOST_SIDES = 1_000_000
_MOST_LINKS = 20
# An entity would not do: Foundry looks for its commands in the text that a page shows.
_WORD_JOINER = "\u2060"

MACRO = """// A script macro for Foundry VTT. It creates the tables with their ids, so that their links hold.
await RollTable.createDocuments({}.filter((table) => !game.tables.has(table._id)), {{ keepId: true }});
"""


def formula_of(expression: str) -> str:
    """Empty if Foundry has no way to say it."""
    text = re.sub(r"d(?:%|00)", "d100", re.sub(r"[x×]", "*", dice.parse(expression).text.replace(" ", "")))
    text = re.sub(r"(?<!\d)1?(d666?)(?![\dkd])", lambda found: _DIGIT_DICE[found[1]], text)
    if not _SHARED.fullmatch(text) or re.search(r"d666?(?!\d)", text):
        return ""
    return text.replace("!", "x").replace("ro", "r")


def document_id(*names: object) -> str:
    return hashlib.sha256(repr(names).encode()).hexdigest()[:16]


def roll_table(game: Game, table: Table) -> dict[str, Any]:
    formula, ranges = _ranges(table)
    results = [
        {"_id": document_id(game.id, table.id, row.index, low, number), "range": [low, high], "weight": high - low + 1}
        | {"drawn": False, **result, "flags": {"rollbook": own | {"part": [f"{row.index}.{number}"]}}}
        for row, low, high in ranges
        if not row.again
        for number, (result, own) in enumerate(_results(game, table, row))
    ]
    each = "Roll once for each column." if table.each else ""
    about = [printed(table.about), each, table.source, game.makers, game.credit]
    kept = table_keys(game, table) | {"inline": table.inline}
    return {
        "_id": document_id(game.id, table.id),
        "name": table.title,
        "description": "".join(f"<p>{_text(words)}</p>" for words in about if words),
        "formula": formula,
        "replacement": not table.deck,
        "displayRoll": True,
        "results": results,
        "flags": {
            "rollbook": {"format": 1, "id": table.id, "table": kept}
            | ({"formula": formula, "dice": table.dice} if formula_of(table.dice) else {})
        },
    }


def macro(tables: list[dict[str, Any]]) -> bytes:
    return MACRO.format(json.dumps(tables)).encode()


def _ranges(table: Table) -> tuple[str, list[tuple[Row, int, int]]]:
    if not (formula := formula_of(table.dice)):
        return _on_one_die(table)
    totals = list(table.expression().odds())
    spans = sorted(
        ((row, low, high) for row in table.rows for low, high in row.spans),
        key=lambda span: -float("inf") if span[1] is None else span[1],
    )
    ends = [*totals, *(end for _, *both in spans for end in both if end is not None)]
    # Foundry rolls again past either end, where Rollbook takes the end row.
    lows = [min(ends), *(low or 0 for _, low, _ in spans[1:])]
    highs = [*(high or 0 for _, _, high in spans[:-1]), max(ends)]
    return formula, [(row, low, high) for (row, _, _), low, high in zip(spans, lows, highs, strict=True)]


def _on_one_die(table: Table) -> tuple[str, list[tuple[Row, int, int]]]:
    """The same odds, where the dice have no formula."""
    weights, sides = table.row_weights()
    if sides != sum(weights) or sides > _MOST_SIDES:
        raise RollbookError(f"Foundry has no formula for {table.dice}")
    ranges, done = [], 0
    for row, weight in zip(table.rows, weights, strict=True):
        ranges += [(row, done + 1, done + weight)] if weight else []
        done += weight
    return f"1d{sides}", ranges


def _results(game: Game, table: Table, row: Row) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Each result of a row, with what only Rollbook reads."""
    cells = [_html(game, table, cell) for cell in row.cells]
    if len(cells) > 1:
        cells = [f"<b>{_text(name)}:</b> {cell}" for name, cell in zip(table.columns, cells, strict=True) if cell]
    html = "<br>".join(filter(None, [*cells, _text(printed(row.detail))]))
    links = row.data.get("foundry") if isinstance(row.data, dict) else None
    for label, uuid in links.items() if isinstance(links, dict) else ():
        if re.fullmatch(r"[\w.-]+", str(uuid)):
            html = html.replace(_text(label), f"@UUID[{uuid}]{{{_text(label)}}}", 1)
    kept = row_keys(game, table, row)
    calls = kept.pop("then", [])
    yield {"type": "text", "text": html}, {"shown": html, "row": {"cells": row.cells, **kept}}
    for call, written in zip(row.then, calls, strict=True):
        link = {
            "type": "document",
            "documentCollection": "RollTable",
            "documentId": document_id(game.id, call["table"]),
        }
        count = int(call["count"]) if call["count"].isdecimal() else 1
        for number in range(min(max(count, 1), _MOST_LINKS)):
            yield link | {"text": _text(game.table(call["table"]).title)}, {"call": None if number else written}


def _html(game: Game, table: Table, cell: str) -> str:
    html = []
    for kind, words in parts(cell, table.inline):
        if kind == "table":
            html.append(f"@UUID[RollTable.{document_id(game.id, words)}]{{{_text(game.table(words).title)}}}")
        elif kind != "text" and (formula := formula_of(reading(words, game.dice) if kind == "found" else words)):
            html.append(f"[[{formula}]]")
        else:
            html.append(_text(words))
    return "".join(html)


def _text(words: str) -> str:
    return re.sub(r"(?<=\[)(?=\[)|(?<=@)(?=\w+\[)", _WORD_JOINER, escape(words, quote=False))
