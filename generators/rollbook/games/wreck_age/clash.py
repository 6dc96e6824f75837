"""The tracker's attack, and what it does to both sides."""

from typing import Any, NamedTuple

from rollbook import fight
from rollbook.errors import RollbookError
from rollbook.fight import Fighter, State
from rollbook.games.wreck_age import asking, board, melee, sequence, volley
from rollbook.games.wreck_age.aim import CLOSE, Situation
from rollbook.games.wreck_age.encounter import encounter
from rollbook.games.wreck_age.people import CONDITIONS, KNOCKED_OUT, condition
from rollbook.games.wreck_age.rolls import roll_move
from rollbook.games.wreck_age.sequence import AP, DROPPED, MARKERS, actor
from rollbook.games.wreck_age.weapons import Weapon, ask_fitted, best_blade
from rollbook.scene import Scene
from rollbook.tools import Ask, Roll, Sheet


class Plan(NamedTuple):
    attack: volley.Volley | melee.Duel
    # The inputs that would make a shot again.
    again: dict[str, Any]


def ask_attack(ask: Ask) -> Plan | None:
    game, attacker = ask.game, actor(ask.state)
    last, weapons = attacker["last"], board.usable(attacker)
    others = {each["name"]: each for each in board.targets(ask.state, attacker)}
    if not others:
        raise RollbookError("There is nobody left to attack.")
    defender = others[ask.choice("defender", f"{attacker['name']} attacks", list(others), last.get("defender"))]
    names = game.catalog("weapons").options()
    weapon = Weapon(game, ask.choice("weapon", "With", {key: names[key] for key in weapons}, last.get("weapon")))
    inches, band = asking.ask_distance(ask, weapon)
    if band == CLOSE:
        situation, blows = melee.ask_opening(ask)
    else:
        situation = Situation(band, ask.choice("cover", "Cover", asking.COVER, defender["cover"]))
        targets = volley.ask_targets(ask, weapon, defender, others)
    with ask.group("Upkeep and modifiers", folded=True):
        fitted = ask_fitted(ask, last.get("fitted", []) if last.get("weapon") == weapon.id else [])
        weapon = Weapon(game, weapon.id, fitted)
        situation = situation._replace(modifier=asking.ask_modifier(ask))
    if band == CLOSE:
        answer = Weapon(game, best_blade(game, board.usable(defender)))
        duel = melee.Duel([attacker, defender], [weapon, answer], situation, blows)
        melee.preview(ask, duel)
        return Plan(duel, {})
    if not band:
        return None
    shots = volley.Volley(attacker, weapon, targets, situation)
    volley.preview(ask, shots)
    again = {"defender": defender["name"], "weapon": weapon.id, "distance": inches, "cover": situation.cover}
    again |= {"fitted": fitted, "modifier": situation.modifier} | ({"shots": len(targets)} if targets[1:] else {})
    return Plan(shots, again)


def _harm(scene: Scene, name: str, after: str) -> None:
    fighter = fight.find(scene.state, name)
    if after == condition(fighter):
        return
    # Someone who comes round is still wounded.
    healed = set(CONDITIONS) - ({"wounded"} if after in KNOCKED_OUT else set())
    fighter["flags"] = [after, *(flag for flag in fighter["flags"] if flag not in healed)]
    if after == "wounded":
        fight.change(fighter, AP, -scene.game.rules["damage"]["wounded_ap"], low=0)
    if after in KNOCKED_OUT:
        fighter["fell"] = scene.state["turns"]
    if after == "dead" and fighter["mate"]:
        for mate in scene.state["fighters"]:
            if mate["mate"] and mate["side"] == fighter["side"] and sequence.standing(mate):
                fight.flag(mate, "frenzied")
                scene.tell(f"{mate['name']} falls into a frenzy.")


def _flee(scene: Scene, fighter: Fighter) -> None:
    roll = scene.part("flight")
    inches = roll_move(roll, "die", fighter["movement"], fighter["armour"])
    fight.flag(fighter, "ready", False)
    scene.tell(f"{fighter['name']} is pinned, and runs up to {inches}″ for cover.", roll.shown("die", "Free move"))


def _spoil(scene: Scene, name: str, weapon: Weapon, kind: str) -> None:
    if kind != "working":
        slow = "slow" in weapon.traits
        points = scene.game.figure("slow-reload") if slow else scene.game.rules["failure"]["reload"]
        fault = {"weapon": weapon.id, "kind": kind, "turn": scene.state["turns"], "points": points}
        fight.find(scene.state, name)["faults"].append(fault)


def _shoot(scene: Scene, shots: volley.Volley) -> None:
    told = volley.roll_volley(scene.roll, shots)
    result, name = told.result, shots.attacker["name"]
    opening = f"{name} attacks with the {shots.weapon.name.lower()}."
    scene.tell(f"{opening} {volley.summary(shots, result)}", *volley.volley_blocks(told))
    for defender, target in zip(shots.defenders, result.targets, strict=True):
        fighter = fight.find(scene.state, defender["name"])
        was_pinned = sequence.pinned(scene.game, fighter)
        fighter["cover"] = shots.aims[0].situation.cover
        _harm(scene, fighter["name"], target.condition)
        fight.change(fighter, MARKERS, target.markers)
        fight.change(fighter, AP, -target.markers, low=0)
        if sequence.pinned(scene.game, fighter) and not was_pinned:
            _flee(scene, fighter)
    _harm(scene, name, result.attacker)
    _spoil(scene, name, shots.weapon, DROPPED if shots.weapon.melee and result.fault == "working" else result.fault)


def _brawl(scene: Scene, duel: melee.Duel) -> None:
    told = melee.roll_duel(scene.roll, duel)
    scene.tell(melee.summary(told), *melee.duel_blocks(told))
    for aim, struck, _ in told.story:
        _spoil(scene, aim.attacker["name"], aim.weapon, struck.result.fault)
    for person, after in zip(duel.people, told.result.conditions, strict=True):
        _harm(scene, person["name"], after)


@encounter.action("attack", "Attack", ask=ask_attack)
def attack(roll: Roll, state: State, plan: Plan | None) -> Sheet:
    assert plan is not None, "a target out of range is refused when it is asked for"
    scene, fighter = Scene(roll, state), actor(state)
    fighter["last"] = plan.again
    if isinstance(plan.attack, melee.Duel):
        _brawl(scene, plan.attack)
    else:
        _shoot(scene, plan.attack)
    sequence.finish(scene, fighter)
    return board.report(scene)
