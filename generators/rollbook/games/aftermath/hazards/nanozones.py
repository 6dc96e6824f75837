"""Grey Slime, Warp Fields and Chaos Clouds."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.games.aftermath.characters.numbers import recount
from rollbook.games.aftermath.characters.subject import Subject, ask_subject
from rollbook.games.aftermath.mutations.effects import giving_button, mutation_blocks
from rollbook.games.aftermath.mutations.gaining import gain, roll_flaws
from rollbook.tools import Ask, Roll, Sheet, tool

SLIME, WARP, CLOUD = "Grey Slime", "Warp Field", "Chaos Cloud"
_MOST_TURNS = 50
_LONGEST_STAY = 600


class Nanozone(NamedTuple):
    kind: str
    size: str
    # SLIME or WARP: a cloud is one of those, on the move.
    acts_as: str
    detail: str
    path: str

    @property
    def text(self) -> str:
        return f"{self.kind}, {self.size}" + (f", acting as a {self.acts_as}" if self.kind == CLOUD else "")


def roll_nanozone(roll: Roll, kind: str = "") -> Nanozone:
    table = roll.game.table("nanozone")
    drawn = roll.resolve("zone", table.id, table.named(kind)) if kind else roll.table("zone", table.id)
    kind, size = drawn.cells
    acts_as = roll.pick("zone/acts-as", [SLIME, WARP]) if kind == CLOUD else kind
    return Nanozone(kind, size, acts_as, table.named(acts_as).detail, drawn.path)


def nanozone_blocks(zone: Nanozone) -> list[blocks.Block]:
    danger = ("Touch it", "slime-contact") if zone.acts_as == SLIME else ("Enter it", "warp-field")
    return blocks.present(
        [
            blocks.field(zone.kind, zone.size, path=zone.path, ref="nanozone"),
            blocks.field("Acts as", f"A moving {zone.acts_as}", path=f"{zone.path}/acts-as")
            if zone.kind == CLOUD
            else None,
            blocks.text(zone.detail),
            blocks.field("Lifeblood", zone.size.split()[0]) if zone.kind == SLIME else None,
            blocks.launch(*danger, form=True),
        ]
    )


def ask_kind(ask: Ask) -> str:
    return ask.choice("type", "Type", [row.label for row in ask.game.table("nanozone").rows], blank="Roll it")


@tool("nano-swarm", "Nanozone", ask=ask_kind, odds=("value",), source="pp. 85-86")
def nano_swarm(roll: Roll, kind: str) -> Sheet:
    zone = roll_nanozone(roll, kind)
    roll.reveal("value", zone.kind)
    roll.reveal("size", zone.size)
    return Sheet(zone.kind, zone.text, nanozone_blocks(zone))


def ask_turns(ask: Ask) -> tuple[int, Subject]:
    return ask.number("turns", "Turns in contact", 1, low=1, high=_MOST_TURNS), ask_subject(ask)


@tool("slime-contact", "Touching Grey Slime", ask=ask_turns, odds=("value",), source="p. 85")
def slime_contact(roll: Roll, asked: tuple[int, Subject]) -> Sheet:
    turns, victim = asked
    eaten = roll.total("dice", f"{turns}{roll.game.rules['nanozones']['slime_damage']}")
    roll.reveal("value", eaten)
    words = f"{eaten} Lifeblood eaten"
    if character := victim.copy():
        character["losses"]["lifeblood"] = character["losses"].get("lifeblood", 0) + eaten
        recount(roll.game, character)
    shown = [blocks.verdict(words, "It does not heal.", "bad"), roll.shown("dice", "Dice")]
    return victim.report(roll.game, character, Sheet(eaten, words, shown))


def ask_stay(ask: Ask) -> tuple[int, Subject]:
    label = f"{ask.game.figure('warp-interval').title()} inside"
    return ask.number(
        "stay", label, 0, low=0, high=_LONGEST_STAY, help="0 for the roll on entering alone."
    ), ask_subject(ask)


@tool("warp-field", "Crossing a Warp Field", ask=ask_stay, odds=("value",), source="p. 86")
def warp_field(roll: Roll, asked: tuple[int, Subject]) -> Sheet:
    stay, victim = asked
    rules = roll.game.rules["nanozones"]
    rolls = 1 + stay // rules["warp_interval"]
    count = rolls - roll.successes("dice", rolls, 6, rules["warp_mutates"] + 1)
    roll.reveal("value", count)
    gained = roll_flaws(roll.scope("gained"), victim.character, count)
    if character := victim.copy():
        gain(roll.game, character, gained)
    words = f"{count} mutation flaw{'s' * (count > 1)}" if count else "Unchanged"
    shown = [
        blocks.verdict(words, tone="bad" if count else "good"),
        *mutation_blocks(gained),
        giving_button(gained) if gained and not character else None,
        roll.shown("dice", "Safe"),
    ]
    summary = f"{words}: {', '.join(each['name'] for each in gained)}" if gained else words
    return victim.report(roll.game, character, Sheet(count, summary, shown))
