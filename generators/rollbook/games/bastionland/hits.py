"""A hit on someone in either tracker, and how every tool tells of one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook import blocks, fight
from rollbook.games.bastionland import harm
from rollbook.games.bastionland.harm import Blow, Body, Shot, Wound, dice_text, die_label
from rollbook.scene import Scene
from rollbook.tools import Roll

TONES = {"unharmed": "good", "hit": "note", "scar": "warning", "wounded": "warning", "critical": "bad", "dead": "bad"}


class Make(NamedTuple):
    """What a victim is made of: the meter that guards its STR, and each outcome's words and lasting condition."""

    guard: str
    words: Mapping[str, str]
    conditions: Mapping[str, str]


FLESH = Make(
    "HP",
    {
        "scar": "Exactly 0 HP: a Scar is due, for {} damage",
        "wounded": "Wounded, but still fighting",
        "critical": "Critical Damage",
    },
    {"scar": "scar due", "critical": "critical", "dead": "dead"},
)
METAL = Make(
    "Power",
    {"scar": "Exactly 0 Power", "wounded": "Damaged, but still going", "critical": "Disabled", "dead": "Destroyed"},
    {"critical": "disabled", "dead": "destroyed"},
)


def result_words(wound: Wound, blow: Blow, make: Make = FLESH) -> str:
    return make.words.get(wound.outcome, wound.outcome.title()).format(blow.damage)


def hit(
    scene: Scene, victim: fight.Fighter, make: Make, body: Body, shots: Sequence[Shot], owners: Sequence[str]
) -> tuple[Blow, Wound]:
    """Rolls a pool against a fighter, takes the damage off its meters, and tells of it."""
    at = scene.part(victim["name"])
    blow = harm.land(at, shots, owners)
    wound = harm.suffer(at, blow, body)
    for meter, value in ((make.guard, wound.hp), ("STR", wound.strength)):
        if meter in victim["meters"]:
            victim["meters"][meter][0] = value
    if wound.outcome in make.conditions:
        fight.flag(victim, make.conditions[wound.outcome])
    words, lost = f"{victim['name']}: {result_words(wound, blow, make)}", losses(body, wound, make.guard)
    report = blocks.section(words, *working(at, shots, blow, owners), detail=lost, tone=TONES[wound.outcome])
    scene.tell(f"{words} ({lost}), from {owners[blow.shot]}.", report)
    return blow, wound


def losses(body: Body, wound: Wound, meter: str = "HP") -> str:
    changes = [(meter, body.hp, wound.hp), ("STR", body.strength, wound.strength)]
    lost = [f"{label} {before} → {after}" for label, before, after in changes if before != after]
    return ", ".join(lost + [f"{wound.shielded} shielded"] * bool(wound.shielded)) or "no harm"


def working(roll: Roll, shots: Sequence[Shot], blow: Blow, owners: Sequence[str] = ()) -> list[blocks.Block | None]:
    """The dice of one pool, the one that counted, and the Save if there was one."""
    armour = shots[blow.shot].armour
    after = f"{die_label(blow, shots, owners)}{f', less {armour} Armour' if armour else ''}"
    damage = blocks.field("Damage", blow.damage, after, roll.path("counts"))
    if pool := roll.shown("dice", "Pool"):
        # One line of dice, with all but the counted one struck out.
        thrown = [[*die[:2], place == blow.shot] for place, each in enumerate(pool["rolls"]) for die in each["dice"]]
        pool["rolls"] = [{"expression": dice_text([die[0] for die in thrown]), "dice": thrown, "mod": 0, "total": None}]
    return [pool, damage, roll.shown("save", "STR Save")]
