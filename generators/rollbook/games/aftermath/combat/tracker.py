"""The fight tracker, and all that can be done in it."""

from typing import Any, NamedTuple

from rollbook import blocks, fight
from rollbook.errors import RollbookError
from rollbook.fight import Fighter, State
from rollbook.games.aftermath.combat import board, fighters, joining, packs
from rollbook.games.aftermath.combat.aiming import Plan, ask_plan
from rollbook.games.aftermath.combat.board import show
from rollbook.games.aftermath.combat.fighters import (
    EMPTY,
    HERO_POINTS,
    JAMMED,
    LIFEBLOOD,
    RELOADS,
    UNLOADED,
    WRECKED,
    Weapon,
    is_up,
)
from rollbook.games.aftermath.combat.joining import Arrivals
from rollbook.games.aftermath.combat.shots import Progress, Report, fire, get_through, wounded
from rollbook.games.aftermath.combat.telling import conditions, tell
from rollbook.games.aftermath.equipment.wares import more_damage
from rollbook.games.aftermath.task import roll_task
from rollbook.names import slug
from rollbook.scene import Scene
from rollbook.tools import Ask, Roll, Sheet, tool

CONDITIONS = ("held", "dragged down", "stunned", "poisoned", "on fire", "biotoxin", "knocked out", "fled")
# The inputs of an attack that its one-tap repeat keeps.
_REPEATED = ("shots", "range", "cover")
_MOST_HARM = 999


@tool(
    "fight",
    "Fight",
    ask=joining.ask_everyone,
    saves="fight",
    about="Turn order, Lifeblood, ammunition and jams. An attack updates its target.",
    source="pp. 66-67",
    verb="Start",
)
def tracker(roll: Roll, given: Arrivals) -> Sheet:
    return _add(roll, fight.start(), given)


def _add(roll: Roll, state: State, given: Arrivals) -> Sheet:
    joining.arrive(roll, state, given)
    return show(roll.game, state)


tracker.action("heroes", "Add heroes", ask=joining.ask_heroes, verb="Add")(_add)
tracker.action("foes", "Add foes", ask=joining.ask_foes, verb="Add")(_add)
tracker.action("numbers", "Add by numbers", ask=joining.ask_numbers, verb="Add")(_add)
fight.add_upkeep(tracker, show, CONDITIONS)


def _told(scene: Scene) -> Sheet:
    sheet = show(scene.game, scene.state, *scene.shown)
    return sheet._replace(text=scene.text or sheet.text)


def _pass_turn(scene: Scene) -> None:
    state, rules = scene.state, scene.game.rules
    if not fight.next_turn(state, is_up):
        return
    for each in state["fighters"]:
        if "biotoxin" in each["flags"] and not each.get("rabble"):
            left = fight.change(each, LIFEBLOOD, -rules["biotoxin"]["each_round"])
            bursts = left < rules["lifeblood"]["dead-below"]
            fight.flag(each, "biotoxin", not bursts)
            scene.say(f"Biotoxin takes {each['name']} to {left} LB{', and they burst' * bursts}.", "warning")
    if state["turn"] and not is_up(fight.find(state, state["turn"])):
        fight.next_turn(state, is_up)


def _acted(scene: Scene, who: Fighter) -> Sheet:
    """Acting out of turn leaves the turn where it is, unless its owner has fallen."""
    turn = scene.state["turn"]
    if not turn or turn == who["name"] or not is_up(fight.find(scene.state, turn)):
        _pass_turn(scene)
    return _told(scene)


@tracker.action("next", "Next turn")
def next_turn(roll: Roll, state: State, _: None) -> Sheet:
    scene = Scene(roll, state)
    _pass_turn(scene)
    return _told(scene)


def _ask_who(ask: Ask) -> Fighter:
    if not (name := ask.data("who", ask.state["turn"])):
        raise RollbookError("Nobody is able to act. Add someone to the fight.")
    return fight.find(ask.state, str(name))


class Assault(NamedTuple):
    plan: Plan
    repeat: dict[str, Any]


def _ask_assault(ask: Ask) -> Assault:
    attacker = _ask_who(ask)
    if not is_up(attacker):
        raise RollbookError(f"{attacker['name']} is out of the fight.")
    if not (ready := fighters.ready_weapons(attacker)):
        raise RollbookError(f"{attacker['name']} has no weapon ready.")
    others = [
        each
        for each in ask.state["fighters"]
        if each is not attacker and fighters.plight(ask.game, each, fighters.body_of(each)) in ("", "down")
    ]
    if not others:
        raise RollbookError("There is nobody to attack. Add someone to the fight.")
    others.sort(key=lambda each: (each["side"] == attacker["side"], not is_up(each)))
    usual = board.usual_attack(ask.state, attacker)
    options = {key: each["name"] for key, each in ready.items()}
    key = ask.choice("weapon", f"{attacker['name']}, with", options, usual.get("weapon"))
    plan = ask_plan(ask, attacker, ready[key], others, usual.get("target", others[0]["name"]))
    kept = {name: ask.used[name] for name in _REPEATED if name in ask.used}
    return Assault(plan, kept | {"weapon": key, "target": plan.targets[0]["name"]})


def _hurt(roll: Roll, fighter: Fighter, damage: int, weapon: Weapon) -> int:
    guard = fighters.guard_against(fighter, weapon)
    through = get_through(roll, damage, max(guard.armour - weapon.get("pen", 0), 0), guard)
    fighters.set_body(fighter, wounded(fighters.body_of(fighter), guard, through))
    return through


def _wear(roll: Roll, attacker: Fighter, weapon: Weapon, end: Progress, fired: int) -> list[str]:
    """What firing has done to the weapon and its user."""
    for name, left in ((RELOADS, end.reloads), (HERO_POINTS, end.hero_points)):
        if name in attacker["meters"]:
            attacker["meters"][name][0] = left
    if "uses" in weapon:
        attacker["stock"][weapon["uses"]] -= min(fired, attacker["stock"][weapon["uses"]])
    if attacker.get("rabble"):
        return []
    if out := fighters.troubles(weapon, end):
        for each in fighters.modes(attacker, weapon):
            each |= {"out": out[0], "then": out[1:], "wait": weapon.get("reload", 0)}
    if end.mishap == "drains":
        build = roll.game.catalog("weapon-builds").entry(weapon["build"])
        for key in {"damage", "thrown"} & weapon.keys():
            weapon[key] = more_damage(weapon[key], dice=-build.get("dice", 0))
        weapon |= {"pen": weapon.get("pen", 0) - build.get("pen", 0), "calamity": "", "traits": []}
        weapon |= {"energy": False, "ignores_armour": False}
    if dice := fighters.backfire(weapon, end.mishap):
        lost = _hurt(roll.scope("backfire"), attacker, roll.total("backfire/damage", dice), weapon)
        return [f"{attacker['name']} loses {lost} LB."]
    return []


def _lose_systems(roll: Roll, target: Fighter) -> list[str]:
    """A killbot's weapons fail as it takes damage."""
    if not (every := target.get("system_every")) or not is_up(target):
        return []
    now, most = target["meters"][LIFEBLOOD]
    lost = []
    while target.get("systems_lost", 0) < (most - now) // every:
        target["systems_lost"] = target.get("systems_lost", 0) + 1
        if working := {e["name"]: e for e in target["weapons"] if e["skill"] != "brawl" and e.get("out") != WRECKED}:
            name = roll.pick("system", working.keys())
            working[name] |= {"out": WRECKED, "then": []}
            lost.append(f"{target['name']} loses its {name.lower()}.")
    return lost


@tracker.action("attack", "Attack", ask=_ask_assault, verb="Roll the attack")
def assault(roll: Roll, state: State, given: Assault) -> Sheet:
    plan, attacker = given.plan, fight.find(state, given.plan.attacker["name"])
    targets = [fight.find(state, each["name"]) for each in plan.targets]
    told: list[Report] = []
    end = fire(roll, plan.volley, told)
    line, news = tell(roll.game, plan, told, end)
    for place, condition in conditions(plan, told):
        fight.flag(targets[place], condition)
    weapon = fighters.ready_weapons(attacker)[given.repeat["weapon"]]
    after = _wear(roll, attacker, weapon, end, len(told))
    for target, body in zip(targets, end.bodies, strict=True):
        fighters.set_body(target, body)
        after += _lose_systems(roll, target)
    attacker["last"] = given.repeat
    if after:
        news.insert(1, blocks.text(" ".join(after), "warning"))
    scene = Scene(roll, state)
    scene.tell(" ".join([line, *after]), *news, roll.shown("backfire", "To its user"))
    if attacker.get("rabble"):
        packs.tend(scene, attacker, weapon)
        packs.wear(attacker, weapon, told)
    return _acted(scene, attacker)


def _ask_stuck(ask: Ask, key: str = "out") -> tuple[str, str]:
    fighter = _ask_who(ask)
    stuck = {slug(each["name"]): each["name"] for each in fighter["weapons"] if each.get(key)}
    if not stuck:
        raise RollbookError(f"All the weapons of {fighter['name']} are ready.")
    return fighter["name"], ask.choice("weapon", "Weapon", stuck)


@tracker.action("ready", "Ready a weapon", ask=_ask_stuck)
def make_ready(roll: Roll, state: State, given: tuple[str, str]) -> Sheet:
    fighter = fight.find(state, given[0])
    weapon = next(each for each in fighter["weapons"] if slug(each["name"]) == given[1])
    cause, name, done, dice = weapon["out"], weapon["name"].lower(), True, None
    line = f"{fighter['name']} has a working {name} again."
    if cause == JAMMED:
        outcome = roll_task(roll, "dice", fighters.jam_skill(roll.game, fighter))
        done, dice = outcome.success, roll.shown("dice", "Dice")
        line = f"{fighter['name']} {'clears' if done else 'fails to clear'} the jammed {name}."
    elif cause == UNLOADED:
        done = weapon["wait"] <= 1
        line = line if done else f"{fighter['name']} is loading the {name}. Turns left: {weapon['wait'] - 1}."
    elif cause == EMPTY and fighters.meter(fighter, RELOADS):
        fight.change(fighter, RELOADS, -1)
    for each in fighters.modes(fighter, weapon):
        each["wait"] = each.get("wait", 0) - (cause == UNLOADED)
        if done:
            each["out"], *each["then"] = each.get("then") or [""]
    scene = Scene(roll, state)
    scene.tell(line, blocks.text(line, "good" if done else "warning"), dice)
    return _acted(scene, fighter) if cause in (JAMMED, UNLOADED) else _told(scene)


def _ask_tending(ask: Ask) -> tuple[str, str, str]:
    return *_ask_stuck(ask, "stuck"), ask.choice("renew", "Replace those that are", (EMPTY, WRECKED), blank="None")


@tracker.action("tend", "Ready a pack's weapons", ask=_ask_tending)
def tend(roll: Roll, state: State, given: tuple[str, str, str]) -> Sheet:
    who, key, renewed = given
    scene, pack = Scene(roll, state), fight.find(state, who)
    weapon = next(each for each in pack["weapons"] if slug(each["name"]) == key)
    if not renewed:
        packs.tend(scene, pack, weapon)
        return _acted(scene, pack)
    packs.set_stuck(pack, weapon, [each for each in packs.stuck(pack, weapon) if each[0] != renewed])
    scene.say(f"{who}: no {weapon['name'].lower()} is {renewed} now.", "good")
    return _told(scene)


class Harm(NamedTuple):
    who: str
    heals: bool
    amount: str
    # Whether armour and fields count.
    guarded: bool


def _ask_harm(ask: Ask) -> Harm:
    who = fight.ask_fighter(ask, "who", "Who", default=ask.state["turn"])
    heals = not who.get("rabble") and ask.choice("kind", "This", {"harm": "Harms", "heal": "Heals"}) == "heal"
    amount = ask.text("amount", "By", "d6", help="Dice or a number.") or "d6"
    return Harm(who["name"], heals, amount, not heals and ask.flag("armour", "Armour counts"))


@tracker.action("harm", "Harm or heal", ask=_ask_harm, verb="Apply")
def harm(roll: Roll, state: State, given: Harm) -> Sheet:
    """For all that is not a weapon: fire, poison, a fall, a spell, a medi-pack."""
    fighter, amount = fight.find(state, given.who), min(max(roll.total("amount", given.amount), 0), _MOST_HARM)
    if given.heals:
        line = f"{given.who} heals to {fight.change(fighter, LIFEBLOOD, amount)} LB."
    else:
        # Such harm also reaches what only energy can hurt.
        bare = fighter if given.guarded else fighter | {"guard": {}}
        lost = _hurt(roll, bare, amount, {"energy": "only" in fighter["guard"]})
        line = " ".join([f"{given.who} takes {lost} damage.", *_lose_systems(roll, fighter)])
    scene = Scene(roll, state)
    scene.tell(line, blocks.text(line, "note"), roll.shown("", "Dice"))
    return _told(scene) if is_up(fighter) else _acted(scene, fighter)


def _ask_order(ask: Ask) -> tuple[list[int], str]:
    everyone = ask.state["fighters"]
    ask.show(blocks.text("The highest acts first."))
    scores = [
        ask.number(f"fighter-{place}", each["name"], each["initiative"], low=-_MOST_HARM, high=_MOST_HARM)
        for place, each in enumerate(everyone, 1)
    ]
    return scores, ask.choice("turn", "Now acting", [e["name"] for e in everyone if is_up(e)], blank="The first")


@tracker.action("order", "Turn order", ask=_ask_order, verb="Apply")
def reorder(roll: Roll, state: State, given: tuple[list[int], str]) -> Sheet:
    scores, state["turn"] = given
    for each, score in zip(state["fighters"], scores, strict=True):
        each["initiative"] = score
    joining.put_in_order(state)
    if not state["turn"]:
        fight.next_turn(state, is_up)
    return show(roll.game, state)


@tracker.action("tidy", "Clear the fallen foes")
def tidy(roll: Roll, state: State, _: None) -> Sheet:
    """The heroes carry their wounds and empty guns on into the next fight."""
    kept = [each for each in state["fighters"] if each["side"] == fighters.HEROES or is_up(each)]
    return show(roll.game, fight.start(fighters=kept))
