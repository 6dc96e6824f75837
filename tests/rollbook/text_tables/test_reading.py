import json
import random
import textwrap
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.errors import RollbookError
from rollbook.service import Service
from rollbook.tables.cells import literal, parts, printed
from rollbook.tables.table import Table
from rollbook.text_tables.any_text import read_any

WEATHER = [("Fog", Fraction(1, 2)), ("Rain, cold", Fraction(1, 6)), ("Sun", Fraction(1, 3))]


def tables(text):
    made = []
    for found in read_any(text):
        built, problems = found.built()
        assert not problems
        made.append(Table("t", built))
    return made


def odds(table):
    return [(row.label, chance) for row, chance in zip(table.rows, table.row_odds(), strict=True)]


def labels(table):
    return [row.label for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        'd6,Sky\n1-3,Fog\n4,"Rain, cold"\n5-6,Sun',
        "\ufeffD6;Sky\r\n1–3;Fog\r\n\r\n4;Rain, cold\r\n5—6;Sun\r\n;\r\n",
        "sep=;\n1d6;Sky\n1,2,3;Fog\n4.0;Rain, cold\n5 - 6;Sun",
        "Weather\t\nby a friend\t\n\t\nRoll\tSky\n1-3\tFog\n4\tRain, cold\n5-6\tSun\nSource: my notes\t",
        ";;\n;W6;Himmel\n;1-3;Fog\n;4;Rain, cold\n;5-6;Sun",
        "1-3;Fog\n4;Rain, cold\n5-6;Sun",
        "Sky;d6\nFog;1-3\nRain, cold;4\nSun;5-6",
        "Min;Max;Sky\n1;3;Fog\n4;4;Rain, cold\n5;6;Sun",
        "Sky;Weight\nFog;3\nRain, cold;1\nSun;2\nSnow;0",
        "d6;Sky\n1-3;Fog\n4;Rain,\n;cold\nd6;Sky\n5-6;Sun",
        "```csv\nd6;Sky\n1-3;Fog\n4;Rain, cold\n5-6;Sun\n```\n",
        "| d6 | Sky |\n|---|---|\n| 1-3 | Fog |\n| 4 | Rain, cold |\n| 5-6 | Sun |",
        "`dice: 1d6` | Sky\n:-: | --\n**1-3** | *Fog*\n**4** | [Rain](x_(y).md),<br>cold\n**5-6** | [[The sun|Sun]]",
        "| | |\n|-|-|\n| **d6** | **Sky** |\n| 1-3 | Fog |\n| 4 | Rain, cold |\n| 5-6 | Sun |",
        "> | d6 | Sky | d6 | Sky |\n> |-|-|-|-|\n> | 1-3 | Fog | 5-6 | Sun |\n> | 4 | Rain, cold | | |",
        "Weather\nd6 Sky\n1-3 Fog\n4 Rain,\ncold\n5-6 Sun",
        'k6;Sky\n="1-3";Fog\n4*;Rain, cold\n\'5-6;Sun',
        "Rzut (1k6);Sky\n1～3;Fog\n4;Rain, cold\n5~6;Sun",
        'Weight,Sky\n3,Fog\n1,"Rain, cold"\n2,Sun',
        "Sky;Weight\nFog;3\nRain, cold;1\nSun;2\nTotal;6",
        "d6;Sky;\n;by day;\n1-3;Fog\n4;Rain, cold\n5-6;Sun",
        "#;Sky;Chance\n1;Fog;0,3\n2;Rain, cold;0,1\n3;Sun;0,2",
        "## Sky (d6)\n- 1-3: Fog\n- **4** Rain, cold %% too wet? %%\n- 5-6 Sun",
        "%%\n|d2|x|\n|-|-|\n|1|a|\n|2|b|\n%%\n|d6|x|\n|-|-|\n|1-3|Fog|\n|4|Rain, cold|\n|5-6|Sun|",
        "Sky (d6): 1-3 Fog; 4 Rain, cold; 5-6 Sun",
        "d6\n1-3\n4\n5-6\nFog\nRain, cold\nSun",
        "1-3....Fog\n4....Rain, cold\n5-6....Sun",
        "d6 Sky 1-3 Fog 4 Rain, cold 5-6 Sun",
        "1-3. Fog\n4. Rain, cold\n5-6. Sun",
        "1-3\nFog\n4\nRain,\ncold\n5-6\nSun",
        "d6\tSky\n1-3\tFog\n4\tRain,\ncold\n5-6\tSun",
        "d6 Sky d6 Sky\n1-3 Fog 5-6 Sun\n4 Rain, cold",
        "d6 Sky\n1-3 Fog\n47\nd6 Sky\n4 Rain, cold\n5-6 Sun\n\nThe next chapter is about boats.",
    ],
)
def test_one_table_as_people_write_it(text):
    assert [odds(table) for table in tables(text)] == [WEATHER]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (
            "1 A pit,\n10 feet deep\n2 A treach-\nerous ﬂoor\n3 A one-\neyed cat",
            ["A pit, 10 feet deep", "A treacherous floor", "A one-eyed cat"],
        ),
        ("1 A camp of\n2 hunters\n2 Wolves\n3 Bears", ["A camp of 2 hunters", "Wolves", "Bears"]),
        (
            "d3 Foe\n1 2 wolves\n2 a bear, who deals\nd6 damage\n3 A purse of\n50 Crowns",
            ["2 wolves", "a bear, who deals d6 damage", "A purse of 50 Crowns"],
        ),
        ("1 Gain 4 gold\n2 Gain 5 gold\n3 Gain 6 gold", ["Gain 4 gold", "Gain 5 gold", "Gain 6 gold"]),
        ("1 A bottle of\n1.5 litres\n2 A cup", ["A bottle of 1.5 litres", "A cup"]),
        ("1 - Fog\n2 - 3 wolves\n3 - Sun", ["Fog", "3 wolves", "Sun"]),
        ("1 pay\n9 Crowns\n2 win\n8 Crowns\n3 rest", ["pay 9 Crowns", "win 8 Crowns", "rest"]),
        ("Foe;Cost\nRat;1\nOrc;2\nTotal;3", ["Rat", "Orc"]),
        ("1- Fog\n2- Rain\n3- Sun", ["Fog", "Rain", "Sun"]),
        ("1 A cart (see page\n2) and mule\n2 2 wolves", ["A cart (see page 2) and mule", "2 wolves"]),
        ("Foe;Damage\nRat;1\nOrc;d6\nImp;2\nBat;1", ["Rat", "Orc", "Imp", "Bat"]),
        ("Item,Weight,Cost\nRope,10,1\nChalk,0,1", ["Rope", "Chalk"]),
        ("Names:\n• Ada, the\nbold\n• Bo", ["Ada, the bold", "Bo"]),
        ("Sword, rusty\nAxe, blunt\nBow, bent", ["Sword, rusty", "Axe, blunt", "Bow, bent"]),
        ("# Names\n1. Ada\n1. Bo\n   the tall\n1. Cy", ["Ada", "Bo the tall", "Cy"]),
        ("| d2 | x |\n|-|-|\n| 1 | a \\| b |\n| 2 | 2*3*4 snake_case_name |", ["a | b", "2*3*4 snake_case_name"]),
    ],
)
def test_rows_keep_their_words(text, rows):
    assert [labels(table) for table in tables(text)] == [rows]


def test_wrapping_at_any_width_changes_nothing():
    chance = random.Random(1)
    words = ["ropes", "10", "2", "feet", "of", "old", "3", "eels,", "d6", "wet."]
    for _ in range(200):
        rows = [" ".join(["Some", *chance.choices(words, k=chance.randint(0, 12)), "things"]) for _ in range(6)]
        lines = [line for n, row in enumerate(rows, 1) for line in textwrap.wrap(f"{n} {row}", chance.randint(18, 40))]
        assert [labels(table) for table in tables("\n".join(["d6 Finds", *lines]))] == [rows]


@pytest.mark.parametrize(
    "text",
    [
        "Sky,\nd2,Result\n1,Fog\n2,Sun\n,\nSea,\nd2,Result\n1,Calm\n2,Rough",
        "Sky\nd2 Result\n1 Fog\n2 Sun\nSea\nd2 Result\n1 Calm\n2 Rough",
        "Sky\n1. Fog\n2. Sun\n\nSea\n\n1. Calm\n2. Rough",
        "## Sky\n|d2|x|\n|-|-|\n|1|Fog|\n|2|Sun|\n\n**Sea**\n\n|d2|x|\n|-|-|\n|1|Calm|\n|2|Rough|",
        "|d2|Sky|d2|Sea|\n|-|-|-|-|\n|1|Fog|1|Calm|\n|2|Sun|2|Rough|",
    ],
)
def test_several_tables(text):
    assert [(table.title, labels(table)) for table in tables(text)] == [
        ("Sky", ["Fog", "Sun"]),
        ("Sea", ["Calm", "Rough"]),
    ]


@pytest.mark.parametrize(
    ("text", "chances"),
    [
        ("2-6 Low\n7 Even\n8-12 High", ["5/12", "1/6", "5/12"]),
        ("d100;x\n01-90;a\n91-99;b\n0;c", ["9/10", "9/100", "1/100"]),
        ("d100;x\n00-09;a\n10-99;b", ["1/10", "9/10"]),
        ("2d6 Move\n10+ Yes\n7-9 At a\ncost\n6- No", ["1/6", "5/12", "5/12"]),
        ("Chance,x\n50%,a\n30%,b\n20%,c", ["1/2", "3/10", "1/5"]),
        ("%;x\n1-90;a\n91-100;b", ["9/10", "1/10"]),
        ("d10;x\n1-7;a\n8-0;b", ["7/10", "3/10"]),
        ("Wurf (2W4);x\n2;a\n3-8;b", ["1/16", "15/16"]),
        ("d66;x\n11-26;a\n31-66;b", ["1/3", "2/3"]),
        ("d6+level;x\n2-3;a\n4-7;b\n8-12;c", ["1/2", "1/2", "0"]),
        ("d6;d4;x\n1-2;-;a\n3-6;1;b\n;2-4;c", ["1/3", "1/6", "1/2"]),
    ],
)
def test_dice_give_the_odds(text, chances):
    assert tables(text)[0].row_odds() == list(map(Fraction, chances))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        *(
            (f"d6,x\n{date},a\n4-6,b", 2, "is a date")
            for date in ("3-Jan", "Jan-03", "01/03/2024", "03.01.2024", "01.lut", "3-gen", "45294")
        ),
        ("1 Fog\n2 Rain\n4 Sun\n5 Snow", 3, "no row has 3"),
        ("x;Weight\na;3\nb;n/a\nc;1", 3, "not a number"),
        ("d3\n1\n2\n3\nA long\nrow\nB\nC", 2, "column by column"),
        ("d6,x\n1-4,a\n4-6,b", 3, "overlaps"),
        ("d6,x\n1-3,a\n4-6,b\n7,c", 4, "'+ mod'"),
        ("d6,x\n1-3,a, or b\n4-6,c", 2, "more cells than the header"),
        ('d6,x\n1-3,"a\n4-6,b\n7,c', 2, "quotes do not pair up"),
    ],
)
def test_mistakes_name_their_line_and_cause(text, line, words):
    (found,) = read_any(text)
    ((at, problem),) = found.built()[1]
    assert at == line
    assert words in problem


def test_neighbours_with_different_ranges_are_two_tables():
    both = tables("d6,Size,d8,Beast\n1-3,Big,1-2,Cat\n4-6,Small,3-8,Dog")
    assert [(table.dice, labels(table)) for table in both] == [("d6", ["Big", "Small"]), ("d8", ["Cat", "Dog"])]


def test_code_and_comments_hold_no_tables():
    table = "|d2|x|\n|-|-|\n|1|a|\n|2|b|\n"
    text = f"# T\n\n```\n{table}```\n\n<!--\n{table}-->\n\n{textwrap.indent(table, '    ')}\n{table}"
    assert [found.line for found in read_any(text)] == [22]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("`[]a1d {}", max_size=12))
def test_literal_text_prints_as_it_was_and_calls_nothing(text):
    assert printed(literal(text)) == text
    assert {kind for kind, _ in parts(literal(text), False)} <= {"text"}
    assert "".join(words for _, words in parts(literal(text))) == text


def test_scrambled_text_never_crashes():
    chance, read = random.Random(2), 0
    pieces = [
        "d6",
        "1",
        "2",
        "3-6",
        "00",
        "|",
        "|-|-|",
        "\n",
        "\n",
        "\n",
        ",",
        ";",
        "\t",
        '"',
        " ",
        "- ",
        "# ",
        "Fog",
        "Weight",
    ]
    for _ in range(600):
        with suppress(RollbookError):
            read += sum(not found.built()[1] for found in read_any("".join(chance.choices(pieces, k=24))))
    assert read > 20


def ask(**request):
    return json.loads(Service().handle(json.dumps({"game": "", "what": "paste", **request})))


def test_a_pasted_table_previews_rolls_and_replays():
    inputs = {"text": "Weather\nd6 Sky\n1-3 <b>Fog</b> [[x]]\n4-6 Sun"}
    assert ask(op="form", inputs=inputs)["html"].count("50%") == 2
    reply = ask(op="run", inputs=inputs, dice="2")
    assert reply["result"]["value"] == "<b>Fog</b> [[x]]"
    assert "<b>Fog" not in reply["html"]
    assert ask(op="show", result=reply["result"])["stale"] == ""


def test_a_result_shows_its_backticks():
    reply = ask(op="run", inputs={"text": "1 Say `open` twice\n2 Sun"}, dice="1")
    assert reply["html"].count("Say `open` twice") == 2
    assert "Say `open` twice" in ask(op="copy", result=reply["result"])["text"]


def test_a_bad_paste_says_why():
    assert ask(op="run", inputs={})["error"] == "Paste a table first."
    assert ask(op="run", inputs={"text": "d6 x\n1-2 Fog\n4-6 Sun"})["error"].startswith("Line 3: there is a gap")
