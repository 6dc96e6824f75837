"""rollbook check"""

import click

from rollbook_site.book import Book, load


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1)
def check(games: tuple[str, ...]) -> None:
    """Check the content, and list every problem."""
    book = load()
    for name in games:
        book.game(name)
    book = Book(book.content, {name: book.folders[name] for name in games or book.folders}, book.directory_urls)
    book.check()
    things = sum(len(game.contents()) for game in book.games.values())
    click.echo(f"No problems in {things} tables, tools and catalogs.")
