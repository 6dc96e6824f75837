"""A random legal vehicle, for the workshop and for every tool that hands one out."""

from collections.abc import Sequence

from rollbook.catalog import Entry
from rollbook.game import Game
from rollbook.games.aftermath.state import TOP_TECH_LEVEL
from rollbook.games.aftermath.vehicles import design as designs
from rollbook.games.aftermath.vehicles.design import CATALOGS, RATINGS, Vehicle
from rollbook.tools import Roll

# Guns are as likely as this much `weight` of other upgrades, shared out by the square of their tech level.
_GUN_WEIGHT = 20


def roll_vehicle(
    roll: Roll, size: int | Sequence[int] | None = None, mode: str = "", tl: int = TOP_TECH_LEVEL, bare: bool = False
) -> Vehicle:
    """`size` is one SIZE, or some to choose from. A `bare` vehicle has no modifications, as a Vehicle Bot begins."""
    game, rules = roll.game, roll.game.rules["workshop"]["random"]
    if not mode:
        modes = {name: each["weight"] for name, each in rules["modes"].items() if each["tl"] <= tl}
        mode = roll.pick("mode", {name: name.title() for name in modes}, list(modes.values()))
    if not isinstance(size, int):
        sizes = range(len(rules["sizes"])) if size is None else size
        size = int(roll.pick("size", {str(each): f"SIZE {each}" for each in sizes}, [rules["sizes"][n] for n in sizes]))
    design = designs.blank(game, mode, size, tl)
    design = _roadworthy(game, design) or design
    if not bare:
        design = _with_upgrades(roll.scope("upgrades"), _with_downgrades(roll.scope("downgrades"), design))
    design = _with_pool_spent(roll.scope("ratings"), design)
    return designs.finished(game, design | {"name": designs.kind_name(game, design), "at": roll.path()})


def _raised(design: Vehicle, rating: str) -> Vehicle:
    return design | {"bought": design["bought"] | {rating: design["bought"][rating] + 1}}


def _roadworthy(game: Game, design: Vehicle) -> Vehicle | None:
    """With just the points spent that let it move and fight; None if the pool or a cap forbids that."""
    least = game.rules["workshop"]["random"]["least"]
    least = {"pow": 1, **least, "man": min(least["man"], designs.caps(game, design)["man"])}
    spent, points = designs.pool(game, design)
    for _ in range(points - spent + 1):
        vehicle, room = designs.finished(game, design), designs.headroom(game, design)
        short = next((name for name in RATINGS if vehicle[name] < least[name]), None)
        if short is None:
            return design
        short = "pow" if short == "spd" and room["spd"] <= 0 else short
        if room[short] <= 0:
            return None
        design = _raised(design, short)
    return None


def _with_pool_spent(roll: Roll, design: Vehicle) -> Vehicle:
    spent, points = designs.pool(roll.game, design)
    for point in range(points - spent):
        if open_ratings := [name for name, room in designs.headroom(roll.game, design).items() if room > 0]:
            design = _raised(design, roll.pick(f"point-{point + 1}", open_ratings))
    return design


def _suits(design: Vehicle, entry: Entry) -> bool:
    habits, count = entry.get("data") or {}, designs.has(design, entry["id"]) + 1
    return (
        "weight" in habits
        and count <= habits.get("rolled", 1)
        and design["size"] >= habits.get("rolled_from_size", 0)
        and design["mode"] in habits.get("rolled_for", designs.MODES)
        and not (entry["id"] == "argos" and count >= sum(each["count"] for each in design["guns"]))
        and not (entry["id"] == "ram-plate" and designs.has(design, "fragile"))
        and not designs.misfit(design, entry, count)
    )


def _candidates(game: Game, design: Vehicle, part: str, space: int) -> dict[str, Vehicle]:
    """The design with each modification that it could take next."""
    found = {}
    for key, entry in game.catalog(CATALOGS[part]).entries.items():
        if _suits(design, entry) and designs.slots(game, key, design["size"]) <= space:
            changed: Vehicle | None = design | {part: design[part] | {key: designs.has(design, key) + 1}}
            if changed and ("drag" in entry["data"] or "adds" in entry["data"]):
                changed = _roadworthy(game, changed)
            if changed:
                found[key] = changed
    return found


def _pick(roll: Roll, name: str, weights: dict[str, int]) -> str:
    labels = {key: "A big gun" if key == "gun" else designs.modification(roll.game, key)["name"] for key in weights}
    return roll.pick(name, labels, list(weights.values()))


def _with_downgrades(roll: Roll, design: Vehicle) -> Vehicle:
    weights = roll.game.rules["workshop"]["random"]["downgrades"]
    for number in range(int(roll.pick("count", list(map(str, range(len(weights)))), weights))):
        found = _candidates(roll.game, design, "downgrades", 1)
        design = found[_pick(roll, str(number + 1), {key: designs.data(roll.game, key)["weight"] for key in found})]
    return design


def _with_gun(roll: Roll, design: Vehicle, guns: dict[str, Entry], space: int) -> Vehicle:
    names = {key: gun["name"] for key, gun in guns.items()}
    gun = roll.pick("gun", names, [each["tl"] ** 2 for each in guns.values()])
    mounts = roll.game.rules["workshop"]["random"]["mounts"]
    allowed = [name for name in mounts if name == "front" or (design["guns"] and name != "turret")]
    allowed += ["turret"] if space > 1 else []
    added = designs.battery(gun, mount=roll.pick("mount", allowed, [mounts[name] for name in allowed]))
    alike = [each["count"] for each in design["guns"] if each | {"count": 1} == added]
    others = [each for each in design["guns"] if each | {"count": 1} != added]
    return design | {"guns": [*others, added | {"count": sum(alike) + 1}]}


def _with_upgrades(roll: Roll, design: Vehicle) -> Vehicle:
    game = roll.game
    guns = {key: gun for key, gun in designs.guns_for_sale(game).items() if gun["tl"] <= design["tl"]}
    taken, allowed = designs.room(game, design)
    while taken < allowed:
        found = _candidates(game, design, "upgrades", allowed - taken)
        weights = {key: designs.data(game, key)["weight"] for key in found}
        if guns:
            # The first upgrade is a gun, and each further gun is less likely.
            armed = sum(each["count"] for each in design["guns"])
            weights = weights | {"gun": max(1, _GUN_WEIGHT // armed)} if armed else {"gun": 1}
        if not weights:
            break
        key = _pick(roll, f"{taken + 1}", weights)
        design = (
            _with_gun(roll.scope(f"gun-{taken + 1}"), design, guns, allowed - taken) if key == "gun" else found[key]
        )
        taken, _ = designs.room(game, design)
    return design
