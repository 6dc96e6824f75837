"""The members of a pack whose weapons are out of action. A pack's weapon lists them in `stuck`, as [cause, turns]."""

from collections.abc import Sequence

from rollbook import blocks
from rollbook.fight import Fighter
from rollbook.games.aftermath.combat import fighters
from rollbook.games.aftermath.combat.fighters import EMPTY, JAMMED, UNLOADED, WRECKED, Weapon
from rollbook.games.aftermath.combat.shots import Report
from rollbook.games.aftermath.task import roll_task
from rollbook.scene import Scene

Stuck = list[tuple[str, int]]


def stuck(pack: Fighter, weapon: Weapon) -> Stuck:
    """Those who are still fighting fall first."""
    return [(cause, turns) for cause, turns in weapon.get("stuck", ())][: fighters.body_of(pack).standing]


def set_stuck(pack: Fighter, weapon: Weapon, members: Stuck) -> None:
    for each in fighters.modes(pack, weapon):
        each["stuck"] = [list(member) for member in members]


def stuck_text(pack: Fighter, weapon: Weapon) -> str:
    causes = [cause for cause, _ in stuck(pack, weapon)]
    return ", ".join(f"{causes.count(cause)} {cause}" for cause in dict.fromkeys(causes))


def wear(pack: Fighter, weapon: Weapon, told: Sequence[Report]) -> None:
    """A jam or an empty gun ends a member's burst, so each such shot is another member."""
    members = stuck(pack, weapon)
    for report in told:
        causes = fighters.troubles(weapon, report.after)
        # Only a jam or a reload passes by itself, so whatever lasts longest counts.
        if cause := next((each for each in (WRECKED, EMPTY, JAMMED, UNLOADED) if each in causes), ""):
            members += [(cause, weapon.get("reload", 0))] * (cause != UNLOADED or report.shot.opens)
    set_stuck(pack, weapon, members)


def tend(scene: Scene, pack: Fighter, weapon: Weapon) -> None:
    """The members who are stuck spend the pack's turn clearing their jams, or loading."""
    before, left, dice = stuck(pack, weapon), [], []
    for cause, turns in before:
        done = cause == UNLOADED and turns <= 1
        if cause == JAMMED:
            part = scene.part("clearing")
            outcome = roll_task(part, "dice", fighters.jam_skill(scene.game, pack))
            done = outcome.success
            dice.append(part.shown("dice", "Dice"))
        left += [] if done else [(cause, max(turns - 1, 0))]
    set_stuck(pack, weapon, left)
    if busy := sum(cause in (JAMMED, UNLOADED) for cause, _ in before):
        ready = len(before) - len(left)
        scene.say(f"{pack['name']}, clearing or loading: {ready} of {busy} ready again.", "note")
        scene.shown += [blocks.section("Clearing jams", *dice, folded=True)] if dice else []
