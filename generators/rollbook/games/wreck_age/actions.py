"""Every action of the encounter tracker but attacks."""

from typing import Any

from rollbook import fight
from rollbook.errors import RollbookError
from rollbook.fight import Fighter, State
from rollbook.games.wreck_age import board, sequence
from rollbook.games.wreck_age.encounter import ask_marks, encounter
from rollbook.games.wreck_age.people import CONDITIONS, Person, ask_person, ask_roster, condition
from rollbook.games.wreck_age.rolls import roll_move
from rollbook.games.wreck_age.salvage import roll_search, search_blocks, searcher
from rollbook.games.wreck_age.sequence import DROPPED, FIRST_AID, MARKERS, actor
from rollbook.scene import Scene
from rollbook.tools import Ask, Roll, Sheet


def _done(scene: Scene, fighter: Fighter, points: int = 1) -> Sheet:
    sequence.finish(scene, fighter, points)
    return board.report(scene)


def _own_turn(state: State) -> Fighter:
    if state["interrupted"] is not None:
        raise RollbookError(f"{actor(state)['name']} is taking a readied action, which cannot be that.")
    return actor(state)


def ask_friend(ask: Ask) -> str:
    side, waiting = _own_turn(ask.state)["side"], sequence.waiting(ask.state)
    return str(fight.ask_fighter(ask, "who", "Who acts", lambda f: f["side"] == side and f in waiting)["name"])


@encounter.action("choose", "Act with", ask=ask_friend)
def choose(roll: Roll, state: State, who: str) -> Sheet:
    state["turn"] = who
    return board.show(roll.game, state)


@encounter.action("move", "Move")
def move(roll: Roll, state: State, _: None) -> Sheet:
    scene, fighter = Scene(roll, state), actor(state)
    inches = roll_move(roll, "move", fighter["movement"], fighter["armour"])
    scene.tell(f"{fighter['name']} moves up to {inches}″.", roll.shown("move", "Move"))
    return _done(scene, fighter)


@encounter.action("other", "Another action")
def other(roll: Roll, state: State, _: None) -> Sheet:
    scene, fighter = Scene(roll, state), actor(state)
    scene.tell(f"{fighter['name']} spends an Action Point.")
    return _done(scene, fighter)


@encounter.action("wait", "Sit out the turn")
def wait(roll: Roll, state: State, _: None) -> Sheet:
    scene, fighter = Scene(roll, state), _own_turn(state)
    scene.tell(f"{fighter['name']} does no more this turn.")
    return _done(scene, fighter, fighter["ap"])


@encounter.action("ready", "Ready")
def ready(roll: Roll, state: State, _: None) -> Sheet:
    scene, fighter = Scene(roll, state), _own_turn(state)
    if "ready" in fighter["flags"]:
        raise RollbookError(f"{fighter['name']} already holds a readied action.")
    passed = sequence.passes(scene, fighter, "nerves", roll.game.rules["ready"]["target"])
    fight.flag(fighter, "ready", passed)
    scene.tell(f"{fighter['name']} {'is ready' if passed else 'fails to get ready'}.")
    return _done(scene, fighter)


def ask_readied(ask: Ask) -> str:
    _own_turn(ask.state)
    return str(
        fight.ask_fighter(ask, "who", "Who cuts in", lambda f: "ready" in f["flags"] and sequence.able(f))["name"]
    )


@encounter.action("react", "Cut in", ask=ask_readied)
def react(roll: Roll, state: State, who: str) -> Sheet:
    scene, fighter = Scene(roll, state), fight.find(state, who)
    fight.flag(fighter, "ready", False)
    if passed := sequence.passes(scene, fighter, "nerves", roll.game.rules["ready"]["target"]):
        state["interrupted"], state["turn"] = actor(state)["name"], who
    scene.tell(f"{who} {'takes' if passed else 'hesitates, and loses'} the readied action.")
    return board.report(scene)


@encounter.action("rally", "Rally")
def rally(roll: Roll, state: State, _: None) -> Sheet:
    scene, fighter = Scene(roll, state), actor(state)
    if not fight.level(fighter, MARKERS):
        raise RollbookError(f"{fighter['name']} has no suppression markers.")
    sequence.rally(scene, fighter)
    return _done(scene, fighter)


def _fault(roll: Roll, state: State, kind: str, complaint: str) -> tuple[dict[str, Any], str]:
    fighter = actor(state)
    if not (fault := board.mendable(state, fighter, kind)):
        raise RollbookError(f"{fighter['name']} has {complaint}.")
    return fault, roll.game.catalog("weapons").entry(fault["weapon"])["name"].lower()


@encounter.action("reload", "Reload")
def reload(roll: Roll, state: State, _: None) -> Sheet:
    scene, fighter = Scene(roll, state), actor(state)
    fault, weapon = _fault(roll, state, "empty", "no empty weapon")
    fault["points"] -= 1
    if fault["points"] <= 0:
        fighter["faults"].remove(fault)
    scene.tell(f"{fighter['name']} {'is still reloading' if fault['points'] > 0 else 'reloads'} the {weapon}.")
    return _done(scene, fighter)


@encounter.action("unjam", "Clear the jam")
def unjam(roll: Roll, state: State, _: None) -> Sheet:
    scene, fighter = Scene(roll, state), actor(state)
    fault, weapon = _fault(roll, state, "jammed", "no jam to clear now: it takes the whole of a later turn")
    fighter["faults"].remove(fault)
    scene.tell(f"{fighter['name']} spends the turn freeing the {weapon}.")
    return _done(scene, fighter, fighter["ap"])


@encounter.action("pick-up", "Pick up")
def pick_up(roll: Roll, state: State, _: None) -> Sheet:
    scene, fighter = Scene(roll, state), actor(state)
    fault, weapon = _fault(roll, state, DROPPED, "no weapon on the ground")
    fighter["faults"].remove(fault)
    scene.tell(f"{fighter['name']} picks up the {weapon}.")
    return _done(scene, fighter)


def ask_patient(ask: Ask) -> str:
    medic = actor(ask.state)
    if not (patients := board.patients(ask.game, ask.state, medic)):
        raise RollbookError(f"{FIRST_AID} needs the skill, and a friend of {medic['name']} who is down or dying.")
    return ask.choice("who", "Patient", [patient["name"] for patient in patients])


@encounter.action("aid", FIRST_AID, ask=ask_patient)
def aid(roll: Roll, state: State, who: str) -> Sheet:
    scene, medic, patient = Scene(roll, state), actor(state), fight.find(state, who)
    if sequence.passes(scene, medic, "wits", roll.game.figure("first-aid"), FIRST_AID):
        after = roll.game.rules["aided"][condition(patient)]
        patient["flags"] = [after, *(flag for flag in patient["flags"] if flag not in CONDITIONS)]
        sequence.refresh(roll.game, patient)
        scene.tell(f"{medic['name']} tends {who}, who is now only {after}.")
    else:
        scene.tell(f"{medic['name']} tends {who}, to no avail.")
    return _done(scene, medic)


@encounter.action("scavenge", "Scavenge")
def scavenge(roll: Roll, state: State, _: None) -> Sheet:
    scene, fighter = Scene(roll, state), actor(state)
    if not board.has_whole_turn(state, fighter):
        raise RollbookError(f"Scavenging takes a whole turn, and {fighter['name']} has already acted in this one.")
    count, row = roll_search(roll, searcher(roll.game, fighter))
    found = f"succeeds (at the Omen: {row.label})" if row else "finds nothing"
    scene.tell(f"{fighter['name']} spends the turn scavenging, and {found}.", *search_blocks(roll, count))
    return _done(scene, fighter, fighter["ap"])


@encounter.action("next", "Next round")
def next_round(roll: Roll, state: State, _: None) -> Sheet:
    scene = Scene(roll, state)
    sequence.next_round(scene)
    return board.report(scene)


def ask_anyone(ask: Ask) -> str:
    return str(fight.ask_fighter(ask, "who", "Who")["name"])


@encounter.action("rearm", "Recover weapons", ask=ask_anyone)
def rearm(roll: Roll, state: State, who: str) -> Sheet:
    scene = Scene(roll, state)
    fight.find(state, who)["faults"] = []
    scene.tell(f"{who} has every weapon back in order.")
    return board.report(scene)


@encounter.action("mark", "Helpless and medics", ask=lambda ask: ask_marks(ask, ask.state), verb="Apply")
def mark(roll: Roll, _: State, marked: State) -> Sheet:
    return board.show(roll.game, marked)


def ask_newcomer(ask: Ask) -> tuple[Person, str]:
    person = ask_person(ask, "who", "Character", ask_roster(ask), "mountain-screamer")
    return person, ask.choice("side", "Side", ask.state["sides"], ask.state["sides"][1])


@encounter.action("add", "Add a character", ask=ask_newcomer, verb="Add")
def add(roll: Roll, state: State, asked: tuple[Person, str]) -> Sheet:
    scene = Scene(roll, state)
    fighter = sequence.enlist(roll.game, state, *asked)
    scene.tell(f"{fighter['name']} joins {fighter['side']}.")
    return board.report(scene)
