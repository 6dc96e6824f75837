import pytest

from rollbook.errors import RollbookError
from rollbook.games.aftermath.vehicles import design, sheet

WORKSHOP = "aftermath/vehicle"
FIGURES = ("size", "pow", "man", "spd", "ram", "ss", "armour")
# As printed on pp. 131-133, then the points spent and the upgrades taken.
STOCK = {
    "klown-cycle": ((0, 1, 4, 2, 1, 8, 0), 4, 3),
    "v9-interceptor": ((1, 2, 3, 3, 2, 13, 0), 5, 4),
    "warwagon": ((2, 3, 3, 1, 4, 18, 2), 6, 6),
    "big-macdonald": ((3, 3, 3, 1, 5, 21, 2), 6, 9),
    "t-888": ((4, 3, 2, 1, 6, 24, 6), 8, 13),
    "grendal": ((5, 4, 3, 2, 7, 25, 6), 9, 19),
    "robot-carnival": ((6, 9, 3, 1, 11, 46, 9), 10, 150),
}
KLOWN = {
    "size": 0,
    "pow": 1,
    "man": 3,
    "spd": 1,
    "gun-1": "mini-gun",
    "upgrades": "turbo-boosters,enhanced-maneuvering",
}


def figures(result):
    return tuple(result.fields[name] for name in FIGURES)


@pytest.mark.parametrize("seed", range(3))
def test_given_ratings_leave_nothing_to_chance(bundled, seed):
    assert figures(bundled.roll(WORKSHOP, size=2, pow=3, man=3, spd=1, seed=seed)) == (2, 3, 3, 1, 4, 16, 0)


def test_the_klown_cycle_step_by_step(bundled):
    bare = bundled.roll(WORKSHOP, start="own", size=0)
    assert figures(bare) == (0, 0, 1, 0, 1, 10, 0)
    assert design.pool(bundled.game("aftermath"), bare.state) == (0, 4)
    with pytest.raises(RollbookError, match="3 upgrades and room for 2"):
        bundled.roll(WORKSHOP, **KLOWN, downgrades="fragile")
    assert figures(bundled.roll(WORKSHOP, **KLOWN, downgrades="fragile,paper-tiger")) == (0, 1, 4, 2, 1, 8, 0)


@pytest.mark.parametrize("name", STOCK)
def test_the_workshop_gives_each_stock_vehicle_its_printed_figures(bundled, name):
    game, (printed, spent, upgrades) = bundled.game("aftermath"), STOCK[name]
    result = bundled.roll(WORKSHOP, **sheet.form_inputs(design.stock(game, name)))
    assert figures(result) == figures(bundled.roll(WORKSHOP, start=name)) == printed
    assert (design.pool(game, result.state)[0], design.room(game, result.state)) == (spent, (upgrades, upgrades))


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"pow": 3, "man": 3, "spd": 2}, "cost 7 points, and the pool at SIZE 2 is 6"),
        ({"pow": 4}, "POW is 4, and the cap for SIZE 2 is 3"),
        ({"man": 4}, "MAN is 4, and the cap for SIZE 2 is 3"),
        ({"pow": 2, "spd": 2}, "SPD is 2, and the cap for SIZE 2 with this POW is 1"),
        ({"upgrades": "armour-plating:2"}, "leave MAN at 0"),
        ({"gun-1": "blaster", "tl": 4}, "Blaster needs tech level 5"),
        ({"gun-1": "cannon", "piercing-1": 1, "tl": 3}, "Armour piercing shot needs tech level 4"),
        ({"mode": "air", "man": 2, "upgrades": "treads"}, "only for land"),
        ({"upgrades": "veteran-crew"}, "needs SIZE 5"),
        ({"upgrades": "cargo-space:2"}, "only once"),
        ({"upgrades": "cloaking-system,submersible,decoys"}, "7 upgrades and room for 6"),
        ({"downgrades": "faulty-system"}, "needs an upgrade or a gun"),
    ],
)
def test_a_broken_rule_is_named(bundled, inputs, words):
    with pytest.raises(RollbookError, match=words):
        bundled.roll(WORKSHOP, size=2, **inputs)


def test_aircraft_have_twice_the_cap_on_speed(bundled):
    assert bundled.roll(WORKSHOP, mode="air", size=2, pow=2, spd=2).fields["spd"] == 2


def test_rolled_vehicles_are_legal_mobile_and_can_be_rebuilt(bundled):
    game = bundled.game("aftermath")
    for seed in range(200):
        order = {"tl": seed % 7} | ({"size": seed % 13} if seed % 3 == 0 else {})
        vehicle = bundled.roll(WORKSHOP, seed=seed, **order).state
        assert design.problems(game, vehicle) == []
        assert vehicle["spd"] >= 1
        assert vehicle | order == vehicle
        assert bundled.roll(WORKSHOP, **sheet.form_inputs(vehicle)).state == vehicle


def test_a_reroll_of_one_part_stays_legal(bundled):
    game = bundled.game("aftermath")
    for seed in range(10):
        result = bundled.roll(WORKSHOP, seed=seed)
        for path in ("mode", "size", "downgrades", "upgrades"):
            result = bundled.steer(result, "reroll", path)
            assert design.problems(game, result.state) == []


def test_rails_count_as_size_plus_one_downgrades(bundled):
    game = bundled.game("aftermath")
    train = design.blank(game, "land", 3) | {"downgrades": {"rails": 1, "slow": 1}}
    assert design.room(game, train) == (0, 9 + 4 + 1)
