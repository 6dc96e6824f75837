from fractions import Fraction

import pytest

import rollbook_site
from rollbook.games.aftermath.equipment.wares import wares
from rollbook.games.aftermath.world import equipment_tech_level

ADVENTURE = "aftermath/adventure"
# A lone madman in one place, whom nothing else follows from.
PLAIN = {
    "villain": "Standard NPC",
    "villain/role": "Madman",
    "villain/role/goal": "Random Destruction",
    "locations/count": "1",
    "locations/1": "Homeland",
    "foe-1": "Waste Zombies",
    "foe-2": "Utility Droids",
    "foe-3": "Utility Droids",
}


@pytest.fixture(scope="module")
def pick(bundled):
    def steer(result, choices):
        for path, option in choices.items():
            result = bundled.steer(result, "pick", path, option, seed=1)
        return result

    plain = steer(bundled.roll(ADVENTURE, seed=1), PLAIN)
    return lambda choices: steer(plain, choices)


def foes(result):
    return result.fields["foes"].split("; ")


def draw(result, path):
    return next(each for each in result.draws if each.path == path)


def test_objectives_are_even(bundled):
    assert list(bundled.odds(ADVENTURE).values()) == [Fraction(1, 6)] * 6


def test_a_quest_has_two_to_four_other_objectives(pick):
    for count in (2, 3, 4):
        quest = pick({"objective": "Quest", "objective/how-many-adventure-objective": str(count)})
        parts = quest.fields["objective"].removeprefix("Quest: ").split("; ")
        assert len(parts) == count and "Quest" not in str(parts)


def test_double_trouble_turns_d6_plus_6_into_twice_as_many(pick):
    doubled = {"foe-1": "Double Trouble", "foe-1/doubled": "Waste Zombies"}
    counts = [foes(pick(doubled | {"foe-1/waste-zombie/count": str(total)}))[0] for total in (7, 12)]
    assert counts == ["14 Waste Zombies", "24 Waste Zombies"]
    assert len(foes(pick({"foe-1": "Double Trouble", "foe-1/doubled": "Environmental Hazard"}))) == 4


def test_a_warlord_doubles_one_foe(pick):
    result = pick({"foe-1/waste-zombie/count": "9", "villain/role": "Warlord", "villain/role/army": "foe-1"})
    assert foes(result)[0] == "18 Waste Zombies"
    assert foes(result)[1:] == foes(pick({}))[1:]


def test_a_warlord_would_sooner_lead_zombies_than_plants_or_animals(pick):
    wild = {"foe-1/waste-zombie/count": "9", "foe-2": "Flora Patch", "foe-3": "Fauna Pack"}
    assert foes(pick(wild | {"villain/role": "Warlord"}))[0] == "18 Waste Zombies"


def test_a_warlord_among_hazards_still_has_an_army(pick):
    hazards = {f"foe-{number}": "Environmental Hazard" for number in (1, 2, 3)}
    assert "Waste Barbarians" in foes(pick(hazards | {"villain/role": "Warlord"}))[3]


@pytest.mark.parametrize(
    ("choices", "added"),
    [
        ({"villain": "Robot Carnival"}, ["Kannibal Klowns"]),
        ({"villain": "Waste Zombie Lord", "villain/zone/chance": "3"}, ["Waste Zombies"]),
        ({"villain": "Waste Zombie Lord", "villain/zone/chance": "2"}, ["Waste Zombies", "rad-zone"]),
        ({"villain": "Otherworldly Entity", "villain/cult": "Civilized Rabble"}, ["Civilized", "Arcane rad-zone"]),
        ({"villain/role": "Spiritual Leader", "villain/cult": "Waste Barbarians"}, ["Waste Barbarians"]),
        ({"villain": "Sentient Cloud"}, []),
    ],
)
def test_villains_add_foes(pick, choices, added):
    extra = foes(pick(choices))[3:]
    assert len(extra) == len(added) and all(words in foe for words, foe in zip(added, extra, strict=True))


def test_an_experimenter_has_rank_5_and_monsters(pick):
    choices = {"villain/role/goal": "Scientific/Magical Experiment", "villain/role/art": "Sorcerer"}
    villain, monsters = pick(choices | {"villain/monsters/count": "4"}).state["fighters"][-2:]
    assert villain["careers"]["sorcerer"] == 5 and "AP" in villain["meters"]
    assert (monsters["name"], monsters["count"]) == ("Magical monster", 4)


def test_each_further_double_trouble_adds_a_villain(pick):
    cabal = {"villain": "Double Trouble", "villain/1": "Sentient Cloud", "villain/2": "Double Trouble"}
    result = pick(cabal | {"villain/2/1": "Standard NPC", "villain/2/2": "Robot Carnival"})
    assert result.fields["villain"] == "Sentient Cloud; Standard NPC; Robot Carnival"


@pytest.mark.parametrize(
    ("choices", "places", "shift"),
    [
        ({}, 1, 0),
        ({"locations/1": "Caverns"}, 1, 1),
        ({"locations/1": "DEFCOM", "villain": "AI Defence Grid"}, 1, -1),
        ({"villain": "AI Defence Grid"}, 2, -1),
        ({"locations/1": "Caverns", "villain": "AI Defence Grid"}, 2, 0),
        ({"locations/count": "2", "locations/1": "DEFCOM", "locations/2": "DEFCOM"}, 2, -1),
    ],
)
def test_places_shift_the_reward(pick, choices, places, shift):
    result = pick(choices)
    assert (len(result.fields["locations"].split("; ")), draw(result, "reward").mod) == (places, shift)


def test_a_reward_of_five_can_be_read_either_way(bundled):
    seed = next(seed for seed in range(99) if draw(bundled.roll(ADVENTURE, seed=seed), "reward").total == 5)
    other = rollbook_site.load()
    other.figures = {"aftermath": {"reward-five": "Knowledge"}}
    assert [book.roll(ADVENTURE, seed=seed).fields["reward"] for book in (bundled, other)] == ["Power", "Knowledge"]


def test_rerolling_one_foe_leaves_the_rest(bundled, pick):
    before = pick({})
    after = bundled.steer(before, "reroll", "foe-2", seed=5)
    assert foes(after)[1] != foes(before)[1]
    assert after.state["fighters"][0] == before.state["fighters"][0]
    assert all(after.fields[name] == before.fields[name] for name in ("objective", "locations", "villain", "reward"))


def test_an_adventure_fits_its_world(bundled):
    game = bundled.games["aftermath"]
    for seed in range(40):
        world = bundled.roll("aftermath/world", seed=seed)
        result, state = bundled.roll(ADVENTURE, world=world, seed=seed), world.state
        level, met = equipment_tech_level(game, state), result.fields["foes"] + result.fields["villain"]
        for each in result.draws:
            key = result.record["choices"].get(each.path)
            if each.path.endswith("/item") and "/alien/" not in each.path and key in wares(game):
                assert wares(game)[key]["tl"] <= level
            if each.path.endswith("/genotype"):
                assert key in state["genotypes"]
        assert all(each["tl"] <= level for each in result.state["vehicles"] if each["name"] != "Robot Carnival")
        if level < 5 and "bot" not in state["genotypes"] and state["apocalypse"] != "A.I. Revolt":
            assert not any(word in met for word in ("Droid", "Robot", "Destructor", "Hunter Killer", "Grid"))


def test_the_heroes_are_in_each_fight_that_it_starts(bundled):
    hero = bundled.roll("aftermath/sample", who="sgt-yoko")
    launch = bundled.roll(ADVENTURE, party=[hero], seed=1).blocks[-1]["blocks"][0]
    fight = bundled.roll("aftermath/fight", **launch["inputs"])
    assert [each["name"] for each in fight.state["fighters"] if each["side"] == "Heroes"] == [hero.state["name"]]


def test_every_row_of_every_table_can_be_rolled_out(bundled, pick):
    game = bundled.games["aftermath"]
    for path, name in (("objective", "objective"), ("locations/1", "location"), ("foe-1", "foe"), ("reward", "reward")):
        for row in game.table(f"adventure-{name}").rows:
            result = pick({path: row.label})
            assert [f"adventure-{name}", row.index, None] in result.rows
            for table in (game.table(each) for each in row.calls() if not each.startswith("adventure-")):
                for inner in (each for each in table.rows if not each.again):
                    after = bundled.steer(result, "pick", f"{path}/{table.id}", inner.label, seed=1)
                    assert [table.id, inner.index, None] in after.rows and "{" not in after.text


def test_the_robot_carnival_rolls_into_vehicle_combat(bundled, pick):
    villain = next(each for each in pick({"villain": "Robot Carnival"}).blocks if each.get("path") == "villain")
    (launch,) = next(each["blocks"] for each in villain["blocks"] if each["type"] == "row")
    battle = bundled.roll(f"aftermath/{launch['tool']}", seed=1, **launch["inputs"])
    assert [each["name"] for each in battle.state["fighters"] if each["side"] == "Foes"] == ["Robot Carnival"]


def test_the_title_names_the_place_of_the_errand(bundled):
    headlines = [bundled.roll("aftermath/adventure", seed=seed).blocks[0] for seed in range(40)]
    escapes = [each for each in headlines if each["text"].startswith("Survive")]
    assert escapes
    assert all(f"alive: {each['text'].partition(' · ')[2]}." in each["detail"] for each in escapes)
