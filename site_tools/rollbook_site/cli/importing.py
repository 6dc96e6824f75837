"""rollbook import"""

import os
from pathlib import Path

import click

from rollbook.errors import RollbookError
from rollbook.names import slug, title_of
from rollbook_site.book import load
from rollbook_site.cli.progress import progress
from rollbook_site.content.folders import nearest_config


@click.command("import")
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--game", required=True, metavar="GAME", help="The game to add them to. It is created if it is new.")
@click.option("--force", is_flag=True, help="Replace the files of an earlier import.")
@click.option("--all", "takes_all", is_flag=True, help="Also take tables and lists that name no dice.")
@click.option("--skip-bad", is_flag=True, help="Leave out files and tables that have mistakes, and import the rest.")
@click.option("--encoding", metavar="NAME", help="Of text files, such as cp1250, where it is not found by itself.")
def import_files(
    paths: tuple[Path, ...], game: str, force: bool, takes_all: bool, skip_bad: bool, encoding: str | None
) -> None:
    """Import tables from other programs.

    A FILE is CSV, TSV, xlsx, Markdown, text copied from a PDF, Foundry RollTables or Datasworn; or a folder of them.
    """
    from rollbook_site.formats.importing import Import, files_in
    from rollbook_site.formats.sources import MARKDOWN

    if not (config := nearest_config(Path.cwd())):
        raise RollbookError(
            "There is no mkdocs.yml here or above. Make a site with 'rollbook new DIR', and go into it."
        )
    book = load()
    if game not in book.folders and (not slug(game) or not {"/", "\\"}.isdisjoint(game) or game.startswith(".")):
        raise RollbookError(f"'{game}' cannot be a game's id. Use lower-case letters, digits and hyphens.")
    folder = book.folders.get(game) or book.content / slug(game)
    files, named, job = files_in(paths), set(paths), Import(config.parent, folder, takes_all)
    with progress() as doing:
        for number, file in enumerate(files, 1):
            doing(f"Reading {file.name} ({number:,} of {len(files):,})")
            job.read(file, encoding, file in named and (len(files) == 1 or file.suffix.casefold() not in MARKDOWN))
    for line in job.skipped + (job.problems if skip_bad else []):
        click.echo(f"Skipped {line}")
    if job.problems and not skip_bad:
        raise RollbookError("\n".join([*job.problems, "Nothing was written. Mend these, or add --skip-bad."]))
    try:
        with progress() as doing:
            doing("Linking, checking and writing the tables")
            written = job.write(title_of(game) if game == slug(game) else game, force)
    except UnicodeError:
        raise RollbookError(
            "Nothing was written: a name has letters that this locale lacks. Use a UTF-8 one."
        ) from None
    for line in job.notes:
        click.echo(f"Note: {line}")
    for name, (dice, rows, title) in job.made.items():
        click.echo(f"Made {folder.name}/{name}: {title} ({dice if dice != 'none' else 'look-up'}, {rows:,} rows)")
    tables = f"{len(job.made):,} table{'s' * (len(job.made) != 1)}"
    click.echo(f"Imported {tables} into {os.path.relpath(folder)}, as {len(written):,} files.")
