"""rollbook list"""

import json

import click

from rollbook_site.book import load


@click.command("list")
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option("--json", "as_json", is_flag=True, help="Write JSON.")
def list_all(games: tuple[str, ...], as_json: bool) -> None:
    """List the tables, tools and catalogs."""
    book = load()
    things = [thing for name in games or book.games for thing in book.game(name).contents()]
    if as_json:
        print(json.dumps(things))
        return
    width = max((len(thing["id"]) for thing in things), default=0)
    for thing in things:
        print(f"{thing['id']:<{width}}  {thing['kind']:<7}  {thing['title']}")
