"""The running Rollbook as a wheel. It needs no network and no build tools, however Rollbook was installed."""

import base64
import csv
import hashlib
import io
import zipfile
from importlib import metadata
from pathlib import Path

import rollbook
import rollbook_site
from rollbook_site.content.folders import bundled_content, files_of, project_file

_PROJECT_FILES = ("mkdocs.yml", ".github/workflows/pages.yml")
_WHEEL = b"Wheel-Version: 1.0\nGenerator: rollbook\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def own_wheel() -> tuple[str, bytes]:
    """Its file's name, and its bytes."""
    installed = metadata.distribution("rollbook")
    name = f"rollbook-{installed.version}"
    folders = {package.__name__: Path(package.__path__[0]) for package in (rollbook, rollbook_site)}
    files = {
        f"{prefix}/{file.relative_to(folder).as_posix()}": file.read_bytes()
        for prefix, folder in (folders | {"rollbook_site/bundled": bundled_content()}).items()
        for file in files_of(folder)
        if file.suffix != ".pyc"
    }
    files |= {f"rollbook_site/project/{path}": project_file(path).read_bytes() for path in _PROJECT_FILES}
    for path in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{name}.dist-info/{path}"] = (installed.read_text(path) or "").encode()
    files[f"{name}.dist-info/WHEEL"] = _WHEEL
    files[f"{name}.dist-info/RECORD"] = _record(files, f"{name}.dist-info/RECORD")
    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return f"{name}-py3-none-any.whl", wheel.getvalue()


def _record(files: dict[str, bytes], own_path: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for path, content in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
        writer.writerow([path, f"sha256={digest}", len(content)])
    writer.writerow([own_path, "", ""])
    return text.getvalue().encode()
