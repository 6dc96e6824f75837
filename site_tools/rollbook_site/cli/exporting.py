"""rollbook export"""

from pathlib import Path

import click

from rollbook.errors import RollbookError
from rollbook_site.book import Book, load
from rollbook_site.content.folders import nearest_config, project_file

FORMATS = ("foundry", "markdown", "csv", "json", "rpg-cards", "docs")


@click.command()
@click.argument("what", metavar="[GAME[/TABLE]]", default="")
@click.option("--to", required=True, type=click.Choice(FORMATS, case_sensitive=False), help="The format.")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Where to.")
@click.option("--force", is_flag=True, help="Replace files that are there.")
def export(what: str, to: str, out: Path, force: bool) -> None:
    """Export a game or a table; with neither, every game.

    "docs" is the site as plain Markdown and assets, which builds with no plugin.
    """
    from rollbook_site.formats.exporting import Export
    from rollbook_site.formats.files import write_all

    book, (name, _, only) = load(), what.partition("/")
    games = [book.game(name).id] if name else list(book.games)
    files: dict[str, bytes] = {}
    if to == "docs":
        from rollbook_site.formats.plain_site import plain_site

        if only:
            raise click.UsageError("--to docs takes a whole game, or none for the whole site.")
        chosen = Book(book.content, {game: book.folders[game] for game in games}, book.directory_urls)
        files = plain_site(chosen, set(book.folders), nearest_config(Path.cwd()) or project_file("mkdocs.yml"))
    for game in games if to != "docs" else ():
        job = Export(book.sources[game], only.casefold())
        files |= {path if name else f"{game}/{path}": content for path, content in job.files(to).items()}
        for line in job.skipped:
            click.echo(f"Skipped in {game}: {line}")
    if not files:
        raise RollbookError(f"Nothing was written: there is nothing there that can go to {to}.")
    write_all(out, files, force)
    click.echo(f"Wrote {len(files):,} file{'s' * (len(files) != 1)} to {out}.")
