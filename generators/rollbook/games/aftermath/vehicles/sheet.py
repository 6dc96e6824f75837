"""A vehicle as blocks."""

from typing import Any

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.game import Game
from rollbook.games.aftermath.vehicles import design as designs
from rollbook.games.aftermath.vehicles.design import CATALOGS, Vehicle
from rollbook.games.aftermath.vehicles.guns import Gun, ways_to_fire
from rollbook.tools import shows

FIGURES = ("size", "pow", "man", "spd", "ram", "ss")


def _times(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def _at(vehicle: Vehicle, part: str) -> str:
    """The path of a part that was rolled."""
    return f"{vehicle['at']}/{part}".lstrip("/") if "at" in vehicle else ""


def figures(vehicle: Vehicle) -> dict[str, int]:
    armour = {"Armour": vehicle["armour"]} if vehicle["armour"] else {}
    return {name.upper(): vehicle[name] for name in FIGURES} | armour


def vehicle_text(game: Game, vehicle: Vehicle) -> str:
    guns = [_times(game.catalog("big-guns").entry(each["gun"])["name"], each["count"]) for each in vehicle["guns"]]
    numbers = ", ".join(f"{label} {value}" for label, value in figures(vehicle).items())
    return f"{vehicle['name']} ({vehicle['mode']}): {numbers}" + (f"; {', '.join(guns).lower()}" if guns else "")


def _gun_block(gun: Gun, count: int, ref: str) -> blocks.Block:
    numbers = {"PEN": gun.pen, "AC": gun.ac, "Reload": gun.reload}
    parts = [f"{gun.hits} hits of {gun.damage_text}" if gun.hits else gun.damage_text, gun.mount]
    parts += [f"{label} {value}" for label, value in numbers.items() if value]
    parts += ["ignores armour"] * gun.ignores_armour
    reach = " ".join("–" if mod is None else f"{mod:+}" for mod in gun.ranges)
    return blocks.field(_times(gun.name, count), ", ".join(parts), f"By range, from 0: {reach}", ref=f"big-guns/{ref}")


def gun_blocks(game: Game, vehicle: Vehicle) -> list[blocks.Block]:
    return [
        _gun_block(gun, each["count"], each["gun"])
        for each in vehicle["guns"]
        for gun in ways_to_fire(game, vehicle, each)
    ]


def system_name(game: Game, key: str) -> str:
    guns = game.catalog("big-guns").entries
    return str((guns[key] if key in guns else designs.modification(game, key))["name"])


def _fitted_name(game: Game, vehicle: Vehicle, key: str, count: int) -> str:
    name = _times(system_name(game, key), count)
    if key == "faulty-system":
        return f"{name} ({system_name(game, vehicle['faulty']).lower()})"
    return f"{name} ({', '.join(vehicle['other_modes'])})" if key == "transforming-gears" else name


def modification_blocks(game: Game, vehicle: Vehicle, explained: bool) -> list[blocks.Block]:
    shown = []
    for part, catalog in CATALOGS.items():
        names = {key: _fitted_name(game, vehicle, key, n) for key, n in designs.all_fitted(vehicle, part).items()}
        if names and explained:
            rules = [
                blocks.field(names[key], "", designs.modification(game, key)["text"], ref=f"{catalog}/{key}")
                for key in names
            ]
            shown.append(blocks.section(part.title(), *rules, path=_at(vehicle, part)))
        elif names:
            shown.append(blocks.field(part.title(), ", ".join(names.values()), ref=catalog))
    return shown


def form_inputs(vehicle: Vehicle) -> dict[str, Any]:
    """What makes the workshop's form show this design."""
    inputs = {key: vehicle[key] for key in ("name", "mode", "size", "tl", "upgrades", "downgrades", "faulty", "extra")}
    inputs |= vehicle["bought"] | {"other-modes": vehicle["other_modes"], "odd-armour": vehicle["odd_armour"]}
    for number, each in enumerate(vehicle["guns"], 1):
        inputs |= {f"{key}-{number}": value for key, value in each.items() if value}
    return {key: value for key, value in inputs.items() if value or key in ("size", "tl", *designs.RATINGS)}


def vehicle_blocks(game: Game, vehicle: Vehicle, explained: bool = False) -> list[blocks.Block]:
    """All but its name. `explained` gives each modification's rule."""
    numbers = blocks.stats(figures(vehicle), path=_at(vehicle, "ratings"))
    return [numbers, *gun_blocks(game, vehicle), *modification_blocks(game, vehicle, explained)]


def workshop_button(vehicle: Vehicle, label: str = "Open in the workshop") -> blocks.Block:
    return blocks.launch(label, "vehicle", form_inputs(vehicle), form=True)


def vehicle_block(game: Game, vehicle: Vehicle) -> blocks.Block:
    """A whole stat block, to set in another tool's result."""
    body = [*vehicle_blocks(game, vehicle), blocks.row(workshop_button(vehicle))]
    about = f"{vehicle['mode'].title()} vehicle"
    return blocks.section(vehicle["name"], *body, path=vehicle.get("at", ""), detail=about)


@shows("stock-vehicles")
def stock_blocks(game: Game, entry: Entry) -> list[blocks.Block]:
    vehicle = designs.stock(game, entry["id"])
    return [*vehicle_blocks(game, vehicle), blocks.text(entry["text"]), blocks.row(workshop_button(vehicle))]
