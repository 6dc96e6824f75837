"""The rules that machines and walkers share."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rollbook.errors import RollbookError
from rollbook.render.forms import call_html
from rollbook.tools import running


def crows_ambush(battle):
    game = battle(first="Foes", zones=4)
    for crow in ("Crow", "Crow 2"):
        game.do("move", who=crow, zone=3).use("shimmer-field", who=crow)
    return game.use("hammer-cannon", who="Crow").use("hammer-cannon", 8, 3, who="Crow 2")


def test_the_gordo_example(battle):
    game = crows_ambush(battle)
    assert [game.levels(name) for name in ("Gordo", "Crow", "Crow 2")] == [(1, 18), (1, 10), (1, 10)]
    assert game.do("end").levels("Gordo") == (6, 18)
    # The last die is the Hot Fox's Blast, on the Crow beside it.
    game.use("railgun,railgun-2", 9, 2, 4, 7, 1, target="Crow", railgun_more=1)
    assert (game.levels("Gordo"), game.levels("Crow"), game["Crow"]["flags"]) == ((3, 18), (0, 6), ["disabled"])
    game.do("end")
    assert (game.levels("Crow 2"), game.levels("Crow"), game.result.state["round"]) == ((4, 10), (0, 6), 2)


def test_the_form_shows_odds_with_and_without_each_boost(battle):
    shown = crows_ambush(battle).do("end").forecast(use=["railgun", "railgun-2"], railgun_more=1)
    assert [bar[2] for bar in shown["chart"]["bars"]] == ["8/125", "61/1000", "227/800", "473/800"]
    assert shown["meter"]["value"] == 3
    # With n dice, STR is lost unless all show 5 or less.
    assert [(row[1], row[3]) for row in shown["grid"]["rows"]] == [(3, "87.5%"), (4, "75%"), (2, "93.8%"), (2, "93.8%")]


def test_impact_cannon_odds_match_brute_force(battle):
    shown = battle("falx impact-cannon overclocker", "mastodon-kong").forecast(
        use=["impact-cannon", "overclocker"], impact_cannon_more=1
    )
    tally = Counter()
    for *sixes, twelve in product(*[range(1, 7)] * 3, range(1, 13)):
        damage = max(twelve, min(12, max(face * sixes.count(face) for face in sixes))) - 3
        if damage > 6:
            tally["loses STR, fights on"] += Fraction(18 - (damage - 6), 20)
            tally["Critical Damage"] += 1 - Fraction(18 - (damage - 6), 20)
        else:
            tally["unharmed" if damage <= 0 else "hit" if damage < 6 else "exactly 0"] += 1
    assert {label: Fraction(exact) for label, _, exact in shown["chart"]["bars"]} == {
        label: Fraction(count) / (216 * 12) for label, count in tally.items()
    }


def test_limits_on_spending(battle):
    game = battle("hot-fox railgun shock-lash", "mastodon-kong railgun")
    for inputs, cause in [
        ({"use": "railgun", "railgun_more": 4}, "costs 5 Power, and A has 4"),
        ({"use": "shock-lash"}, "out of reach"),
        ({"use": "railgun", "who": "X"}, "not X's turn"),
    ]:
        with pytest.raises(RollbookError, match=cause):
            game.do("act", **inputs)
    with pytest.raises(RollbookError, match="too far"):
        game.do("move", zone=3)
    with pytest.raises(RollbookError, match="no 'railgun'"):
        game.use("railgun", 1).use("railgun", 1)
    assert game.do("end").do("end").use("railgun", 1).levels("A") == (3, 10)


def test_ending_a_turn_rolls_what_waits(battle):
    game = (
        battle("hot-fox railgun", "mastodon-kong").use("railgun", wait=True).set("X", name="Renamed").do("end", 10, 1)
    )
    assert game.levels("Renamed") == (6, 17)


@pytest.mark.parametrize(("chassis", "armour", "crew"), [("white-rock", 2, "Pilot"), ("falx", 1, "Rider")])
class TestHitTables:
    @pytest.fixture
    def hit(self, battle, chassis, armour, crew):
        def land(damage, *more):
            systems = "railgun smart-gun" if crew == "Pilot" else "mesh-driver"
            game = battle("mastodon-kong railgun railgun", f"{chassis} {systems}").set("X", power=damage)
            return game.use("railgun", damage + armour, *more)

        return land

    def test_1_hits_the_crew(self, hit, crew):
        assert hit(1, 5, 8).levels("X", f"{crew} HP", f"{crew} STR") == (0, 8)

    def test_2_overheats_for_one_turn(self, hit):
        game = hit(2).do("end")
        assert game.levels("X")[0] == 1
        assert game.do("end").do("end").levels("X")[0] == game["X"]["meters"]["Power"][1]

    def test_3_exposes_the_crew(self, hit, armour, crew):
        game = hit(3).set("X", power=1)
        if crew == "Pilot":
            assert game.use("railgun-2", armour + 5, 1, 1).levels("X", "STR", "Pilot HP", "Pilot STR") == (11, 0, 8)
        else:
            assert game.use("railgun-2", armour + 5, 1, 1).levels("X", "STR", "Rider HP", "Rider STR") == (11, 3, 6)

    def test_4_destroys_a_system(self, hit, crew):
        game = hit(4)
        if crew == "Pilot":
            with pytest.raises(RollbookError, match="no 'railgun'"):
                game.do("choose", system="railgun")
        assert game.do("choose")["X"]["systems"][-1]["state"] == "destroyed"

    def test_5_surges_unless_all_power_is_spent(self, hit):
        game = hit(5).do("end").set("X", power=1)
        assert game.do("end", 4, 1).levels("X") == (0, 12)
        assert hit(5).do("end").set("X", power=0).do("end").levels("X") == (0, 15)

    def test_6_or_more_topples(self, hit):
        game = hit(7).do("end")
        with pytest.raises(RollbookError, match="Toppled"):
            game.do("move", zone=2)
        assert (game.do("stand").levels("X")[0], game["X"]["flags"]) == (0, [])


def test_a_wreck_hurts_its_pilot(battle):
    game = battle("hot-fox railgun", "mastodon-kong").set("X", power=0, str=2).use("railgun", 9, 12, 20)
    assert (game["X"]["flags"], game.levels("X", "Pilot STR")) == (["destroyed", "crew down"], (1,))


def test_collisions(battle):
    game = battle("mastodon-kong", "hot-fox, white-rock", zones=1).do("collide", 1, 5, 6, target="X")
    assert (game.levels("X"), game.levels("A")) == ((1, 10), (3, 18))
    assert game.do("collide", 4, 1, target="Y").levels("Y") == (3, 15)
    game.do("foot", side="Foes").do("collide", 1, 2, target="Infantry")
    assert (game.levels("Infantry", "HP"), game.levels("A")) == ((1,), (3, 18))


def buttons(part):
    if isinstance(part, dict) and part.get("type") == "button":
        yield part
    elif isinstance(part, dict | list):
        for each in part.values() if isinstance(part, dict) else part:
            yield from buttons(each)


@pytest.mark.parametrize("seed", range(8))
def test_random_taps_keep_a_battle_sound(bundled, seed):
    random, game = Random(seed), bundled.game("bastionland")
    result = bundled.roll("bastionland/battle", players="walker:2,machine", foes="machine:2,walker", zones=2, seed=seed)
    for step in range(50):
        offered = [each for each in buttons(result.blocks) if each["action"] not in ("nudge", "edit", "add")]
        button = {"action": "end"} if step % 8 == 7 else random.choice(offered)
        inputs = dict(button.get("args", {}))
        for _ in range(2 if button["action"] == "act" and button.get("form") else 0):
            controls = running.carry_on(game, result, "act", inputs).questions(showing=True)[0].controls
            for control in (each for outer in controls for each in outer.get("controls", [outer])):
                if control.get("name") == "use" and "use" not in inputs:
                    inputs["use"] = random.sample(list(control["options"]), min(2, len(control["options"])))
                elif control["type"] in ("flag", "number"):
                    inputs[control["name"]] = random.randint(0, 1)
        call = running.carry_on(game, result, button["action"], inputs)
        if button.get("form") and "rb-problems" in call_html(call):
            continue
        result = call.run(lambda sides: random.randint(1, sides))
        assert all(now >= 0 for unit in result.state["fighters"] for now, _ in unit["meters"].values()), step
    assert result.state["round"] > 1


def test_an_attack_that_cannot_be_made_says_why(battle):
    with pytest.raises(RollbookError, match=r"X is out of reach of Shock Axe \(Melee, from Zone 1\)"):
        battle("igoreck shock-axe", "falx").do("act")
