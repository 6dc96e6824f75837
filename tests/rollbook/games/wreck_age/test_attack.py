from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rollbook.errors import RollbookError

CHART = ["unharmed", "wounded", "down", "dying", "dead"]


def every_roll(dice, target):
    """The chance of each (successes, natural ones), from every way that the dice can fall."""
    counts = Counter(
        (sum(face + max(0, faces.count(6) - 1) >= target for face in faces), faces.count(1))
        for faces in product(range(1, 7), repeat=dice)
    )
    return {key: Fraction(ways, 6**dice) for key, ways in counts.items()}


def brute_force(dice, target, power, defence, defence_target=lambda power: 4):
    chances = Counter()
    for (hits, _), hit in every_roll(dice, target).items():
        if not hits:
            chances["miss"] += hit
            continue
        total = power + max(0, hits - 2)
        rolls = product(every_roll(total, 4).items(), every_roll(defence, defence_target(total)).items())
        for ((attack, _), attacked), ((saved, _), defended) in rolls:
            chances[CHART[min(4, max(0, attack - saved))]] += hit * attacked * defended
    return dict(chances)


def working(play, **inputs):
    fields = play.blocks(play.roll("attack", **inputs), "field")
    return {field["label"]: field["value"] for field in fields}


def test_the_shotgun_example(play):
    faces = [4, 5, 6, 1, 2, 2, 4, 5, 5, 6, 1, 4]
    result = play.roll("attack", faces, dice=3, target=4, power=6, defence=2)
    assert result.value == "dying"
    assert [len(block["rolls"][0]["dice"]) for block in play.blocks(result, "dice")] == [3, 7, 2]


def test_four_sixes_at_eight_add_two_to_the_power(play):
    result = play.roll("attack", [6, 6, 6, 6, 4, 4, 1, 1], dice=4, target=8, power=1, defence=1)
    assert result.value == "down"
    assert "Power +2" in play.blocks(result, "dice")[0]["label"]


def test_exact_odds_of_the_shotgun_example(play):
    odds = play.odds("attack", dice=3, target=4, power=6, defence=2)
    assert list(odds) == ["miss", *CHART]
    assert (odds["miss"], odds["dead"]) == (Fraction(1, 8), Fraction(1073533, 5038848))


@pytest.mark.parametrize("numbers", [(1, 4, 1, 1), (3, 5, 3, 2), (4, 7, 2, 3), (2, 2, 4, 0)])
def test_bare_odds_match_every_roll(play, numbers):
    inputs = dict(zip(("dice", "target", "power", "defence"), numbers, strict=True))
    assert play.odds("attack", **inputs) == brute_force(*numbers)


def test_odds_with_modifiers_match_every_roll(play):
    # Light armour is -1, and the third hit lifts the revolver's 3 to double Melky's Power.
    expected = brute_force(3, 4, 3, 2, lambda power: 4 if power >= 4 else 3)
    assert play.odds("attack", attacker="alexis", weapon="revolver", defender="melky") == expected


def test_failure_odds_match_every_roll(play):
    expected = Counter()
    for (_, ones), chance in every_roll(2, 4).items():
        for faces in product(range(1, 7), repeat=2):
            total = max(faces) - 1 - (ones - 1) if ones else 6
            fault = ["destroyed", "broken", "jammed", "empty", "empty", "empty", "working"][max(0, total)]
            expected[fault] += chance / 36
    assert play.odds("attack", "weapon", attacker="edinson") == dict(expected)


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({"distance": 2}, "3 dice at 3+"),
        ({"distance": 9}, "3 dice at 4+"),
        ({"distance": 10}, "3 dice at 5+"),
        ({"distance": 48}, "3 dice at 7+"),
        ({"cover": "partial"}, "3 dice at 5+"),
        ({"cover": "full", "defender": "yata"}, "3 dice at 8+"),
        ({"defender": "yata", "defender_state": "wounded"}, "3 dice at 3+"),
        ({"weapon": "hunting-rifle", "distance": 1}, "3 dice at 6+"),
        ({"weapon": "hunting-rifle", "distance": 5}, "3 dice at 6+"),
        ({"weapon": "hunting-rifle", "distance": 20}, "3 dice at 3+"),
        ({"weapon": "shotgun", "distance": 3}, "3 dice at 3+"),
        ({"weapon": "shotgun", "distance": 8}, "3 dice at 7+"),
        ({"fitted": "accurate", "distance": 20}, "3 dice at 4+"),
        ({"fitted": "accurate"}, "3 dice at 4+"),
        ({"weapon": "small-melee", "distance": 5}, "2 dice at 5+"),
        ({"weapon": "spear", "charging": True, "cover": "full", "small": True}, "3 dice at 6+"),
        ({"weapon": "spear", "defender_state": "helpless"}, "2 dice at 1+"),
        ({"weapon": "revolver", "distance": 0}, "2 dice at 6+"),
    ],
)
def test_the_target_number(play, inputs, expected):
    assert working(play, **{"attacker": "alexis", "defender": "melky", **inputs})["To hit"] == expected


@pytest.mark.parametrize(
    ("inputs", "attack", "defence"),
    [
        ({"weapon": "revolver"}, "3 dice at 4+", "2 dice at 3+"),
        ({"weapon": "shotgun", "distance": 3}, "6 dice at 4+", "2 dice at 4+"),
        ({"weapon": "shotgun", "distance": 8}, "3 dice at 4+", "2 dice at 3+"),
        ({"weapon": "hunting-rifle"}, "4 dice at 4+", "2 dice at 5+"),
        (
            {"weapon": "revolver", "attacker_state": "wounded", "defender_state": "wounded"},
            "3 dice at 5+",
            "2 dice at 4+",
        ),
        ({"weapon": "bow", "defender": "yata"}, "2 dice at 4+", "3 dice at 3+"),
        ({"weapon": "bow", "defender": "yata", "defender_armour": "heavy"}, "2 dice at 4+", "3 dice at 2+"),
    ],
)
def test_attack_and_defence_dice(play, inputs, attack, defence):
    shown = working(play, **{"attacker": "alexis", "defender": "melky", **inputs})
    assert (shown["Attack"], shown["Defence"]) == (attack, defence)


def test_the_readers_figures_replace_house_values(play):
    own = play.with_figures({"weapons/revolver/power": 5, "weapons/revolver/short": 3, "partial-cover": 2})
    shown = working(own, attacker="alexis", weapon="revolver", defender="melky", distance=4, cover="partial")
    assert (shown["To hit"], shown["Attack"]) == ("3 dice at 7+", "5 dice at 4+")


@pytest.mark.parametrize(
    ("weapon", "state", "attack", "expected"),
    [
        ("revolver", "wounded", [4, 2, 2], "down"),
        ("revolver", "groggy", [4, 2, 2], "down"),
        ("narco-gun", "wounded", [4, 2, 2, 2, 2], "knocked out"),
        ("narco-gun", "unharmed", [4, 4, 4, 2, 2], "out cold"),
        ("narco-gun", "unharmed", [4, 4, 4, 4, 4], "out for the battle"),
    ],
)
def test_second_wounds_and_non_lethal_hits(play, weapon, state, attack, expected):
    inputs = {"attacker": "alexis", "weapon": weapon, "defender": "melky", "defender_state": state}
    assert play.roll("attack", [5, 2, 2, *attack, 2, 2], **inputs).value == expected


@pytest.mark.parametrize(
    ("inputs", "steady"),
    [
        ({"distance": 20}, Fraction(5, 9)),
        ({"distance": 40, "fitted": "scoped"}, Fraction(5, 9)),
        ({"distance": 40}, 1),
        ({"weapon": "spear"}, 1),
    ],
)
def test_a_miss_suppresses_within_long_range_or_through_a_scope(play, inputs, steady):
    odds = play.odds("attack", "markers", attacker="alexis", defender="melky", modifier=9, **inputs)
    assert odds[0] == steady


def test_a_weapon_that_blows_up_hits_its_wielder(play):
    faces = [1, 1, 2, 1, 4, 4, 1, 1, 1, 6, 6, 6]
    result = play.roll("attack", faces, attacker="edinson", defender="old-timson")
    assert result.text == "Old Timson is missed. The auto pistol is destroyed. Edinson is down."


def test_a_burst_resolves_each_shot_and_stops_when_the_gun_fails(play):
    burst = {"attacker": "net-gun-hunter", "weapon": "assault-carbine", "defender": "melky", "shots": 3}
    first = [4, 2, 2, 4, 2, 2, 2, 2, 2, 2, 2]
    second = [2, 2, 1, 4, 3, 2, 2, 2]
    result = play.roll("attack", first + second, second="emaly", **burst)
    assert result.text == (
        "Melky is wounded, and takes 1 suppression marker. Emaly is missed, and takes 1 suppression marker. "
        "The assault carbine jams."
    )


def test_a_burst_misses_only_if_every_shot_fired_misses(play):
    # Unreliable and a burst make -2, so any natural 1 stops the gun. Nobody can be hit but on a 4 or more.
    clean, spoilt = Fraction(2**3, 216), Fraction(3**3 - 2**3, 216)
    odds = play.odds("attack", attacker="net-gun-hunter", weapon="assault-carbine", defender="melky", shots=3)
    assert odds["miss"] == spoilt + clean * spoilt + clean**2 * (spoilt + clean)
    assert sum(odds.values()) == 1


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"attacker": "alexis", "distance": 49}, "49″ is out of range: Break action rifle carries 48″ at most"),
        ({"weapon": "unarmed", "distance": 3}, "only in base contact"),
        ({"attacker": "mountain-screamer", "weapon": "bow"}, "has no Shooting"),
        ({"fitted": "maintained,neglected"}, "cannot be both"),
    ],
)
def test_an_impossible_attack_is_refused(play, inputs, words):
    with pytest.raises(RollbookError, match=words):
        play.roll("attack", **inputs)


def test_close_combat_alternates_and_a_charge_counts_once(play):
    inputs = {"attacker": "melky", "weapon": "unarmed", "defender": "emaly", "defender_weapon": "unarmed"}
    faces = [2, 2, 2, 2, 2, 2, 2, 4, 2, 2, 4, 4, 2, 2]
    result = play.roll("close-combat", faces, **inputs)
    assert (result.value, result.text) == ("attacker wins", "After 3 blows, Melky is unharmed and Emaly is down.")


def test_a_broken_weapon_leaves_bare_hands(play):
    inputs = {"attacker": "melky", "weapon": "revolver", "defender": "emaly", "charging": False}
    faces = [1, 2, 2, 2, 1, 2, 2, 2, 4, 2, 2, 4, 4, 2, 2]
    sections = play.blocks(play.roll("close-combat", faces, **inputs), "section")
    assert [section["detail"] for section in sections] == [
        "Revolver, which is out of ammunition",
        "Small melee",
        "Unarmed",
    ]


def test_close_combat_odds_solve_the_endless_fight(play):
    """Two unarmed Boys, already wounded, so that any harm ends it: the first wins with p / (1 - (1 - p)²)."""
    hit = 1 - sum(chance for (hits, _), chance in every_roll(2, 3).items() if not hits)
    power = every_roll(2, 5).items()
    p = hit * sum(a * d for ((attack, _), a), ((saved, _), d) in product(power, power) if attack > saved)
    hurt = {"attacker_state": "wounded", "defender_state": "wounded", "charging": False}
    odds = play.odds("close-combat", attacker="the-boy", defender="the-boy", **hurt)
    assert odds == {"attacker wins": p / (1 - (1 - p) ** 2), "defender wins": (1 - p) * p / (1 - (1 - p) ** 2)}


def test_a_free_swing_is_one_attack(play):
    swing = play.odds("close-combat", "defender", attacker="yata", defender="melky", length="swing")
    blow = Counter(play.odds("attack", attacker="yata", defender="melky"))
    blow["unharmed"] += blow.pop("miss")
    assert swing == dict(blow)
