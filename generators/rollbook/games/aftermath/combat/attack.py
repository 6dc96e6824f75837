"""One attack, with no fight around it."""

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.fight import Fighter
from rollbook.game import Game
from rollbook.games.aftermath.combat import fighters
from rollbook.games.aftermath.combat.aiming import MOST_IN_A_PACK, Plan, ask_plan
from rollbook.games.aftermath.combat.fighters import CLOSE, SAVED_FOES, SAVED_HEROES, Weapon
from rollbook.games.aftermath.combat.shots import Report, fire, lifeblood_lost
from rollbook.games.aftermath.combat.telling import tell
from rollbook.games.aftermath.equipment.asking import ask_score
from rollbook.games.aftermath.equipment.wares import figures_text, item, named, wares
from rollbook.games.aftermath.foes.foe import printed_foe, printed_foes
from rollbook.tools import Ask, Roll, Sheet, tool

OUTCOMES = ("miss", "no harm", "wounded", "dropped")
_MOST_LIFEBLOOD = 200
_MOST_RELOADS = 9


def _ask_saved(ask: Ask, name: str, label: str) -> Fighter | None:
    if not (saved := ask.saved(name, label, *SAVED_HEROES, *SAVED_FOES)):
        return None
    found = {each["name"]: each for each in fighters.from_saved(ask.game, saved)}
    if not found:
        raise RollbookError(f"{label}: there is nobody to fight in {saved.name or 'that'}.")
    return found[ask.choice(f"{name}-name", "Which of them", found.keys()) if len(found) > 1 else next(iter(found))]


def _ask_weapon(ask: Ask, attacker: Fighter, name: str = "weapon", label: str = "Weapon") -> Weapon:
    if not (ready := fighters.ready_weapons(attacker)):
        raise RollbookError(f"{attacker['name']} has no attack.")
    options = {key: each["name"] for key, each in ready.items()}
    return ready[ask.choice(name, label, options) if len(ready) > 1 or name == "weapon" else next(iter(ready))]


def _loads(game: Game, key: str) -> list[str]:
    """All that this weapon can fire, besides what it comes with."""
    every = wares(game)
    if every[key].get("launcher"):
        return [other for other, ware in every.items() if ware.get("blast") and ware.get("range")]
    return [other for other, ware in every.items() if ware.get("for") == every[key]["family"] and ware["cost"]]


def _ask_anyone(ask: Ask) -> tuple[Fighter, Weapon]:
    game = ask.game
    stock = sorted((each for each in wares(game).values() if each["catalog"] == "weapons"), key=lambda e: e["name"])
    key = ask.choice("weapon", "Weapon", named(stock), "pistol")
    gear = [item(game, key), *(item(game, load, _MOST_RELOADS) for load in _loads(game, key))]
    bare = fighters.weapons_of(game, gear)[0]
    skill = bare.get("skill", "")
    scores = {"agility": ask_score(ask, "agility", "Agility")}
    for ability in dict.fromkeys([skill, "strength" * (skill in CLOSE), "ranged" * ("range" in bare)]):
        scores |= {ability: ask_score(ask, ability, ability.title())} if ability else {}
    attacker = fighters.new_fighter(game, "The attacker", scores, 1, gear)
    attacker["weapons"] = [each for each in attacker["weapons"] if each["id"] == key]
    attacker["meters"][fighters.HERO_POINTS] = [game.rules["hero-points"]] * 2
    weapon = _ask_weapon(ask, attacker, "load", "Firing")
    if "ac" in weapon:
        attacker["meters"][fighters.RELOADS] = [ask.number("reloads", "Reloads", 0, low=0, high=_MOST_RELOADS)] * 2
    return attacker, weapon


def _ask_target(ask: Ask) -> Fighter:
    game = ask.game
    if saved := _ask_saved(ask, "target", "A saved target"):
        return saved
    if key := ask.choice("foe", "A foe from the book", printed_foes(game), blank="None"):
        foe = printed_foe(game, key)
        foe.count = ask.number("rabble", "How many", 1, low=1, high=MOST_IN_A_PACK) if foe.rabble else 1
        return foe.fighter(game)
    defence = ask_score(ask, "defence", "Defence")
    armour = ask.number("armour", "Armour", 0, low=0, high=_MOST_LIFEBLOOD)
    pack = ask.number("rabble", "Rabble", 0, low=0, high=MOST_IN_A_PACK, help="How many, if any.")
    usual = game.rules["lifeblood"]
    lifeblood = (
        usual["rabble"] if pack else ask.number("lifeblood", "Lifeblood", usual["base"], low=1, high=_MOST_LIFEBLOOD)
    )
    fields = named(each for each in wares(game).values() if each.get("covers") == "Field")
    worn = [item(game, key)] if (key := ask.choice("armour-field", "Field", fields, blank="None")) else []
    name = "The Rabble" if pack else "The target"
    target = fighters.new_fighter(game, name, {"defence": defence}, lifeblood, worn, armour=armour)
    return fighters.as_rabble(target, pack) if pack else target


def ask_attack(ask: Ask) -> Plan:
    if attacker := _ask_saved(ask, "attacker", "A saved attacker"):
        weapon = _ask_weapon(ask, attacker)
    else:
        attacker, weapon = _ask_anyone(ask)
    if figures := figures_text(weapon):
        ask.show(blocks.text(figures))
    with ask.group("Target"):
        target = _ask_target(ask)
    return ask_plan(ask, attacker, weapon, [target])


@tool(
    "attack",
    "Attack",
    ask=ask_attack,
    odds={"value": OUTCOMES, "hit": (), "dry": (), "jam": (), "dropped": (), "damage": (), "felled": ()},
    about="Any weapon against any target, with exact odds before you roll.",
    source="pp. 66-67",
    verb="Attack",
)
def attack(roll: Roll, plan: Plan) -> Sheet:
    told: list[Report] = []
    end = fire(roll, plan.volley, told)
    before, after = plan.volley.bodies[0], end.bodies[0]
    damage = lifeblood_lost(before, after, plan.volley.shots[0].marks[0].guard)
    felled = before.standing - after.standing
    value = "dropped" if felled else "wounded" if damage else "no harm" if end.hit else "miss"
    fields = {"value": value, "hit": end.hit, "dry": end.dry, "jam": end.mishap == "jams"}
    for name, figure in (fields | {"dropped": felled > 0, "damage": damage, "felled": felled}).items():
        roll.reveal(name, figure)
    line, shown = tell(roll.game, plan, told, end)
    if not plan.attacker.get("rabble") and (dice := fighters.backfire(plan.weapon, end.mishap)):
        line += f" Its user takes {roll.total('backfire', dice)} damage."
        shown += blocks.present([roll.shown("backfire", "Damage to its user")])
    return Sheet(value, line, shown)
