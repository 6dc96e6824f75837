"""Drugs, poisons and the Resourceful Pack."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.games.aftermath.equipment.asking import ask_score, ask_ware
from rollbook.games.aftermath.equipment.wares import Ware
from rollbook.games.aftermath.task import ask_bonus, difficulties, roll_task
from rollbook.tables.table import Row
from rollbook.tools import Ask, Roll, Sheet, tool


class Victim(NamedTuple):
    # A row of the table, or empty to roll it.
    poison: str
    strength: int
    bonus: int


def _parts(roll: Roll, table: str, row: Row) -> list[tuple[str, Row]]:
    """What the last row stands for, by path: more rolls, in which it counts as the row before it."""
    before = roll.game.table(table).rows[row.index - 1]
    names = [f"again-{number + 1}" for number in range(roll.total("how-many", row.data["several"]))]
    return [(name, before if (again := roll.row(name, table)) is row else again) for name in names]


@tool("drug", "Drug", odds=("value",), about="What it does, how it is taken and how much there is.", source="p. 117")
def drug(roll: Roll, _: None) -> Sheet:
    row = roll.row("drug", "drug-effect")
    roll.reveal("value", row.label)
    parts = _parts(roll, "drug-effect", row) if "several" in row.data else []
    delivery = roll.row("delivery", "drug-delivery").label
    doses = roll.total("doses", roll.game.rules["drugs"]["doses"])
    roll.reveal("delivery", delivery)
    roll.reveal("doses", doses)
    shown = [
        blocks.verdict(row.label, "" if parts else row.detail, path="drug"),
        *(blocks.field(part.label, part.detail, path=path) for path, part in parts),
        blocks.field("Rarity", row.cells[1], mark=row.mark),
        blocks.field("Delivery", delivery, path="delivery"),
        blocks.field("Doses", doses, path="doses"),
    ]
    does = " ".join(part.detail for _, part in parts) or row.detail
    return Sheet(row.label, f"{row.label} x{doses}, {delivery.lower()}: {does}", shown)


def ask_victim(ask: Ask) -> Victim:
    poison = ask.choice("poison", "Poison", [row.label for row in ask.game.table("poison").rows], blank="Roll it")
    return Victim(poison, ask_score(ask, "strength", "Victim's Strength"), ask_bonus(ask))


@tool(
    "poisoning",
    "Poison someone",
    ask=ask_victim,
    odds=("value", "damage"),
    about="A dose, the roll to resist it and what it does.",
    source="p. 119",
)
def poisoning(roll: Roll, victim: Victim) -> Sheet:
    row = roll.game.table("poison").named(victim.poison) if victim.poison else roll.row("poison", "poison")
    shown: list[blocks.Block | None] = [blocks.field("Poison", row.label, row.detail, "poison", row.mark, "poison")]
    if "several" in row.data:
        ((path, row),) = _parts(roll, "poison", row)
        shown.append(blocks.field("Acts as", row.label, row.detail, path))
    rule = row.data
    state, words = rule.get("state", ""), []
    if "test" in rule:
        modifier = victim.strength + difficulties(roll.game)[rule["test"].lower()]
        outcome = roll_task(roll, "resist", modifier, victim.bonus)
        shown.append(roll.shown("resist", f"Strength ({rule['test']})"))
        state = "" if outcome.success else state
    if "drains" in rule:
        drained = roll.total("drained", rule["drains"])
        state = "paralysed" if drained >= victim.strength else "weakened"
        words.append(f"{drained} Strength lost")
    hurts = "damage" in rule and state != "dead"
    value = state or ("hurt" if hurts else "unharmed")
    roll.reveal("value", value)
    damage = roll.total("damage", rule["damage"]) if hurts else 0
    roll.reveal("damage", damage)
    if damage:
        words.append(f"{damage} Lifeblood lost")
    if state and "hours" in rule:
        hours = roll.total("hours", rule["hours"])
        words.append(f"for {hours} hour{'s' * (hours > 1)}")
    detail = " ".join(words)
    verdict = blocks.verdict(value.title(), detail, "good" if value in ("unharmed", "cured") else "bad")
    return Sheet(value, f"{row.label}: {value}{', ' if detail else ''}{detail}", [verdict, *shown])


def ask_pack(ask: Ask) -> tuple[Ware, int]:
    ware = ask_ware(ask, "rope")
    if ware.get("vehicle") or ware["catalog"] == "riding-beasts":
        ask.problem(f"Resourceful Pack: the item has to fit in a pack, and a {ware['name'].lower()} does not.")
    return ware, ask_score(ask, "modifier", "Career bonus", "If the GM agrees that a career would carry one.")


@tool(
    "resourceful-pack",
    "Resourceful Pack",
    ask=ask_pack,
    odds={"value": ("found", "not found")},
    live=True,
    about="Spend a Hero Point, and see whether you packed it.",
    source="p. 119",
    verb="Rummage",
)
def resourceful_pack(roll: Roll, asked: tuple[Ware, int]) -> Sheet:
    ware, modifier = asked
    target = roll.game.rules["equipment"]["pack"][ware["rarity"]]
    total = roll.total("dice", "2d6") + modifier
    value = "found" if total >= target else "not found"
    roll.reveal("value", value)
    words, detail = f"{ware['name']}: {value}", f"{total} against {target}, as it is {ware['rarity']}."
    verdict = blocks.verdict(words, detail, "good" if total >= target else "bad")
    return Sheet(value, f"{words}. {detail}", [verdict, roll.shown("dice", "Dice")])
