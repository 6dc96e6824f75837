"""Adds the ready PDFs to a built site, for readers whose phones cannot print at true size."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook_site.book import Book
from rollbook_site.browser import chromium
from rollbook_site.cards.decks import Ready
from rollbook_site.cards.page import with_downloads
from rollbook_site.cards.pdf import Options, Printer
from rollbook_site.cards.qr import roller_addresses
from rollbook_site.content.page import page_url
from rollbook_site.runtime.offline import APP_MANIFEST, offline_files

PAPERS = {"a4": "A4", "letter": "Letter"}


def publish(book: Book, site: Path, options: Options, address: str) -> Iterator[Path]:
    """Gives each PDF as it is written."""
    urls = {name: page_url(f"{name}/cards.md", book.directory_urls) for name in book.games}
    pages = {name: site / url / "index.html" if url.endswith("/") else site / url for name, url in urls.items()}
    pages = {name: page for name, page in pages.items() if page.is_file()}
    if not (site / "index.html").is_file() and not pages:
        raise RollbookError(f"{site} is not a built site. Build it first, with mkdocs build.")
    try:
        with chromium() as browser:
            printer = Printer(browser)
            for name, page in pages.items():
                yield from _publish_game(printer, book.game(name), page, options, address)
    finally:
        _renew_offline_files(site)


def _publish_game(printer: Printer, game: Game, page: Path, options: Options, address: str) -> Iterator[Path]:
    ready, codes, listed = Ready(game), roller_addresses(game, address), []
    for job in ready.jobs:
        files = {paper: page.with_name(f"{game.id}-{job.id}-{paper}.pdf") for paper in PAPERS}
        for paper, file in files.items():
            file.write_bytes(printer.print(game, job, ready.face, options._replace(paper=paper), codes).pdf)
            yield file
        listed.append((job, {PAPERS[paper]: file.name for paper, file in files.items()}))
    page.write_bytes(with_downloads(page.read_bytes().decode(), listed).encode())


def _renew_offline_files(site: Path) -> None:
    """The service worker refuses a page whose hash it does not know, and the pages of cards have changed."""
    if (manifest := site / APP_MANIFEST).is_file():
        for path, content in offline_files(site, json.loads(manifest.read_bytes())["name"], serving=False).items():
            (site / path).write_bytes(content)
