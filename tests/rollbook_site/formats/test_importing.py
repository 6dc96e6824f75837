import datetime
import io
import shutil
import zipfile

import openpyxl
import pytest

from rollbook.errors import RollbookError
from rollbook_site.formats.files import write_all
from rollbook_site.formats.foundry_in import notation
from rollbook_site.pages.site import Outline

WEATHER = "d6,Sky\n1-4,Fog\n5-6,Sun\n"
ODDS = {"Fog": "2/3", "Sun": "1/3"}
HOSTILE = ["<script>alert(1)</script>", "{{ table('x') }} {% raw %}", "[[weather]] [[1d6]]", "`a` ``", "=1+1", "no"]


def workbook(**sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


def roll_table(name, formula, *results):
    rows = [{"type": "text", "weight": 9, "range": [low, high], **more} for low, high, more in results]
    return {"_id": f"{name}Id", "name": name, "formula": formula, "results": rows}


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("utf-8-sig", "Brouillard épais 霧"),
        ("utf-16", "Brouillard épais"),
        ("cp1252", "Forêt à l’été, très"),
        ("cp1252", "Dragon’s hoard"),
        ("cp1252", "Fog—thick"),
        ("cp1252", "Città"),
        ("cp1252", "£5"),
        ("cp1252", "Piñata"),
        ("cp1252", "naïve"),
        ("gbk", "浓雾笼罩着沼泽"),
        ("cp1250", "Příšera z bažin a žlutý kůň"),
        ("cp1251", "Густой туман"),
        ("cp932", "霧が深い"),
    ],
)
def test_encodings(site, encoding, words):
    site.take({"weather.csv": f"d6;x\r\n1-4;{words}\r\n5-6;Sun\r\n".encode(encoding)})
    assert site.odds("marsh/weather") == {words: "2/3", "Sun": "1/3"}


def test_a_workbook(site):
    sheets = {
        "Weather": [[], [None, "d6", "Sky"], [None, "1-4", "Fog"], [None, 5.0, "Sun"], [None, 6, "=A1"]],
        "About": [["Made in spring"]],
    }
    said = site.take({"book.xlsx": workbook(**sheets)})
    assert site.odds("marsh/weather") == {"Fog": "2/3", "Sun": "1/6", "=A1": "1/6"}
    assert "Skipped book.xlsx:1: About" in said


def test_merged_and_percent_cells_read_as_they_show(site):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in (["d4", "Foe", "Flees"], [1, "Wolf", 0.07], [2, None, 1], [3, None, "never"], [4, "Bear"]):
        book.active.append(row)
    book.active.merge_cells("B2:B4")
    book.active["C2"].number_format = book.active["C3"].number_format = "0%"
    book.save(stream)
    site.take({"foes.xlsx": stream.getvalue()})
    rows = [row.cells for row in site.book.game("marsh").table("foes").rows]
    assert rows == [["Wolf", "7%"], ["Wolf", "100%"], ["Wolf", "never"], ["Bear", ""]]


def test_a_range_that_became_a_date(site):
    sheet = [["d6", "Sky"], [datetime.date(2024, 1, 4), "Fog"], ["5-6", "Sun"]]
    assert "book.xlsx:2: '2024-01-04' is a date" in site.take({"book.xlsx": workbook(Weather=sheet)}, code=1)


def test_a_vault(site):
    table = "| {} | x |\n|-|-|\n| 1 | {} |\n| 2 | {} |\n"
    site.write(
        {
            "vault/.obsidian/app.json": "{",
            "vault/Omens.md": "# Signs\n" + table.format("d2", "Bell", "[[Grey Heron|Heron]]") + "\n^signs\n",
            "vault/Day.md": "# Day\n" + table.format("d2", "Quiet", "`dice: [[Omens#^signs]]`"),
            "vault/Prices.md": "# Prices\n" + table.format("Level", "3p", "9p"),
        }
    )
    said = site.run("import", "vault", "--game", "Marsh Tales")
    assert "Skipped vault/Prices.md:2: Prices: its first header is not a die" in said
    assert site.book.game("marsh-tales").title == "Marsh Tales"
    assert site.book.roll("marsh-tales/day", dice=[2, 2]).text == "Heron"
    site.run("import", "vault", "--game", "marsh-tales", "--all", "--force")
    assert list(site.book.game("marsh-tales").tables) == ["day", "signs", "prices"]


def test_foundry_gaps_are_rolled_again_and_overlaps_combine(site):
    table = roll_table("Loot", "1d10", (1, 4, {"text": "<p>Coins &amp; [[1d4]] gems</p>"}), (4, 5, {"text": "Map"}))
    site.take({"loot.json": table})
    assert site.odds("marsh/loot") == {"Coins & 1d4 gems": "3/5", "Coins & 1d4 gems; Map": "1/5", "Map": "1/5"}
    assert site.book.roll("marsh/loot", dice=[9, 1, 3]).text == "Coins & 3 gems"


@pytest.mark.parametrize(
    "link",
    [
        lambda name: {"type": 1, "text": name, "collection": "RollTable", "resultId": f"{name}Id"},
        lambda name: {"type": "pack", "text": name, "documentCollection": "my.pack", "documentId": f"{name}Id"},
        lambda name: {"type": "document", "text": name, "documentCollection": "RollTable", "documentId": "lost"},
        lambda name: {"type": "document", "name": name, "description": "", "documentUuid": f"RollTable.{name}Id"},
    ],
)
def test_foundry_links(site, link):
    loot = roll_table("Loot", "", (1, 1, link("Gems")), (2, 3, {"text": "Dust"}), *[(4, 4, link("Loot"))] * 2)
    site.take({"loot.json": loot, "gems.json": roll_table("Gems", "1d2", (1, 2, {"text": "Jet"}))})
    assert site.book.roll("marsh/loot", dice=[1, 2]).text == "Gems: Jet"
    assert site.book.roll("marsh/loot", dice=[4, 2, 2]).text == "Loot ×2: Dust; Dust"


def test_a_foundry_table_without_replacement_is_a_deck(site):
    results = (1, 3, {"text": "Sun"}), (4, 5, {"text": "Moon"}), (6, 6, {"text": "Void"})
    site.take({"fate.json": roll_table("Fate", "1d6", *results) | {"replacement": False}})
    book = site.book
    first = book.roll("marsh/fate", dice=[2])
    assert {value: str(p) for value, p in book.odds(first, "next").outcomes} == {"Moon": "2/3", "Void": "1/3"}
    last = book.act(book.act(first, "next", dice=[1, 6]), "next")
    assert last.value == "Moon"
    with pytest.raises(RollbookError, match="no row left"):
        book.act(last, "next")
    site.run("export", "marsh", "--to", "foundry", "--out", "out")
    assert '"replacement": false' in (site.root / "out/fate.json").read_text()


def test_foundry_text(site):
    text = "@UUID[Actor.x]{Rats} bite: [[/save con 15]] or [[/r 1d6 # hurt]]<script>x()</script> &amp;Reference[Prone]"
    said = site.take({"a.json": roll_table("A", "d2", (1, 2, {"text": text + " @UUID[RollTable.y]{Gone}"}))})
    assert site.book.roll("marsh/a").text == "Rats bite: DC 15 Con or 1d6 Prone Gone"
    assert "links to 'Gone' are left out" in said


@pytest.mark.parametrize(
    ("formula", "ours"),
    [
        ("1d6x", "1d6!"),
        ("2d6r<3 + 1", "2d6ro<=2+1"),
        ("4d6k3", "4d6kh3"),
        ("4d6d1", "4d6dl1"),
        ("5d6cs>4", "5d6>=5"),
        ("floor(1d6[fire]/2)", "(1d6/2)"),
        ("4df", "4df"),
    ],
)
def test_foundry_formulas(formula, ours):
    assert notation(formula) == ours


def test_foundrys_percentile_die():
    assert notation("1d%") == "1d%"


def test_foundrys_d66_has_66_sides(site):
    site.take({"a.json": roll_table("A", "1d66", (1, 10, {"text": "Low"}), (11, 66, {"text": "High"}))})
    assert site.odds("marsh/a") == {"Low": "5/33", "High": "28/33"}


def test_datasworn(site):
    def oracle(name, *rows):
        return {"_id": f"oracle_rollable:m/core/{name}", "name": name.title(), "dice": "1d10", "rows": rows}

    twice = {"oracle": None, "auto": True, "number_of_rolls": 2, "duplicates": "reroll"}
    contents = {
        "mood": oracle(
            "mood",
            {"roll": {"min": 1, "max": 5}, "text": "[Grim](datasworn:x)"},
            {"min": 6, "max": 8, "text": "Glad"},
            {"roll": None, "text": "Never"},
            {"roll": {"min": 9, "max": 10}, "text": "Twice", "oracle_rolls": [twice]},
        ),
        "name": oracle(
            "name",
            {"min": 1, "max": 10, "text": "x", "template": {"text": "The {{text>oracle_rollable:m/core/mood}} One"}},
        ),
    }
    package = {"datasworn_version": "0.1.0", "title": "Mire", "authors": [{"name": "Its makers"}], "license": "CC0"}
    site.take({"m.json": package | {"oracles": {"core": {"name": "Core", "contents": contents}}}})
    assert site.odds("marsh/core-mood") == {"Grim": "1/2", "Glad": "3/10", "Twice": "1/5"}
    assert site.book.roll("marsh/core-mood", dice=[9, 1, 1, 9, 6]).text == "Twice: Grim; Glad"
    assert site.book.roll("marsh/core-name", dice=[1, 7]).text == "The Glad One"
    assert site.book.game("marsh").credit == "Mire, by Its makers. Licence: CC0"


def test_imported_text_stays_text(site):
    rows = "".join(f"{number}\t{text}\n" for number, text in enumerate(HOSTILE, 1))
    name = "<img src=x onerror=alert(1)> {{ 7*7 }}"
    files = {
        "weather.tsv": f"{name}\t\nd6\t<i>\n{rows}",
        "b.json": roll_table(f"../../{name}", "d2", (1, 2, {"text": "a"})),
    }
    site.take(files)
    assert list(site.odds("marsh/weather")) == HOSTILE
    assert site.book.roll("marsh/weather", dice=[3]).text == HOSTILE[2]
    outline = Outline(site.book)
    assert not outline.problems
    for page in outline.pages.values():
        assert not any(sign in page.standalone() for sign in ("<script>alert", "<img", "<i>", "{{ ", "{%"))
    assert {file.parent.name for file in site.snapshot()} == {"content", "marsh"}


def test_imported_rules_fill_no_text(site):
    rows = {"1": {"text": ["{{ rules.a }} {{ rules.b }}"]}}
    site.take({"own.json": {"format": 1, "rules": {"a": 3}, "tables": {"t": {"dice": "d1", "rows": rows}}}})
    assert site.odds("marsh/t") == {"{{ rules.a }} {{ rules.b }}": "1"}
    assert site.book.game("marsh").rules == {"a": 3}


def test_a_folders_plain_text_is_no_table_unless_it_is_named(site):
    site.write({"vault/todo.txt": "milk\neggs\nbread", "vault/weather.csv": WEATHER})
    assert "Skipped vault/todo.txt:1" in site.run("import", "vault", "--game", "marsh")
    assert "Made marsh/todo" in site.run("import", "vault/todo.txt", "--game", "marsh")


def test_nothing_is_overwritten_unasked(site):
    site.take({"weather.csv": WEATHER})
    site.write({"content/marsh/weather.md": "# Mine\n\nMy words.\n"})
    before = site.snapshot()
    assert "--force" in site.take({"weather.csv": "d2,x\n1-2,Hail", "new.csv": WEATHER}, code=1)
    assert site.snapshot() == before
    site.take({"weather.csv": "d2,x\n1-2,Hail"}, "--force")
    assert site.odds("marsh/weather") == {"Hail": "1"}
    assert "My words" in (site.root / "content/marsh/weather.md").read_text()


def test_ids_and_names_that_are_taken(site):
    site.write({"content/marsh/own.yml": "tables: {weather: {rows: [Hail]}}"})
    said = site.take({"weather.csv": WEATHER, "game.csv": WEATHER, "b/weather.csv": WEATHER})
    assert "already has a 'weather'" in said
    assert set(site.book.game("marsh").tables) == {"weather", "weather-2", "weather-2-weather", "game"}
    assert site.odds("marsh/weather") == {"Hail": "1"}


def bomb():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a", b"")
        archive.filelist[0].file_size = 10**9
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("gap.csv", "d6,x\n1-2,a\n4-6,b", "gap.csv:3: there is a gap"),
        ("cut.json", '{"name":\n', "cut.json:2: this is not JSON"),
        ("deep.json", "[" * 100_000, "nested too deep"),
        ("odd.json", {"name": "x", "results": [3]}, "damaged"),
        ("actor.json", roll_table("A", "1d6+@str", (1, 6, {"text": "a"})), "needs an actor"),
        ("cut.xlsx", b"PK\3\4", "not a workbook"),
        ("bomb.xlsx", bomb(), "over 100 MB"),
        ("huge.csv", b"a" * 20_000_001, "over 20 MB"),
        ("book.pdf", b"%PDF", "Copy a table's text"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 12 else "",
)
def test_one_bad_file_writes_nothing(site, name, content, words):
    files = {"weather.csv": WEATHER, name: content}
    assert words in site.take(files, code=1)
    assert not site.snapshot()
    assert f"Skipped {name}" in site.take(files, "--skip-bad")
    assert site.odds("marsh/weather") == ODDS


@pytest.mark.parametrize("game", ["../up", "/up", "..", "?"])
def test_a_game_cannot_lie_outside_the_content(site, game):
    site.write({"weather.csv": WEATHER})
    assert "cannot be a game's id" in site.run("import", "weather.csv", "--game", game, code=1)


def test_a_failed_write_is_undone(site, monkeypatch):
    site.write({"content/a": "old"})
    before, move = site.snapshot(), shutil.move

    def failing(source, target):
        if target.name == "c":
            raise OSError("No space left on device")
        return move(source, target)

    monkeypatch.setattr(shutil, "move", failing)
    with pytest.raises(OSError, match="No space"):
        write_all(site.root / "content", {"a": b"new", "in/b": b"", "in/c": b""}, force=True)
    with pytest.raises(RollbookError, match="cannot be a file"):
        write_all(site.root / "content", {"../a": b""})
    assert site.snapshot() == before
