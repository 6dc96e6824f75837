"""What the encounter tracker shows: whose action it is, what they can do, and how everyone stands."""

from collections import Counter
from typing import Any

from rollbook import blocks, fight
from rollbook.fight import Fighter, State
from rollbook.game import Game
from rollbook.games.wreck_age import sequence
from rollbook.games.wreck_age.people import condition, knows, profile
from rollbook.games.wreck_age.sequence import AP, DROPPED, FIRST_AID, MARKERS
from rollbook.games.wreck_age.weapons import UNARMED
from rollbook.scene import Scene
from rollbook.tools import Sheet

Blocks = list[blocks.Block | None]


def usable(fighter: Fighter) -> list[str]:
    """The weapons in working order, with bare hands last."""
    left: Counter[str] = Counter(fighter["weapons"]) - Counter(fault["weapon"] for fault in fighter["faults"])
    return [*(weapon for weapon in left if weapon != UNARMED), UNARMED]


def targets(state: State, fighter: Fighter) -> list[Fighter]:
    """Everyone else who is alive: standing enemies first."""
    others = [each for each in state["fighters"] if each is not fighter and condition(each) != "dead"]
    return sorted(others, key=lambda each: (each["side"] == fighter["side"], not sequence.standing(each)))


def has_whole_turn(state: State, fighter: Fighter) -> bool:
    return not fighter["spent"] and state["interrupted"] is None


def mendable(state: State, fighter: Fighter, kind: str) -> dict[str, Any] | None:
    """The first weapon with this fault that can be seen to now: a jam needs the whole of a later turn."""
    faults = [fault for fault in fighter["faults"] if fault["kind"] == kind]
    if kind == "jammed":
        faults = [fault for fault in faults if has_whole_turn(state, fighter) and fault["turn"] < state["turns"]]
    return faults[0] if faults else None


def patients(game: Game, state: State, medic: Fighter) -> list[Fighter]:
    friends = [each for each in state["fighters"] if each["side"] == medic["side"]] if knows(medic, FIRST_AID) else []
    return [each for each in friends if condition(each) in game.rules["aided"]]


def _troubles(game: Game, fighter: Fighter) -> list[str]:
    weapons = game.catalog("weapons").entries
    faults = [f"{weapons[fault['weapon']]['name'].lower()} {fault['kind']}" for fault in fighter["faults"]]
    return [*(["pinned"] if sequence.pinned(game, fighter) else []), *faults]


def _status(game: Game, fighter: Fighter) -> str:
    return ", ".join([*fighter["flags"], *_troubles(game, fighter)])


def _attacks(state: State, fighter: Fighter) -> Blocks:
    foes = [
        each["name"] for each in targets(state, fighter) if each["side"] != fighter["side"] and sequence.standing(each)
    ]
    last = fighter["last"]
    repeatable = last and last["weapon"] in usable(fighter) and last["defender"] in foes
    again = blocks.button(f"Again at {last['defender']}", "attack", last, tone="bad") if repeatable else None
    return [
        blocks.text("Attack") if foes else None,
        again,
        *(blocks.form(n, "attack", {"defender": n}, "bad") for n in foes),
    ]


def _remedies(game: Game, state: State, fighter: Fighter) -> Blocks:
    offers = (
        ("Pick up the weapon", "pick-up", mendable(state, fighter, DROPPED)),
        ("Reload", "reload", mendable(state, fighter, "empty")),
        ("Clear the jam", "unjam", mendable(state, fighter, "jammed")),
        ("Rally", "rally", fight.level(fighter, MARKERS)),
    )
    names = [each["name"] for each in patients(game, state, fighter)]
    return [
        *(blocks.button(label, action, tone="warning") for label, action, offered in offers if offered),
        *(blocks.button(f"{FIRST_AID} for {name}", "aid", {"who": name}, "good") for name in names),
    ]


def _choices(state: State, fighter: Fighter) -> Blocks:
    own_turn = state["interrupted"] is None
    offers = (
        ("Move", "move", True),
        ("Ready", "ready", own_turn and "ready" not in fighter["flags"]),
        ("Scavenge", "scavenge", has_whole_turn(state, fighter)),
        ("Other", "other", True),
        ("Sit out", "wait", own_turn and fight.level(fighter, AP) > 1),
    )
    return [blocks.button(label, action) for label, action, offered in offers if offered]


def _panel(game: Game, state: State, fighter: Fighter) -> blocks.Block:
    own_turn = state["interrupted"] is None
    friends = [each for each in sequence.waiting(state) if each["side"] == fighter["side"] and each is not fighter]
    readied = [each for each in state["fighters"] if "ready" in each["flags"] and sequence.able(each)]
    others = [
        *([blocks.text("Or act with")] if friends else []),
        *(blocks.button(each["name"], "choose", {"who": each["name"]}) for each in friends),
        *(blocks.button(f"{each['name']} cuts in", "react", {"who": each["name"]}, tone="warning") for each in readied),
    ]
    points = f"{fight.level(fighter, AP)} AP left" if own_turn else "readied action"
    return blocks.section(
        f"{fighter['name']} acts",
        blocks.row(*_attacks(state, fighter)),
        blocks.row(*_remedies(game, state, fighter), *_choices(state, fighter)),
        blocks.row(*others) if others and own_turn else None,
        detail=" · ".join(part for part in (fighter["side"], points, _status(game, fighter)) if part),
        tone="active",
    )


def _overview(game: Game, state: State, side: str) -> blocks.Block:
    def cells(fighter: Fighter) -> list[str]:
        up = sequence.standing(fighter)
        points = f"{fight.level(fighter, AP)}/{fighter['ap']}" if up else "–"
        markers = "●" * fight.level(fighter, MARKERS) if up else ""
        return [fighter["name"], points, " ".join(part for part in (markers, _status(game, fighter)) if part)]

    return blocks.grid([side, "AP", "● markers, state"], [cells(f) for f in state["fighters"] if f["side"] == side])


def _card(game: Game, state: State, fighter: Fighter) -> blocks.Block:
    detail = ", ".join(_troubles(game, fighter))
    mend = blocks.button("Recover weapons", "rearm", {"who": fighter["name"]}) if fighter["faults"] else None
    out = not sequence.standing(fighter)
    return fight.card(state, fighter, *profile(game, fighter), blocks.row(mend), detail=detail, out=out)


def show(game: Game, state: State, scene: Scene | None = None) -> Sheet:
    fighter, left = sequence.active(state), fight.sides_left(state, sequence.standing)
    state["turn"] = fighter["name"] if fighter else ""
    when = f"Turn {state['turns']}, round {state['round']}"
    headline = when if len(left) > 1 else f"Only {left[0]} still stand" if left else "Nobody is left standing"
    news = scene.text if scene else ""
    dice = blocks.present(scene.shown) if scene else []
    cards = [_card(game, state, each) for each in state["fighters"]]
    shown = [
        blocks.verdict(headline, news),
        _panel(game, state, fighter) if fighter else blocks.row(blocks.button("Next round", "next")),
        blocks.section("The dice", *dice) if dice else None,
        *(_overview(game, state, side) for side in state["sides"]),
        blocks.row(blocks.form("Helpless and medics", "mark"), blocks.form("Add a character", "add")),
        blocks.section("Stats and edits", *cards, folded=True),
        fight.history(state),
    ]
    return Sheet(headline, f"{headline}. {news}".strip(), shown, state)


def report(scene: Scene) -> Sheet:
    return show(scene.game, scene.state, scene)
