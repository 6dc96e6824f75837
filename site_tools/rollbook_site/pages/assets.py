"""The scripts and styles of every page, in one folder whose name changes with them."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from rollbook.game import Game
from rollbook_site.content.page import page_url
from rollbook_site.pages.accents import accent_css
from rollbook_site.runtime.assets import FOLDER
from rollbook_site.runtime.cache import digest

WEB = Path(__file__).parent.parent / "web"
INDEX_FORMAT = 1
# All that main.js needs before the first tap.
PRELOADED = {"table", "reading", "cards/index.js", "cards/deck.js"}


class Assets(NamedTuple):
    folder: str
    files: dict[str, bytes]
    styles: list[str]
    script: str
    modules: list[str]


def web_assets(games: Sequence[Game], directory_urls: bool) -> Assets:
    found = sorted(file for file in WEB.rglob("*") if file.is_file() and not file.name.endswith(".d.ts"))
    files = {file.relative_to(WEB).as_posix(): file.read_bytes() for file in found}
    files["css/accents.css"] = accent_css({game.id: game.accent for game in games if game.accent}).encode()
    files["index.json"] = _index(games, directory_urls)
    folder = f"{FOLDER}web.{digest(b''.join(name.encode() + content for name, content in files.items()))}/"
    return Assets(
        folder,
        {folder + name: content for name, content in files.items()},
        [folder + name for name in files if name.startswith("css/")],
        f"{folder}main.js",
        [folder + name for name in files if {name, name.rpartition("/")[0]} & PRELOADED and name.endswith(".js")],
    )


def _index(games: Sequence[Game], directory_urls: bool) -> bytes:
    index = {
        "format": INDEX_FORMAT,
        "page": page_url("NAME", directory_urls),
        "games": [
            {"id": game.id, "title": game.title, "url": game_url(game, directory_urls), "screen": game.screen}
            for game in games
        ],
        "items": [
            thing | {"game": game.title} for game in games for thing in game.contents() if thing["kind"] != "catalog"
        ],
    }
    return json.dumps(index, separators=(",", ":"), ensure_ascii=False).encode()


def game_url(game: Game, directory_urls: bool) -> str:
    return page_url(f"{game.id}/index", directory_urls)
