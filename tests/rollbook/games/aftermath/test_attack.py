from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rollbook.errors import RollbookError
from rollbook.games.aftermath.equipment.wares import wares
from rollbook.render import form_html
from tests.brute_force import by_every_face

ATTACK = "aftermath/attack"
D6 = range(1, 7)


@pytest.fixture
def attack(bundled):
    return lambda dice, **inputs: bundled.roll(ATTACK, dice=dice, **inputs)


def totals(result):
    """Of each roll to hit."""

    def walk(blocks):
        for block in blocks:
            if block.get("label") == "To hit":
                yield block["rolls"][0]["total"]
            yield from walk(block.get("blocks", ()))

    return list(walk(result.blocks))


def test_the_gunslinger_splits_ranged_over_four_shots(attack):
    result = attack([1, 2] * 4, weapon="assault rifle", agility=4, ranged=5, shots=4, defence=5)
    assert [total - 3 for total in totals(result)] == [6, 5, 5, 5]


def test_ranged_can_be_split_unevenly_but_not_stretched(attack):
    assert totals(attack([1, 2] * 2, ranged=3, shots=2, split="0/3")) == [3, 6]
    with pytest.raises(RollbookError, match="split Ranged 3 into 2 shares"):
        attack([], ranged=3, shots=2, split="3/3")
    with pytest.raises(RollbookError, match="Shots must be from 1 to 2"):
        attack([], shots=3)


@pytest.mark.parametrize(("face", "reloads", "dry"), [(3, 0, False), (4, 0, True), (5, 0, True), (5, 1, False)])
def test_the_ammo_check_of_a_gun_with_ac_4(attack, face, reloads, dry):
    assert attack([face, face], weapon="smg", defence=5, reloads=reloads).fields["dry"] is dry


def test_the_shot_that_empties_a_gun_hits_and_the_rest_are_lost(attack):
    result = attack([5, 5, 3], weapon="smg", shots=5)
    assert (result.fields["damage"], result.fields["dry"]) == (4, True)
    assert "4 held back" in result.text


def test_a_jam_ends_the_burst_but_a_laser_never_jams(attack):
    assert attack([1, 1], shots=2).fields["jam"]
    assert not attack([1, 1, 1, 2], weapon="light pistol", shots=2).fields["jam"]


def test_ali_kabooms_grenade_fells_five_of_six_klowns(attack):
    caught = {"none": 3, "25-cover": 2, "75-cover": 1}
    result = attack(
        [5, 6, 4], weapon="frag grenade", agility=2, ranged=3, foe="kannibal-klown", rabble=6, caught=caught
    )
    assert totals(result) == [16]
    assert result.fields["felled"] == 5
    assert "against 14, 15, 17" in str(result.blocks)


def test_range_goes_up_in_the_weapons_increments(bundled, attack):
    form = form_html(bundled.games["aftermath"], "attack", {"weapon": "smg"})
    assert "To 90 ft (+0)" in form and "To 180 ft (-1)" in form
    assert totals(attack([1, 2], range="distant")) == [-1]


@pytest.mark.parametrize(
    ("inputs", "dice", "damage"),
    [
        ({"armour": 3, "weapon": "rifle"}, [4, 5, 6], 8 - (3 - 1)),
        ({"armour": 1, "weapon": "blaster pistol"}, [4, 5, 2, 2], 4),
        ({"cover": "metal"}, [4, 5, 6], 7 - 3),
        ({"cover": "25-cover"}, [4, 5], 0),
        ({"armour": 9, "weapon": "microwave rifle", "agility": 3}, [4, 5, 1, 1], 5),
        ({"weapon": "microwave rifle", "agility": 2}, [4, 5], 0),
        ({"armour_field": "armour field", "armour": 1, "weapon": "blaster pistol"}, [4, 5, 6, 6, 2, 5], 12 - 5),
        ({"armour_field": "warp field"}, [4, 5, 6, 3, 4], 0),
        ({"weapon": "sun pistol", "armour": 5}, [4, 5, 3, 6, 1, 4], 4 + 0 + 2),
        ({"weapon": "axe", "strength": 4, "armour": 1}, [4, 5, 2], 6),
        ({"weapon": "axe", "strength": 4, "range": "close"}, [4, 5, 2], 2),
        ({"weapon": "lance", "charge": True}, [4, 5, 2, 3], 5),
        ({"foe": "thunderhead"}, [4, 5, 6], 0),
        ({"foe": "thunderhead", "weapon": "light pistol"}, [4, 5, 6], 6),
        ({"armour": 9, "mighty": "armour"}, [6, 6, 6], 7 - 4),
        ({"armour": 9, "mighty": "armour", "legendary": True}, [6, 6, 6], 7),
        ({"mighty": "damage"}, [6, 6, 1, 2], 4),
        ({"mighty": "damage", "legendary": True}, [6, 6, 1, 2, 3], 7),
        ({"weapon": "sword"}, [6, 6, 1], 7),
    ],
)
def test_damage(attack, inputs, dice, damage):
    assert attack(dice, **inputs).fields["damage"] == damage


@pytest.mark.parametrize(
    ("inputs", "dice", "felled"),
    [
        ({"weapon": "assault rifle"}, [6, 6, 1], 4),
        ({"weapon": "assault rifle", "legendary": True}, [6, 6, 1], 8),
        ({"weapon": "flame pack"}, [6, 6, 1], 10),
        ({"weapon": "sword"}, [6, 6, 5], 5),
        ({"weapon": "shotgun"}, [4, 5, 2, 3], 3),
        ({"weapon": "rifle"}, [4, 5, 6], 1),
        ({"shots": 2}, [4, 5, 1, 4, 5, 1], 1),
    ],
)
def test_rabble(attack, inputs, dice, felled):
    result = attack(dice, rabble=20, **inputs)
    assert (result.fields["felled"], result.fields["dry"]) == (felled, False)


def test_seeker_rounds_cannot_miss_after_a_hit(attack):
    load = "Blaster pistol (seeker rounds)"
    assert attack([4, 5, 1, 1, 1], weapon="blaster pistol", load=load, shots=3, lifeblood=30).fields["damage"] == 12


def test_a_mighty_success_can_be_changed_after_the_roll(bundled, attack):
    result = attack([6, 6, 1], weapon="smg", rabble=20)
    changed = bundled.steer(result, "pick", "shot/1/mighty/choice", "legendary-rabble")
    assert (result.fields["felled"], changed.fields["felled"]) == (5, 10)
    assert totals(changed) == [12]


def two_pistol_shots(modifiers, need, armour, lifeblood):
    """Straight from pages 66 and 67: damage d6+1, AC 5, and an extra die on a Mighty Success."""
    ends = Counter()

    def shoot(left, lost, chance):
        if not left or lost >= lifeblood:
            ends[lost, False] += chance
            return
        for first, second in product(D6, D6):
            total, share = first + second + left[0], chance / 36
            mighty = first + second == 12 and total >= need
            dry = first == second >= 5 and not mighty
            hit = first + second == 12 or (first + second > 2 and total >= need)
            throws = Counter(map(sum, product(D6, repeat=1 + mighty))) if hit else {None: 1}
            for throw, ways in throws.items():
                after = lost + (max(throw + 1 - armour, 0) if hit else 0)
                part = share * ways / sum(throws.values())
                if dry or (first + second == 2 and total < need):
                    ends[after, dry] += part
                else:
                    shoot(left[1:], after, part)

    shoot(modifiers, 0, Fraction(1))
    return ends


def test_odds_match_a_count_of_every_throw(bundled):
    inputs = {"agility": 1, "ranged": 3, "shots": 2, "defence": 1, "armour": 2, "lifeblood": 6, "mighty": "damage"}
    ends, damage = two_pistol_shots([3, 2], 10, 2, 6), Counter()
    for (lost, _), chance in ends.items():
        damage[lost] += chance
    assert dict(bundled.odds(ATTACK, field="damage", **inputs)) == dict(damage)
    assert bundled.odds(ATTACK, field="dry", **inputs)[True] == sum(p for (_, dry), p in ends.items() if dry)
    assert bundled.odds(ATTACK, field="dropped", **inputs)[True] == sum(p for lost, p in damage.items() if lost >= 6)


@pytest.mark.parametrize(
    ("field", "inputs"),
    [
        ("felled", {"weapon": "shotgun", "rabble": 3, "armour": 2}),
        ("felled", {"weapon": "frag grenade", "rabble": 5, "caught": "none:1,50-cover:2,stone:2"}),
        ("value", {"weapon": "dagger", "armour_field": "warp field", "strength": 3, "lifeblood": 2, "defence": 2}),
    ],
)
def test_odds_match_the_rolls(bundled, attack, field, inputs):
    rolled = by_every_face(lambda faces: attack(faces, **inputs).fields[field])
    assert dict(bundled.odds(ATTACK, field=field, **inputs)) == rolled


def test_the_form_shows_the_odds(bundled):
    form = form_html(bundled.games["aftermath"], "attack", {"ranged": 2})
    # 7 or more on 2d6; double 5 alone, since double 6 is Mighty; double 1.
    assert all(words in form for words in ("58", "Run dry", "2.8%", "Lifeblood lost"))


def test_saved_characters_and_foes_attack_each_other(bundled, attack):
    yoko = bundled.roll("aftermath/sample", who="sgt-yoko")
    robotron = bundled.roll("aftermath/foe", foe="robotron", count=1)
    # Agility 1 and Melee 3; d6+3.
    result = attack([1, 2], attacker=robotron, weapon="melee weapon", target=yoko)
    assert totals(result) == [7]
    assert "against 10" in str(bundled.roll(ATTACK, attacker=yoko, target=robotron, seed=1).blocks)


def test_every_weapon_can_be_fired(bundled):
    game = bundled.games["aftermath"]
    for seed, (key, ware) in enumerate(wares(game).items()):
        if ware["catalog"] == "weapons":
            result = bundled.roll(ATTACK, weapon=key, agility=seed % 5, rabble=seed % 3, seed=seed)
            assert ware["name"] in result.text


def test_a_weak_blast_kills_nobody_however_they_are_spread(attack):
    result = attack([5, 6, 2], weapon="frag grenade", rabble=6, caught="none:2,25-cover:2,50-cover:2")
    assert (result.value, result.fields["felled"]) == ("wounded", 0)
