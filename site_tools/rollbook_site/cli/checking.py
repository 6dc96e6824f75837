"""rollbook check"""

from contextlib import suppress

import click

from rollbook.errors import DAMAGE
from rollbook_site.book import load
from rollbook_site.content.loading import FaultyGame
from rollbook_site.content.problems import ContentError, located
from rollbook_site.pages import page_problems
from rollbook_site.pages.directives import Directives
from rollbook_site.pages.games import write_page
from rollbook_site.pages.page import Page


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1)
def check(games: tuple[str, ...]) -> None:
    """Check the content and its pages, and list every problem."""
    book, sound, problems = load(), {}, []
    for name in games or book.folders:
        try:
            sound[book.game(name).id] = book.sources[book.game(name).id]
        except FaultyGame as error:
            problems += error.problems + _in_pages(error)
    book.sources, book.games = sound, {name: source.game for name, source in sound.items()}
    if problems := problems + page_problems(book):
        raise ContentError(problems)
    things = sum(len(game.contents()) for game in book.games.values())
    click.echo(f"No problems in {things} tables, tools and catalogs.")


def _in_pages(error: FaultyGame) -> list[str]:
    """The problems of a faulty game's pages, but for those that only follow from its faults."""
    game, problems = error.source.game, []
    for own in error.source.pages:
        with suppress(*DAMAGE):  # A tool's code may meet data that is not there.
            writer = write_page(Page(own.path, own.url, game.id), own.text, game, Directives(game).all)
            problems += [located(own.file, line, cause) for line, cause in writer.problems if not error.explains(cause)]
    return problems
