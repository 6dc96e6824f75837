import json

import pytest

from rollbook import fight
from rollbook.errors import RollbookError

# Initiative for Melky (Wits 2) and one enemy with Wits 3.
FIRST_SIDE = [5, 2, 2, 2, 2]
SECOND_SIDE = [2, 2, 5, 2, 2]


def who(result, name):
    return fight.find(result.state, name)


def points(result, name):
    return fight.level(who(result, name), "AP")


def clock(result):
    return result.state["turns"], result.state["round"], result.state["turn"]


def duel(play, enemy="alexis", initiative=FIRST_SIDE):
    return play.roll("encounter", initiative, first="melky", second=enemy)


def test_each_fight_of_the_omen_has_its_cast(play):
    sizes = {key: len(play.roll("encounter", fight=key).state["fighters"]) for key in play.game.rules["fights"]}
    assert sizes == {"trappers": 9, "screamers": 8, "stitchmen": 6, "reclaimers": 8, "skirmish": 8}


def test_edinson_may_wear_his_medium_armour(play):
    assert who(play.roll("encounter"), "Edinson")["armour"] == "light"
    assert who(play.roll("encounter", edinson_armour=True), "Edinson")["armour"] == "medium"


def test_initiative_is_the_best_die_and_ties_are_rolled_again(play):
    assert clock(duel(play, initiative=[4, 1, 4, 4, 4, 5, 5, 6, 1, 1])) == (1, 1, "Alexis")


def test_sides_alternate_and_the_quick_act_alone_at_the_end(play):
    result = play.roll("encounter", [6, 2, 2, 2, 2, 2], first="melky,yata", second="mountain-screamer")
    order = []
    while result.state["turns"] == 1:
        order.append(clock(result)[1:])
        result = play.act(result, "other")
    assert order[:3] == [(1, "Melky"), (1, "Mountain Screamer"), (1, "Yata")]
    assert order[6:] == [(3, "Mountain Screamer"), (4, "Mountain Screamer")]
    assert points(result, "Mountain Screamer") == 4


def test_a_side_chooses_who_acts(play):
    result = play.roll("encounter", [6, 2, 2, 2, 2, 2], first="melky,yata", second="alexis")
    result = play.act(play.act(result, "choose", who="Yata"), "move", [3])
    assert (points(result, "Yata"), points(result, "Melky"), result.state["turn"]) == (1, 2, "Alexis")
    assert "Yata moves up to 5″" in result.text


def test_an_attack_updates_both_sides(play):
    wounding = [5, 4, 2, 2, 2, 2]
    result = play.act(duel(play), "attack", [*wounding, 2, 2, 2, 3, *FIRST_SIDE])
    alexis = who(result, "Alexis")
    assert (alexis["flags"], alexis["meters"]) == (["wounded"], {"AP": [0, 2], "Suppression": [1, 2]})
    assert "Alexis is pinned, and runs up to 6″" in result.text
    assert points(result, "Melky") == 1
    recovered = play.act(result, "other", [5, 2, 2, 1, *FIRST_SIDE])
    assert who(recovered, "Alexis")["meters"] == {"AP": [1, 2], "Suppression": [0, 2]}


def test_rallying_costs_a_point_and_wins_back_the_marked_one(play):
    result = play.act(duel(play), "attack", [2, 2, 2, 2])
    assert points(result, "Alexis") == 1
    result = play.act(result, "rally", [5, 2, 2, 6, *FIRST_SIDE])
    assert who(result, "Alexis")["meters"] == {"AP": [1, 2], "Suppression": [0, 2]}


def test_a_jam_takes_the_whole_of_a_later_turn(play):
    result = play.act(duel(play, initiative=SECOND_SIDE), "attack", [1, 2, 2, 1, 1, 6, 2])
    result = play.act(result, "other", SECOND_SIDE)
    with pytest.raises(RollbookError, match="whole of a later turn"):
        play.act(result, "unjam")
    with pytest.raises(RollbookError, match="With"):
        play.act(result, "attack", weapon="break-action-rifle")
    result = play.act(play.act(result, "other"), "other", SECOND_SIDE)
    result = play.act(result, "unjam")
    assert (who(result, "Alexis")["faults"], points(result, "Alexis")) == ([], 0)


def test_a_slow_weapon_takes_two_points_to_reload(play):
    result = play.act(duel(play, initiative=SECOND_SIDE), "attack", [1, 2, 2, 3, 1, 6, 2])
    result = play.act(play.act(result, "other", SECOND_SIDE), "reload")
    assert who(result, "Alexis")["faults"]
    result = play.act(play.act(result, "other", SECOND_SIDE), "reload")
    assert not who(result, "Alexis")["faults"]


def test_a_readied_action_cuts_in_and_gives_the_turn_back(play):
    result = play.act(duel(play), "ready", [4, 2])
    assert clock(play.act(result, "react", [3, 3])) == (1, 1, "Alexis")
    result = play.act(result, "react", [4, 2])
    assert result.state["turn"] == "Melky"
    result = play.act(result, "move", [1])
    assert (clock(result), points(result, "Melky"), who(result, "Melky")["flags"]) == ((1, 1, "Alexis"), 1, [])


def test_the_knocked_out_may_wake_after_a_full_turn(play):
    result = duel(play, "narco-gun-hunter", SECOND_SIDE)
    result = play.act(result, "attack", [4, 2, 2, 4, 4, 2, 2, 2, 2, 2])
    assert who(result, "Melky")["flags"] == ["knocked out"]
    result = play.act(play.act(play.act(result, "next", []), "wait", []), "next", [])
    result = play.act(play.act(result, "wait", []), "next", [5, 1, *FIRST_SIDE])
    assert (who(result, "Melky")["flags"], clock(result)) == ([], (3, 1, "Melky"))


def test_a_darling_whose_mate_dies_goes_into_a_frenzy(play):
    result = play.roll(
        "encounter", [6, 2, 2, 2, 2, 2], first="plasma-reclaimer", second="narco-gun-hunter,net-gun-hunter"
    )
    result = play.act(result, "attack", [5, 5, *[5] * 7, 2, 2, 2])
    assert [fighter["flags"] for fighter in result.state["fighters"][1:]] == [["dead"], ["frenzied"]]


def test_wounds_carry_into_the_next_fight(play):
    result = play.act(duel(play), "edit", who="Melky", flags="wounded")
    later = play.roll("encounter", fight="screamers", crew=result)
    assert (who(later, "Melky")["flags"], points(later, "Melky")) == (["wounded"], 1)


@pytest.mark.parametrize("name", ["trappers", "screamers", "stitchmen", "reclaimers"])
def test_any_button_that_is_offered_works_until_the_fight_ends(play, name):
    result = play.roll("encounter", fight=name)
    for _ in range(250):
        offered = [
            b for b in play.blocks(result, "button") if b["action"] not in ("nudge", "edit", "add", "rearm", "mark")
        ]
        button = play.random.choice(offered)
        result = play.act(result, button["action"], **button.get("args", {}))
        assert json.loads(json.dumps(result.state)) == result.state
        for fighter in result.state["fighters"]:
            assert all(0 <= value <= fighter["ap"] for value, _ in fighter["meters"].values())
        assert result.state["round"] <= 4
        if not result.value.startswith("Turn"):
            break
    assert result.value.startswith("Only")


def test_a_side_with_nobody_is_refused(play):
    with pytest.raises(RollbookError, match="Second side needs at least one character"):
        play.roll("encounter", first="melky")


def test_first_aid_needs_the_skill_and_helps_a_step_at_a_time(play):
    result = play.roll("encounter", [6, 2, 2, 2, 2, 2], first="melky,yata", second="alexis")
    result = play.act(result, "edit", who="Yata", flags="dying")
    with pytest.raises(RollbookError, match="needs the skill"):
        play.act(result, "aid")
    result = play.act(result, "mark", medics="Melky")
    assert who(play.act(result, "aid", [3, 3, 3]), "Yata")["flags"] == ["dying"]
    result = play.act(result, "aid", [3, 3, 4])
    assert (who(result, "Yata")["flags"], points(result, "Melky")) == (["down"], 1)
    result = play.act(play.act(result, "other", FIRST_SIDE), "aid", [4, 1, 1])
    assert (who(result, "Yata")["flags"], points(result, "Yata")) == (["wounded"], 1)


def test_a_welder_spends_a_point_to_pick_up_a_rifle(play):
    result = play.roll("encounter", [2, 2, 2, 2, 6, 2, 2], fight="reclaimers")
    result = play.act(result, "choose", who="Welder 2")
    with pytest.raises(RollbookError, match="With"):
        play.act(result, "attack", weapon="laser-rifle")
    result = play.act(result, "pick-up")
    assert (who(result, "Welder 2")["faults"], points(result, "Welder 2")) == ([], 1)
    assert who(result, "Welder")["faults"]


@pytest.mark.parametrize(
    ("check", "dice", "name", "state"),
    [
        ("gas", [5, 2, 2, 5, 2, 4, 4, 5, 2, 2], "Melky", "helpless"),
        ("ensnare", [3, 2, 2, 2, 2, 2, 3, 2, 2, 3, 2, 2], "Mountain Screamer 2", "helpless"),
        ("trap", [4, 2, 2, 2, 4, 2, 2, 2, 2, 4, 2, 2, 4, 2, 1, 1], "Melky", "wounded"),
    ],
)
def test_a_failed_check_carries_into_its_fight(play, check, dice, name, state):
    (launch,) = play.blocks(play.roll("check", dice, check=check), "launch")
    fighters = play.roll(launch["tool"], **launch["inputs"]).state["fighters"]
    assert {each["name"]: each["flags"] for each in fighters if each["flags"]} == {name: [state]}


def test_the_helpless_are_passed_over_until_they_are_freed(play):
    result = play.act(duel(play), "mark", helpless="Melky")
    assert clock(result) == (1, 1, "Alexis")
    assert who(play.act(result, "mark", helpless=[]), "Melky")["flags"] == []
