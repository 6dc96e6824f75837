"""The battle tool, and its actions."""

from typing import NamedTuple

from rollbook import blocks, fight
from rollbook.errors import RollbookError
from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.bastionland import basics, builders, harm
from rollbook.games.bastionland.battle import orders, turns, units
from rollbook.games.bastionland.battle.planning import ask_actor, ask_plan, ask_pools
from rollbook.games.bastionland.battle.scene import Scene
from rollbook.games.bastionland.battle.units import SIDES, Unit
from rollbook.games.bastionland.battle.view import show
from rollbook.tools import Ask, Roll, Saved, Sheet, tool

MOST_ZONES = 12
_RANDOM = {"machine": builders.build_machine, "walker": builders.build_walker}


class Force(NamedTuple):
    saved: list[Saved]
    counts: dict[str, int]


def _ask_forces(ask: Ask) -> dict[str, Force]:
    options = {kind: f"Random {kind}" for kind in _RANDOM} | ask.game.catalog("ready-machines").options()
    return {
        side: Force(
            counts=ask.counts(side.lower(), side, options, most=10),
            saved=ask.saved_many(f"saved-{side.lower()}", f"Saved machines and walkers of the {side}", *_RANDOM),
        )
        for side in SIDES
    }


def _deploy(state: State, unit: Unit, side: str, zone: int = 0) -> None:
    joined = units.enlist(state, unit | {"side": side, "zone": zone or (1 if side == SIDES[0] else state["zones"])})
    if side == state["side"] and not state["alone"]:
        state["acting"].append(joined["id"])


def _muster(roll: Roll, state: State, forces: dict[str, Force]) -> None:
    for side, force in forces.items():
        builds = [each.state | {"name": each.name or each.state["name"]} for each in force.saved]
        for key, many in force.counts.items():
            builds += [_build(roll.scope(f"{side.lower()}/{key}-{number + 1}"), key) for number in range(many)]
        for build in builds:
            _deploy(state, units.from_build(roll.game, build), side)


def _build(roll: Roll, key: str) -> builders.Build:
    if key in _RANDOM:
        return _RANDOM[key](roll, builders.Order())[0]
    entry = roll.game.catalog("ready-machines").entry(key)
    return builders.build_machine(roll, builders.Order(entry["name"], entry["frame"], entry["systems"], fill=False))[0]


def _ask_battle(ask: Ask) -> tuple[dict[str, Force], str, int]:
    forces = _ask_forces(ask)
    ask.show(blocks.text("A side that is left empty gets one at random."))
    zones = min(max(ask.game.figure("zones"), 1), MOST_ZONES)
    return (
        forces,
        ask.choice("first", "First to act", SIDES),
        ask.number("zones", "Zones", zones, low=1, high=MOST_ZONES),
    )


@tool(
    "battle",
    "Battle tracker",
    ask=_ask_battle,
    saves="machine-battle",
    source="Fighting Machines; Relic Walkers",
    verb="Start",
)
def battle(roll: Roll, given: tuple[dict[str, Force], str, int]) -> Sheet:
    forces, first, zones = given
    state = fight.start(zones=zones, first=first, side="", alone=False, joined=0, fires={})
    state |= {key: [] for key in ("acting", "pools", "struck", "choices", "extra")}
    _muster(roll, state, forces)
    kind = next((unit["kind"] for unit in state["fighters"]), "machine")
    _muster(roll, state, {side: Force([], {kind: 1}) for side, force in forces.items() if not any(force)})
    state["extra"] = [unit["id"] for unit in state["fighters"] if units.effects(roll.game, unit, "extra_turn")]
    scene = Scene(roll, state)
    turns.start_turn(scene)
    return _report(scene)


def _report(scene: Scene) -> Sheet:
    sheet = show(scene.game, scene.state, *scene.news)
    return sheet._replace(text=" ".join(scene.lines) or sheet.text)


fight.add_upkeep(battle, show, units.CONDITIONS)


@battle.action("add", "Add machines", ask=_ask_forces, verb="Add")
def add(roll: Roll, state: State, forces: dict[str, Force]) -> Sheet:
    _muster(roll, state, forces)
    return show(roll.game, state)


def _ask_on_foot(ask: Ask) -> tuple[Unit, str, int]:
    name = ask.text("name", "Name", "Infantry")
    meters = {"HP": ask.number("hp", "HP", 3, low=0, high=basics.MOST_SCORE)}
    meters["STR"] = ask.number("str", "STR", 10, low=1, high=basics.MOST_SCORE)
    armour = ask.number("armour", "Armour", 0, low=0, high=basics.MOST_SCORE)
    dice = [
        sides for each in harm.ask_dice(ask, "weapon", "Weapon dice", ask.game.figure("plain-weapon")) for sides in each
    ]
    weapon = {
        "damage": harm.dice_text(dice),
        "range": ask.choice("range", "Range", ("Melee", "Short", "Long"), "Short"),
    }
    unit = {"name": name, "kind": "soft", "armour": armour, "weapon": weapon}
    unit["meters"] = {label: [value, value] for label, value in meters.items()}
    return unit, ask.choice("side", "Side", SIDES), _ask_any_zone(ask)


def _ask_any_zone(ask: Ask) -> int:
    return ask.number("zone", "Zone", 1, low=1, high=ask.state["zones"])


@battle.action("foot", "Add someone on foot", ask=_ask_on_foot, verb="Add")
def add_on_foot(roll: Roll, state: State, given: tuple[Unit, str, int]) -> Sheet:
    _deploy(state, *given)
    return show(roll.game, state)


@battle.action("act", "Attack", ask=ask_plan, verb="Spend the Power")
def act(roll: Roll, state: State, given: tuple[orders.Plan, bool]) -> Sheet:
    plan, waits = given
    scene, order = Scene(roll, state), orders.Order(roll.game, state, plan).carry_out()
    cost = f", for {order.cost} Power" if units.is_crewed(order.unit) else ""
    scene.say(f"{plan.who} uses {', '.join(order.names)}{cost}.")
    scene.sting(order.stings)
    if not waits:
        scene.roll_pools()
    return _report(scene)


@battle.action("roll", "Roll the attacks", ask=ask_pools, verb="Roll")
def roll_attacks(roll: Roll, state: State, _: None) -> Sheet:
    scene = Scene(roll, state)
    scene.roll_pools()
    return _report(scene)


@battle.action("end", "End turn")
def end(roll: Roll, state: State, _: None) -> Sheet:
    scene = Scene(roll, state)
    turns.end_turn(scene)
    turns.start_turn(scene)
    return _report(scene)


def _ask_name(ask: Ask) -> str:
    return str(ask_actor(ask)["name"])


def _ask_move(ask: Ask) -> tuple[str, int]:
    return _ask_name(ask), _ask_any_zone(ask)


@battle.action("move", "Move", ask=_ask_move)
def move(roll: Roll, state: State, given: tuple[str, int]) -> Sheet:
    unit, zone = fight.find(state, given[0]), given[1]
    if zone == unit["zone"]:
        raise RollbookError(f"{unit['name']} is in Zone {zone} already.")
    stings = orders.move(roll.game, state, unit, zone)
    orders.pay(unit, roll.game.rules["battle"]["move_cost"], "A Move")
    fight.log(state, f"{unit['name']} moves to Zone {zone}.")
    scene = Scene(roll, state)
    scene.sting(stings)
    return _report(scene)


@battle.action("stand", "Stand up", ask=_ask_name)
def stand(roll: Roll, state: State, name: str) -> Sheet:
    unit = fight.find(state, name)
    if "toppled" not in unit["flags"]:
        raise RollbookError(f"{name} is not Toppled.")
    if unit.get("has_spent"):
        raise RollbookError(f"Standing takes all of a turn's Power, and {name} has spent some.")
    orders.pay(unit, max(fight.level(unit, units.guard_meter(unit)), 1), "Standing")
    fight.flag(unit, "toppled", False)
    fight.log(state, f"{name} stands up.")
    return show(roll.game, state)


@battle.action("shake", "Shake off", ask=_ask_name)
def shake(roll: Roll, state: State, name: str) -> Sheet:
    unit = fight.find(state, name)
    if not unit["lingering"]:
        raise RollbookError(f"{name} has nothing to shake off.")
    repeat = unit["lingering"].pop(0)
    orders.pay(unit, repeat["cost"], f"Shaking off {repeat['name']}")
    fight.log(state, f"{name} shakes off {repeat['name']}.")
    return show(roll.game, state)


@battle.action("douse", "Put out the fire", ask=_ask_any_zone)
def douse(roll: Roll, state: State, zone: int) -> Sheet:
    if not state["fires"].pop(str(zone), None):
        raise RollbookError(f"Zone {zone} is not on fire.")
    fight.log(state, f"The fire in Zone {zone} is out.")
    return show(roll.game, state)


def _ask_choice(ask: Ask) -> tuple[int, str]:
    if not (choices := ask.state["choices"]):
        raise RollbookError("No system is waiting to be chosen.")
    place = ask.number("choice", "Choice", 1, low=1, high=len(choices)) - 1
    victim = units.by_id(ask.state, choices[place]["at"])
    if not victim or not (systems := orders.losable(ask.game, victim, choices[place]["slot"])):
        raise RollbookError("There is no system left to lose.")
    return place, ask.choice("system", "System", {key: system["name"] for key, system in systems.items()})


@battle.action("choose", "Choose a system", ask=_ask_choice)
def choose(roll: Roll, state: State, given: tuple[int, str]) -> Sheet:
    choice, key = state["choices"].pop(given[0]), given[1]
    victim = next(unit for unit in state["fighters"] if unit["id"] == choice["at"])
    system = units.fitted(roll.game, victim)[key]
    if choice["fate"] == "destroyed":
        system["slot_record"]["state"] = "destroyed"
    else:
        victim["effects"].append({"name": choice["why"], "disables": key, "owner": choice["by"]})
    # What the system had switched on goes off with it.
    victim["effects"] = [
        each for each in victim["effects"] if (each["name"], each["owner"]) != (system["name"], victim["id"])
    ]
    scene = Scene(roll, state)
    scene.say(f"{victim['name']}'s {system['name']} is {choice['fate']}.", "warning")
    return _report(scene)


def _is_much_lighter(game: Game, unit: Unit, other: Unit) -> bool:
    if not units.is_crewed(unit) or not units.is_crewed(other):
        return units.is_crewed(other)
    own, theirs = (units.chassis_of(game, each)["data"]["weight"] for each in (unit, other))
    return bool(theirs - own >= game.figure("weight-gap"))


def _ask_collision(ask: Ask) -> tuple[str, str, str]:
    unit = ask_actor(ask)
    near = units.beside(ask.state, unit["zone"], unit)
    enemy = next((each["name"] for each in near if each["side"] != unit["side"]), None)
    other = fight.ask_fighter(ask, "target", f"{unit['name']} collides with", lambda each: each in near, enemy)
    usual = next((a["name"] for a, b in ((unit, other), (other, unit)) if _is_much_lighter(ask.game, a, b)), "neither")
    options = {
        "usual": f"As weight suggests: {usual}",
        "neither": "Neither",
        "mover": unit["name"],
        "target": other["name"],
    }
    lighter = {**options, "usual": usual, "neither": ""}[ask.choice("lighter", "Much lighter", options)]
    return unit["name"], other["name"], lighter


@battle.action("collide", "Collide", ask=_ask_collision)
def collide(roll: Roll, state: State, given: tuple[str, str, str]) -> Sheet:
    unit, other = (fight.find(state, name) for name in given[:2])
    scene, rules = Scene(roll, state), roll.game.rules["battle"]
    tramples = other["kind"] == "soft" and units.is_crewed(unit)
    for victim, by in [(other, unit)] if tramples else [(other, unit), (unit, other)]:
        extra = rules["collision_lighter"] if victim["name"] == given[2] else ""
        scene.damage(victim, by, "trampling" if tramples else "collision", f"{rules['collision']} {extra}")
    return _report(scene)


def _ask_hurt(ask: Ask) -> tuple[str, str, str]:
    unit = fight.ask_fighter(ask, "who", "Who", lambda each: not units.is_gone(each))
    dice = [sides for each in harm.ask_dice(ask, "dice", "Damage dice", "d6") for sides in each]
    ways = {"melee": "Melee or a hazard", "ranged": "A ranged attack", "pierces": "Something that ignores Armour"}
    return unit["name"], harm.dice_text(dice), ask.choice("how", "From", ways)


@battle.action("hurt", "Other damage", ask=_ask_hurt, verb="Roll")
def hurt(roll: Roll, state: State, given: tuple[str, str, str]) -> Sheet:
    name, dice, how = given
    scene = Scene(roll, state)
    scene.damage(fight.find(state, name), None, "other damage", dice, **{how: True})
    return _report(scene)
