"""The templates, and the filters by which they reach the engine's renderer."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from jinja2 import DictLoader, Environment, StrictUndefined
from markupsafe import Markup

from rollbook.catalog import Catalog, Entry
from rollbook.entries import entry_blocks, value_text
from rollbook.game import Game
from rollbook.render import blocks_html, cell_html, figure_html, mark_html, prose_html
from rollbook.render.markup import element, text
from rollbook.render.prose import link_html
from rollbook.tables.cells import printed

TEMPLATES = Path(__file__).with_name("templates")


def link(words: str, ref: str, game: Game) -> Markup:
    return Markup(link_html(text(words), ref, game))


def figure(name: str, game: Game) -> Markup:
    game.figure(name)  # Refuses an unknown name.
    return Markup(figure_html(game, name))


def _drawn(entry: Entry, catalog: Catalog, game: Game) -> Markup:
    return Markup(blocks_html(entry_blocks(game, catalog, entry), game))


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _trusted(render: Callable[..., str]) -> Callable[..., Markup]:
    return lambda *arguments: Markup(render(*arguments))


# The templates break lines for their readers alone: Markdown would take a break in exported HTML for its own.
_SOURCES = {file.name: re.sub(r"\n(?!\{%-)", "", file.read_text(encoding="utf-8")) for file in TEMPLATES.glob("*.html")}
_JINJA = Environment(loader=DictLoader(_SOURCES), autoescape=True, undefined=StrictUndefined, auto_reload=False)
_JINJA.filters |= {
    "cell": _trusted(cell_html),
    "drawn": _drawn,
    "figure": figure,
    "json": _json,
    "link": link,
    "mark": _trusted(mark_html),
    "prose": _trusted(prose_html),
    "value": value_text,
}


def render(template: str, **values: Any) -> Markup:
    return Markup(_JINJA.get_template(f"{template}.html").render(values))


def searchable(words: Iterable[str], title: str = "", anchor: str = "") -> str:
    """Words for the search index. With an anchor they are a result of their own, which lands there."""
    found = element("p", "", text(printed(" · ".join(filter(None, words)))))
    return element("div", "", element("h6", "", text(title), id=anchor) + found) if anchor else found
