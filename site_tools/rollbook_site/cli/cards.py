"""rollbook cards"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from rollbook.errors import RollbookError, suggest
from rollbook.game import Game
from rollbook.names import slug
from rollbook.render.cards import result_face
from rollbook.tools.result import restore
from rollbook_site.browser import chromium
from rollbook_site.cards.decks import Job, Ready
from rollbook_site.cards.pdf import Options, Printer
from rollbook_site.cards.publishing import PAPERS, publish
from rollbook_site.cards.qr import roller_addresses
from rollbook_site.cli.calling import load_with_figures, read_saved, reporting_damage
from rollbook_site.content.folders import nearest_config
from rollbook_site.content.yaml_file import read_yaml

# No further than the margin, as in web/cards/geometry.js.
_OFFSET = click.FloatRange(-5, 5)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _one_of(*choices: str) -> dict[str, Any]:
    return {"type": click.Choice(choices, case_sensitive=False), "default": choices[0], "show_default": True}


@click.command()
@click.argument("name", metavar="GAME", required=False)
@click.argument("refs", metavar="[REF]...", nargs=-1)
@click.option("--pdf", type=click.Path(dir_okay=False, path_type=Path), help="The file to write.")
@click.option("--deck", "decks", metavar="NAME", multiple=True, help="A ready deck, the screen or a blank sheet.")
@click.option("--result", "results", type=_FILE, multiple=True, help="A result, from roll --json.")
@click.option("--as", "shape", **_one_of("card", "sheet"), help="How to print each --result.")
@click.option("--size", **_one_of("poker", "tarot", "index"))
@click.option("--paper", **_one_of(*PAPERS))
@click.option("--sides", **_one_of("fronts", "long-edge", "short-edge", "fold"), help="The edges are for duplex.")
@click.option("--bleed", is_flag=True, help="Add 3 mm of bleed.")
@click.option("--offset", type=(_OFFSET, _OFFSET), default=(0, 0), metavar="RIGHT DOWN", help="Move the backs, in mm.")
@click.option("--qr", is_flag=True, help="Give each table a QR code to its roller.")
@click.option("--url", envvar="SITE_URL", help="The site's address, for QR codes. Else SITE_URL, or site_url.")
@click.option("--figures", type=_FILE, help="Your own figures: YAML that maps <game>/<figure> to a value.")
@click.option(
    "--publish",
    "site",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Add every game's ready PDFs to this built site.",
)
def cards(
    name: str | None,
    refs: tuple[str, ...],
    pdf: Path | None,
    decks: tuple[str, ...],
    results: tuple[Path, ...],
    shape: str,
    offset: tuple[float, float],
    qr: bool,
    url: str | None,
    figures: Path | None,
    site: Path | None,
    **layout: Any,
) -> None:
    """Print cards, a screen or sheets to a PDF.

    It prints all the game's decks, unless you name some, or results, or REFs: a table, catalog/entry or rule:id.
    With no --pdf, it lists what is ready.
    """
    book = load_with_figures(figures)
    options = Options(**layout, right=offset[0], down=offset[1])
    if site:
        if name or pdf or decks or results:
            raise click.UsageError("--publish prints all that every game has ready. Give no GAME, --deck or --pdf.")
        for file in publish(book, site, options, url or _site_url()):
            click.echo(file)
        return
    if not name:
        raise click.UsageError(f"Name a game, or give --publish. The games are: {', '.join(book.games)}.")
    ready = Ready(book.game(name))
    if not pdf:
        if refs or decks or results:
            raise click.UsageError("Give the file to write, with --pdf.")
        _list(ready)
        return
    if not pdf.parent.is_dir():
        raise RollbookError(f"The folder {pdf.parent} does not exist.")
    address = (url or _site_url()) if qr else ""
    if qr and not address.startswith(("https://", "http://")):
        raise click.UsageError("--qr needs the site's address. Give it, as in --url https://example.org/rules/")
    rolled = {f"result:{file}": _result_face(ready.game, file, shape) for file in results}
    jobs = [_job(ready, deck) for deck in decks]
    if refs:
        jobs.append(Job("", "Cards", "cards", [[ref.removeprefix(f"{ready.game.id}/") for ref in refs]]))
    if rolled:
        jobs.append(Job("", "Results", "cards" if shape == "card" else "sheets", [[f"result:{f}"] for f in results]))
    job = _joined(jobs or ready.decks, ready.game)
    face: Callable[[str], str] = {ref: rolled.get(ref) or ready.face(ref) for ref in job.refs}.__getitem__
    with chromium() as browser:
        printed = Printer(browser).print(ready.game, job, face, options, roller_addresses(ready.game, address))
    pdf.write_bytes(printed.pdf)
    click.echo(f"{pdf}: {printed.summary}")


def _list(ready: Ready) -> None:
    width = max((len(job.id) for job in ready.jobs), default=0)
    for job in ready.jobs:
        click.echo(f"{job.id:<{width}}  {job.title}" + (f" ({len(job.refs)})" if job.layout == "cards" else ""))
    click.echo("Give --pdf FILE to print all the decks, and --deck NAME to choose.", err=True)


def _job(ready: Ready, name: str) -> Job:
    jobs = {job.id: job for job in ready.jobs}
    if slug(name) not in jobs:
        raise RollbookError(f"{ready.game.title} has no deck '{name}'. {suggest(name, jobs)}")
    return jobs[slug(name)]


def _joined(jobs: Sequence[Job], game: Game) -> Job:
    if not jobs:
        raise RollbookError(f"{game.title} has no tables, summaries or catalogs to print.")
    if len({job.layout for job in jobs}) > 1:
        raise click.UsageError("Cards, screens and sheets each need a PDF of their own.")
    title = ", ".join(job.title for job in jobs)
    return jobs[0]._replace(title=title, groups=[group for job in jobs for group in job.groups])


def _result_face(game: Game, file: Path, shape: str) -> str:
    result = restore(read_saved(file))
    if result.game not in (game.id, ""):
        raise RollbookError(f"{file} is a result of {result.game}, not of {game.id}.")
    with reporting_damage():
        return result_face(game, result, shape)


def _site_url() -> str:
    settings = read_yaml(config)[0] if (config := nearest_config(Path.cwd())) else None
    address = settings.get("site_url") if isinstance(settings, dict) else None
    return address if isinstance(address, str) and address.startswith("http") else ""
