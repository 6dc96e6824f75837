"""Plain text, with its dice made tappable and its terms explained."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from rollbook import dice
from rollbook.render import markup
from rollbook.tables.cells import parts, reading

if TYPE_CHECKING:
    from rollbook.game import Game

_WORD = re.compile(r"\w+")


@lru_cache(maxsize=8)
def _spellings(game: Game) -> dict[str, list[tuple[str, str]]]:
    """Each spelling of each term, with its meaning, under its first word; the longest comes first."""
    by_first_word: dict[str, list[tuple[str, str]]] = {}
    spellings = [(each, term["text"]) for name, term in game.terms.items() for each in (name, *term["also"])]
    for spelling, meaning in sorted(spellings, key=lambda pair: -len(pair[0])):
        if first := _WORD.match(spelling):
            by_first_word.setdefault(first[0], []).append((spelling, meaning))
    return by_first_word


def dice_html(words: str, expression: str) -> str:
    return markup.element("button", "rb-tap", markup.text(words), type="button", data_dice=expression)


def prose_spans(words: str, game: Game | None) -> list[tuple[int, int, str]]:
    """The start, end and HTML of each dice expression, and of each term's first use."""
    how = game.dice if game else "sum"
    found = [
        (start, end, dice_html(words[start:end], reading(words[start:end], how))) for start, end in dice.find(words)
    ]
    if game and game.terms:
        spellings, explained = _spellings(game), set()
        for word in _WORD.finditer(words):
            for spelling, meaning in spellings.get(word[0], ()):
                start, end = word.start(), word.start() + len(spelling)
                end += words.startswith("s", end)
                if words.startswith(spelling, start) and not words[end : end + 1].isalnum():
                    if meaning not in explained:
                        explained.add(meaning)
                        term = markup.text(words[start:end])
                        found.append(
                            (start, end, markup.element("span", "rb-term", term, tabindex=0, data_term=meaning))
                        )
                    break
    apart: list[tuple[int, int, str]] = []
    for span in sorted(found):
        if not apart or span[0] >= apart[-1][1]:
            apart.append(span)
    return apart


@lru_cache(maxsize=2048)
def prose_html(words: str, game: Game | None) -> str:
    if "`" in words and words.count("`") % 2 == 0:
        pieces = enumerate(words.split("`"))
        return "".join(markup.text(piece or "`") if at % 2 else prose_html(piece, game) for at, piece in pieces)
    html, done = [], 0
    for start, end, marked in prose_spans(words, game):
        html += [markup.text(words[done:start]), marked]
        done = end
    return "".join(html) + markup.text(words[done:])


def link_html(inner: str, ref: str, game: Game) -> str:
    url = game.url(ref) if ref else ""
    return markup.element("a", "", inner, data_site=url) if url else inner


def cell_html(cell: str, game: Game) -> str:
    """A table's cell as printed: a table that it calls is a link."""
    if "[[" not in cell:
        return prose_html(cell, game)
    html = []
    for kind, words in parts(cell, False):
        if kind == "table" and words in game.tables:
            html.append(link_html(markup.text(game.tables[words].title), words, game))
        else:
            html.append(dice_html(words, words) if kind == "dice" else prose_html(words, game))
    return "".join(html)
