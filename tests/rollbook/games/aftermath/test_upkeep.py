import pytest

from rollbook.errors import RollbookError
from rollbook.games.aftermath.equipment.wares import item, spent


@pytest.fixture
def hero(bundled):
    """A Mek with a pistol, two reloads and 6 EP."""
    game, state = bundled.game("aftermath"), bundled.roll("aftermath/character", seed=1).state
    gear = [item(game, "pistol"), item(game, "reload", 2)]
    changes = {"gear": gear, "equipment_points": 6, "tech_level": 4, "world": None, "careers": {"mek": 2}}
    return {"name": "Hero", "kind": "character", "state": state | changes | {"lifeblood": [1, 10]}}


def names(result):
    return {each["name"]: each["count"] for each in result.state["gear"]}


def test_points_are_rolled_afresh_and_a_traded_find_adds_d3(bundled, hero):
    hoard = bundled.roll("aftermath/hoard", seed=1, pieces=2)
    result = bundled.roll("aftermath/upkeep", character=hero, hoard=hoard, trade="3", dice=[1, 2, 3, 2])
    assert result.state["equipment_points"] == 6 + 3 + 2
    assert result.state["gear"][2:] == hoard.state["gear"][1:]
    assert result.state["lifeblood"] == [10, 10]
    assert len(hero["state"]["gear"]) == 2


def test_what_a_mek_makes_costs_nothing(bundled, hero):
    result = bundled.roll("aftermath/upkeep", seed=1, character=hero, made="geiger-counter")
    assert (names(result)["Geiger counter"], spent(result.state["gear"])) == (1, 3)
    hero["state"]["careers"] = {"hunter": 2}
    with pytest.raises(RollbookError, match="takes a Mek or a Juicer"):
        bundled.roll("aftermath/upkeep", character=hero, made="rope")


def test_buying_keeps_to_the_allowance_and_the_tech_level(bundled, hero):
    result = bundled.roll("aftermath/outfit", character=hero)
    assert names(bundled.act(result, "shop", weapons="reload:3")) == {"Pistol": 1, "Reload": 5}
    with pytest.raises(RollbookError, match="costs 4 EP, which is 1 more than 3"):
        bundled.act(result, "shop", supplies="fuel")
    with pytest.raises(RollbookError, match="Light pistol is TL 6"):
        bundled.act(result, "shop", weapons="light-pistol")
    assert spent(bundled.act(result, "fill", seed=1).state["gear"]) == 6


def test_dropping_and_customising_touch_one_of_a_pile(bundled, hero):
    result = bundled.act(bundled.roll("aftermath/outfit", character=hero), "drop", items=2)
    result = bundled.act(result, "customise", item="Pistol", options="damage:2")
    assert (names(result), spent(result.state["gear"])) == ({"Pistol": 1, "Reload": 1}, 6)
    with pytest.raises(RollbookError, match="the work costs 1 EP, and 0 is left"):
        bundled.act(result, "customise", item=1, options="ornament")


def test_upkeep_asks_for_a_character(bundled):
    with pytest.raises(RollbookError, match="Choose a saved character"):
        bundled.roll("aftermath/upkeep")
