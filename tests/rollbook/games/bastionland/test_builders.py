import pytest

from rollbook.entries import entry_blocks
from rollbook.errors import RollbookError
from rollbook.render import blocks_html

SLOTS = {"hot-fox": (1, 1), "white-rock": (1, 2), "mastodon-kong": (2, 2)}
MAIN = {"hammer-cannon": 1, "railgun": 1, "plasma-battery": 2, "fractal-bombard": 1, "flak-gun": 1, "shock-lash": 1}
HOUSES = {"falx": ("lockdown-protocol", 4), "igoreck": ("wild-logic", 3), "eunock": ("limb-array", 2)}


def test_random_machines_are_legal_and_use_every_system(bundled):
    seen = set()
    for seed in range(200):
        build = bundled.roll("bastionland/machine", seed=seed).state
        main = sum(MAIN.get(key, 0) for key in build["systems"])
        assert (main, sum(key not in MAIN for key in build["systems"])) == SLOTS[build["chassis"]]
        seen.update(build["systems"])
    assert len(seen) == 15


def test_random_walkers_are_legal_and_use_every_system(bundled):
    systems, seen = bundled.game("bastionland").catalog("walker-systems").entries, set()
    for seed in range(100):
        build = bundled.roll("bastionland/walker", seed=seed).state
        core, load = HOUSES[build["chassis"]]
        assert build["systems"][0] == core
        assert len(set(build["systems"])) == len(build["systems"]) == load + 1
        assert {systems[key]["maker"].lower() for key in build["systems"]} == {build["chassis"]}
        seen.update(build["systems"])
    assert len(seen) == 27


def test_an_aux_system_may_take_a_main_slot(bundled):
    assert (
        bundled.roll("bastionland/machine", frame="hot-fox", systems="smart-gun:2").state["systems"]
        == ["smart-gun"] * 2
    )


def test_a_rolled_frame_fits_the_chosen_systems(bundled):
    frames = {bundled.roll("bastionland/machine", systems="plasma-battery", seed=n).state["chassis"] for n in range(9)}
    assert frames == {"mastodon-kong"}


@pytest.mark.parametrize(
    ("tool", "inputs", "cause"),
    [
        ("machine", {"frame": "white-rock", "systems": "railgun:2"}, "need 2 Main slots"),
        ("machine", {"frame": "hot-fox", "systems": "plasma-battery"}, "need 2 Main slots"),
        ("machine", {"frame": "hot-fox", "systems": "railgun,smart-gun:2"}, "need 2 Main slots"),
        ("machine", {"systems": "railgun:3"}, "No frame"),
        ("walker", {"house": "eunock", "systems": "alloy-stave,jump-jet,doom-chime"}, "has Load 2"),
        ("walker", {"house": "eunock", "systems": "shock-axe"}, "has no 'shock-axe'"),
    ],
)
def test_illegal_builds_are_refused(bundled, tool, inputs, cause):
    with pytest.raises(RollbookError, match=cause):
        bundled.roll(f"bastionland/{tool}", **inputs)


def test_a_saved_build_goes_into_battle(bundled):
    walker = bundled.roll("bastionland/walker", house="falx", name="Ember", seed=1)
    launch = walker.blocks[-1]
    for inputs in (launch["inputs"], {"saved-players": [walker]}):
        ours, theirs = bundled.roll("bastionland/battle", seed=1, **inputs).state["fighters"]
        assert (ours["name"], ours["meters"]["Power"], theirs["kind"]) == ("Ember", [4, 4], "walker")


def test_every_entry_prints_its_numbers(bundled):
    game = bundled.game("bastionland")
    for catalog in game.catalogs.values():
        assert all(entry_blocks(game, catalog, entry) for entry in catalog.entries.values())
    assert entry_blocks(game, "machine-systems", "shimmer-field")[-1]["text"] == "+2 Armour against ranged attacks."


def test_a_reader_can_replace_the_heavy_frames_aux_slots(bundled, monkeypatch):
    monkeypatch.setitem(bundled.figures, "bastionland", {"frames/mastodon-kong/aux": 3})
    build = bundled.roll("bastionland/machine", frame="mastodon-kong", seed=1).state
    assert sum(key not in MAIN for key in build["systems"]) == 3
    bundled.figures["bastionland"] = {"frames/mastodon-kong/aux": 5000}
    with pytest.raises(RollbookError, match="from 0 to 20"):
        bundled.roll("bastionland/machine", frame="mastodon-kong")


def test_matching_dice_are_not_offered_as_a_plain_pool(bundled):
    game = bundled.game("bastionland")
    html = blocks_html(entry_blocks(game, "walker-systems", "impact-cannon"), game)
    assert "2d6" in html
    assert 'data-dice="2d6' not in html
