"""Blocks as text or Markdown, to copy or to read in a terminal."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from rollbook.blocks import Block, section, text
from rollbook.render.chances import percent, throw_ending
from rollbook.tools.result import Result

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|#{}&~]")


def result_text(result: Result, markdown: bool = False) -> str:
    notes = [text(line) for line in result.notes.splitlines()]
    return blocks_text([section(result.name or result.title), *result.blocks, *notes], markdown)


def blocks_text(blocks: Iterable[Block], markdown: bool = False) -> str:
    lines = "\n".join(_Lines(markdown).of(blocks, 0))
    return re.sub(r"\n{3,}", "\n\n", lines).strip("\n")


class _Lines:
    def __init__(self, markdown: bool) -> None:
        self._markdown = markdown

    def words(self, content: Any) -> str:
        if isinstance(content, dict):
            is_control = content["type"] in ("launch", "button")
            return self.words(content["label"] if is_control else " ".join(blocks_text([content]).split()))
        words = re.sub(r"`([^`]*)`", lambda kept: kept[1] or "`", str(content))
        return _MARKDOWN.sub(r"\\\g<0>", " ".join(words.split())) if self._markdown else words

    def _strong(self, content: Any) -> str:
        return f"**{self.words(content)}**" if self._markdown else self.words(content)

    def _ending(self, block: Block) -> str:
        mark = f" ({block['mark']})" if block.get("mark") else ""
        return mark + (f" — {self.words(block['detail'])}" if block.get("detail") else "")

    def of(self, blocks: Iterable[Block], depth: int) -> Iterator[str]:
        for block in blocks:
            if block["type"] == "section":
                heading = "#" * min(depth + 2, 6) + " " if self._markdown else "  " * depth
                yield from ("", heading + self.words(block["title"]) + self._ending(block))
                yield from self.of(block["blocks"], depth + 1)
                yield ""
            elif block["type"] == "row":
                yield from self.of(block["blocks"], depth)
            else:
                yield from (line if self._markdown else "  " * depth + line for line in self._lines(block))

    def _lines(self, block: Block) -> list[str]:
        kind, bullet, gap = block["type"], "- " * self._markdown, [""] * self._markdown
        if kind in ("verdict", "text"):
            words = self._strong(block["text"]) if kind == "verdict" else self.words(block["text"])
            return [*gap, words + self._ending(block), *gap]
        if kind == "field":
            head = f"{bullet}{self._strong(block['label'])}: {self.words(block['value'])}{self._ending(block)}"
            return [head, *(f"  {line}" for line in self.of(block.get("blocks", ()), 0) if line)]
        if kind == "stats":
            marks = dict.fromkeys(block.get("house", ()), " (house)")
            return [
                bullet + ", ".join(f"{self._strong(n)} {self.words(v)}{marks.get(n, '')}" for n, v in block["stats"])
            ]
        if kind == "items":
            return [f"- {self.words(item)}" for item in block["items"]]
        if kind == "grid":
            rule = [["---"] * len(block["header"])] * self._markdown
            rows = [block["header"], *rule, *block["rows"]]
            return [*gap, *("| " + " | ".join(map(self.words, cells)) + " |" for cells in rows), *gap]
        return [bullet + self.words(line) for line in _figures(block)]


def _figures(block: Block) -> list[str]:
    kind, words = block["type"], _Lines(markdown=False).words
    if kind == "dice":
        return [f"{block.get('label', 'Dice')}: " + "; ".join(_throw(**roll) for roll in block["rolls"])]
    if kind == "chart":
        bars = ", ".join(f"{label} {percent(share)}" for label, share, _ in block["bars"])
        return [f"{block.get('title', 'Odds')}: {bars}"]
    if kind == "meter":
        return [f"{block['label']}: {block['value']} / {block['most']}"]
    if kind == "lanes":
        return [f"{label}: {', '.join(map(words, tokens))}" for label, tokens in block["lanes"] if tokens]
    return [f"{'☑' if block['done'] else '☐'} {block['label']}"] if kind == "check" else []


def _throw(expression: str, dice: list[Any], mod: int, total: int | None) -> str:
    faces = ", ".join(str(face) if kept else f"({face})" for _, face, kept in dice)
    return f"{expression} [{faces}] {throw_ending(expression, mod, total)}".replace("] :", "]:").rstrip()
