"""Tables 4 and 5: the villains, their roles and goals, and all that they bring with them."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.games.aftermath.adventures.scenes import Scene, fitting_row, has
from rollbook.games.aftermath.equipment.wares import item
from rollbook.games.aftermath.foes.encounters import roll_encounter
from rollbook.games.aftermath.foes.foe import Encounter, Setting, encounter_of, rolled_foe
from rollbook.games.aftermath.foes.people import give_power, make_person, outfit
from rollbook.games.aftermath.vehicles.design import stock
from rollbook.games.aftermath.vehicles.sheet import vehicle_block
from rollbook.tables.table import Row
from rollbook.tools import Roll

TABLE = "adventure-villain"
# A cabal this large comes up less than once in a million adventures, unless someone keeps picking Double Trouble.
_LARGEST_CABAL = 8


class Villain(NamedTuple):
    # The scope of its own row.
    roll: Roll
    row: Row
    role: Row
    goal: Row
    remark: blocks.Block | None


def roll_villains(roll: Roll, limits: Setting) -> list[Villain]:
    """Each Double Trouble is replaced by two more rolls."""
    found: list[Villain] = []
    waiting = ["villain"]
    double = next(row.index for row in roll.game.table(TABLE).rows if row.then)
    while waiting:
        name = waiting.pop(0)
        full = len(found) + len(waiting) + 1 >= _LARGEST_CABAL
        row, remark = fitting_row(roll, name, TABLE, limits, double if full else None)
        if row.then:
            waiting += [f"{name}/{number}" for number in range(1, int(row.then[0]["count"]) + 1)]
            continue
        at = roll.scope(name)
        role = at.row("role", "villain-role")
        found.append(Villain(at, row, role, at.row("role/goal", role.then[0]["table"]), remark))
    return found


def followers(villain: Villain, limits: Setting) -> list[Scene]:
    """The foes and hazards that a villain adds. One who has two reasons for a cult has one cult."""
    roll, game, facts = villain.roll, villain.roll.game, villain.row.data
    scenes = []
    if "brings" in facts:
        scenes.append(Scene(roll.scope("minions"), "The villain's minions", facts["brings"]))
    if facts.get("cult") or villain.role.data.get("cult"):
        rows = {row.data["foe"]: row for row in game.table("adventure-foe").rows if row.data.get("cult")}
        open_to = {k: r.label for k, r in rows.items() if "needs" not in r.data or has(game, limits, r.data["needs"])}
        scenes.append(Scene(roll.scope("cult"), "The villain's cult", rows[roll.pick("cult", open_to)].data))
    if (zone := facts.get("zone")) and roll.total("zone/chance", zone.get("dice", 0)) <= zone.get("up_to", 0):
        scenes.append(Scene(roll.scope("zone"), "The villain's rad-zone", {"hazard": "radiation", **zone}))
    return scenes


def _art(villain: Villain, limits: Setting) -> dict[str, int]:
    """A mad experimenter's Alchemy or Sorcery."""
    if not (lab := villain.goal.data.get("experiments")):
        return {}
    magic = "sorcerer" in limits.options(villain.roll.game, "careers")
    arts = {key: key.title() for key in lab["arts"] if key != "sorcerer" or magic}
    return {villain.roll.pick("role/art", arts): lab["rank"]}


def _person(villain: Villain, setting: Setting, art: dict[str, int]) -> Encounter:
    roll = villain.roll.scope("npc")
    foe = rolled_foe(roll, "standard-npc")
    calling = villain.role.data.get("career", "")
    make_person(roll, foe, setting, calling=calling if calling in setting.options(roll.game, "careers") else "")
    outfit(roll, foe, setting)
    foe.careers |= art
    give_power(roll, foe)
    return encounter_of(roll.game, [foe])


def _monsters(villain: Villain, setting: Setting, magical: bool) -> Encounter:
    roll, lab = villain.roll.scope("monsters"), villain.goal.data["experiments"]
    foe = rolled_foe(roll, "standard-npc")
    make_person(roll, foe, setting, lab["genotype"])
    foe.gear = [item(roll.game, lab["claws"]) | {"name": "Claws"}]
    foe.name = f"{'Magical' if magical else 'Biomechanical'} monster"
    foe.plural, foe.count = f"{foe.name}s", roll.total("count", lab["monsters"])
    return encounter_of(roll.game, [foe])


def meet(villain: Villain, setting: Setting) -> Encounter:
    """The villain's stat block, with those of any monsters."""
    roll, facts, art = villain.roll, villain.row.data, _art(villain, setting)
    if facts.get("foe") == "standard-npc":
        met = _person(villain, setting, art)
    elif key := facts.get("foe"):
        met = roll_encounter(roll.scope(key), key, setting)
    elif "vehicle" in facts:
        vehicle = stock(roll.game, facts["vehicle"])
        met = Encounter(villain.row.label, [vehicle_block(roll.game, vehicle)], [], [vehicle])
    else:
        met = Encounter(villain.row.label, [], [])
    if not art:
        return met
    ((key, rank),) = art.items()
    skill = blocks.field("Experiments", f"{key.title()} {rank}", path=roll.path("role/art"))
    made = _monsters(villain, setting, key == "sorcerer")
    return met._replace(blocks=[skill, *met.blocks, *made.blocks], fighters=met.fighters + made.fighters)
