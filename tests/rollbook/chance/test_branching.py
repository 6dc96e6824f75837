from collections import Counter
from fractions import Fraction as F
from itertools import product

import pytest

from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.tools import odds_of

GAME = Game({})


def each_six_after_the_first(sixes):
    return max(sixes - 1, 0)


def thrown(count, sides, read):
    seen = Counter(map(read, product(range(1, sides + 1), repeat=count)))
    return {value: F(times, sides**count) for value, times in seen.items()}


@pytest.mark.parametrize("count", [0, 1, 4])
@pytest.mark.parametrize("target", [0, 2, 6, 7, 9])
def test_successes_agree_with_brute_force(count, target):
    odds = odds_of(GAME, lambda roll: roll.successes("pool", count, 6, target, each_six_after_the_first))
    lifted = thrown(count, 6, lambda faces: sum(face + max(faces.count(6) - 1, 0) >= target for face in faces))
    assert dict(odds) == lifted


def test_a_pool_branches_on_what_is_read():
    odds = odds_of(GAME, lambda roll: roll.pool("pool", 4, 5, lambda faces, at: faces[at] - faces[0], 2))
    assert dict(odds) == thrown(4, 5, lambda faces: sorted(faces)[2] - min(faces))


def test_faces_keep_their_order():
    def first_beats_second(roll):
        first, second = roll.faces("pair", 2, 6)
        return first > second

    assert odds_of(GAME, first_beats_second)[True] == F(15, 36)


def test_weighted_picks():
    assert odds_of(GAME, lambda roll: roll.pick("one", "abc", [1, 0, 3])) == {"a": F(1, 4), "c": F(3, 4)}


def test_a_chain_whose_states_recur_is_exact():
    def bet(roll, purse):
        return purse + (1 if roll.total("die", "d3") == 3 else -1)

    odds = odds_of(GAME, lambda roll: roll.chain("bets", bet, 2, lambda purse: purse in (0, 5)))
    # The gambler's ruin, at odds of two to one against.
    assert odds == {0: 1 - F(2**2 - 1, 2**5 - 1), 5: F(2**2 - 1, 2**5 - 1)}


def test_equal_states_merge():
    def walk(roll, left):
        return roll.total("die", "d6") + roll.step("rest", walk, left - 1) if left else 0

    assert odds_of(GAME, walk, 20)[20] == F(1, 6**20)


def test_endless_and_huge_questions_are_refused():
    with pytest.raises(RollbookError, match="for ever"):
        odds_of(GAME, lambda roll: roll.chain("spin", lambda roll, _: roll.total("die", "d2"), 1, lambda _: False))
    with pytest.raises(RollbookError, match="too many outcomes"):
        odds_of(GAME, lambda roll: tuple(roll.total("die", "d20") for _ in range(30)))
