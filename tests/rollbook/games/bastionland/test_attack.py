from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rollbook.dice import seeded
from rollbook.errors import RollbookError

ATTACK = "bastionland/attack"


def brute_force(dice, armour, hp, strength):
    tally = Counter()
    for *faces, save in product(*(range(1, sides + 1) for sides in (*dice, 20))):
        damage = max(max(faces) - armour, 0)
        left = strength - (damage - hp)
        if damage <= hp:
            tally["unharmed" if not damage else "scar" if damage == hp else "hit"] += 1
        else:
            tally["dead" if left <= 0 else "wounded" if save <= left else "critical"] += 1
    return {outcome: Fraction(count, tally.total()) for outcome, count in tally.items()}


def attack(book, pool, faces, **inputs):
    return book.call(ATTACK, {"dice": pool, **inputs}).run(seeded(1), faces)


def test_odds_of_gordos_shot(bundled):
    odds = bundled.odds(ATTACK, dice="d10 d10 d10", armour=4, hp=1, str=10)
    assert [(value, str(chance)) for value, chance in odds.items()] == [
        ("unharmed", "8/125"),
        ("scar", "61/1000"),
        ("wounded", "227/800"),
        ("critical", "473/800"),
    ]


@pytest.mark.parametrize("seed", range(12))
def test_odds_match_brute_force(bundled, seed):
    random = Random(seed)
    dice = random.choices([4, 6, 8, 10, 12], k=random.randint(1, 3))
    armour, hp, strength = random.randint(0, 3), random.randint(0, 6), random.randint(1, 12)
    odds = bundled.odds(ATTACK, dice=" ".join(f"d{sides}" for sides in dice), armour=armour, hp=hp, str=strength)
    assert dict(odds) == brute_force(dice, armour, hp, strength)


def test_the_largest_pool_has_exact_odds(bundled):
    odds = bundled.odds(ATTACK, dice="50d6 50d12", armour=11, hp=2)
    assert odds["unharmed"] == Fraction(11, 12) ** 50


@pytest.mark.parametrize(
    ("pool", "faces", "target", "expected"),
    [
        ("d10 d10", [3, 8], (3, 6, 18), ("hit", 5, 1, 18)),
        ("3d10", [9, 2, 4, 7], (4, 1, 10), ("critical", 5, 0, 6)),
        ("3d10", [9, 2, 4, 6], (4, 1, 10), ("wounded", 5, 0, 6)),
        ("d6", [3], (0, 3, 10), ("scar", 3, 0, 10)),
        ("d6", [2], (2, 0, 10), ("unharmed", 0, 0, 10)),
        ("d6", [6], (0, 1, 5), ("dead", 6, 0, 0)),
    ],
)
def test_rolled_attacks(bundled, pool, faces, target, expected):
    result = attack(bundled, pool, faces, **dict(zip(("armour", "hp", "str"), target, strict=True)))
    assert (result.value, *(result.fields[name] for name in ("damage", "hp", "str"))) == expected


@pytest.mark.parametrize("typed", ["2d8 d6", "D8, D8, D6", "d8 + d8;1d6", " +d6 2D8 "])
def test_dice_as_people_type_them(bundled, typed):
    assert dict(bundled.odds(ATTACK, dice=typed, hp=4)) == brute_force([8, 8, 6], 0, 4, 10)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("d6+1", "'1' is not a damage die"),
        ("0d6", "not a damage die"),
        ("d0", "sides"),
        ("101d6", "100"),
        (",", "one die"),
    ],
)
def test_bad_dice_are_named(bundled, typed, cause):
    with pytest.raises(RollbookError, match=cause):
        bundled.roll(ATTACK, dice=typed)


@pytest.mark.parametrize(("stance", "sides"), [("impaired", 4), ("enhanced", 12)])
def test_a_stance_gives_each_attacker_one_die(bundled, stance, sides):
    assert dict(bundled.odds(ATTACK, dice="2d8 d6+d10", stance=stance)) == brute_force([sides] * 2, 0, 3, 10)


def test_a_blast_rolls_for_each_target(bundled):
    result = attack(bundled, "d6", [1, 3, 6, 20], blast=3)
    assert [line.split(":")[0] for line in result.text.split("; ")] == ["hit", "scar", "critical"]


def test_attackers_may_pick_a_lower_die(bundled):
    result = attack(bundled, "d6 d8", [3, 7, 1])
    assert bundled.steer(result, "pick", "target-1/counts", "3 on the d6").value == "scar"


def test_a_reroll_takes_the_best_of_the_new_dice(bundled):
    result = attack(bundled, "d6 d8", [3, 7], hp=20)
    for seed in range(20):
        result = bundled.steer(result, "reroll", "target-1/dice", seed=seed)
        assert result.fields["damage"] == max(draw.total for draw in result.draws if draw.dice)


def test_a_save_passes_at_or_under(bundled):
    assert [bundled.roll("bastionland/save", score=7, dice=[face]).value for face in (7, 8)] == ["passed", "failed"]
    assert bundled.odds("bastionland/save", score=7)["passed"] == Fraction(7, 20)


def test_a_characters_dice_are_summed(bundled):
    result = bundled.roll("bastionland/character", dex=9, dice=[6, 5, 4, 1, 1, 2, 3])
    assert result.state["scores"] == {"STR": 15, "DEX": 9, "CHA": 4, "HP": 3}
