"""Keeps each game between builds, for as long as its files stay the same."""

from __future__ import annotations

from collections.abc import Callable, Collection
from pathlib import Path

from rollbook.errors import RollbookError, suggest
from rollbook.game import Lazy
from rollbook_site.book import load
from rollbook_site.content.folders import files_of
from rollbook_site.content.loading import GameSource, load_game
from rollbook_site.pages.games import GamePages, game_pages
from rollbook_site.pages.site import Site


class Builder:
    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._sources: dict[Path, tuple[object, GameSource]] = {}
        self._pages: dict[Path, GamePages] = {}

    def site(self, content: Path, directory_urls: bool, only: Collection[str] = ()) -> Site:
        """The site of all the games in a content folder, or of `only` those."""
        book = load(content, directory_urls)
        for name in only:
            if name not in book.folders:
                raise RollbookError(f"There is no game '{name}' to build. {suggest(name, book.folders)}")
        folders = {name: book.folders[name] for name in only or book.folders}
        book.sources = Lazy(folders, lambda _, folder: self._source(folder, directory_urls))
        return Site(book, self._game_pages)

    def _source(self, folder: Path, directory_urls: bool) -> GameSource:
        stats = ((file, file.stat()) for file in files_of(folder))
        stamp = directory_urls, [(file, stat.st_mtime_ns, stat.st_size) for file, stat in stats]
        if folder not in self._sources or self._sources[folder][0] != stamp:
            self._report(f"Reading {folder.name}")
            self._sources[folder] = stamp, load_game(folder, directory_urls)
            self._pages.pop(folder, None)
        return self._sources[folder][1]

    def _game_pages(self, source: GameSource, directory_urls: bool) -> GamePages:
        if source.folder not in self._pages:
            self._report(f"Laying out {source.game.id}: {len(source.game.contents()):,} to place")
            self._pages[source.folder] = game_pages(source, directory_urls)
        return self._pages[source.folder]
