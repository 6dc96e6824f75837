"""Turns an author's Markdown into a page: works out its directives, and marks the dice and terms in its prose."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from markdown.extensions.toc import slugify
from markupsafe import Markup

from rollbook.entries import value_text
from rollbook.errors import RollbookError
from rollbook.game import Game, anchor
from rollbook.render import prose_spans
from rollbook_site.pages.expressions import evaluate, uses
from rollbook_site.pages.page import Block, Page
from rollbook_site.pages.source import INLINE_CODE, as_html, as_text, change_prose, stretches, without_markup

PIECE = re.compile(
    rf"{INLINE_CODE}"
    r"|^(?=(?P<level>#{1,6}) *(?P<heading>.*))"
    r"|\{\{(?P<expression>(?:[^\n{]|\{(?!\{)|\n(?![ \t]*\n))+?)\}\}(?!\})",
    re.MULTILINE,
)
DEEPEST_HEADING = 6
# A browser would break the line between a button and one of these.
CLOSING_MARKS = frozenset(".,;:)")


class Placed(NamedTuple):
    """What a directive puts on a line of its own. `draw` takes the id for its element, which may be empty."""

    draw: Callable[[str], Block]
    ref: str = ""
    title: str = ""  # For a heading above it.


class Writer:
    def __init__(self, page: Page, game: Game | None, names: Mapping[str, Any], tappable: bool = True) -> None:
        self.page, self._game, self._names, self._tappable = page, game, names, tappable
        self.problems: list[tuple[int, str]] = []  # Each with its line.
        self._level, self._heading = 1, ""
        self._anchors: set[str] = set()

    def write(self, markdown: str, line: int = 1) -> None:
        """Add Markdown that starts on that line of its file."""
        parts = [self.page.markdown, "\n\n" if self.page.markdown else ""]
        for stretch, is_code in stretches(markdown):
            parts.append(stretch if is_code else change_prose(self._expanded(stretch, line), self._marked))
            line += stretch.count("\n")
        self.page.markdown = "".join(parts)

    def add(self, block: Block) -> None:
        self.page.markdown += f"\n\n{self.page.slot(block)}\n"

    def _expanded(self, stretch: str, line: int) -> str:
        def expand(piece: re.Match[str]) -> str:
            if piece["level"]:
                self._level, self._heading = len(piece["level"]), piece["heading"].rstrip("# \t")
            if not piece["expression"] or not uses(piece["expression"], self._names):
                return piece[0]
            try:
                return self._shown(evaluate(piece["expression"].strip(), self._names), piece)
            except RollbookError as error:
                self.problems.append((line + stretch.count("\n", 0, piece.start()), str(error)))
                return ""

        return PIECE.sub(expand, stretch)

    def _shown(self, value: object, piece: re.Match[str]) -> str:
        if isinstance(value, Placed):
            return self._placed(value, _margin(piece))
        if isinstance(value, Markup):
            return as_html(self.page.linked(str(value)))
        if isinstance(value, Mapping):
            raise RollbookError(f"{piece[0]} is a group of values. Name one of them: {', '.join(map(str, value))}.")
        if not isinstance(value, str | int | float | list):
            raise RollbookError(f"{piece[0]} has no value to show.")
        return as_text(value_text(int(value) if isinstance(value, float) and value.is_integer() else value))

    def _placed(self, placed: Placed, margin: str) -> str:
        at = anchor(placed.ref) if placed.ref else ""
        at = "" if at in self._anchors else at
        self._anchors.add(at)
        lines = []
        # A table under the heading "Weather" may be titled "Spring: Weather".
        names = (slugify(name, "-", unicode=True) for name in (placed.title, placed.title.rpartition(": ")[2]))
        if placed.title and slugify(self._heading, "-", unicode=True) not in names:
            level = "#" * min(self._level + 1, DEEPEST_HEADING)
            title = as_text(placed.title).replace("#", "&num;") if placed.title.endswith("#") else as_text(placed.title)
            lines.append(f"{level} {title} {{: #{at} }}" if at else f"{level} {title}")
            at = ""
        self._heading = "" if placed.title else self._heading  # One heading serves one thing.
        lines.append(self.page.slot(placed.draw(at)))
        gap = f"\n{margin}\n{margin}"
        return f"\n{margin}{gap.join(lines)}\n{margin}"

    def _marked(self, prose: str) -> str:
        parts, done = [], 0
        for start, end, html in prose_spans(without_markup(prose), self._game) if self._tappable else ():
            if html.startswith("<button") and prose[end : end + 1] in CLOSING_MARKS:
                html, end = f'<span class="rb-unbroken">{html}{prose[end]}</span>', end + 1
            parts += [prose[done:start], as_html(html)]
            done = end
        return "".join([*parts, prose[done:]])


def _margin(directive: re.Match[str]) -> str:
    """The indent, or the quote marks, before a directive that has a line to itself."""
    text = directive.string
    margin = text[text.rfind("\n", 0, directive.start()) + 1 : directive.start()]
    line_end = text.find("\n", directive.end())
    if margin.strip("> \t") or text[directive.end() : line_end if line_end >= 0 else None].strip():
        raise RollbookError(f"{directive[0]} needs a line of its own. In a sentence, use link() or launch().")
    return margin
