"""Runs inside Pyodide: turns each folder's source.zip into bytecode.zip, and lists each module's imports."""

from __future__ import annotations

import ast
import json
import py_compile
import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

NEVER_TRUE = {"TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'"}


def imports(node: ast.AST) -> Iterator[str]:
    """Each absolute import that can run, in a function or not. `from a import b` also gives `a.b`."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        if node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE:
        for child in node.orelse:
            yield from imports(child)
    elif not isinstance(node, ast.expr):
        for part in ast.iter_child_nodes(node):
            yield from imports(part)


def main(arguments: str) -> str:
    optimize, *folders = arguments.split()
    sys.dont_write_bytecode = False  # The compiler's own bytecode makes its next start quick.
    compile_archive = import_module("pyodide_build._py_compile")._py_compile_archive
    # The py-compile step has no setting for this.
    py_compile.compile = partial(py_compile.compile, optimize=int(optimize))
    for folder in map(Path, folders):
        archive = (folder / "source.zip").rename(folder / "bytecode.zip")
        with ZipFile(archive) as source:
            found = {
                name: sorted(set(imports(ast.parse(source.read(name), name))))
                for name in source.namelist()
                if name.endswith(".py")
            }
        (folder / "imports.json").write_text(json.dumps(found))
        compile_archive(archive, keep=False, verbose=False, compression_level=0)
    return ""
