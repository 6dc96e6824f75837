"""A build beside plain MkDocs with the same tables as Markdown, and how soon `mkdocs serve` shows an edit."""

import json
import os
import random
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parent.parent.parent
CONFIG = (ROOT / "mkdocs.yml").read_text()
SIZES = [(1, 20), (200, 20), (2000, 20), (1, 10_000)]
TABLES_A_PAGE = 10
WORDS = "old grey bog eel lamp rusty pilgrim tower reed heron bell drowned salt iron ferry witch toll fog".split()  # noqa: SIM905
PATIENCE = 120


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def projects(folder, tables, rows):
    """The same pages twice: with Rollbook and YAML, and with Markdown tables alone."""
    chance = random.Random(tables)
    ours = {"mkdocs.yml": CONFIG, "content/index.md": "# Home\n"}
    plain = {**ours, "mkdocs.yml": CONFIG.replace("  - rollbook\n", "")}
    for number in range(tables):
        texts = [" ".join(chance.sample(WORDS, 5)) + (" and 2d6 rats" if row % 5 == 0 else "") for row in range(rows)]
        page, data = (f"content/game/part-{number // TABLES_A_PAGE}{suffix}" for suffix in (".md", ".yml"))
        ours[data] = ours.get(data, "tables:\n") + f"  table-{number}:\n    rows:\n"
        ours[data] += "".join(f"      {row}: {text}\n" for row, text in enumerate(texts, 1))
        ours[page] = ours.get(page, "# Tables\n") + f'\n{{{{ table("table-{number}") }}}}\n'
        plain[page] = plain.get(page, "# Tables\n") + f"\n## Table {number}\n\n| d{rows} | Result |\n|---|---|\n"
        plain[page] += "".join(f"| {row} | {text} |\n" for row, text in enumerate(texts, 1))
    return write(folder / "rollbook", ours), write(folder / "plain", plain)


def build(project):
    """CPU seconds, and peak memory in MB."""
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--strict"]
    process = subprocess.Popen(command, cwd=project, env={**os.environ, "NO_MKDOCS_2_WARNING": "1"})
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def compare_builds(folder):
    print(f"{'tables x rows':>16} {'Rollbook':>16} {'plain MkDocs':>16}  time (target: at most 1.5x)")
    for tables, rows in SIZES:
        both = projects(folder / f"{tables}x{rows}", tables, rows)
        runs = [[build(project) for project in both] for _ in range(2)]
        ours, plain = (min(each) for each in zip(*runs, strict=True))
        cells = (f"{seconds:6.2f} s {memory:4.0f} MB" for seconds, memory in (ours, plain))
        print(f"{f'{tables:,} x {rows:,}':>16}", *cells, f" {ours[0] / plain[0]:.2f}x", flush=True)


def seconds_until(words, url):
    start = time.perf_counter()
    while time.perf_counter() - start < PATIENCE:
        with suppress(OSError), urlopen(url) as page:
            if words in page.read().decode():
                return time.perf_counter() - start
        time.sleep(0.05)
    raise TimeoutError(f"{url} never showed {words}")


def time_edits(folder):
    shutil.copytree(ROOT / "content", folder / "content")
    write(folder, {"mkdocs.yml": CONFIG})
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--quiet", "--livereload", "--dev-addr", address]
    listing = [sys.executable, "-m", "rollbook_site", "list", "--json"]
    things = json.loads(subprocess.run(listing, cwd=folder, capture_output=True, check=True).stdout)
    tables = {thing["id"].partition("/")[0]: thing for thing in things if thing["kind"] == "table"}
    with subprocess.Popen(command, cwd=folder, env={**os.environ, "NO_MKDOCS_2_WARNING": "1"}) as server:
        try:
            seconds_until("</html>", f"http://{address}/")
            for game, table in tables.items():
                name = table["id"].partition("/")[2]
                opening = re.compile(rf"^  {name}:\n(?:    .*\n)*?    rows:\n.*?: (?:\{{text: )?[\[\"']*", re.M)
                file = next(
                    file for file in (folder / "content" / game).rglob("*.yml") if opening.search(file.read_text())
                )
                times = []
                for edit in range(3):
                    time.sleep(1)
                    file.write_text(opening.sub(rf"\g<0>Edit{edit} ", file.read_text(), count=1))
                    times.append(seconds_until(f"Edit{edit}", f"http://{address}/{table['url']}"))
                print(f"an edit to {table['id']} shows in {sorted(times)[1]:.2f} s (target: 2 s)", flush=True)
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare_builds(Path(scratch))
        time_edits(Path(scratch, "bundled"))
