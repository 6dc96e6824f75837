"""What a list of gear does in a fight."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from rollbook.game import Game
from rollbook.games.aftermath.equipment.wares import Item, Ware, is_working, wares, with_custom

# A weapon's ware, over its family's rules and the defaults below, with the combat `skill` that it uses.
Attack = dict[str, Any]

_DEFAULTS = {"damage": "", "range": 0, "rof": 1, "ac": 0, "pen": 0, "blast": 0, "reload": 0, "to_hit": 0, "text": ""}
_SKILLS = {"Brawl": "brawl", "Melee": "melee", "Ranged": "ranged", "Thrown": "ranged", "Placed": ""}


class Protection(NamedTuple):
    armour: int
    # What wearing it does to these attributes.
    agility: int
    strength: int
    # The dice that a field takes off each hit, or empty; and the total on which it teleports, or 0.
    field: str
    warps_on: int
    # More armour against attacks that are `projectile` or `energy`.
    against: dict[str, int]
    # Families of weapon that do nothing.
    immune: list[str]
    worn: list[str]


def usable(game: Game, items: Iterable[Item]) -> list[tuple[Item, Ware]]:
    """Each item that is in working order, with its ware."""
    every = wares(game)
    return [(each, every[each["id"]]) for each in items if each["id"] in every and is_working(each)]


def _ways(plain: Attack, carried: list[Ware]) -> list[Attack]:
    """Each mode of a weapon, and each kind of ammunition that is carried for it."""
    ways = dict(plain.get("modes", {}))
    for other in carried:
        if other.get("for") == plain["family"] or (plain.get("launcher") and other.get("blast") and other.get("range")):
            loaded = {key: other[key] for key in ("damage", "ac", "pen", "blast", "text") if key in other}
            ways[other["name"].lower()] = loaded | {"traits": [*plain["traits"], *other.get("traits", ())]}
    return [plain, *(plain | way | {"name": f"{plain['name']} ({name})"} for name, way in ways.items())]


def attacks(game: Game, items: Iterable[Item]) -> list[Attack]:
    known = usable(game, items)
    carried = [ware for _, ware in known]
    found = []
    for held, ware in known:
        if ware["catalog"] == "weapons":
            plain = _DEFAULTS | {"traits": []} | game.rules["weapon-families"][ware["family"]] | ware
            plain |= {"name": held["name"], "skill": _SKILLS[ware["kind"]]}
            found += [with_custom(game, way, held.get("custom", ())) for way in _ways(plain, carried)]
    return found


def protection(game: Game, items: Iterable[Item]) -> Protection:
    """The best piece on each part of the body. A suit leaves room for a shield and a field alone."""
    best: dict[str, Mapping[str, Any]] = {}
    for piece in (ware for _, ware in usable(game, items) if "covers" in ware):
        rival = best.get(piece["covers"])
        if not rival or (piece.get("protection", 0), piece["cost"]) > (rival.get("protection", 0), rival["cost"]):
            best[piece["covers"]] = piece
    worn = [piece for part, piece in best.items() if "Suit" not in best or part in ("Suit", "Shield", "Field")]
    armour, agility, strength = (
        sum(each.get(key, 0) for each in worn) for key in ("protection", "agility", "strength")
    )
    field = best.get("Field", {})
    return Protection(
        armour,
        agility,
        strength,
        field.get("field", ""),
        field.get("warps_on", 0),
        {kind: more for each in worn for kind, more in each.get("against", {}).items()},
        [family for each in worn for family in each.get("immune", ())],
        [each["name"] for each in worn],
    )
