"""The attack tool, from characters or from bare numbers, and the failure roll on its own."""

from rollbook import blocks
from rollbook.games.wreck_age import asking
from rollbook.games.wreck_age.aim import CLOSE, Situation, failure_risk
from rollbook.games.wreck_age.people import STANDING, Person, ask_person, ask_roster, names
from rollbook.games.wreck_age.rolls import ask_dice, ask_target
from rollbook.games.wreck_age.strike import Guard, Impact, Risk, Strike, roll_failure, roll_strike
from rollbook.games.wreck_age.strike_blocks import blow_blocks, failure_blocks
from rollbook.games.wreck_age.volley import (
    FAULTS,
    HARMS,
    Volley,
    ask_targets,
    preview,
    roll_volley,
    summary,
    volley_blocks,
)
from rollbook.games.wreck_age.weapons import UNARMED, Weapon, ask_fitted
from rollbook.tools import Ask, Roll, Sheet, odds_of, tool

NUMBERS = "numbers"
MOST_IN_AN_ATTACK = 20


def _ask_numbers(ask: Ask) -> Strike:
    rules = ask.game.rules["damage"]
    dice, target = ask_dice(ask, "Dice to hit", MOST_IN_AN_ATTACK), ask_target(ask)
    power = ask.number("power", "Power of the weapon", 4, low=1, high=MOST_IN_AN_ATTACK)
    guard = Guard(ask.number("defence", "Power of the defender", 2, low=0, high=MOST_IN_AN_ATTACK), rules["defence"])
    column = "stun" if ask.flag("non_lethal", "Non-lethal") else "lethal"
    strike = Strike(dice, target, Impact(power, rules["attack"], guard, column))
    if ask.showing:
        ask.show(asking.chart("The defender", odds_of(ask.game, roll_strike, strike), lambda o: o.harm, HARMS))
    return strike


def _ask_volley(ask: Ask, attacker: Person, roster: dict[str, Person]) -> Volley | None:
    game = ask.game
    usual = next(iter(attacker["weapons"]), UNARMED)
    weapon = Weapon(game, asking.ask_weapon(ask, "weapon", "Weapon", usual, game.catalog("weapons").entries))
    defender = ask_person(ask, "defender", "Target", roster, "old-timson")
    _, band = asking.ask_distance(ask, weapon)
    cover = ask.choice("cover", "Cover", asking.COVER, "none")
    charging = band == CLOSE and ask.flag("charging", "Charging")
    targets = ask_targets(ask, weapon, defender, roster)
    with ask.group("Wounds, armour and more", folded=True):
        attacker = asking.ask_state(ask, "attacker", attacker)
        changed = asking.ask_state(ask, "defender", defender)
        small = band == CLOSE and ask.flag("small", "The defender is under a metre")
        weapon = Weapon(game, weapon.id, ask_fitted(ask))
        situation = Situation(band, cover, charging, small, modifier=asking.ask_modifier(ask))
    if not band:
        return None
    volley = Volley(attacker, weapon, [changed if target is defender else target for target in targets], situation)
    preview(ask, volley)
    return volley


def ask_attack(ask: Ask) -> Strike | Volley | None:
    roster = ask_roster(ask)
    bare = any(ask.given(name) for name in ("dice", "target", "power", "defence"))
    options = {NUMBERS: "Bare numbers, no modifiers"} | names(roster)
    who = ask.choice("attacker", "Attacker", options, NUMBERS if bare else "emaly")
    return _ask_numbers(ask) if who == NUMBERS else _ask_volley(ask, roster[who], roster)


def _verdict(harm: str, detail: str = "") -> blocks.Block:
    tone = "note" if harm in ("miss", "unharmed") else "warning" if harm in STANDING else "bad"
    return blocks.verdict(harm.capitalize(), detail, tone)


@tool(
    "attack",
    "Attack",
    ask=ask_attack,
    odds={"value": HARMS, "weapon": FAULTS, "markers": (0, 1, 2, 3)},
    about="A shot, a burst, a throw or a single blow, with every modifier worked out.",
    source="Combat",
    verb="Attack",
)
def attack(roll: Roll, plan: Strike | Volley | None) -> Sheet:
    assert plan is not None, "a target out of range is refused when it is asked for"
    if isinstance(plan, Strike):
        struck = roll.step("shot", roll_strike, plan)
        harm = struck.result.harm
        _reveal(roll, harm, "working", 0)
        return Sheet(harm, harm.capitalize(), [_verdict(harm), *blow_blocks(struck.story)])
    told = roll_volley(roll, plan)
    harm = plan.harm(told.result)
    _reveal(roll, harm, told.result.fault, told.result.targets[0].markers)
    words = summary(plan, told.result)
    return Sheet(harm, words, [_verdict(harm, words), *volley_blocks(told)])


def _reveal(roll: Roll, harm: str, fault: str, markers: int) -> None:
    roll.reveal("value", harm)
    roll.reveal("weapon", fault)
    roll.reveal("markers", markers)


def ask_failure(ask: Ask) -> tuple[Risk, int]:
    options = {key: name for key, name in ask.game.catalog("weapons").options().items() if key != UNARMED}
    chosen = ask.choice("weapon", "Weapon", options, "auto-pistol")
    ones = ask.number("ones", "Natural 1s rolled", 1, low=1, high=MOST_IN_AN_ATTACK)
    weapon = Weapon(ask.game, chosen, ask_fitted(ask))
    burst = "automatic-fire" in weapon.traits and ask.flag("burst", "Firing a burst")
    return failure_risk(weapon, burst), ones


@tool(
    "failure",
    "Failure of a weapon",
    ask=ask_failure,
    odds={"value": FAULTS},
    live=True,
    about="The chart, with the weapon's traits and upkeep applied.",
    source="Weapon malfunctions",
)
def failure(roll: Roll, asked: tuple[Risk, int]) -> Sheet:
    told = roll_failure(roll, *asked)
    fault = told.result[0]
    roll.reveal("value", fault)
    verdict = blocks.verdict(fault.capitalize(), tone="good" if fault == "working" else "bad")
    return Sheet(fault, f"The weapon is {fault}", [verdict, *failure_blocks(told)])
