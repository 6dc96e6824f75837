import pytest

from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.tools import Ask

BOATS = {"punt": "Flat Punt", "skiff": "Skiff"}


def asking(showing=False, **inputs):
    return Ask(Game({}), inputs, showing)


def test_inputs_are_read_as_people_type_them():
    ask = asking(Crew_Size=" +3 ", depth="−2", boat="flat punt", wet="Yes", load="skiff:2, Flat Punt", tow="SKIFF")
    assert ask.number("crew-size", "Crew") == 3
    assert ask.number("depth", "Depth") == -2
    assert ask.choice("boat", "Boat", BOATS) == "punt"
    assert ask.flag("wet", "Wet") is True
    assert ask.counts("load", "Load", BOATS) == {"skiff": 2, "punt": 1}
    assert ask.many("tow", "Tow", BOATS) == ["skiff"]
    assert ask.problems == []


def test_a_default_text_can_be_emptied():
    assert asking(motto="").text("motto", "Motto", "Onward") == ""


def test_every_problem_is_gathered():
    ask = asking(crew="9", depth="1.5", boat="skif", world={"kind": "fight", "state": {}})
    ask.number("crew", "Crew", low=1, high=4)
    ask.number("depth", "Depth")
    ask.choice("boat", "Boat", BOATS)
    ask.saved("world", "World", "world")
    assert ask.problems == [
        "Crew must be from 1 to 4, not 9.",
        "Depth must be a whole number of at most 12 digits, not '1.5'.",
        "Boat has no 'skif'. Did you mean 'skiff'?",
        "World must be a saved world, not a fight.",
    ]


def test_a_form_moves_on_when_an_option_is_taken_away():
    ask = asking(showing=True, boat="barge", tow=["barge", "punt"])
    assert (ask.choice("boat", "Boat", BOATS), ask.many("tow", "Tow", BOATS), ask.problems) == ("punt", ["punt"], [])


def test_an_input_that_nothing_asks_for_is_a_mistake():
    ask = asking(crow="2")
    ask.number("crew", "Crew")
    with pytest.raises(RollbookError, match=r"no input 'crow'\. Did you mean 'crew'"):
        ask.refuse_unasked("Voyage")
