"""The ground that a fight is on."""

from typing import Any

from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.aftermath.vehicles.combat import units
from rollbook.games.aftermath.vehicles.combat.units import Unit
from rollbook.tools import Ask, Roll

_ROLLED = "roll"
_NOTHING = "–"


def ask_terrain(ask: Ask) -> tuple[str, str]:
    kinds = {row.cells[0]: row.cells[0] for row in ask.game.table("terrain").rows if not row.then}
    kind = ask.choice("terrain", "Terrain", {_ROLLED: "Roll it"} | kinds, blank="None")
    if kind in ("", _ROLLED):
        return kind, ""
    modifiers = [row.cells[0] for row in ask.game.table("terrain-modifier").rows]
    return kind, ask.choice("terrain-modifier", "Terrain modifier", modifiers, blank="Nothing more")


def make_terrain(roll: Roll, kind: str, modifier: str) -> dict[str, Any] | None:
    if not kind:
        return None
    if kind == _ROLLED:
        drawn = roll.table("terrain", "terrain")
        ground, *more = drawn.then or [drawn]
    else:
        chosen = {"terrain": kind, "terrain-modifier": modifier}
        ground, *more = (
            roll.resolve(table, table, next(row for row in roll.game.table(table).rows if row.cells[0] == name))
            for table, name in chosen.items()
            if name
        )
    _, fog, grip = more[0].cells if more else ("", _NOTHING, _NOTHING)
    return {
        "name": ", ".join([ground.cells[0], *(each.cells[0].lower() for each in more)]),
        "visibility": int(ground.cells[1]),
        # A rolled cell begins with its total.
        "fog": None if fog == _NOTHING else int(fog.split()[0]),
        "crash": int(ground.cells[2]),
        "grip": 0 if grip == _NOTHING else int(grip),
        "stops_treads": bool((ground.row.data or {}).get("stops_treads")),
    }


def terrain_text(terrain: dict[str, Any]) -> str:
    sight = min(each for each in (terrain["visibility"], terrain["fog"]) if each is not None)
    return f"{terrain['name']}: visibility {sight}, crash {terrain['crash'] + terrain['grip']}"


def _flies(game: Game, unit: Unit) -> bool:
    return unit["vehicle"]["mode"] in game.rules["workshop"]["flying"]["modes"]


def firing_range(game: Game, state: State, unit: Unit, target: Unit) -> int:
    """What cannot be seen is at Sensor range."""
    distance, terrain = units.distance(game, unit, target), state["terrain"]
    limits = [terrain["fog"], None if _flies(game, unit) else terrain["visibility"]] if terrain else []
    is_hidden = any(limit is not None and distance > limit for limit in limits)
    return int(game.rules["vehicle-combat"]["last-band"]) if is_hidden else distance


def crash_tests(game: Game, state: State, unit: Unit, bands: int) -> int:
    terrain = state["terrain"]
    if not terrain or _flies(game, unit) or (units.has(unit, "treads") and not terrain["stops_treads"]):
        return 0
    road = next(row for row in game.table("terrain-modifier").rows if row.cells[0] == "Road")
    grip = int(road.cells[2]) if unit["vehicle"]["mode"] == "water" else terrain["grip"]
    return max(0, int(bands - terrain["crash"] - grip))
