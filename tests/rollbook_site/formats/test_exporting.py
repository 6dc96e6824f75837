import csv
import json

import markdown
import pytest
import yaml

GAME = r"""
title: Marsh
tables:
  weather:
    title: "Weather: <b>wet</b> | cold"
    dice: 2d6
    rows:
      2 or less: Fog for d4 hours, or `2d6`
      3-9: {text: Drizzle, detail: It never stops., then: {table: omen, count: d2, mod: 1}}
      10, 12: {text: "[[omen]] at dawn", carry: {omen: 1}}
      11: {text: Nothing, again: true}
      13+: {text: Twice, then: {table: weather, count: 2}}
    modified: true
  omen:
    rows: ["=1+1", "-2", "'@x", "<script>a</script> {{ 7 }} *b* _c_ a|b \\ &amp;", "`[[1d6]]` ``", "@UUID[x]{y}"]
  folk:
    dice: d66
    columns: [Who, Mood]
    roll: each
    rows: {11-26: [Ada, Wary], 31-66: [Bo, ""]}
  pool:
    dice: "{d6,d8}kh1"
    rows: {1-4: Low, 5-8: High}
  price:
    dice: none
    key: Size
    rows: {Small: 1p, Large: 9p}
catalogs:
  gear:
    fields: {cost: Cost}
    entries: [{name: <i>Spear</i>, cost: 4 | 5, text: "=HYPERLINK(1)"}]
summaries:
  wading: {text: "Roll **2d6**."}
"""


@pytest.fixture
def export(site):
    site.write({"content/marsh/game.yml": GAME})

    def run(to, what="marsh"):
        site.run("export", what, "--to", to, "--out", "out")
        return site.root / "out"

    return run


def rolled(table):
    rows = zip(table.rows, table.row_odds() if table.dice else [None] * len(table.rows), strict=True)
    return [(row.cells, row.detail, row.then, row.carry, chance) for row, chance in rows if not row.again]


@pytest.mark.parametrize("to", ["csv", "markdown", "json", "foundry"])
def test_out_and_in_again_keeps_rows_and_odds(site, export, to):
    site.run("import", str(export(to)), "--game", "back")
    first, back = site.book.game("marsh"), site.book.game("back")
    assert set(first.tables) - set(back.tables) == ({"price"} if to == "foundry" else set())
    for name, table in back.tables.items():
        assert rolled(table) == rolled(first.tables[name])
        assert (table.title, table.columns, table.each) == tuple(
            getattr(first.tables[name], key) for key in ("title", "columns", "each")
        )


@pytest.mark.parametrize(
    ("to", "name"), [("csv", "weather.csv"), ("markdown", "weather.md"), ("foundry", "weather.json")]
)
def test_an_edit_outlives_what_the_export_kept(site, export, to, name):
    file = export(to, "marsh/weather") / name
    assert {each.stem for each in file.parent.iterdir()} - {"macro"} == {"weather", "omen"}
    file.write_text(file.read_text("utf-8").replace("Fog", "Mist", 1), "utf-8")
    site.run("import", "out", "--game", "back")
    assert site.book.game("back").table("weather").rows[0].label == "Mist for d4 hours, or 2d6"


def test_foundry_gets_the_same_odds_from_ranges_alone(export):
    out = export("foundry")

    def ranges(name):
        table = json.loads((out / f"{name}.json").read_bytes())
        return table["formula"], [result["range"] for result in table["results"] if result["type"] == "text"]

    assert ranges("weather") == ("2d6", [[2, 2], [3, 9], [10, 10], [12, 12], [13, 13]])
    assert ranges("folk") == ("(1d6*10+1d6)", [[11, 26], [31, 66]])
    assert ranges("pool") == ("1d48", [[1, 16], [17, 48]])
    omen, weather = (json.loads((out / f"{name}.json").read_bytes()) for name in ("omen", "weather"))
    assert weather["results"][2]["documentId"] == omen["_id"]
    assert weather["results"][0]["text"] == "Fog for [[d4]] hours, or 2d6"
    assert not any(sign in result["text"] for result in omen["results"] for sign in ("<", "[[", "@UUID"))


def test_csv_has_no_formulas_and_no_dates(export):
    for file in export("csv").rglob("*.csv"):
        cells = [cell for row in csv.reader(file.read_text("utf-8-sig").splitlines()) for cell in row]
        assert all(cell == "-2" or not cell.startswith(tuple("=+-@")) for cell in cells)
        assert "3-9" not in cells


def test_markdown_shows_text_as_text(export):
    html = markdown.markdown((export("markdown") / "omen.md").read_text("utf-8"), extensions=["tables"])
    assert html.count("<tr>") == 7
    assert not any(sign in html for sign in ("<script", "<em>", "<code>", "{{"))


def test_rpg_cards(export):
    cards = {card["title"]: card["contents"] for card in json.loads((export("rpg-cards") / "marsh.json").read_bytes())}
    assert cards["Pool"][2:] == ["property | 1-4 | Low", "property | 5-8 | High"]
    assert "property | Cost | 4 &#124; 5" in cards["&lt;i&gt;Spear&lt;/i&gt;"]
    assert "text | Roll 2d6." in cards["Wading"]


def test_an_export_never_overwrites_unasked(site, export):
    (export("csv") / "omen.csv").write_text("mine")
    assert "--force" in site.run("export", "marsh", "--to", "csv", "--out", "out", code=1)
    assert (site.root / "out/omen.csv").read_text() == "mine"
    assert "Did you mean 'omen'" in site.run("export", "marsh/omens", "--to", "csv", "--out", "out", code=1)


def test_docs_build_with_no_plugin(site, export):
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    site.write({"content/index.md": "# Home", "content/marsh/map.png": b"png"})
    out = export("docs")
    config = yaml.safe_load((out / "mkdocs.yml").read_text())
    assert not config["plugins"]
    assert (out / "docs" / config["extra_javascript"][0]["path"]).is_file()
    build(load_config(str(out / "mkdocs.yml"), strict=True))
    assert 'data-roll="marsh/weather"' in (out / "site/marsh/more/index.html").read_text("utf-8")
    assert (out / "site/marsh/map.png").is_file()
