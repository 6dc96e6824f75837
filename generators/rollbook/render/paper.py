"""Blocks as paper shows them: unfolded and without buttons, or blank, to be filled in by hand."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from rollbook import blocks
from rollbook.blocks import Block

if TYPE_CHECKING:
    from rollbook.game import Game
    from rollbook.tools.result import Result

_CONTROLS = ("launch", "button")
_FEWEST_LINES = 3
_MOST_BARE_LINES = 3
_MOST_BOXES = 40


def paper_blocks(shown: Iterable[Any], dice: bool = False) -> list[Any]:
    return blocks.present(_on_paper(block, dice) for block in shown)


def _on_paper(block: Any, dice: bool) -> Any:
    if not isinstance(block, dict):
        return block
    kind = block["type"]
    if kind in _CONTROLS or (kind == "dice" and not dice):
        return None
    if block.get("folded") and block["blocks"] and all(map(_has_action, block["blocks"])):
        return None  # An editor, folded away.
    if kind == "check":
        return blocks.text(_words(block))
    if kind == "meter" and block["blocks"] and 0 <= block["value"] <= block["most"] <= _MOST_BOXES:
        return blocks.field(
            block["label"], f"{block['value']} / {block['most']}", _boxes(block["value"], block["most"])
        )
    changed = {**block, "folded": False}
    if "blocks" in block:
        changed["blocks"] = paper_blocks(block["blocks"], dice)
        if kind in ("row", "section") and not changed["blocks"] and not block.get("detail"):
            return None
    if kind == "field":
        changed["value"] = _words(block["value"])
    elif kind == "stats":
        changed["stats"] = [[label, _words(value)] for label, value in block["stats"]]
    elif kind == "items":
        changed["items"] = blocks.present(_on_paper(_words(item), dice) for item in block["items"])
    elif kind == "grid":
        rows = [[_on_paper(_words(cell), dice) for cell in cells] for cells in block["rows"]]
        changed["rows"] = [["" if cell is None else cell for cell in cells] for cells in rows]
    elif kind == "lanes":
        changed["lanes"] = [[label, list(map(_words, tokens))] for label, tokens in block["lanes"]]
    return changed


def _boxes(left: int, most: int) -> str:
    """What has buttons to run it down gets boxes to cross off, in fives."""
    boxes = "☐" * left + "☒" * (most - left)
    return " ".join(boxes[at : at + 5] for at in range(0, most, 5))


def _has_action(block: Any) -> bool:
    if not isinstance(block, dict) or block["type"] == "section":
        return False
    return block["type"] == "button" or any(map(_has_action, block.get("blocks", ())))


def _words(value: Any) -> Any:
    """A control that stands for a value keeps its words."""
    if isinstance(value, dict) and value["type"] == "check":
        return f"{'☑' if value['done'] else '☐'} {value['label']}"
    return value["label"] if isinstance(value, dict) and value["type"] in _CONTROLS else value


def own_words(game: Game, result: Result) -> set[str]:
    """The words that are this result's own, even where they stand as a title or a label: names, and what was chosen."""
    names = (entry["name"] for catalog in game.catalogs.values() for entry in catalog.entries.values())
    tables = game.tables
    drawn = (row.label for name, *_ in result.rows if name in tables for row in tables[name].rows)
    return {*_texts([result.state, result.fields, result.value]), *names, *drawn}


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts(inner)


def blank_blocks(shown: Iterable[Any], own: set[str]) -> list[Block]:
    """The labels of `paper_blocks`, with nothing for their values."""
    made: list[Block] = []
    for block in blocks.present(_blank(block, own) for block in shown if isinstance(block, dict)):
        if made[-_MOST_BARE_LINES:] != [block] * _MOST_BARE_LINES or block != blocks.field("", ""):
            made.append(block)
    return made


def _blank(block: Block, own: set[str]) -> Block | None:
    def label(words: str) -> str:
        return "" if words in own else words

    match block["type"]:
        case "field":
            # What follows from a rolled value is asked for once, and figures that only it has are not.
            nested = [each for each in blank_blocks(block.get("blocks", ()), own) if each.get("label")][:1]
            more = nested or ([blocks.field("", "")] if block.get("blocks") else [])
            return blocks.nest(blocks.field(label(block["label"]), ""), *(each | {"blocks": []} for each in more))
        case "meter":
            return blocks.field(label(block["label"]), "")
        case "stats":
            chosen = all(name in own for name, _ in block["stats"])
            return {"type": "stats", "stats": [["" if chosen else name, ""] for name, _ in block["stats"]]}
        case "section":
            return blocks.section(label(_lead(block["title"])), *(blank_blocks(block["blocks"], own) or _lines(0)))
        case "row":
            return blocks.row(*blank_blocks(block["blocks"], own))
        case "items":
            return blocks.row(*_lines(len(block["items"])))
        case "grid":
            return blocks.grid(block["header"], [[""] * len(block["header"])] * max(len(block["rows"]), _FEWEST_LINES))
    return None


def _lead(title: str) -> str:
    """What a title says before its value: "Villain" of "Villain: Ada", "2." of "2. Eels", and nothing of "9 Eels"."""
    if numbered := re.match(r"\d+\.(?= )", title):
        return numbered[0]
    return "" if title[:1].isdigit() else title.partition(": ")[0]


def _lines(count: int) -> list[Block]:
    return [blocks.field("", "")] * max(count, _FEWEST_LINES)
