"""Building a legal Fighting Machine or Relic Walker, by choice or at random."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.games.bastionland.basics import roll_scores
from rollbook.games.bastionland.systems import described, system_block
from rollbook.tools import Ask, Roll, Sheet, tool

# A saved machine or walker: its kind, name, chassis, systems and crew.
Build = dict[str, Any]
MOST_SLOTS = 20


class Order(NamedTuple):
    """What was chosen. All that is left empty is rolled."""

    name: str = ""
    chassis: str = ""
    systems: Sequence[str] = ()
    fill: bool = True
    rider: str = ""


def _slots_used(game: Game, frame: Entry, systems: Sequence[str]) -> tuple[int, int]:
    """Main and Aux slots. Aux systems spill into Main slots."""
    fitted = [game.catalog("machine-systems").entry(key) for key in systems]
    main, aux = (sum(each.get("size") or 1 for each in fitted if each["slot"] == slot) for slot in ("Main", "Aux"))
    return main + max(aux - frame["aux"], 0), min(aux, frame["aux"])


def _frames_for(game: Game, order: Order) -> dict[str, str]:
    frames = game.catalog("frames").entries
    fitting = (key for key, frame in frames.items() if _slots_used(game, frame, order.systems)[0] <= frame["main"])
    return {key: frames[key]["name"] for key in fitting if order.chassis in ("", key)}


def ask_machine(ask: Ask) -> Order:
    frames, systems = ask.game.catalog("frames"), ask.game.catalog("machine-systems").entries
    slots = {key: f"{each['name']} ({each['main']} Main, {each['aux']} Aux)" for key, each in frames.entries.items()}
    chassis = ask.choice("frame", "Frame", slots, blank="Roll it")
    with ask.group("Choose systems", folded=True):
        labels = {
            key: f"{each['name']} ({size} {each['slot']})"
            if (size := each.get("size"))
            else f"{each['name']} ({each['slot']})"
            for key, each in systems.items()
        }
        counts = ask.counts("systems", "Systems", labels, most=MOST_SLOTS)
        fill = ask.flag("fill", "Fill empty slots at random", True)
    chosen = [key for key, many in counts.items() for _ in range(many)]
    order = Order(ask.text("name", "Name"), chassis, chosen, fill)
    if chassis:
        frame = frames.entry(chassis)
        main, aux = _slots_used(ask.game, frame, chosen)
        ask.show(blocks.meter("Main slots", main, frame["main"]), blocks.meter("Aux slots", aux, frame["aux"]))
        if main > frame["main"]:
            ask.problem(
                f"These systems need {main} Main slots, counting any Aux system that has no Aux slot left. "
                f"The {frame['name']} has {frame['main']}."
            )
    elif not _frames_for(ask.game, order):
        ask.problem("No frame has the slots for all these systems.")
    return order


def build_machine(roll: Roll, order: Order) -> tuple[Build, list[str]]:
    """The machine, and the path of each system's draw."""
    game = roll.game
    frame = game.catalog("frames").entry(order.chassis or roll.pick("chassis", _frames_for(game, order)))
    if not 0 <= frame["aux"] <= MOST_SLOTS:
        raise RollbookError(f"Your figure for the {frame['name']}'s Aux slots must be from 0 to {MOST_SLOTS}.")
    systems, paths = list(order.systems), [""] * len(order.systems)
    for place, slot in enumerate(("Main", "Aux") if order.fill else ()):
        while (free := frame[slot.lower()] - _slots_used(game, frame, systems)[place]) > 0:
            options = {
                key: each["name"]
                for key, each in game.catalog("machine-systems").entries.items()
                if each["slot"] == slot
                and (each.get("size") or 1) <= free
                and (key not in systems or each.get("damage"))
            }
            if not options:
                break
            systems.append(roll.pick(name := f"{slot.lower()}-{free}", options))
            paths.append(roll.path(name))
    build = {"kind": "machine", "name": order.name or frame["name"], "chassis": frame["id"], "systems": systems}
    return build | {"crew": roll_scores(roll.scope("crew"))}, paths


def _house_systems(game: Game, house: Entry, core: bool = False) -> dict[str, str]:
    systems = game.catalog("walker-systems").entries
    return {
        key: each["name"]
        for key, each in systems.items()
        if each["maker"] == house["name"] and bool(each.get("core")) == core
    }


def ask_walker(ask: Ask) -> Order:
    houses = ask.game.catalog("houses")
    chassis = ask.choice("house", "House", houses.options(), blank="Roll it")
    chosen, fill = [], True
    if chassis:
        house = houses.entry(chassis)
        chosen = ask.many("systems", f"Systems of House {house['name']}", _house_systems(ask.game, house))
        fill = ask.flag("fill", "Fill spare Load at random", True)
        ask.show(blocks.meter("Load", len(chosen), house["load"]))
        if len(chosen) > house["load"]:
            ask.problem(
                f"That is {len(chosen)} systems, and a Walker of House {house['name']} has Load {house['load']}."
            )
    elif ask.given("systems") and not ask.showing:
        ask.problem("Choose a House before its systems.")
    rider = ask.choice("rider", "Rider type", [row.label for row in ask.game.table("rider-type").rows], blank="Roll it")
    return Order(ask.text("name", "Name"), chassis, chosen, fill, rider)


def build_walker(roll: Roll, order: Order) -> tuple[Build, list[str]]:
    game, houses = roll.game, roll.game.catalog("houses")
    house = houses.entry(order.chassis or roll.pick("chassis", houses.options()))
    core = _house_systems(game, house, core=True)
    systems = [*core, *order.systems]
    paths = [""] * len(systems)
    for number in range(len(order.systems), house["load"] if order.fill else 0):
        options = {key: name for key, name in _house_systems(game, house).items() if key not in systems}
        systems.append(roll.pick(f"system-{number + 1}", options))
        paths.append(roll.path(f"system-{number + 1}"))
    rider = order.rider or roll.row("rider", "rider-type").label
    build = {"kind": "walker", "name": order.name or f"{house['name']} Walker", "chassis": house["id"], "rider": rider}
    return build | {"systems": systems, "crew": roll_scores(roll.scope("crew"))}, paths


def _sheet(roll: Roll, build: Build, paths: list[str]) -> Sheet:
    game, kind = roll.game, build["kind"]
    rules = game.rules["kinds"][kind]
    chassis = game.catalog(rules["chassis"]).entry(build["chassis"])
    systems = [game.catalog(rules["systems"]).entry(key) for key in build["systems"]]
    label = "Frame" if kind == "machine" else "House"
    detail = " · ".join(filter(None, (chassis["class"], chassis.get("motto"))))
    fields = game.catalog(rules["chassis"]).fields
    stats = {field["label"]: chassis[name] for name, field in fields.items() if field["type"] == "number"}
    house = {fields[name]["label"]: f"{rules['chassis']}/{chassis['id']}/{name}" for name in chassis.get("house", ())}
    rider = game.table("rider-type").named(build["rider"]) if "rider" in build else None
    shown = [
        blocks.verdict(build["name"]),
        blocks.field(label, chassis["name"], detail, roll.path("chassis"), chassis.get("mark", "")),
        blocks.stats(stats, house=house),
        *described(game, kind, chassis),
        *(system_block(game, kind, entry, path) for entry, path in zip(systems, paths, strict=True)),
        blocks.section(
            rules["crew"],
            blocks.field("Type", rider.label, rider.detail, roll.path("rider")) if rider else None,
            blocks.stats(build["crew"], roll.path("crew")),
            blocks.text("The scores are rolled as in Electric Bastionland.", mark="borrowed"),
        ),
        blocks.launch(
            "Take it into battle", "battle", {"saved-players": [{"name": build["name"], "kind": kind, "state": build}]}
        ),
    ]
    names = [entry["name"] for entry in systems]
    roll.reveal(label.lower(), chassis["name"])
    roll.reveal("systems", names)
    if rider:
        roll.reveal("rider", rider.label)
    text = f"{build['name']}: {', '.join(names) or 'no systems'}" + (f". Rider: {rider.label}" if rider else "")
    return Sheet(build["name"], text, shown, build)


@tool("machine", "Fighting Machine", ask=ask_machine, saves="machine", source="Fighting Machines", verb="Build")
def machine(roll: Roll, order: Order) -> Sheet:
    return _sheet(roll, *build_machine(roll, order))


@tool("walker", "Relic Walker and Rider", ask=ask_walker, saves="walker", source="Relic Walkers", verb="Build")
def walker(roll: Roll, order: Order) -> Sheet:
    return _sheet(roll, *build_walker(roll, order))
