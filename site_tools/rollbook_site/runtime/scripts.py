"""Joins the site's many small modules into three, for each request costs a browser more than the module in it."""

from __future__ import annotations

from pathlib import Path

from rollbook_site.cache import cached_folder, digest
from rollbook_site.runtime.toolchain import ESBUILD_VERSION, esbuild_folder, run_node

WEB = Path(__file__).resolve().parent.parent / "web"
JOIN = Path(__file__).with_name("join.mjs")
PROGRAMS = ("main.js", "engine/client.js", "engine/worker.js")
SUFFIXES = (".js", ".mjs")
# Where cards/qr.js looks for it. It is not joined, for few visits need it.
QR_ENCODER = "cards/uqr.js"


def joined_scripts() -> dict[str, bytes]:
    def join(folder: Path) -> None:
        job = {"esbuild": str(esbuild_folder()), "web": str(WEB), "programs": PROGRAMS, "out": str(folder)}
        run_node(JOIN, job, "join the site's scripts")

    sources = sorted(file for file in WEB.rglob("*") if file.suffix in SUFFIXES)
    key = digest(ESBUILD_VERSION, *PROGRAMS, *(file.read_bytes() for file in [JOIN, *sources]))
    folder = cached_folder(f"scripts-{key}", join)
    return {program: (folder / program).read_bytes() for program in PROGRAMS}
