"""The encounter tracker: setting up its two sides."""

from typing import NamedTuple

from rollbook import fight
from rollbook.fight import State
from rollbook.games.wreck_age import board, sequence
from rollbook.games.wreck_age.people import CONDITIONS, Person, band, counted, knows
from rollbook.games.wreck_age.sequence import FIRST_AID
from rollbook.scene import Scene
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


def _ask_sides(ask: Ask) -> list[Side]:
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


def ask_marks(ask: Ask, state: State) -> State:
    """The state, with who is helpless and who has First Aid as ticked."""
    alive = [each for each in state["fighters"] if "dead" not in each["flags"]]
    label = "Helpless: asleep, gassed or snared"
    helpless = fight.ask_names(ask, "helpless", label, alive, lambda each: "helpless" in each["flags"])
    medics = fight.ask_names(ask, "medics", f"Has the {FIRST_AID} skill", alive, lambda each: knows(each, FIRST_AID))
    for fighter in alive:
        fight.flag(fighter, "helpless", fighter["name"] in helpless)
        others = [skill for skill in fighter["skills"] if skill.lower() != FIRST_AID.lower()]
        fighter["skills"] = others + [FIRST_AID] * (fighter["name"] in medics)
    return state


def ask_encounter(ask: Ask) -> State:
    sides = _ask_sides(ask)
    state = fight.start(sides=[side.name for side in sides], turns=1, interrupted=None)
    for side in sides:
        for person in side.people:
            sequence.enlist(ask.game, state, person, side.name)
    with ask.group("As the fight begins", folded=True):
        unhurt = [each for each in state["fighters"] if "wounded" not in each["flags"]]
        for name in fight.ask_names(ask, "wounded", "Already wounded", unhurt):
            fight.flag(fighter := fight.find(state, name), "wounded")
            sequence.refresh(ask.game, fighter)
        return ask_marks(ask, state)


@tool("encounter", "Encounter tracker", ask=ask_encounter, saves="encounter", source="Encounters", verb="Begin")
def encounter(roll: Roll, state: State) -> Sheet:
    scene = Scene(roll, state)
    sequence.roll_initiative(scene)
    return board.report(scene)


fight.add_upkeep(encounter, board.show, FLAGS)
