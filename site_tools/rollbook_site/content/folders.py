"""Where content is, and which folders are games."""

import re
from pathlib import Path

_DEFINES = re.compile(rb"^(?:\xef\xbb\xbf)?(?:tables|generators|catalogs) *:", re.M)
_MAY_HEAD_A_TABLE = re.compile(rb"(?:[dw][\d%f]|rollbook)[^\n]{0,2000}\n[ \t>]*[-|: ]{3}", re.I)
_MAY_HEAD_A_SHEET = re.compile(rb"[dw][\d%f]|roll|dice|die", re.I)
_SHEET_START = 2000
YAML = (".yml", ".yaml")
SHEETS = (".csv", ".tsv")


def bundled_content() -> Path:
    package = Path(__file__).parent.parent
    return package / "bundled" if (package / "bundled").is_dir() else package.parent.parent / "content"


def project_file(path: str) -> Path:
    """One of the checkout's own files that the wheel carries."""
    package = Path(__file__).parent.parent
    return (package / "project" if (package / "project").is_dir() else package.parent.parent) / path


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
    """A site's other YAML, CSV and Markdown make no game: a table has to say that it is rolled."""
    if file.suffix.casefold() in YAML:
        return bool(_DEFINES.search(file.read_bytes()))
    if file.suffix.casefold() not in (".md", *SHEETS):
        return False
    with file.open("rb") as stream:
        # Without its zero bytes, UTF-16 looks like any other text.
        start = stream.read(-1 if file.suffix == ".md" else _SHEET_START).replace(b"\0", b"")
    if not (_MAY_HEAD_A_TABLE if file.suffix == ".md" else _MAY_HEAD_A_SHEET).search(start):
        return False
    from rollbook_site.content.text_tables import declares_a_table

    return declares_a_table(file)
