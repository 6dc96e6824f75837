import pytest

from rollbook.errors import RollbookError


def test_lockdown_locks_on_and_frees_the_guns(battle):
    game = battle("falx lockdown-protocol smart-gun eagle-rocket", "eunock, eunock")
    with pytest.raises(RollbookError, match="needs a Lock On"):
        game.use("eagle-rocket")
    game.use("smart-gun,eagle-rocket,lockdown-protocol", 3, 6, 5, locks="X,Y", lockdown_protocol_volley=True)
    assert [game.levels(name)[0] for name in "AXY"] == [1, 1, 2]
    with pytest.raises(RollbookError, match="dug in"):
        game.do("move", zone=2)
    assert game.do("hurt", 2, who="A").levels("A")[0] == 1


def test_short_range_reaches_the_next_zone(battle):
    game = battle("falx shred-burner", "eunock, eunock")
    with pytest.raises(RollbookError, match="out of reach"):
        game.use("shred-burner")
    game.do("move", zone=2).use("shred-burner", 3, 4, 5, 1, shred_burner_more=True)
    assert [game.levels(name)[0] for name in "AXY"] == [1, 3, 2]


@pytest.mark.parametrize(("faces", "best"), [((2, 2, 2, 5), 6), ((1, 2, 3, 5), 5), ((5, 5, 5, 1), 12)])
def test_the_impact_cannon_adds_matching_dice(battle, faces, best):
    game = battle("falx impact-cannon", "eunock").set("X", power=20).use("impact-cannon", *faces, impact_cannon_more=2)
    assert game.levels("X")[0] == 20 - (best - 2)


def test_a_mesh_driver_covers_allies(battle):
    game = battle("falx mesh-driver, eunock", "eunock", zones=1).use(
        "mesh-driver", 1, mesh_driver_cover=True, wait=False
    )
    assert game.do("end").do("hurt", 4, who="B").levels("B")[0] == 4
    assert game.do("end").do("hurt", 4, who="B").levels("B")[0] == 3


def test_chaff_bypass_and_overclocker_add_dice(battle):
    game = battle("falx impact-cannon chaff-cycling tether-bypass overclocker", "eunock")
    game.use("chaff-cycling").use("tether-bypass").use("overclocker").use("impact-cannon", wait=True)
    assert (game.result.state["pools"][0]["dice"], game.levels("A")[0]) == ([6, 6, 6, 6, 12], 0)
    assert game.do("end", 1, 1, 2, 3, 1).do("end").levels("A")[0] == 0


def test_wild_logic_gives_turns_and_the_weave_reflects(battle):
    game = battle("mastodon-kong railgun", "igoreck wild-logic reflector-weave")
    assert game.result.text.startswith("Round 1: X has a bonus turn")
    assert game.do("end").use("railgun", 8, 1, 2).levels("A")[0] == 3
    assert game.do("end").result.text.startswith("Round 1: X has a bonus turn")
    assert game.do("end").result.text.startswith("Round 1: Foes act")


def test_a_shard_driver_pierces_and_sunders(battle):
    game = battle("igoreck shard-driver sunder-boost", "eunock limb-array")
    assert game.use("shard-driver,sunder-boost", 7, 1, shard_driver_pierce=2).levels("X") == (0, 13)
    assert game.do("choose")["X"]["systems"][0]["state"] == "destroyed"


def test_the_die_that_does_most_damage_counts(battle):
    game = battle("igoreck shard-driver javelin-charges", "eunock")
    assert game.use("shard-driver,javelin-charges", 4, 5, shard_driver_pierce=2).levels("X")[0] == 1


def test_javelins_move_into_reach_of_the_axe(battle):
    game = battle("igoreck shock-axe javelin-charges", "eunock", zones=2)
    game.use("shock-axe,javelin-charges", 1, 1, 1, 6, javelin_charges_more=True, to=2, shock_axe_more=True)
    assert (game["A"]["zone"], game.levels("A")[0], game.levels("X")[0]) == (2, 1, 1)


def test_a_jag_drone_attacks_for_each_boost(battle):
    game = battle("igoreck jag-drone", "eunock", zones=2).use("jag-drone", 1, 5, jag_drone_attack=2)
    assert (game.levels("A")[0], game.levels("X")[0]) == (2, 2)


def test_firebombs_burn_until_put_out(battle):
    game = battle("igoreck firebombs", "eunock", zones=2).use("firebombs").do("end").do("end", 5)
    assert game.levels("X")[0] == 2
    assert game.do("douse", zone=2).do("end").do("end").levels("X")[0] == 5


def test_an_endo_convertor_replaces_the_dramatic_hit(battle):
    game = battle("hot-fox railgun", "igoreck endo-convertor").use("railgun", 6).do("end")
    assert game.levels("X")[0] == 8
    assert game.do("end").do("end").levels("X")[0] == 5


def test_fists_swap_for_boosts(battle):
    game = battle("eunock limb-array doom-chime black-rosary", "falx mesh-driver", zones=2).do("move", zone=2)
    # The Rider's damage and its Rosary, the Chime and its Rosary, then the one fist that is left.
    game.use("limb-array", 2, 3, 4, 5, 2, limb_array_impair=1, limb_array_knockback=1, limb_array_rider=1)
    assert (game.levels("X", "Power", "STR", "Rider HP", "Rider CHA"), game["X"]["zone"]) == ((3, 7, 1, 6), 1)
    game.do("end").use("mesh-driver", wait=True)
    assert (game.result.state["pools"][0]["dice"], game["X"]["flags"]) == ([4], [])


def test_three_fists_on_one_target_disable_a_system(battle):
    game = battle(
        "eunock limb-array server-protocol meteor-fists alloy-stave", "falx mesh-driver, falx mesh-driver", zones=2
    )
    game.use("limb-array,meteor-fists,alloy-stave", *[1] * 8, split="y:1").do("choose").do("end")
    assert game.result.state["choices"] == []
    with pytest.raises(RollbookError, match="no system left"):
        game.use("mesh-driver", who="X")
    assert game.do("end").do("end").use("mesh-driver", who="X").levels("X")[0] == 3


def test_a_jump_jet_needs_its_boost_to_go_far(battle):
    game = battle("eunock jump-jet", "falx")
    with pytest.raises(RollbookError, match="out of reach"):
        game.use("jump-jet")
    assert game.use("jump-jet", 3, jump_jet_far=True)["A"]["zone"] == 3


def test_flagellation_and_the_empty_vessel(battle):
    game = battle("white-rock railgun", "eunock limb-array electro-flagellation empty-vessel-protocol", zones=1)
    assert game.set("X", flags="exposed").use("railgun", 9, 1).levels("X", "STR", "Rider STR") == (13, 10)
    game.do("end").use("limb-array", wait=True)
    assert [strike["dice"] for strike in game.result.state["pools"]] == [[6, 10]] * 4


def test_excelador_muffles_the_doom_chime_and_so_the_rosary(battle):
    game = battle("eunock limb-array doom-chime black-rosary", "falx", zones=2).do("move", zone=2)
    game.set("X", flags="excelador").use("limb-array", 3, limb_array_knockback=True, wait=True)
    assert game.levels("X", "Rider CHA", "STR") == (10, 15)
