"""What `roll` and `odds` share: from their arguments to the call of a tool."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from typing import Any, TypeVar

import click

from rollbook.errors import DAMAGE, RollbookError, damage_text
from rollbook.game import Game
from rollbook.tools import running
from rollbook.tools.ask import Control
from rollbook.tools.result import restore
from rollbook_site.book import Book, is_dice, load
from rollbook_site.content.text_file import check_size

F = TypeVar("F", bound=Callable[..., Any])
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def calling(command: F) -> F:
    """Gives a command the arguments of `make_call`, and --json."""
    options = [
        click.argument("what"),
        click.argument("pairs", metavar="[NAME=VALUE]...", nargs=-1),
        click.option("--mod", metavar="N", help="Add a modifier."),
        click.option("--state", type=_FILE, help="A tracker's last result, from roll --json."),
        click.option("--action", metavar="NAME", help="The action to take on --state."),
        click.option("--figures", type=_FILE, help="Your own figures: YAML that maps <game>/<figure> to a value."),
        click.option("--inputs", "lists_inputs", is_flag=True, help="List the inputs, and do no more."),
        click.option("--json", "as_json", is_flag=True, help="Write JSON."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@contextmanager
def reporting_damage() -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        raise RollbookError(damage_text(error)) from error


def make_call(
    what: str, pairs: Sequence[str], mod: str | None, state: Path | None, action: str | None, figures: Path | None
) -> running.Call:
    if "/" not in what and is_dice(what):  # Typed with spaces and no quotes, dice come in pieces.
        pieces = list(takewhile(lambda pair: not re.match(r"[a-z]+=", pair), pairs))
        what, pairs = " ".join([what, *pieces]), pairs[len(pieces) :]
    inputs = _inputs(pairs)
    if bool(state) != bool(action):
        raise click.UsageError("--state and --action go together.")
    if "/" not in what and is_dice(what):
        call = running.start(Game({}), what, inputs)
    else:
        call = load_with_figures(figures).call(what, inputs)
    if state and action:
        before = restore(read_saved(state))
        if (before.game, before.what) != (call.game.id, call.tool.id):
            raise RollbookError(f"{state} is a result of {before.game}/{before.what}, not of {what}.")
        call = running.carry_on(call.game, before, action, inputs)
    if mod is None:
        return call
    names = {control.get("name") for control in _flat(call.questions(showing=False)[0].controls)}
    name = "modifier" if "modifier" in names and "mod" not in names else "mod"
    if name in inputs:
        raise click.UsageError(f"Give either --mod or {name}=, not both.")
    return call._replace(inputs=inputs | {name: mod})


def _inputs(pairs: Sequence[str]) -> dict[str, Any]:
    inputs: dict[str, Any] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals or not name:
            raise click.UsageError(f"'{pair}' is not NAME=VALUE. Put quotes around dice or a value with spaces.")
        if name in inputs:
            raise click.UsageError(f"{name} is given twice. Put commas between several values.")
        files = [read_saved(Path(each.removeprefix("@"))) for each in value.split(",")] if value.startswith("@") else []
        inputs[name] = files if len(files) > 1 else files[0] if files else value
    return inputs


def read_saved(file: Path) -> Any:
    check_size(file)
    try:
        return json.loads(file.read_bytes())
    except (ValueError, RecursionError) as error:
        raise RollbookError(f"{file} is not one result from roll --json: {error}") from None


def load_with_figures(file: Path | None) -> Book:
    book = load()
    if not file:
        return book
    from rollbook_site.content.yaml_file import read_yaml

    figures, place = read_yaml(file)
    if not isinstance(figures, dict):
        raise RollbookError(place.says("the file must map each <game>/<figure> to its value."))
    for name, value in figures.items():
        game, _, figure = name.partition("/")
        try:
            book.figures.setdefault(book.game(game).id, {})[figure] = value
            book.game(game).figure(figure)
        except RollbookError as error:
            raise RollbookError(place.at(name).says(str(error))) from None
    return book


def _flat(controls: Iterable[Control]) -> Iterator[Control]:
    for control in controls:
        yield from _flat(control["controls"]) if control["type"] == "group" else [control]


def list_inputs(call: running.Call) -> None:
    click.echo(" ".join(filter(None, [f"{call.doing.title}.", call.doing.about])))
    for control in (each for each in _flat(call.questions(showing=False)[0].controls) if "label" in each):
        values = {
            "number": f"{control.get('low')} to {control.get('high')}",
            "flag": "yes or no",
            "text": "text",
            "saved": f"@FILE, a saved {' or '.join(control.get('kinds', ()))}",
        }.get(control["type"]) or ", ".join(control["options"])
        default = f" (now {control['value']})" if control["value"] not in (None, "", [], {}) else ""
        click.echo(f"  {control['name']}  {control['label']}: {values}{default}")
    for title, names in (("Fields with odds", call.doing.odds), ("Actions", call.doing.actions)):
        if names:
            click.echo(f"{title}: {', '.join(names)}")
