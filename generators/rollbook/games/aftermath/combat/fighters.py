"""Characters and foes as a fight sees them.

Beyond what `rollbook.fight` needs, a fighter has `scores`, `weapons`, `guard`, `shifts` (by combat ability), `stock`
(of weapons that are used up), `careers` and `notes`. Rabble have `rabble`; foes that have yet to join have `count`.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rollbook import fight
from rollbook.fight import Fighter
from rollbook.game import Game
from rollbook.games.aftermath.characters.build import build_of, data, traits
from rollbook.games.aftermath.characters.nature import FRENZY
from rollbook.games.aftermath.combat.shots import Body, Guard, Gun, Progress
from rollbook.games.aftermath.equipment.profiles import Attack, attacks, protection
from rollbook.games.aftermath.equipment.wares import Item, figures_text, item, more_damage
from rollbook.games.aftermath.mutations.effects import natural_weapons, roll_shift
from rollbook.games.aftermath.mutations.tree import Mutation
from rollbook.games.aftermath.state import Character
from rollbook.names import slug
from rollbook.tools import Saved

# An attack, less what a fight does not need. `out` says why it cannot be used just now.
Weapon = dict[str, Any]

HEROES, FOES = "Heroes", "Foes"
LIFEBLOOD, STANDING, WOUNDED = "Lifeblood", "Standing", "LB of the next"
HERO_POINTS, RELOADS = "Hero Points", "Reloads"
JAMMED, EMPTY, UNLOADED, WRECKED = "jammed", "empty", "unloaded", "wrecked"
CLOSE = ("brawl", "melee")
SAVED_HEROES = ("character", "specialist")
SAVED_FOES = ("foes", "adventure")

_FIGURES = ("damage", "range", "rof", "ac", "pen", "blast", "reload", "to_hit", "hits", "scatter", "charge")
_NATURE = ("firearm", "projectile", "energy", "ignores_armour", "ignores_cover", "target_defence", "rabble_factor")
_AFTERMATH = ("calamity", "calamity_damage", "rout", "scars_every")
_KEPT = ("id", "name", "skill", "family", "build", "traits", "text", *_FIGURES, *_NATURE, *_AFTERMATH)


def _strength_bonus(game: Game, strength: int) -> int:
    return {"all": strength, "half": int(strength / 2), "none": 0}[game.figure("strength-damage")]


def _weapon(game: Game, attack: Attack, strength: int) -> Weapon:
    weapon = {key: attack[key] for key in _KEPT if attack.get(key)}
    if attack["skill"] in CLOSE:
        weapon["damage"] = more_damage(attack["damage"], bonus=_strength_bonus(game, strength))
        weapon |= {"thrown": attack["damage"]} if attack["range"] else {}
    if attack.get("build") == "energy":
        weapon["energy"] = True
    if "One use" in attack["traits"]:
        # A launcher uses up the grenade that it is named for.
        weapon["uses"] = slug(attack["name"].rpartition("(")[2]) if attack.get("launcher") else attack["id"]
    return weapon


def weapons_of(game: Game, gear: Iterable[Item], strength: int = 0) -> list[Weapon]:
    usable = (each for each in attacks(game, gear) if each["blast"] or not each.get("launcher"))
    return list({slug(each["name"]): _weapon(game, each, strength) for each in usable}.values())


def new_fighter(
    game: Game,
    name: str,
    scores: Mapping[str, int],
    lifeblood: int,
    gear: Sequence[Item] = (),
    mutations: Sequence[Mutation] = (),
    armour: int = 0,
    natural: Iterable[Weapon] = (),
) -> Fighter:
    """A foe. `armour` and `natural` weapons are its own, beside what its gear and mutations give."""
    gear = [each for each in gear if each.get("condition", "Functional") == "Functional"]
    worn = protection(game, gear)
    scores = dict(scores)
    for key, change in (("agility", worn.agility), ("strength", worn.strength)):
        scores |= {key: scores.get(key, 0) + change} if change else {}
    carried = weapons_of(game, [*gear, *natural_weapons(game, mutations)], scores.get("strength", 0))
    if any(each["effects"].get("primitive") for each in mutations):
        carried = [each for each in carried if not each.get("firearm")]
    # What it would reach for comes first.
    carried.sort(key=lambda each: ("uses" in each, each["id"] == "fist", -scores.get(each.get("skill", ""), 0)))
    weapons = [*(dict(each) for each in natural), *carried]
    frailty = "+".join(each["effects"]["frailty"] for each in mutations if "frailty" in each["effects"])
    guard = {"armour": armour + worn.armour, "field": worn.field, "warps_on": worn.warps_on, "frailty": frailty}
    nerves = roll_shift(mutations, "defence")
    scores |= {"defence": scores.get("defence", 0) + nerves.modifier} if nerves.modifier else {}
    guard |= {"against": worn.against, "immune": worn.immune, "dodge": nerves.dice}
    shifts = {skill: roll_shift(mutations, "agility", skill) for skill in (*CLOSE, "ranged")} if mutations else {}
    counts: dict[str, int] = {}
    for each in gear:
        counts[each["id"]] = counts.get(each["id"], 0) + each["count"]
    reloads = {RELOADS: [counts["reload"]] * 2} if "reload" in counts else {}
    return {
        "name": name,
        "side": FOES,
        "meters": {LIFEBLOOD: [lifeblood, lifeblood], **reloads},
        "flags": [],
        "scores": scores,
        "weapons": weapons,
        "guard": {key: value for key, value in guard.items() if value},
        "shifts": {skill: list(shift) for skill, shift in shifts.items() if any(shift)},
        "stock": {each["uses"]: counts.get(each["uses"], 1) for each in weapons if "uses" in each},
        "careers": {},
        "notes": [[each["name"], each["text"]] for each in mutations],
    }


def as_rabble(fighter: Fighter, count: int) -> Fighter:
    return fighter | {"rabble": True, "meters": {STANDING: [count, count], WOUNDED: fighter["meters"][LIFEBLOOD]}}


def hero(game: Game, character: Character, name: str = "") -> Fighter:
    scores, gear = character["attributes"] | character["combat"], [*character["gear"], item(game, "fist")]
    made = new_fighter(game, name or character["name"], scores, 0, gear, character["mutations"], character["armour"])
    made["meters"] |= {LIFEBLOOD: list(character["lifeblood"]), HERO_POINTS: list(character["hero_points"])}
    if character["power_kind"]:
        made["meters"][character["power_kind"]] = list(character["power"])
    for weapon in made["weapons"]:
        if bonus := character["damage"].get(weapon.get("skill", "")):
            weapon["damage"] = more_damage(weapon["damage"], bonus=bonus)
    for condition, effects in character["conditions"].items():
        made["flags"].append(condition.lower())
        for skill in (*CLOSE, "ranged"):
            made["shifts"].setdefault(skill, [0, 0, ""])[0] += effects.get("rolls", 0)
    taken = traits(game, build_of(character))
    for trait in taken:
        for skill in data(trait).get("always", ()):
            made["shifts"].setdefault(skill, [0, 0, ""])[1] += data(trait)["dice"]
    made["notes"] += [[trait["name"], trait["text"]] for trait in taken]
    return made | {
        "side": HEROES,
        "careers": dict(character["careers"]),
        "last_gasp": game.rules["lifeblood"]["dead-below"],
    }


def from_saved(game: Game, saved: Saved) -> list[Fighter]:
    state = saved.state
    if saved.kind == "character":
        return [hero(game, state, saved.name)]
    if saved.kind == "specialist":
        scores, gear = state["attributes"] | state["combat"], [*state["gear"], item(game, "fist")]
        hired = new_fighter(game, saved.name or state["name"], scores, state["lifeblood"][1], gear)
        return [hired | {"side": HEROES, "careers": dict(state["careers"])}]
    return list(state["fighters"])


def body_of(fighter: Fighter) -> Body:
    """Someone who is already down can still be struck once more."""
    if fighter.get("rabble"):
        return Body(fight.level(fighter, STANDING), max(fight.level(fighter, WOUNDED), 1))
    return Body(1, fight.level(fighter, LIFEBLOOD))


def set_body(fighter: Fighter, body: Body) -> None:
    if fighter.get("rabble"):
        fighter["meters"][STANDING][0] = body.standing
        fighter["meters"][WOUNDED][0] = body.lifeblood or fighter["meters"][WOUNDED][1]
    else:
        fighter["meters"][LIFEBLOOD][0] = body.lifeblood


def _falls_at(fighter: Fighter) -> int:
    """A hero in a Blood-Frenzy fights on until dead."""
    return int(fighter.get("last_gasp", 1)) - 1 if FRENZY.lower() in fighter["flags"] else 0


def is_up(fighter: Fighter) -> bool:
    alive = fight.level(fighter, STANDING if fighter.get("rabble") else LIFEBLOOD) > _falls_at(fighter)
    return alive and not {"knocked out", "fled"} & set(fighter["flags"])


def plight(game: Game, fighter: Fighter, body: Body) -> str:
    """Empty for one who fights on."""
    if fighter.get("rabble"):
        return "" if body.standing > 0 else "wiped out"
    if body.lifeblood > _falls_at(fighter):
        return ""
    return "dead" if body.lifeblood < game.rules["lifeblood"]["dead-below"] else "down"


def meter(fighter: Fighter, name: str) -> int:
    return max(fight.level(fighter, name), 0) if name in fighter["meters"] else 0


def wielders(fighter: Fighter, weapon: Weapon) -> int:
    """How many can attack with it: one, or those of a pack whose own is in working order."""
    return max(body_of(fighter).standing - len(weapon.get("stuck", ())), 0)


def modes(fighter: Fighter, weapon: Weapon) -> list[Weapon]:
    return [each for each in fighter["weapons"] if each is weapon or each.get("id", "") == weapon.get("id")]


def troubles(weapon: Weapon, end: Progress) -> list[str]:
    """Why it cannot be used again after firing, in the order in which that is mended."""
    causes = {
        WRECKED: end.mishap == "explodes" and "uses" not in weapon,
        JAMMED: end.mishap == "jams",
        EMPTY: end.dry,
        UNLOADED: "reload" in weapon,
    }
    return [cause for cause, applies in causes.items() if applies]


def jam_skill(game: Game, fighter: Fighter) -> int:
    rank = max(fighter["careers"].get(key, 0) for key in game.rules["firearms"]["clears_jams"])
    return int(fighter["scores"].get("agility", 0) + rank)


def ready_weapons(fighter: Fighter) -> dict[str, Weapon]:
    return {
        slug(each["name"]): each
        for each in fighter["weapons"]
        if not each.get("out") and wielders(fighter, each) and fighter["stock"].get(each.get("uses"), 1) > 0
    }


def gun_of(weapon: Weapon, damage: str) -> Gun:
    firearm = weapon.get("firearm", False)
    calamity = weapon.get("calamity", "jams" if firearm else "")
    return Gun(
        damage,
        weapon.get("rof", 1),
        weapon.get("ac", 0),
        weapon.get("pen", 0),
        firearm,
        "" if calamity == "nothing" else calamity,
        weapon.get("hits", ""),
        weapon.get("scatter", ""),
        "Seeker" in weapon.get("traits", ()),
        weapon.get("rabble_factor", 1),
    )


def guard_against(target: Fighter, weapon: Weapon, cover: int = 0) -> Guard:
    """`cover` is the armour value of what it hides behind."""
    guard = target["guard"]
    armour = guard.get("armour", 0) + sum(more for kind, more in guard.get("against", {}).items() if weapon.get(kind))
    proof = weapon.get("family") in guard.get("immune", ()) or ("only" in guard and not weapon.get(guard["only"]))
    return Guard(
        cover + (0 if weapon.get("ignores_armour") else max(armour, 0)),
        guard.get("field", ""),
        guard.get("warps_on", 0),
        guard.get("frailty", ""),
        proof,
        target["meters"][WOUNDED][1] if target.get("rabble") else 0,
        _falls_at(target),
    )


def to_hit(fighter: Fighter, weapon: Weapon, skill: str | None = None) -> int:
    """Everything that the attacker adds to one shot or blow."""
    skill, scores = skill or weapon.get("skill", ""), fighter["scores"]
    shift = fighter["shifts"].get(skill, [0])[0]
    return int(scores.get("agility", 0) + scores.get(skill, 0) + weapon.get("to_hit", 0) + shift)


def weapon_text(fighter: Fighter, weapon: Weapon) -> str:
    # A ROF of 1 says nothing, and the weapon's own bonus to hit is in the sum.
    traits = [each for each in weapon.get("traits", ()) if not each.endswith("to hit")]
    shown: Weapon = weapon | {"traits": traits, "rof": weapon.get("rof", 0) if weapon.get("rof") != 1 else 0}
    if weapon.get("damage", "").isdecimal():
        shown["damage"] += " damage"
    _, dice, fate = fighter["shifts"].get(weapon.get("skill"), (0, 0, ""))
    extra = f"{abs(dice)} {'Bonus' if dice > 0 else 'Penalty'} {'Die' if abs(dice) == 1 else 'Dice'}" if dice else ""
    aim = {"success": "Always hits", "failure": "Always misses"}.get(fate, f"{to_hit(fighter, weapon):+} to hit")
    return ", ".join(filter(None, (aim, extra, figures_text(shown))))


def backfire(weapon: Weapon, mishap: str) -> str:
    """The dice that a mishap does to the weapon's user, if any."""
    return str({"burns": weapon.get("calamity_damage", ""), "explodes": weapon.get("damage", "")}.get(mishap, ""))


def guard_text(fighter: Fighter) -> str:
    guard = fighter["guard"]
    return f"AV {guard.get('armour', 0)}" + (" and a field" if "field" in guard else "")
