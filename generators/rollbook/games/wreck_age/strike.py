"""One attack as dice: the roll to hit, attack against defence, and weapon failure."""

from typing import NamedTuple

from rollbook.chance.told import Told
from rollbook.game import Game
from rollbook.games.wreck_age.people import CONDITIONS
from rollbook.games.wreck_age.rolls import SIDES, lifted, successes
from rollbook.tools import Roll


class Guard(NamedTuple):
    """A defence roll. If it `weighs`, the Power of the hit moves its target."""

    dice: int
    target: int
    weighs: bool = False


class Impact(NamedTuple):
    """An attack roll, what it meets, and its column of the damage chart."""

    power: int
    target: int
    guard: Guard
    column: str = "lethal"


class Risk(NamedTuple):
    """A weapon's failure roll, and the hit that its wielder takes if it blows up."""

    dice: int
    modifier: int
    melee: bool
    blast: Impact | None = None


class Strike(NamedTuple):
    dice: int
    target: int
    impact: Impact
    risk: Risk | None = None


class Outcome(NamedTuple):
    harm: str
    fault: str = "working"
    backfire: str = "unharmed"


class Damage(NamedTuple):
    """The story of an attack roll and its defence roll."""

    roll: Roll
    power: int
    attack: int
    defence: int


class Failure(NamedTuple):
    """The story of a failure roll."""

    roll: Roll
    total: int
    blast: Told[str] | None


class Blow(NamedTuple):
    """The story of a whole attack."""

    roll: Roll
    strike: Strike
    faces: tuple[int, ...]
    hits: int
    damage: Told[str] | None
    failure: Told[tuple[str, str]] | None = None


def worsen(before: str, harm: str) -> str:
    """The condition after a result on the damage chart, where a second light wound counts as the next row."""
    if harm == "miss":
        return before
    if before != "unharmed" and harm in ("wounded", "groggy"):
        harm = "down" if harm == "wounded" else "knocked out"
    return max(before, harm, key=CONDITIONS.index)


def defence_target(game: Game, power: int, guard: Guard) -> int:
    target = guard.target
    if guard.weighs and power < guard.dice:
        target += game.figure("weaker-hit")
    elif guard.weighs and power >= 2 * guard.dice:
        target += game.figure("double-hit")
    return int(max(target, game.figure("best-defence")))


def _defend(roll: Roll, attack: int, dice: int, target: int, column: str) -> Told[str]:
    defence = successes(roll, "defence", dice, target)
    return Told(roll.game.table("damage").find(attack - defence).data[column], defence)


def roll_damage(roll: Roll, impact: Impact) -> Told[str]:
    target = defence_target(roll.game, impact.power, impact.guard)
    attack = successes(roll, "attack", impact.power, impact.target)
    # As a step, the defence is weighed once for hits of every Power.
    defended = roll.step("defence", _defend, attack, impact.guard.dice, target, impact.column)
    return Told(defended.result, Damage(roll, impact.power, attack, defended.story))


def roll_failure(roll: Roll, risk: Risk, ones: int) -> Told[tuple[str, str]]:
    """The weapon's fault, and the harm to its wielder."""
    modifier = risk.modifier + (ones - 1) * roll.game.rules["failure"]["extra_one"]
    total = roll.total("chart", f"{risk.dice}d{SIDES}kh1" + (f"{modifier:+}" if modifier else ""))
    fault = roll.game.table("weapon-failure").find(total).data["fault"]
    if fault == "empty" and risk.melee:
        fault = "working"
    blast = roll.step("blast", roll_damage, risk.blast) if fault == "destroyed" and risk.blast else None
    return Told((fault, blast.result if blast else "unharmed"), Failure(roll, total, blast))


def _hits_and_ones(faces: tuple[int, ...], target: int) -> Told[tuple[int, int]]:
    return Told((sum(face >= target for face in lifted(faces)), faces.count(1)), faces)


def _land(roll: Roll, strike: Strike) -> Told[tuple[str, int]]:
    """The harm done, and the natural ones rolled."""
    if strike.risk:
        pool = roll.pool("hit", strike.dice, SIDES, _hits_and_ones, strike.target)
        (hits, ones), faces = pool.result, pool.story
    else:
        hits, ones, faces = successes(roll, "hit", strike.dice, strike.target), 0, ()
    if not hits:
        return Told(("miss", ones), Blow(roll, strike, faces, hits, None))
    extra = max(0, hits - roll.game.rules["damage"]["free_hits"])
    damage = roll.step("damage", roll_damage, strike.impact._replace(power=strike.impact.power + extra))
    return Told((damage.result, ones), Blow(roll, strike, faces, hits, damage))


def roll_strike(roll: Roll, strike: Strike) -> Told[Outcome]:
    landed = roll.step("blow", _land, strike)
    harm, ones = landed.result
    if not ones:
        return Told(Outcome(harm), landed.story)
    failure = roll.step("failure", roll_failure, strike.risk, ones)
    return Told(Outcome(harm, *failure.result), landed.story._replace(failure=failure))
