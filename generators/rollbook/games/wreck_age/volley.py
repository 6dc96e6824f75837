"""One attack action: a shot, a throw, a blow or a burst, with the suppression tests that it causes."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from rollbook import blocks
from rollbook.chance.told import Told
from rollbook.games.wreck_age.aim import Aim, Situation
from rollbook.games.wreck_age.asking import chart
from rollbook.games.wreck_age.people import CONDITIONS, STANDING, Person, condition, names
from rollbook.games.wreck_age.rolls import plural, successes
from rollbook.games.wreck_age.strike import Blow, roll_strike, worsen
from rollbook.games.wreck_age.strike_blocks import blow_blocks, second_wound
from rollbook.games.wreck_age.weapons import Weapon
from rollbook.tools import Ask, Roll, odds_of

HARMS = ("miss", *CONDITIONS)
FAULTS = ("working", "empty", "jammed", "broken", "destroyed")
FAULT_WORDS = {"empty": "is out of ammunition", "jammed": "jams", "broken": "breaks", "destroyed": "is destroyed"}
ORDINALS = ("first", "second", "third")


class Target(NamedTuple):
    condition: str
    hit: bool = False
    markers: int = 0


class Progress(NamedTuple):
    targets: tuple[Target, ...]
    attacker: str
    fault: str = "working"


class Shot(NamedTuple):
    """The story of one attack of a volley."""

    aim: Aim
    blow: Blow
    harm: str
    after: str
    nerves: Told[bool] | None


class Volley:
    def __init__(self, attacker: Person, weapon: Weapon, targets: list[Person], situation: Situation) -> None:
        """`targets` has a character for each shot, so the same one may come up again."""
        self.attacker = attacker
        self.weapon = weapon
        self.defenders = list({id(target): target for target in targets}.values())
        self.shots = [next(n for n, known in enumerate(self.defenders) if known is target) for target in targets]
        situation = situation._replace(burst=len(targets) > 1)
        self.aims = [Aim(attacker, weapon, defender, situation) for defender in self.defenders]
        self.nerves = [aim.suppression() for aim in self.aims]
        self.start = Progress(tuple(Target(condition(person)) for person in self.defenders), condition(attacker))

    def harm(self, progress: Progress, number: int = 0) -> str:
        """What the volley has done to one defender."""
        target = progress.targets[number]
        if not target.hit:
            return "miss"
        return "unharmed" if target.condition == self.start.targets[number].condition else target.condition


def _keeps_nerve(roll: Roll, dice: int, target: int) -> Told[bool]:
    return Told(successes(roll, "nerves", dice, target) > 0, roll)


def _shoot(roll: Roll, volley: Volley, count: int, watched: int | None = None) -> Told[Progress]:
    """The volley up to and including this shot. Earlier shots are one step, so their odds are merged first.

    When one defender is `watched`, the others are forgotten after their last shot, which merges many more branches.
    """
    before = roll.step("earlier", _shoot, volley, count - 1, watched) if count > 1 else Told(volley.start)
    targets, attacker, fault = before.result
    if fault != "working":
        return before
    number = volley.shots[count - 1]
    aim, target, test = volley.aims[number], targets[number], volley.nerves[number]
    struck = roll.step("shot", roll_strike, aim.strike(attacker, target.condition))
    harm, fault, backfire = struck.result
    after = worsen(target.condition, harm)
    if watched not in (None, number) and number not in volley.shots[count:]:
        return Told(Progress(targets, worsen(attacker, backfire), fault))
    nerves = roll.step("suppression", _keeps_nerve, *test) if test and after in STANDING else None
    markers = target.markers + (nerves is not None and not nerves.result) if after in STANDING else 0
    changed = (*targets[:number], Target(after, target.hit or harm != "miss", markers), *targets[number + 1 :])
    story = (*before.story, Shot(aim, struck.story, harm, after, nerves))
    return Told(Progress(changed, worsen(attacker, backfire), fault), story)


def roll_volley(roll: Roll, volley: Volley) -> Told[Progress]:
    return roll.step("volley", _shoot, volley, len(volley.shots))


def ask_targets(ask: Ask, weapon: Weapon, first: Person, others: Mapping[str, Person]) -> list[Person]:
    """The target of each shot: one, unless the weapon fires a burst."""
    if "automatic-fire" not in weapon.traits:
        return [first]
    rules = ask.game.rules["burst"]
    guide = f"The targets of a burst are within {rules['inches']}″ of each other."
    shots = ask.number("shots", "Shots", 1, low=1, high=rules["shots"], help=guide)
    keys = [
        ask.choice(name, f"Target of the {name} shot", names(others), blank="The same") for name in ORDINALS[1:shots]
    ]
    return [first, *(others[key] if key else first for key in keys)]


def preview(ask: Ask, volley: Volley) -> None:
    """Shows the working and the exact odds in the form."""
    if not volley.aims[0].strike(volley.start.attacker, volley.start.targets[0].condition).dice:
        ask.problem(f"{volley.attacker['name']} has no Shooting, and can only fight hand to hand.")
    elif ask.showing:
        each = [odds_of(ask.game, _shoot, volley, len(volley.shots), n) for n in range(len(volley.defenders))]
        for number, defender in enumerate(volley.defenders):
            ask.show(chart(defender["name"], each[number], partial(volley.harm, number=number), HARMS))
        ask.show(*volley.aims[0].working())
        markers = range(len(volley.shots) + 1)
        extras = [
            chart("Suppression markers", each[0], lambda result: result.targets[0].markers, markers),
            chart("Weapon", each[0], lambda result: result.fault, FAULTS),
        ]
        if any(extras):
            ask.show(blocks.section("Odds of suppression and failure", *extras, folded=True))


def summary(volley: Volley, progress: Progress) -> str:
    """What happened, in a line."""
    parts = []
    for number, defender in enumerate(volley.defenders):
        harm, markers = volley.harm(progress, number), progress.targets[number].markers
        words = f"{defender['name']} is {'missed' if harm == 'miss' else harm}"
        parts.append(words + (f", and takes {plural(markers, 'suppression marker')}" if markers else ""))
    if progress.fault != "working":
        parts.append(f"The {volley.weapon.name.lower()} {FAULT_WORDS[progress.fault]}")
    if progress.attacker != volley.start.attacker:
        parts.append(f"{volley.attacker['name']} is {progress.attacker}")
    return ". ".join(parts) + "."


def _shot_blocks(shot: Shot) -> list[blocks.Block | None]:
    shown = [*blow_blocks(shot.blow), second_wound(shot.aim.defender["name"], shot.harm, shot.after)]
    if shot.nerves:
        shown.append(shot.nerves.story.shown("nerves", "Nerves hold" if shot.nerves.result else "Nerves fail"))
    return shown


def volley_blocks(told: Told[Progress]) -> list[blocks.Block | None]:
    shots: tuple[Shot, ...] = told.story
    working = blocks.section("The target numbers", *shots[0].aim.working(), folded=True)
    if len(shots) == 1:
        return [*_shot_blocks(shots[0]), working]
    titled = [(f"Shot {n} at {shot.aim.defender['name']}: {shot.harm}", shot) for n, shot in enumerate(shots, 1)]
    return [*(blocks.section(title, *_shot_blocks(shot)) for title, shot in titled), working]
