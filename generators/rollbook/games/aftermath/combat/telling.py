"""A volley that has been rolled, in words and dice."""

from collections.abc import Sequence

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath.combat.aiming import Plan
from rollbook.games.aftermath.combat.fighters import HEROES, plight
from rollbook.games.aftermath.combat.shots import LEGENDARY, Body, Progress, Report, boost_words

_MOST_SHOTS_UNFOLDED = 2
_MISHAPS = {
    "jams": "The weapon jams.",
    "explodes": "The weapon explodes.",
    "burns": "The weapon burns its holder.",
    "drains": "The power pack is flat.",
}
_CONDITIONS = {"Sets alight": "on fire", "Biobomb": "biotoxin"}


def _change(game: Game, plan: Plan, place: int, before: Body, after: Body) -> str:
    target = plan.targets[place]
    name, state = target["name"], plight(game, target, after)
    if before == after or (before.lifeblood == after.lifeblood and not target.get("rabble")):
        return ""
    if not target.get("rabble"):
        return f"{name} loses {before.lifeblood - after.lifeblood} LB" + (f" and is {state}" if state else "")
    if fallen := before.standing - after.standing:
        return f"{name}: {fallen} fall{'s' * (fallen == 1)}, {after.standing or 'none'} left"
    return f"{name}: one is wounded"


def _changes(game: Game, plan: Plan, before: Sequence[Body], after: Sequence[Body]) -> str:
    changes = (_change(game, plan, place, *pair) for place, pair in enumerate(zip(before, after, strict=True)))
    return "; ".join(each for each in changes if each)


def conditions(plan: Plan, told: Sequence[Report]) -> list[tuple[int, str]]:
    """What the weapon leaves on those that it hits, each by its place among the targets."""
    weapon, traits = plan.weapon, plan.weapon.get("traits", ())
    found: dict[tuple[int, str], None] = {}
    for report in told:
        for mark, hit in zip(report.shot.marks, report.aimed.hits, strict=True):
            if not hit or mark.guard.rabble or mark.guard.immune:
                continue
            hurt = report.after.bodies[mark.body].lifeblood < report.before.bodies[mark.body].lifeblood
            left = [_CONDITIONS[trait] for trait in traits if trait in _CONDITIONS]
            left += [weapon["inflicts"]] if "inflicts" in weapon and (hurt or not weapon.get("damage")) else []
            left += ["knocked out"] if "KO" in traits and report.aimed.mighty and hurt else []
            found |= dict.fromkeys((mark.body, each) for each in left)
    return list(found)


def _troubles(report: Report) -> list[str]:
    found = []
    if report.aimed.calamitous:
        found.append(_MISHAPS.get(report.after.mishap, ""))
    if report.aimed.ammo_check:
        found.append("Out of ammunition." if report.after.dry else "A Reload is used up.")
    return [each for each in found if each]


def _shot_blocks(game: Game, plan: Plan, report: Report, title: str) -> blocks.Block:
    roll, aimed, boost = report.roll, report.aimed, report.boost
    hit = any(aimed.hits)
    words = "Calamitous Failure" if aimed.calamitous else "Mighty Success" if aimed.mighty else "Hit" if hit else "Miss"
    if aimed.outcome:
        needs = ", ".join(dict.fromkeys(str(mark.need) for mark in report.shot.marks))
        words += f": {aimed.outcome.total} against {needs}"
    choice = None
    if boost.degree:
        spent = "A Hero Point is spent." if boost.degree == LEGENDARY else "Pick another effect if you like."
        effect = boost_words(game, plan.volley.gun, boost)
        choice = blocks.field(boost.degree.title(), effect, spent, roll.path("mighty/choice"))
    guard = report.shot.marks[0].guard
    armour = f"AV {guard.armour}" + (f" less PEN {pen}" if (pen := plan.volley.gun.pen) else "")
    met = " and ".join(filter(None, ("a field" * bool(guard.field), armour * bool(guard.armour))))
    label = f"Damage, against {met}" if met else "Damage"
    harm = _changes(game, plan, report.before.bodies, report.after.bodies)
    return blocks.section(
        title,
        roll.shown("attack", "To hit") if aimed.outcome else blocks.text("No roll is needed."),
        choice,
        roll.shown("harm", label),
        blocks.text(f"{harm}.") if harm and len(plan.volley.shots) > 1 else None,
        detail=words,
        tone="good" if hit else "bad" if aimed.calamitous else "",
    )


def _remarks(plan: Plan, told: Sequence[Report], end: Progress) -> list[str]:
    weapon, troubles = plan.weapon, [each for report in told for each in _troubles(report)]
    remarks = [
        f"{each[:-1]} ({troubles.count(each)} times)." if troubles.count(each) > 1 else each
        for each in dict.fromkeys(troubles)
    ]
    remarks += [f"{plan.targets[place]['name']}: {condition}." for place, condition in conditions(plan, told)]
    if "rout" in weapon and (reach := [weapon["rout"][each.boost.degree] for each in told if each.boost.degree]):
        remarks.append(f"Enemy Rabble within {max(reach)} ft flee.")
    for target, before, after in zip(plan.targets, plan.volley.bodies, end.bodies, strict=True):
        scars = (before.lifeblood - after.lifeblood) // weapon["scars_every"] if "scars_every" in weapon else 0
        if scars > 0 and not target.get("rabble"):
            remarks.append(f"Scars cost {target['name']} {scars} Appeal.")
    if end.hit and weapon.get("text") and (not weapon.get("damage") or "inflicts" in weapon):
        remarks.append(weapon["text"])
    return remarks


def tell(game: Game, plan: Plan, told: Sequence[Report], end: Progress) -> tuple[str, list[blocks.Block]]:
    """One line, and the blocks."""
    hits = sum(any(report.aimed.hits) for report in told)
    harm = _changes(game, plan, plan.volley.bodies, end.bodies)
    headline = harm or ("A miss" if not hits else "A hit, but no harm" if plan.volley.gun.damage else "A hit")
    detail = f"{plan.attacker['name']}, with {plan.weapon['name']}"
    if (planned := len(plan.volley.shots)) > 1:
        held = f", {planned - len(told)} held back" if len(told) < planned else ""
        detail += f": {hits} of {len(told)} hit{held}"
    remarks = _remarks(plan, told, end)
    word = "Shot" if plan.weapon.get("skill") == "ranged" else "Attack"
    shots = [
        _shot_blocks(game, plan, report, f"{word} {report.after.done}" if planned > 1 else word) for report in told
    ]
    # A Mighty Success has a choice in it, so it is never folded away.
    if len(shots) > _MOST_SHOTS_UNFOLDED:
        plain = [block for block, report in zip(shots, told, strict=True) if not report.boost.degree]
        shots = [block for block, report in zip(shots, told, strict=True) if report.boost.degree]
        shots += [blocks.section("The other rolls" if shots else "Each roll", *plain, folded=True)] if plain else []
    tone = "bad" if plan.targets[0]["side"] == HEROES else "good"
    shown = [blocks.verdict(headline, f"{detail}.", tone if harm else "")]
    shown += [blocks.text(" ".join(remarks), "warning")] if remarks else []
    return " ".join([f"{detail}. {headline}.", *remarks]), shown + shots
