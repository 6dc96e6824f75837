"""Fetches Pyodide, pyodide-build, esbuild and a QR encoder, and runs Python inside Pyodide under Node."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from rollbook.errors import RollbookError
from rollbook_site.cache import cached_folder, digest

PYODIDE_VERSION = "314.0.8"
ESBUILD_VERSION = "0.28.2"
UQR_VERSION = "0.1.3"
# pyodide-build pins pydantic 1, so it lives in the cache, with only what its py-compile step imports.
COMPILER = ("pyodide-build==0.25.1", "packaging==25.0", "rich==13.9.4", "pygments==2.19.2")
INSIDE = Path(__file__).with_name("inside")


def pyodide_folder() -> Path:
    return _npm_package("pyodide", PYODIDE_VERSION)


def esbuild_folder() -> Path:
    return _npm_package("esbuild", ESBUILD_VERSION)


def qr_encoder() -> bytes:
    """A JavaScript module, under its licence."""
    folder = _npm_package("uqr", UQR_VERSION)
    return b"/*\n%b*/\n%b" % ((folder / "LICENSE").read_bytes(), (folder / "dist" / "index.mjs").read_bytes())


def _npm_package(name: str, version: str) -> Path:
    def fetch(folder: Path) -> None:
        quiet = ["--no-audit", "--no-fund", "--no-package-lock", "--ignore-scripts"]
        command = [_node_program("npm"), "install", "--prefix", str(folder), *quiet, f"{name}@{version}"]
        _run(command, f"fetch {name} with npm (the first build needs the network)")

    return cached_folder(f"{name}-{version}", fetch) / "node_modules" / name


def compiler_folder() -> Path:
    def fetch(folder: Path) -> None:
        command = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--target", str(folder)]
        _run([*command, *COMPILER], "fetch pyodide-build with pip (the first build needs the network)")

    return cached_folder(f"compiler-{digest(*COMPILER)}", fetch)


def run_inside(script: str, mounts: Mapping[str, Path], arguments: list[str], stdlib: Path | None) -> str:
    """Run a script of `inside/` on Pyodide's own Python, whose bytecode differs from this one's."""
    job = {
        "pyodide": str(pyodide_folder()),
        "stdlib": str(stdlib) if stdlib else None,
        "script": str(INSIDE / script),
        "mounts": {name: str(folder) for name, folder in mounts.items()},
        "arguments": arguments,
    }
    return run_node(INSIDE / "host.mjs", job, "compile the engine for the browser")


def run_node(program: Path, job: Mapping[str, object], purpose: str) -> str:
    return _run([_node_program("node"), str(program)], purpose, json.dumps(job))


def _node_program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise RollbookError(
        f"Rollbook needs Node.js 18 or later to build a site, and found no '{name}' on the PATH. "
        "Install it from https://nodejs.org and try again."
    )


def _run(command: list[str], purpose: str, given: str = "") -> str:
    done = subprocess.run(command, input=given, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if done.returncode:
        last_lines = "\n".join((done.stderr or done.stdout).strip().splitlines()[-12:])
        raise RollbookError(f"Could not {purpose}:\n{last_lines}")
    return done.stdout
