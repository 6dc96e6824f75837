"""Keeps each game between builds, for as long as its files stay the same."""

from __future__ import annotations

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from rollbook.errors import RollbookError, suggest
from rollbook_site.book import Book, load
from rollbook_site.content.folders import files_of
from rollbook_site.content.loading import GameSource
from rollbook_site.content.problems import ContentError
from rollbook_site.pages.games import GamePages, game_pages
from rollbook_site.pages.site import Site


class _Kept(NamedTuple):
    stamp: object
    source: GameSource
    pages: GamePages


class Builder:
    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._kept: dict[Path, _Kept] = {}

    def site(self, content: Path, directory_urls: bool, only: Collection[str] = ()) -> Site:
        """The site of all the games in a content folder, or of `only` those."""
        book = load(content, directory_urls)
        for name in only:
            if name not in book.folders:
                raise RollbookError(f"There is no game '{name}' to build. {suggest(name, book.folders)}")
        games, problems = {}, []
        for name in only or book.folders:
            try:
                games[name] = self._game(book, name)
            except ContentError as error:
                problems += error.problems
        if problems:
            raise ContentError(problems + [problem for game in games.values() for problem in game.pages.problems])
        book.sources = {name: game.source for name, game in games.items()}
        book.games = {name: game.source.game for name, game in games.items()}
        return Site(book, {name: game.pages for name, game in games.items()})

    def _game(self, book: Book, name: str) -> _Kept:
        folder = book.folders[name]
        stats = ((file, file.stat()) for file in files_of(folder))
        stamp = book.directory_urls, [(file, stat.st_mtime_ns, stat.st_size) for file, stat in stats]
        if folder not in self._kept or self._kept[folder].stamp != stamp:
            self._report(f"Reading {name}")
            source = book.sources[name]
            self._report(f"Laying out {len(source.game.contents()):,} tables, tools and catalogs of {name}")
            self._kept[folder] = _Kept(stamp, source, game_pages(source, book.directory_urls))
        return self._kept[folder]
