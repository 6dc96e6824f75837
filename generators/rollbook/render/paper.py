"""Blocks as paper shows them: unfolded, and without buttons."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rollbook import blocks

_CONTROLS = ("launch", "button")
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
