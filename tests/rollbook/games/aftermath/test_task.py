from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import rollbook_site


def brute_force(modifier, bonus):
    degrees = Counter()
    for faces in product(range(1, 7), repeat=2 + abs(bonus)):
        natural = sum(sorted(faces, reverse=bonus > 0)[:2])
        reached = natural + modifier >= 9
        if natural == 12:
            degrees["mighty" if reached else "success"] += 1
        elif natural == 2:
            degrees["failure" if reached else "calamitous"] += 1
        else:
            degrees["success" if reached else "failure"] += 1
    return {degree: Fraction(count, degrees.total()) for degree, count in degrees.items()}


@pytest.mark.parametrize(("modifier", "bonus"), [(0, 0), (2, 1), (1, -2), (-4, 2), (7, -1), (-3, 0), (6, 0)])
def test_odds_match_brute_force(bundled, modifier, bonus):
    expected = brute_force(modifier, bonus)
    assert dict(bundled.odds("aftermath/task", field="degree", modifier=modifier, bonus=bonus)) == expected
    success = bundled.odds("aftermath/task", modifier=modifier, bonus=bonus)["success"]
    assert success == expected.get("mighty", 0) + expected.get("success", 0)


@pytest.mark.parametrize(
    ("inputs", "dice", "value", "degree", "total"),
    [
        ({"modifier": 2, "bonus": 1}, [1, 3, 4], "success", "success", 9),
        ({"modifier": 2, "bonus": -1}, [1, 3, 4], "failure", "failure", 6),
        ({}, [6, 6], "success", "mighty", 12),
        ({"difficulty": "demanding"}, [6, 6], "success", "success", 8),
        ({"modifier": 9}, [1, 1], "failure", "failure", 11),
        ({"difficulty": "hard", "target": 5}, [3, 4], "success", "success", 5),
    ],
)
def test_own_dice(bundled, inputs, dice, value, degree, total):
    result = bundled.roll("aftermath/task", dice=dice, **inputs)
    assert (result.value, result.fields["degree"], result.fields["total"]) == (value, degree, total)


def test_dice_that_do_not_count_are_struck_out(bundled):
    shown = bundled.roll("aftermath/task", dice=[4, 6, 4, 2], bonus=2).blocks[1]
    assert [kept for _, _, kept in shown["rolls"][0]["dice"]] == [True, True, False, False]


def test_a_group_can_use_the_core_games_difficulties():
    book = rollbook_site.load()
    book.figures["aftermath"] = {"difficulty-hard": -1}
    assert book.odds("aftermath/task", difficulty="hard")["success"] == Fraction(6, 36)


def test_the_books_fixed_results(bundled):
    assert bundled.game("aftermath").rules["averages"] == {"1d6": "3 or 4", "2d6": 7, "3d6": 11, "each-further": 3}


def test_the_trace_shows_which_dice_counted(bundled):
    [draw] = bundled.roll("aftermath/task", modifier=2, bonus=-2, dice=[3, 1, 6, 3]).trace
    assert ([kept for _, _, kept in draw["dice"]], draw["total"]) == ([True, True, False, False], 6)
