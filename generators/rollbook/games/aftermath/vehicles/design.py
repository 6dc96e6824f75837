"""A vehicle's design, the figures that follow from it, and the rules that it must keep."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from rollbook.catalog import Entry
from rollbook.game import Game
from rollbook.games.aftermath.state import TOP_TECH_LEVEL

# Plain JSON: the keys of `blank`, to which `finished` adds pow, man, spd, ram, ss and armour.
Vehicle = dict[str, Any]
# A battery of like guns: the keys of `battery`.
Battery = dict[str, Any]

MODES = ("land", "air", "water", "space")
MOUNTS = ("front", "rear", "left", "right", "turret")
RATINGS = ("pow", "man", "spd")
CATALOGS = {"upgrades": "vehicle-upgrades", "downgrades": "vehicle-downgrades"}


def blank(game: Game, mode: str, size: int, tl: int = TOP_TECH_LEVEL) -> Vehicle:
    return {
        "name": "",
        "mode": mode,
        "size": size,
        "tl": tl,
        "bought": dict(game.rules["workshop"]["base"]),
        "guns": [],
        "upgrades": {},
        "downgrades": {},
        # The upgrade or gun that Faulty System afflicts.
        "faulty": "",
        "other_modes": [],
        # Upgrades that the GM allows beyond the limit.
        "extra": 0,
        "odd_armour": 0,
    }


def battery(gun: str, **more: Any) -> Battery:
    return {"gun": gun, "count": 1, "mount": "front", "piercing": 0, "targeting": False, "weak": False, **more}


def stock(game: Game, name: str, briefly: bool = False) -> Vehicle:
    entry = game.catalog("stock-vehicles").entry(name)
    design = blank(game, entry["mode"], entry["size"]) | entry["data"] | {"name": entry["name"]}
    called = design.pop("called")
    design["name"] = called if briefly else design["name"]
    return finished(game, design | {"guns": [battery(**each) for each in design["guns"]]})


def modification(game: Game, key: str) -> Entry:
    upgrades = game.catalog("vehicle-upgrades").entries
    return upgrades[key] if key in upgrades else game.catalog("vehicle-downgrades").entry(key)


@lru_cache(maxsize=256)
def data(game: Game, key: str) -> Mapping[str, Any]:
    return modification(game, key).get("data") or {}


def has(vehicle: Vehicle, key: str) -> int:
    return int(vehicle["upgrades"].get(key) or vehicle["downgrades"].get(key, 0))


def guns_for_sale(game: Game) -> dict[str, Entry]:
    guns = game.catalog("big-guns").entries
    return {key: gun for key, gun in guns.items() if "of" not in (gun.get("data") or {})}


def size_class(game: Game, size: int) -> str:
    return str(next(name for name, last in game.rules["workshop"]["classes"].items() if size <= last))


def kind_name(game: Game, vehicle: Vehicle) -> str:
    """What such a vehicle is like: "SUV", "Galley"."""
    mode, size = vehicle["mode"], vehicle["size"]
    rolling, sizes = game.rules["workshop"]["random"], game.table("vehicle-sizes")
    if size >= len(sizes.rows):
        return f"Massive {mode} vehicle"
    if vehicle["tl"] < rolling["engines-from"] and mode in rolling["before-engines"]:
        return str(rolling["before-engines"][mode][size])
    return str(sizes.rows[size].cells[MODES.index(mode)])


def _total(game: Game, counts: Mapping[str, int], effect: str, figure: str) -> int:
    return sum(data(game, key).get(effect, {}).get(figure, 0) * count for key, count in counts.items())


def armour(game: Game, design: Vehicle) -> int:
    return _total(game, design["upgrades"], "adds", "armour") + int(design["odd_armour"])


def _loaded(game: Game, design: Vehicle) -> dict[str, int]:
    """The ratings under the weight of armour and treads. These are what the caps limit."""
    weight = armour(game, design) // game.rules["workshop"]["armour-a-penalty"]
    return {
        name: design["bought"][name] - _total(game, design["upgrades"], "drag", name) - (name != "pow") * weight
        for name in RATINGS
    }


def _flying(game: Game, design: Vehicle) -> str:
    return str(game.figure("flying-speed")) if design["mode"] in game.rules["workshop"]["flying"]["modes"] else ""


def caps(game: Game, design: Vehicle) -> dict[str, int]:
    rules, size = game.rules["workshop"], design["size"]
    speed = max(0, design["bought"]["pow"] + _total(game, design["upgrades"], "adds", "pow") - size // 2)
    return {
        "pow": size + game.figure("vehicle-pow-cap"),
        "man": max(rules["base"]["man"], (rules["man-cap"]["from"] - size) // rules["man-cap"]["over"]),
        "spd": speed * (rules["flying"]["speed"] if _flying(game, design) == "has twice the cap" else 1),
    }


def headroom(game: Game, design: Vehicle) -> dict[str, int]:
    """The points that each rating can still take; below 0 where it is past its cap."""
    loaded = _loaded(game, design)
    return {name: cap - loaded[name] for name, cap in caps(game, design).items()}


def ram_rating(size: int, power: int) -> int:
    return max(1, size + (power + 1) // 2)


def finished(game: Game, design: Vehicle) -> Vehicle:
    rules, size, fitted = game.rules["workshop"], design["size"], design["upgrades"] | design["downgrades"]
    ratings = {name: value + _total(game, fitted, "adds", name) for name, value in _loaded(game, design).items()}
    speed, flying = max(0, ratings["spd"]), rules["flying"]["speed"]
    readings = {"is doubled": speed * flying, "is at least 2": max(speed, flying)}
    return design | {
        **ratings,
        "spd": readings.get(_flying(game, design), speed),
        "ram": ram_rating(size, ratings["pow"]),
        "ss": rules["ss"]["base"] + rules["ss"]["a-size"] * size + _total(game, fitted, "adds", "ss"),
        "armour": armour(game, design),
    }


def pool(game: Game, design: Vehicle) -> tuple[int, int]:
    """The points spent, and those allowed."""
    rules = game.rules["workshop"]
    return sum(design["bought"][name] - rules["base"][name] for name in RATINGS), rules["pool"] + design["size"]


def slots(game: Game, key: str, size: int) -> int:
    return int(data(game, key).get("slots", 1) + data(game, key).get("slots_a_size", 0) * size)


def all_fitted(design: Vehicle, part: str) -> dict[str, int]:
    """The upgrades or the downgrades, with those that are on the guns."""
    fitted = dict(design[part])
    for each in design["guns"]:
        upgrades = {"turret": each["mount"] == "turret", "piercing": each["piercing"], "targeting": each["targeting"]}
        for key, count in (upgrades if part == "upgrades" else {"weak": each["weak"]}).items():
            if count:
                fitted[key] = fitted.get(key, 0) + count * each["count"]
    return fitted


def room(game: Game, design: Vehicle) -> tuple[int, int]:
    """The upgrades taken, and those allowed."""
    rules, size = game.rules["workshop"]["upgrades"], design["size"]
    taken = sum(slots(game, key, size) * count for key, count in all_fitted(design, "upgrades").items())
    freed = sum(slots(game, key, size) * count for key, count in all_fitted(design, "downgrades").items())
    allowed = max(rules["least"], rules["a-size"] * size) + freed
    return taken + sum(each["count"] for each in design["guns"]), allowed + design["extra"]


def price(game: Game, design: Vehicle) -> int:
    """The EP for every upgrade that has a set rarity, where they must be bought."""
    bought = [(modification(game, key), count) for key, count in all_fitted(design, "upgrades").items()]
    bought += [(game.catalog("big-guns").entry(each["gun"]), each["count"]) for each in design["guns"]]
    return sum(game.rules["equipment"]["cost"].get(entry["rarity"], 0) * count for entry, count in bought)


def misfit(design: Vehicle, entry: Entry, count: int) -> str:
    """Why the vehicle cannot have so many of an upgrade, downgrade or gun; empty if it can."""
    limits, name = entry.get("data") or {}, entry["name"]
    if entry.get("tl", 0) > design["tl"]:
        return f"{name} needs tech level {entry['tl']}, and this vehicle is built at {design['tl']}."
    if "modes" in limits and not {design["mode"], *design["other_modes"]} & set(limits["modes"]):
        return f"{name} is only for {' or '.join(limits['modes'])} vehicles."
    if design["size"] < limits.get("least_size", 0):
        return f"{name} needs SIZE {limits['least_size']} or more."
    most = design["size"] - 1 if limits.get("below_size") else limits.get("most", count)
    if count > most:
        return f"{name} can be taken {'only once' if most == 1 else f'at most {most} times'} on this vehicle."
    return ""


def copies(design: Vehicle, key: str) -> int:
    """How many it has of an upgrade or a gun."""
    return has(design, key) + sum(each["count"] for each in design["guns"] if each["gun"] == key)


def _rating_problems(game: Game, design: Vehicle) -> list[str]:
    size, problems = design["size"], []
    spent, points = pool(game, design)
    if spent > points:
        problems.append(f"POW, MAN and SPD cost {spent} points, and the pool at SIZE {size} is {points}.")
    loaded = _loaded(game, design)
    for name, cap in caps(game, design).items():
        if loaded[name] > cap:
            why = f"SIZE {size} with this POW" if name == "spd" else f"SIZE {size}"
            after = " after armour and treads" if loaded[name] != design["bought"][name] else ""
            problems.append(f"{name.upper()} is {loaded[name]}{after}, and the cap for {why} is {cap}.")
    vehicle = finished(game, design)
    for name, least in {"pow": 0, "man": 1, "ss": 1}.items():
        if vehicle[name] < least:
            problems.append(f"The modifications leave {name.upper()} at {vehicle[name]}. It must be {least} or more.")
    return problems


def problems(game: Game, design: Vehicle) -> list[str]:
    found = _rating_problems(game, design)
    taken, allowed = room(game, design)
    if taken > allowed:
        found.append(f"It has {taken} upgrades and room for {allowed}. Drop some, or take a downgrade for each extra.")
    for part in CATALOGS:
        found += [misfit(design, modification(game, key), count) for key, count in all_fitted(design, part).items()]
    found += [misfit(design, game.catalog("big-guns").entry(each["gun"]), 1) for each in design["guns"]]
    if has(design, "faulty-system") > 2 * copies(design, design["faulty"]):
        found.append("Faulty system needs an upgrade or a gun to afflict, and can be taken twice at most for each.")
    if has(design, "transforming-gears") != len(design["other_modes"]):
        found.append("Choose one other mode for each set of transforming gears.")
    return list(dict.fromkeys(filter(None, found)))
