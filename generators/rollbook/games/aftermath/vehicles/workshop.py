"""The workshop: design a vehicle with live totals, or roll one."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.games.aftermath.equipment.asking import ask_tech_level
from rollbook.games.aftermath.vehicles import design as designs
from rollbook.games.aftermath.vehicles import sheet
from rollbook.games.aftermath.vehicles.design import CATALOGS, MODES, MOUNTS, RATINGS, Battery, Vehicle
from rollbook.games.aftermath.vehicles.rolling import roll_vehicle
from rollbook.tools import Ask, Roll, Sheet, tool

MOST_BATTERIES = 20
MOST_OF_ONE = 40
MOST_EXTRA = 500
_USUAL_SIZE = 2
_BY_HAND = (*RATINGS, *CATALOGS, "gun-1")
_MODE_NAMES = {mode: mode.title() for mode in MODES}


class Order(NamedTuple):
    """What a rolled vehicle must be."""

    name: str
    mode: str
    size: int | None
    tl: int


def _ask_battery(ask: Ask, number: int, old: Battery | None, tl: int) -> Battery | None:
    guns = {
        key: gun["name"] + (f" (needs TL {gun['tl']})" if gun["tl"] > tl else "")
        for key, gun in designs.guns_for_sale(ask.game).items()
    }
    gun = ask.choice(f"gun-{number}", f"Gun {number}", guns, old["gun"] if old else None, blank="None")
    if not gun:
        return None
    old = old or designs.battery(gun)
    mounts = {mount: mount.title() for mount in MOUNTS}
    mount = ask.choice(f"mount-{number}", "Mount", mounts, old["mount"])
    count = ask.number(f"count-{number}", "How many", old["count"], low=1, high=MOST_OF_ONE)
    with ask.group(f"More for gun {number}", folded=True):
        return designs.battery(
            gun,
            mount=mount,
            count=count,
            piercing=ask.number(f"piercing-{number}", "Armour piercing", old["piercing"], low=0, high=MOST_OF_ONE),
            targeting=ask.flag(f"targeting-{number}", "Enhanced targeting", old["targeting"]),
            weak=ask.flag(f"weak-{number}", "Reduced firepower", old["weak"]),
        )


def _ask_guns(ask: Ask, design: Vehicle) -> list[Battery]:
    """Always one empty place after the last gun."""
    old = dict(enumerate(design["guns"], 1))
    numbers = range(1, MOST_BATTERIES + 1)
    last = max((number for number in numbers if number in old or ask.given(f"gun-{number}")), default=0)
    asked = [_ask_battery(ask, number, old.get(number), design["tl"]) for number in numbers[: last + 1]]
    return [each for each in asked if each]


def _ask_modifications(ask: Ask, design: Vehicle, part: str) -> dict[str, int]:
    options = {}
    for key, entry in ask.game.catalog(CATALOGS[part]).entries.items():
        if not entry["data"].get("on_gun"):
            slots = designs.slots(ask.game, key, design["size"])
            needs = f"TL {entry['tl']}" if entry.get("tl", 0) > design["tl"] else ""
            needs = needs or (entry.get("limit", "") if designs.misfit(design, entry, 1) else "")
            remark = f" (needs {needs})" if needs else f" (takes {slots})" if slots > 1 else ""
            options[key] = entry["name"] + remark
    return ask.counts(part, part.title(), options, design[part], most=MOST_OF_ONE)


def _ask_details(ask: Ask, design: Vehicle) -> None:
    systems = [*(each["gun"] for each in design["guns"]), *design["upgrades"]]
    names = {key: sheet.system_name(ask.game, key) for key in systems}
    is_faulty = names and designs.has(design, "faulty-system")
    design["faulty"] = ask.choice("faulty", "The faulty system", names, design["faulty"]) if is_faulty else ""
    if gears := designs.has(design, "transforming-gears"):
        others = {mode: name for mode, name in _MODE_NAMES.items() if mode != design["mode"]}
        design["other_modes"] = ask.many("other-modes", "Transforms for", others, list(others)[:gears])


def _ask_design(ask: Ask, design: Vehicle) -> Vehicle:
    game, rules = ask.game, ask.game.rules["workshop"]
    design["mode"] = ask.choice("mode", "Mode", _MODE_NAMES, design["mode"])
    design["size"] = ask.number("size", "SIZE", design["size"], low=0, high=max(rules["classes"].values()))
    design["bought"] = {
        name: ask.number(name, name.upper(), design["bought"][name], low=rules["base"][name], high=MOST_OF_ONE)
        for name in RATINGS
    }
    ask.show(blocks.meter("Pool", *designs.pool(game, design)))
    design["tl"] = ask_tech_level(ask, "tech_level", "Tech level")
    design["guns"] = _ask_guns(ask, design)
    for part in CATALOGS:
        design[part] = _ask_modifications(ask, design, part)
    _ask_details(ask, design)
    with ask.group("Name, and the GM's leave", folded=True):
        design["name"] = ask.text("name", "Name", design["name"]) or designs.kind_name(game, design)
        hint = "Allowed beyond the limit."
        design["extra"] = ask.number("extra", "Extra upgrades", design["extra"], low=0, high=MOST_EXTRA, help=hint)
        design["odd_armour"] = int(ask.flag("odd-armour", "An odd point of armour", bool(design["odd_armour"])))
    vehicle = designs.finished(game, design)
    room = ", ".join(f"{name.upper()} {max(0, left)}" for name, left in designs.headroom(game, design).items())
    ask.show(
        blocks.stats(sheet.figures(vehicle)),
        blocks.meter("Upgrades", *designs.room(game, design)),
        blocks.text(f"Room under the caps: {room}.", "note"),
    )
    for problem in designs.problems(game, design):
        ask.problem(problem)
    return vehicle


def ask_vehicle(ask: Ask) -> Vehicle | Order:
    game = ask.game
    starts = {"random": "Roll one", "own": "Design my own"} | game.catalog("stock-vehicles").options()
    start = ask.choice("start", "Start from", starts, "own" if any(map(ask.given, _BY_HAND)) else "random")
    if start == "own":
        return _ask_design(ask, designs.blank(game, MODES[0], _USUAL_SIZE))
    if start != "random":
        return _ask_design(ask, designs.stock(game, start))
    mode = ask.choice("mode", "Mode", _MODE_NAMES, blank="Roll it")
    largest = max(game.rules["workshop"]["classes"].values())
    size = ask.maybe_number("size", "SIZE", low=0, high=largest, help="Leave it empty to roll.")
    tl = ask_tech_level(ask, "tech_level", "Tech level")
    return Order(ask.text("name", "Name"), mode, size, tl)


@tool(
    "vehicle",
    "Vehicle workshop",
    ask=ask_vehicle,
    saves="vehicle",
    about="Roll a legal vehicle, design your own, or rebuild a stock one.",
    source="pp. 90-93 and 126-133",
    verb="Build it",
)
def vehicle(roll: Roll, asked: Vehicle | Order) -> Sheet:
    game = roll.game
    if isinstance(asked, Order):
        built = roll_vehicle(roll, asked.size, asked.mode, asked.tl)
        built["name"] = asked.name or built["name"]
    else:
        built = asked
    for name in ("mode", *sheet.FIGURES, "armour"):
        roll.reveal(name, built[name])
    (spent, points), (taken, allowed) = designs.pool(game, built), designs.room(game, built)
    strength = built["size"] + built["pow"] * game.rules["workshop"]["strength-a-pow"]
    totals = f"Pool {spent} of {points}. Upgrades {taken} of {allowed}, or {designs.price(game, built)} EP to buy."
    state = {key: value for key, value in built.items() if key != "at"}
    entered = {"players-saved": [{"name": built["name"], "kind": "vehicle", "state": state}]}
    fight = blocks.launch("Take it into a fight", "vehicle-combat", entered, form=True)
    shown = [
        blocks.verdict(built["name"], f"TL {built['tl']}. Strength {strength}."),
        blocks.field("Mode", built["mode"].title(), path="mode"),
        blocks.field("Class", designs.size_class(game, built["size"]), path="size", ref="vehicle-sizes"),
        *sheet.vehicle_blocks(game, built, explained=True),
        blocks.text(totals, "note"),
        blocks.row(sheet.workshop_button(built, "Change the design"), fight),
    ]
    return Sheet(built["name"], sheet.vehicle_text(game, built), shown, state)
