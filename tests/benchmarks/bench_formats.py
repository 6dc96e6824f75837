"""Import, load and export at three sizes. Times are CPU time; the time for a row should not grow with the size."""

import contextlib
import tempfile
import time
from pathlib import Path

from click.testing import CliRunner

import rollbook_site
from rollbook_site.cli import main

SIZES = [(200, 20), (2000, 20), (1, 10_000)]


def markdown(tables, rows):
    body = "".join(f"| {row} | Thing {row} of table NUMBER, with **d6** coins |\n" for row in range(1, rows + 1))
    table = f"## Table NUMBER\n\n| d{rows} | Result |\n|---|---|\n{body}\n"
    return "".join(table.replace("NUMBER", str(number)) for number in range(tables))


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def command(*arguments):
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output


def measure(tables, rows):
    Path("content/notes").mkdir(parents=True)
    Path("mkdocs.yml").write_text("docs_dir: content\n")
    Path("content/notes/tables.md").write_text(markdown(tables, rows))
    yield "load Markdown as it stands", seconds(lambda: rollbook_site.load().game("notes"))
    yield "import Markdown", seconds(command, "import", "content/notes/tables.md", "--game", "made")
    for to in ("csv", "foundry"):
        yield f"export {to}", seconds(command, "export", "made", "--to", to, "--out", to)
        yield f"import {to}", seconds(command, "import", to, "--game", to)


if __name__ == "__main__":
    for tables, rows in SIZES:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            for name, taken in measure(tables, rows):
                each = taken / tables / rows * 1e6
                print(f"{tables:>5,} × {rows:<6,} {name:<27} {taken:6.2f} s {each:6.0f} µs a row", flush=True)
