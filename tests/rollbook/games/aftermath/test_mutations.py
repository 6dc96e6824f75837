from fractions import Fraction

import pytest

from rollbook.errors import RollbookError
from rollbook.games.aftermath.mutations.effects import Shift, mutate, natural_weapons, roll_shift

TOOL = "aftermath/mutation"
HUMAN = {"strength": 2, "agility": 1, "mind": 1, "defence": 2, "lifeblood": 12, "power": 0, "armour": 0}


def rolled(book, *dice, **inputs):
    return book.roll(TOOL, seed=1, dice=[face for throw in dice for face in throw], **inputs).state["mutations"]


def with_effects(*effects):
    return [{"effects": each} for each in effects]


def test_the_books_rank_2_mutant_drifts_to_a_natural_weapon(bundled):
    result = bundled.roll(TOOL, rank=2, dice=[2, 2])
    result = bundled.act(result, "keep", dice=[4])
    result = bundled.act(result, "keep", dice=[3, 1, 1])
    assert result.value == "Primitive Marks-Mutant"
    result = bundled.act(result, "drift", dice=[6])
    assert result.value == "Primitive Marks-Mutant or Mutant Shooter"
    result = bundled.act(result, "drift", dice=[6])
    assert "Natural Ranged Weapon" in result.value
    result = bundled.act(result, "finish", seed=1, counting="6,6,3")
    assert result.state["mutations"][0]["name"].startswith("Natural Ranged Weapon")
    assert result.state["drift"] == 1
    assert len(result.state["mutations"]) >= 3


def test_only_dice_on_the_table_can_count(bundled):
    result = bundled.roll(TOOL, drift=1, dice=[2, 5])
    for wrong in ("5,5", "2", "2,5,5", "x,y"):
        with pytest.raises(RollbookError, match="counts 2 of the dice that you rolled: 2, 5"):
            bundled.act(result, "keep", counting=wrong)


def test_the_last_drift_die_lets_the_rest_roll_itself(bundled):
    result = bundled.act(bundled.roll(TOOL, drift=1, dice=[1, 4]), "drift", dice=[6])
    with pytest.raises(RollbookError, match="no Drift dice left"):
        bundled.act(result, "drift")
    result = bundled.act(result, "keep", seed=2, counting="4 6")
    assert [each["type"] for each in result.state["mutations"]] == ["Defensive"]
    with pytest.raises(RollbookError, match="finished"):
        bundled.act(result, "drift")


def test_a_flaw_gets_no_drift_dice(bundled):
    assert rolled(bundled, (1, 1), (1, 1, 1), (2,), flaw=True)[0] | {"path": ""} == {
        "name": "Lost Sense (sight)",
        "text": "No sense of sight at all.",
        "type": "Sense",
        "flaw": True,
        "effects": {"when": "Relying on sight", "shift": {"automatic": "failure"}},
        "mark": "",
        "path": "",
    }
    with pytest.raises(RollbookError, match="no input 'drift'"):
        bundled.roll(TOOL, flaw=True, drift=2)


def test_superfreak_rolls_twice_and_can_recur(bundled):
    strong = ((3, 3), (6,), (5, 5, 5))
    found = rolled(bundled, (6, 6), (6, 6), *strong, *strong, *strong)
    assert [each["effects"] for each in found] == [{"strength": 1}] * 3


def test_warped_will_needs_power(bundled):
    will = ((4, 4), (4, 5))
    assert rolled(bundled, *will, (4, 4, 4), powered=True)[0]["effects"] == {"power_scale": [2, 1]}
    assert rolled(bundled, *will, (1,), (6, 6, 6))[0]["effects"] == {"mind": 3}


def test_a_burrower_digs_by_strength_unless_the_group_rolls(bundled, monkeypatch):
    burrow = ((3, 3), (5,), (6, 6, 6))
    assert "clay" in rolled(bundled, *burrow, strength=3)[0]["text"]
    assert "sand" in rolled(bundled, *burrow, strength=-1)[0]["text"]
    monkeypatch.setitem(bundled.figures, "aftermath", {"burrowing": "rolled"})
    assert "concrete" in rolled(bundled, *burrow, (5,))[0]["text"]


def test_a_unique_natural_gun_is_a_pistol(bundled):
    found = rolled(bundled, (2, 2), (6,), (4, 4, 4), (6, 6, 6), (2,), (3,))
    (weapon,) = natural_weapons(bundled.game("aftermath"), found)
    assert weapon["id"] in {"microwave-pistol", "sun-pistol", "slicer-pistol"}
    assert weapon["cost"] == 0


def test_every_row_under_table_1_finishes_as_readable_text(bundled):
    """Each row is picked once, by walking the steering from the root."""
    game, seen = bundled.game("aftermath"), set()

    def visit(result, path, table):
        for row in game.table(table).rows:
            if (table, row.index) not in seen:
                seen.add((table, row.index))
                picked = bundled.steer(result, "pick", path, f"{table}:{row.index}", seed=1)
                assert all(each["name"] and each["text"].endswith(".") for each in picked.state["mutations"])
                assert not set("{}`") & set(picked.text)
                for call in row.then:
                    if call["table"] not in ("burrow-material", "mutation-type"):
                        visit(picked, f"{path}/{call['table']}", call["table"])

    visit(bundled.roll(TOOL, seed=1, powered=True), "mutation-1", "mutation-type")
    assert {"body-part-back", "warp-distance", "abnormal-life-support", "psychic-ability"} <= {t for t, _ in seen}


def test_odds_multiply_down_the_tree(bundled):
    odds = bundled.odds(TOOL)
    assert odds["Superfreak"] == Fraction(1, 36)
    assert odds["The Blur"] == Fraction(5, 36) * Fraction(1, 6) * Fraction(1, 36)
    assert bundled.odds(TOOL, field="type")["Physical"] == Fraction(11, 36)


@pytest.mark.parametrize(
    ("effects", "changed"),
    [
        ([{"strength": -2}], {"strength": 0, "lifeblood": 10}),
        ([{"lifeblood_scale": [3, 1]}], {"lifeblood": 32}),
        ([{"lifeblood_scale": [1, 3]}], {"lifeblood": 6}),
        ([{"lifeblood_scale": [1, 2]}, {"lifeblood_scale": [2, 1]}], {}),
        ([{"psychic": True}, {"mind": 2}], {"mind": 3, "power": 13}),
        ([{"becomes": {"agility": -2, "defence": -1}}, {"agility": 1}], {"agility": -2, "defence": -1}),
        ([{"armour": 2}, {"armour": 1}], {"armour": 3}),
    ],
)
def test_mutations_change_the_numbers(bundled, effects, changed):
    assert mutate(bundled.game("aftermath"), HUMAN, with_effects(*effects)) == HUMAN | changed


def test_rabble_lifeblood_ignores_strength(bundled):
    mutations = with_effects({"strength": 2}, {"lifeblood_scale": [2, 1]})
    assert mutate(bundled.game("aftermath"), HUMAN | {"lifeblood": 3}, mutations, rabble=True)["lifeblood"] == 6


def test_a_mutation_shifts_a_roll_once_and_opposites_cancel():
    nerves = {"rolls": {"agility": {"modifier": 1}, "defence": {"modifier": 1}}}
    assert roll_shift(with_effects(nerves), "agility", "defence") == Shift(1)
    fates = with_effects(*({"rolls": {"melee": {"automatic": fate}}} for fate in ("success", "failure")))
    assert roll_shift(fates, "melee") == Shift()


def test_a_saved_character_gains_a_mutation_and_its_numbers(bundled):
    hero = bundled.roll("aftermath/character", seed=1, genotype="Standard Human")
    stronger = bundled.roll(TOOL, dice=[3, 3, 6, 5, 5, 5])
    changed = bundled.roll("aftermath/mutate-character", character=hero, mutations=stronger).state
    assert changed["attributes"]["strength"] == hero.state["attributes"]["strength"] + 1
    assert changed["lifeblood"][1] == hero.state["lifeblood"][1] + 1
    assert bundled.roll("aftermath/mutate-character", seed=1, character=hero).state["mutations"][-1]["flaw"]
