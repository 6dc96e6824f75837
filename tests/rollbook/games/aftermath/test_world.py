from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rollbook.errors import RollbookError

# From the book: each row's highest roll, and its Fallout on tables II to VIII.
AGES = [(2, {2: -2, 6: -1}), (4, {2: -1}), (9, {}), (11, {6: 1}), (12, {2: 1, 4: 3, 6: 4})]
NUCLEAR = {5: -2, 6: -1, 7: -2}
APOCALYPSES = [
    [{4: 1, 6: 1, 7: -2}, NUCLEAR, {4: -1, 5: 1, 6: 1, 7: 1}],
    [{3: -3, 4: 2, 6: 1}, {3: -3, 4: 1, 5: -1, 6: 2}, {3: 1, 4: -1, 5: -1, 6: -3, 7: -2}],
    [{3: 2, 5: -1, 6: -3, 8: 3}, {3: -3, 4: -3, 7: 1, 8: 3}, {3: -3, 5: -1, 7: -1, 8: 1}],
    [{3: -2, 4: -3, 6: 3}, {3: -3, 4: 1, 5: -1}, {3: -3, 4: 1, 6: 1, 7: -2}],
    [{3: -3, 4: -5, 5: -1, 6: 1, 7: 1}] * 3,
    [{4: 2, 5: 1}, {3: -1}, {3: 1, 4: -3, 5: -1, 6: -1, 7: -2}],
]
LATER = {
    3: (1, [(-2, {4: -5, 6: 2, 7: 1}), (-1, {4: -3, 6: 1}), (5, {}), (6, {4: 1}), (7, {4: 3}), (99, {4: 5})]),
    4: (2, [(7, {}), (9, {}), (11, {}), (12, {}), (99, {})]),
    5: (1, [(1, {6: -3, 7: -2}), (3, {6: -1, 7: -1}), (5, {}), (99, {6: 1, 7: 1})]),
    6: (2, [(0, {7: -3}), (2, {7: -1}), (5, {}), (8, {7: 1}), (11, {7: 1}), (15, {7: 2}), (99, {7: 3})]),
    7: (1, [(0, {}), (2, {}), (4, {}), (6, {}), (99, {})]),
    8: (1, [(3, {}), (5, {}), (99, {})]),
}
FIELDS = {3: "time-frame", 4: "species", 5: "resources", 6: "technology", 7: "civilization", 8: "supernatural"}


def totals(count):
    return Counter(map(sum, product(range(1, 7), repeat=count))).items()


def row_at(rows, total):
    return next((index, fallout) for index, (top, fallout) in enumerate(rows) if total <= top)


def plus(mods, fallout):
    return tuple(mod + fallout.get(table, 0) for table, mod in enumerate(mods))


@pytest.fixture(scope="module")
def by_hand():
    states = Counter()
    for (total, weight), face, third in product(totals(2), range(1, 7), range(3)):
        mods = plus((0,) * 9, row_at(AGES, total)[1])
        kind = min(max(face + mods[2], 1), 6)
        states[plus(mods, NUCLEAR if (total, kind) == (2, 1) else APOCALYPSES[kind - 1][third])] += weight
    chances = {}
    for table, (count, rows) in LATER.items():
        after, seen = Counter(), Counter()
        for (mods, weight), (total, ways) in product(states.items(), totals(count)):
            index, fallout = row_at(rows, total + mods[table])
            after[plus(mods, fallout)] += weight * ways
            seen[index] += weight * ways
        states, chances[table] = after, [Fraction(seen[index], seen.total()) for index in range(len(rows))]
    return chances


@pytest.mark.parametrize("table", FIELDS)
def test_odds_go_through_the_whole_chain_and_reach_every_row(bundled, by_hand, table):
    assert list(bundled.odds("aftermath/world", field=FIELDS[table]).values()) == by_hand[table]
    assert all(by_hand[table])


def test_every_apocalypse_can_happen(bundled):
    odds = bundled.odds("aftermath/world")
    assert len(odds) == 16
    assert sum(odds.values()) == 1


def test_every_row_of_every_table_can_be_reached(bundled):
    game = bundled.games["aftermath"]
    for table in game.tables.values():
        wanted = {row.index for row in table.rows if not row.again}
        if not table.dice:
            assert {table.named(row.range).index for row in table.rows} == wanted, table.id
            continue
        mods = range(-12, 13) if table.modified or table.id in game.generator("world-tables").fields(game) else [0]
        reached = {index for mod in mods for index, weight in enumerate(table.row_weights(mod)[0]) if weight}
        assert reached == wanted, table.id


def test_the_atomic_ages_bomb_is_nuclear(bundled):
    assert dict(bundled.odds("aftermath/world", final_age="Atomic Age", apocalypse="The Bomb")) == {"Nuclear Bomb": 1}
    with pytest.raises(RollbookError, match="always the Nuclear Bomb"):
        bundled.roll("aftermath/world", final_age="Atomic Age", apocalypse="Neutron Bomb")


def test_fallout_adds_up(bundled):
    # The book's example is +3 and -2 for +1; here +4 and -3 do the same, so only a natural 2 to 4 gives the Iron Age.
    chosen = {
        "final_age": "Far Future",
        "apocalypse": "Deep Impact",
        "time_frame": "Centuries",
        "resources": "The Basics",
    }
    assert bundled.odds("aftermath/world", field="technology", **chosen)["Iron Age"] == Fraction(6, 36)


def test_a_world_from_own_dice(bundled):
    tables = [5, 5, 4, 1, 1, 1, 1, 4, 3, 3, 1, 6]
    state = bundled.roll("aftermath/world", dice=[*tables, 4, 6, 6, 6, 6, 2, 2, 2]).state
    assert (state["final_age"], state["apocalypse"], state["years"]) == ("Near Future", "A.I. Revolt", 50)
    assert (state["technology"], state["tech_level"], state["civilization"]) == (
        "Early 20th Century",
        4,
        "Small Villages",
    )
    assert len(state["careers"]) == 27


def test_a_world_without_humans(bundled):
    for seed in range(30):
        state = bundled.roll(
            "aftermath/world", seed=seed, species="No humans, D3 species", final_age="Far Future"
        ).state
        assert state["genotypes"]
        assert not {"standard-human", "wastelander", "super-soldat"} & set(state["genotypes"])


def test_one_kind_of_power(bundled):
    chosen = {"supernatural": "Super-Science or Supernatural", "technology": "Stone Age"}
    state = bundled.roll("aftermath/world", seed=1, powers="Psychic", peoples="alien", **chosen).state
    assert {"adonai", "mutant", "alien"} <= set(state["genotypes"])
    assert len(state["careers"]) == 19
    assert "wyrd" in state["careers"]


def test_picking_a_row_changes_what_follows(bundled):
    world = bundled.roll("aftermath/world", seed=4)
    assert bundled.steer(world, "pick", "resources", "Rocks and Ruin").state["equipment_modifier"] == -6
