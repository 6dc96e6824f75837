"""A face: all that one card, panel item or sheet says. The browser gives it a size, and splits it if it must."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from rollbook import blocks
from rollbook.entries import entry_blocks
from rollbook.render.blocks import blocks_html, mark_html
from rollbook.render.markup import element, optional, text
from rollbook.render.paper import paper_blocks

if TYPE_CHECKING:
    from rollbook.game import Game
    from rollbook.tools.result import Result

DAGGER = '<span class="rb-dagger">†</span>'
_LONGEST_TITLE = 40
# More would leave a card no room between its head and its foot, so it goes in the body.
_LONGEST_LINE = 80
# The emblem of a deck, or of a saved kind, by the start of its name.
_EMBLEMS = {
    "gear": ("gear", "weapon", "equipment", "item", "kit"),
    "foe": ("foe", "monster", "creature", "beast"),
    "machine": ("machine", "vehicle", "walker", "ship"),
    "person": ("character", "crew", "career", "people"),
    "world": ("world", "adventure", "place"),
}
_TAPPABLE = re.compile(r'<button class="rb-(tap|launch)"[^>]*>(.*?)</button>', re.DOTALL)
_EXPLAINED = re.compile(r'<span class="rb-term"[^>]*>(.*?)</span>|<a [^>]*>(.*?)</a>', re.DOTALL)
_FIGURE = re.compile(
    r'(<span data-figure="[^"/]*/([^"]*)"[^>]*>[^<]*</span>[+%″]?)(<span class="rb-mark"[^>]*>[^<]*</span>)?'
)
_SCREEN_ONLY = re.compile(r'(<\w+ class="rb-grid") tabindex="0"')


def emblem_of(name: str, otherwise: str) -> str:
    return next((emblem for emblem, starts in _EMBLEMS.items() if name.casefold().startswith(starts)), otherwise)


def face_html(
    game: Game,
    ref: str,
    emblem: str,
    title: str,
    body: str,
    *,
    kind: str,
    source: str = "",
    mark: str = "",
    dice: str = "",
) -> str:
    """`body` is HTML. `kind` says what it is, in words; an empty `title` leaves a line to write on."""
    if len(title) > _LONGEST_LINE:
        body, title = element("p", "rb-title", text(title)) + body, f"{title[:_LONGEST_TITLE]}…"
    if len(source) > _LONGEST_LINE:
        body, source = body + element("p", "rb-about", text(f"Source: {source}")), ""
    body = _inert(body, game)
    if mark == "house":
        mark, title = "", f"{title}†"
    legend = "†\xa0house\xa0value" if DAGGER in body or title.endswith("†") else ""
    head = element("div", "rb-face-title", text(title)) + optional("div", "rb-face-dice", text(dice))
    # The emblem tells a table from a rule, and a foot of one line leaves room for one more row.
    named = "" if emblem in ("table", "rule") else kind[:_LONGEST_LINE]
    place = " · ".join(dict.fromkeys(filter(None, [game.title, named, source.replace("p. ", "p.\xa0"), legend])))
    return element(
        "article",
        "rb-face",
        element("header", "", head)
        + element("div", "rb-face-body", body)
        + element("footer", "", element("div", "", text(place) + mark_html(mark))),
        data_ref=f"{game.id}/{ref}" if ref else None,
        data_blank=not title,
        data_emblem=emblem,
        data_from=game.title,
        data_sort=kind[:_LONGEST_LINE],
        style=f"--game:{game.accent}" if game.accent else None,
    )


def _inert(html: str, game: Game) -> str:
    """Nothing on paper can be tapped. A dagger marks a house value, for the word would not fit in a stat line."""

    def marked(figure: re.Match[str]) -> str:
        return figure[1] + (figure[3] or mark_html(game.figures.get(figure[2], {}).get("mark") or "house"))

    html = _TAPPABLE.sub(lambda found: f"<b>{found[2]}</b>" if found[1] == "tap" else found[2], html)
    html = _EXPLAINED.sub(lambda found: found[1] or found[2] or "", html)
    return _FIGURE.sub(marked, _SCREEN_ONLY.sub(r"\1", html)).replace(mark_html("house"), DAGGER)


def entry_face(game: Game, ref: str) -> str:
    """`ref` is `catalog/entry`."""
    holder, _, name = ref.partition("/")
    catalog = game.catalog(holder)
    entry = catalog.entry(name)
    return face_html(
        game,
        f"{catalog.id}/{entry['id']}",
        emblem_of(catalog.deck or catalog.id, "entry"),
        entry["name"],
        blocks_html(paper_blocks(entry_blocks(game, catalog, entry)), game),
        kind=catalog.title,
        source=entry.get("source") or catalog.source,
        mark=entry.get("mark") or catalog.mark,
    )


def result_face(game: Game, result: Result, shape: str = "card") -> str:
    """`shape` is "card" or "sheet"."""
    shown: list[Any] = paper_blocks(result.blocks, dice=shape == "card" and not result.saves)
    title = result.name or result.title
    if result.saves and (headline := _headline(shown)):
        title = result.name or headline["text"]
        detail = " · ".join(filter(None, [headline["text"] != title and headline["text"], headline.get("detail")]))
        shown[:1] = [blocks.text(detail, "note", headline.get("mark", ""))] if detail else []
    if result.notes:
        shown.append(blocks.section("Notes", blocks.text(result.notes)))
    kind = result.title if title != result.title else "" if result.saves else "Rolled"
    return face_html(game, "", emblem_of(result.saves, "result"), title, blocks_html(shown, game), kind=kind)


def pasted_face(game: Game, result: Result) -> str:
    """The table that a result of `paste` ends with, without the roll."""
    table = result.blocks[-1]
    body = blocks_html(table["blocks"], game)
    return face_html(game, "", "table", table["title"], body, kind="Table", dice=table["detail"].rpartition(",")[0])


def _headline(shown: list[Any]) -> blocks.Block | None:
    """A short verdict at the top of a saved thing is its name."""
    first = shown[0] if shown else None
    is_name = isinstance(first, dict) and first["type"] == "verdict" and len(first["text"]) <= _LONGEST_TITLE
    return first if is_name else None
