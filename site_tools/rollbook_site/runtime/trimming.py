"""Takes out of Pyodide the exports that nothing names.

Thousands are there for compiled packages, which Rollbook never loads, and a browser wires each one up at every start.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from rollbook_site.cache import cached_folder, digest
from rollbook_site.runtime.scripts import WEB
from rollbook_site.runtime.toolchain import PYODIDE_VERSION, pyodide_folder

LOADER, GLUE, WASM = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
NOTICE = f"// Pyodide {PYODIDE_VERSION} (MPL-2.0), less the exports that Rollbook does not use.\n"
WORD = re.compile(r"[\w$]+")
ASSIGNMENT = re.compile(r'([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](?:\.value>>>0)?;')
DECLARATION = re.compile(r"var ([\w$,]+);(?=function assignWasmExports)")
START = re.compile(r"\Aasync function (\w+)(.*)(?=export default)", re.DOTALL)
WASM_HEADER, IMPORTS, EXPORTS = 8, 2, 7


def trimmed_pyodide() -> Path:
    """A folder of the three files, whose name changes with them."""
    used = sorted(set(re.findall(r"\bc\.(\w+)", (WEB / "engine" / "python.mjs").read_text(encoding="utf-8"))))

    def make(folder: Path) -> None:
        loader, glue = ((pyodide_folder() / name).read_text(encoding="utf-8") for name in (LOADER, GLUE))
        glue = trim_glue(glue, {*used, *WORD.findall(loader)})
        (folder / LOADER).write_bytes(loader.encode())
        (folder / GLUE).write_bytes((NOTICE + glue).encode())
        (folder / WASM).write_bytes(trim_exports((pyodide_folder() / WASM).read_bytes(), set(WORD.findall(glue))))

    return cached_folder(f"pyodide-{PYODIDE_VERSION}.{digest(Path(__file__).read_bytes(), *used)}", make)


def trim_glue(glue: str, used: set[str]) -> str:
    mentions = Counter(WORD.findall(ASSIGNMENT.sub("", glue)))
    # The one mention is its declaration.
    unused = {name for name in ASSIGNMENT.findall(glue) if mentions[name] == 1} - used
    glue = ASSIGNMENT.sub(lambda found: "" if found[1] in unused else found[0], glue)
    glue = DECLARATION.sub(lambda found: f"var {','.join(n for n in found[1].split(',') if n not in unused)};", glue)
    # A function in brackets is compiled as it is first read, not read twice, and its code is kept for the next visit.
    return START.sub(r"var \1=(async function\2);", glue)


def trim_exports(wasm: bytes, used: set[str]) -> bytes:
    """What the module imports from itself stays too."""
    sections = list(_sections(wasm))
    imports, exports = (next(body for kind, body in sections if kind == wanted) for wanted in (IMPORTS, EXPORTS))
    kept = [entry for name, entry in _exports(exports) if name.decode() in used or _sized(name) in imports]
    trimmed = _number(len(kept)) + b"".join(kept)
    parts = (bytes([kind]) + _sized(trimmed if kind == EXPORTS else body) for kind, body in sections)
    return wasm[:WASM_HEADER] + b"".join(parts)


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    at = WASM_HEADER
    while at < len(wasm):
        size, start = _read_number(wasm, at + 1)
        yield wasm[at], wasm[start : start + size]
        at = start + size


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each name, and its whole entry: the name, a byte for its kind, and its index."""
    count, at = _read_number(section, 0)
    for _ in range(count):
        size, start = _read_number(section, at)
        _, end = _read_number(section, start + size + 1)
        yield section[start : start + size], section[at:end]
        at = end


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """A number in LEB128, and where it ends."""
    if data[at] < 0x80:
        return data[at], at + 1
    rest, end = _read_number(data, at + 1)
    return data[at] - 0x80 + (rest << 7), end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value % 0x80 + 0x80]) + _number(value >> 7)


def _sized(data: bytes) -> bytes:
    return _number(len(data)) + data
