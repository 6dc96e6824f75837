"""Whole catalogs as tables, which a page fetches only to print one that is pinned to the reader's screen."""

from __future__ import annotations

import json

from rollbook.game import Game
from rollbook_site.cards.faces import face_of

FORMAT = 1


def catalog_files(game: Game) -> dict[str, bytes]:
    faces = {f"{game.id}/{name}": face_of(game, name) for name in game.catalogs}
    return {f"assets/cards/{game.id}.json": json.dumps({"format": FORMAT, "faces": faces}, ensure_ascii=False).encode()}
