"""The tracker: setting up a fight, and what the GM can change in one."""

from typing import Any, NamedTuple

from rollbook import blocks, fight
from rollbook.errors import RollbookError
from rollbook.fight import MOST_FIGHTERS, State
from rollbook.games.aftermath.equipment.asking import ask_tech_level
from rollbook.games.aftermath.state import TOP_TECH_LEVEL
from rollbook.games.aftermath.task import MOST_MODIFIER
from rollbook.games.aftermath.vehicles import design as designs
from rollbook.games.aftermath.vehicles.combat import (
    collisions,
    harm,
    missiles,
    moves,
    shots,
    terrain,
    turns,
    units,
    view,
)
from rollbook.games.aftermath.vehicles.combat.units import SIDES, Driver, Unit
from rollbook.games.aftermath.vehicles.design import Vehicle
from rollbook.games.aftermath.vehicles.rolling import roll_vehicle
from rollbook.scene import Scene
from rollbook.tools import Ask, Roll, Sheet, tool
from rollbook.tools.ask import Saved

OPTIONS = {"crew": "Crew damage", "limits": "Performance limits", "strikes": "System Strikes"}
_PEOPLE = ("character", "specialist")
_RANDOM = "random"
_RANDOM_SIZES = range(4)
_USUAL_DRIVER = Driver(1, 1, 0)
_USUAL_FORCES = {"Players": {"warwagon": 1}, "Foes": {"v9-interceptor": 1, "klown-cycle": 1}}
_USUAL_BANDS = {"Players": 0, "Foes": 2}


class Force(NamedTuple):
    side: str
    stock: dict[str, int]
    # Each with its owner, if it was saved as part of one.
    saved: list[tuple[Vehicle, dict[str, Any] | None]]
    band: int
    driver: Driver
    # Saved characters, who take the vehicles in order.
    drivers: list[dict[str, Any]]
    squadrons: bool
    tl: int


def _vehicles_in(saved: Saved) -> list[Vehicle]:
    """A vehicle from the workshop, or those of a person, a hoard, a tribe or an adventure."""
    state = saved.state
    if saved.kind == "vehicle":
        return [state | {"name": saved.name or state["name"]}]
    owned = state.get("vehicles") or [each["vehicle"] for each in state.get("gear", ()) if each.get("vehicle")]
    found = [state["vehicle"] | {"name": state["name"]}, *owned] if "vehicle" in state else list(owned)
    if not found and saved.kind not in _PEOPLE:
        raise RollbookError(f"{saved.name or 'That ' + saved.kind} has no vehicle.")
    return found


def _ask_band(ask: Ask, name: str, label: str, default: int) -> int:
    bands = moves.all_bands(ask.game)
    return ask.number(name, label, default, low=bands[0], high=bands[-1])


def _ask_driver(ask: Ask, prefix: str, usual: Driver) -> Driver:
    labels = ("Agility or Mind", "Vehicle career", "Defence")
    scores = zip(Driver._fields, labels, usual, strict=True)
    return Driver(*(ask.number(prefix + key, label, score, low=-9, high=MOST_MODIFIER) for key, label, score in scores))


def _ask_force(ask: Ask, side: str, name: str, usual: dict[str, int]) -> Force:
    kinds = ("vehicle", *_PEOPLE, "hoard", "foes", "adventure")
    saved, drivers = [], []
    hint = "Someone with no vehicle drives the next that is free."
    for one in ask.saved_many(f"{name}-saved", "Saved vehicles and drivers", *kinds, help=hint):
        owned = _vehicles_in(one)
        saved += [(each, one.state if one.kind in _PEOPLE else None) for each in owned]
        drivers += [] if owned else [one]
    options = ask.game.catalog("stock-vehicles").options() | {_RANDOM: "A random land vehicle"}
    usual = {} if saved else usual
    with ask.group(f"Stock vehicles of the {side.lower()}", folded=True):
        stock = ask.counts(name, "How many of each", options, usual, most=MOST_FIGHTERS)
        squadrons = any(n > 1 for n in stock.values()) and ask.flag(f"{name}-squadrons", "Like ones form a squadron")
    listed = [f"{count} × {options[key]}" for key, count in stock.items()] + [each["name"] for each, _ in saved]
    ask.show(blocks.text(", ".join(listed) or "No vehicles yet.", "note"))
    with ask.group(f"Band and drivers of the {side.lower()}", folded=True):
        band = _ask_band(ask, f"{name}-band", "Starting band", _USUAL_BANDS[side])
        driver = _ask_driver(ask, f"{name}-", _USUAL_DRIVER)
        hint = "They take the vehicles in order, saved ones first."
        drivers += ask.saved_many(f"{name}-drivers", "Drivers who leave their own vehicles", *_PEOPLE, help=hint)
    return Force(side, stock, saved, band, driver, [each.state for each in drivers], squadrons, TOP_TECH_LEVEL)


def _with_tech_level(ask: Ask, forces: list[Force]) -> list[Force]:
    if not any(_RANDOM in force.stock for force in forces):
        return forces
    tl = ask_tech_level(ask, "tech_level", "Tech level of random vehicles")
    return [force._replace(tl=tl) for force in forces]


def _driver(roll: Roll, person: dict[str, Any], mode: str) -> Driver:
    career = person["careers"].get(roll.game.rules["vehicle-combat"]["careers"][mode], 0)
    return Driver(person["attributes"]["agility"], career, person["combat"]["defence"])


def _bring_on(roll: Roll, state: State, force: Force) -> None:
    game, groups = roll.game, [(vehicle, 1, owner) for vehicle, owner in force.saved]
    for key, count in force.stock.items():
        for number, size in enumerate([count] if force.squadrons else [1] * count):
            if key == _RANDOM:
                vehicle = roll_vehicle(roll.scope(f"{force.side}-{number}".lower()), _RANDOM_SIZES, "land", force.tl)
            else:
                vehicle = designs.stock(game, key, briefly=True)
            groups.append((vehicle, size, None))
    drivers = iter(force.drivers)
    for vehicle, size, owner in groups:
        person = owner or next(drivers, None)
        driver = _driver(roll, person, vehicle["mode"]) if person else force.driver
        design = {key: value for key, value in vehicle.items() if key != "at"}
        units.enlist(game, state, design, force.side, force.band, driver, size)
        if designs.has(vehicle, "sails") and not state["wind"]:
            state["wind"] = 1 if roll.total("wind", "d6") % 2 else -1
    turns.settle_ties(roll, state)


class Setup(NamedTuple):
    forces: list[Force]
    options: list[str]
    terrain: tuple[str, str]


def ask_setup(ask: Ask) -> Setup:
    forces = []
    for side in SIDES:
        with ask.group(side):
            forces.append(_ask_force(ask, side, side.lower(), _USUAL_FORCES[side]))
    if not any(force.stock or force.saved for force in forces):
        ask.problem("Add at least one vehicle.")
    with ask.group("Optional rules", folded=True):
        options, ground = ask.many("options", "Use", OPTIONS), terrain.ask_terrain(ask)
    return Setup(_with_tech_level(ask, forces), options, ground)


@tool(
    "vehicle-combat",
    "Vehicle combat tracker",
    ask=ask_setup,
    saves="vehicle combat",
    about="The range track, the turn order and every action, with one tap for most.",
    source="pp. 93-101",
    verb="Start",
)
def vehicle_combat(roll: Roll, setup: Setup) -> Sheet:
    ground = terrain.make_terrain(roll, *setup.terrain)
    state = fight.start(options=setup.options, terrain=ground, wind=0, joined=0, acting=0, missiles=[])
    state |= {"interrupting": 0, "following": [], "mighty": None}
    for force in setup.forces:
        _bring_on(roll, state, force)
    return view.show(roll.game, state)


fight.add_upkeep(vehicle_combat, view.show, (*units.HIDDEN, *units.GONE))


def report(roll: Roll, state: State, news: list[str], *dice: blocks.Block | None) -> Sheet:
    """Ends every action. If a round has begun, the torpedoes fly."""
    scene = Scene(roll, state)
    for words in news:
        scene.say(words)
    scene.shown += dice
    turns.settle(roll.game, state)
    for words in missiles.fly(roll.scope("torpedoes"), state):
        scene.say(words)
    sheet = view.show(roll.game, state, *scene.shown)
    return sheet._replace(text=scene.text or sheet.text)


def _ask_addition(ask: Ask) -> Force:
    force = _ask_force(ask, ask.choice("side", "Side", SIDES, SIDES[1]), "vehicles", {})
    if not force.stock and not force.saved:
        ask.problem("Choose at least one vehicle.")
    return _with_tech_level(ask, [force])[0]


@vehicle_combat.action("add", "Add vehicles", ask=_ask_addition, verb="Add")
def add(roll: Roll, state: State, force: Force) -> Sheet:
    _bring_on(roll, state, force)
    return view.show(roll.game, state)


def _ask_anyone(ask: Ask) -> Unit:
    return fight.ask_fighter(ask, "who", "Vehicle", default=ask.state["turn"])


def _ask_placing(ask: Ask) -> tuple[str, dict[str, Any], bool]:
    unit = _ask_anyone(ask)
    changed = {
        "band": _ask_band(ask, "band", "Band", unit["band"]),
        "side": ask.choice("side", "Side", SIDES, unit["side"]),
        "driver": _ask_driver(ask, "", Driver(**unit["driver"]))._asdict(),
    }
    if unit["tail"] and ask.flag("shaken", "It loses its quarry"):
        changed["tail"] = None
    return unit["name"], changed, ask.flag("rearm", "Reload and mend its weapons")


@vehicle_combat.action("place", "Move or change a vehicle", ask=_ask_placing, verb="Apply")
def place(roll: Roll, state: State, asked: tuple[str, dict[str, Any], bool]) -> Sheet:
    who, changed, rearmed = asked
    unit = fight.find(state, who)
    unit |= changed
    if rearmed:
        fresh = {"ready": 0, "spare": roll.game.figure("big-gun-spare-ammo"), "fault": ""}
        unit |= {"spent": {}, "guns": [each | fresh for each in unit["guns"]]}
    return view.show(roll.game, state)


def _ask_hurt(ask: Ask) -> tuple[str, str, int, bool]:
    who = _ask_anyone(ask)["name"]
    dice = ask.text("damage", "Damage", "d6+2", help="Dice, or a number.")
    return who, dice, shots.ask_rating(ask, "pen", "PEN"), ask.flag("personal", "From a personal weapon")


@vehicle_combat.action("hurt", "Other damage", ask=_ask_hurt, verb="Apply")
def hurt(roll: Roll, state: State, asked: tuple[str, str, int, bool]) -> Sheet:
    who, dice, pen, personal = asked
    game, unit = roll.game, fight.find(state, who)
    armour = unit["vehicle"]["armour"]
    if personal and designs.size_class(game, unit["vehicle"]["size"]) != "Small":
        armour += designs.data(game, "anti-personnel")["armour_against"]
    hits = shots.volley(roll, harm.blow_at(game, unit, dice, 0, max(0, armour - pen)), 1)
    return report(roll, state, [f"{who} is hit. {harm.take_hits(roll, state, unit, hits)}"], roll.shown())


@vehicle_combat.action("crash", "Crash", ask=lambda ask: (_ask_anyone(ask)["name"], collisions.ask_fall(ask)))
def crash(roll: Roll, state: State, asked: tuple[str, int]) -> Sheet:
    return report(roll, state, [harm.crash(roll, state, fight.find(state, asked[0]), asked[1])], roll.shown())
