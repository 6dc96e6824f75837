"""The files that run the engine in a browser, and the manifest by which a page finds them."""

from __future__ import annotations

import json
import marshal
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from markupsafe import Markup

import rollbook
from rollbook.errors import RollbookError
from rollbook_site.cache import digest
from rollbook_site.runtime.bytecode import Modules, archive, compile_sources, standard_modules
from rollbook_site.runtime.scripts import WEB
from rollbook_site.runtime.toolchain import INSIDE
from rollbook_site.runtime.trimming import WASM, trimmed_pyodide

FOLDER = "assets/rollbook/"
SCRIPTS = WEB / "engine"
# Python imports these before bridge.py can teach it to read bundles.
FIRST_MODULES = ("__future__", "encodings", "encodings.aliases", "encodings.utf_8")
PYC_HEADER = 16
HEAD = Markup(
    '<meta name="rollbook" content="{manifest}" data-root="{root}" data-game="{game}">'
    "<script>{early}</script>"
    '<script type="module" async src="{root}{web}engine/client.js"></script>'
    '<link rel="modulepreload" href="{root}{web}main.js">'
    '<link rel="manifest" href="{root}app.webmanifest">'
    '<link rel="apple-touch-icon" href="{root}assets/app/icon-192.png">'
)
EARLY_START = Markup("").join(
    Markup((SCRIPTS / name).read_text(encoding="utf-8").partition("\n\n")[2]) for name in ("early.js", "theme.js")
)


@dataclass(frozen=True)
class Runtime:
    files: dict[str, bytes | Path]
    manifest: dict[str, Any]

    def head(self, root: str, web: str, game: str) -> str:
        """The tags for a page's head, which start the engine without waiting for the theme's scripts.

        `root` is the site's root as the page sees it, and `web` is the scripts' folder as the root sees it.
        """
        root, web = f"{root.rstrip('/') or '.'}/", f"{web.strip('/')}/"
        manifest = json.dumps({**self.manifest, "web": web}, separators=(",", ":"))
        return str(HEAD.format(manifest=manifest, root=root, web=web, game=game, early=EARLY_START))


def runtime_files(games: Mapping[str, bytes], modules: Mapping[str, tuple[str, Path]]) -> Runtime:
    """Gather Pyodide, the engine's bytecode, and each game's data and tools, under names that change with them.

    `games` holds each game's compiled JSON, and `modules` the import name and the path of its Python tools.
    """
    files: dict[str, bytes | Path] = {}

    def add(stem: str, suffix: str, content: bytes) -> str:
        path = f"{FOLDER}{stem}.{digest(content)}{suffix}"
        files[path] = content
        return path

    start, engine, *tools = compile_sources(
        [
            _sources("bridge", INSIDE / "bridge.py"),
            _engine_sources(),
            *(_sources(name, path) for name, path in modules.values()),
        ]
    )
    standard = standard_modules({**start, **engine})
    first = [*start.values(), *(standard[name] for name in FIRST_MODULES)]
    trimmed = trimmed_pyodide()
    pyodide = f"{FOLDER}{trimmed.name}/"
    files.update({pyodide + file.name: file for file in sorted(trimmed.iterdir())})
    # GitHub Pages compresses .bin files, but not .zip.
    manifest: dict[str, Any] = {
        "version": 1,
        "pyodide": pyodide,
        "start": add("start", ".bin", archive({module.path: module.pyc for module in first})),
        "bundles": [add("python", ".bin", _bundle(standard)), add("engine", ".bin", _bundle(engine))],
        "games": {game: {"data": add(game, ".json", data)} for game, data in games.items()},
    }
    downloads = [files[path] for path in [pyodide + WASM, *manifest["bundles"]]]
    manifest["bytes"] = sum(len(each) if isinstance(each, bytes) else each.stat().st_size for each in downloads)
    for game, code in zip(modules, tools, strict=True):
        _check_imports(*modules[game], code)
        needed = standard_modules({**start, **engine, **code})
        more = {name: module for name, module in needed.items() if name not in standard}
        manifest["games"][game]["code"] = add(game, ".bin", _bundle({**more, **code}))
    return Runtime(files, manifest)


def _check_imports(package: str, path: Path, code: Modules) -> None:
    """Refuse tools that would work on the command line, but not in the page."""
    for module in code.values():
        for name in module.imports:
            first = name.partition(".")[0]
            own = f"{name}.".startswith(f"{package}.")
            engine = first == "rollbook" and not name.startswith("rollbook.games.")
            if not (own or engine or first in sys.stdlib_module_names):
                inner = module.path.removesuffix("c").removeprefix(package.replace(".", "/") + "/")
                raise RollbookError(
                    f"{path / inner if path.is_dir() else path}: imports {name}, which the browser does not have. "
                    "A game's tools may import the standard library, rollbook and their own modules."
                )


def _sources(name: str, path: Path) -> dict[str, bytes]:
    stem = name.replace(".", "/")
    if path.is_file():
        return {f"{stem}.py": path.read_bytes()}
    return {f"{stem}/{file.relative_to(path).as_posix()}": file.read_bytes() for file in path.rglob("*.py")}


def _engine_sources() -> dict[str, bytes]:
    """The engine without its games, which a page loads only when it needs them."""
    everything = _sources("rollbook", Path(rollbook.__file__).parent)
    return {
        path: source
        for path, source in everything.items()
        if not path.startswith("rollbook/games/") or path == "rollbook/games/__init__.py"
    }


def _bundle(modules: Modules) -> bytes:
    """What `Bundles` in bridge.py reads. Marshal's version 2 is the same on every Python."""
    entries = {
        name: (module.path.endswith("/__init__.pyc"), module.pyc[PYC_HEADER:])
        for name, module in sorted(modules.items())
    }
    return marshal.dumps(entries, 2)
