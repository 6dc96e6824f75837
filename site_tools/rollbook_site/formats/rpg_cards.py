"""Tables, entries and summaries as the JSON that the rpg-cards generator loads."""

from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

from rollbook.catalog import Catalog
from rollbook.entries import entry_blocks
from rollbook.game import Game
from rollbook.render.blocks import blocks_html
from rollbook.tables.table import Table
from rollbook.text_tables.extras import shown
from rollbook_site.formats.html_text import paragraphs

Card = dict[str, Any]
# An element's name, and its texts.
Element = tuple[str, ...]

# Of a poker card, in the generator's usual type.
_LINES_ON_A_CARD = 17
_LETTERS_ON_A_LINE = 42


def table_cards(game: Game, table: Table) -> Iterator[Card]:
    rows = [
        (
            "property",
            row.range,
            ". ".join(filter(None, [" · ".join(filter(None, map(shown, row.cells))), shown(row.detail)])),
        )
        for row in table.rows
    ]
    columns = " · ".join(table.columns) if len(table.columns) > 1 else ""
    return _cards(game, table.title, ": ".join(filter(None, [table.key, columns])), rows, "table")


def catalog_cards(game: Game, catalog: Catalog) -> Iterator[Card]:
    for entry in catalog.entries.values():
        elements = [element for block in entry_blocks(game, catalog, entry) for element in _elements(game, block)]
        yield from _cards(game, entry["name"], catalog.title, elements, catalog.deck or catalog.id)


def summary_cards(game: Game, title: str, html: str) -> Iterator[Card]:
    return _cards(game, title, "Rule", [("text", words) for words in paragraphs(html) if words != title], "rule")


def _elements(game: Game, block: dict[str, Any]) -> Iterator[Element]:
    if block["type"] in ("stats", "field"):
        pairs = block.get("stats") or [(block["label"], block["value"])]
        for label, value in pairs:
            words = value.get("label", "") if isinstance(value, dict) else str(value)
            yield "property", label, shown(". ".join(filter(None, [words, block.get("detail")])))
    elif block["type"] == "section":
        yield "section", block["title"]
    elif block["type"] not in ("launch", "button", "row"):
        yield from (("text", words) for words in paragraphs(blocks_html([block], game)))
    for inner in block.get("blocks", ()):
        yield from _elements(game, inner)


def _cards(game: Game, title: str, subtitle: str, elements: Iterable[Element], tag: str) -> Iterator[Card]:
    """The generator cuts off what does not fit, so a long thing runs on to more cards."""
    faces: list[list[str]] = [[]]
    used = 0
    for name, *texts in elements:
        lines = len(" ".join(texts)) // _LETTERS_ON_A_LINE + 1
        if used and used + lines > _LINES_ON_A_CARD:
            faces, used = [*faces, []], 0
        faces[-1].append(" | ".join([name, *map(_text, texts)]))
        used += lines
    colour = game.accent or "dimgray"
    for number, contents in enumerate(faces, 1):
        yield {
            "count": 1,
            "title": _text(title) + (f" ({number}/{len(faces)})" if len(faces) > 1 else ""),
            # Its older versions read the first of these.
            "color": colour,
            "color_front": colour,
            "contents": [f"subtitle | {_text(subtitle)}", "rule", *contents],
            "tags": [game.id, _text(tag)],
        }


def _text(words: str) -> str:
    """The generator reads HTML, and parts an element at each bar."""
    return escape(words, quote=False).replace("|", "&#124;").replace('"', "&quot;")
