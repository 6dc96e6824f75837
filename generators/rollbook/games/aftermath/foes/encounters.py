"""Each template's own rules, from an entry of the bestiary to everyone that is met."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rollbook import blocks
from rollbook.games.aftermath.equipment.wares import figures_text, named, on_sale, wares
from rollbook.games.aftermath.foes.arms import arm
from rollbook.games.aftermath.foes.foe import Encounter, Foe, Setting, encounter_of, rolled_foe
from rollbook.games.aftermath.foes.people import add_careers, give_power, make_person, name_foe, outfit
from rollbook.games.aftermath.foes.wildlife import grow_wild
from rollbook.games.aftermath.state import TOP_TECH_LEVEL
from rollbook.games.aftermath.vehicles.design import Vehicle
from rollbook.games.aftermath.vehicles.rolling import roll_vehicle
from rollbook.games.aftermath.vehicles.sheet import vehicle_block
from rollbook.tools import Roll


class Party(NamedTuple):
    """An encounter while it is being rolled. Its first foe is the entry itself."""

    setting: Setting
    foes: list[Foe]
    more: list[blocks.Block]
    vehicles: list[Vehicle]
    # With no leaders, beasts or rides.
    alone: bool


def _ride(roll: Roll, party: Party, owner: str, sizes: Sequence[int], mode: str = "") -> str:
    """Adds a vehicle, and gives its mode."""
    vehicle = roll_vehicle(roll, sizes, mode, party.setting.tl(roll.game))
    block = vehicle_block(roll.game, vehicle)
    party.more.append(block | {"title": f"{owner}: {block['title']}", "folded": True})
    party.vehicles.append(vehicle)
    return str(vehicle["mode"])


def _sizes(roll: Roll, key: str) -> range:
    return range(roll.game.rules["foe-rides"][key] + 1)


def _armed(roll: Roll, foe: Foe, party: Party) -> None:
    if arm(roll, foe, party.setting.tl(roll.game)) and not party.alone:
        _ride(roll.scope("ride"), party, "Their ride", _sizes(roll, "largest"), "land")


def _alien(roll: Roll, foe: Foe, party: Party) -> None:
    # They brought their own technology.
    arm(roll, foe, TOP_TECH_LEVEL)
    foe.add_mutations(roll.scope("mutations"), roll.total("mutations/count", foe.entry["data"]["mutations"]))


def _droid(roll: Roll, foe: Foe, party: Party) -> None:
    facts = foe.entry["data"]
    foe.careers[roll.pick("careers", facts["jobs"])] = facts["rank"]


def _wild(roll: Roll, foe: Foe, party: Party) -> None:
    grow_wild(roll, foe)


def _spawn(roll: Roll, foe: Foe) -> Foe:
    """Makes Mutant Spawn of a mutant."""
    rules = roll.game.rules["mutant-spawn"]
    foe.promote(roll.game)
    foe.name = foe.plural = "Mutant Spawn"
    foe.words["mind"] = "Animal"
    foe.add_mutations(roll.scope("spawned"), roll.total("spawned/count", rules["extra"]))
    foe.traits.append(blocks.field("Spawn", rules["says"]))
    return foe


def _mutant(roll: Roll, foe: Foe, party: Party) -> None:
    count = roll.total("mutations/count", foe.entry["data"]["mutations"])
    foe.add_mutations(roll.scope("mutations"), count)
    if count < roll.game.rules["mutant-spawn"]["on"]:
        _armed(roll, foe, party)
    elif foe.count == 1:
        _spawn(roll, foe)
    else:
        _armed(roll, foe, party)
        foe.count -= 1
        spawn = _spawn(roll.scope("spawn"), rolled_foe(roll.scope("spawn"), foe.entry["id"]))
        spawn.mutations[:0] = foe.mutations
        party.foes.append(spawn)


def _leader(roll: Roll, party: Party, name: str, mod: int = 0) -> Foe:
    leader = rolled_foe(roll, party.foes[0].entry["id"])
    leader.promote(roll.game)
    leader.name, leader.plural = name, f"{name}s"
    arm(roll, leader, party.setting.tl(roll.game), mod)
    party.foes.append(leader)
    return leader


def _klowns(roll: Roll, foe: Foe, party: Party) -> None:
    _armed(roll, foe, party)
    if party.alone:
        return
    clan, boss, pen = foe.entry["data"]["clan"], roll.scope("ringmaster"), roll.scope("beasts")
    _leader(boss, party, "Ringmaster").add_mutations(
        boss.scope("mutations"), boss.total("mutations/count", clan["mutations"])
    )
    beasts = rolled_foe(pen, "mutant")
    beasts.add_mutations(pen.scope("mutations"), roll.game.rules["mutant-spawn"]["on"])
    party.foes.append(_spawn(pen, beasts))
    beasts.name, beasts.plural, beasts.count = "Carnival Beast", "Carnival Beasts", pen.total("count", clan["beasts"])


def _mounts(roll: Roll, party: Party) -> None:
    game = roll.game
    beasts = named(on_sale(game, TOP_TECH_LEVEL, "riding-beasts"))
    key = roll.pick("beast", {"foot": "On foot", **beasts}, [len(beasts), *(1 for _ in beasts)])
    if key == "foot":
        party.more.append(blocks.field("Mounts", "None: they walk.", path=roll.path("beast")))
    else:
        beast = wares(game)[key]
        party.more.append(
            blocks.field("Mounts", beast["name"], figures_text(beast), roll.path("beast"), ref=beast["ref"])
        )


def _rides(roll: Roll, party: Party) -> None:
    rules, row = roll.game.rules["foe-rides"], roll.row("rides", "waste-barbarian-vehicles")
    facts, rides = row.data, roll.scope("rides")
    mek = f"One of them has Mek {facts['mek']}." if "mek" in facts else ""
    party.more.append(blocks.field("Rides", row.label, mek, roll.path("rides"), ref="waste-barbarian-vehicles"))
    if "mek" in facts:
        mode = _ride(rides.scope("tribe"), party, "The tribe's rides", _sizes(roll, "largest"), facts.get("mode", ""))
        for leader in party.foes[1:]:
            owner = f"Each {leader.name.lower()}'s ride" if leader.count > 1 else f"{leader.name}'s ride"
            _ride(rides.scope(leader.path.rpartition("/")[2]), party, owner, _sizes(roll, "custom"), mode)
    else:
        mode = "beast"
        _mounts(rides, party)
    for foe in party.foes:
        foe.careers[rules["careers"][mode]] = rules["rank"]


def _tribe(roll: Roll, foe: Foe, party: Party) -> None:
    _armed(roll, foe, party)
    if party.alone:
        return
    leaders = foe.entry["data"]["leaders"]
    chief = _leader(roll.scope("chief"), party, "Chief", leaders["chief"])
    name_foe(roll.scope("chief"), chief, leaders["names"], "Chief")
    if count := foe.count // leaders["one_in"]:
        _leader(roll.scope("lieutenants"), party, "Lieutenant", leaders["lieutenant"]).count = count
    _rides(roll, party)


def _cloud(roll: Roll, foe: Foe, party: Party) -> None:
    rules = foe.entry["data"]["cloud"]
    foe.base_lifeblood = size = roll.total("scores/size", rules["size"])
    mind = size // rules["feet_a_rank"]
    foe.scores, foe.words = {"mind": mind, "appeal": mind}, {}
    foe.about = f"{size} ft across"
    foe.careers = {"alchemist": mind, "sorcerer": mind // 2}
    add_careers(roll.scope("careers"), foe, mind, party.setting)
    give_power(roll, foe)
    foe.traits.append(
        blocks.field("Move", f"{roll.total('move', rules['move'])} ft", path=roll.path("move"), mark="reconstructed")
    )


def _glow(roll: Roll, foe: Foe) -> None:
    rules = foe.entry["data"]["radiation"]
    intensity, reach = (roll.total(f"radiation/{key}", rules[key]) for key in ("intensity", "reach"))
    words = f"Intensity {intensity} {rules['kind']}, out to {reach} {rules['unit']}"
    foe.traits.append(blocks.field("Radiation", words, path=roll.path("radiation"), ref=f"radiation/{rules['kind']}"))


def _zombie_lord(roll: Roll, foe: Foe, party: Party) -> None:
    facts = foe.entry["data"]
    foe.natural = [dict(each) for each in roll.game.catalog("foes").entry("waste-zombie")["data"]["attacks"]]
    foe.armour += roll.total("scores/scraps", facts["scraps"])
    arm(roll, foe, party.setting.tl(roll.game), facts["weapon_mod"])
    add_careers(roll.scope("careers"), foe, roll.total("careers/count", facts["ranks"]), party.setting)


def _person(roll: Roll, foe: Foe, party: Party) -> None:
    make_person(roll, foe, party.setting)
    if foe.rabble:
        # Common folk have only what their own world can make.
        arm(roll, foe, party.setting.world["tech_level"] if party.setting.world else TOP_TECH_LEVEL)
    else:
        outfit(roll, foe, party.setting)


_RULES: dict[str, Callable[[Roll, Foe, Party], None]] = {
    "alien": _alien,
    "droid": _droid,
    "wild": _wild,
    "mutant": _mutant,
    "klowns": _klowns,
    "tribe": _tribe,
    "cloud": _cloud,
    "zombie-lord": _zombie_lord,
    "person": _person,
}


def roll_encounter(
    roll: Roll,
    key: str,
    setting: Setting,
    count: int | str | None = None,
    times: int = 1,
    alone: bool = False,
    individual: bool = False,
) -> Encounter:
    """`count` may be dice, and is the entry's own unless given; `times` multiplies it. An `individual` is no Rabble."""
    foe = rolled_foe(roll, key)
    facts, party = foe.entry["data"], Party(setting, [foe], [], [], alone or individual)
    if individual and foe.rabble:
        foe.promote(roll.game)
    foe.count = times * roll.total("count", count or (1 if individual else foe.entry.get("number", 1)))
    if rule := facts.get("rule"):
        _RULES[rule](roll, foe, party)
    if "giant" in facts and not foe.rabble:
        foe.count = times
    if "radiation" in facts:
        _glow(roll, foe)
    return encounter_of(roll.game, party.foes, *party.more)._replace(vehicles=party.vehicles)
