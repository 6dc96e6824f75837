"""rollbook export"""

from pathlib import Path

import click

from rollbook.errors import RollbookError
from rollbook_site.book import Book, load
from rollbook_site.cli.progress import progress
from rollbook_site.content.folders import nearest_config, project_file
from rollbook_site.formats.exporting import Export
from rollbook_site.formats.files import write_all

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
    book, (name, _, only) = load(), what.partition("/")
    if only and to == "docs":
        raise click.UsageError("--to docs takes a whole game, or none for the whole site.")
    files: dict[str, bytes] = {}
    skipped = []
    with progress() as doing:
        doing("Reading")
        games = [book.game(name).id] if name else list(book.games)
        if to == "docs":
            doing("Laying out the pages")
            files = _site_files(book, games)
        for game in games if to != "docs" else ():
            doing(f"Exporting {game}")
            job = Export(book.sources[game], only.casefold())
            files |= {path if name else f"{game}/{path}": content for path, content in job.files(to).items()}
            skipped += [f"Skipped in {game}: {line}" for line in job.skipped]
        doing(f"Writing {len(files):,} files")
        write_all(out, files, force)
    for line in skipped:
        click.echo(line)
    if not files:
        raise RollbookError(f"Nothing was written: there is nothing there that can go to {to}.")
    click.echo(f"Wrote {len(files):,} file{'s' * (len(files) != 1)} to {out}.")


def _site_files(book: Book, games: list[str]) -> dict[str, bytes]:
    from rollbook_site.formats.plain_site import plain_site

    chosen = Book(book.content, {game: book.folders[game] for game in games}, book.directory_urls)
    return plain_site(chosen, set(book.folders), nearest_config(Path.cwd()) or project_file("mkdocs.yml"))
