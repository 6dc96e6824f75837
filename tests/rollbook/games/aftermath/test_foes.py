import pytest

from rollbook.games.aftermath.equipment.wares import wares

FOE = "aftermath/foe"


@pytest.fixture
def roll(bundled):
    return lambda foe, **inputs: bundled.roll(FOE, foe=foe, **({"seed": 1} | inputs))


@pytest.fixture
def pick(bundled):
    """Picks at each path in turn, under the foe's own scope."""

    def steer(result, *choices):
        for path, option in choices:
            result = bundled.steer(result, "pick", f"{result.inputs['foe']}/{path}", str(option), seed=1)
        return result

    return steer


def first(result):
    return result.state["fighters"][0]


def test_the_named_examples_have_their_printed_lifeblood(roll):
    printed = {"stalker": 15, "eddie": 24, "thunderhead": 60, "destructor": 26, "robotron": 13, "defence-grid": 15}
    assert {key: roll(key).fields["lifeblood"] for key in printed} == printed
    assert {roll(key).fields["lifeblood"] for key in ("delta-dawg", "perforating-poppy", "kannibal-klown")} == {3}


def test_a_cloud_of_size_60_has_thunderheads_figures(roll, pick):
    cloud = first(pick(roll("sentient-cloud"), ("scores/size", 60)))
    careers = dict(cloud["careers"])
    assert cloud["scores"] == {"mind": 6, "appeal": 6}
    assert (careers.pop("alchemist"), careers.pop("sorcerer"), sum(careers.values())) == (6, 3, 6)
    assert cloud["meters"] == {"Lifeblood": [60, 60], "AP": [16, 16]}


def test_a_zombie_lord_with_strength_4_has_24_lifeblood(roll, pick):
    lord = pick(roll("waste-zombie-lord"), ("scores/strength", 4), ("scores/scraps", 5), ("careers/count", 9))
    assert (lord.fields["lifeblood"], lord.fields["armour"], sum(first(lord)["careers"].values())) == (24, 6, 9)


def test_an_alien_npc_has_ten_lifeblood_plus_strength(bundled, roll):
    for seed in range(12):
        alien = roll("alien", npc=True, seed=seed)
        if not any(word in str(alien.blocks) for word in ("Lifeblood", "Battlesuit")):
            assert (alien.fields["count"], alien.fields["lifeblood"]) == (1, 10 + alien.fields["strength"])


def test_a_slasher_with_pelts_is_a_delta_dawg(roll, pick):
    choices = [("traits/count", 3), ("traits/1", "Slasher"), ("traits/1/agility", 3)]
    pack = pick(roll("fauna-pack"), *choices, ("traits/2", "Attractive Pelt"), ("traits/3", "Food Source"))
    dawg = first(roll("delta-dawg"))
    assert first(pack)["scores"] == dawg["scores"]
    assert first(pack)["weapons"][0]["damage"] == dawg["weapons"][0]["damage"] == "2"


def test_a_giant_is_alone_and_grows_with_each_further_giant(roll, pick):
    choices = [("traits/count", 2), ("traits/1", "Giant"), ("traits/2", "Giant")]
    giant = pick(roll("flora-patch"), *choices, ("traits/1/strength", 6), ("traits/2/strength", 2))
    assert [giant.fields[name] for name in ("count", "strength", "lifeblood")] == [1, 8, 18]
    assert not first(giant).get("rabble")


def test_six_mutations_make_a_spawn(roll, pick):
    pack, spawn = pick(roll("mutant", count=8), ("mutations/count", 6)).state["fighters"]
    assert pack["meters"]["Standing"] == [7, 7]
    assert spawn["name"] == "Mutant Spawn" and not spawn.get("rabble")
    assert len(spawn["notes"]) > len(pack["notes"]) >= 6


def test_a_tribe_has_a_chief_a_lieutenant_for_every_six_and_rides(roll, pick):
    tribe = pick(roll("waste-barbarian", count=23), ("rides", "Land, Size 3 or Less"))
    _, chief, lieutenants = tribe.state["fighters"]
    assert (chief["count"], lieutenants["count"], chief["meters"]["Lifeblood"]) == (1, 3, [13, 13])
    assert all(each["careers"] == {"road-warrior": 1} for each in tribe.state["fighters"])
    assert [(each["mode"], each["size"] <= 3) for each in tribe.state["vehicles"]] == [("land", True)] * 3
    walkers = pick(tribe, ("rides", "None or Animals"))
    assert (first(walkers)["careers"], walkers.state["vehicles"]) == ({"beast-rider": 1}, [])


def test_leaders_add_to_their_rolls_for_gear(roll):
    mods = {draw.path: draw.mod for draw in roll("waste-barbarian", count=6).draws if draw.path.endswith("weapons/1")}
    assert list(mods.values()) == [0, 3, 1]


def test_a_clan_of_klowns_has_its_ringmaster_and_beasts(roll):
    klowns, ringmaster, beasts = roll("kannibal-klown").state["fighters"]
    assert 6 <= klowns["meters"]["Standing"][0] <= 36
    assert (ringmaster["name"], ringmaster["count"]) == ("Ringmaster", 1)
    assert beasts["name"] == "Carnival Beast" and 1 <= beasts["count"] <= 3


def test_a_grade_gives_a_real_weapon_of_that_rarity(bundled, roll, pick):
    every = wares(bundled.games["aftermath"])
    for grade in ("Common", "Uncommon", "Rare", "Unique"):
        alien = pick(roll("alien"), ("weapons/count", 1), ("weapons/1", grade))
        assert every[alien.record["choices"]["alien/weapons/1/item"]]["rarity"] == grade


def test_people_spend_all_their_points(roll):
    for seed in range(10):
        folk = roll("civilized-rabble", seed=seed)
        assert sum(folk.fields[name] for name in ("brawl", "melee", "ranged")) <= 2
        npc = roll("standard-npc", seed=seed)
        ranks = next(draw.total for draw in npc.draws if draw.path.endswith("careers/count"))
        assert sum(first(npc)["careers"].values()) == ranks in (4, 5, 6)


def test_every_entry_rolls_a_foe_that_can_join_a_fight(bundled, roll):
    for key in bundled.games["aftermath"].catalog("foes").entries:
        for seed in range(4):
            foes = roll(key, seed=seed)
            joined = bundled.roll("aftermath/fight", foes=[foes]).state["fighters"]
            assert len(joined) == sum(each.get("count", 1) for each in foes.state["fighters"])
            assert foes.fields["lifeblood"] > 0


def test_a_saved_tribe_brings_its_rides_to_vehicle_combat(bundled, roll, pick):
    tribe = pick(roll("waste-barbarian", count=6), ("rides", "Land, Size 3 or Less"))
    battle = bundled.roll("aftermath/vehicle-combat", foes_saved=[tribe], seed=1)
    assert sum(each["side"] == "Foes" for each in battle.state["fighters"]) == 3
