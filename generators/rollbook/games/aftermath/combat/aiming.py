"""The questions that turn an attacker, a weapon and targets into a volley, and its odds before the roll."""

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.fight import Fighter
from rollbook.game import Game
from rollbook.games.aftermath.combat import fighters
from rollbook.games.aftermath.combat.fighters import CLOSE, Weapon
from rollbook.games.aftermath.combat.shots import LEGENDARY, MIGHTY, Mark, Progress, Shot, Volley, fire, lifeblood_lost
from rollbook.games.aftermath.equipment.asking import ask_score
from rollbook.games.aftermath.task import MOST_EXTRA_DICE, ask_bonus
from rollbook.names import slug
from rollbook.render.chances import percent
from rollbook.tools import Ask, odds_of

MOST_IN_A_PACK = 200
_MOST_SHOTS = 300
_MOST_BARS = 10
_IN_HAND, _OPEN = "in-hand", "none"
_WISHES = {"damage": "More damage", "armour": "Less armour", "rabble": "More Rabble"}


class Cover(NamedTuple):
    label: str
    defence: int = 0
    armour: int = 0


class Plan(NamedTuple):
    attacker: Fighter
    weapon: Weapon
    # In the order of the volley's bodies.
    targets: list[Fighter]
    volley: Volley


def covers(game: Game) -> dict[str, Cover]:
    found = {_OPEN: Cover("In the open")}
    for row in game.table("cover").rows:
        found[slug(row.range)] = Cover(f"{row.range} ({row.label} Defence)", defence=int(row.label))
    for row in game.table("light-cover").rows:
        found[slug(row.range)] = Cover(f"{row.range} (AV {row.label})", armour=int(row.label))
    return found


def even_split(rank: int, shots: int) -> list[int]:
    """Ranged, shared among shots. A rank below 0 hinders every one."""
    if rank < 0:
        return [rank] * shots
    return [rank // shots + (number < rank % shots) for number in range(shots)]


def _ask_split(ask: Ask, rank: int, shots: int) -> list[int]:
    even = even_split(rank, shots)
    if shots == 1 or rank <= 0:
        return even
    typed = ask.text("split", "Split Ranged", help=f"Empty for {'/'.join(map(str, even))}.")
    if not typed:
        return even
    shares = [int(share) for share in re.findall(r"-?\d{1,3}", typed)]
    least = ask.game.figure("least-share")
    if len(shares) != shots or sum(shares) != rank or min(shares) < least:
        ask.problem(f"Rapid fire: split Ranged {rank} into {shots} shares of {least} or more that add up to {rank}.")
        return even
    return shares


def _ask_shots(ask: Ask, attacker: Fighter, weapon: Weapon, rank: int) -> int:
    most = weapon.get("rof", 1)
    if "uses" in weapon:
        most = min(most, attacker["stock"][weapon["uses"]])
    if least := ask.game.figure("least-share"):
        most = min(most, max(rank // least, 1))
    if most == 1:
        return 1
    return ask.number("shots", "Shots each" if attacker.get("rabble") else "Shots", 1, low=1, high=most)


def _ask_range(ask: Ask, weapon: Weapon) -> int | None:
    """The modifier for range; None in close combat."""
    if not (step := weapon.get("range")):
        return None if weapon.get("skill") in CLOSE else 0
    rows = {slug(row.range): row for row in ask.game.table("weapon-range").rows}
    options = {_IN_HAND: "In hand"} if weapon.get("skill") in CLOSE else {}
    for key, row in rows.items():
        reach = f"To {step * row.data['steps']:,} ft" if row.data["steps"] else row.range
        options[key] = f"{reach} ({int(row.cells[1]):+})"
    usual = _IN_HAND if _IN_HAND in options else next(key for key, row in rows.items() if row.data["steps"] == 1)
    chosen = ask.choice("range", "Range", options, usual)
    return None if chosen == _IN_HAND else int(rows[chosen].cells[1])


def _ask_targets(ask: Ask, attacker: Fighter, weapon: Weapon, others: Sequence[Fighter], usual: str) -> list[Fighter]:
    """Whom each attacker aims at: one, or as many as the pack sends in."""
    named = {each["name"]: each for each in others}
    standing = fighters.wielders(attacker, weapon)
    if len(named) == 1 and (standing > 1 or not usual):
        many = ask.number("attackers", "How many attack", standing, low=1, high=standing) if standing > 1 else 1
        return [others[0]] * many
    if standing == 1:
        return [named[ask.choice("target", "Target", named.keys(), usual)]]
    enemies = [each["name"] for each in others if each["side"] != attacker["side"] and fighters.is_up(each)] or [usual]
    spread = dict(zip(enemies, even_split(standing, len(enemies)), strict=True))
    counts = ask.counts("at", "How many attack each", named.keys(), spread, most=standing)
    if not 0 < sum(counts.values()) <= standing:
        raise RollbookError(f"From 1 to {standing} of them can attack, not {sum(counts.values())}.")
    return [named[name] for name, count in counts.items() for _ in range(count)]


def _caught(game: Game, weapon: Weapon, target: Fighter) -> int:
    return min(fighters.body_of(target).standing, game.rules["blast"]["catches"]) if weapon.get("blast") else 1


def _ask_cover(ask: Ask, weapon: Weapon, target: Fighter, ranged: bool, lone: bool) -> list[tuple[Cover, int]]:
    """How many of the target are behind each kind of cover. Only a blast catches more than one."""
    every, standing = covers(ask.game), fighters.body_of(target).standing
    labels = {key: cover.label for key, cover in every.items()}
    usual = _caught(ask.game, weapon, target)
    if not ranged or weapon.get("ignores_cover"):
        return [(every[_OPEN], usual)]
    if usual == 1 or not lone:
        return [(every[ask.choice("cover", "Cover", labels)], usual)]
    caught = ask.counts("caught", f"{target['name']} in the blast", labels, {_OPEN: usual}, most=standing)
    if not 0 < sum(caught.values()) <= standing:
        raise RollbookError(f"The blast can catch from 1 to {standing} of them, not {sum(caught.values())}.")
    return [(cover, caught[key]) for key, cover in every.items() if key in caught]


def _ask_bystanders(ask: Ask, others: Sequence[Fighter], target: Fighter) -> list[tuple[Fighter, int]]:
    named = {each["name"]: each for each in others if each is not target}
    counts = ask.counts("also", "Also in the blast", named.keys(), most=MOST_IN_A_PACK) if named else {}
    return [(named[name], min(count, fighters.body_of(named[name]).standing)) for name, count in counts.items()]


def ask_plan(ask: Ask, attacker: Fighter, weapon: Weapon, others: Sequence[Fighter], usual: str = "") -> Plan:
    """`others` can be aimed at, and `usual` names the likeliest, if the user is to choose."""
    game = ask.game
    aims = _ask_targets(ask, attacker, weapon, others, usual)
    count = _ask_shots(ask, attacker, weapon, attacker["scores"].get("ranged", 0))
    distance = _ask_range(ask, weapon)
    skill = weapon.get("skill", "") if distance is None or weapon.get("skill") not in CLOSE else "ranged"
    rank = attacker["scores"].get(skill, 0)
    if count * len(aims) > _MOST_SHOTS:
        raise RollbookError(f"At most {_MOST_SHOTS} shots can be rolled at once. Send fewer of them in.")
    lone = len(aims) == 1
    rounds = [[target] * count for target in aims]
    if lone and len(others) > 1:
        named = {each["name"]: each for each in others}
        for number in range(1, count):
            chosen = ask.choice(f"target-{number + 1}", f"Shot {number + 1} at", named.keys(), blank="The same")
            rounds[0][number] = named[chosen] if chosen else rounds[0][number - 1]
    sheltered = _ask_cover(ask, weapon, aims[0], distance is not None, lone)
    bystanders = _ask_bystanders(ask, others, aims[0]) if lone and weapon.get("blast") else []
    damage: str = weapon.get("thrown" if distance is not None and "thrown" in weapon else "damage", "")
    if distance is None and "charge" in weapon and ask.flag("charge", "Charging"):
        damage += f"+{weapon['charge']}"
    _, dice, fate = attacker["shifts"].get(skill, (0, 0, ""))
    hero_points = fighters.meter(attacker, fighters.HERO_POINTS)
    with ask.group("Modifiers and Mighty results", folded=True):
        shares = _ask_split(ask, rank, count)
        modifier = fighters.to_hit(attacker, weapon, skill) - rank + (distance or 0)
        modifier += ask_score(ask, "modifier", "Other modifier")
        bonus = dice + ask_bonus(ask)
        if damage and (extra := ask_score(ask, "extra", "Extra damage")):
            damage += f"{extra:+}"
        wish = ask.choice("mighty", "A Mighty Success gives", _WISHES, blank="The best")
        legendary = hero_points > 0 and ask.flag("legendary", "Spend a Hero Point to make it Legendary")

    everyone = [*(target for shots in rounds for target in shots), *(each for each, _ in bystanders)]
    targets = list({each["name"]: each for each in everyone}.values())
    places = {each["name"]: place for place, each in enumerate(targets)}

    def mark(target: Fighter, cover: Cover, caught: int) -> Mark:
        defence = target["scores"].get("defence", 0) + cover.defence + weapon.get("target_defence", 0)
        guard = fighters.guard_against(target, weapon, cover.armour)
        return Mark(places[target["name"]], game.rules["task"]["target"] + defence, guard, caught)

    def shot(target: Fighter, share: int, opens: bool) -> Shot:
        # Only the first target's members are placed one by one.
        placed = sheltered if target is aims[0] else [(sheltered[0][0], _caught(game, weapon, target))]
        marks = [mark(target, cover, caught) for cover, caught in placed]
        marks += [mark(each, Cover(""), caught) for each, caught in bystanders if each is not target]
        edge = sum(more for flag, more in weapon.get("edge", {}).items() if flag in target["flags"])
        sure = weapon.get("sure") in target["flags"]
        extra_dice = max(-MOST_EXTRA_DICE, min(bonus - target["guard"].get("dodge", 0), MOST_EXTRA_DICE))
        return Shot(modifier + share + edge, extra_dice, tuple(marks), "success" if sure else fate, opens)

    volley = Volley(
        fighters.gun_of(weapon, damage),
        tuple(shot(target, shares[n], not n) for shots in rounds for n, target in enumerate(shots)),
        tuple(map(fighters.body_of, targets)),
        fighters.meter(attacker, fighters.RELOADS),
        hero_points,
        wish,
        LEGENDARY if legendary else MIGHTY,
    )
    plan = Plan(attacker, weapon, targets, volley)
    if ask.showing:
        ask.show(*_forecast(game, plan, count))
    return plan


def _chance(odds: Mapping[Progress, Fraction], happens: Callable[[Progress], object]) -> str:
    return percent(float(sum(chance for end, chance in odds.items() if happens(end))))


def _banded(odds: Mapping[int, Fraction]) -> dict[str, Fraction]:
    """Few enough bars for a phone. Nothing at all keeps a bar of its own."""
    top = max(odds)
    width = max(-(-top // _MOST_BARS), 1)
    bars: dict[str, Fraction] = {"0": odds[0]} if 0 in odds else {}
    for low in range(1, top + 1, width):
        high = min(low + width - 1, top)
        if chance := sum((odds[amount] for amount in range(low, high + 1) if amount in odds), Fraction()):
            bars[str(low) if low == high else f"{low}-{high}"] = chance
    return bars


def _forecast(game: Game, plan: Plan, each: int) -> list[blocks.Block | None]:
    """For a pack, the odds of one member's `each` shots."""
    volley = plan.volley._replace(shots=plan.volley.shots[:each])
    gun, aimed = volley.gun, volley.shots[0].marks[0]
    needs = ", ".join(f"{shot.modifier:+} against {shot.marks[0].need}" for shot in volley.shots)
    crowd = len(plan.volley.shots) > each
    heading = blocks.text(f"Each who attacks {plan.targets[0]['name']} rolls {needs}." if crowd else f"Rolls {needs}.")
    if any(shot.marks[0].body != aimed.body for shot in volley.shots):
        alone = (volley._replace(gun=gun._replace(damage=""), shots=(shot,)) for shot in volley.shots)
        hits = [_chance(odds_of(game, fire, one), lambda end: end.hit) for one in alone]
        return [heading, blocks.stats({f"Shot {n} hits": chance for n, chance in enumerate(hits, 1)})]
    try:
        odds = odds_of(game, fire, volley)
    except RollbookError:
        return [heading, blocks.text("There are too many outcomes for exact odds. Fire fewer shots to see them.")]
    start = volley.bodies[aimed.body]
    chances = {"Hit": _chance(odds, lambda end: end.hit)}
    if gun.damage:
        label = "Fell any" if start.standing > 1 else "Drop"
        chances[label] = _chance(odds, lambda end: end.bodies[aimed.body].standing < start.standing)
    if gun.ac:
        chances["Run dry"] = _chance(odds, lambda end: end.dry)
    if gun.calamity:
        chances["Jam" if gun.calamity == "jams" else "Mishap"] = _chance(odds, lambda end: end.mishap)
    harm: dict[int, Fraction] = {}
    for end, chance in odds.items():
        body = end.bodies[aimed.body]
        amount = start.standing - body.standing if start.standing > 1 else lifeblood_lost(start, body, aimed.guard)
        harm[amount] = harm.get(amount, 0) + chance
    title = "Rabble felled" if start.standing > 1 else "Lifeblood lost"
    return [heading, blocks.stats(chances), blocks.chart(title, _banded(harm)) if gun.damage else None]
