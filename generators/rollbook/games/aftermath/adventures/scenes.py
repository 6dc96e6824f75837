"""An adventure's foes and hazards: the rows of table 3, rolled out."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath.foes.encounters import roll_encounter
from rollbook.games.aftermath.foes.foe import Encounter, Setting
from rollbook.games.aftermath.hazards.nanozones import nanozone_blocks, roll_nanozone
from rollbook.games.aftermath.hazards.radiation import RadZone, paranormal_kinds, rad_zone_blocks, roll_rad_zone
from rollbook.tables.table import Row
from rollbook.tools import Roll

DOUBLE = 2


class Fitting(NamedTuple):
    """A row that suits the world."""

    row: Row
    # Why the first roll was set aside, if it was.
    remark: blocks.Block | None


class Scene(NamedTuple):
    """Foes or a hazard that are yet to be rolled out. `roll` is the scope that they have to themselves."""

    roll: Roll
    label: str
    # A row's data: a `foe` of the bestiary and its `count`, or a `hazard`.
    facts: Mapping[str, Any]
    times: int = 1
    lead: tuple[blocks.Block | None, ...] = ()


def has(game: Game, setting: Setting, need: str) -> bool:
    """Whether the world has room for aliens, machines, mutants and so on."""
    if not (world := setting.world):
        return True
    signs = game.rules["fitting-worlds"][need]
    return (
        world["apocalypse"] in signs.get("apocalypses", ())
        or any(key in world["genotypes"] for key in signs.get("genotypes", ()))
        or any(key in world["careers"] for key in signs.get("careers", ()))
        or ("tl" in signs and setting.tl(game) >= signs["tl"])
    )


def fitting_row(roll: Roll, name: str, table_id: str, limits: Setting, never: int | None = None) -> Fitting:
    """Rolls again among the rest if the world has no such thing. `never` is a row that cannot come up."""
    table, skipped = roll.game.table(table_id), set() if never is None else {never}
    row = roll.choose_row(roll.claim(name), table, 0, skipped, None, None)[0]
    unfit = {r.index for r in table.rows if "needs" in r.data and not has(roll.game, limits, r.data["needs"])}
    if row.index not in unfit:
        return Fitting(row, None)
    again = roll.choose_row(roll.claim(f"{name}/again"), table, 0, skipped | unfit, None, None)[0]
    return Fitting(again, blocks.text(f"Rolled again: this world has no place for {row.label}.", "note", "house"))


def _sort(roll: Roll, table: str, row: Row) -> blocks.Block:
    return blocks.field("Kind", row.label, path=roll.path(table), ref=table)


def roll_scenes(roll: Roll, name: str, limits: Setting) -> list[Scene]:
    """One roll on table 3. Double Trouble makes two scenes of a hazard."""
    (row, remark), at, times = fitting_row(roll, name, "adventure-foe", limits), roll.scope(name), 1
    lead = [remark]
    if row.data.get("doubles"):
        lead.append(blocks.field(row.label, row.detail))
        (row, remark), times = fitting_row(at, "doubled", "adventure-foe", limits, row.index), DOUBLE
        lead.append(remark)
    if not row.then:
        return [Scene(at, row.label, row.data, times, tuple(lead))]
    table = row.then[0]["table"]
    if row.data.get("hazard"):
        places = [at, at.scope("second")][:times]
        found = [(place, fitting_row(place, table, table, limits)) for place in places]
        return [
            Scene(place, row.label, each.row.data, 1, (*lead, each.remark, _sort(place, table, each.row)))
            for place, each in found
        ]
    kind = at.row(table, table)
    return [Scene(at, row.label, kind.data, times, (*lead, _sort(at, table, kind)))]


def rad_zone(roll: Roll, setting: Setting, kind: str = "") -> tuple[RadZone, list[blocks.Block]]:
    zone = roll_rad_zone(roll, paranormal_kinds(list(setting.options(roll.game, "careers"))))
    zone = zone._replace(kinds=(kind,)) if kind else zone
    shown = rad_zone_blocks(roll.game, zone)
    # A type that was not rolled cannot be rerolled.
    return zone, [shown[0] | {"path": ""}, *shown[1:]] if kind else shown


def play_out(scene: Scene, setting: Setting) -> Encounter:
    roll, facts = scene.roll, scene.facts
    if key := facts.get("foe"):
        met = roll_encounter(roll.scope(key), key, setting, facts.get("count"), scene.times, facts.get("alone", False))
        return met._replace(blocks=[blocks.text(roll.game.catalog("foes").entries[key]["text"]), *met.blocks])
    if facts["hazard"] == "radiation":
        zone, shown = rad_zone(roll.scope("rad-zone"), setting, facts.get("kind", ""))
        return Encounter(f"{zone.name} rad-zone", shown, [])
    if facts["hazard"] == "nanites":
        swarm = roll_nanozone(roll.scope("nanozone"))
        return Encounter(swarm.kind, nanozone_blocks(swarm), [])
    advice = blocks.text(roll.game.rules["extreme-weather"], mark="house")
    return Encounter(
        facts["hazard"].capitalize(), [advice, blocks.row(blocks.launch("Endure it", "task", form=True))], []
    )
