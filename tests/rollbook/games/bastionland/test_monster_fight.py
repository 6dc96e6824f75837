import pytest

from rollbook import fight
from rollbook.errors import RollbookError


@pytest.fixture
def start(bundled):
    def make(monsters, **character):
        hunters = [
            bundled.roll("bastionland/character", **{"name": name, "str": 10, "hp": 3, "seed": 1} | character)
            for name in ("Ada", "Bo")
        ]
        return bundled.roll("bastionland/fight", monsters=monsters, party=hunters)

    return make


def condition(result, name):
    fighter = fight.find(result.state, name)
    return [meter[0] for meter in fighter["meters"].values()] + fighter["flags"]


def test_allies_pool_their_dice_against_armour(bundled, start):
    result = bundled.act(start("spider-dragon"), "attack", who="Ada", allies="bo-weapon", dice=[4, 6])
    assert condition(result, "Spider Dragon") == [11, 18]
    assert condition(bundled.act(result, "rest"), "Spider Dragon") == [15, 18]


def test_web_acid_webs_those_who_lose_str_once_a_day(bundled, start):
    spray = {"who": "Spider Dragon", "with": "web-acid"}
    result = bundled.act(start("spider-dragon"), "attack", caught="bo", dice=[5, 8, 2], **spray)
    assert (condition(result, "Ada"), condition(result, "Bo")) == ([0, 8, "webbed"], [1, 10])
    with pytest.raises(RollbookError, match="no 'web-acid'"):
        bundled.act(result, "attack", **spray)


def test_the_sentry_stops_only_at_str_0(bundled, start):
    result = bundled.act(start("floating-sentry"), "attack", who="Ada", dice=[6])
    assert condition(result, "Floating Sentry") == [2]
    assert condition(bundled.act(result, "attack", who="Bo", dice=[2]), "Floating Sentry") == [0, "dead"]


def test_a_dead_servant_bursts_and_restores_its_master(bundled, start):
    result = bundled.act(start("blood-servant", weapon="d12"), "character", name="Master", side="Monsters", str=12)
    result = bundled.act(result, "edit", who="Master", str=4, flags="blood master")
    result = bundled.act(result, "attack", who="Ada", target="Blood Servant", dice=[10])
    assert condition(result, "Master")[1] == 12
    result = bundled.act(result, "attack", who="Blood Servant", target="Ada", dice=[3])
    assert condition(result, "Ada") == [0, 10, "scar due"]
    with pytest.raises(RollbookError, match="out of the fight"):
        bundled.act(result, "attack", who="Blood Servant")


def test_concussion_armour_strikes_back(bundled, start):
    result = bundled.act(
        start("spider-dragon", devices="concussion-armour"), "attack", who="Spider Dragon", dice=[8, 1, 20, 9]
    )
    assert (condition(result, "Ada"), condition(result, "Spider Dragon")) == ([0, 6, "critical"], [8, 18])


def test_a_puffer_suit_ignores_armour_and_gives_it(bundled, start):
    result = bundled.act(start("spider-dragon", devices="puffer-suit"), "attack", dice=[5], **{"with": "puff-up"})
    result = bundled.act(result, "attack", who="Spider Dragon", dice=[4, 1])
    assert (condition(result, "Ada"), condition(result, "Spider Dragon")) == ([1, 10, "puffed up"], [10, 18])
    with pytest.raises(RollbookError, match="no 'puff-up'"):
        bundled.act(result, "attack", who="Ada", **{"with": "puff-up"})


def test_a_vacuum_cannon_pulls_those_who_fail_a_str_save(bundled, start):
    result = bundled.act(start("blood-servant,floating-sentry", devices="vacuum-cannon"), "pull", dice=[5, 9])
    assert result.text == "Blood Servant stands firm. Floating Sentry is pulled towards Ada."


@pytest.mark.parametrize(("excelador", "left"), [(False, 5), (True, 8)])
def test_excelador_is_armour_against_the_halo(bundled, start, excelador, left):
    result = bundled.act(start("blood-servant", devices="rad-halo", cha=10, excelador=excelador), "drain", dice=[5])
    assert fight.level(fight.find(result.state, "Ada"), "CHA") == left


def test_one_button_pools_a_whole_side(bundled, start):
    result = start("spider-dragon")
    party = result.blocks[1]["blocks"][0]
    assert condition(bundled.act(result, "attack", dice=[2, 6], **party["args"]), "Spider Dragon") == [11, 18]
