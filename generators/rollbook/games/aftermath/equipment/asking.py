"""Questions that several tools ask."""

from rollbook.games.aftermath.equipment.wares import Ware, on_sale, priced, wares
from rollbook.games.aftermath.state import TOP_TECH_LEVEL
from rollbook.games.aftermath.task import MOST_MODIFIER
from rollbook.games.aftermath.world import equipment_tech_level
from rollbook.tools import Ask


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
    return wares(ask.game)[ask.choice("item", "Item", priced(stock), default)]
