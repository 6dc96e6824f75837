"""The site that `rollbook new` makes."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from rollbook.errors import RollbookError, suggest
from rollbook.names import title_of
from rollbook_site.content.folders import bundled_content, files_of, game_folders, project_file
from rollbook_site.formats.files import write_all
from rollbook_site.formats.schema import SCHEMA_FILE, schema_json
from rollbook_site.starter.wheel import own_wheel

WORKFLOW = ".github/workflows/pages.yml"
_TEMPLATE = Path(__file__).parent / "template"
_REQUIREMENTS = """\
# Rollbook is not on PyPI, so the site carries the copy that made it.
# To follow a repository instead: rollbook[pdf] @ git+https://HOST/OWNER/REPOSITORY@COMMIT
./{}[pdf]
"""


def create_site(folder: Path, games: Iterable[str]) -> None:
    if folder.exists() and any(not each.name.startswith(".") for each in folder.iterdir()):
        raise RollbookError(f"{folder} is not empty, so nothing was written. Name a new folder.")
    files = _contents(_TEMPLATE)
    bundled = {each.name: each for each in game_folders(bundled_content())}
    for name in games:
        if name not in bundled:
            raise RollbookError(f"There is no bundled game '{name[:80]}'. {suggest(name, bundled)}")
        files |= {f"content/{name}/{path}": content for path, content in _contents(bundled[name]).items()}
    wheel, wheel_bytes = own_wheel()
    files |= {
        "mkdocs.yml": _config(title_of(folder.resolve().name)),
        WORKFLOW: _workflow(),
        SCHEMA_FILE: schema_json(),
        f"vendor/{wheel}": wheel_bytes,
        "requirements.txt": _REQUIREMENTS.format(f"vendor/{wheel}").encode(),
    }
    if not (folder / ".gitignore").exists():
        files[".gitignore"] = b"/site/\n/.venv/\n"
    write_all(folder, files)


def _contents(folder: Path) -> dict[str, bytes]:
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files_of(folder)}


def _config(title: str) -> bytes:
    """Rollbook's own, under the new site's name."""
    rest = re.sub(
        r"(?m)^(?:site_name|site_description|repo_\w+):.*\n", "", project_file("mkdocs.yml").read_text("utf-8")
    )
    # Themes print the name as it stands.
    name = re.sub(r"[<>&]", "", title) or "My tables"
    return f"site_name: {json.dumps(name, ensure_ascii=False)}\n{rest}".encode()


def _workflow() -> bytes:
    """Rollbook's own, for a site that has no ./run."""
    text = project_file(WORKFLOW).read_text("utf-8").replace(".venv/bin/", "")
    return re.sub(
        r"(?m)^( +)\./run build$", r"\1pip install -r requirements.txt\n\1mkdocs build --strict", text
    ).encode()
