import random

import pytest

import rollbook_site
from rollbook.errors import RollbookError
from rollbook.games.aftermath.characters.build import build_of
from rollbook.games.aftermath.characters.legality import problems
from rollbook.games.aftermath.equipment.wares import wares

TOOL = "aftermath/character"
DOUBLE_OR_MORE = {"supernatural-force": 2, "supernatural-lifeforce": 3, "batteries-required": 2, "the-hunger": 2}
DEMANDED = {
    "super-soldat": ("soldier", 3),
    "wastelander": ("barbarian", 1),
    "mutant": ("mutant", 1),
    "awakened-animal": ("animal", 1),
    "awakened-plant": ("plant", 1),
    "supernatural-entity": ("supernatural", 1),
}
PLAIN = {"genotype": "standard-human", "boons": "determined", "strength": 1, "agility": 2, "mind": 1, "appeal": 0}
PLAIN |= {"brawl": 0, "melee": 1, "ranged": 2, "defence": 1, "careers": "hunter,dok,slave,rocker", "hunter": 2}


def assert_legal(game, made):
    """The book's rules, stated apart from the builder's own checks."""
    bought, world = made["bought"], made["world"]
    for group in ("attributes", "combat", "careers"):
        assert (len(bought[group]), sum(bought[group].values())) == (4, 4)
        assert max(bought[group].values()) <= 3
    own, least = DEMANDED.get(made["genotype"], ("", 0))
    assert bought["careers"].get(own, 0) >= least
    assert all(0 <= rank <= 6 for rank in made["careers"].values())
    boons, flaws = (sum(DOUBLE_OR_MORE.get(key, 1) for key in made[name]) for name in ("boons", "flaws"))
    assert 1 <= boons <= 1 + flaws
    assert not ("wyrd" in made["careers"] and ("sorcerer" in made["careers"] or "supernatural-force" in made["boons"]))
    assert len(made["mutations"]) >= made["careers"].get("mutant", -1) + 1 + made["flaws"].count("mutation")
    assert sum(item["cost"] * item["count"] for item in made["gear"]) <= made["equipment_points"]
    assert made["name"]
    assert made["lifeblood"][0] == made["lifeblood"][1] > 0
    if world:
        assert made["genotype"] in world["genotypes"]
        assert set(bought["careers"]) <= {*world["careers"], own}
        assert 6 <= made["equipment_points"] - world["equipment_modifier"] <= 21
        top = max(world["tech_level"], world["age_tech_level"])
        assert all(wares(game)[item["id"]]["tl"] <= top for item in made["gear"])
    assert problems(game, build_of(made)) == []


def test_a_thousand_characters_over_varied_worlds_are_legal(bundled):
    game, seen = bundled.games["aftermath"], set()
    worlds = [{}, *({"world": bundled.roll("aftermath/world", seed=seed)} for seed in range(49))]
    for seed in range(1000):
        made = bundled.roll(TOOL, seed=seed, **(worlds[seed % 50] if seed % 4 else {})).state
        assert_legal(game, made)
        seen |= {made["genotype"], *made["careers"]}
    assert {*game.catalog("genotypes").entries, *game.catalog("careers").entries} <= seen


def test_any_partial_order_is_either_finished_legally_or_refused_with_a_rule(bundled):
    game, chance, finished = bundled.games["aftermath"], random.Random(5), 0
    for seed in range(250):
        inputs = {name: chance.randint(-1, 3) for name in chance.sample(["strength", "mind", "melee", "defence"], 2)}
        careers = chance.sample(list(game.catalog("careers").entries), chance.randint(0, 4))
        inputs |= {"careers": careers} | {key: chance.randint(0, 3) for key in careers[:1]}
        for name, catalog in (("genotype", "genotypes"), ("kind", "kinds"), ("boons", "boons"), ("flaws", "flaws")):
            if chance.random() < 0.25:
                inputs[name] = chance.choice(list(game.catalog(catalog).entries))
        call = bundled.call(TOOL, inputs)
        if not call.questions(showing=False)[0].problems:
            made = bundled.roll(TOOL, seed=seed, **inputs).state
            assert problems(game, build_of(made)) == []
            assert made["bought"]["attributes"]["mind"] == inputs.get("mind", made["bought"]["attributes"]["mind"])
            assert set(careers) <= set(made["careers"])
            finished += 1
    assert finished > 80


@pytest.mark.parametrize(
    ("inputs", "rule"),
    [
        ({"strength": 3, "agility": 2}, "Attributes get 4 points .* need 5"),
        ({"brawl": 1, "melee": 1, "ranged": 1, "defence": 0}, "Spend 1 more"),
        ({"mind": 4}, "Mind must start from -1 to 3"),
        ({"mind": -1, "appeal": -1}, "Only one of the attributes"),
        ({"careers": "wyrd,sorcerer"}, "both a psychic and a sorcerer"),
        ({"genotype": "wastelander", "careers": "dok,mek,slave,shade"}, "4 careers .* Barbarian must be one"),
        ({"genotype": "super-soldat", "soldier": 2}, "Soldier at rank 3"),
        ({"genotype": "awakened-animal", "boons": "man-beast:2", "flaws": "primitive", "animal": 1}, "rank 2 or more"),
        ({"genotype": "mutant", "boons": "lucky"}, "Lucky is a boon of the Standard Human"),
        ({"genotype": "standard-human", "boons": "lucky,determined"}, "count as 2, and you can afford 1"),
        ({"genotype": "standard-human", "boons": "adaptable,self-repair", "flaws": "greedy"}, "boon of the Bot"),
        ({"genotype": "alien", "boons": "alien-mutation"}, "needs the flaw Mutation"),
        ({"genotype": "bot", "kind": "utility", "boons": "cyborg"}, "Humanoid kind alone"),
        ({"genotype": "bot", "kind": "vehicle", "melee": 1}, "has no Melee"),
        ({"genotype": "bot", "kind": "hawk"}, "kind of Awakened Animal"),
        ({"mind": 0, "languages": "Tek,Magik"}, "can know 2 languages, not 3"),
        ({"weapons": "sun-rifle", "points": 3}, "Equipment points"),
        ({"weapons": "pistol", "tl": 1}, "Tech level"),
        ({"boons": "lucky", "flaws": "tasty", "kind": "angel"}, "No genotype allows"),
    ],
)
def test_a_broken_rule_is_named(bundled, inputs, rule):
    with pytest.raises(RollbookError, match=rule):
        bundled.roll(TOOL, **inputs)


def test_a_world_limits_genotypes_and_careers(bundled):
    plain = {
        "apocalypse": "WWIII",
        "species": "Humans only",
        "technology": "Iron Age",
        "supernatural": "Hokum and Fairy-Tales",
    }
    world = bundled.roll("aftermath/world", seed=1, **plain)
    with pytest.raises(RollbookError, match=r"(?s)no Bot genotype.*no Mek career"):
        bundled.roll(TOOL, world=world, genotype="bot", careers="mek")


def test_boons_and_flaws_change_the_numbers(bundled):
    inputs = {"strength": 3, "mind": 1, "flaws": "brain-damaged", "boons": "super-starkes,super-uberlebender"}
    made = bundled.roll(TOOL, seed=1, genotype="super-soldat", **inputs).state
    assert (made["attributes"]["strength"], made["attributes"]["mind"], made["lifeblood"]) == (4, -1, [16, 16])
    human = {"boons": "adaptable", "borrowed-boon": "hard-to-kill", "flaws": "greedy", "strength": 0}
    assert bundled.roll(TOOL, seed=1, genotype="standard-human", **human).state["lifeblood"] == [12, 12]
    tree = bundled.roll(TOOL, seed=1, genotype="awakened-plant", species="oak", plant=2, boons="enhanced-instincts")
    assert tree.state["armour"] == 3


def test_a_second_form_is_a_career_at_rank_one(bundled):
    demon = bundled.roll(TOOL, seed=1, genotype="supernatural-entity", species="Demon", boons="supernatural-form")
    rolled = bundled.act(demon, "roll", ability="form", attribute="mind", dice=[3, 3])
    assert f"{6 + 1 + demon.state['attributes']['mind']} against 9" in str(rolled.blocks[1])


@pytest.mark.parametrize(
    ("who", "attributes", "ranks", "lifeblood", "power", "hero_points"),
    [
        ("jezrai-el", [0, 1, 3, 1], [3, 1, 0, 0], 10, 15, 5),
        ("gree-tok", [0, 3, 2, 0], [1, 1, 1, 1], 10, 0, 5),
        ("padraig", [1, 2, 1, 0], [0, 1, 1, 2], 11, 0, 5),
        ("shitaki", [0, 3, 1, 0], [1, 1, 1, 1], 10, 11, 5),
        ("m1k43l", [2, 1, 1, 0], [2, 1, 1, 0], 12, 0, 5),
        ("kenaniah", [0, 1, 1, 2], [2, 1, 1, 0], 10, 0, 6),
        ("sgt-yoko", [2, 3, 0, 0], [3, 1, 0, 0], 12, 0, 5),
        ("warlord-hungry", [3, 1, 0, 0], [4, 1, 0, 0], 13, 0, 5),
        ("zafar", [1, 0, 2, 1], [2, 1, 1, 0], 11, 12, 5),
    ],
)
def test_the_samples_come_out_as_printed(bundled, who, attributes, ranks, lifeblood, power, hero_points):
    made = bundled.roll("aftermath/sample", who=who).state
    assert (list(made["attributes"].values()), list(made["careers"].values())) == (attributes, ranks)
    assert (made["lifeblood"][1], made["power"][1], made["hero_points"][1]) == (lifeblood, power, hero_points)
    broken = problems(bundled.games["aftermath"], build_of(made))
    assert ["need 5" in words for words in broken] == ([True] if who == "padraig" else [])


def test_a_group_can_overturn_the_close_calls():
    book = rollbook_site.load()
    book.figures["aftermath"] = {"genotype-rank": "is free", "power-from": "career rank"}
    made = book.roll(TOOL, seed=2, genotype="awakened-animal", boons="man-beast", careers="wyrd", wyrd=3, mind=0).state
    assert sum(made["bought"]["careers"].values()) == 5
    assert made["power"] == [13, 13]


def test_tracking(bundled):
    hero = bundled.roll(TOOL, seed=1, **PLAIN)
    assert "Unconscious" in str(bundled.act(hero, "track", meter="lifeblood", by=-16).blocks)
    dead = bundled.act(hero, "track", meter="lifeblood", by=-17)
    assert "Dead" in str(dead.blocks)
    assert bundled.act(dead, "rest").state["lifeblood"] == [11, 11]
    assert bundled.act(hero, "track", meter="hero-points", by=1).state["hero_points"] == [5, 5]
    with pytest.raises(RollbookError, match="cannot spend 6 Hero Points"):
        bundled.act(hero, "track", meter="hero-points", by=-6)


def test_rolling_from_the_sheet_counts_boons_and_flaws(bundled):
    yoko = bundled.roll("aftermath/sample", who="sgt-yoko")
    melee = bundled.odds(yoko, "roll", attribute="strength", ability="melee")
    assert dict(melee) == dict(bundled.odds("aftermath/task", modifier=3, bonus=1))
    defiant = bundled.odds(yoko, "roll", attribute="mind", ability="soldier", applies="programmed-soldat")
    assert dict(defiant) == dict(bundled.odds("aftermath/task", modifier=3, bonus=-1))


def test_advancing_keeps_wounds_and_ceilings(bundled):
    hurt = bundled.act(bundled.roll(TOOL, seed=1, **PLAIN), "track", by=-4)
    grown = bundled.act(hurt, "edit", strength=4, career="mek", name="Ada").state
    assert (grown["lifeblood"], grown["careers"]["mek"], grown["name"]) == ([10, 14], 0, "Ada")
    with pytest.raises(RollbookError, match="ceiling is 5"):
        bundled.act(hurt, "edit", strength=6)
    hungry = bundled.roll("aftermath/sample", who="warlord-hungry")
    assert len(bundled.act(hungry, "edit", mutant=4, seed=1).state["mutations"]) >= 7


def test_rerolling_any_part_stays_legal(bundled):
    for seed, path in enumerate(["genotype", "careers", "boons", "boons/1", "flaws", "name", "gear", "points"] * 4):
        hero = bundled.steer(bundled.roll(TOOL, seed=seed), "reroll", path, seed=seed + 100)
        assert_legal(bundled.games["aftermath"], hero.state)


def test_equipment_points(bundled):
    assert bundled.roll("aftermath/equipment-points", resources="Rocks and Ruin", dice=[1, 1, 1]).value == 0
    assert bundled.roll(TOOL, seed=1, weapons="club").state["equipment_points"] == 11 + 3


def test_names(bundled):
    for style in ("biblical", "tribal", "honorific"):
        assert len(set(bundled.roll("aftermath/name", style=style, count=20, seed=1).value.split(", "))) == 20
    assert bundled.roll("aftermath/name", style="serial", modern="Mikael").value == "M1K43L"
    worn = bundled.roll("aftermath/name", modern="Joseph Smith", count=50, seed=1).value.split(", ")
    assert "Josmith" in worn
    assert "Joseph" not in worn


def test_saved_mutations_set_the_rank_and_must_be_earned(bundled):
    saved = bundled.roll("aftermath/mutation", seed=1, count=3, type="Superfreak")
    made = bundled.roll(TOOL, seed=1, genotype="mutant", boons="sneaky-git", mutations=saved).state
    assert made["careers"]["mutant"] == 2
    assert [each["text"] for each in made["mutations"]] == [each["text"] for each in saved.state["mutations"]]
    with pytest.raises(RollbookError, match="These are 3 rolls; you have 2"):
        bundled.roll(TOOL, genotype="mutant", mutant=1, mutations=saved)


def test_adaptable_borrows_a_boon_if_none_is_named(bundled):
    made = bundled.roll(TOOL, seed=1, genotype="standard-human", boons="adaptable", flaws="debilitation").state
    assert (len(made["boons"]), len(made["flaws"])) == (2, 2)
