"""The manual's examples, run as they are printed."""

import json
import re
import shlex
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[3] / "docs"
FENCED = re.compile(r"^(.*)\n\n```(\w+)\n((?s:.*?))^```$", re.M)


def blocks(page, language):
    return [code for _, kind, code in FENCED.findall((DOCS / page).read_text("utf-8")) if kind == language]


def follow(page, site, monkeypatch):
    """Save each file that the page says to save, and run its commands. Gives what each one wrote."""
    said = {}
    for before, language, code in FENCED.findall(
        (DOCS / page).read_text("utf-8").replace("```\n\n```", "```\n\n\n\n```")
    ):
        if name := re.search(r"Save this as `(.+)`:$", before):
            Path(name[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(name[1]).write_text(code, "utf-8")
        for line in code.splitlines() if language == "sh" else ():
            program, *arguments = shlex.split(line.partition(" > ")[0], comments=True)
            if program == "cd":
                monkeypatch.chdir(*arguments)
            elif program == "rollbook" and arguments[0] != "cards":  # Its own tests have a browser.
                said[line] = site.run(*arguments)
    return said


def test_the_tutorial(site, monkeypatch):
    said = follow("tutorial.md", site, monkeypatch)
    assert site.odds("moor/weather") == {"Fog for d4 hours": "1/6", "Wind": "2/3", "Hail": "1/6"}
    assert site.odds("moor/finds")["A shepherd's crook, snapped 2 feet from the top"] == "1/2"
    assert " miles you find: A " in said["rollbook roll moor/day"]


def test_the_commands(site, monkeypatch):
    from rollbook_site.cli import COMMANDS

    said = follow("commands.md", site, monkeypatch)
    assert said["rollbook roll sample/encounters --dice 6,2"] == "The bog witch: A bell under the water\n"
    assert site.odds("copy/encounters", field="result") == site.odds("sample/encounters", field="result")
    assert all(f"rollbook {name}" in (DOCS / "commands.md").read_text("utf-8") for name in COMMANDS)


@pytest.fixture
def marsh(site):
    settings, *data = blocks("content.md", "yaml")
    page = "\n\n".join(re.findall(r"`(\{\{ .+? \}\})`", (DOCS / "content.md").read_text("utf-8")))
    page = re.sub(r'.*(?:"task"|games\(|credits\().*', "", page)
    files = {"game.yml": settings, "index.md": "\n\n".join([page, *blocks("content.md", "markdown")])}
    files |= {f"data-{number}.yml": text for number, text in enumerate(data)}
    files["tools.py"] = "\n\n".join(blocks("tools.md", "python"))
    site.write({f"content/marsh/{name}": text for name, text in files.items()})
    return site


def test_the_content_format(marsh):
    assert "No problems" in marsh.run("check")
    assert marsh.odds("marsh/omen") == {"A heron": "1/4", "A bell": "1/4", "Lights": "1/2"}
    assert marsh.book.roll("marsh/tides", dice=[5, 1]).text == "High, with A heron"
    assert " miles in " in marsh.run("roll", "marsh/journey")


def test_writing_a_tool(marsh):
    assert marsh.odds("marsh/wade", skill=2) == {"across": "7/12", "stuck": "5/12"}
    marsh.write({"saved.json": marsh.run("roll", "marsh/torch", "--json")})
    commands = re.findall(r"`rollbook ((?:roll|odds) marsh/.+?)`", (DOCS / "tools.md").read_text("utf-8"))
    results = [json.loads(marsh.run(*command.split(), "--json")) for command in commands]
    assert results[-1]["value"] in (4, 5)


@pytest.mark.parametrize("page", ["architecture.md", "notation.md"])
def test_python_examples(page, bundled, monkeypatch):
    monkeypatch.setattr("rollbook_site.load", lambda: bundled)
    names = {}
    for code in blocks(page, "python"):
        exec(code, names)
    assert "rollbook" in names
