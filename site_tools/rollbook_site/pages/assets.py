"""The scripts and styles of every page, in one folder whose name changes with them."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from rollbook.game import Game
from rollbook_site.cache import digest
from rollbook_site.content.page import page_url
from rollbook_site.pages.accents import accent_css
from rollbook_site.runtime.assets import FOLDER
from rollbook_site.runtime.scripts import QR_ENCODER, SUFFIXES, WEB, joined_scripts
from rollbook_site.runtime.toolchain import qr_encoder

INDEX_FORMAT = 1


class Assets(NamedTuple):
    folder: str
    files: dict[str, bytes]
    styles: list[str]
    script: str


def web_assets(games: Sequence[Game], directory_urls: bool) -> Assets:
    found = sorted(file for file in WEB.rglob("*") if file.is_file() and file.suffix not in (*SUFFIXES, ".ts"))
    files = {file.relative_to(WEB).as_posix(): file.read_bytes() for file in found} | joined_scripts()
    styles = [files.pop(name) for name in list(files) if name.startswith("css/")]
    accents = accent_css({game.id: game.accent for game in games if game.accent}).encode()
    files["styles.css"] = b"\n".join([*styles, accents])
    files[QR_ENCODER] = qr_encoder()
    files["index.json"] = _index(games, directory_urls)
    folder = f"{FOLDER}web.{digest(*files, *files.values())}/"
    placed = {folder + name: content for name, content in files.items()}
    return Assets(folder, placed, [f"{folder}styles.css"], f"{folder}main.js")


def _index(games: Sequence[Game], directory_urls: bool) -> bytes:
    index = {
        "format": INDEX_FORMAT,
        "page": page_url("NAME", directory_urls),
        "games": [
            {"id": game.id, "title": game.title, "url": game_url(game, directory_urls), "screen": game.screen}
            for game in games
        ],
        "items": [thing | {"game": game.title} for game in games for thing in [*game.contents(), *_rules(game)]],
    }
    return json.dumps(index, separators=(",", ":"), ensure_ascii=False).encode()


def _rules(game: Game) -> list[dict[str, str]]:
    titles = {f"rule:{name}": summary["title"] for name, summary in game.summaries.items()}
    return [
        {"id": f"{game.id}/{ref}", "kind": "rule", "title": title, "url": url}
        for ref, title in titles.items()
        if (url := game.url(ref))
    ]


def game_url(game: Game, directory_urls: bool) -> str:
    return page_url(f"{game.id}/index", directory_urls)
