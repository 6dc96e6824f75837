"""What happens to a character, from the sheet and from the tools that take a saved one."""

import random
import re
from fractions import Fraction

import pytest

from rollbook.errors import RollbookError
from rollbook.games.aftermath.equipment.wares import item, points_left
from rollbook.render.forms import call_html
from rollbook.tools.running import carry_on, verified

SCORES = {"strength": 1, "agility": 1, "mind": 2, "appeal": 0, "name": "Ada", "points": 10, "weapons": "pistol"}


@pytest.fixture
def make(bundled):
    return lambda **inputs: bundled.roll("aftermath/character", seed=1, **(SCORES | inputs))


@pytest.fixture
def human(make):
    return make(genotype="standard-human", boons="determined")


@pytest.fixture
def beast(make):
    return lambda kind, rank=3, **more: make(
        **{"genotype": "awakened-animal", "kind": kind, "animal": rank, "boons": "chemical-attack"} | more
    )


@pytest.fixture
def mutated(bundled, human):
    """The human, with the mutation that these dice give."""

    def give(*dice):
        gained = bundled.roll("aftermath/mutation", dice=list(dice), seed=1)
        return bundled.act(human, "mutate-character", mutations=gained)

    return give


def chance(bundled, hero, **inputs):
    return bundled.odds(hero, "roll", **inputs).get("success", 0)


def task(bundled, modifier, bonus=0):
    return bundled.odds("aftermath/task", modifier=modifier, bonus=bonus)["success"]


def test_an_animals_rank_is_offered_where_it_bears(bundled, beast):
    ape = beast("ape")
    assert ape.state["damage"] == {"brawl": 2, "melee": 2}
    assert chance(bundled, ape, attribute="strength") == task(bundled, 1)
    assert chance(bundled, ape, attribute="strength", applies="a-feat-of-strength") == task(bundled, 3)
    assert chance(bundled, ape, attribute="mind", applies="keeping-your-temper") == task(bundled, -1)
    assert chance(bundled, beast("vole"), attribute="mind", applies="sight") == task(bundled, -1)
    with pytest.raises(RollbookError):
        chance(bundled, ape, ability="animal", applies="your-species-is-good-at-this")


def test_speeds(bundled, make, beast, monkeypatch):
    monkeypatch.setitem(bundled.figures, "aftermath", {"base-move": 24})
    assert beast("hawk").state["moves"] == {"Move": 8, "Fly": 72}
    assert beast("hawk", boons="man-beast").state["moves"] == {"Move": 24, "Fly": 48}
    assert beast("shark").state["moves"] == {"Move": 0, "Swim": 72}
    assert beast("vole").state["moves"] == {"Move": 24, "Dig": 6}
    for times, feet in enumerate([12, 6, 3, 0]):
        plant = make(genotype="awakened-plant", boons="tendrils", flaws=f"limited-mobility-plant:{times}")
        assert plant.state["moves"] == {"Move": feet}


def test_a_mutants_propulsion(mutated):
    assert mutated(3, 3, 5, 3, 3, 3, 1, 1, 1, 5, 5, 5).state["moves"] == {"Move": 25, "Fly": 75}


def test_light_moves_a_flowers_lifeblood(bundled, make):
    rose = bundled.act(make(genotype="awakened-plant", species="Rose", plant=2, boons="tendrils"), "track", by=-1)
    sunny = bundled.act(rose, "switch", condition="In direct sun")
    assert sunny.state["lifeblood"] == [12, 13]
    assert bundled.act(sunny, "switch", condition="Starved of light").state["lifeblood"] == [8, 9]
    assert bundled.act(sunny, "switch", condition="In direct sun").state["lifeblood"] == [10, 11]


def test_a_frenzy_lends_strength_and_takes_it_back(bundled, make):
    raging = bundled.act(make(genotype="wastelander", boons="blood-frenzy", barbarian=1), "frenzy", dice=[3])
    assert (raging.state["attributes"]["strength"], raging.state["lifeblood"]) == (4, [14, 14])
    bleeding = bundled.act(raging, "track", by=-17)
    assert "on your feet" in str(bleeding.blocks)
    spent = bundled.act(bleeding, "switch", condition="Blood-Frenzy")
    assert (spent.state["attributes"]["strength"], spent.state["lifeblood"]) == (1, [-6, 11])
    assert "Dead" in str(spent.blocks)
    with pytest.raises(RollbookError, match="once an adventure"):
        bundled.act(spent, "frenzy")


def test_mutations_and_gear_are_offered_in_a_roll(bundled, make, mutated):
    keen = mutated(1, 1, 4, 5, 5, 2)
    assert chance(bundled, keen, attribute="mind", applies="relying-on-sight") == task(bundled, 2, 1)
    assert chance(bundled, mutated(1, 1, 1, 1, 1, 2), applies="relying-on-sight") == 0
    assert bundled.act(mutated(2, 2, 1, 4, 4, 4), "frenzy", dice=[2]).state["lifeblood"] == [13, 13]
    guide = make(genotype="standard-human", boons="lucky", supplies="compass")
    assert chance(bundled, guide, attribute="mind", applies="compass-finding-the-way") == task(bundled, 5)


def test_buying_and_selling_move_gear_and_points(bundled, human):
    bought = bundled.act(human, "buy", item="tool-kit", haggle=True, dice=[6, 5, 5, 5])
    assert (bought.state["gear"][-1]["name"], points_left(bought.state)) == ("Tool kit", 9 - 3)
    assert points_left(bundled.act(bought, "sell", item="Tool kit", dice=[1, 2]).state) == 6 + 2
    sold = bundled.act(bought, "sell", item="Pistol", dice=[5, 5])
    assert ([each["name"] for each in sold.state["gear"]], points_left(sold.state)) == (["Tool kit"], 7)
    assert bundled.act(human, "buy", item="rope", price=10, dice=[5, 5]).state == human.state


def test_hiring(bundled, human):
    hired = bundled.act(human, "hire", specialist="dok", grade="Rare", seed=1)
    assert (hired.state["gear"][-1]["name"], points_left(hired.state)) == ("Rare Dok", 5)
    assert bundled.act(hired, "hire", grade="Unique", seed=1).state == hired.state
    assert bundled.act(hired, "upkeep", seed=1).state["gear"] == human.state["gear"]
    human.state["gear"].append(item(bundled.game("aftermath"), "batteries"))
    bartered = bundled.act(human, "hire", specialist="labourer", grade="Uncommon", goods="1,2", seed=1).state
    assert ([each["name"] for each in bartered["gear"]], points_left(bartered)) == (["Uncommon Labourer"], 7)


def test_radiation_wounds_sickens_and_is_remembered(bundled, human):
    burnt = bundled.act(human, "radiation-exposure", intensity=2, dice=[1, 2, 4, 1, 3, 3])
    assert burnt.state["lifeblood"] == [5, 11]
    assert chance(bundled, burnt, attribute="mind") == task(bundled, 0)
    assert bundled.odds(burnt, "radiation-long-term")["unharmed"] == Fraction(5, 6)
    assert bundled.act(burnt, "radiation-long-term", dice=[2]).state["exposures"] == {}
    devolved = bundled.act(human, "radiation-long-term", type="mutagenic", dice=[1])
    assert bundled.act(devolved, "rest").state["hero_points"] == [4, 4]


def test_rad_resistance(bundled, make):
    adonai = make(genotype="adonai", boons="rad-resistance")
    assert bundled.odds(adonai, "radiation-exposure", intensity=3)[0] == task(bundled, 1 - 2, 1)
    assert dict(bundled.odds(adonai, "radiation-exposure", intensity=1)) == {0: 1}


def test_slime_eats_lifeblood_for_good(bundled, human):
    assert bundled.act(bundled.act(human, "slime-contact", dice=[4]), "rest").state["lifeblood"] == [7, 7]


def test_psychic_use_and_damage(bundled, human):
    wyrd = bundled.act(bundled.roll("aftermath/sample", who="jezrai-el"), "track", by=-5)
    healed = bundled.act(wyrd, "psychic-power", magnitude=1, cost=5, heal=True, dice=[3, 3, 4], inward=True)
    assert (healed.state["power"], healed.state["lifeblood"]) == ([10, 15], [9, 10])
    struck = bundled.act(human, "psychic-trauma", damage=13, dice=[4, 4, 1]).state
    assert (struck["lifeblood"][0], struck["flaws"]) == (-2, ["psychic-trauma"])


def test_a_tool_hands_back_the_saved_character_changed(bundled, human):
    button = bundled.roll("aftermath/slime-contact", character=human, dice=[4]).blocks[-1]["blocks"][0]
    assert bundled.roll(f"aftermath/{button['tool']}", **button["inputs"]).state["lifeblood"] == [7, 7]
    assert human.state["lifeblood"] == [11, 11]


def test_a_mutant_plays_drift_dice_on_the_sheet(bundled, make):
    mutant = make(genotype="mutant", mutant=1, boons="sneaky-git", flaws="mutation")
    flaws = [each for each in mutant.state["mutations"] if each["flaw"]]
    drifted = bundled.act(bundled.act(mutant, "use-drift", dice=[1, 1]), "drift", dice=[6])
    done = bundled.act(drifted, "finish", counting="6,1", seed=1)
    assert done.state["mutations"][: len(flaws)] == flaws
    assert done.state["mutations"][len(flaws)]["type"] == "Physical"
    with pytest.raises(RollbookError, match="no Drift dice"):
        bundled.act(done, "use-drift")


def test_a_vehicle_bot_has_a_body(bundled):
    for seed in range(20):
        bot = bundled.roll("aftermath/character", seed=seed, genotype="bot", kind="vehicle").state
        assert bot["lifeblood"][1] == 10 + 3 * bot["vehicle"]["size"]
        assert not bot["vehicle"]["upgrades"]
        assert (bot["attributes"]["strength"], bot["combat"]["melee"]) == (0, 0)
    assert any("vehicle" in bundled.roll("aftermath/character", seed=seed, genotype="bot").state for seed in range(30))
    armed = bundled.roll("aftermath/vehicle", seed=1, size=2)
    with pytest.raises(RollbookError, match="Equipment points"):
        bundled.roll("aftermath/character", genotype="bot", kind="vehicle", body=armed, points=0)
    bare = bundled.roll("aftermath/character", seed=1, genotype="bot", kind="vehicle", weapons="pistol", points=99)
    refitted = bundled.act(bare, "refit", body=armed).state
    assert refitted["lifeblood"][1] == armed.state["ss"]
    assert 0 < points_left(refitted) < points_left(bare.state)


def test_hoards_and_transporters_hold_real_vehicles(bundled):
    assert bundled.roll("aftermath/hire", specialist="transporter", grade="Unique").state["vehicles"][0]["size"] == 5
    assert bundled.roll("aftermath/hoard", pieces=1, dice=[6, 6, 1, 6], seed=1).state["vehicles"][0]["tl"] == 1


def test_a_hoard_is_shared_out(bundled, human):
    hoard = bundled.roll("aftermath/hoard", seed=1, pieces=3)
    gear = bundled.roll("aftermath/outfit", character=human, hoard=hoard, pieces="1,3").state["gear"]
    assert gear[1:] == hoard.state["gear"][::2]


def buttons(part):
    if isinstance(part, dict) and "action" in part:
        yield part
    elif isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from buttons(each)


@pytest.mark.parametrize("seed", range(8))
def test_any_run_of_taps_leaves_a_sheet_that_can_be_shown_again(bundled, seed):
    game, taps = bundled.game("aftermath"), random.Random(seed)
    hero = bundled.roll("aftermath/character", seed=seed)
    for step in range(25):
        offered = list(buttons(hero.blocks))
        action = taps.choice(sorted({each["action"] for each in offered}))
        inputs = taps.choice([each for each in offered if each["action"] == action]).get("args", {})
        call = carry_on(game, hero, action, inputs)
        assert "{" not in re.sub("<[^>]*>", "", call_html(call))
        if not call.questions(showing=False)[0].problems:
            hero = bundled.act(hero, action, seed=step, **inputs)
            assert verified(game, hero, lambda sides: 1).text == hero.text
            assert all(now <= most for now, most in (hero.state[key] for key in ("lifeblood", "hero_points", "power")))
