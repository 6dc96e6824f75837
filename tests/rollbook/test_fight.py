import pytest

from rollbook import fight
from rollbook.errors import RollbookError

TOOLS = """
from rollbook import fight
from rollbook.tools import Sheet, tool

def show(game, state):
    return Sheet(state["round"], "A brawl", [fight.card(state, each) for each in state["fighters"]], state)

@tool("brawl", "Brawl", saves="fight")
def brawl(roll, _):
    state = fight.start()
    for _ in range(3):
        fight.join(state, {"name": "Eel", "meters": {"Life": [4, 5]}, "floors": {"Life": 0}})
    fight.next_turn(state)
    return show(roll.game, state)

fight.add_upkeep(brawl, show, ["stunned"])
"""


@pytest.fixture
def book(make_book):
    return make_book(files={"tools.py": TOOLS})


def test_turns_skip_those_who_cannot_act(book):
    state = book.roll("marsh/brawl").state
    turns = [(fight.next_turn(state, lambda each: each["name"] != "Eel 2"), state["turn"]) for _ in range(3)]
    assert turns == [(False, "Eel 3"), (True, "Eel"), (False, "Eel 3")]
    assert state["round"] == 2


def test_a_meter_stays_between_its_floor_and_its_top(book):
    start = book.roll("marsh/brawl")
    levels = [
        fight.level(book.act(start, "nudge", who="eel 2", by=by).state["fighters"][1], "Life") for by in (9, -1, -9)
    ]
    assert levels == [5, 3, 0]
    assert fight.level(start.state["fighters"][1], "Life") == 4


def test_editing_keeps_the_turn_and_leaving_passes_it_on(book):
    start = book.roll("marsh/brawl")
    edited = book.act(start, "edit", who="Eel", name="Old Eel", life=8, flags="stunned").state
    assert edited["turn"] == "Old Eel"
    assert (edited["fighters"][0]["meters"], edited["fighters"][0]["flags"]) == ({"Life": [8, 8]}, ["stunned"])
    assert book.act(start, "edit", who="Eel", remove=True).state["turn"] == "Eel 2"
    with pytest.raises(RollbookError, match="already called"):
        book.act(start, "edit", who="Eel", name="Eel 3")
