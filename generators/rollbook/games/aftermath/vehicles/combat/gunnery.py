"""The actions that use weapons."""

from typing import NamedTuple

from rollbook import blocks, fight
from rollbook.errors import RollbookError
from rollbook.fight import State
from rollbook.games.aftermath.task import Outcome, Task
from rollbook.games.aftermath.vehicles import design as designs
from rollbook.games.aftermath.vehicles.combat import harm, missiles, orders, shots, terrain, units, weapons
from rollbook.games.aftermath.vehicles.combat.orders import Order
from rollbook.games.aftermath.vehicles.combat.shots import DEGREES, Blow, Shot
from rollbook.games.aftermath.vehicles.combat.tracker import report, vehicle_combat
from rollbook.games.aftermath.vehicles.combat.units import Unit
from rollbook.games.aftermath.vehicles.combat.weapons import POD, Weapon
from rollbook.tools import Ask, Roll, Sheet


class Attack(NamedTuple):
    target: str
    weapons: list[str]
    part: str
    more: Task


def _ask_weapons(ask: Ask, unit: Unit, target: Unit) -> list[str]:
    game, state = ask.game, ask.state
    guns = weapons.all_weapons(game, unit)
    barred = {key: weapons.hindrance(game, state, unit, each, target) for key, each in guns.items()}
    # A form offers what can fire. A command may name any gun, and hears why it cannot.
    options = {key: each.label for key, each in guns.items() if not (ask.showing and barred[key])}
    options |= weapons.launchers(game, state, unit)
    most = 1 + units.has(unit, "argos")
    chosen = ask.many(
        "weapons", "Weapons", options, weapons.best_guns(game, state, unit, target), help=f"Up to {most}."
    )
    for key in chosen or guns:
        if barred.get(key):
            ask.problem(f"{guns[key].label} {barred[key]}.")
    places = [guns[key].place for key in chosen if key in guns]
    if len(set(places)) < len(places):
        ask.problem("A gun can fire in only one way a round.")
    if not 0 < len(chosen) <= most:
        ask.problem(f"One Attack action fires one weapon, and one more for each ARGOS: here, up to {most}.")
    return chosen


def _ask_attack(ask: Ask) -> Attack:
    game, state, unit = ask.game, ask.state, orders.actor(ask.state)
    target = orders.ask_target(ask, "a target")
    chosen = _ask_weapons(ask, unit, target)
    parts = weapons.parts(game, state, unit, target)
    part = ask.choice("part", "Aim at", parts, blank="The vehicle") if parts else ""
    more = orders.ask_more(ask)
    if ask.showing and not ask.problems:
        rows = []
        for weapon in (each for key, each in weapons.all_weapons(game, unit).items() if key in chosen):
            shot = weapons.shot_at(game, state, unit, weapon.gun, target, more, part)
            damage = f"{shot.blow.dice} {shot.blow.bonus - shot.blow.armour:+}"
            rows.append([weapon.label, weapons.chance_text(game, shot.modifier, shot.bonus), damage])
        ask.show(blocks.grid(["Gun", "To hit", "Past armour"], rows) if rows else None)
    return Attack(target["name"], chosen, part, more)


def _wear(roll: Roll, state: State, unit: Unit, weapon: Weapon, outcome: Outcome) -> str:
    """What firing does to the gun."""
    fitted, gun = unit["guns"][weapon.place], weapon.gun
    fitted["ready"] = state["round"] + 1 + gun.reload
    if 0 < outcome.double <= gun.fails_to:
        fitted["fault"] = "broken"
        return "The faulty gun breaks down."
    if outcome.degree == "calamitous":
        fitted["fault"] = {"jams": "jammed", "explodes": "broken"}.get(gun.mishap, "")
        hits = shots.volley(roll, Blow(gun.mishap_damage), 1) if gun.mishap_damage else ()
        return f"It {gun.mishap}. {harm.take_hits(roll, state, unit, hits) if hits else ''}"
    if outcome.double < gun.ac or outcome.degree == "mighty":
        return ""
    fitted["spare"] -= 1
    fitted["fault"] = "empty" if fitted["spare"] < 0 else ""
    return "It runs dry." if fitted["fault"] else "Its ammunition is running low."


def _strike_system(roll: Roll, state: State, target: Unit, shot: Shot, part: str) -> str:
    game = roll.game
    if part == "rails":
        damage = shots.one_hit(roll, shot.blow._replace(armour=0, shield=""))
        is_derailed = damage > designs.data(game, "rails")["derailed_over"]
        return f"{damage} damage to the rails. {harm.crash(roll, state, target) if is_derailed else 'They hold.'}"
    if part != "sails" and units.has(target, "backup"):
        target["struck"].append("backup")
        return "An emergency backup takes over. That system now rolls with a Penalty Die."
    if gun := weapons.all_weapons(game, target).get(part):
        target["guns"][gun.place]["fault"] = "broken"
        return f"Its {gun.label.lower()} is knocked out."
    part = "spd" if part == "sails" else part
    target["struck"].append(part)
    if part in designs.RATINGS:
        return f"Its {part.upper()} falls to {units.rating(game, target, part)}."
    return f"{designs.modification(game, part)['name']} is knocked out."


def _land(roll: Roll, state: State, unit: Unit, target: Unit, shot: Shot, degree: str) -> str:
    struck, largest = shots.strike(roll, shot, degree), unit["vehicle"]["size"] // 2
    if degree == "mighty" and unit["side"] == units.SIDES[0]:
        spare = min((*struck.hits[:1], 0))
        state["mighty"] = {"at": target["id"], "largest": largest if struck.kills else None, "spare": spare}
    if struck.kills:
        return harm.take_out(roll.game, state, target, struck.kills, largest)
    return harm.take_hits(roll, state, target, struck.hits)


def _fire(roll: Roll, state: State, unit: Unit, weapon: Weapon, asked: Attack) -> tuple[str, blocks.Block]:
    target = fight.find(state, asked.target)
    shot = weapons.shot_at(roll.game, state, unit, weapon.gun, target, asked.more, asked.part)
    outcome = units.make_roll(roll, "to-hit", unit, Task(shot.modifier, shot.bonus))
    degree = shots.degree_of(outcome, shot.raised)
    if degree == "miss":
        effect = ""
    elif asked.part in ("", "achilles-heel"):
        effect = _land(roll.scope("harm"), state, unit, target, shot, degree)
    else:
        effect = _strike_system(roll.scope("harm"), state, target, shot, asked.part)
    parts = [
        f"{weapon.label}: {DEGREES[degree].lower()}.",
        effect,
        _wear(roll.scope("gun"), state, unit, weapon, outcome),
    ]
    dice = blocks.row(roll.shown("to-hit", "To hit"), roll.shown("harm", shots.harm_label(shot, degree)))
    return " ".join(filter(None, parts)).strip(), dice


@vehicle_combat.action("attack", "Attack", ask=_ask_attack, verb="Fire")
def attack(roll: Roll, state: State, asked: Attack) -> Sheet:
    target = fight.find(state, asked.target)
    if words := orders.interruption(state, target):
        return report(roll, state, [words])
    unit, dice = orders.spend(state), []
    news: list[str] = []
    guns = weapons.all_weapons(roll.game, unit)
    for key in asked.weapons:
        if not units.is_able(target) and news:
            break
        if key in guns:
            words, thrown = _fire(roll.scope(key), state, unit, guns[key], asked)
            news.append(words)
            dice.append(thrown)
        else:
            weapons.note_launch(state, unit, key)
            news.append((missiles.fire_pod if key == POD else missiles.launch)(roll.scope(key), state, unit, target))
            dice.append(blocks.row(roll.shown(key)))
    news[0] = f"{unit['name']} fires at {target['name']}. {news[0]}"
    return report(roll, state, news, *dice)


@vehicle_combat.action("legendary", "Make it Legendary")
def legendary(roll: Roll, state: State, _: None) -> Sheet:
    mighty, state["mighty"] = state["mighty"], None
    if not (target := mighty and units.by_id(state, mighty["at"])):
        raise RollbookError("Only a Mighty hit that has just been rolled can be made Legendary.")
    dice = roll.game.rules["vehicle-combat"]["critical-dice"]
    more = roll.total("more", f"{dice['legendary'] - dice['mighty']}d6")
    if mighty["largest"] is None:
        words = harm.take_hits(roll, state, target, (more + mighty["spare"],))
    else:
        words = harm.take_out(roll.game, state, target, more, mighty["largest"])
    return report(roll, state, [f"A Hero Point makes it Legendary. {words}"], roll.shown())


@vehicle_combat.action("lock-on", "Lock on", ask=lambda ask: orders.ask_target(ask, "a target")["name"])
def lock_on(roll: Roll, state: State, name: str) -> Sheet:
    unit = orders.spend(state, "lock-on")
    unit["lock"] = fight.find(state, name)["id"]
    return report(roll, state, [f"{unit['name']} locks on to {name}."])


def _use_up(roll: Roll, state: State, key: str) -> Unit:
    unit = orders.spend(state)
    if not units.shots_left(roll.game, unit, key):
        raise RollbookError(f"{unit['name']} has no {designs.modification(roll.game, key)['name'].lower()} left.")
    units.spend_shot(unit, key)
    return unit


@vehicle_combat.action("smoke", "Lay smoke")
def smoke(roll: Roll, state: State, _: None) -> Sheet:
    unit = _use_up(roll, state, "smoke-screen")
    unit["smoke"] = True
    return report(roll, state, [f"{unit['name']} lays a smoke screen."])


@vehicle_combat.action("mines", "Drop mines", ask=orders.ask_pursuer)
def mines(roll: Roll, state: State, order: Order) -> Sheet:
    game, unit, pursuer = roll.game, _use_up(roll, state, "mine-dropper"), fight.find(state, order.target)
    dodged, dice = orders.passes(roll, "test", pursuer, units.vehicle_test(game, state, pursuer, order.more))
    words, dropper = f"{pursuer['name']} steers clear.", designs.data(game, "mine-dropper")
    if not dodged:
        harming, blow = roll.scope("harm"), harm.blow_at(game, pursuer, dropper["damage"], unit["vehicle"]["size"])
        hits = shots.volley(harming, blow, harming.total("hits", dropper["hits"]))
        words = harm.take_hits(harming, state, pursuer, hits)
    return report(roll, state, [f"{unit['name']} drops mines. {words}"], dice, roll.shown("harm", "Harm"))


@vehicle_combat.action("shoot-down", "Shoot a torpedo", ask=orders.ask_more)
def shoot_down(roll: Roll, state: State, more: Task) -> Sheet:
    """The best chance of all the guns, at any torpedo but the vehicle's own."""
    game, unit, chances = roll.game, orders.spend(state), []
    for missile in (each for each in state["missiles"] if each["by"] != unit["id"]):
        mark, distance = missile | {"tail": None}, terrain.firing_range(game, state, unit, missile)
        for weapon in weapons.all_weapons(game, unit).values():
            if not weapons.hindrance(game, state, unit, weapon, mark):
                chances.append((weapon.gun.ranges[distance] or 0, weapon, missile))
    if not chances:
        raise RollbookError(f"{unit['name']} has no gun that can hit a torpedo now.")
    reach, weapon, missile = max(chances, key=lambda each: each[0])
    modifier = units.skill(unit) + reach + designs.data(game, weapons.BAY)["to_be_hit"] + more.modifier
    outcome = units.make_roll(roll, "to-hit", unit, units.hindered(game, unit, Task(modifier, more.bonus)))
    if outcome.success:
        state["missiles"].remove(missile)
    words = f"{unit['name']} {'shoots down' if outcome.success else 'misses'} a torpedo."
    words = f"{words} {_wear(roll.scope('gun'), state, unit, weapon, outcome)}".strip()
    return report(roll, state, [words], roll.shown("to-hit", "To hit"))
