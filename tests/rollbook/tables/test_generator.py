import json
from random import Random

import pytest

from rollbook.chance.branching import field_odds
from rollbook.errors import RollbookError
from rollbook.tools import odds_of
from tests.brute_force import by_every_face

JOURNEY = """
tables:
  start:
    rows:
      - {text: Dawn, carry: {finish: -1}, add: {friends: [Herons]}}
      - {text: Dusk, force: {middle: Bog}, set: {light: low}}
  middle:
    rows: [Path, {text: Bog, carry: {finish: 2}}]
  finish:
    dice: d2
    rows: {0: Early, 1-2: Timely, 3+: Late}
generators:
  journey:
    steps: {start: start, miles: d3+4, middle: middle, finish: finish}
    text: "{start}, {miles} miles by {middle}: {finish}. {friends}{light}"
"""


def test_rows_hand_on_to_later_steps(make_book):
    book = make_book(JOURNEY)
    assert book.roll("marsh/journey", dice=[1, 2, 1, 1]).text == "Dawn, 6 miles by Path: Early. Herons"
    assert book.roll("marsh/journey", dice=[2, 3, 1]).text == "Dusk, 7 miles by Bog: Late. low"
    assert book.roll("marsh/journey", start="dusk", dice=[3, 1]).fields["finish"] == "Late"
    assert book.odds("marsh/journey", field="finish", start="Dusk") == {"Late": 1}


def test_a_chosen_table_outranks_a_forced_row(make_book):
    game = make_book(JOURNEY.replace("middle: middle", "way: middle").replace("{middle}", "{way}")).games["marsh"]

    def finish(roll):
        return roll.generate("journey", {"start": "Dusk", "middle": "Path"}).steps["finish"][0].label

    assert odds_of(game, finish) == field_odds(game, "finish", finish) == {"Timely": 1}


def test_asking_for_another_field_names_those_with_odds(make_book):
    with pytest.raises(RollbookError, match="These fields do: start, miles, middle, finish, light"):
        make_book(JOURNEY).odds("marsh/journey", field="mood")


def tangle(seed):
    """Five tables that carry to, force, call and set one another at random, in a generator that repeats one."""
    random, tables = Random(seed), {}
    for number in range(5):
        rows = [{"text": f"row {index}"} for index in range(2)]
        for row in rows:
            row["carry"] = {f"t{random.randrange(5)}": random.choice([-1, 1])}
            if random.random() < 0.3:
                row["force"] = {f"t{random.randrange(5)}": f"row {random.randrange(2)}"}
            if number < 4 and random.random() < 0.3:
                row["then"] = f"t{random.randrange(number + 1, 5)}"
            if number == 0 or random.random() < 0.3:
                row["set"] = {"mood": random.randrange(3)}
        tables[f"t{number}"] = {"rows": rows}
    steps = {"a": "t0", "b": f"t{random.randrange(5)}", "c": "t2", "d": f"t{random.randrange(5)}"}
    return json.dumps({"tables": tables, "generators": {"all": {"steps": steps}}})


@pytest.mark.parametrize("seed", range(25))
def test_odds_through_a_chain_agree_with_throwing_every_face(make_book, seed):
    book = make_book(tangle(seed))
    for field in ("b", "d", "mood"):
        thrown = by_every_face(lambda faces, field=field: book.roll("marsh/all", dice=faces).fields.get(field), 20)
        assert dict(book.odds("marsh/all", field=field)) == thrown
