"""rollbook odds"""

import json
import shutil
from typing import Any

import click

from rollbook.blocks import outcome_text
from rollbook.chance.odds import Odds
from rollbook.dice import fraction_text
from rollbook.render.chances import percent
from rollbook.tools.weighing import weigh
from rollbook_site.cli.calling import calling, list_inputs, make_call, reporting_damage

_WIDEST_LABEL = 40
_LONGEST_FRACTION = 10**12


@click.command()
@calling
@click.option("--field", metavar="NAME", default="value", help="The field whose odds you want.")
def odds(field: str, as_json: bool, lists_inputs: bool, **named: Any) -> None:
    """The exact odds of WHAT: a dice expression, a table or a tool."""
    with reporting_damage():
        call = make_call(**named)
        if lists_inputs:
            list_inputs(call)
            return
        found = weigh(call, field, strict=True)
    if as_json:
        outcomes = [{"value": value, "p": fraction_text(chance)} for value, chance in found.outcomes]
        print(json.dumps({"outcomes": outcomes, "beyond": fraction_text(found.beyond), "cut": found.cut}))
    else:
        print("\n".join(_bars(found)))


def _bars(found: Odds) -> list[str]:
    labels = [outcome_text(value) for value, _ in found.outcomes]
    labels = [label if len(label) <= _WIDEST_LABEL else label[: _WIDEST_LABEL - 1] + "…" for label in labels]
    exact = [str(chance) if chance.denominator < _LONGEST_FRACTION else "" for _, chance in found.outcomes]
    shares = [float(chance) for _, chance in found.outcomes]
    left, middle = max(map(len, labels), default=0), max(map(len, exact), default=0)
    scale = max(shutil.get_terminal_size().columns - left - middle - 13, 10) / max(shares, default=1)
    lines = [
        f"{label:>{left}}  {percent(chance):>6}  {fraction:<{middle}}  {'█' * round(share * scale)}".rstrip()
        for label, (_, chance), fraction, share in zip(labels, found.outcomes, exact, shares, strict=True)
    ]
    return lines + ([f"Beyond these: {float(found.beyond):.3g} ({found.cut})"] if found.beyond else [])
