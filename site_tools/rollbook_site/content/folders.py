"""Where content is, and which folders are games."""

import re
from pathlib import Path

_DEFINES = re.compile(rb"^(?:\xef\xbb\xbf)?(?:tables|generators|catalogs) *:", re.M)


def bundled_content() -> Path:
    package = Path(__file__).parent.parent
    return package / "bundled" if (package / "bundled").is_dir() else package.parent.parent / "content"


def nearest_config(start: Path) -> Path | None:
    configs = (folder / name for folder in (start, *start.parents) for name in ("mkdocs.yml", "mkdocs.yaml"))
    return next((config for config in configs if config.is_file()), None)


def files_of(folder: Path) -> list[Path]:
    """Hidden files are an editor's or a vault's own."""
    files = (file for file in folder.rglob("*") if file.is_file())
    return sorted(file for file in files if not any(part.startswith(".") for part in file.relative_to(folder).parts))


def game_folders(content: Path) -> list[Path]:
    folders = (each for each in sorted(content.iterdir()) if each.is_dir() and not each.name.startswith("."))
    return [folder for folder in folders if (folder / "game.yml").is_file() or any(map(_has_tables, files_of(folder)))]


def _has_tables(file: Path) -> bool:
    return file.suffix in (".yml", ".yaml") and bool(_DEFINES.search(file.read_bytes()))
