"""What few printings need, and so a page fetches only when asked: QR codes, and whole catalogs for a screen."""

from __future__ import annotations

import json
from collections.abc import Iterable

from rollbook.game import Game
from rollbook_site.cards.faces import face_of
from rollbook_site.cards.qr import qr_codes

FORMAT = 1


def card_files(games: Iterable[Game], address: str) -> dict[str, bytes]:
    """A file for each game."""
    files = {}
    for game in games:
        catalogs = {f"{game.id}/{name}": face_of(game, name) for name in game.catalogs}
        content = {"format": FORMAT, "codes": qr_codes(game, address), "catalogs": catalogs}
        files[f"assets/cards/{game.id}.json"] = json.dumps(content, ensure_ascii=False).encode()
    return files
