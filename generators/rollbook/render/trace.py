"""How a result was rolled: every die, modifier and table."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from rollbook import blocks
from rollbook.names import title_of

if TYPE_CHECKING:
    from rollbook.chance.journal import Draw
    from rollbook.game import Game

_HOW = {"picked": "Picked by hand.", "given": "Set by an earlier result or by your choice."}


def trace_blocks(draws: Collection[Draw], game: Game, what: str) -> Iterable[blocks.Block]:
    if not draws:
        yield blocks.text("No dice were rolled for this.")
    for draw in draws:
        place = " › ".join(title_of(part) for part in draw.path.split("/")[-2:])
        label = game.table(draw.table).title if draw.table else place
        value = draw.text or ("" if draw.total is None else str(draw.total))
        field = blocks.field(label, value, _HOW.get(draw.how, ""), draw.path, ref=draw.table or what)
        steered = field | {"steer": "pick" if draw.options else "roll"}
        yield blocks.nest(steered, blocks.dice("", [draw]) if draw.dice else None)
