"""Attacks in a monster fight, and the devices that harm in other ways."""

from typing import NamedTuple

from rollbook import blocks, fight
from rollbook.errors import RollbookError
from rollbook.fight import Fighter, State
from rollbook.game import Game
from rollbook.games.bastionland import cha, harm, hits
from rollbook.games.bastionland.bestiary import attack_label
from rollbook.games.bastionland.harm import Shot
from rollbook.games.bastionland.skirmish.fighters import Attack, ally_key, armour, body, is_dead, stands, usable
from rollbook.games.bastionland.skirmish.tracker import skirmish
from rollbook.games.bastionland.skirmish.view import report
from rollbook.names import slug
from rollbook.scene import Scene
from rollbook.tools import Ask, Roll, Sheet, odds_of

Pool = list[tuple[Shot, Fighter, Attack]]


class Assault(NamedTuple):
    # Each attacker's name, and the key of its attack.
    attacks: list[tuple[str, str]]
    target: str
    caught: list[str]
    stance: str


def _pool(game: Game, state: State, given: Assault, victim: Fighter) -> Pool:
    pool = []
    for name, key in given.attacks:
        attacker = fight.find(state, name)
        attack = next(each for each in attacker["attacks"] if slug(each["name"]) == key)
        if attacker is not victim and (attack.get("blast") or victim["name"] == given.target):
            dice = harm.in_stance(game, given.stance, harm.read_dice(attack["dice"]))
            pool += [(Shot(sides, 0 if attack.get("pierces") else armour(victim)), attacker, attack) for sides in dice]
    return pool


def _ask_assault(ask: Ask) -> Assault:
    state = ask.state
    who = fight.find(
        state, str(ask.data("who", next((each["name"] for each in state["fighters"] if usable(each)), "")))
    )
    if not (own := usable(who)):
        raise RollbookError(f"{who['name']} is out of the fight.")
    others = [each for each in state["fighters"] if each is not who and not is_dead(each)]
    enemies = [each["name"] for each in others if each["side"] != who["side"] and stands(each)]
    target = fight.ask_fighter(ask, "target", "Target", lambda each: each in others, next(iter(enemies), None))
    labels = {key: attack_label(attack) for key, attack in own.items()}
    attacks = [(who["name"], key) for key in ask.many("with", f"{who['name']} attacks with", labels, list(own)[:1])]
    allies = {
        ally_key(each, key): (each["name"], key, f"{each['name']}: {attack_label(attack)}")
        for each in others
        if each["side"] == who["side"] and each is not target
        for key, attack in usable(each).items()
    }
    if allies:
        joining = ask.many("allies", "Joined by", {key: ally[2] for key, ally in allies.items()})
        attacks += [allies[key][:2] for key in joining]
    if not attacks:
        raise RollbookError("Choose at least one attack.")
    caught = []
    if any(usable(fight.find(state, name))[key].get("blast") for name, key in attacks):
        caught = fight.ask_names(
            ask, "caught", "The Blast also catches", [each for each in others if each is not target]
        )
    given = Assault(attacks, target["name"], caught, harm.ask_stance(ask))
    for victim in (fight.find(state, name) for name in (given.target, *caught) if ask.showing):
        shots = tuple(shot for shot, *_ in _pool(ask.game, state, given, victim))
        if shots:
            odds = odds_of(ask.game, harm.outcome_of, shots, body(victim)).ordered(harm.OUTCOMES)
            ask.show(blocks.chart(f"Odds for {victim['name']}", odds))
    return given


def _strike(scene: Scene, victim: Fighter, pool: Pool) -> None:
    before, name = body(victim), victim["name"]
    shots, owners = [shot for shot, *_ in pool], [by["name"] for _, by, _ in pool]
    blow, wound = hits.hit(scene, victim, hits.FLESH, before, shots, owners)
    _, striker, attack = pool[blow.shot]
    bled = wound.strength < before.strength
    for inflicted in dict.fromkeys(each["inflicts"] for *_, each in pool if "inflicts" in each and bled):
        fight.flag(victim, inflicted)
        scene.say(f"{name} is {inflicted}.", "warning")
    if attack.get("maims") and (bled or wound.outcome == "scar"):
        scene.say(f"{striker['name']} may take off a limb.", "warning")
    if wound.outcome == "dead":
        _on_death(scene, victim)
    if wound.outcome == "critical" and "retort" in victim and not is_dead(striker):
        scene.say(f"{striker['name']} is blasted backwards.", "warning")
        dice = harm.read_dice(victim["retort"])
        _strike(scene, striker, [(Shot(sides, armour(striker)), victim, Attack()) for sides in dice])


def _on_death(scene: Scene, victim: Fighter) -> None:
    for key, attack in usable(victim).items():
        button = blocks.form(
            f"Roll its {attack_label(attack)}", "attack", {"who": victim["name"], "with": [key]}, "warning"
        )
        scene.tell(f"Now roll its {attack['name']}.", blocks.row(button))
    for master in scene.state["fighters"]:
        if victim.get("restores") in master["flags"] and not is_dead(master):
            fight.change(master, "STR", master["meters"]["STR"][1])
            scene.say(f"{master['name']} is back to full STR.", "warning")


@skirmish.action("attack", "Attack", ask=_ask_assault, verb="Roll the attack")
def assault(roll: Roll, state: State, given: Assault) -> Sheet:
    scene = Scene(roll, state)
    for name, key in given.attacks:
        attacker = fight.find(state, name)
        attack = usable(attacker)[key]
        if "uses" in attack:
            attack["uses"] -= 1
        if "braces" in attack:
            fight.flag(attacker, "puffed up")
    for victim in (fight.find(state, name) for name in (given.target, *given.caught)):
        if not is_dead(victim) and (pool := _pool(roll.game, state, given, victim)):
            _strike(scene, victim, pool)
    return report(scene)


def _ask_bearer(ask: Ask, power: str) -> Fighter:
    return fight.ask_fighter(ask, "who", "Who uses it", lambda each: power in each and stands(each))


def _ask_pull(ask: Ask) -> tuple[str, list[str]]:
    who = _ask_bearer(ask, "pulls")
    others = [each for each in ask.state["fighters"] if each is not who and not is_dead(each)]
    if not (caught := fight.ask_names(ask, "caught", "In the cone", others, lambda each: each["side"] != who["side"])):
        ask.problem("Choose who is in the cone.")
    return who["name"], caught


@skirmish.action("pull", "Suck", ask=_ask_pull, verb="Roll the Saves")
def pull(roll: Roll, state: State, given: tuple[str, list[str]]) -> Sheet:
    scene, (who, caught) = Scene(roll, state), given
    for name in caught:
        at, strength = scene.part(name), fight.level(fight.find(state, name), "STR")
        held = harm.passes_save(at, strength)
        words = f"{name} stands firm" if held else f"{name} is pulled towards {who}"
        save = at.shown("save", f"Save against STR {strength}")
        scene.tell(f"{words}.", blocks.section(words, save, tone="good" if held else "bad"))
    return report(scene)


@skirmish.action("drain", "Use the Halo", ask=lambda ask: _ask_bearer(ask, "drains")["name"])
def drain(roll: Roll, state: State, who: str) -> Sheet:
    scene, wearer = Scene(roll, state), fight.find(state, who)
    lost, working = cha.roll_loss(roll, cha.Threat(wearer["drains"], cha.EXCELADOR in wearer["flags"]))
    words = f"{who} loses {lost} CHA, and has {fight.change(wearer, 'CHA', -lost, 0)}"
    scene.tell(f"{words}.", blocks.section(words, *working, tone="warning"))
    return report(scene)
