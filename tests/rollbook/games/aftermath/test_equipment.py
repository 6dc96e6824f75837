from fractions import Fraction
from itertools import product

import pytest

from rollbook.errors import RollbookError
from rollbook.games.aftermath.equipment.market import local_rarity
from rollbook.games.aftermath.equipment.profiles import attacks, protection
from rollbook.games.aftermath.equipment.wares import item, spent, wares

TOTALS = [a + b for a, b in product(range(1, 7), repeat=2)]


@pytest.fixture(scope="module")
def game(bundled):
    return bundled.game("aftermath")


def carried(game, *names):
    return [item(game, name) for name in names]


def at_least(target):
    return Fraction(sum(total >= target for total in TOTALS), 36)


def test_every_cost_follows_rarity(game):
    book = {"Free": 0, "Common": 1, "Uncommon": 2, "Rare": 4, "Unique": 8}
    assert [key for key, ware in wares(game).items() if ware["cost"] != book[ware["rarity"]]] == []


def test_no_two_catalogs_share_an_id(game):
    catalogs = ("weapons", "ammunition", "armour", "gear", "riding-beasts", "household-objects")
    ids = [key for name in catalogs for key in game.catalog(name).entries]
    assert len(ids) == len(set(ids))


def test_kit_lists_name_real_wares(game):
    assert {key for wanted in game.rules["kits"].values() for key in wanted} <= set(wares(game))


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("great-sword", {"damage": "d6+2", "cost": 1}),
        ("great-crossbow", {"damage": "d6+3", "range": 100, "reload": 2}),
        ("chainsaw-axe", {"damage": "2d6", "pen": 1, "tl": 5, "cost": 4}),
        ("light-rifle", {"to_hit": 1, "range": 300, "skill": "ranged"}),
        ("microwave-rifle", {"ignores_armour": True, "target_defence": 3}),
    ],
)
def test_an_attack_has_its_familys_and_its_builds_rules(game, name, figures):
    (attack,) = attacks(game, carried(game, name))
    assert {key: attack[key] for key in figures} == figures


def test_ammunition_and_modes_give_more_attacks(game):
    gear = carried(game, "blaster-pistol", "biotoxin-rounds", "sun-rifle", "grenade-launcher", "frag-grenade")
    found = {each["name"]: (each["damage"], each["range"], each["ac"], each["pen"]) for each in attacks(game, gear)}
    assert found["Blaster pistol"] == ("2d6", 120, 3, 3)
    assert found["Blaster pistol (biotoxin rounds)"] == ("d6+3", 120, 2, 1)
    assert found["Sun rifle (plasma ball)"] == ("3d6", 60, 1, 0)
    assert found["Grenade launcher (frag grenade)"] == ("d6", 100, 0, 0)


def test_a_broken_find_is_no_use_in_a_fight(game):
    gear = [each | {"condition": "Repairable"} for each in carried(game, "pistol", "battlesuit")]
    assert (attacks(game, gear), protection(game, gear).armour) == ([], 0)


def test_one_piece_of_armour_counts_on_each_part(game):
    worn = protection(game, carried(game, "mail-shirt", "leather-coat", "mail-coif", "armour-field"))
    assert (worn.armour, worn.agility, worn.field) == (4, -1, "2d6kh1")
    suited = protection(game, carried(game, "battlesuit", "plate-cuirass"))
    assert (suited.armour, suited.agility, suited.strength) == (9, 0, 1)


def test_the_shop_adds_up_and_names_broken_rules(bundled):
    assert bundled.roll("aftermath/shop", weapons="pistol,reload:2", supplies="Geiger counter").value == 5
    with pytest.raises(RollbookError, match=r"(?s)Light rifle is TL 6.*costs 4 EP, which is 1 more than 3"):
        bundled.roll("aftermath/shop", points=3, tl=4, weapons="light-rifle")


def test_a_kit_is_legal_and_armed_at_every_budget(bundled, game):
    for points, tl in product(range(0, 25, 2), range(7)):
        gear = bundled.roll("aftermath/shop", seed=points + tl, points=points, tl=tl).state["gear"]
        assert spent(gear) <= points
        assert all(wares(game)[each["id"]]["tl"] <= tl for each in gear)
        assert attacks(game, gear)


def test_customising_costs_1_for_show_and_2_for_use(bundled, game):
    result = bundled.roll("aftermath/customise", item="pistol", options="ornament,accuracy,damage,range:2")
    (attack,) = attacks(game, result.state["gear"])
    assert (result.value, attack["to_hit"], attack["damage"], attack["range"]) == (10, 1, "d6+2", 120)
    assert bundled.roll("aftermath/customise", item="pistol", options="accuracy", mek=True).value == 1


@pytest.mark.parametrize(("name", "price", "target"), [("rope", 1, 8), ("watch", 2, 11), ("fuel", 4, 13)])
def test_finding_goods_matches_the_reference_sheet(bundled, name, price, target):
    assert bundled.odds("aftermath/buy", item=name, modifier=2)[price] == at_least(target - 2)


def test_a_settlement_shifts_rarity(bundled, game):
    assert local_rarity(game, "Common", "Village of a town") == "Uncommon"
    assert local_rarity(game, "Unique", "Village of a town") == ""
    assert local_rarity(game, "Common", "Capital of a nation") == "Common"
    assert bundled.roll("aftermath/buy", item="battlesuit").value == "not found"
    assert bundled.roll("aftermath/buy", item="battlesuit", placed=True).value == 8
    assert bundled.roll("aftermath/buy", item="battlesuit", market="Capital of a nation", dice=[6, 6]).value == 4


@pytest.mark.parametrize(("price", "modifier", "paid"), [(8, 1, 8), (8, 2, 7), (8, 5, 6), (4, 20, 2), (1, 20, 1)])
def test_haggling_takes_1_off_for_each_3_down_to_half(bundled, price, modifier, paid):
    assert bundled.roll("aftermath/haggle", price=price, modifier=modifier, dice=[5, 5]).value == paid


def test_a_failed_sale_gets_half(bundled):
    assert dict(bundled.odds("aftermath/sell", item="fuel")) == {2: 1 - at_least(9), 4: at_least(9)}


def test_a_multi_purpose_drug_reads_12_as_custom(bundled):
    result = bundled.roll("aftermath/drug", dice=[6, 6, 2, 6, 6, 4, 5, 3, 3, 4])
    assert result.text.startswith("Multi-Purpose Drug x4, oral: Whatever the GM")
    assert result.text.endswith("Restores d6 Lifeblood.")


def test_fatal_poison_kills_or_wounds(bundled):
    odds = bundled.odds("aftermath/poisoning", poison="Fatal Poison", strength=2)
    assert dict(odds) == {"hurt": at_least(10), "dead": 1 - at_least(10)}
    assert bundled.roll("aftermath/poisoning", dice=[6, 6, 6, 6, 1, 2]).value == "dead"


@pytest.mark.parametrize(("name", "target"), [("rope", 6), ("watch", 9), ("fuel", 12), ("cloaking-device", 15)])
def test_the_resourceful_packs_targets(bundled, name, target):
    assert bundled.odds("aftermath/resourceful-pack", item=name, modifier=3)["found"] == at_least(target - 3)


def test_a_vehicle_does_not_fit_in_a_pack(bundled):
    with pytest.raises(RollbookError, match="has to fit in a pack"):
        bundled.roll("aftermath/resourceful-pack", item="vehicle")


@pytest.mark.parametrize(("goods", "worth"), [("compass", 2), ("batteries", 3)])
def test_the_books_miner_is_offered_goods(bundled, goods, worth):
    fields = bundled.roll(
        "aftermath/hire", specialist="labourer", grade="Uncommon", weapons="pistol", supplies=goods
    ).fields
    assert (fields["cost"], fields["offer"]) == (2, worth)


def test_a_rare_dok_has_mind_3_and_four_drugs(bundled, game):
    dok = bundled.roll("aftermath/hire", seed=1, specialist="dok", grade="Rare").state
    drugs = [each for each in dok["gear"] if wares(game).get(each["id"], {}).get("catalog") == "drugs"]
    assert (dok["attributes"]["mind"], sum(each["count"] for each in drugs)) == (3, 4)


def test_every_specialist_can_be_hired_at_every_grade(bundled, game):
    grades = {"Uncommon": 2, "Rare": 4, "Unique": 8}
    for key, (grade, cost), tl in product(game.catalog("specialists").entries, grades.items(), (0, 3, 6)):
        hired = bundled.roll("aftermath/hire", seed=tl, specialist=key, grade=grade, tl=tl).state
        assert hired["cost"] == cost * (2 if key == "transporter" else 1)
        assert all(wares(game)[each["id"]]["tl"] <= tl for each in hired["gear"] if each["id"])
