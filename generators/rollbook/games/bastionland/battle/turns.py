"""The start and end of a turn. A side takes its turn together, but a bonus turn belongs to one unit."""

from rollbook import fight
from rollbook.games.bastionland.battle import units
from rollbook.games.bastionland.battle.scene import BattleScene
from rollbook.games.bastionland.battle.units import SIDES, Unit


def end_turn(scene: BattleScene) -> None:
    game, state = scene.game, scene.state
    scene.roll_pools()
    # A drone or a wreck takes no turn of its own, but burns all the same.
    ending = [each for each in state["fighters"] if each["id"] in state["acting"] or _idles_through(scene, each)]
    for unit in ending:
        for effect in units.effects(game, unit, "surge"):
            if fight.level(unit, "Power") and units.is_able(unit):
                scene.damage(unit, None, effect["name"], effect["surge"], pierces=True)
        for repeat in unit["lingering"]:
            scene.damage(unit, units.by_id(state, repeat["by"]), repeat["name"], repeat["dice"], unstoppable=True)
        if fire := state["fires"].get(str(unit["zone"])):
            scene.damage(unit, units.by_id(state, fire["by"]), fire["name"], fire["dice"])


def _idles_through(scene: BattleScene, unit: Unit) -> bool:
    return not scene.state["alone"] and unit["side"] == scene.state["side"]


def start_turn(scene: BattleScene) -> None:
    state = scene.state
    waiting = [unit for each in state["extra"] if (unit := units.by_id(state, each)) and units.is_able(unit)]
    state["extra"], state["alone"] = [unit["id"] for unit in waiting[1:]], bool(waiting)
    if waiting:
        starting = waiting[:1]
    else:
        if state["side"]:
            state["side"] = next(side for side in SIDES if side != state["side"])
            state["round"] += state["side"] == state["first"]
        else:
            state["side"] = state["first"]
        starting = [unit for unit in state["fighters"] if unit["side"] == state["side"] and unit["kind"] != "drone"]
    state["acting"], state["struck"] = [unit["id"] for unit in starting], []
    lasting = {unit["id"] for unit in state["fighters"]} - set(state["acting"])
    for unit in state["fighters"]:
        unit["effects"] = [effect for effect in unit["effects"] if effect["owner"] in lasting]
    for unit in starting:
        unit["effects"] += [effect | {"owner": unit["id"]} for effect in unit["coming"]]
        unit |= {"coming": [], "used": [], "has_spent": False, "has_attacked": False}
        if units.is_crewed(unit) and units.is_able(unit):
            _recharge(scene, unit)


def _recharge(scene: BattleScene, unit: Unit) -> None:
    before, most = unit["meters"]["Power"]
    regain = min([most, *(effect["regain"] for effect in units.effects(scene.game, unit, "regain"))])
    after = min(before + regain, most)
    unit["meters"]["Power"][0] = after + units.total(scene.game, unit, "extra")
    if (before, after) == (0, most):
        units.rebound(scene.game, unit)
