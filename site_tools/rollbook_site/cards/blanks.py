"""The blank sheets that a game's `sheets` describe."""

from __future__ import annotations

from rollbook import blocks
from rollbook.game import Game
from rollbook.names import title_of
from rollbook.render import blocks_html
from rollbook.render.cards import emblem_of, face_html


def blank_face(game: Game, kind: str) -> str:
    shown: list[blocks.Block] = []
    for part in game.data["sheets"][kind]:
        lines = [block for line in part["lines"] for block in _to_fill(line)]
        shown += ([blocks.section(part["title"], *lines)] if part["title"] else lines) * part["times"]
    return face_html(game, "", emblem_of(kind, "result"), "", blocks_html(shown, game), kind=title_of(kind))


def _to_fill(line: int | str | list[str]) -> list[blocks.Block]:
    if isinstance(line, list):
        return [{"type": "stats", "stats": [[label, ""] for label in line]}]
    return [blocks.field("", "")] * line if isinstance(line, int) else [blocks.field(line, "")]
