"""Questions that several tools ask."""

from rollbook.errors import RollbookError
from rollbook.games.aftermath.equipment.wares import TOP_TECH_LEVEL, Ware, on_sale, priced, wares
from rollbook.games.aftermath.state import Character
from rollbook.games.aftermath.task import MOST_MODIFIER
from rollbook.tools import Ask
from rollbook.tools.running import copied


def ask_score(ask: Ask, name: str, label: str, help: str = "") -> int:
    return ask.number(name, label, 0, low=-MOST_MODIFIER, high=MOST_MODIFIER, help=help)


def ask_tech_level(ask: Ask, key: str = "tech_level", label: str = "Tech level", low: int = 0) -> int:
    """A saved world's, under that key; else a number."""
    if world := ask.saved("world", "World", "world"):
        return max(int(world.state[key]), low)
    return ask.number("tl", label, TOP_TECH_LEVEL, low=low, high=TOP_TECH_LEVEL)


def ask_ware(ask: Ask, default: str = "pistol") -> Ware:
    stock = (each for each in on_sale(ask.game) if each["cost"])
    return wares(ask.game)[ask.choice("item", "Item", priced(stock), default)]


def ask_character(ask: Ask) -> Character:
    if not (saved := ask.saved("character", "Character", "character")):
        raise RollbookError("Choose a saved character. Make and save one first, if you have none.")
    character: Character = copied(saved.state)
    return character
