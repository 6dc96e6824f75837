import json
from html.parser import HTMLParser
from random import Random

import pytest

from rollbook.service import Service

MARKUP = '"><img src=x onerror=alert(1)>'
MARSH = """
tables:
  omen: {rows: [A heron, Lights for d4 hours]}
figures:
  depth: {label: Depth, value: 2}
catalogs:
  boats:
    fields: {speed: {label: Speed, type: number}}
    entries: [{name: Punt, speed: 1, house: [speed]}]
"""
TOOLS = """
from rollbook import blocks
from rollbook.tools import Sheet, odds_of, tool

@tool("all", "Every block", ask=lambda ask: ask.text("words", "Words"))
def every(roll, words):
    die = roll.total("die", "d6")
    value = [roll.game.figure("depth"), roll.game.catalog("boats").entry("punt")["speed"]]
    return Sheet(value, words, [
        blocks.verdict(words, words, words, "die"), blocks.text(words, words, words), roll.shown("die", words),
        blocks.section(words, blocks.field(words, die, words, ref=words, figure=words), folded=True, detail=words),
        blocks.stats({words: words}, house={words: words}), blocks.items(words), blocks.grid([words], [[words]]),
        blocks.chart(words, odds_of(roll.game, lambda roll: words)), blocks.lanes(words, [(words, [words])]),
        blocks.meter(words, 1, 2, blocks.button(words, words, {words: words}, words, words)),
        blocks.row(blocks.launch(words, words, {words: words}), blocks.check(words, True, words)),
    ])
"""


@pytest.fixture
def send(make_book):
    service = Service()
    service.add_game(make_book(MARSH, {"tools.py": TOOLS}).sources["marsh"].json)
    return lambda op, **request: json.loads(service.handle(json.dumps({"op": op, "game": "marsh", **request})))


def is_inert(html):
    names = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: names.extend([tag, *dict(attributes)])
    parser.feed(html)
    return {"img", "onerror"}.isdisjoint(names)


def test_markup_stays_text_in_every_block_and_form(send):
    reply = send("run", what="all", inputs={"words": MARKUP})
    assert reply["html"].count("&lt;img") > 20
    assert is_inert(reply["html"])
    assert is_inert(send("form", what="all", inputs={"words": MARKUP})["html"])
    assert "\\<img" in send("copy", result=reply["result"])["markdown"]


def places_in(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places_in(data[key])


def test_a_damaged_result_gives_an_error_or_inert_html(send):
    stored, random = json.dumps(send("run", what="all", inputs={"words": "Eel"})["result"]), Random(1)
    for _ in range(300):
        result = json.loads(stored)
        holder, key = random.choice(list(places_in(result)))
        holder[key] = random.choice([MARKUP, [MARKUP], {"type": MARKUP}, None, -1, 1e300])
        for op in ("show", "trace", "copy"):
            assert is_inert(send(op, result=result).get("html", ""))


def test_a_result_outlives_its_table_and_its_game(send):
    result = send("run", what="omen", dice="2, 3")["result"]
    assert send("show", result=result)["stale"] == ""
    gone = send("show", game="fen", result=result)
    assert "Lights for 3 hours" in gone["html"]
    assert "data-steer" not in gone["html"]
    assert "have changed" in gone["stale"]


def test_a_result_from_a_newer_format_is_refused(send):
    result = send("run", what="omen")["result"] | {"format": 2}
    assert "newer Rollbook" in send("show", result=result)["error"]


def test_the_readers_figures_reach_tools_and_stay_with_their_result(send):
    own = send("run", what="all", figures={"depth": "5", "boats/punt/speed": "3", "gone": 1})["result"]
    assert own["value"] == [5, 3]
    assert send("run", what="all", figures={})["result"]["value"] == [2, 1]
    assert send("steer", result=own, how="reroll", path="die", figures={})["result"]["value"] == [5, 3]
    assert "whole number" in send("run", what="all", figures={"depth": "deep"})["error"]


def test_too_few_dice_names_the_next(send):
    assert send("run", what="omen", dice=[2])["need"]["sides"] == 4


def test_real_fate_dice_are_entered_as_they_show(send):
    assert send("run", what="4dF+d3", dice="1 1 0 -1 3")["result"]["value"] == 4
    assert "a dF" in send("run", what="dF", dice="2")["error"]


def test_comparing_expressions(send):
    reply = send("compare", expressions=["d4", "2d2", "2q6"])
    assert reply["beats"][0][1]["fraction"] == "1/4"
    assert reply["expressions"][1]["outcomes"] == [
        [2, 0.25, "25%", "1/4"],
        [3, 0.5, "50%", "1/2"],
        [4, 0.25, "25%", "1/4"],
    ]
    assert "^" in reply["expressions"][2]["error"]
