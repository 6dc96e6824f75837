import json
from random import Random

import pytest

from rollbook.errors import RollbookError
from rollbook.render import blocks_html

FIGHT = "aftermath/fight"


def who(result, name):
    return next(each for each in result.state["fighters"] if each["name"] == name)


def level(result, name, meter="Lifeblood"):
    return who(result, name)["meters"][meter][0]


def buttons(blocks):
    for block in blocks:
        if block["type"] == "button":
            yield block
        yield from buttons(block.get("blocks", ()))


@pytest.fixture
def armed(bundled):
    """Ann, with these weapons and no skill, faces something from the bestiary."""

    def start(weapons, bestiary="robotron", **more):
        fight = bundled.roll(FIGHT, bestiary=bestiary, seed=1)
        return bundled.act(fight, "numbers", name="Ann", side="Heroes", agility=4, weapons=weapons, **more)

    return start


def test_the_most_agile_act_first_and_the_fallen_are_skipped(bundled, armed):
    fight = armed("pistol", "robotron,hunter-killer:2")
    assert [each["name"] for each in fight.state["fighters"]] == ["Ann", "Hunter Killers", "Robotron"]
    fight = bundled.act(fight, "attack", target="Hunter Killers", shots=2, dice=[4, 5, 6] * 2)
    assert (level(fight, "Hunter Killers", "Standing"), fight.state["turn"]) == (0, "Robotron")
    fight = bundled.act(fight, "next")
    assert (fight.state["round"], fight.state["turn"]) == (2, "Ann")


def test_the_order_can_be_changed(bundled, armed):
    fight = bundled.act(armed("pistol"), "order", fighter_2=9)
    assert [each["name"] for each in fight.state["fighters"]] == ["Robotron", "Ann"]
    assert fight.state["turn"] == "Robotron"


def test_shots_can_go_to_different_targets(bundled, armed):
    fight = armed("blaster pistol", "robotron:2")
    fight = bundled.act(fight, "attack", shots=2, target_2="Robotron 2", dice=[4, 5, 2, 3, 4, 5, 3, 4])
    assert (level(fight, "Robotron"), level(fight, "Robotron 2")) == (13 - 2, 13 - 4)


def test_a_killbot_loses_a_weapon_for_every_five_damage_but_never_its_bash(bundled, armed):
    fight, working = armed("pistol", "destructor"), []
    for _ in range(5):
        fight = bundled.act(fight, "harm", who="Destructor", amount="5", seed=1)
        working.append([each["name"] for each in who(fight, "Destructor")["weapons"] if not each.get("out")])
    assert [len(names) for names in working] == [3, 2, 1, 1, 1]
    assert working[-1] == ["Bash"]


def test_a_jam_lasts_until_it_is_cleared(bundled, armed):
    fight = bundled.act(armed("pistol"), "attack", dice=[1, 1])
    with pytest.raises(RollbookError, match="has no 'pistol'"):
        bundled.act(fight, "attack", who="Ann", weapon="pistol")
    assert who(bundled.act(fight, "ready", who="Ann", dice=[1, 3]), "Ann")["weapons"][0]["out"] == "jammed"
    assert not who(bundled.act(fight, "ready", who="Ann", dice=[2, 3]), "Ann")["weapons"][0]["out"]


def test_a_reload_cancels_one_ammo_check(bundled):
    hero = bundled.roll("aftermath/sample", who="kenaniah").stored()
    gear = [{"id": key, "name": key.title(), "count": 1, "cost": 1} for key in ("pistol", "reload")]
    hero["state"] = hero["state"] | {"gear": gear}
    fight = bundled.roll(FIGHT, party=[hero], bestiary="destructor")
    name, states = hero["state"]["name"], []
    for _ in range(2):
        fight = bundled.act(fight, "attack", who=name, weapon="pistol", dice=[5, 5, 1])
        pistol = next(each for each in who(fight, name)["weapons"] if each["id"] == "pistol")
        states.append((level(fight, name, "Reloads"), pistol.get("out")))
    assert states == [(0, None), (0, "empty")]


def test_a_legendary_success_costs_a_hero_point(bundled):
    fight = bundled.roll(FIGHT, samples="kenaniah", bestiary="waste-zombie:30", seed=1)
    name = fight.state["fighters"][0]["name"]
    mighty = bundled.act(fight, "attack", who=name, weapon="fist", dice=[6, 6, 2])
    legendary = bundled.steer(mighty, "pick", "shot/1/mighty/choice", "legendary-rabble")
    assert [level(each, name, "Hero Points") for each in (mighty, legendary)] == [6, 5]
    fallen = [30 - level(each, "Waste Zombies", "Standing") for each in (mighty, legendary)]
    assert fallen[1] == 2 * fallen[0] > 0


def test_a_crossbow_takes_a_turn_to_load_and_a_grenade_is_used_up(bundled, armed):
    fight = bundled.act(armed("crossbow,frag grenade"), "attack", weapon="crossbow", dice=[1, 2])
    fight = bundled.act(fight, "attack", who="Ann", weapon="frag grenade", dice=[1, 2])
    labels = [each["label"] for each in buttons(fight.blocks)]
    assert "Load crossbow (unloaded)" in labels and not any("grenade" in label for label in labels)
    assert "Crossbow" in [each["label"] for each in buttons(bundled.act(fight, "ready", who="Ann").blocks)]


def test_mishaps_hurt_the_user_or_the_weapon(bundled, armed):
    burst = bundled.act(armed("flame pack"), "attack", dice=[1, 1, 4])
    assert (level(burst, "Ann"), who(burst, "Ann")["weapons"][0]["out"]) == (6, "wrecked")
    flat = bundled.act(armed("chainsaw sword"), "attack", dice=[1, 1])
    assert who(flat, "Ann")["weapons"][0]["damage"] == "d6"


def test_a_blast_catches_bystanders_on_the_same_roll(bundled, armed):
    fight = armed("frag grenade", "waste-zombie:6,hunter-killer:6")
    also = {"Hunter Killers": 2}
    for dice, killers in (([2, 3, 4], 6), ([4, 4, 4], 4)):
        after = bundled.act(
            fight, "attack", weapon="frag grenade", target="Waste Zombies", caught="none:3", also=also, dice=dice
        )
        assert [level(after, name, "Standing") for name in ("Waste Zombies", "Hunter Killers")] == [3, killers]


def test_zombies_bite_better_when_they_hold_and_surely_when_they_drag_down(bundled, armed):
    fight = armed("club", "waste-zombie:1")
    bite = {"who": "Waste Zombie", "weapon": "bite"}
    assert level(bundled.act(fight, "attack", dice=[1, 2], **bite), "Ann") == 10
    held = bundled.act(fight, "attack", who="Waste Zombie", weapon="grab and hold", dice=[3, 3])
    assert level(bundled.act(held, "attack", dice=[1, 2, 4], **bite), "Ann") == 6
    down = bundled.act(fight, "edit", who="Ann", flags="dragged down")
    assert level(bundled.act(down, "attack", dice=[5], **bite), "Ann") == 5


def test_each_of_a_pack_rolls_and_none_strikes_the_fallen(bundled, armed):
    fight = armed("pistol", "hunter-killer:5")
    fight = bundled.act(fight, "attack", who="Hunter Killers", dice=[1, 1, 4, 5, 6, 4, 5, 6])
    assert level(fight, "Ann") == 10 - 14
    assert "The heroes have fallen" in str(fight.blocks)


def test_a_packs_jammed_and_empty_guns_stay_out_of_its_attacks(bundled):
    def labels(result):
        return [each["label"] for each in buttons(result.blocks)]

    fight = bundled.roll(FIGHT, bestiary="destructor")
    gang = {"name": "Gang", "side": "Heroes", "agility": 1, "rabble": True, "count": 4, "weapons": "pistol"}
    fight, fire = bundled.act(fight, "numbers", **gang), {"who": "Gang", "weapon": "pistol"}
    # A jam, a hit that fails the Ammo Check, and two misses.
    fight = bundled.act(bundled.act(fight, "attack", dice=[1, 1, 5, 5, 1, 1, 2, 1, 2], **fire), "next")
    assert "Pistol: 1 jammed, 1 empty" in str(fight.blocks) and labels(fight)[0] == "2 attack: Pistol"
    # Two misses, and Agility 1 clears the jam on an 8.
    for clearing, able in (([3, 4], 2), ([3, 5], 3)):
        after = bundled.act(bundled.act(fight, "attack", dice=[1, 2, 1, 2, *clearing], **fire), "next")
        assert labels(after)[0] == f"{able} attack: Pistol"
    assert labels(bundled.act(after, "tend", renew="empty", **fire))[0] == "4 attack: Pistol"


def test_a_pack_takes_a_turn_to_load_its_crossbows(bundled, armed):
    fight = bundled.act(armed("crossbow", rabble=True, count=2), "attack", weapon="crossbow", dice=[1, 2, 1, 2])
    with pytest.raises(RollbookError, match="has no 'crossbow'"):
        bundled.act(fight, "attack", who="Ann", weapon="crossbow")
    load = next(each for each in buttons(fight.blocks) if each["label"] == "Load crossbow (unloaded)")
    fight = bundled.act(fight, load["action"], **load["args"])
    assert "0 of 2 hit" in bundled.act(fight, "attack", who="Ann", weapon="crossbow", dice=[1, 2, 1, 2]).text


def test_mutations_change_a_heros_defence_and_wounds(bundled):
    hero = bundled.roll("aftermath/sample", who="kenaniah").stored()
    effects = ({"frailty": "2"}, {"rolls": {"defence": {"modifier": 2}}})
    mutations = [{"name": "Odd", "text": "", "flaw": False, "effects": each} for each in effects]
    hero["state"] = hero["state"] | {
        "gear": [],
        "mutations": mutations,
        "combat": hero["state"]["combat"] | {"defence": 0},
    }
    fight, name = bundled.roll(FIGHT, party=[hero], bestiary="waste-zombie:1"), hero["state"]["name"]
    assert level(bundled.act(fight, "attack", who="Waste Zombie", dice=[3, 4]), name) == 10
    assert level(bundled.act(fight, "attack", who="Waste Zombie", dice=[3, 5, 1]), name) == 10 - 3


def test_an_adventures_foes_load_whole_or_in_part(bundled):
    adventure = bundled.roll("aftermath/adventure", seed=1)
    foes = adventure.state["fighters"]
    assert len(bundled.roll(FIGHT, foes=[adventure]).state["fighters"]) == sum(each.get("count", 1) for each in foes)
    some = bundled.roll(FIGHT, foes=[adventure], groups=[foes[0]["group"]])
    assert {each["group"] for each in some.state["fighters"]} == {foes[0]["group"]}


def test_a_hired_specialist_fights_beside_the_heroes(bundled):
    hired = bundled.roll("aftermath/hire", seed=1)
    (fighter,) = bundled.roll(FIGHT, party=[hired]).state["fighters"]
    assert (fighter["side"], fighter["meters"]["Lifeblood"]) == ("Heroes", hired.state["lifeblood"])


@pytest.mark.parametrize("seed", range(6))
def test_any_button_can_be_tapped_at_any_time(bundled, seed):
    chance, game = Random(seed), bundled.games["aftermath"]
    party = [bundled.roll("aftermath/character", seed=seed * 3 + n) for n in range(3)]
    fight = bundled.roll(FIGHT, party=party, foes=[bundled.roll("aftermath/foe", seed=seed)], seed=seed)
    for step in range(25):
        offered = list(buttons(fight.blocks))
        acts = [each for each in offered if each["action"] in ("attack", "ready", "tend")]
        button = chance.choice([offered[0], offered[0], chance.choice(acts or offered)])
        before = json.dumps(fight.state)
        after = bundled.act(fight, button["action"], seed=step, **button.get("args", {}))
        assert json.dumps(fight.state) == before
        fight = after
    assert all(m[0] >= 0 for e in fight.state["fighters"] for label, m in e["meters"].items() if label != "Lifeblood")
    assert "rb-meter" in blocks_html(fight.blocks, game)


def test_a_hero_in_a_frenzy_fights_on_at_0_lifeblood(bundled):
    hero = bundled.roll("aftermath/sample", who="kenaniah").stored()
    hero["state"] = hero["state"] | {"conditions": {"Blood-Frenzy": {}}, "lifeblood": [0, 10]}
    fight, name = bundled.roll(FIGHT, party=[hero], bestiary="eddie"), hero["state"]["name"]
    assert "1 of the heroes" in fight.text
    assert "0 of the heroes" in bundled.act(fight, "edit", who=name, flags="held").text


def test_an_energy_weapon_ignores_armour_until_its_pack_is_flat(bundled, armed):
    fight = armed("energy sword")
    assert level(bundled.act(fight, "attack", dice=[4, 5, 1, 2]), "Robotron") == 13 - 3
    flat = bundled.act(fight, "attack", dice=[1, 1])
    assert level(bundled.act(flat, "attack", who="Ann", dice=[4, 5, 6]), "Robotron") == 13


def test_a_sheet_starts_a_fight_with_its_character(bundled):
    sheet = bundled.roll("aftermath/sample", who="sgt-yoko")
    rows = (block["blocks"] for block in sheet.blocks if block["type"] == "row")
    launch = next(each for row in rows for each in row if each.get("tool") == "fight")
    assert level(bundled.roll(FIGHT, **launch["inputs"]), "Sgt. Yoko") == 12
