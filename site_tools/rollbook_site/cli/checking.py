"""rollbook check"""

import re
from contextlib import suppress

import click

from rollbook.errors import DAMAGE, RollbookError
from rollbook_site.book import Book, load
from rollbook_site.content.loading import FaultyGame
from rollbook_site.content.problems import ContentError
from rollbook_site.pages import page_problems
from rollbook_site.pages.games import game_pages

_MISSING = re.compile(r" no [a-z, ]*'([^']+)'")


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1)
def check(games: tuple[str, ...]) -> None:
    """Check the content and its pages, and list every problem."""
    book, sound, problems = load(), {}, []
    for name in games or book.folders:
        try:
            sound[book.game(name).id] = book.sources[book.game(name).id]
        except FaultyGame as error:
            problems += error.problems + _in_pages(error, book)
    book.sources, book.games = sound, {name: source.game for name, source in sound.items()}
    if problems := problems + page_problems(book):
        raise ContentError(problems)
    things = sum(len(game.contents()) for game in book.games.values())
    click.echo(f"No problems in {things} tables, tools and catalogs.")


def _in_pages(error: FaultyGame, book: Book) -> list[str]:
    """The problems of a faulty game's pages, but for those that only follow from its faults."""
    with suppress(RollbookError, *DAMAGE):
        if source := error.source:
            defined = {name for names in source.places.values() for name in names}
            found = game_pages(source, book.directory_urls).problems
            return [each for each in found if (name := _MISSING.search(each)) and name[1] not in defined]
    return []
