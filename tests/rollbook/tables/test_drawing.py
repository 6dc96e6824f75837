from collections import Counter
from fractions import Fraction as F

import pytest

from rollbook.errors import RollbookError
from tests.brute_force import by_every_face

MARSH = """
tables:
  weather:
    dice: 2d6
    rows:
      2: Fog for d4 hours
      3-9: Drizzle
      10, 11: {text: Clear, set: {sky: blue}}
      12: {text: Storm, detail: Boats take 1d6., then: omen}
  omen:
    rows: [A heron, A bell, {text: Lights, weight: 2, set: {sky: green}}]
  folk:
    columns: [Who, Price]
    roll: each
    rows: [[Fisher, d2x30 eels], [Pedlar, "`2d6` eels"], [Witch, "[[omen]]"]]
  loot:
    rows: [Net, Oar, Pot, {text: Roll twice, then: {table: loot, count: 2}}]
  swarm:
    rows: [{text: Gnat, weight: 3}, {text: More, then: {table: swarm, count: 2, repeats: true}}]
  ruins:
    rows: [Tower, {text: Roll again, again: true}, Well]
  blast:
    dice: d6!
    rows: {1-5: Small, 7+: Large}
  depth:
    dice: none
    rows: {1-3: Ankle, 4-6: Knee, 7+: Neck}
  tiles:
    dice: d66
    rows: {11-36: Reed, 41-66: Mud}
"""


@pytest.fixture
def book(make_book):
    return make_book(MARSH)


def test_rows_come_in_order_with_their_chances(book):
    assert list(book.odds("marsh/weather").items()) == [
        ("Fog for d4 hours", F(1, 36)),
        ("Drizzle", F(29, 36)),
        ("Clear", F(5, 36)),
        ("Storm", F(1, 36)),
    ]


def test_a_modified_roll_past_the_end_takes_the_end_row(book):
    assert book.roll("marsh/weather", mod=-5, dice=[1, 1, 3]).text == "Fog for 3 hours"
    assert list(book.odds("marsh/weather", mod=9).values()) == [0, 0, F(1, 36), F(35, 36)]


@pytest.mark.parametrize(
    ("table", "field"),
    [("weather", "result"), ("weather", "sky"), ("folk", "value"), ("folk", "price"), ("tiles", "value")],
)
def test_odds_agree_with_throwing_every_face(book, table, field):
    thrown = by_every_face(lambda faces: book.roll(f"marsh/{table}", dice=faces).fields.get(field))
    assert dict(book.odds(f"marsh/{table}", field=field)) == thrown


def test_each_column_has_its_own_die_and_cells_roll_what_they_hold(book):
    assert book.roll("marsh/folk", dice=[3, 1, 2]).text == "Witch · 60 eels"
    assert book.roll("marsh/folk", dice=[1, 2]).text == "Fisher · 2d6 eels"
    assert book.roll("marsh/folk", column="price", dice=[3, 2]).text == "A bell"


def test_rolling_twice_skips_that_row_and_duplicates(book):
    assert book.roll("marsh/loot", dice=[4, 4, 1, 1, 3]).text == "Roll twice: Net; Pot"
    odds = book.odds("marsh/loot", field="result")
    assert odds == {"Net": F(1, 4), "Oar": F(1, 4), "Pot": F(1, 4)} | dict.fromkeys(
        ["Net; Oar", "Net; Pot", "Oar; Pot"], F(1, 12)
    )
    assert odds.beyond == 0


def test_a_table_that_truly_calls_itself_says_where_it_was_cut(book):
    odds = book.odds("marsh/swarm", field="result")
    # Catalan numbers count the trees of calls.
    assert odds["Gnat; Gnat; Gnat"] == 2 * F(1, 4) ** 2 * F(3, 4) ** 3
    assert 0 < odds.beyond < F(1, 20)
    assert "calls itself" in odds.cut


def test_a_row_that_is_rolled_again_never_comes_up(book):
    assert book.roll("marsh/ruins", dice=[2, 2, 3]).value == "Well"
    assert list(book.odds("marsh/ruins").values()) == [F(1, 2), 0, F(1, 2)]


def test_exploding_dice_lose_nothing_to_an_open_last_row(book):
    odds = book.odds("marsh/blast")
    assert (dict(odds), odds.beyond) == ({"Small": F(5, 6), "Large": F(1, 6)}, 0)


def test_drawing_without_repeats(book):
    for seed in range(20):
        assert sorted(book.roll("marsh/omen", count=3, seed=seed).value.split("; ")) == ["A bell", "A heron", "Lights"]
    assert book.odds("marsh/omen", count=2)["A bell; A heron"] == 2 * F(1, 4) * F(1, 3)
    assert book.roll("marsh/omen", count=2, repeats=True, dice=[1, 1]).value == "A heron; A heron"
    with pytest.raises(RollbookError, match="no row left"):
        book.roll("marsh/omen", count=4)


def test_seeded_rolls_agree_with_the_odds(book):
    seen = Counter(book.roll("marsh/omen", seed=seed).value for seed in range(2000))
    assert abs(seen["Lights"] - 1000) < 90
    assert abs(seen["A bell"] - 500) < 80


def test_a_look_up_table_is_never_rolled(book):
    assert book.roll("marsh/depth", at=5).value == "Knee"
    with pytest.raises(RollbookError, match="never rolled"):
        book.odds("marsh/depth")


@pytest.mark.parametrize(
    ("faces", "cause"),
    [([6], "Too few dice.*d6, for Weather"), ([3, 3, 3], "Too many dice"), ([3, 7], "cannot show 7")],
)
def test_own_dice_must_fit(book, faces, cause):
    with pytest.raises(RollbookError, match=cause):
        book.roll("marsh/weather", dice=faces)


def test_calls_that_grow_without_end_are_refused(make_book):
    book = make_book("tables: {a: {rows: [Stop, {text: Go, weight: 999, then: {table: a, count: 9, repeats: true}}]}}")
    with pytest.raises(RollbookError, match="call each other"):
        book.roll("marsh/a", seed=1)


def test_a_modifier_that_leaves_only_rerolls_takes_the_nearest_other_row(make_book):
    book = make_book("tables:\n  ruins:\n    rows: [Tower, Well, {text: Roll again, again: true}]")
    assert book.odds("marsh/ruins", mod=5)["Well"] == 1
    assert book.roll("marsh/ruins", mod=5).value == "Well"
