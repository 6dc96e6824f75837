"""rollbook check"""

import click

from rollbook_site.book import Book, load
from rollbook_site.content.problems import ContentError
from rollbook_site.pages import page_problems


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1)
def check(games: tuple[str, ...]) -> None:
    """Check the content, and list every problem."""
    book = load()
    for name in games:
        book.game(name)
    book = Book(book.content, {name: book.folders[name] for name in games or book.folders}, book.directory_urls)
    if problems := page_problems(book):
        raise ContentError(problems)
    things = sum(len(game.contents()) for game in book.games.values())
    click.echo(f"No problems in {things} tables, tools and catalogs.")
