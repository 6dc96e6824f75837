"""The dice of one attack, as blocks."""

from rollbook import blocks
from rollbook.chance.journal import Draw
from rollbook.chance.told import Told
from rollbook.games.wreck_age.rolls import SIDES, rule_of_six
from rollbook.games.wreck_age.strike import Blow


def damage_blocks(told: Told[str]) -> list[blocks.Block | None]:
    roll, _, attack, defence = told.story
    left = max(0, attack - defence)
    return [
        roll.shown("attack", "Attack"),
        roll.shown("defence", "Defence"),
        blocks.field("Damage", told.result.capitalize(), f"{attack} less {defence} leaves {left}", ref="damage"),
    ]


def failure_blocks(told: Told[tuple[str, str]]) -> list[blocks.Block | None]:
    roll, total, blast = told.story
    row = roll.game.table("weapon-failure").find(total)
    spared = row.data["fault"] != told.result[0]
    words, detail = ("No effect on a hand weapon", "") if spared else (row.cells[0], row.detail)
    return [
        roll.shown("chart", "Failure"),
        blocks.field("Weapon", words, detail, ref="weapon-failure"),
        *([blocks.section("The wielder is hit", *damage_blocks(blast), tone="bad")] if blast else []),
    ]


def _hit_dice(blow: Blow, label: str) -> blocks.Block | None:
    """A pool that was read for its natural ones is drawn like any other test, with its misses dimmed."""
    if not blow.faces:
        return blow.roll.shown("hit", label)
    target, lift, path = blow.strike.target, rule_of_six(blow.faces.count(SIDES)), blow.roll.path("hit")
    dice = [(SIDES, face, face + lift >= target) for face in blow.faces]
    draw = Draw(path, "dice", "rolled", f"{len(dice)}d{SIDES} at {target}+", dice, blow.hits, lift)
    return blocks.dice(label, [draw], path)


def blow_blocks(blow: Blow) -> list[blocks.Block | None]:
    extra = blow.damage.story.power - blow.strike.impact.power if blow.damage else 0
    label = f"To hit, with Power +{extra} for extra hits" if extra else "To hit"
    return [
        _hit_dice(blow, label),
        *(damage_blocks(blow.damage) if blow.damage else []),
        *(failure_blocks(blow.failure) if blow.failure else []),
    ]


def second_wound(name: str, harm: str, after: str) -> blocks.Block | None:
    """Says why a light result on the chart has felled someone."""
    felled = harm in ("wounded", "groggy") and after in ("down", "knocked out")
    return blocks.text(f"{name} was hurt already, and so is {after}.", "bad") if felled else None
