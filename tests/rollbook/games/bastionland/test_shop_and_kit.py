from fractions import Fraction

import pytest

from rollbook.errors import RollbookError


def test_a_hat_has_a_die_for_each_column_and_a_price(bundled):
    assert bundled.roll("bastionland/hat", dice=[3, 20, 4]).text == "Bowler · Coral, £120"
    assert dict(bundled.odds("bastionland/hat", field="price")) == dict.fromkeys(range(30, 181, 30), Fraction(1, 6))


def test_alaine_stocks_three_hats_and_haggles_down_to_half(bundled):
    shop = bundled.roll("bastionland/hat-shop", dice=[1, 1, 1, 2, 2, 2, 11, 12, 6])
    assert shop.text == "Tricorne · Magpie Feathers, £30; Top · Gold Leaf, £60; Fez · Exceptionally Tall, £180"
    for item in (3, 3, 4, 4):
        shop = bundled.act(shop, "haggle", item=item)
    with pytest.raises(RollbookError, match="no lower than £90"):
        bundled.act(shop, "haggle", item=3)
    shop = bundled.act(bundled.act(shop, "buy", item=3), "buy", item=4)
    assert shop.blocks[-1]["text"] == "To pay: £130"


def test_the_suit_is_priceless_only_when_whole(bundled):
    quest = bundled.roll("bastionland/suit")
    for piece in ("Vest", "Shirt", "Collar", "Jacket", "Coat", "Trousers", "Sporran", "Sash", "Scarf"):
        quest = bundled.act(quest, "tick", piece=piece)
    assert quest.text == "9 of 9 pieces, priceless"
    assert bundled.act(quest, "tick", piece="sash").text == "8 of 9 pieces, worth £8,000"


def test_battery_odds(bundled):
    odds = bundled.odds("bastionland/battery")
    assert dict(odds) == {"Dead": Fraction(1, 6), "Last reload": Fraction(1, 3), "Charged": Fraction(1, 2)}


def test_one_rest_checks_all_that_was_used(bundled):
    kit = bundled.roll("bastionland/kit", devices="jaw-axe,altobrella", others="Torch, Torch")
    for item in ("Jaw Axe", "Jaw Axe", "Torch", "Torch 2"):
        kit = bundled.act(kit, "use", item=item)
    kit = bundled.act(kit, "rest", dice=[1, 3, 4])
    assert kit.text == "Jaw Axe: Dead; Altobrella: Charged; Torch: Last reload; Torch 2: Charged"
    with pytest.raises(RollbookError, match="Jaw Axe is dead"):
        bundled.act(kit, "use", item="Jaw Axe")
    kit = bundled.act(bundled.act(kit, "use", item="Torch"), "rest", dice=[])
    kit = bundled.act(bundled.act(kit, "recharge", item="Jaw Axe"), "drop", item="Altobrella")
    assert kit.text == "Jaw Axe: Charged; Torch: Dead; Torch 2: Charged"


def test_the_halo_costs_cha(bundled):
    kit = bundled.act(bundled.roll("bastionland/kit", devices="rad-halo"), "use", dice=[5])
    assert kit.blocks[0]["text"] == "Lose 5 CHA"
    assert bundled.act(bundled.act(kit, "excelador"), "use", dice=[5]).blocks[0]["text"] == "Lose 2 CHA"


def test_excelador_stops_half_of_all_d6_losses(bundled):
    sixth = Fraction(1, 6)
    assert dict(bundled.odds("bastionland/cha-loss", excelador=True)) == {0: 3 * sixth, 1: sixth, 2: sixth, 3: sixth}
