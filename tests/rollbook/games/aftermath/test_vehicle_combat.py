import random
from fractions import Fraction
from itertools import product

import pytest

import rollbook_site
from rollbook import fight
from rollbook.errors import RollbookError
from rollbook.games.aftermath.vehicles import design
from rollbook.render.forms import call_html
from rollbook.tools import running

TRACKER = "aftermath/vehicle-combat"


class Chase:
    """Plays with given dice. An action that rolls more or fewer of them fails."""

    def __init__(self, book, result):
        self.book, self.result = book, result

    def do(self, action, *dice, **inputs):
        self.result = self.book.act(self.result, action, dice=list(dice), seed=1, **inputs)
        return self

    def __getitem__(self, name):
        return fight.find(self.result.state, name)

    def level(self, name, meter="SS"):
        return fight.level(self[name], meter)

    @property
    def turn(self):
        return self.result.state["turn"]

    @property
    def news(self):
        return self.result.state["log"][-1]


def car(band=0, *guns, **changes):
    return {"band": band, "guns": [design.battery(gun) if isinstance(gun, str) else gun for gun in guns], **changes}


@pytest.fixture
def chase(bundled):
    """A, B and C are the players. Unless changed, each is SIZE 2, POW 2, MAN 3, SPD 2, SS 16, and driven at +0."""

    def start(setup=None, **cars):
        plain = design.blank(bundled.game("aftermath"), "land", 2) | {"pow": 2, "man": 3, "spd": 2, "ram": 3}
        plain |= {"ss": 16, "armour": 0}
        inputs = {f"{side}-{score}": 0 for side in ("players", "foes") for score in ("attribute", "career")}
        for side, names in (("players", "ABC"), ("foes", "XYZ")):
            states = [plain | cars[name] | {"name": name} for name in names if name in cars]
            inputs[f"{side}-saved"] = [{"kind": "vehicle", "state": state} for state in states]
        state = (result := bundled.roll(TRACKER, seed=1, **inputs | (setup or {}))).state
        for unit in state["fighters"]:
            given = cars[unit["name"]]
            unit |= {"band": given["band"], "tie": 0, "driver": unit["driver"] | given.get("driver", {})}
            unit["meters"] |= {"Vehicles": [given["count"]] * 2} if "count" in given else {}
        state["acting"] = 0
        return Chase(bundled, result).do("place")

    return start


def test_turns_go_outwards_then_by_speed_then_by_skill(chase):
    cars = {"A": car(5), "B": car(-2), "C": car(2, spd=5), "X": car(0), "Y": car(4), "Z": car(4, driver={"career": 1})}
    game, order = chase(**cars), []
    for _ in range(7):
        order.append(game.turn)
        game.do("end")
    assert ("".join(order), game.result.state["round"]) == ("XCBZYAX", 2)


def test_a_vehicle_has_as_many_actions_as_its_man(chase):
    game = chase(A=car(0), X=car(3)).do("evade", 1, 2).do("brace")
    assert game.turn == "A"
    assert game.do("lock-on").turn == "X"


def test_the_hovertank_and_the_cybertank(chase):
    hovertank = car(-2, "sun-cannon", spd=3, ss=20, armour=3, driver={"attribute": 1, "career": 3})
    blasters = design.battery("blaster", count=4)
    cybertank = car(4, blasters, size=5, pow=4, upgrades={"argos": 3}, driver={"career": 4})
    game = chase(A=hovertank, X=cybertank).do("maneuver", to=1)
    with pytest.raises(RollbookError, match="only once a round"):
        game.do("maneuver", to=2)
    game.do("attack", 1, 3)
    assert "plasma ball: miss" in game.news
    assert game.result.blocks[1]["blocks"][0]["rolls"][0]["total"] == 8
    game.do("end").do("maneuver", to=2).do("attack", 4, 5, 2, 4, 1, 2, 4, 6, 4, 5)
    assert game.level("A") == 20 - 23


def test_range_is_counted_across_the_middle_and_stops_at_five(chase):
    with pytest.raises(RollbookError, match="cannot hit at range 3"):
        chase(A=car(2, "flamethrower"), X=car(5)).do("attack")
    with pytest.raises(RollbookError, match="cannot hit at range 5"):
        chase(A=car(-3, "flamethrower"), X=car(4)).do("attack")


def test_a_gun_fires_once_a_round_and_reloads(chase):
    game = chase(A=car(0, "ballista"), X=car(1)).do("attack", 1, 2)
    with pytest.raises(RollbookError, match="until round 4"):
        game.do("attack")


def test_ammunition_jams_and_faults(chase):
    game = chase(A=car(0, "mini-gun"), X=car(1, driver={"defence": 5}))
    assert "running low" in game.do("attack", 4, 4).news
    assert "runs dry" in game.do("end").do("end").do("attack", 5, 5).news
    assert "jams" in chase(A=car(0, "mini-gun"), X=car(1)).do("attack", 1, 1).news
    faulty = car(0, "mini-gun", downgrades={"faulty-system": 1}, faulty="mini-gun")
    assert "breaks down" in chase(A=faulty, X=car(1)).do("attack", 3, 3).news


def test_evading_and_locking_on_last_until_the_next_turn(chase):
    game = chase(A=car(0), X=car(1, "mini-gun")).do("evade", 4, 5).do("end")
    assert game.do("lock-on").do("attack", 3, 5, 4).level("A") == 10
    assert game.do("end")["A"]["evading"] == 0
    assert "miss" in game.do("evade", 4, 5).do("end").do("attack", 3, 5).news


def test_a_big_gun_takes_out_small_vehicles_and_a_hero_point_takes_more(chase):
    small = car(2, size=0)
    game = chase(A=car(0, "mini-gun"), X=small, Y=small, Z=small).do("attack", 2, 4, 1)
    assert [game[name]["flags"] for name in "XYZ"] == [["taken out"], [], []]
    assert [game.do("legendary", 1)["Y"]["flags"], game["Z"]["flags"]] == [["taken out"], []]


def test_a_mighty_hit_on_a_large_vehicle_adds_dice_before_armour(chase):
    game = chase(A=car(0, "mini-gun"), X=car(2, armour=8)).do("attack", 6, 6, 1, 1)
    assert game.level("X") == 16
    assert game.do("legendary", 5).level("X") == 16 - (1 + 2 + 1 + 5 - 6)


def test_escape_pushes_a_near_enemy_back_and_then_gets_away(chase):
    game = chase(A=car(5, spd=3), X=car(3)).do("end").do("escape")
    assert game["X"]["band"] == 0
    assert game.do("escape", 4, 5)["A"]["flags"] == ["escaped"]
    with pytest.raises(RollbookError, match="only from a Sensor band"):
        game.do("escape")


def test_a_pursuer_follows_and_is_safe_from_front_guns(chase):
    quarry = car(2, "mini-gun", driver={"career": 2}, upgrades={"mine-dropper": 1})
    game = chase(A=car(0), X=quarry).do("pursue", 4, 6)
    assert game["A"]["tail"] is None
    game.do("pursue", 5, 6).do("end")
    with pytest.raises(RollbookError, match="does not face a pursuer"):
        game.do("attack")
    assert game.do("maneuver", to=4).do("follow", to=2)["A"]["band"] == 2
    assert game.do("mines", 1, 2, 2, 3, 4).level("A") == 16 - (3 + 2) - (4 + 2)
    assert game.do("shake", 3, 4)["A"]["tail"] is None


def test_an_interceptor_interrupts(chase):
    game = chase(A=car(0, "mini-gun"), B=car(-1), X=car(2, "mini-gun")).do("intercept", 4, 5).do("end").do("end")
    game.do("attack", target="B").do("attack", 3, 4, 5)
    assert (game.level("X"), game.turn, game["X"]["actions"]) == (9, "X", 3)
    assert game.do("attack", 4, 5, 1, target="B").level("B") == 13


def test_ramming(chase):
    game = chase(A=car(0, pow=4, upgrades={"ram-plate": 1}), X=car(0))
    assert game.do("ram", 3, 4, 2, 5).level("X") == 16
    game.do("ram", 3, 5, 2, 5, 6, 4, 3, 3, 5, 2)
    assert (game.level("X"), game.level("A")) == (16 - 10, 16 - 2)
    assert "Each person in X loses 3 LB" in game.result.state["log"][-2]


def test_a_small_rammer_does_a_quarter_and_a_fragile_one_crashes(chase):
    game = chase(A=car(0, size=0, pow=6, downgrades={"fragile": 1}), X=car(0, size=1))
    game.do("ram", 6, 5, 1, 2, 5, 4, 1, 1, 1, 2, 3, 4, 1)
    assert (game.level("X"), game.level("A")) == (16 - 9 // 4, 16 - 7)


def test_performance_limits_and_the_bootlegger_reverse(chase):
    ace = car(0, driver={"career": 5})
    assert "fails" in chase({"options": "limits"}, A=ace, X=car(1)).do("evade", 2, 3).news
    assert "evades" in chase({"options": "limits"}, A=ace, X=car(1)).do("evade", 2, 4).news
    assert "succeeds" in chase(A=ace, X=car(1)).do("stunt", 3, 5, difficulty="demanding").news
    assert "fails" in chase(A=ace, X=car(1)).do("stunt", 3, 4, difficulty="demanding").news


def test_the_squadron_of_twelve(chase):
    tanks = car(2, "blaster", count=12, ss=12, pow=0, driver={"career": 4})
    cybertank = car(0, design.battery("mini-gun", count=3), size=6, pow=7, ss=40, armour=13)
    game = chase(A=tanks, X=cybertank).do("attack", 3, 4, 6)
    assert (game.level("A", "Vehicles"), game.level("A")) == (11, 12)
    game.do("attack", 3, 4, 3).do("attack", 6, 6, 5)
    assert (game.level("A", "Vehicles"), game.level("A")) == (6, 2)
    assert game.do("attack", 4, 5, 5, 6).level("X") == 40 - 13
    assert "evades" in game.do("evade", 2, 4).news


def test_crew_damage_bracing_and_damage_control(chase):
    game = chase({"options": "crew"}, A=car(0, size=5, ss=60, man=4, pow=4), X=car(1))
    assert game.do("hurt", damage="4").level("A", "Crew") == 100
    assert "loses 2 LB. Crew 89%" in game.do("hurt", 5, 5, 6, damage="5").news
    assert "loses 1 LB. Crew 84%" in game.do("brace").do("hurt", 6, 5, 6, damage="5").news
    assert game.do("repair", 3, job="ss").do("repair", 1, 2, job="crew").level("A", "Crew") == 87
    with pytest.raises(RollbookError, match="nothing more"):
        game.do("repair", job="ss")
    assert "fails" in game.do("edit", who="A", crew=25).do("evade", 6, 5, 4).news
    assert game.do("end")["A"]["actions"] == 2


def test_a_system_strike_takes_a_penalty_die(chase):
    game = chase({"options": "strikes"}, A=car(0, "blaster", "blaster"), X=car(0, "cannon"))
    assert "SPD falls to 1" in game.do("attack", 3, 4, 6, part="spd").news
    assert "cannon is knocked out" in game.do("attack", 3, 4, 6, part="cannon").news
    assert game.do("end").do("repair", 4, 5, job="spd")["X"]["struck"] == []


def test_terrain_hides_targets_and_wrecks_fast_drivers(chase):
    jungle = {"terrain": "Forest, jungle"}
    with pytest.raises(RollbookError, match="range 5"):
        chase(jungle, A=car(0, "mini-gun"), X=car(1)).do("attack")
    game = chase(jungle, A=car(0, spd=3), X=car(5)).do("maneuver", 1, 2, 1, 4, 5, 3, to=3)
    assert (game["A"]["band"], game.level("A")) == (2, 16 - 9)
    assert chase(jungle, A=car(0, spd=3, mode="air"), X=car(5)).do("maneuver", to=3)["A"]["band"] == 3


def test_rolled_terrain_can_have_fog(bundled):
    ground = bundled.roll(TRACKER, terrain="roll", dice=[6, 6, 4, 4, 5, 2]).state["terrain"]
    assert (ground["name"], ground["visibility"], ground["fog"]) == ("Hills, fog or low cloud", 3, 1)


def test_missiles(chase):
    armed = car(0, upgrades={"missile-bay": 1, "mini-missile-pod": 1})
    game = chase(A=armed, X=car(5, ss=30)).do("attack", 3, 4, 1, 2, weapons="mini-missile-pod")
    assert game.do("attack", weapons="missile-bay").result.state["missiles"][0]["band"] == 3
    assert game.do("end").do("end", 3, 4, 5, 5).level("X") == 30 - (3 + 4) - 12


def test_a_saved_character_drives_and_stock_vehicles_form_a_squadron(bundled):
    yoko = bundled.roll("aftermath/sample", who=next(key for key in samples(bundled) if "yoko" in key))
    setup = {"players": "t-888", "players-drivers": [yoko], "foes": "klown-cycle:4", "foes-squadrons": True}
    game = Chase(bundled, bundled.roll(TRACKER, **setup))
    assert game["T-888"]["driver"]["career"] == 1
    assert game.do("nudge", who="Klown", meter="SS", by=-8).level("Klown", "Vehicles") == 3


def samples(book):
    return book.game("aftermath").catalog("samples").entries


def test_shields_smoke_cloaks_and_weak_spots(chase):
    def duel(**target):
        return chase(A=car(0, "blaster", driver={"career": 5}), X=car(0, spd=1, **target))

    assert duel(upgrades={"force-shield": 1}).do("attack", 1, 2, 4, 4, 3).level("X") == 16 - (8 + 2 - 3 - 2)
    assert "miss" in duel(upgrades={"cloaking-system": 1}).do("attack", 2, 3).news
    assert "miss" in duel(upgrades={"smoke-screen": 1}).do("end").do("smoke").do("end").do("attack", 1, 2).news
    heel = duel(downgrades={"achilles-heel": 1})
    assert "mighty hit" in heel.do("attack", 3, 5, 1, 1, 1, part="achilles-heel").news
    assert duel(armour=1).do("hurt", 6, who="X", personal=True).level("X") == 16 - (8 - 1 - 3)


def test_a_torpedo_can_be_shot_down(chase):
    game = chase(A=car(0, upgrades={"missile-bay": 1}), X=car(5, "mini-gun")).do("attack", weapons="missile-bay")
    assert game.do("end").do("shoot-down", 4, 5).result.state["missiles"] == []


def test_a_shot_has_the_odds_of_brute_force(bundled):
    expected = {}
    for first, second, damage, extra in product(range(1, 7), repeat=4):
        dealt = max(0, damage + 2 + extra * (first + second == 12) - 3) if first + second + 3 >= 9 else 0
        expected[dealt] = expected.get(dealt, 0) + Fraction(1, 6**4)
    assert dict(bundled.odds("aftermath/vehicle-attack", field="damage", armour=5)) == expected


def test_collision_odds(bundled):
    assert bundled.odds("aftermath/vehicle-ram")["hit"] == Fraction(575, 1296)
    assert bundled.odds("aftermath/vehicle-crash", spd=0)[0] == Fraction(1, 3)


def buttons(part):
    if isinstance(part, dict):
        yield from [part] if part.get("type") == "button" else buttons(list(part.values()))
    elif isinstance(part, list):
        for each in part:
            yield from buttons(each)


@pytest.mark.parametrize("seed", range(6))
def test_every_button_on_offer_works(bundled, seed):
    chooser, game = random.Random(seed), bundled.game("aftermath")
    foes = ["random:3", "grendal", "klown-cycle:6,robot-carnival"][seed % 3]
    setup = {"players": "random:2,t-888", "foes": foes, "options": "crew,limits,strikes", "terrain": "roll"}
    result = bundled.roll(TRACKER, seed=seed, **setup)
    for step in range(40):
        button = chooser.choice([each for each in buttons(result.blocks) if each["action"] not in ("nudge", "add")])
        action, args = button["action"], button.get("args", {})
        if button.get("form") and "rb-problems" in call_html(running.carry_on(game, result, action, args)):
            continue
        result = bundled.act(result, action, seed=step, **args)
        assert all(abs(unit["band"]) <= 5 and unit["actions"] >= 0 for unit in result.state["fighters"])


@pytest.mark.parametrize(
    ("crew", "dice", "evading"),
    [({"upgrades": {"veteran-crew": 1}}, (1, 4, 5), 1), ({"downgrades": {"substandard-crew": 1}}, (1, 4, 5), 0)],
)
def test_a_crews_quality_changes_the_first_roll_of_each_round(chase, crew, dice, evading):
    game = chase(A=car(0, size=5, **crew), X=car(3))
    for _ in range(2):
        assert game.do("evade", *dice)["A"]["evading"] == evading
        assert game.do("evade", 4, 5)["A"]["evading"] == evading + 1
        game.do("end").do("end")


def test_a_saved_hero_with_no_vehicle_takes_the_wheel(bundled):
    hero = bundled.roll("aftermath/sample", who="kenaniah")
    state = bundled.roll(TRACKER, seed=1, **{"players-saved": [hero], "players-attribute": 9}).state
    assert fight.find(state, "Warwagon")["driver"]["attribute"] == hero.state["attributes"]["agility"]


@pytest.mark.parametrize(("dice", "spare"), [((5, 5, 1), 0), ((6, 6, 1, 1), 1)])
def test_a_mighty_success_is_no_ammo_check(chase, dice, spare):
    assert chase(A=car(0, "mini-gun"), X=car(2)).do("attack", *dice)["A"]["guns"][0]["spare"] == spare


def test_pow_adds_to_a_ram_only_for_those_who_choose_that_reading():
    book = rollbook_site.load()
    ram = {"ram": 4, "target-size": 3, "dice": [6, 6, 1, 2, 5, 1]}
    assert book.roll("aftermath/vehicle-ram", **ram).fields["damage"] == 5
    book.figures["aftermath"] = {"ram-adds-pow": True}
    assert book.roll("aftermath/vehicle-ram", pow=3, **ram).fields["damage"] == 5 + 3
