"""Where the QR codes on a game's cards lead, for PDFs. A page knows its own address."""

from __future__ import annotations

from urllib.parse import quote

from rollbook.game import Game


def roller_addresses(game: Game, site: str) -> dict[str, str]:
    """By `<game>/<table>`. A site with no address has none."""
    pages = {name: game.url(name) for name in game.tables} if site else {}
    return {f"{game.id}/{name}": f"{site.rstrip('/')}/{quote(page, '/#%')}" for name, page in pages.items() if page}
