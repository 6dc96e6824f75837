import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import rollbook
from rollbook_site.cli import main

MARSH = """
tables:
  omen: {rows: [A heron, A bell, Lights]}
figures:
  wick: {label: Wick, value: 6}
"""
TOOLS = """
from rollbook.tools import Sheet, tool

@tool("torch", "Torch", saves="torch", ask=lambda ask: ask.saved("like", "Like", "torch"))
def torch(roll, like):
    left = like.state["left"] if like else roll.game.figure("wick")
    return Sheet(left, "Lit", [], {"left": left})

@torch.action("burn", "Burn", odds=["value"])
def burn(roll, state, _):
    left = state["left"] - roll.total("burnt", "d2")
    return Sheet(left, f"{left} left", [], {"left": left})
"""


@pytest.fixture
def run(make_book, tmp_path, monkeypatch):
    make_book(MARSH, {"tools.py": TOOLS, "signs.md": '# Signs\n\n{{ table("omen") }}\n'})
    monkeypatch.chdir(tmp_path / "content")
    return lambda line: CliRunner().invoke(main, line.split(), catch_exceptions=False)


def test_list_gives_where_each_thing_stands(run):
    assert json.loads(run("list --json").stdout) == [
        {"id": "marsh/omen", "kind": "table", "title": "Omen", "url": "marsh/signs/#at-omen"},
        {"id": "marsh/torch", "kind": "tool", "title": "Torch", "url": "marsh/more/#at-torch"},
    ]


def test_roll_writes_a_line_for_each_roll(run):
    lines = run("roll 4d6kh3 --seed 7 --times 5 --json").stdout.splitlines()
    rolls = [json.loads(line) for line in lines]
    assert len(rolls) == 5
    assert all({"value", "text", "fields", "trace"} <= roll.keys() for roll in rolls)
    assert rolls[0]["value"] == rollbook.roll("4d6kh3", seed=7).total


@pytest.mark.parametrize("what", ["4d6kh3 --mod 2", "marsh/omen count=2", "marsh/torch"])
def test_many_plain_rolls_are_those_that_json_gives(run, what):
    rolls = run(f"roll {what} --seed 3 --times 9 --json").stdout.splitlines()
    assert run(f"roll {what} --seed 3 --times 9").stdout.splitlines() == [json.loads(roll)["text"] for roll in rolls]


def test_own_dice_and_a_modifier(run):
    assert run("roll marsh/omen --dice 3 --mod -1").stdout == "A bell\n"
    assert json.loads(run("roll 2d6 --dice 3,4 --mod +2 --json").stdout)["value"] == 9


def test_odds_as_json_and_as_bars(run):
    odds = json.loads(run("odds marsh/omen --mod 1 --json").stdout)
    assert [(each["value"], each["p"]) for each in odds["outcomes"]] == [
        ("A heron", "0"),
        ("A bell", "1/3"),
        ("Lights", "2/3"),
    ]
    assert odds["beyond"] == "0"
    assert json.loads(run("odds d6! --json").stdout)["beyond"] != "0"
    assert "16.7%  1/6   ███" in run("odds 2d6").stdout


def test_a_tracker_and_a_saved_input_go_through_files(run):
    Path("own.yml").write_text("marsh/wick: 9")
    Path("torch.json").write_text(run("roll marsh/torch --figures own.yml --json").stdout)
    assert run("roll marsh/torch --state torch.json --action burn --dice 2").stdout == "7 left\n"
    assert "8     50%" in run("odds marsh/torch --state torch.json --action burn").stdout
    assert json.loads(run("roll marsh/torch like=@torch.json --json").stdout)["value"] == 9


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roll 2d", "^"),
        ("roll omen", "Did you mean 'marsh/omen'?"),
        ("roll marsh/omens", "Did you mean 'omen'?"),
        ("roll march/omen", "Did you mean 'marsh'?"),
        ("roll marsh/omen cont=2", "Did you mean 'count'?"),
        ("roll marsh/omen --dice 4", "cannot show 4"),
        ("roll marsh/omen --dice one", "whole number"),
        ("roll marsh/omen 2", "not NAME=VALUE"),
        ("roll 2d6 1", "^"),
        ("roll 2d6 --sed 1", "--seed"),
        ("roll marsh/torch like=@nowhere.json", "nowhere.json"),
        ("odds marsh/torch", "no field with exact odds"),
        ("odds marsh/omen --field mood", "These fields do: value, result"),
    ],
)
def test_a_mistake_gets_a_message(run, line, cause):
    result = run(line)
    assert result.exit_code in (1, 2)
    assert cause in result.stderr
    assert result.stdout == ""


def test_dice_need_no_quotes_around_their_spaces(run):
    assert run("roll 2d6 + 3 mod=1 --dice 1,2").stdout.endswith("= 7\n")


def test_a_pipe_that_lacks_the_bars_still_gets_the_odds():
    result = CliRunner(charset="cp1252").invoke(main, ["odds", "d2"], catch_exceptions=False)
    assert result.output.count("1/2") == 2


def test_bare_dice_load_no_content():
    script = "from rollbook_site.cli import main; main(['roll', 'd6'], standalone_mode=False)"
    script += "; import sys; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "rollbook.dice" in loaded
    assert {"pydantic", "yaml", "jinja2", "mkdocs", "fractions"}.isdisjoint(loaded)
