import gzip
import json
import marshal
import subprocess
from pathlib import Path

import pytest

from rollbook.errors import RollbookError
from rollbook_site.cache import cached, cached_folder
from rollbook_site.runtime import offline_files, runtime_files
from rollbook_site.runtime.toolchain import pyodide_folder
from rollbook_site.runtime.trimming import trim_exports

TOOLS = b"""
TYPE_CHECKING = False
if TYPE_CHECKING:
    import numpy, sqlite3

def late():
    from xml.sax import saxutils
    import colorsys
"""


def modules_in(runtime, *paths):
    return {name for path in paths for name in marshal.loads(runtime.files[path])}


@pytest.fixture
def tools(tmp_path):
    (tmp_path / "tools.py").write_bytes(TOOLS)
    return {"marsh": ("marsh_tools", tmp_path / "tools.py")}


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("rollbook_site.cache.cache_root", lambda: tmp_path)
    return tmp_path


def test_a_game_brings_the_standard_modules_that_only_it_imports(tools):
    runtime = runtime_files({"marsh": b"{}"}, tools)
    shared = modules_in(runtime, *runtime.manifest["bundles"])
    own = modules_in(runtime, runtime.manifest["games"]["marsh"]["code"])
    assert {"marsh_tools", "colorsys", "xml", "xml.sax.saxutils", "urllib.parse"} <= own
    assert not own & shared
    assert not {"sqlite3", "asyncio"} & (own | shared)
    assert not [name for name in shared if name.startswith("rollbook.games.")]


def test_an_edit_to_a_table_compiles_nothing_and_renames_one_file(tools, monkeypatch):
    before = runtime_files({"marsh": b"[1]"}, tools)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: pytest.fail("A rebuild ran a program"))
    after = runtime_files({"marsh": b"[2]"}, tools)
    assert [after.files[path] for path in after.files.keys() - before.files.keys()] == [b"[2]"]


def test_the_engine_is_a_small_download():
    files = runtime_files({}, {}).files.values()
    assert sum(len(gzip.compress(f.read_bytes() if isinstance(f, Path) else f, 4)) for f in files) < 5_500_000


def test_a_tool_that_imports_what_the_browser_lacks_stops_the_build(tools, tmp_path):
    (tmp_path / "tools.py").write_text("def late():\n    import yaml\n")
    with pytest.raises(RollbookError, match=r"tools\.py: imports yaml, which the browser does not have"):
        runtime_files({"marsh": b"{}"}, tools)


def test_a_missing_node_is_named(empty_cache, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(RollbookError, match=r"needs Node\.js 18 or later"):
        pyodide_folder()
    assert not list(empty_cache.iterdir())


def test_two_builds_may_fill_the_cache_at_once(empty_cache):
    def slower(folders):
        cached_folder("thing", lambda folder: (folder / "by").write_text("quicker"))
        (folders["thing"] / "by").write_text("slower")

    assert cached(["thing"], slower) == list(empty_cache.iterdir())
    assert (empty_cache / "thing/by").read_text() == "quicker"


def test_the_head_keeps_markup_as_text():
    head = runtime_files({'"><b>': b"{}"}, {}).head("../..", "assets/web", '"><b>')
    assert "<b>" not in head
    assert 'src="../../assets/web/engine/client.js"' in head


def test_the_service_worker_lists_what_a_page_can_ask_for(tmp_path):
    for name in ["index.html", "a b.js", "a b.js.map", "cards.pdf", ".nojekyll", "sitemap.xml.gz"]:
        (tmp_path / name).write_text("abc")
    files = offline_files(tmp_path, "Marsh", serving=False)
    listed = json.loads(files["service-worker.js"].splitlines()[0].removeprefix(b"const SITE = ")[:-1])["files"]
    assert listed.keys() == {"index.html", "a b.js", *files} - {"service-worker.js"}
    assert listed["index.html"] == "ba7816bf8f01cfea"  # FIPS 180's example of SHA-256.
    assert {icon["src"] for icon in json.loads(files["app.webmanifest"])["icons"]} <= files.keys()


def test_trimming_keeps_the_exports_that_are_named_and_all_else_in_the_module(tmp_path):
    whole = pyodide_folder() / "pyodide.asm.wasm"
    (tmp_path / "trimmed.wasm").write_bytes(trim_exports(whole.read_bytes(), {"malloc", "PyList_New", "absent"}))
    script = """const module = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
        console.log(JSON.stringify(["imports", "exports"].map((part) => WebAssembly.Module[part](module))))"""
    (imports, exports), (imports_left, exports_left) = (
        json.loads(subprocess.check_output(["node", "-e", script, file])) for file in (whole, tmp_path / "trimmed.wasm")
    )
    named = {"malloc", "PyList_New", *(each["name"] for each in imports)}
    assert imports_left == imports
    assert [each for each in exports_left if each["name"] in named] == [e for e in exports if e["name"] in named]
    assert len(exports_left) < len(exports) / 4
