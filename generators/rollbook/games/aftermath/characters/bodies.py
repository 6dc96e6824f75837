"""A Vehicle Bot's body. The vehicle itself is free, and its upgrades cost EP."""

from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.games.aftermath.characters.numbers import recount
from rollbook.games.aftermath.characters.sheet import character_sheet
from rollbook.games.aftermath.equipment.wares import Item, points_left, spent
from rollbook.games.aftermath.state import Character
from rollbook.games.aftermath.vehicles.design import Vehicle, price
from rollbook.games.aftermath.vehicles.rolling import roll_vehicle
from rollbook.tools import Ask, Roll, Sheet

_ROLLED_SIZES = range(4)
UPGRADES = "vehicle-upgrades"


def fittings(game: Game, body: Vehicle | None) -> list[Item]:
    """The price of the upgrades, as a line of gear."""
    cost = price(game, body) if body else 0
    return [{"id": UPGRADES, "name": "Upgrades", "count": 1, "cost": cost, "origin": "built in"}] if cost else []


def ask_body(ask: Ask, tl: int, hint: str) -> Vehicle | None:
    if not (saved := ask.saved("body", "Body", "vehicle", help=f"One saved from the workshop. {hint}")):
        return None
    if saved.state["tl"] > tl:
        ask.problem(f"Tech level: that body is TL {saved.state['tl']}, and nothing above TL {tl} can be had.")
    return dict(saved.state)


def embody(roll: Roll, character: Character, body: Vehicle | None) -> None:
    character["vehicle"] = body or roll_vehicle(
        roll.scope("body"), _ROLLED_SIZES, tl=character["tech_level"], bare=True
    )
    character["gear"] = [each for each in character["gear"] if each["id"] != UPGRADES] + fittings(roll.game, body)
    recount(roll.game, character)


def ask_refit(ask: Ask) -> Vehicle:
    character: Character = ask.state
    if "vehicle" not in character:
        raise RollbookError(f"Only a Vehicle Bot can be refitted, and {character['name']} is not one.")
    if not (body := ask_body(ask, character["tech_level"], "Its upgrades cost EP.")):
        raise RollbookError("Open your body in the workshop, change it and save it. Then choose it here.")
    means = points_left(character) + spent(each for each in character["gear"] if each["id"] == UPGRADES)
    if (cost := price(ask.game, body)) > means:
        ask.problem(f"Equipment points: these upgrades cost {cost} EP, and you have {means} for them.")
    return body


def refit(roll: Roll, character: Character, body: Vehicle) -> Sheet:
    embody(roll, character, body)
    return character_sheet(roll.game, character)
