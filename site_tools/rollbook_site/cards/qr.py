"""QR codes that lead from a table's card to its roller."""

from __future__ import annotations

from base64 import b64encode
from functools import lru_cache
from urllib.parse import quote

from rollbook.game import Game

# Any mask reads. Trying all eight for the best takes several times as long, on every build.
MASK = 2


def qr_codes(game: Game, address: str) -> dict[str, str]:
    """By `<game>/<table>`. A site with no address has none."""
    pages = {name: game.url(name) for name in game.tables} if address else {}
    root = address.rstrip("/")
    return {f"{game.id}/{name}": _code(f"{root}/{quote(page, '/#%')}") for name, page in pages.items() if page}


@lru_cache(maxsize=8192)
def _code(url: str) -> str:
    """The width in modules as one byte, then a bit for each module, row by row; in base64."""
    import segno

    matrix = segno.make_qr(url, error="l", mask=MASK).matrix
    bits = "".join("1" if dark else "0" for row in matrix for dark in row)
    bits += "0" * (-len(bits) % 8)
    return b64encode(bytes([len(matrix)]) + int(bits, 2).to_bytes(len(bits) // 8)).decode()
