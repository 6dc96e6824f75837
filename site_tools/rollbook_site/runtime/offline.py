"""The service worker, app manifest and icons that let a built site work with no network."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

from rollbook_site.runtime.assets import FOLDER, SCRIPTS

WORKER = "service-worker.js"
APP_MANIFEST = "app.webmanifest"
ICONS = Path(__file__).with_name("icons")
BACKGROUND = "#1f1a17"
# No page asks for these, or not until the reader wants a download.
NOT_KEPT = (".map", ".gz", ".pdf", ".zip", ".d.ts", WORKER, "service-worker-off.js", "CNAME")


def offline_files(site_dir: Path, name: str, serving: bool) -> dict[str, bytes]:
    """The files to add to a finished site. While `serving`, the worker only removes itself: nothing may go stale."""
    files = {f"assets/app/{icon.name}": icon.read_bytes() for icon in sorted(ICONS.glob("*.png"))}
    files[APP_MANIFEST] = _app_manifest(name)
    if serving:
        return {**files, WORKER: (SCRIPTS / "service-worker-off.js").read_bytes()}
    built = {path.relative_to(site_dir).as_posix(): path for path in site_dir.rglob("*") if path.is_file()}
    kept = {path: file.read_bytes() for path, file in built.items() if _is_kept(path)} | files
    site = {
        "lasting": FOLDER,
        "files": {path: hashlib.sha256(kept[path]).hexdigest()[:16] for path in sorted(kept)},
    }
    script = (SCRIPTS / "service-worker.js").read_text(encoding="utf-8")
    return {**files, WORKER: f"const SITE = {json.dumps(site)};\n{script}".encode()}


def _is_kept(path: str) -> bool:
    hidden = any(part.startswith(".") for part in path.split("/"))  # GitHub Pages leaves these out.
    return not hidden and not path.endswith(NOT_KEPT)


def _app_manifest(name: str) -> bytes:
    app = {
        "name": name,
        "short_name": name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": [
            {"src": f"assets/app/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(app, indent=1).encode()
