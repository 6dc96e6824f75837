import pytest

from rollbook.errors import RollbookError

WORLD = """
tables:
  doom:
    rows: [Flood, {text: Fire, carry: {craft: 2}, then: fuel}]
  fuel:
    rows: [Peat, Reed]
  craft:
    dice: d4
    rows: {1-2: Stone, 3-4: Iron, 5-6: Steel}
generators:
  world:
    steps: {doom: doom, craft: craft, years: d100}
    text: "{doom}/{craft}/{years}"
"""


@pytest.fixture
def book(make_book):
    return make_book(WORLD)


@pytest.fixture
def world(book):
    return book.roll("marsh/world", dice=[1, 3, 42])


def test_what_depends_on_a_pick_follows_from_the_same_dice(book, world):
    assert world.text == "Flood/Iron/42"
    picked = book.steer(world, "pick", "doom", "Fire", seed=1)
    assert picked.text in ("Fire: Peat/Steel/42", "Fire: Reed/Steel/42")
    assert book.steer(picked, "pick", "years", "7").text == picked.text.replace("42", "7")


def test_a_reroll_changes_its_own_part_alone(book, world):
    rerolled = {book.steer(world, "reroll", "craft", seed=seed).text for seed in range(20)}
    assert rerolled == {"Flood/Stone/42", "Flood/Iron/42"}


def test_a_locked_row_stays_whatever_modifies_it(book, world):
    locked = book.steer(world, "lock", "craft")
    again = [book.steer(locked, "reroll", seed=seed) for seed in range(20)]
    assert {result.fields["craft"] for result in again} == {"Iron"}
    assert {result.fields["doom"] for result in again} == {"Flood", "Fire"}
    assert all(book.steer(result, "unlock", "craft").text == result.text for result in again)
    with pytest.raises(RollbookError, match="locked"):
        book.steer(locked, "reroll", "craft")


def test_a_result_from_other_tables_cannot_be_steered(make_book, world):
    with pytest.raises(RollbookError, match="have changed"):
        make_book(WORLD.replace("Iron", "Bronze")).steer(world, "reroll", "years")


def test_a_mistaken_path_or_option_is_named(book, world):
    with pytest.raises(RollbookError, match="Did you mean 'craft'"):
        book.steer(world, "reroll", "kraft")
    with pytest.raises(RollbookError, match="cannot be picked"):
        book.steer(world, "pick", "doom", "Ice")
