"""rollbook new, and rollbook schema"""

import shlex
from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.argument("more_games", metavar="", nargs=-1)
@click.option("--with", "games", metavar="GAME ...", multiple=True, help="Also copy in these bundled games.")
def new(folder: Path, more_games: tuple[str, ...], games: tuple[str, ...]) -> None:
    """Make a site, with a sample game and a GitHub Pages workflow."""
    from rollbook_site.starter import create_site

    if more_games and not games:
        raise click.UsageError("Give one folder. Put quotes around a name with spaces, and --with before games.")
    create_site(folder, [name for names in (*games, *more_games) for name in names.split(",")])
    click.echo(f"Made a site in {folder}. To see it:\n  cd {shlex.quote(str(folder))}\n  mkdocs serve --livereload")


@click.command()
def schema() -> None:
    """Write the JSON Schema of content files, for editors."""
    from rollbook_site.formats.schema import schema_json

    click.echo(schema_json(), nl=False)
