"""Questions that several tools ask."""

from collections.abc import Iterable

from rollbook.game import Game
from rollbook.games.aftermath.equipment.wares import Item, Ware, item, on_sale, spent, wares
from rollbook.games.aftermath.state import TOP_TECH_LEVEL
from rollbook.games.aftermath.task import MOST_MODIFIER
from rollbook.games.aftermath.world import equipment_tech_level
from rollbook.tools import Ask

# The shop's inputs: each has a label, and its catalogs.
_SHELVES = {
    "weapons": ("Weapons", ("weapons", "ammunition")),
    "armour": ("Armour", ("armour",)),
    "supplies": ("Gear, drugs and beasts", ("gear", "drugs", "poisons", "riding-beasts")),
}


def ask_score(ask: Ask, name: str, label: str, help: str = "") -> int:
    return ask.number(name, label, 0, low=-MOST_MODIFIER, high=MOST_MODIFIER, help=help)


def ask_tech_level(ask: Ask, key: str = "tech_level", label: str = "Tech level", low: int = 0) -> int:
    """A saved world's, under that key; else a number."""
    if world := ask.saved("world", "World", "world"):
        return max(int(world.state[key]), low)
    return ask.number("tl", label, TOP_TECH_LEVEL, low=low, high=TOP_TECH_LEVEL)


def ask_owning_level(ask: Ask) -> int:
    """The most that a saved world's heroes may own; else a number."""
    if world := ask.saved("world", "World", "world"):
        return equipment_tech_level(ask.game, world.state)
    return ask.number("tl", "Tech level", TOP_TECH_LEVEL, low=0, high=TOP_TECH_LEVEL)


def ask_ware(ask: Ask, default: str = "pistol", tl: int = TOP_TECH_LEVEL) -> Ware:
    stock = (each for each in on_sale(ask.game, tl) if each["cost"])
    return wares(ask.game)[ask.choice("item", "Item", _priced(stock), default)]


def _priced(among: Iterable[Ware]) -> dict[str, str]:
    labels = {}
    for each in sorted(among, key=lambda one: one["name"]):
        figure = (each.get("protection") and f"AV {each['protection']}") or ("speed" not in each and each.get("damage"))
        labels[each["id"]] = f"{each['name']} ({f'{figure}, ' if figure else ''}{each['cost']} EP)"
    return labels


def gear_problems(game: Game, items: list[Item], points: int, tl: int) -> list[str]:
    """The rules that a list breaks. What was found, made or inborn is free of the tech level."""
    problems = [
        f"Tech level: {each['name']} is TL {known['tl']}, and nothing above TL {tl} can be had."
        for each in items
        if not each.get("origin") and (known := wares(game).get(each["id"])) and known["tl"] > tl
    ]
    if (cost := spent(items)) > points:
        problems.append(f"Equipment points: this gear costs {cost} EP, which is {cost - points} more than {points}.")
    return problems


def ask_gear(ask: Ask, tl: int, most: int | None = None) -> list[Item]:
    """A form offers what the tech level and `most` EP allow. A command may name anything, and hears what it breaks."""
    chosen = []
    for name, (label, catalogs) in _SHELVES.items():
        shelf = on_sale(ask.game, tl if ask.showing else TOP_TECH_LEVEL, *catalogs)
        shelf = [each for each in shelf if most is None or each["cost"] <= most or not ask.showing]
        counts = ask.counts(name, label, _priced(shelf)) if shelf else {}
        chosen += [item(ask.game, key, count) for key, count in counts.items()]
    return chosen
