"""Compiled games, kept between commands: checking a large game takes far longer than rolling on it."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import rollbook
from rollbook.game import Game
from rollbook_site.cache import cache_root, digest
from rollbook_site.content.folders import files_of

# A smaller game is not worth a file in the cache.
_SMALLEST_KEPT = 20_000


def cached_game(folder: Path, directory_urls: bool, compile_game: Callable[[], Game]) -> Game:
    contents = {file.relative_to(folder).as_posix(): _fingerprint(file) for file in files_of(folder)}
    # An author's tools are imported as the game is compiled, so that cannot be skipped.
    if "tools.py" in contents or sum(map(len, contents.values())) < _SMALLEST_KEPT:
        return compile_game()
    stamp = digest(repr([directory_urls, _code_stamp(), list(contents)]), *contents.values())
    file = cache_root() / "games" / f"{digest(bytes(folder.resolve()))}.json"
    with suppress(OSError, ValueError):
        kept_stamp, data = json.loads(file.read_bytes())
        if kept_stamp == stamp:
            return Game(data)
    game = compile_game()
    if _is_stamped(game.data["code"]):
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            draft = file.with_suffix(f".{os.getpid()}")
            draft.write_text(json.dumps([stamp, game.data]))
            draft.replace(file)
    return game


def _fingerprint(file: Path) -> bytes:
    return file.read_bytes() if file.suffix.casefold() in (".yml", ".yaml", ".md", ".csv", ".tsv") else b""


def _is_stamped(code: str) -> bool:
    return not code or code.startswith("rollbook.")


def _code_stamp() -> list[tuple[str, int]]:
    packages = (Path(rollbook.__file__).parent, Path(__file__).parent / "content", Path(__file__).parent / "formats")
    return sorted((str(file), file.stat().st_mtime_ns) for package in packages for file in package.rglob("*.py"))
