from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rollbook.errors import RollbookError


@pytest.mark.parametrize(
    ("faces", "target", "expected"),
    [
        ([6, 6, 6], 8, 3),
        ([6, 6, 6], 9, 0),
        ([6, 6, 5, 1], 7, 2),
        ([6, 6, 5, 1], 8, 0),
        ([6, 6, 6, 6], 9, 4),
        ([6, 6, 6, 6], 10, 0),
        ([6, 3, 2], 4, 1),
        ([6, 6, 3], 4, 3),
    ],
)
def test_each_six_after_the_first_lifts_every_die(play, faces, target, expected):
    assert play.roll("test", faces, dice=len(faces), target=target).value == expected


def test_three_dice_at_seven(play):
    assert play.odds("test", dice=3, target=7) == {0: Fraction(25, 27), 2: Fraction(5, 72), 3: Fraction(1, 216)}


@pytest.mark.parametrize(("dice", "target"), list(product((1, 2, 4), (1, 3, 6, 7, 9))))
def test_odds_match_every_roll(play, dice, target):
    counts = Counter(
        sum(face + max(0, faces.count(6) - 1) >= target for face in faces)
        for faces in product(range(1, 7), repeat=dice)
    )
    assert play.odds("test", dice=dice, target=target) == {n: Fraction(ways, 6**dice) for n, ways in counts.items()}


def test_the_grid_gives_the_chance_of_passing(play):
    (grid,) = play.blocks(play.roll("test-odds"), "grid")
    three_dice = dict(zip(grid["header"], grid["rows"][2], strict=True))
    assert (three_dice["4+"], three_dice["7+"], three_dice["9+"]) == ("7/8", "2/27", "0")


@pytest.mark.parametrize(("grade", "sixths"), [("green", 1), ("trained", 2), ("veteran", 3), ("elite", 4)])
def test_grade_sets_the_nerves_target(play, grade, sixths):
    assert play.odds("nerves", "result", dice=1, grade=grade)["passed"] == Fraction(sixths, 6)


@pytest.mark.parametrize(("armour", "inches"), [("none", 7), ("light", 7), ("medium", 6), ("heavy", 4)])
def test_armour_slows_a_move(play, armour, inches):
    assert play.roll("move", [4], movement=3, armour=armour).value == inches


def test_an_empty_pool_is_refused(play):
    with pytest.raises(RollbookError, match="Dice must be from 1"):
        play.roll("test", dice=0)


def test_the_failure_chart_takes_the_higher_of_two_dice(play):
    assert [chance * 36 for chance in play.odds("weapon-failure").values()] == [0, 1, 3, 21, 11]
    assert [chance * 36 for chance in play.odds("weapon-failure", mod=-2).values()] == [4, 5, 7, 20, 0]


@pytest.mark.parametrize(
    ("inputs", "faces", "fault"),
    [
        ({"weapon": "revolver"}, [4, 1], "working"),
        ({"weapon": "revolver", "ones": 2}, [4, 1], "empty"),
        ({"weapon": "auto-pistol"}, [1, 1], "destroyed"),
        ({"weapon": "auto-pistol", "fitted": "maintained"}, [1, 1, 3], "jammed"),
        ({"weapon": "auto-pistol", "fitted": "neglected"}, [2], "broken"),
        ({"weapon": "auto-pistol"}, [6, 6], "empty"),
        ({"weapon": "assault-carbine", "burst": True}, [4, 2], "jammed"),
        ({"weapon": "improvised-weapon"}, [5, 2], "working"),
    ],
)
def test_traits_change_the_failure_roll(play, inputs, faces, fault):
    assert play.roll("failure", faces, **inputs).value == fault
