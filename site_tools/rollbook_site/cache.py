"""The user's cache of tools, bytecode and compiled games, which several commands may share at once."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from pathlib import Path


def cache_root() -> Path:
    # Like tempfile below, this is slow to import, and most commands never need it.
    from platformdirs import user_cache_path

    return user_cache_path("rollbook", appauthor=False)


def digest(*parts: bytes | str) -> str:
    """A short name for this content."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:16]


def cached(names: list[str], make: Callable[[dict[str, Path]], None]) -> list[Path]:
    """The cache's folders of these names. `make` fills an empty folder for each that is missing.

    A folder is moved into place whole, so an interrupted or simultaneous build never sees half of one.
    """
    root = cache_root()
    if missing := [name for name in dict.fromkeys(names) if not (root / name).is_dir()]:
        from tempfile import TemporaryDirectory

        root.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="unfinished-", dir=root) as scratch:
            folders = {name: Path(scratch, name) for name in missing}
            for folder in folders.values():
                folder.mkdir()
            make(folders)
            for name, folder in folders.items():
                try:
                    folder.rename(root / name)
                except OSError:
                    if not (root / name).is_dir():  # Else another build got there first.
                        raise
    return [root / name for name in names]


def cached_folder(name: str, make: Callable[[Path], None]) -> Path:
    return cached([name], lambda folders: make(folders[name]))[0]
