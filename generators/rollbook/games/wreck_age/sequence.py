"""The order of play in an encounter: Action Points, activations, initiative and the end of a turn.

To `rollbook.fight`'s state it adds `sides`, `turns` (the number of this turn) and `interrupted` (who was about to act
when a readied action cut in). A fighter adds `spent`, `acted`, `faults`, `fell` (the turn of a knock-out),
`last` (the inputs of their last shot) and `cover` (where they were last shot at, which the next form assumes).
"""

from itertools import count

from rollbook import fight
from rollbook.errors import RollbookError
from rollbook.fight import Fighter, State
from rollbook.game import Game
from rollbook.games.wreck_age.people import STANDING, Person, condition, nerves_target, skilled_dice
from rollbook.games.wreck_age.rolls import SIDES, lifted, plural, successes
from rollbook.scene import Scene

AP = "AP"
MARKERS = "Suppression"
DROPPED = "on the ground"
FIRST_AID = "First Aid"


def passes(scene: Scene, fighter: Fighter, stat: str, target: int, skill: str = "") -> bool:
    if stat == "nerves" and "frenzied" in fighter["flags"]:
        return True
    tester = scene.part(stat)
    passed = successes(tester, "dice", skilled_dice(scene.game, fighter, stat, skill), target) > 0
    scene.shown.append(tester.shown("dice", f"{fighter['name']}, {skill or stat.title()}"))
    return passed


def enlist(game: Game, state: State, person: Person, side: str) -> Fighter:
    meters = {AP: [person["ap"], person["ap"]], MARKERS: [0, person["ap"]]}
    fresh = {"side": side, "meters": meters, "floors": {AP: 0, MARKERS: 0}, "spent": 0, "acted": False}
    faults = [{"weapon": weapon, "kind": DROPPED} for weapon in person["weapons"] if person.get("dropped")]
    fighter = fight.join(state, {"cover": "none", **person, **fresh, "faults": faults, "fell": 0, "last": {}})
    refresh(game, fighter)
    return fighter


def standing(fighter: Fighter) -> bool:
    return condition(fighter) in STANDING


def able(fighter: Fighter) -> bool:
    return standing(fighter) and "helpless" not in fighter["flags"]


def allowance(game: Game, fighter: Fighter) -> int:
    """The Action Points that wounds and suppression leave for a turn."""
    wound = game.rules["damage"]["wounded_ap"] if "wounded" in fighter["flags"] else 0
    return max(0, int(fighter["ap"] - wound - fight.level(fighter, MARKERS)))


def pinned(game: Game, fighter: Fighter) -> bool:
    return able(fighter) and fight.level(fighter, MARKERS) > 0 and not allowance(game, fighter)


def refresh(game: Game, fighter: Fighter) -> None:
    fighter["meters"][AP][0] = max(0, allowance(game, fighter) - fighter["spent"])


def waiting(state: State) -> list[Fighter]:
    """Those who have yet to act in this round."""
    return [each for each in state["fighters"] if able(each) and fight.level(each, AP) > 0 and not each["acted"]]


def active(state: State) -> Fighter | None:
    """Whose action it is. An edit may have taken the chosen one out, and then the next who can act steps in."""
    ready = [each for each in state["fighters"] if able(each)] if state["interrupted"] is not None else []
    chosen = (each for each in ready or waiting(state) if each["name"] == state["turn"])
    return next(chosen, None) or next(iter(waiting(state)), None)


def actor(state: State) -> Fighter:
    if fighter := active(state):
        return fighter
    raise RollbookError("Nobody can act in this round. Go on to the next.")


def other_side(state: State, side: str) -> str:
    return str(state["sides"][1 - state["sides"].index(side)])


def _hand_to(state: State, side: str) -> None:
    """Offers the side's next character, or the other side's if it has nobody left."""
    queue = sorted(waiting(state), key=lambda each: each["side"] != side)
    state["turn"] = queue[0]["name"] if queue else ""


def finish(scene: Scene, fighter: Fighter, points: int = 1) -> None:
    """Pays for an action and moves play on. A readied action is already paid for, and gives the turn back."""
    state = scene.state
    if (resumed := state["interrupted"]) is not None:
        state["interrupted"] = None
        side = next((each["side"] for each in state["fighters"] if each["name"] == resumed), fighter["side"])
        _hand_to(state, side)
        state["turn"] = resumed if any(each["name"] == resumed for each in waiting(state)) else state["turn"]
    else:
        fight.change(fighter, AP, -points, low=0)
        fighter["spent"] += points
        fighter["acted"] = True
        _hand_to(state, other_side(state, fighter["side"]))
    if not waiting(state) and len(fight.sides_left(state, standing)) > 1:
        next_round(scene)


def next_round(scene: Scene) -> None:
    state = scene.state
    state["interrupted"] = None
    for fighter in state["fighters"]:
        fighter["acted"] = False
    if waiting(state):
        state["round"] += 1
    else:
        _end_turn(scene)
    roll_initiative(scene)


def _best(faces: tuple[int, ...]) -> int:
    return max(lifted(faces))


def roll_initiative(scene: Scene) -> None:
    state = scene.state
    wits = {
        side: max((each["wits"] for each in state["fighters"] if each["side"] == side and able(each)), default=0)
        for side in state["sides"]
    }
    if not all(wits.values()):
        _hand_to(state, state["sides"][0])
        return
    for attempt in count(1):
        roll = scene.roll.scope(f"initiative-{attempt}")
        best = {side: roll.pool(f"side-{n}", wits[side], SIDES, _best) for n, side in enumerate(wits, 1)}
        if len(set(best.values())) > 1:
            break
    first = max(best, key=best.__getitem__)
    dice = [roll.shown(f"side-{n}", side) for n, side in enumerate(wits, 1)]
    scene.tell(f"Initiative to {first}, {best[first]} to {min(best.values())}.", *dice)
    _hand_to(state, first)


def rally(scene: Scene, fighter: Fighter) -> None:
    if not passes(scene, fighter, "nerves", nerves_target(scene.game, fighter["grade"])):
        scene.tell(f"{fighter['name']} fails to rally.")
        return
    roll = scene.part("rally")
    shed = min(roll.total("die", scene.game.rules["suppression"]["recovery"]), fight.level(fighter, MARKERS))
    fight.change(fighter, MARKERS, -shed)
    refresh(scene.game, fighter)
    scene.tell(f"{fighter['name']} rallies, and sheds {plural(shed, 'marker')}.", roll.shown("die", "Recovery"))


def _try_to_wake(scene: Scene, fighter: Fighter) -> None:
    state = condition(fighter)
    target = scene.game.rules["waking"].get(state)
    if not target or fighter["fell"] >= scene.state["turns"]:
        return
    if woke := passes(scene, fighter, "power", target):
        fight.flag(fighter, state, False)
    scene.tell(f"{fighter['name']} {'comes round' if woke else 'does not wake'}.")


def _end_turn(scene: Scene) -> None:
    state = scene.state
    for fighter in state["fighters"]:
        if pinned(scene.game, fighter):
            rally(scene, fighter)
        _try_to_wake(scene, fighter)
        fight.flag(fighter, "ready", False)
        fighter["spent"] = 0
        refresh(scene.game, fighter)
    state["turns"] += 1
    state["round"] = 1
    scene.tell(f"Turn {state['turns']} begins.")
