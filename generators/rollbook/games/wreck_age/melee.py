"""Close combat: two characters trade blows until one falls."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.chance.told import Told
from rollbook.games.wreck_age import asking
from rollbook.games.wreck_age.aim import Aim, Situation
from rollbook.games.wreck_age.people import CONDITIONS, STANDING, Person, ask_person, ask_roster, condition
from rollbook.games.wreck_age.rolls import plural
from rollbook.games.wreck_age.strike import Outcome, roll_strike, worsen
from rollbook.games.wreck_age.strike_blocks import blow_blocks, second_wound
from rollbook.games.wreck_age.volley import FAULT_WORDS
from rollbook.games.wreck_age.weapons import UNARMED, Weapon, ask_fitted, best_blade
from rollbook.tools import Ask, Roll, Sheet, odds_of, tool

LENGTHS = {"end": "To the end", "exchange": "One blow each", "swing": "One blow, as at a runner"}
BLOWS = {"end": None, "exchange": 2, "swing": 1}
ENDINGS = ("attacker wins", "defender wins", "both stand", "both fall")


class Duel:
    """Side 0 starts the fight, and side 1 answers."""

    def __init__(self, people: list[Person], weapons: list[Weapon], opening: Situation, blows: int | None) -> None:
        self.people = people
        self.weapons = weapons
        fists = Weapon(weapons[0].game, UNARMED)
        later = [opening._replace(charging=False, cover="none"), Situation()]
        self.opening = Aim(people[0], weapons[0], people[1], opening)
        # By side, then by whether that side's weapon still works.
        self.aims = [
            [Aim(people[side], weapon, people[1 - side], later[side]) for weapon in (fists, weapons[side])]
            for side in (0, 1)
        ]
        answers = "helpless" not in people[1]["flags"]
        self.start = Bout(self, (condition(people[0]), condition(people[1])), blows if answers else 1)


class Bout(NamedTuple):
    duel: Duel
    conditions: tuple[str, ...]
    blows_left: int | None
    armed: tuple[bool, ...] = (True, True)
    side: int = 0
    opening: bool = True


class Swing(NamedTuple):
    """The story of one blow of a fight."""

    aim: Aim
    struck: Told[Outcome]
    after: str


def _swing(roll: Roll, told: Told[Bout]) -> Told[Bout]:
    duel, conditions, blows_left, armed, side, opening = told.result
    aim = duel.opening if opening else duel.aims[side][armed[side]]
    mine, theirs = conditions[side], conditions[1 - side]
    struck = roll.step("swing", roll_strike, aim.strike(mine, theirs))
    harm, fault, backfire = struck.result
    mine, theirs = worsen(mine, backfire), worsen(theirs, harm)
    conditions = (theirs, mine) if side else (mine, theirs)
    if blows_left == 1 or mine not in STANDING or theirs not in STANDING:
        bout = Bout(duel, conditions, 0)
    else:
        if fault != "working":
            armed = (armed[0], False) if side else (False, armed[1])
        bout = Bout(duel, conditions, blows_left and blows_left - 1, armed, 1 - side, False)
    return Told(bout, (*told.story, Swing(aim, struck, theirs)))


def _over(told: Told[Bout]) -> bool:
    return told.result.blows_left == 0


def roll_duel(roll: Roll, duel: Duel) -> Told[Bout]:
    return roll.chain("blows", _swing, Told(duel.start), _over)


def ending(bout: Bout) -> str:
    attacker, defender = (state in STANDING for state in bout.conditions)
    if attacker == defender:
        return "both stand" if attacker else "both fall"
    return "attacker wins" if attacker else "defender wins"


def ask_opening(ask: Ask) -> tuple[Situation, int | None]:
    """How the fight begins, and the most blows that it lasts."""
    length = ask.choice("length", "Fight", LENGTHS, "end")
    charging = ask.flag("charging", "The attacker charges", length != "swing")
    cover = "partial" if ask.flag("through_cover", "Through cover") else "none"
    return Situation(cover=cover, charging=charging), BLOWS[length]


def preview(ask: Ask, duel: Duel) -> None:
    """Shows the working and the exact odds in the form."""
    if not ask.showing:
        return
    odds = odds_of(ask.game, roll_duel, duel)
    first, second = (person["name"] for person in duel.people)
    ask.show(
        asking.chart(f"{first} attacks {second}", odds, ending, ("", *ENDINGS)),
        blocks.section(f"{first}'s first blow", *duel.opening.working(), folded=True),
        blocks.section(f"{second}'s answer", *duel.aims[1][True].working(), folded=True),
        blocks.section(
            "Odds of how each ends up",
            asking.chart(first, odds, lambda bout: bout.conditions[0], CONDITIONS),
            asking.chart(second, odds, lambda bout: bout.conditions[1], CONDITIONS),
            folded=True,
        ),
    )


def summary(told: Told[Bout]) -> str:
    bout = told.result
    states = [f"{person['name']} is {state}" for person, state in zip(bout.duel.people, bout.conditions, strict=True)]
    return f"After {plural(len(told.story), 'blow')}, {' and '.join(states)}."


def duel_blocks(told: Told[Bout]) -> list[blocks.Block]:
    shown = []
    for number, (aim, struck, after) in enumerate(told.story, 1):
        harm, fault, _ = struck.result
        name = aim.defender["name"]
        effect = {"miss": "misses", "unharmed": "does no harm"}.get(harm, f"leaves {name} {after}")
        detail = aim.weapon.name + ("" if fault == "working" else f", which {FAULT_WORDS[fault]}")
        dice = [*blow_blocks(struck.story), second_wound(name, harm, after)]
        title = f"{number}. {aim.attacker['name']} {effect}"
        shown.append(blocks.section(title, *dice, detail=detail, folded=number < len(told.story)))
    return shown


def ask_duel(ask: Ask) -> Duel:
    game, roster = ask.game, ask_roster(ask)
    handy = [key for key, entry in game.catalog("weapons").entries.items() if entry["kind"] != "Rifle"]
    people, held = [], []
    for role, usual, name in (("attacker", "yata", "weapon"), ("defender", "old-timson", "defender_weapon")):
        people.append(ask_person(ask, role, role.title(), roster, usual))
        held.append(
            asking.ask_weapon(ask, name, f"{role.title()}'s weapon", best_blade(game, people[-1]["weapons"]), handy)
        )
    opening, blows = ask_opening(ask)
    with ask.group("Wounds, armour and more", folded=True):
        people = [asking.ask_state(ask, "attacker", people[0]), asking.ask_state(ask, "defender", people[1])]
        weapons = [Weapon(game, held[0], ask_fitted(ask)), Weapon(game, held[1])]
        small = ask.flag("small", "The defender is under a metre")
        duel = Duel(people, weapons, opening._replace(small=small, modifier=asking.ask_modifier(ask)), blows)
    preview(ask, duel)
    return duel


@tool(
    "close-combat",
    "Close combat",
    ask=ask_duel,
    odds={"value": ENDINGS, "attacker": CONDITIONS, "defender": CONDITIONS},
    about="Every blow of a fight, and the exact odds of how it ends.",
    source="Close Combat",
    verb="Fight",
)
def close_combat(roll: Roll, duel: Duel) -> Sheet:
    told = roll.step("fight", roll_duel, duel)
    value = ending(told.result)
    roll.reveal("value", value)
    roll.reveal("attacker", told.result.conditions[0])
    roll.reveal("defender", told.result.conditions[1])
    winners = {"attacker wins": duel.people[0], "defender wins": duel.people[1]}
    headline = f"{winners[value]['name']} wins" if value in winners else value.capitalize()
    return Sheet(value, summary(told), [blocks.verdict(headline, summary(told)), *duel_blocks(told)])
