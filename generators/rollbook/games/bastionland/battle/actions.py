"""What can be done in a battle, once it is set up."""

from rollbook import fight
from rollbook.errors import RollbookError
from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.bastionland import harm
from rollbook.games.bastionland.battle import orders, turns, units
from rollbook.games.bastionland.battle.planning import ask_actor, ask_any_zone, ask_plan, ask_pools
from rollbook.games.bastionland.battle.scene import BattleScene
from rollbook.games.bastionland.battle.tracker import battle
from rollbook.games.bastionland.battle.units import Unit
from rollbook.games.bastionland.battle.view import report, show
from rollbook.tools import Ask, Roll, Sheet


@battle.action("act", "Attack", ask=ask_plan, verb="Spend the Power")
def act(roll: Roll, state: State, given: tuple[orders.Plan, bool]) -> Sheet:
    plan, waits = given
    scene, order = BattleScene(roll, state), orders.Order(roll.game, state, plan).carry_out()
    cost = f", for {order.cost} Power" if units.is_crewed(order.unit) else ""
    scene.say(f"{plan.who} uses {', '.join(order.names)}{cost}.")
    scene.sting(order.stings)
    if not waits:
        scene.roll_pools()
    return report(scene)


@battle.action("roll", "Roll the attacks", ask=ask_pools, verb="Roll")
def roll_attacks(roll: Roll, state: State, _: None) -> Sheet:
    scene = BattleScene(roll, state)
    scene.roll_pools()
    return report(scene)


@battle.action("end", "End turn")
def end(roll: Roll, state: State, _: None) -> Sheet:
    scene = BattleScene(roll, state)
    turns.end_turn(scene)
    turns.start_turn(scene)
    return report(scene)


def _ask_name(ask: Ask) -> str:
    return str(ask_actor(ask)["name"])


def _ask_move(ask: Ask) -> tuple[str, int]:
    return _ask_name(ask), ask_any_zone(ask)


@battle.action("move", "Move", ask=_ask_move)
def move(roll: Roll, state: State, given: tuple[str, int]) -> Sheet:
    unit, zone = fight.find(state, given[0]), given[1]
    if zone == unit["zone"]:
        raise RollbookError(f"{unit['name']} is in Zone {zone} already.")
    stings = orders.move(roll.game, state, unit, zone)
    orders.pay(unit, roll.game.rules["battle"]["move_cost"], "A Move")
    fight.log(state, f"{unit['name']} moves to Zone {zone}.")
    scene = BattleScene(roll, state)
    scene.sting(stings)
    return report(scene)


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


@battle.action("douse", "Put out the fire", ask=ask_any_zone)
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
    scene = BattleScene(roll, state)
    scene.say(f"{victim['name']}'s {system['name']} is {choice['fate']}.", "warning")
    return report(scene)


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
    scene, rules = BattleScene(roll, state), roll.game.rules["battle"]
    tramples = other["kind"] == "soft" and units.is_crewed(unit)
    for victim, by in [(other, unit)] if tramples else [(other, unit), (unit, other)]:
        extra = rules["collision_lighter"] if victim["name"] == given[2] else ""
        scene.damage(victim, by, "trampling" if tramples else "collision", f"{rules['collision']} {extra}")
    return report(scene)


def _ask_hurt(ask: Ask) -> tuple[str, str, str]:
    unit = fight.ask_fighter(ask, "who", "Who", lambda each: not units.is_gone(each))
    dice = harm.ask_pool(ask, "dice", "Damage dice", "d6")
    ways = {"melee": "Melee or a hazard", "ranged": "A ranged attack", "pierces": "Something that ignores Armour"}
    return unit["name"], dice, ask.choice("how", "From", ways)


@battle.action("hurt", "Other damage", ask=_ask_hurt, verb="Roll")
def hurt(roll: Roll, state: State, given: tuple[str, str, str]) -> Sheet:
    name, dice, how = given
    scene = BattleScene(roll, state)
    scene.damage(fight.find(state, name), None, "other damage", dice, **{how: True})
    return report(scene)
