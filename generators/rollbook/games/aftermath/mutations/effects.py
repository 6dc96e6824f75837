"""What mutations do to a character or a foe.

A mutation's effects may hold:
- an amount to add to an attribute or to `armour`, and `becomes`, the scores that are replaced;
- `lifeblood_scale` and `power_scale`, each as [numerator, denominator];
- `rolls`, a shift for each ability, and `frailty`, the extra damage from every attack;
- `shift`, for the rolls that `when` describes; `move_scale`, for the `way` of moving;
- `weapon`, a ware; `boons` and `flaws`, by id; a psychic power's `magnitude`;
- and the flags `psychic`, `fear` and `primitive`.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath.equipment.wares import Item, item
from rollbook.games.aftermath.mutations.tree import Mutation
from rollbook.games.aftermath.state import ATTRIBUTES


class Shift(NamedTuple):
    modifier: int = 0
    # Bonus dice; penalty dice are below 0.
    dice: int = 0
    # "success", "failure" or empty.
    automatic: str = ""


def _scaled(game: Game, base: int, attribute: int, scales: list[list[int]]) -> int:
    if not scales:
        return base + attribute
    top = bottom = 1
    for times, over in scales:
        top, bottom = top * times, bottom * over
    if game.figure("multiplied-scores") == "the total":
        base, attribute = base + attribute, 0
    return max(-(-base * top // bottom) + attribute, 1)


def mutate(
    game: Game, numbers: Mapping[str, int], mutations: Iterable[Mutation], rabble: bool = False
) -> dict[str, int]:
    """The numbers of someone with no mutations, as these leave them. Rabble's Lifeblood owes nothing to Strength."""
    effects = [each["effects"] for each in mutations]
    new = dict(numbers)
    for effect in effects:
        new |= {key: new.get(key, 0) + effect[key] for key in (*ATTRIBUTES, "armour") if key in effect}
    for effect in effects:
        new |= effect.get("becomes", {})

    def follow(score: str, base: int, attribute: int) -> int:
        scales = [effect[f"{score}_scale"] for effect in effects if f"{score}_scale" in effect]
        return max(_scaled(game, base, attribute, scales), 1)

    if "lifeblood" in numbers:
        before, now = (0, 0) if rabble else (numbers.get("strength", 0), new.get("strength", 0))
        new["lifeblood"] = follow("lifeblood", numbers["lifeblood"] - before, now)
    if numbers.get("power"):
        before, now = (numbers.get("mind", 0), new.get("mind", 0)) if game.figure("power-from") == "Mind" else (0, 0)
        new["power"] = follow("power", numbers["power"] - before, now)
    elif any(effect.get("psychic") for effect in effects):
        new["power"] = follow("power", game.rules["power"]["base"], new.get("mind", 0))
    return new


def roll_shift(mutations: Iterable[Mutation], *abilities: str) -> Shift:
    """For a roll that uses these abilities. A mutation counts once, and opposites cancel."""
    by_mutation = (each["effects"].get("rolls", {}) for each in mutations)
    return combined([next((rolls[key] for key in abilities if key in rolls), {}) for rolls in by_mutation])


def combined(shifts: Sequence[Mapping[str, Any]]) -> Shift:
    fates = [shift.get("automatic") for shift in shifts]
    lean = fates.count("success") - fates.count("failure")
    return Shift(
        sum(shift.get("modifier", 0) for shift in shifts),
        sum(shift.get("dice", 0) for shift in shifts),
        "" if not lean else "success" if lean > 0 else "failure",
    )


def natural_weapons(game: Game, mutations: Iterable[Mutation]) -> list[Item]:
    weapons = [item(game, each["effects"]["weapon"]) for each in mutations if "weapon" in each["effects"]]
    return [each | {"name": f"Natural {each['name'].lower()}", "cost": 0, "origin": "mutation"} for each in weapons]


def mutation_blocks(mutations: Iterable[Mutation]) -> list[blocks.Block]:
    return [
        blocks.field("Flaw" if m["flaw"] else m["type"], m["name"], m["text"], m.get("path", ""), m.get("mark", ""))
        for m in mutations
    ]


def giving_button(mutations: list[Mutation]) -> blocks.Block:
    gained = [each | {"path": ""} for each in mutations]
    return blocks.launch("Give to a character", "mutate-character", {"gained": gained}, form=True)
