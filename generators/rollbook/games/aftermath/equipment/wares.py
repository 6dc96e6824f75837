"""Everything that can be owned, gathered from the catalogs, and the lists that people carry."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath.state import TOP_TECH_LEVEL, Character
from rollbook.games.aftermath.vehicles.design import Vehicle
from rollbook.games.aftermath.vehicles.sheet import vehicle_block
from rollbook.names import match, slug

# A catalog's entry with its data merged in, and its `catalog` and `ref`.
Ware = dict[str, Any]
# `id`, `name`, `count` and the `cost` of one in EP; perhaps a `note`, its `custom` work, an `origin` and a `vehicle`.
Item = dict[str, Any]

_CATALOGS = ("weapons", "ammunition", "armour", "gear", "riding-beasts")
_TABLES = {"drugs": "drug-effect", "poisons": "poison"}
_LABELS = {"ammunition": "Ammo", "armour": "Armour", "drugs": "Drug", "poisons": "Poison", "riding-beasts": "Beast"}
_WEAPON_FIGURES = {"range": "RI {} ft", "rof": "ROF {}", "ac": "AC {}", "pen": "PEN {}", "blast": "Blast {} ft"}
_WEAPON_FIGURES |= {"reload": "Reload {}"}
_BEAST_FIGURES = "Speed {speed} ft, Distance {distance}, Weight {weight}, Lifeblood {lifeblood}"


def more_damage(damage: str, dice: int = 0, bonus: int = 0) -> str:
    """`d6+1` with one more die and 2 more points is `2d6+3`."""
    if not (found := re.fullmatch(r"(\d*)d(\d+)([+-]\d+)?", damage)):
        return damage
    count, added = max(int(found[1] or 1) + dice, 1), int(found[3] or 0) + bonus
    return f"{count if count > 1 else ''}d{found[2]}{f'{added:+}' if added else ''}"


def _built(plain: Ware, build: Mapping[str, Any]) -> Ware:
    """A great, chainsaw, energy or psi version of a weapon."""
    data = build["data"]
    name = f"{data['prefix']} {plain['name'].lower()}"
    ware: Ware = (
        plain | plain.get(build["id"], {}) | {key: build[key] for key in ("rarity", "tl", "cost") if key in build}
    )
    return ware | {
        "id": slug(name),
        "name": name,
        "ref": f"weapon-builds/{build['id']}",
        "build": build["id"],
        "build_mark": build.get("mark", ""),
        "damage": more_damage(plain["damage"], build.get("dice", 0), build.get("bonus", 0)),
        "ignores_armour": data.get("ignores_armour", False),
        "traits": [*plain.get("traits", ()), *data.get("traits", ())],
        "calamity": data.get("calamity", ""),
    }


@lru_cache(maxsize=4)
def wares(game: Game) -> Mapping[str, Ware]:
    found = {
        key: {**entry, **(entry.get("data") or {}), "catalog": catalog, "ref": f"{catalog}/{key}"}
        for catalog in _CATALOGS
        for key, entry in game.catalog(catalog).entries.items()
    }
    for build in game.catalog("weapon-builds").entries.values():
        found |= {ware["id"]: ware for ware in (_built(found[key], build) for key in build["data"]["fits"])}
    for catalog, table in _TABLES.items():
        for row in (row for row in game.table(table).rows if "tl" in row.data):
            key, rarity = slug(row.label), row.cells[1]
            found[key] = {"id": key, "name": row.label, "text": row.detail, "catalog": catalog, "ref": table}
            found[key] |= {"rarity": rarity, "cost": prices(game)[rarity], "tl": row.data["tl"]}
    return found


def prices(game: Game) -> Mapping[str, int]:
    """EP by rarity, from Free up."""
    costs: Mapping[str, int] = game.rules["equipment"]["cost"]
    return costs


def ware(game: Game, name: str) -> Ware:
    """By its id or its name."""
    every = wares(game)
    return every.get(name) or every[match(name, {key: each["name"] for key, each in every.items()}, "The equipment")]


def on_sale(game: Game, tl: int = TOP_TECH_LEVEL, *catalogs: str) -> list[Ware]:
    return [
        each
        for each in wares(game).values()
        if each["tl"] <= tl and each.get("sold", True) and (not catalogs or each["catalog"] in catalogs)
    ]


def rarest(game: Game, among: Iterable[Ware], rarity: str) -> list[Ware]:
    """The wares of this rarity; if there are none, those of the next commoner."""
    costs = prices(game)
    allowed = [each for each in among if costs[each["rarity"]] <= costs[rarity]]
    best = max((costs[each["rarity"]] for each in allowed), default=0)
    return [each for each in allowed if costs[each["rarity"]] == best]


def named(among: Iterable[Ware]) -> dict[str, str]:
    return {each["id"]: each["name"] for each in among}


def item(game: Game, name: str, count: int = 1) -> Item:
    found = ware(game, name)
    return {"id": found["id"], "name": found["name"], "count": count, "cost": found["cost"]}


def with_vehicle(held: Item, vehicle: Vehicle) -> Item:
    return held | {"name": vehicle["name"], "vehicle": vehicle}


def add_item(items: list[Item], new: Item) -> None:
    """Onto a pile of the very same thing, if there is one."""
    for each in items:
        if each | {"count": 0} == new | {"count": 0}:
            each["count"] += new["count"]
            return
    items.append(new)


def take_one(items: list[Item], place: int) -> Item:
    held = items[place]
    held["count"] -= 1
    if not held["count"]:
        del items[place]
    return held | {"count": 1}


def spent(items: Iterable[Item]) -> int:
    return sum(each["cost"] * each["count"] for each in items)


def points_left(character: Character) -> int:
    return character["equipment_points"] - spent(character["gear"])


def for_trade(character: Character) -> dict[str, str]:
    """What can change hands, by its place in the gear, from 1."""
    numbered = enumerate(character["gear"], 1)
    return {str(n): item_label(held) for n, held in numbered if held.get("origin") not in ("built in", "hired")}


def is_working(held: Item) -> bool:
    return bool(held.get("condition", "Functional") == "Functional")


def item_label(held: Item) -> str:
    state = "" if is_working(held) else f" ({held['condition'].lower()})"
    return f"{held['name']}{state}" + (f" x{held['count']}" if held["count"] > 1 else "")


def with_custom(game: Game, plain: Ware, custom: Iterable[str]) -> Ware:
    changes = [game.catalog("customisations").entry(key).get("data") or {} for key in custom]
    if not changes:
        return plain
    to_hit, bonus, percent = (sum(each.get(key, 0) for each in changes) for key in ("to_hit", "bonus", "range_percent"))
    return plain | {
        "to_hit": plain.get("to_hit", 0) + to_hit,
        "damage": more_damage(plain.get("damage", ""), bonus=bonus),
        "range": plain.get("range", 0) * (100 + percent) // 100,
    }


def figures_text(of: Mapping[str, Any]) -> str:
    """The numbers of a ware, or of an attack, in one line."""
    if "speed" in of:
        return _BEAST_FIGURES.format_map(of)
    parts = [of.get("damage"), of.get("protection") and f"AV {of['protection']}"]
    parts += [words.format(of[key]) for key, words in _WEAPON_FIGURES.items() if of.get(key)]
    return ", ".join(part for part in (*parts, *of.get("traits", ())) if part)


def describe(game: Game, held: Item) -> str:
    known = with_custom(game, wares(game).get(held["id"], {}), held.get("custom", ()))
    custom = ", ".join(game.catalog("customisations").entry(key)["name"] for key in held.get("custom", ()))
    parts = (held.get("note"), figures_text(known), known.get("text"), custom and f"Customised: {custom}")
    return " ".join(part if part.endswith(".") else f"{part}." for part in parts if part)


def item_block(game: Game, held: Item, path: str = "") -> blocks.Block:
    if "vehicle" in held:
        return vehicle_block(game, held["vehicle"] | {"name": item_label(held)})
    known = wares(game).get(held["id"], {})
    label = known.get("kind") or known.get("use") or _LABELS.get(known.get("catalog", ""), "Item")
    mark = known.get("build_mark", "")
    return blocks.field(label, item_label(held), describe(game, held), path, mark, known.get("ref", ""))


def gear_blocks(game: Game, items: Iterable[Item]) -> list[blocks.Block]:
    return [item_block(game, each) for each in items]
