from fractions import Fraction

import pytest

from rollbook.errors import RollbookError
from rollbook.games.wreck_age.salvage import victory_points

PRINTED = {
    "old-timson": ("2323233", "Veteran"),
    "alexis": ("2322333", "Trained"),
    "the-boy": ("2322122", "Green"),
    "mountain-screamer": ("4823-33", "Beast"),
    "narco-gun-hunter": ("4333334", "Elite"),
    "net-gun-hunter": ("4333334", "Elite"),
    "reclaimer": ("2321233", "Green"),
    "plasma-reclaimer": ("2321233", "Green"),
    "edinson": ("2232242", "Green"),
    "yata": ("2233133", "Trained"),
    "melky": ("2223122", "Trained"),
    "emaly": ("3223133", "Trained"),
}


def test_the_cast_has_the_printed_stat_lines(wreck_age):
    stats = ("ap", "movement", "power", "fighting", "shooting", "wits", "nerves")
    cast = wreck_age.catalog("characters").entries
    assert {k: ("".join(str(e.get(s, "-")) for s in stats), e["grade"]) for k, e in cast.items()} == PRINTED


def test_only_the_shotgun_has_figures_from_the_book(wreck_age):
    printed = {
        (weapon["id"], field): weapon[field]
        for weapon in wreck_age.catalog("weapons").entries.values()
        for field in ("short", "long", "power", "bonus")
        if weapon.get(field) and field not in weapon.get("house", ())
    }
    assert printed == {("shotgun", "short"): 4, ("shotgun", "power"): 6}


def test_every_check_rolls_and_has_odds(play):
    for check in play.game.rules["checks"]:
        odds = play.odds("check", check=check)
        assert sum(odds.values()) == 1
        assert play.roll("check", check=check).value in odds


def test_survival_adds_a_die_for_each_locust(play):
    assert play.odds("check", check="track")[0] == Fraction(1, 2) ** (12 + 4)


def test_the_trap_hits_those_who_miss_it(play):
    faces = [4, 2, 2, 2, 4, 2, 2, 2, 2, 4, 2, 2, 4, 2, 2, 2]
    assert "Melky: Is caught by the trap, and is wounded" in play.roll("check", faces, check="trap").text


def test_the_caravan_tells_more_with_each_success(play):
    result = play.roll("check", [4, 4, 4, 2, 4, 2, 2, 2, 2, 2, 2, 2], check="caravan")
    assert result.text.startswith("Edinson: Something is wrong here. Nobody has robbed the bodies; Emaly: Fails")


def test_help_lifts_the_salvage_die_as_far_as_six(play):
    odds = play.odds("scavenge", dice=1, helped=True)
    assert {worth: chance * 12 for worth, chance in odds.items()} == {0: 6, 7: 1, 8: 1, 15: 1, 25: 1, 100: 2}


@pytest.mark.parametrize(
    ("worth", "peace", "expected"),
    [(4, False, 0), (5, False, 2), (20, False, 2), (21, False, 5), (0, True, 2), (25, True, 7)],
)
def test_victory_points(wreck_age, worth, peace, expected):
    assert victory_points(wreck_age, worth, peace) == expected


def test_salvage_counts_once_claimed_and_is_found_once(play):
    result = play.roll("skirmish", [4, 2, 2, 5])
    assert result.value == "Reclaimers 0, Drifters 0"
    result = play.act(play.act(result, "claim", find=1), "scavenge", [4, 2, 2, 2, 5], side="Drifters")
    result = play.act(result, "claim", find=2)
    assert result.value == "Reclaimers 5, Drifters 2"
    assert play.act(result, "peace").value == "Reclaimers 7, Drifters 4"
    assert play.act(play.act(result, "hand-over", find=1), "claim", find=1).value == "Reclaimers 0, Drifters 5"


@pytest.fixture
def crew(play):
    result = play.roll("crew", name="Dust Dogs", cast="the-boy:2")
    return play.act(result, "recruit", template="veteran", name="Ash", shooting=6, wits=1, weapon1="shotgun")


def test_a_crew_holds_the_cast_and_the_readers_own(play, crew):
    assert crew.text == "Dust Dogs: Boy, Boy 2, Ash"
    edited = play.act(play.act(crew, "dismiss", member="Boy"), "edit", member="Ash", name="Ember", power=4)
    ember = edited.state["members"][1]
    assert (ember["name"], ember["power"], ember["shooting"], ember["weapons"]) == ("Ember", 4, 6, ["shotgun"])


def test_the_other_tools_load_a_crew(play, crew):
    assert play.roll("encounter", fight="stitchmen", crew=crew).state["sides"] == ["Dust Dogs", "Stitchmen"]
    assert play.odds("check", check="trap", crew=crew)[0] == Fraction(1, 2) ** 5
    # Scatter's bonus cancels Timson's lack of armour.
    assert play.odds("attack", crew=crew, attacker="Ash")["miss"] == Fraction(1, 64)


def test_carrying_limits(play, crew):
    with pytest.raises(RollbookError, match="at most 2 rifle-sized weapons, not 3"):
        play.act(crew, "edit", member="Ash", weapon2="bow", weapon3="net-gun")
