from fractions import Fraction

import pytest

from rollbook.games.aftermath.archeotech.hoards import candidates
from rollbook.games.aftermath.equipment.wares import wares


def test_every_type_has_items_at_every_tech_level(bundled):
    game = bundled.game("aftermath")
    assert all(candidates(game, source, tl) for source in ("household", "gear", "weapons") for tl in range(1, 7))


def test_finds_fit_their_tech_level_and_the_final_age(bundled):
    game = bundled.game("aftermath")
    finds = [f for seed in range(6) for f in bundled.roll("aftermath/hoard", seed=seed, tl=4, pieces=20).state["gear"]]
    assert {find["tl"] for find in finds} == {1, 2, 3, 4}
    assert all(wares(game)[find["id"]]["tl"] <= find["tl"] for find in finds if find["id"] in wares(game))


def test_a_find_takes_the_books_three_rolls(bundled):
    (find,) = bundled.roll("aftermath/hoard", seed=1, dice=[1, 4, 5, 6, 4]).state["gear"]
    ware = wares(bundled.game("aftermath"))[find["id"]]
    assert (ware["catalog"], ware["tl"], find["condition"]) == ("weapons", 6, "Repairable")
    assert ware["rarity"] != "Unique"


def test_condition_odds_follow_the_matrix(bundled):
    odds = bundled.odds("aftermath/hoard", field="condition")
    assert odds["Broken"] == Fraction(0 + 0 + 1 + 1 + 2 + 3, 36)
    assert odds["Functional"] == Fraction(5 + 5 + 4 + 3 + 2 + 1, 36)


def test_identifying_uses_the_tech_levels_modifier_and_time(bundled):
    result = bundled.roll("aftermath/identify-archeotech", tl=5, modifier=4, dice=[5, 6, 3])
    assert (result.value, result.fields["time"]) == ("identified", "30 hours")
    assert bundled.roll("aftermath/identify-archeotech", tl=5, modifier=3, dice=[5, 6, 3]).value == "a mystery"


def test_a_rushed_repair_is_quicker_and_harder(bundled):
    assert bundled.roll("aftermath/repair-archeotech", tl=4, modifier=2, dice=[5, 5, 3]).value == "repaired"
    rushed = bundled.roll("aftermath/repair-archeotech", tl=4, modifier=2, rush=True, dice=[5, 5, 3])
    assert (rushed.value, rushed.fields["time"]) == ("not repaired", "15 hours")
    assert bundled.odds("aftermath/repair-archeotech", tl=4)["ruined"] == Fraction(1, 36)


@pytest.mark.parametrize(("tl", "drains"), [(3, 0), (4, 3), (5, 1), (6, 0)])
def test_batteries_drain_by_tech_level(bundled, tl, drains):
    assert bundled.odds("aftermath/power-archeotech", tl=tl)["holds"] == Fraction(36 - drains, 36)
