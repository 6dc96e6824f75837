from fractions import Fraction

import pytest

from rollbook.errors import RollbookError

EXPOSURE = "aftermath/radiation-exposure"


def test_a_rad_zone_rolls_each_column_apart(bundled):
    result = bundled.roll("aftermath/rad-zone", dice=[4, 4, 4, 1, 2, 3, 6, 6, 6, 3, 3, 3])
    assert result.text == "Lethal rad-zone, Intensity 6, radius: 60 yards"
    assert bundled.odds("aftermath/rad-zone")["Lethal"] == Fraction(146, 216)


def test_a_world_with_no_powers_has_no_paranormal_zones(bundled):
    assert bundled.odds("aftermath/rad-zone", powers="none")["Mutagenic and lethal"] == Fraction(8, 216)


def test_lethal_radiation_hurts_in_each_failed_hour_and_sickens(bundled):
    hours, damage, short_term, hair, days = [1, 2, 6, 5, 3, 3], [4, 1], [2], [5], [3]
    result = bundled.roll(EXPOSURE, intensity=2, hours=3, dice=hours + damage + short_term + hair + days)
    assert (result.value, result.fields["effect"]) == (9, "sick")
    assert "-2 for 5 days" in result.text


def test_mutagenic_odds(bundled):
    inputs = {"type": "mutagenic", "intensity": 2, "strength": 2, "hours": 2}
    safe = Fraction(10, 36)
    assert dict(bundled.odds(EXPOSURE, **inputs)) == {0: safe**2, 2: 2 * safe * (1 - safe), 4: (1 - safe) ** 2}
    assert bundled.odds(EXPOSURE, field="effect", **inputs)["mutated"] == (1 - safe**2) * Fraction(2, 6)


def test_a_group_can_drop_the_lost_modifier(bundled, monkeypatch):
    monkeypatch.setitem(bundled.figures, "aftermath", {"radiation-test": "Strength alone"})
    assert bundled.odds(EXPOSURE, intensity=6)[0] == Fraction(10, 36)


@pytest.mark.parametrize(
    ("inputs", "dice", "effect", "words"),
    [
        ({"type": "arcane", "rank": 3}, [5, 5], "charged", "Gains 4 AP"),
        ({"type": "arcane", "rank": 3}, [4, 5, 2], "wild magic", "magnitude 2"),
        ({"type": "arcane"}, [4, 5, 2], "wild magic", "2 damage"),
        ({"type": "psychic", "rank": 3}, [5, 5], "charged", "Gains 4 PK"),
        ({"type": "psychic"}, [5, 5, 6], "overwhelmed", "6 damage"),
    ],
)
def test_paranormal_zones(bundled, inputs, dice, effect, words):
    result = bundled.roll(EXPOSURE, intensity=4, dice=dice, **inputs)
    assert result.fields["effect"] == effect
    assert words in result.text


@pytest.mark.parametrize(
    ("kind", "fate"),
    [("lethal", "scarred"), ("mutagenic", "devolving"), ("arcane", "mutated"), ("psychic", "traumatised")],
)
def test_the_long_term_roll_must_equal_the_intensity(bundled, kind, fate):
    odds = bundled.odds("aftermath/radiation-long-term", type=kind, intensity=5)
    assert dict(odds) == {"unharmed": Fraction(1, 3), fate: Fraction(2, 3)}


def test_nanozones(bundled):
    assert bundled.roll("aftermath/nano-swarm", dice=[4, 1, 2, 3]).text == "Warp Field, 60 acres"
    assert bundled.roll("aftermath/nano-swarm", dice=[6, 2]).text.startswith("Chaos Cloud, 20 ft radius, acting as")
    assert bundled.roll("aftermath/slime-contact", turns=2, dice=[3, 4]).value == 7
    assert bundled.odds("aftermath/warp-field", stay=25)[0] == Fraction(5, 6) ** 3


def test_healing_is_a_die_for_each_magnitude(bundled):
    inputs = {"rank": 3, "mind": 2, "magnitude": "Second Magnitude", "cost": 10, "heal": True}
    fields = bundled.roll("aftermath/psychic-power", dice=[2, 2, 6, 3], **inputs).fields
    assert fields == {"value": "success", "healed": 9, "pk": 2}


@pytest.mark.parametrize(
    ("inputs", "rule"),
    [
        ({"rank": 0}, "rank 0 reaches Detection only"),
        ({"rank": 2, "magnitude": 2}, "rank 2 reaches First Magnitude"),
        ({"pk": 3, "cost": 5}, "costs 5, and only 3 is left"),
        ({"heal": True}, "a Cantrip restores nothing"),
    ],
)
def test_a_power_out_of_reach_names_the_rule(bundled, inputs, rule):
    with pytest.raises(RollbookError, match=rule):
        bundled.roll("aftermath/psychic-power", **inputs)


def test_trauma_is_likelier_further_below_0(bundled):
    assert bundled.odds("aftermath/psychic-trauma", mind=3, lifeblood=-3)["unshaken"] == Fraction(10, 36)
