"""Games that are only CSV or Markdown, and the schema for editors."""

import json

import jsonschema
import pytest

from rollbook_site.content.folders import YAML, bundled_content, files_of
from rollbook_site.content.yaml_file import read_yaml
from rollbook_site.pages.site import Outline

TABLE = "| d6 | Sky |\n|---|---|\n| 1-4 | **Fog** |\n| 5-6 | Sun |\n"
ODDS = {"Fog": "2/3", "Sun": "1/3"}


def test_a_folder_with_one_csv_file_is_a_game(site):
    site.write({"content/marsh/Bad Weather.csv": "d6;Sky\r\n1–4;Fog\r\n5–6;Sun\r\n".encode("cp1252")})
    assert site.odds("marsh/bad-weather") == ODDS


def test_a_markdown_table_rolls_where_it_stands(site):
    boxed = "".join(f"    {line}\n" for line in TABLE.replace("Sun", "[[weather]], [[Old Mill]]").splitlines())
    prices = "| Level | Cost |\n|---|---|\n| 1 | 3p |\n| 2 | 9p |\n"
    text = f'# Days\n\n## Weather\n\n{TABLE}\n{prices}\n!!! note "Night"\n\n{boxed}\nThe end.\n'
    site.write({"content/marsh/days.md": text})
    assert site.odds("marsh/weather") == ODDS
    assert site.book.roll("marsh/night", dice=[5, 1]).text == "Fog, Old Mill"
    (page,) = site.book.sources["marsh"].pages
    assert page.text.count("\n") == text.count("\n")
    assert all(part in page.text for part in ('\n{{ table("weather") }}\n', '\n    {{ table("night") }}\n', prices))
    assert site.book.game("marsh").url("night") == "marsh/days/#at-night"


def test_tables_under_equal_headings_get_their_own_ids(site):
    seasons = f"## Spring\n### Weather\n{TABLE}\n## Autumn\n### Weather\n{TABLE}"
    site.write({"content/marsh/a.md": f"# Fog\n{TABLE}\n{seasons}", "content/marsh/b.md": f"# Fog\n{TABLE}"})
    assert list(site.book.game("marsh").tables) == ["fog", "spring-weather", "autumn-weather", "b-fog"]


def test_the_rest_of_a_site_is_left_alone(site):
    sales = "id,die,total\n1,a,3\n2,b,9\n"
    site.write(
        {
            "content/data/sales.csv": sales,
            "content/data/d3.md": "| D3 | Use |\n|---|---|\n| select | Picks |\n| scale | Maps |\n",
            "content/guide/how.md": f"```\n{TABLE}```\n",
            "content/marsh/weather.md": TABLE,
            "content/marsh/sales.csv": sales,
        }
    )
    assert {name: list(game.tables) for name, game in site.book.games.items()} == {"marsh": ["sky"]}


def test_check_reports_every_problem_in_one_run(site):
    site.write(
        {
            "content/marsh/a.csv": "d6,x\n1-2,a\n\n4-6,[[omens]]\n",
            "content/marsh/b.md": "# B\n\n"
            + TABLE.replace("5-6", "4-6")
            + '\n{{ table("omn") }}\n\n{{ table("c") }}\n',
            "content/marsh/c.yml": "tables:\n  omen: {rows: [a]}\n  c:\n    titel: x\n    rows: [a]\n",
            "content/moor/d.csv": "d6,x\n3-Jan,a\n4-6,b\n",
            "content/sea/e.md": TABLE + '\n{{ table("ski") }}\n',
        }
    )
    problems = site.run("check", code=1).splitlines()
    expected = [
        ("a.csv:4", "gap"),
        ("a.csv:4", "Did you mean 'omen'"),
        ("b.md:6", "overlaps"),
        ("b.md:8", "Did you mean 'omen'"),
        ("c.yml:4", "Did you mean 'title'"),
        ("d.csv:2", "is a date"),
        ("e.md:6", "Did you mean 'sky'"),
    ]
    assert len(problems) == len(expected), problems
    for place, words in expected:
        assert any(f"{place}: " in problem and words in problem for problem in problems), (place, problems)


def test_the_schema_takes_real_content_and_refuses_mistakes(site):
    validator = jsonschema.Draft202012Validator(json.loads(site.run("schema")))
    files = [file for file in files_of(bundled_content()) if file.suffix in YAML]
    for file in files[:: len(files) // 8 + 1]:
        validator.validate(read_yaml(file)[0])
    validator.validate({"tables": {"a": {"rows": {"1": "x", "2": ["y", 3], "3": {"text": "z", "then": "a"}}}}})
    for mistake in ({"tabels": {}}, {"tables": {"a": {"rows": [{"text": "x", "than": "a"}]}}}):
        with pytest.raises(jsonschema.ValidationError):
            validator.validate(mistake)


def test_check_reads_the_pages_of_a_game_whose_data_is_faulty(site):
    data = "tables:\n  a: {dice: d6, rows: {x: A, 2-6: B}}\n  b: {dice: d7q, rows: [a]}\n  ok: {rows: [a, b]}\n"
    page = '{{ table("a") }}\n\n{{ table("b") }}\n\n{{ table("ok", mood=1) }}\n\nSee {{ dice("2q6") }}\n'
    site.write({"content/marsh/t.yml": data, "content/marsh/p.md": page, "content/marsh/u.YML": "a: ["})
    places = [problem.split(": ")[0].rpartition("/")[2] for problem in site.run("check", code=1).splitlines()]
    assert sorted(places) == ["p.md:5", "p.md:7", "t.yml:2", "t.yml:3", "u.YML:2"]


def html_of(site, path):
    return "".join(block.html for block in Outline(site.book).pages[path].blocks)


def test_a_pages_table_keeps_its_emphasis_and_links(site):
    cells = "**Rope**, *[old](../lore/b.md#top)* [far](https://example.org/a_b_c) [bad](javascript:x) *<i*"
    site.write({"content/marsh/a.md": TABLE.replace("Sun", cells)})
    html = html_of(site, "marsh/a.md")
    assert '<strong>Rope</strong>, <em><a data-site="lore/b/#top" href="../../lore/b/#top">old</a></em>' in html
    assert '<a href="https://example.org/a_b_c">far</a> bad <em>&lt;i</em>' in html
    assert site.book.roll("marsh/sky", dice=[6]).text == "Rope, old far bad <i"


def test_a_table_outside_any_game_gains_a_button_unless_it_is_faulty(site):
    site.write({"content/index.md": f"# Weather\n{TABLE}\n{TABLE.replace('5-6', '6')}"})
    assert html_of(site, "index.md").count('data-launch="/paste"') == 1
    assert "| 1-4 | **Fog** |\n| 5-6 | Sun |\n" in Outline(site.book).pages["index.md"].markdown
    site.write({"content/index.md": f"---\ndice: false\n---\n{TABLE}"})
    assert not html_of(site, "index.md")
