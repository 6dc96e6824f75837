"""The encounter tracker: setting up two sides, and every action but attacks."""

from typing import Any, NamedTuple

from rollbook import fight
from rollbook.errors import RollbookError
from rollbook.fight import Fighter, State
from rollbook.games.wreck_age import board, sequence
from rollbook.games.wreck_age.people import CONDITIONS, Person, ask_person, ask_roster, band, counted
from rollbook.games.wreck_age.rolls import roll_move
from rollbook.games.wreck_age.salvage import roll_search, search_blocks, searcher
from rollbook.games.wreck_age.sequence import MARKERS, Scene
from rollbook.tools import Ask, Roll, Saved, Sheet, tool

OWN = "own"
MOST_OF_A_KIND = 20
FLAGS = (*CONDITIONS[1:], "helpless", "ready", "frenzied")


class Side(NamedTuple):
    name: str
    people: list[Person]


def _loaded(saved: Saved) -> Side:
    """A crew; or an earlier encounter's first side, without its dead and dying, and with its fallen wounded."""
    if saved.kind == "crew":
        return Side(saved.state["name"], saved.state["members"])
    side = saved.state["sides"][0]
    alive = [f for f in saved.state["fighters"] if f["side"] == side and not {"dead", "dying"} & set(f["flags"])]
    hurt = {"wounded", "down"}
    return Side(side, [{**f, "cover": "none", "flags": ["wounded"] if hurt & set(f["flags"]) else []} for f in alive])


def _ask_side(ask: Ask, key: str, saved_key: str, title: str, *kinds: str) -> Side:
    with ask.group(title):
        saved = ask.saved(saved_key, "A saved crew", *kinds)
        loaded = _loaded(saved) if saved else Side(title, [])
        name = ask.text(f"{key}_name", "Name, if you like") or loaded.name
        cast = ask.counts(key, "From the cast", ask.game.catalog("characters").options(), most=MOST_OF_A_KIND)
    return Side(name, [*loaded.people, *counted(ask.game, cast)])


def _ask_party(ask: Ask) -> list[Person]:
    """The Locusts, in their spare armour if they own any and choose it."""
    game, keys = ask.game, ask.game.rules["party"]
    party = band(game, keys)
    for key, person in zip(keys, party, strict=True):
        spare = game.catalog("characters").entry(key).get("data", {}).get("spare_armour")
        if spare and ask.flag(f"{key}_armour", f"{person['name']} wears {spare} armour"):
            person["armour"] = spare
    return party


def ask_sides(ask: Ask) -> list[Side]:
    game, fights = ask.game, ask.game.rules["fights"]
    options = {key: listed["title"] for key, listed in fights.items()} | {OWN: "Choose both sides"}
    own = any(ask.given(name) for name in ("first", "second", "rivals"))
    chosen = ask.choice("fight", "Fight", options, OWN if own else None)
    if chosen == OWN:
        first = _ask_side(ask, "first", "crew", "First side", "crew", "encounter")
        second = _ask_side(ask, "second", "rivals", "Second side", "crew")
    else:
        saved = ask.saved("crew", "Your crew, in place of the Locusts", "crew", "encounter")
        first = _loaded(saved) if saved else Side("Locusts", _ask_party(ask))
        listed = fights[chosen]
        foes = [{**foe, "cover": listed.get("cover", "none")} for foe in band(game, listed["foes"])]
        second = Side(listed["side"], foes)
    for side in (first, second):
        if not side.people:
            ask.problem(f"{side.name} needs at least one character.")
    return [first, second._replace(name=f"{second.name} 2") if second.name == first.name else second]


@tool("encounter", "Encounter tracker", ask=ask_sides, saves="encounter", source="Encounters", verb="Begin")
def encounter(roll: Roll, sides: list[Side]) -> Sheet:
    state = fight.start(sides=[side.name for side in sides], turns=1, interrupted=None)
    for side in sides:
        for person in side.people:
            sequence.enlist(roll.game, state, person, side.name)
    scene = Scene(roll, state)
    sequence.roll_initiative(scene)
    return board.report(scene)


fight.add_upkeep(encounter, board.show, FLAGS)


def actor(state: State) -> Fighter:
    if fighter := sequence.active(state):
        return fighter
    raise RollbookError("Nobody can act in this round. Go on to the next.")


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
    passed = scene.test(fighter, "nerves", roll.game.rules["ready"]["target"])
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
    if passed := scene.test(fighter, "nerves", roll.game.rules["ready"]["target"]):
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


def ask_newcomer(ask: Ask) -> tuple[Person, str]:
    person = ask_person(ask, "who", "Character", ask_roster(ask), "mountain-screamer")
    return person, ask.choice("side", "Side", ask.state["sides"], ask.state["sides"][1])


@encounter.action("add", "Add a character", ask=ask_newcomer, verb="Add")
def add(roll: Roll, state: State, asked: tuple[Person, str]) -> Sheet:
    scene = Scene(roll, state)
    fighter = sequence.enlist(roll.game, state, *asked)
    scene.tell(f"{fighter['name']} joins {fighter['side']}.")
    return board.report(scene)
