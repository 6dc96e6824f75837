"""Real weapons and armour for the grades that the templates' tables give."""

from functools import lru_cache

from rollbook.game import Game
from rollbook.games.aftermath.equipment.wares import Item, Ware, item, named, on_sale, rarest, wares
from rollbook.games.aftermath.foes.foe import Foe
from rollbook.tools import Roll


@lru_cache(maxsize=64)
def _weapons(game: Game, grade: str, tl: int) -> list[Ware]:
    """Whatever hurts and can be used on foot by anyone. Where guns exist, Common means more than Primitive."""
    usable = [
        each
        for each in on_sale(game, tl, "weapons")
        if each.get("damage")
        and each["kind"] != "Placed"
        and each.get("build") != "psi"
        and "Mounted only" not in each.get("traits", ())
    ]
    primitive = [each for each in usable if each["family"] == "Primitive" and each.get("build", "great") == "great"]
    better = [each for each in usable if each not in primitive]
    return primitive if grade == "Primitive" else rarest(game, better, grade) or primitive


@lru_cache(maxsize=64)
def _armour(game: Game, grade: str, tl: int) -> list[Ware]:
    stock = on_sale(game, max(tl, 1), "armour")
    if families := game.rules["foe-armour"].get(grade):
        return [each for each in stock if each["family"] in families]
    return rarest(game, stock, grade)


def _one(roll: Roll, name: str, stock: list[Ware]) -> Item:
    return item(roll.game, roll.pick(f"{name}/item", named(stock))) | {"path": roll.path(name)}


def arm(roll: Roll, foe: Foe, tl: int, mod: int = 0) -> bool:
    """By its entry's tables. True if a roll gave a vehicle in place of a weapon."""
    game, facts, rides = roll.game, foe.entry["data"], False
    for number in range(1, roll.total("weapons/count", facts.get("items", 0)) + 1):
        name = f"weapons/{number}"
        row = roll.row(name, facts["weapons"], mod)
        if row.data.get("or_vehicle") and roll.pick(f"{name}/which", ["Weapon", "Vehicle"]) == "Vehicle":
            rides = True
            continue
        owned = {each["id"] for each in foe.gear}
        if stock := [each for each in _weapons(game, row.data["grade"], tl) if each["id"] not in owned]:
            foe.gear.append(_one(roll, name, stock))
    for number in range(1, roll.total("protection/count", facts["items"] if "protection" in facts else 0) + 1):
        name = f"protection/{number}"
        grade = roll.row(name, facts["protection"], mod).data.get("grade")
        covered = {wares(game)[each["id"]].get("covers") for each in foe.gear}
        if grade and (stock := [each for each in _armour(game, grade, tl) if each["covers"] not in covered]):
            foe.gear.append(_one(roll, name, stock))
    return rides
