import json
import re

import pytest

from rollbook import RollbookError, blocks
from rollbook.render.cards import result_face
from rollbook.render.paper import paper_blocks
from rollbook.service import Service
from rollbook_site.cards.catalogs import catalog_files
from rollbook_site.cards.decks import Ready
from rollbook_site.cards.page import cards_html
from rollbook_site.cards.qr import roller_addresses

DATA = """
tables:
  weather:
    title: <b>Weather</b>
    source: p. 12
    dice: 2d6
    rows: {2-6: "<img src=x> for d4 hours", 7-12: {text: Clear, detail: Good going.}}
catalogs:
  arms: {deck: gear, fields: {cost: {label: Cost, type: number}}, entries: [{name: Spear, cost: 4, house: [cost]}]}
  coats: {deck: gear, entries: [{name: Oilskin}]}
  omens: {entries: [{name: Heron}]}
"""
TOOLS = """
import pytest

from rollbook import RollbookError, blocks
from rollbook.tools import Sheet, tool

@tool("boat", "Build a boat", saves="vehicle")
def boat(roll, _):
    name = roll.pick("name", ["Otter", "Teal"])
    return Sheet(name, name, [blocks.verdict(name), blocks.stats({"Hull": 40 + roll.total("hull", "d6")})], {})
"""


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def test_a_tables_card_has_its_dice_odds_and_source_and_its_text_stays_text(make_book):
    face = Ready(make_book(DATA).game("marsh")).face("weather")
    assert words(face) == (
        "&lt;b&gt;Weather&lt;/b&gt; 2d6 2d6 Result Odds 2-6 &lt;img src=x&gt; for d4 hours 41.7% 5/12 "
        "7-12 Clear 58.3% 7/12 Good going. Marsh · p. 12"
    )
    assert "<button" not in face


def test_odds_that_every_row_shares_are_said_once(make_book):
    face = Ready(make_book("tables: {sky: {rows: [Fog, Rain, Sun]}}").game("marsh")).face("sky")
    assert words(face) == "Sky d3 Each row: 33.3% 1/3 d3 Result 1 Fog 2 Rain 3 Sun Marsh"


def test_a_whole_catalog_has_its_wordy_fields_beneath_each_row(make_book):
    moves = ["It waits in the reeds until dusk.", "It drags one wader under."]
    beasts = {
        "fields": {"bite": {"label": "Bite", "type": "number"}, "moves": {"label": "Moves", "type": "list"}},
        "entries": [{"name": "Eel", "bite": 3, "moves": moves}],
    }
    (file,) = catalog_files(make_book(json.dumps({"catalogs": {"beasts": beasts}})).game("marsh")).values()
    face = json.loads(file)["faces"]["marsh/beasts"]
    assert words(face) == f"Beasts Name Bite Eel 3 Moves: {moves[0]} {moves[1]} Marsh"


def test_a_meter_that_buttons_run_down_gets_boxes_to_cross_off():
    tracked, budget = paper_blocks([blocks.meter("Hull", 6, 7, blocks.button("-1", "hit")), blocks.meter("Load", 2, 3)])
    assert tracked == blocks.field("Hull", "6 / 7", "☐☐☐☐☐ ☐☒")
    assert budget["type"] == "meter"


def test_catalogs_join_their_decks_and_house_values_stay_marked(make_book):
    ready = Ready(make_book(DATA).game("marsh"))
    decks = {deck.id: deck.refs for deck in ready.decks}
    assert decks == {"tables": ["weather"], "gear": ["arms/spear", "coats/oilskin"], "other": ["omens/heron"]}
    assert words(ready.face("arms/spear")) == "Spear Cost 4 † Marsh · Arms · † house value"


def test_a_game_with_nothing_to_print_has_no_page(make_book):
    assert cards_html(make_book().game("marsh")) == ""


def test_an_authors_tool_gets_a_sheet(make_book):
    book = make_book(files={"tools.py": TOOLS})
    result = book.roll("marsh/boat", dice=[3])._replace(name="Old <Faithful>", notes="Leaks.")
    assert words(result_face(book.game("marsh"), result, "sheet")).startswith(
        f"Old &lt;Faithful&gt; {result.value} Hull 43 Notes Leaks."
    )


def test_a_pasted_table_prints_whole_with_its_roll_or_without():
    def ask(**request):
        return json.loads(Service().handle(json.dumps({"game": "", "seed": 1, **request})))

    inputs = {"text": "1-3 Fog\n4 Rain", "title": "Sky"}
    alone = words(ask(op="card", inputs=inputs)["html"])
    assert alone == "Sky d4 d4 Result Odds 1-3 Fog 75% 3/4 4 Rain 25% 1/4"
    rolled = ask(op="card", result=ask(op="run", what="paste", inputs=inputs)["result"])["html"]
    assert "1-3 Fog 75% 3/4" in words(rolled) and "<details" not in rolled


def test_paper_has_no_buttons_or_folds_but_keeps_values_that_were_buttons():
    shown = [
        blocks.section("Kit", blocks.stats({"Bite": blocks.launch("d6", "d6")}), folded=True),
        blocks.row(blocks.button("Burn", "burn")),
        blocks.section("Drop", blocks.row(blocks.text("Rope"), blocks.button("Drop", "drop")), folded=True),
        blocks.check("Packed", True, "pack"),
    ]
    kit, packed = paper_blocks(shown)
    assert not kit["folded"] and kit["blocks"][0]["stats"] == [["Bite", "d6"]]
    assert packed["text"] == "☑ Packed"


def test_a_blank_sheet_has_the_lines_and_boxes_that_its_game_describes(make_book):
    sheets = "sheets: {../Boat: [{lines: [<Owner>, [Hull, Oars]]}, {title: Hand, times: 2, lines: [3]}]}"
    ready = Ready(make_book(files={"game.yml": sheets}).game("marsh"))
    (job,) = ready.jobs
    face = ready.face(job.refs[0])
    assert job.id == "blank-boat"
    assert words(face).startswith("&lt;Owner&gt; Hull Oars Hand Hand Marsh")
    assert face.count('class="rb-field"') == 1 + 2 * 3


def test_a_sheet_of_endless_lines_is_refused(make_book):
    with pytest.raises(RollbookError, match=r"game\.yml:3: .*50"):
        make_book(files={"game.yml": "sheets:\n  boat:\n    - lines: [1000000]"}).game("marsh")


def test_a_code_leads_to_the_roller(make_book):
    game = make_book(DATA).game("marsh")
    wanted = "https://example.org/fork/marsh/more/#at-weather"
    assert roller_addresses(game, "https://example.org/fork") == {"marsh/weather": wanted}
    assert roller_addresses(game, "") == {}
