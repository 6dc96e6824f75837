"""Compiles Python for Pyodide, and works out which standard modules it needs."""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from rollbook_site.cache import cached, cached_folder, digest
from rollbook_site.runtime.toolchain import (
    COMPILER,
    INSIDE,
    PYODIDE_VERSION,
    compiler_folder,
    pyodide_folder,
    run_inside,
)

# What a standard module loads from C or by name, where no import statement shows it.
HIDDEN_IMPORTS = {"datetime": ["_strptime"], "codecs": ["encodings.utf_16", "encodings.cp1252"]}
# What standard modules import only for their own self-tests and command lines, or to start processes.
NEVER_LATE = {"argparse", "doctest", "pdb", "pydoc", "statistics", "subprocess", "unittest"}
ALWAYS = ["encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig", "encodings.unicode_escape"]


class Module(NamedTuple):
    path: str
    pyc: bytes
    imports: list[str]


Modules = Mapping[str, Module]


def archive(files: Mapping[str, bytes]) -> bytes:
    """A zip file without dates or compression: the host compresses it better whole."""
    out = BytesIO()
    with ZipFile(out, "w") as zipped:
        for name in sorted(files):
            zipped.writestr(ZipInfo(name), files[name])
    return out.getvalue()


def compile_sources(groups: Sequence[Mapping[str, bytes]]) -> list[Modules]:
    """Compile groups of source files. Only the groups that have changed are compiled, all in one run."""
    sources = [archive(group) for group in groups]
    names = [f"code-{_key(source)}" for source in sources]

    def make(folders: dict[str, Path]) -> None:
        for name, folder in folders.items():
            (folder / "source.zip").write_bytes(sources[names.index(name)])
        _compile(folders.values(), optimize=0, stdlib=_stdlib_folder() / "bytecode.zip")

    return [_read(folder) for folder in cached(names, make)]


def standard_library() -> Modules:
    return _read(_stdlib_folder())


def standard_modules(code: Modules) -> Modules:
    """What Python's start-up and this code can load, found by importing it all inside Pyodide."""
    library = standard_library()
    named = {name for module in code.values() for name in module.imports if name in library}
    # A standard function, too, may import only when it is called.
    late = {name for each in named for name in [*library[each].imports, *HIDDEN_IMPORTS.get(each, [])]}
    wanted = sorted((named | (late - NEVER_LATE) | set(ALWAYS)) & library.keys())

    def probe(folder: Path) -> None:
        (folder / "modules.txt").write_text(run_inside("probe.py", {}, wanted, _stdlib_folder() / "bytecode.zip"))

    key = _key((INSIDE / "probe.py").read_bytes(), *wanted)
    loaded = (cached_folder(f"imports-{key}", probe) / "modules.txt").read_text().split()
    return {name: library[name] for name in loaded if name in library}


def _key(*parts: bytes | str) -> str:
    return digest(PYODIDE_VERSION, *COMPILER, (INSIDE / "compile.py").read_bytes(), *parts)


@cache
def _stdlib_folder() -> Path:
    def make(folder: Path) -> None:
        shutil.copyfile(pyodide_folder() / "python_stdlib.zip", folder / "source.zip")
        _compile([folder], optimize=2, stdlib=None)  # Docstrings are a quarter of its size.

    return cached_folder(f"stdlib-{_key()}", make)


def _compile(folders: Iterable[Path], optimize: int, stdlib: Path | None) -> None:
    jobs = {f"/jobs/{number}": folder for number, folder in enumerate(folders)}
    run_inside("compile.py", {"/compiler": compiler_folder(), **jobs}, [str(optimize), *jobs], stdlib)


@lru_cache(maxsize=32)
def _read(folder: Path) -> Modules:
    imports: dict[str, list[str]] = json.loads((folder / "imports.json").read_bytes())
    with ZipFile(folder / "bytecode.zip") as zipped:
        return {
            path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): Module(
                f"{path}c", zipped.read(f"{path}c"), names
            )
            for path, names in imports.items()
        }
