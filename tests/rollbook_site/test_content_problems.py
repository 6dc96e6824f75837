import re

import pytest

from rollbook_site.content.problems import ContentError


def problems(make_book, data, files=None):
    with pytest.raises(ContentError) as caught:
        make_book(data, files).check()
    return [re.sub(r"^\S*/marsh/", "", problem) for problem in caught.value.problems]


def table(*lines):
    return "tables:\n  fog:\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (table("dice: d6", "rows:", "  1-2: A", "  4-6: B"), 6, "gap: no row has 3"),
        (table("dice: d6", "rows:", "  1-4: A", "  4-6: B"), 6, "4-6 overlaps 1-4"),
        (table("dice: d6", "rows:", "  1-5: A"), 5, "d6 can give 6, and no row has it"),
        (table("dice: 2d6", "rows:", "  1: A", "  2-12: B"), 5, "no roll of 2d6 reaches the row 1"),
        (table("rows:", "  1: A", "  1: B"), 5, "'1' stands twice"),
        (table("rows:", "  one: A"), 4, "'one' is not a range"),
        (table("dise: d6", "rows: [A]"), 3, "unknown key 'dise'. Did you mean 'dice'?"),
        (table("rows:", "  - A", "  - {text: B, then: fogg}"), 5, "no table 'fogg' in this game. Did you mean 'fog'?"),
        (table("rows:", "  - {text: Cold, wet}"), 4, "put the text in quotes"),
        (table("rows:", "  - See [[mist]]"), 4, "no table 'mist'"),
        (table("rows:", "  - {text: A, force: {fog: B}}"), 4, "Fog has no 'B'"),
        (table("rows:", "  - {text: A, then: fog}"), 2, "calls tables for ever"),
        (table("columns: [A, B]", "rows:", "  - [x, y, z]"), 5, "3 cells, and the table has 2 columns"),
        (table("dice: 2q6", "rows: [A]"), 3, "character 2 of '2q6'"),
        (table("notes: why", "rows: [A]"), 3, "no note 'why'"),
        (table("title: Fog"), 2, "'rows' is missing"),
        (table("rows:", "  1: Fog: thick"), 4, "this is not YAML"),
        (table("rows: [A]") + "generators:\n  day: {steps: {sky: fog}, text: '{ski}'}", 5, "Did you mean 'sky'?"),
        ("catalogs:\n  boats:\n    entries:\n      - {name: Punt, cost: 2}", 4, "unknown key 'cost'"),
        ("tabels: {}", 1, "Did you mean 'tables'?"),
        ("format: 2", 1, "newer Rollbook"),
        ("rules: " + "[" * 50 + "]" * 50, 1, "nested more than"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else None,
)
def test_a_problem_names_its_file_line_and_cause(make_book, data, line, cause):
    [problem] = problems(make_book, data)
    assert problem.startswith(f"data.yml:{line}: ")
    assert cause in problem


def test_every_problem_is_reported_in_one_run(make_book):
    others = {
        "more.yml": "tables:\n  mist: {dice: d4, rows: {1-3: A}}\n  fog: {rows: [B]}",
        "tools.py": "import json\nimport eels",
    }
    found = problems(make_book, table("titel: Fog", "rows: [A]"), others)
    assert sorted(problem.split(": ")[0] for problem in found) == [
        "data.yml:3",
        "more.yml:2",
        "more.yml:3",
        "tools.py:2",
    ]


def test_an_alias_bomb_is_refused(make_book):
    levels = [f"  a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]" for level in range(1, 12)]
    [problem] = problems(make_book, "\n".join(["rules:", "  a0: &a0 x", *levels]))
    assert "aliases repeat" in problem


def test_yaml_is_read_as_typed(make_book):
    book = make_book(table("dice: d%", "rows:", "  01: no", "  02-98: 1:2", "  99: 1.50", "  00: 007"))
    assert [book.roll("marsh/fog", dice=[face]).text for face in (1, 2, 99, 100)] == ["no", "1:2", "1.50", "007"]


def test_rows_past_the_dice_are_legal_where_modifiers_reach_them(make_book):
    book = make_book(table("dice: d2", "modified: true", "rows: {0: A, 1-2: B, 3+: C}"))
    assert book.roll("marsh/fog", mod=2, dice=[1]).value == "C"
