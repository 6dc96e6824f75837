"""The tracker for fights between characters and monsters."""

from typing import Any, NamedTuple

from rollbook import blocks, fight
from rollbook.catalog import Entry
from rollbook.errors import RollbookError
from rollbook.fight import Fighter, State
from rollbook.game import Game
from rollbook.games.bastionland import basics, harm
from rollbook.games.bastionland.bestiary import attack_label
from rollbook.games.bastionland.harm import Body, Shot
from rollbook.names import slug
from rollbook.tools import Ask, Roll, Saved, Sheet, odds_of, tool

Attack = dict[str, Any]
PARTY, MONSTERS = "Party", "Monsters"
CONDITIONS = ("critical", "dead", "scar due", "webbed", "puffed up", "blood master")


def _monster(entry: Entry) -> Fighter:
    meters = {label: [entry[label.lower()]] * 2 for label in ("HP", "STR") if entry[label.lower()]}
    fighter = {"name": entry["name"], "side": MONSTERS, "armour": entry.get("armour") or 0, "meters": meters}
    # Its attacks count their own uses, so each monster needs copies.
    attacks = [dict(each) for each in entry["data"]["attacks"]]
    return {**fighter, **entry["data"], "attacks": attacks, "entry": entry["id"]}


def _character(game: Game, made: dict[str, Any], side: str = PARTY) -> Fighter:
    devices = [game.catalog("devices").entry(key).get("data", {}) for key in made["devices"]]
    attacks = [dict(attack) for device in devices for attack in device.get("attacks", ())]
    return {
        "name": made["name"],
        "side": side,
        "armour": made["armour"],
        "meters": {label: [made["scores"][label]] * 2 for label in ("HP", "STR")},
        "attacks": [{"name": "Weapon", "dice": made["weapon"]}, *attacks],
        "retort": next((device["retort"] for device in devices if "retort" in device), ""),
    }


def _join(state: State, fighter: Fighter) -> None:
    fight.join(state, fighter | {"floors": dict.fromkeys(fighter["meters"], 0)})


def _is_dead(fighter: Fighter) -> bool:
    return "dead" in fighter["flags"] or fight.level(fighter, "STR") <= 0


def _stands(fighter: Fighter) -> bool:
    return not _is_dead(fighter) and "critical" not in fighter["flags"]


def _usable(fighter: Fighter) -> dict[str, Attack]:
    return {
        slug(attack["name"]): attack
        for attack in fighter["attacks"]
        if attack.get("uses", 1) and (_is_dead(fighter) if attack.get("when") == "dead" else _stands(fighter))
    }


def _armour(fighter: Fighter) -> int:
    braced = [attack.get("braces", 0) for attack in fighter["attacks"] if "puffed up" in fighter["flags"]]
    return int(max([fighter["armour"], *braced]))


def _body(fighter: Fighter) -> Body:
    hp = fight.level(fighter, "HP") if "HP" in fighter["meters"] else 0
    return Body(hp, fight.level(fighter, "STR"), fighter.get("steadfast", False))


def _show(game: Game, state: State, *news: blocks.Block | None) -> Sheet:
    def card(fighter: Fighter) -> blocks.Block:
        who = {"who": fighter["name"]}
        attacks = [
            blocks.form(attack_label(attack), "attack", who | {"with": [key]})
            for key, attack in _usable(fighter).items()
        ]
        entry = game.catalog("monsters").entries.get(fighter.get("entry", ""))
        moves = blocks.section("Moves", blocks.items(*entry["moves"]), folded=True) if entry else None
        out = not _stands(fighter) and not attacks
        return fight.card(state, fighter, moves, blocks.row(*attacks), detail=f"Armour {_armour(fighter)}", out=out)

    standing = [fighter["side"] for fighter in state["fighters"] if _stands(fighter)]
    words = f"Round {state['round']}"
    tally = f"Standing: {standing.count(PARTY)} of the party, against {standing.count(MONSTERS)}"
    controls = blocks.row(
        blocks.button("Next round", "round"),
        blocks.form("Add a character", "character"),
        blocks.form("Add monsters", "add"),
        blocks.button("Rest", "rest"),
    )
    shown = [*news, blocks.verdict(words, tally), *map(card, state["fighters"]), controls, fight.history(state)]
    return Sheet(state["round"], f"{words}. {tally}", shown, state)


class Arrivals(NamedTuple):
    monsters: dict[str, int]
    saved: list[Saved]
    rolled: int


def _ask_arrivals(ask: Ask) -> Arrivals:
    return Arrivals(
        ask.counts("monsters", "Monsters", ask.game.catalog("monsters").options(), most=20),
        ask.saved_many("party", "Saved characters", basics.CHARACTER),
        ask.number("rolled", "Characters to roll", 0, low=0, high=12),
    )


def _arrive(roll: Roll, state: State, given: Arrivals) -> Sheet:
    game = roll.game
    for saved in given.saved:
        _join(state, _character(game, saved.state | {"name": saved.name or saved.state["name"]}))
    plain = basics.Character("Hunter", {}, 0, game.figure("plain-weapon"), [])
    for number in range(1, given.rolled + 1):
        _join(state, _character(game, basics.roll_character(roll.scope(f"character-{number}"), plain)))
    for key, many in given.monsters.items():
        for _ in range(many):
            _join(state, _monster(game.catalog("monsters").entry(key)))
    return _show(game, state)


@tool("fight", "Monster fight", ask=_ask_arrivals, saves="monster-fight", source="Monster Flashback", verb="Start")
def skirmish(roll: Roll, given: Arrivals) -> Sheet:
    return _arrive(roll, fight.start(), given)


skirmish.action("add", "Add to the fight", ask=_ask_arrivals, verb="Add")(_arrive)
fight.add_upkeep(skirmish, _show, CONDITIONS)


def _ask_newcomer(ask: Ask) -> tuple[basics.Character, str]:
    return basics.ask_character(ask), ask.choice("side", "Side", [PARTY, MONSTERS])


@skirmish.action("character", "Add a character", ask=_ask_newcomer, verb="Add")
def add_character(roll: Roll, state: State, given: tuple[basics.Character, str]) -> Sheet:
    _join(state, _character(roll.game, basics.roll_character(roll, given[0]), given[1]))
    return _show(roll.game, state)


@skirmish.action("round", "Next round")
def next_round(roll: Roll, state: State, _: None) -> Sheet:
    state["round"] += 1
    return _show(roll.game, state)


@skirmish.action("rest", "Rest")
def rest(roll: Roll, state: State, _: None) -> Sheet:
    for fighter in state["fighters"]:
        if "HP" in fighter["meters"] and not _is_dead(fighter):
            fight.change(fighter, "HP", fighter["meters"]["HP"][1])
    fight.log(state, "A Rest restores all HP.")
    return _show(roll.game, state)


class Assault(NamedTuple):
    # Each attacker's name, and the key of its attack.
    attacks: list[tuple[str, str]]
    target: str
    caught: list[str]
    stance: str


def _pool(game: Game, state: State, given: Assault, victim: Fighter) -> list[tuple[Shot, Fighter, Attack]]:
    pool = []
    for name, key in given.attacks:
        attacker = fight.find(state, name)
        attack = next(each for each in attacker["attacks"] if slug(each["name"]) == key)
        if attacker is not victim and (attack.get("blast") or victim["name"] == given.target):
            dice = harm.in_stance(game, given.stance, harm.read_dice(attack["dice"]))
            pool += [(Shot(sides, 0 if attack.get("pierces") else _armour(victim)), attacker, attack) for sides in dice]
    return pool


def _ask_assault(ask: Ask) -> Assault:
    state = ask.state
    who = fight.find(
        state, str(ask.data("who", next((each["name"] for each in state["fighters"] if _usable(each)), "")))
    )
    if not (usable := _usable(who)):
        raise RollbookError(f"{who['name']} is out of the fight.")
    others = [each for each in state["fighters"] if each is not who and not _is_dead(each)]
    enemies = [each["name"] for each in others if each["side"] != who["side"] and _stands(each)]
    target = fight.ask_fighter(ask, "target", "Target", lambda each: each in others, next(iter(enemies), None))
    labels = {key: attack_label(attack) for key, attack in usable.items()}
    attacks = [(who["name"], key) for key in ask.many("with", f"{who['name']} attacks with", labels, list(usable)[:1])]
    allies = {
        f"{slug(each['name'])}-{key}": (each["name"], key, f"{each['name']}: {attack_label(attack)}")
        for each in others
        if each["side"] == who["side"] and each is not target
        for key, attack in _usable(each).items()
    }
    if allies:
        joining = ask.many("allies", "Joined by", {key: ally[2] for key, ally in allies.items()})
        attacks += [allies[key][:2] for key in joining]
    if not attacks:
        raise RollbookError("Choose at least one attack.")
    caught = []
    if any(_usable(fight.find(state, name))[key].get("blast") for name, key in attacks):
        bystanders = {slug(each["name"]) or each["name"]: each["name"] for each in others if each is not target}
        caught = [bystanders[key] for key in ask.many("caught", "The Blast also catches", bystanders)]
    given = Assault(attacks, target["name"], caught, harm.ask_stance(ask))
    if ask.showing:
        shots = tuple(shot for shot, *_ in _pool(ask.game, state, given, target))
        odds = odds_of(ask.game, harm.outcome_of, shots, _body(target)).ordered(harm.OUTCOMES)
        ask.show(blocks.chart(f"Odds for {target['name']}", odds))
    return given


def _strike(roll: Roll, state: State, victim: Fighter, pool: list[tuple[Shot, Fighter, Attack]]) -> list[blocks.Block]:
    at = roll.scope(roll.claim(slug(victim["name"]) or "target"))
    shots, owners, body = [shot for shot, *_ in pool], [by["name"] for _, by, _ in pool], _body(victim)
    blow = harm.land(at, shots, owners)
    wound = harm.suffer(at, blow, body)
    _, striker, attack = pool[blow.shot]
    for meter, value in (("HP", wound.hp), ("STR", wound.strength)):
        if meter in victim["meters"]:
            victim["meters"][meter][0] = value
    if condition := {"scar": "scar due", "critical": "critical", "dead": "dead"}.get(wound.outcome):
        fight.flag(victim, condition)
    after = []
    bled = wound.strength < body.strength
    for inflicted in dict.fromkeys(each["inflicts"] for *_, each in pool if "inflicts" in each and bled):
        fight.flag(victim, inflicted)
        after.append(f"{victim['name']} is {inflicted}.")
    if attack.get("maims") and (bled or wound.outcome == "scar"):
        after.append(f"{striker['name']} may take off a limb.")
    if wound.outcome == "dead":
        after += _on_death(state, victim)
    words, lost = f"{victim['name']}: {basics.result_words(wound, blow)}", harm.losses(body, wound)
    fight.log(state, " ".join([f"{words} ({lost}), from {striker['name']}.", *after]))
    reminders = [blocks.text(each, "warning") for each in after]
    parts = [*harm.working(at, shots, blow, owners), *reminders]
    news = [blocks.section(words, *parts, detail=lost, tone=harm.TONES[wound.outcome])]
    if wound.outcome == "critical" and victim.get("retort") and not _is_dead(striker):
        retort = [(Shot(sides, _armour(striker)), victim, Attack()) for sides in harm.read_dice(victim["retort"])]
        news += [
            blocks.text(f"{striker['name']} is blasted backwards.", "warning"),
            *_strike(roll, state, striker, retort),
        ]
    return news


def _on_death(state: State, victim: Fighter) -> list[str]:
    after = [f"Now roll its {attack['name']}." for attack in _usable(victim).values()]
    for master in state["fighters"]:
        if victim.get("restores") in master["flags"] and not _is_dead(master):
            fight.change(master, "STR", master["meters"]["STR"][1])
            after.append(f"{master['name']} is back to full STR.")
    return after


@skirmish.action("attack", "Attack", ask=_ask_assault, verb="Roll the attack")
def assault(roll: Roll, state: State, given: Assault) -> Sheet:
    news = []
    for name, key in given.attacks:
        attacker = fight.find(state, name)
        attack = _usable(attacker)[key]
        if "uses" in attack:
            attack["uses"] -= 1
        if "braces" in attack:
            fight.flag(attacker, "puffed up")
    for victim in (fight.find(state, name) for name in (given.target, *given.caught)):
        if not _is_dead(victim) and (pool := _pool(roll.game, state, given, victim)):
            news += _strike(roll, state, victim, pool)
    told = "; ".join(f"{each['title']} ({each['detail']})" for each in news if "title" in each)
    return _show(roll.game, state, *news)._replace(text=told)
