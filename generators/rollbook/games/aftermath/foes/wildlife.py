"""Fauna packs and flora patches, which are built up from their characteristics."""

from rollbook import blocks
from rollbook.games.aftermath.combat.fighters import Weapon
from rollbook.games.aftermath.foes.foe import Foe
from rollbook.tables.table import Row
from rollbook.tools import Roll


def _poison(roll: Roll) -> Row:
    """An anti-toxin is no use to a predator, and a potent poison needs another to be potent."""
    table = roll.game.table("poison")
    unfit = {row.index for row in table.rows if "several" in row.data or row.data.get("state") == "cured"}
    return roll.choose_row(roll.claim("poison"), table, 0, unfit, None, None)[0]


def _grow(roll: Roll, foe: Foe, row: Row) -> str:
    """Applies one characteristic, and says what it did."""
    facts, words = row.data, []
    adds = facts.get("adds", {})
    if "giant" in facts and foe.rabble:
        adds = facts["giant"]
        foe.promote(roll.game)
    for key, dice in adds.items():
        by = roll.total(key, dice)
        foe.scores[key] += by
        words.append(f"{key.title()} {by:+}.")
    if facts.get("mutates"):
        foe.add_mutations(roll, 1)
    if "drains" in facts:
        words.append(
            f"Drains {facts['drains']} PK or AP from anyone within {roll.total('reach', facts['yards'])} yards."
        )
    if facts.get("poisons"):
        poison = _poison(roll)
        words.append(f"{poison.label}: {poison.detail}")
    return " ".join(words)


def _attacks(foe: Foe, rows: list[Row]) -> list[Weapon]:
    found = []
    for attack in {row.index: row.data["attack"] for row in rows if "attack" in row.data}.values():
        weapon = {key: value for key, value in attack.items() if key != "strength_plus"}
        if "strength_plus" in attack:
            weapon["damage"] = str(max(foe.scores["strength"] + attack["strength_plus"], 1))
        found.append(weapon)
    if not found and (plain := foe.entry["data"].get("plain_attack")):
        found.append(plain | {"damage": str(max(foe.scores["strength"], 1))})
    return [each | {"inflicts": "poisoned"} if any(row.data.get("poisons") for row in rows) else each for each in found]


def grow_wild(roll: Roll, foe: Foe) -> None:
    facts, rows = foe.entry["data"], []
    for number in range(1, roll.total("traits/count", facts["rolls"]) + 1):
        name = f"traits/{number}"
        rows.append(row := roll.row(name, facts["characteristics"]))
        foe.traits.append(
            blocks.field(row.label, _grow(roll.scope(name), foe, row) or "See below.", path=roll.path(name))
        )
    foe.natural = _attacks(foe, rows)
    if not foe.rabble:
        foe.name, foe.plural = facts["giant"], f"{facts['giant']}s"
    foe.about = ", ".join(dict.fromkeys(row.label.lower() for row in rows))
    if (worth := foe.scores["appeal"]) > 0:
        foe.traits.append(blocks.field("Harvest", f"Worth {worth} EP, for this adventure or the next."))
