"""One game's pages: its author's, and those that Rollbook adds."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rollbook.game import Game, anchor
from rollbook.render.blocks import MARKS
from rollbook_site.content.loading import GameSource
from rollbook_site.content.page import page_url
from rollbook_site.content.problems import Place, located
from rollbook_site.pages.directives import Directives, write_summary
from rollbook_site.pages.markup import link, render, searchable
from rollbook_site.pages.page import Block, Page
from rollbook_site.pages.source import as_text
from rollbook_site.pages.writer import Writer

FRONT_MATTER = re.compile(r"---[ \t]*\n(?:.*?\n)?(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
DICE_OFF = re.compile(r"^dice: *false *$", re.MULTILINE)
MARK_MEANINGS = {
    "ruling": ("Rulings", "The book is unclear or disagrees with itself, and this is the reading used here."),
    "reconstructed": ("Reconstructed", "Rebuilt from what the book says elsewhere."),
    "borrowed": ("Borrowed", "Taken from another book or game."),
    "house": ("House values", "The book gives none, so these are this site's own."),
    "lost": ("Lost", "Missing or unreadable in the source."),
}


class GamePages(NamedTuple):
    pages: list[Page]  # In the order of the navigation.
    problems: list[str]
    files: dict[str, bytes]


def write_page(page: Page, text: str, game: Game | None, names: Mapping[str, Any]) -> Writer:
    """Write the whole text of a Markdown file."""
    front = FRONT_MATTER.match(text)
    page.front_matter = front[0] if front else ""
    writer = Writer(page, game, names, tappable=not DICE_OFF.search(page.front_matter))
    writer.write(text[len(page.front_matter) :], page.front_matter.count("\n") + 1)
    return writer


def game_pages(source: GameSource, directory_urls: bool) -> GamePages:
    # Cards are made of this package's tables and summaries.
    from rollbook_site.cards.catalogs import catalog_files
    from rollbook_site.cards.page import cards_html

    game, names = source.game, Directives(source.game).all
    writers: dict[str, Writer] = {}
    problems = []
    for own in source.pages:
        writer = writers[own.url] = write_page(Page(f"{game.id}/{own.path}", own.url, game.id), own.text, game, names)
        problems += [located(own.file, line, cause) for line, cause in writer.problems]
    for name in game.summaries:
        place = source.places["summaries"][name].at("text")
        problems += [place.says(cause) for _, cause in write_summary(game, name).problems]

    def page(name: str, title: str) -> Writer:
        """The author's page of that name, to add to; or else a new one."""
        path = f"{game.id}/{name}.md"
        url = page_url(path, directory_urls)
        if url not in writers:
            writers[url] = write_page(Page(path, url, game.id), f"# {as_text(title)}\n", game, names)
        return writers[url]

    if page_url(f"{game.id}/index", directory_urls) not in writers:
        page("index", game.title).add(_contents(game))
    for number, refs in enumerate(_by_page(game), 1):
        writer = page(f"more-{number}", f"More, part {number}") if number > 1 else page("more", "More")
        for ref in refs:
            known = len(writer.problems)
            writer.write(_placing(game, ref))
            problems += [_place_of(source, ref).says(cause) for _, cause in writer.problems[known:]]
    if game.notes or game.figures:
        _write_errata(page("errata", "Errata"), game)
    if cards := cards_html(game):
        page("cards", "Cards").add(Block(cards))
    return GamePages([writer.page for writer in writers.values()], problems, catalog_files(game))


def _by_page(game: Game) -> list[list[str]]:
    pages = defaultdict(list)
    for ref in game.unplaced:
        pages[game.places[ref]].append(ref)
    return list(pages.values())


def _placing(game: Game, ref: str) -> str:
    kind, _, name = ref.rpartition(":")
    return f'{{{{ {kind or ("catalog" if name in game.catalogs else "tool")}("{name}") }}}}'


def _place_of(source: GameSource, ref: str) -> Place:
    sections = ["summaries"] if ":" in ref else ["tables", "generators", "catalogs", "tools"]
    name = ref.rpartition(":")[2]
    return next(source.places[section][name] for section in sections if name in source.places.get(section, {}))


def _contents(game: Game) -> Block:
    links = [link(thing["title"], thing["id"].partition("/")[2], game) for thing in game.contents()]
    return Block(render("contents", game=game, links=links), searchable([game.about]))


def _write_errata(writer: Writer, game: Game) -> None:
    writer.write("Wherever this site departs from the book or fills a gap in it, it says so there, and here.")
    applies = defaultdict(list)
    for title, ref, notes in _noted(game):
        for name in dict.fromkeys(notes):
            applies[name].append((title, ref))
    for mark in (*MARKS, ""):
        if marked := {name: note for name, note in game.notes.items() if note["mark"] == mark}:
            writer.write("## {}\n\n{}".format(*MARK_MEANINGS.get(mark, ("Other notes", ""))))
        for name, note in marked.items():
            at = anchor(f"note:{name}")
            html = render("note", game=game, note=note, anchor=at, applies=applies[name])
            writer.add(Block(html, searchable([note["text"]], note["title"], at)))
    if game.figures:
        writer.write(
            "## Your own figures\n\nTap a value to replace it, in this browser, for every page, tool and card."
        )
        writer.add(Block(render("figures", game=game)))


def _noted(game: Game) -> Iterator[tuple[str, str, list[str]]]:
    """The title, ref and notes of all that can have notes."""
    for name, table in game.tables.items():
        yield table.title, name, [*table.notes, *(note for row in table.rows for note in row.notes)]
    for name, generator in game.generators.items():
        yield generator.title, name, generator.notes
    for name, catalog in game.catalogs.items():
        yield catalog.title, name, catalog.notes
        for entry in catalog.entries.values():
            yield entry["name"], f"{name}/{entry['id']}", entry.get("notes", [])
    for name, summary in game.summaries.items():
        yield summary["title"], f"rule:{name}", summary["notes"]
