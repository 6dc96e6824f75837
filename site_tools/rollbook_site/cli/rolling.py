"""rollbook roll"""

import json
import sys
from functools import partial
from typing import Any

import click

from rollbook.chance.journal import read_dice
from rollbook.dice import seeded
from rollbook.tools.result import Result
from rollbook_site.cli.calling import calling, list_inputs, make_call, reporting_damage

MOST_TIMES = 1_000_000


@click.command()
@calling
@click.option("--seed", metavar="S", help="The same seed gives the same result, here and in the page.")
@click.option("--dice", "own_dice", metavar="3,1,1", help="Resolve the dice that you rolled, in the order drawn.")
@click.option("--times", type=click.IntRange(1, MOST_TIMES), default=1, metavar="N", help="Roll N times, a line each.")
@click.option("--full", is_flag=True, help="Write the whole sheet. A terminal gets it for a single roll of a tool.")
def roll(
    seed: str | None, own_dice: str | None, times: int, full: bool, as_json: bool, lists_inputs: bool, **named: Any
) -> None:
    """Roll WHAT: a dice expression, a table or a tool."""
    if own_dice is not None and times > 1:
        raise click.UsageError("--dice resolves one roll, so it cannot go with --times.")
    with reporting_damage():
        call = make_call(**named)
        if lists_inputs:
            list_inputs(call)
            return
        full = full or (times == 1 and bool(call.game.id) and sys.stdout.isatty())
        die, faces = seeded(seed), read_dice(own_dice)
        if times > 1 and not (as_json or full):
            lines = map(_one_line, call.lines(die, times))
        else:
            lines = map(partial(_written, as_json, full), (call.run(die, faces, strict=True) for _ in range(times)))
        sys.stdout.writelines(f"{line}\n" for line in lines)


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())


def _written(as_json: bool, full: bool, result: Result) -> str:
    if as_json:
        head = {"value": result.value, "text": result.text, "fields": result.fields, "trace": result.trace}
        return json.dumps(head | result.stored())
    if full:
        from rollbook.render.plain import result_text

        return result_text(result)
    return _one_line(result.text)
