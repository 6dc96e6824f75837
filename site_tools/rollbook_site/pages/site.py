"""A whole site: its pages, navigation and other files."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from markupsafe import Markup

from rollbook.game import Game
from rollbook.tools.adapters import find_tool
from rollbook_site.book import Book
from rollbook_site.content.folders import files_of
from rollbook_site.content.loading import GameSource
from rollbook_site.content.page import page_url
from rollbook_site.content.problems import ContentError, located
from rollbook_site.content.text_file import read_text
from rollbook_site.pages.assets import game_url, web_assets
from rollbook_site.pages.directives import tappable_dice
from rollbook_site.pages.games import DICE_OFF, GamePages, game_pages, write_page
from rollbook_site.pages.loose_tables import add_roll_buttons
from rollbook_site.pages.markup import render
from rollbook_site.pages.navigation import Nav, nested, titled
from rollbook_site.pages.page import Block, Page
from rollbook_site.pages.widgets import widget_block
from rollbook_site.pages.writer import Placed
from rollbook_site.runtime import runtime_files

GameWriter = Callable[[GameSource, bool], GamePages]

# The pages that JavaScript fills, and their titles.
APPS = {
    "dice": "Dice",
    "paste": "Paste a table",
    "screen": "Screen",
    "deck": "Deck",
    "library": "Library",
    "open": "A shared result",
}
UNLISTED = ("open.md",)
APP_FRONT_MATTER = "---\nhide: [navigation, toc, footer]\n---\n"
APP = Markup('<div data-app="{}"></div><noscript><p>This page needs JavaScript.</p></noscript>')
# With cookies off, Material's own use of storage throws, and takes search and navigation with it.
STORAGE_GUARD = (
    '<script>for(const name of["__md_get","__md_set"]){const use=window[name];'
    "window[name]=(...given)=>{try{return use(...given)}catch{return null}}}</script>"
)


class Outline:
    """All the pages, and every problem with them or their games."""

    def __init__(self, book: Book, write: GameWriter = game_pages) -> None:
        self.book = book
        self.games: list[Game] = []
        self.pages: dict[str, Page] = {}  # By path.
        self.files: dict[str, bytes | Path] = {}
        self.problems: list[str] = []
        self.nav: Nav = []  # Of the games and of what Rollbook adds; a site's other pages are its own to place.
        for name in book.sources:
            try:
                self.games.append(book.sources[name].game)
            except ContentError as error:
                self.problems += error.problems
        self.games.sort(key=lambda game: (game.order, game.title))
        self._add_own_pages()
        for game in self.games:
            made = write(book.sources[game.id], book.directory_urls)
            self.problems += made.problems
            self.files |= made.files
            self.pages |= {page.path: page for page in made.pages}
            self.nav.append(titled(game.title, nested((page.path for page in made.pages), game.id)))
        for name, title in APPS.items():
            self._add_app(name, title)

    def _add_own_pages(self) -> None:
        """The pages outside any game."""
        names: dict[str, Any] = {
            "credits": lambda: Placed(self._credits),
            "dice": tappable_dice,
            "games": lambda: Placed(self._games),
        }
        for file in files_of(self.book.content):
            path = file.relative_to(self.book.content).as_posix()
            if file.suffix == ".md" and path.partition("/")[0] not in self.book.folders:
                page = self.pages[path] = Page(path, page_url(path, self.book.directory_urls))
                problems = write_page(page, text := read_text(file), None, names).problems
                # Buttons add lines, so problems are placed by the page as it is written.
                rolled = Page(path, page.url)
                if not DICE_OFF.search(page.front_matter) and (buttoned := add_roll_buttons(rolled, text)) != text:
                    self.pages[path] = write_page(rolled, buttoned, None, names).page
                self.problems += [located(file, line, cause) for line, cause in problems]

    def _games(self, _: str) -> Block:
        games = [
            (game, game_url(game, self.book.directory_urls), [find_tool(game, name) for name in game.featured])
            for game in self.games
        ]
        return Block(render("games", games=games))

    def _credits(self, _: str) -> Block:
        html = render("credits", games=self.games)
        return Block(html, str(html))

    def _add_app(self, name: str, title: str) -> None:
        """Scripts link to `name/`, whatever the site's other addresses are like. An author's page there is kept."""
        page = next((page for page in self.pages.values() if page.url == f"{name}/"), None)
        if page is None:
            path = f"{name}/index.md" if f"{name}.md" in self.pages else f"{name}.md"
            page = Page(path, f"{name}/", front_matter=APP_FRONT_MATTER, markdown=f"# {title}")
            if path not in UNLISTED:
                self.nav.append(titled(title, path))
        app = widget_block(Game({}), name, {}, "") if name == "paste" else Block(APP.format(name))
        page = self.pages[page.path] = page.copy()
        page.markdown += f"\n\n{page.slot(app)}\n"


class Site(Outline):
    """The pages, with the scripts, styles and engine that they need."""

    def __init__(self, book: Book, write: GameWriter = game_pages) -> None:
        super().__init__(book, write)
        if self.problems:
            raise ContentError(self.problems)
        self.assets = web_assets(self.games, book.directory_urls)
        sources = book.sources
        self._runtime = runtime_files(
            {name: source.json for name, source in sources.items()},
            {name: source.code for name, source in sources.items() if source.code},
        )
        self.files |= {**self.assets.files, **self._runtime.files}

    def head(self, root: str, game: str) -> str:
        """The tags that start the engine. `root` is the site's root as the page sees it."""
        return self._runtime.head(root, self.assets.folder, game)

    def plain_files(self) -> Iterator[tuple[str, bytes]]:
        """Each page and asset, for a site with no plugin. That site links `assets.styles` and `assets.script`."""
        for path, page in self.pages.items():
            head = self.head(page.root, page.game) + STORAGE_GUARD
            yield path, f"{page.standalone()}\n\n<div hidden>{head}</div>\n".encode()
        for path, content in self.files.items():
            yield path, content if isinstance(content, bytes) else content.read_bytes()


def page_problems(book: Book) -> list[str]:
    """Each as FILE:LINE: cause."""
    return Outline(book).problems
