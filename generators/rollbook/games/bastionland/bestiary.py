"""Monsters and devices as stat blocks whose attacks roll."""

from typing import Any

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.entries import plain_blocks
from rollbook.game import Game
from rollbook.tools import shows


def attack_label(attack: dict[str, Any]) -> str:
    remarks = [
        f"{attack['dice']} Blast" if attack.get("blast") else attack["dice"],
        "ignores Armour" if attack.get("pierces") else "",
        f"you gain Armour {attack['braces']}" if "braces" in attack else "",
        attack.get("says", ""),
    ]
    return f"{attack['name']} ({', '.join(filter(None, remarks))})"


def _attacks(entry: Entry, *more: blocks.Block | None) -> blocks.Block | None:
    attacks = entry.get("data", {}).get("attacks", ())
    buttons = [blocks.launch(attack_label(each), "attack", {"dice": each["dice"]}, form=True) for each in attacks]
    return blocks.row(*buttons, *more) if buttons else None


@shows("monsters")
def show_monster(game: Game, entry: Entry) -> list[blocks.Block | None]:
    stats = plain_blocks(game.catalog("monsters"), entry | {"moves": []})
    start = blocks.launch("Start a fight", "fight", {"monsters": {entry["id"]: 1}, "rolled": 3}, form=True)
    return [*stats, blocks.items(*entry["moves"]), _attacks(entry, start)]


@shows("devices")
def show_device(game: Game, entry: Entry) -> list[blocks.Block | None]:
    data = entry.get("data", {})
    labels = {"drains": "CHA lost each time", "retort": "Damage to the attacker"}
    costs = [blocks.field(label, data[key]) for key, label in labels.items() if key in data]
    save = blocks.launch(f"{data['pulls']} (STR Save)", "save", form=True) if "pulls" in data else None
    return [*plain_blocks(game.catalog("devices"), entry), *costs, _attacks(entry, save)]
