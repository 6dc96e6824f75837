import pytest

from rollbook.errors import RollbookError


def test_only_the_hammer_cannons_extra_die_is_a_blast(battle):
    game = battle("hot-fox hammer-cannon", "white-rock, white-rock").use(
        "hammer-cannon", 6, 1, 4, hammer_cannon_blast=True
    )
    assert [game.levels(name)[0] for name in "AXY"] == [2, 1, 3]


def test_plasma_melts_armour_in_a_blast(battle):
    game = battle("mastodon-kong plasma-battery", "white-rock, white-rock")
    game.use("plasma-battery", 12, 1, 1, 3, 1, plasma_battery_more=1, plasma_battery_blast=1, plasma_battery_melt=1)
    assert (game["X"]["flags"], game["Y"]["flags"], game.levels("A")[0]) == (["armour destroyed"], [], 2)
    assert game.set("X", power=5).do("hurt", 1, who="X").levels("X") == (4, 10)


def test_a_fractal_bombard_repeats_until_paid_off(battle):
    game = battle("hot-fox fractal-bombard", "mastodon-kong").use("fractal-bombard", 2, fractal_bombard_cling=True)
    assert game.levels("X") == (4, 18)
    assert game.do("end").do("end", 5).levels("X") == (1, 18)
    assert game.do("end").do("shake").do("end").levels("X") == (4, 18)
    with pytest.raises(RollbookError, match="harms only machines"):
        game.do("foot", side="Foes").use("fractal-bombard", target="Infantry")


def test_flak_adds_a_die_against_soft_targets(battle):
    game = battle("white-rock flak-gun", "white-rock").do("foot", side="Foes", zone=3, hp=9)
    assert game.use("flak-gun", 3, 1, 8, target="X").levels("Infantry", "HP") == (1,)
    assert game.do("end").do("end").use("flak-gun", 1, 6, target="X", flak_gun_focus=True).levels("X")[0] == 1


def test_a_shock_lash_reaches_the_pilot_through_a_shimmer_field(battle):
    game = battle("white-rock shock-lash", "white-rock shimmer-field", zones=1, first="Foes").use("shimmer-field")
    game.do("end").set("X", power=0).use("shock-lash", 4, 20, shock_lash_pilot=True)
    assert (game.levels("X", "STR", "Pilot HP"), game["X"]["flags"]) == ((13, 1), ["disabled", "crew down"])


def test_banks_work_once(battle):
    game = battle("white-rock power-bank shield-bank", "hot-fox railgun").use("shield-bank").use("power-bank")
    assert game.levels("A") == (5, 15)
    assert game.set("A", power=1).do("end").use("railgun", 10, 1).levels("A") == (0, 14)
    with pytest.raises(RollbookError, match="no system left"):
        game.do("end").use("power-bank")


def test_lazarus_passes_saves_until_the_next_turn(battle):
    game = battle("mastodon-kong lazarus-protocol", "hot-fox railgun").use("lazarus-protocol").do("end")
    assert game.use("railgun", 10)["A"]["flags"] == []
    assert game.do("end").do("end").use("railgun", 10, 20)["A"]["flags"] == ["disabled"]


def test_smart_guns_share_one_cost(battle):
    assert battle("white-rock smart-gun smart-gun", "hot-fox").do("act", 1, 2).levels("A") == (4, 15)


def test_a_jump_pack_lands_on_soft_targets_and_pods_answer(battle):
    game = battle("white-rock jump-pack", "white-rock defender-pods", first="Foes").use("defender-pods")
    game.do("foot", side="Foes", zone=3, hp=9).do("end").use("jump-pack", 5, 8)
    assert (game["A"]["zone"], game.levels("A")[0], game.levels("X")[0], game.levels("Infantry", "HP")) == (
        3,
        1,
        4,
        (1,),
    )


def test_vents_ignore_armour_and_can_spare_an_ally(battle):
    game = battle("hot-fox explosive-vents, hot-fox", "mastodon-kong", zones=1)
    game.use("explosive-vents", 2, spared="B", wait=False)
    assert [game.levels(name)[0] for name in "ABX"] == [3, 4, 4]


def test_a_squire_drone_attacks_or_shields(battle):
    game = battle("hot-fox squire-drone", "white-rock railgun", zones=2).use("squire-drone", 6)
    assert (game.levels("A")[0], game.levels("X")[0], game["Squire Drone of A"]["zone"]) == (3, 1, 2)
    game.do("end").do("end").use("squire-drone", squire_drone_action="shield").do("end")
    assert game.use("railgun", 5).levels("Squire Drone of A", "HP") == (1,)


def test_a_hot_fox_bursts_only_once(battle):
    game = battle("mastodon-kong railgun railgun", "hot-fox", zones=1).use("railgun", 7, 1, 5)
    assert game.levels("A")[0] == 3
    assert game.use("railgun-2", 4, 1).levels("X") == (0, 7)


def test_a_white_rock_rebounds_from_empty(battle):
    game = (
        battle("white-rock smart-gun shimmer-field lazarus-protocol", "hot-fox").set("A", power=0).do("end").do("end")
    )
    assert game.use("smart-gun", 1).levels("A")[0] == 4
    assert game.use("shimmer-field").levels("A")[0] == 4
    assert game.use("lazarus-protocol").levels("A")[0] == 3


def test_a_power_bank_on_the_last_point_earns_white_rocks_free_system(battle):
    game = battle("white-rock power-bank shimmer-field", "hot-fox").set("A", power=1)
    assert game.use("power-bank").use("shimmer-field").levels("A", "Power") == (5,)


def test_the_comparison_covers_those_whom_only_a_boost_would_catch(battle):
    shown = battle("hot-fox hammer-cannon", "hot-fox, hot-fox").forecast(use=["hammer-cannon"])
    # Y faces only the Overpower's d6. With Armour 2 and Power 4, a 6 leaves exactly 0.
    assert shown["grid"]["header"][0] == "At Y"
    assert [row[1:] for row in shown["grid"]["rows"]] == [[3, "0%", "0%", "0%"], [2, "16.7%", "0%", "0%"]]
