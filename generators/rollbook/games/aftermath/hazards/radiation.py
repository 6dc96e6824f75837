"""Rad-zones: their kind, Intensity and reach."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.game import Game
from rollbook.tools import Ask, Roll, Sheet, tool

# The kinds of paranormal radiation that a world can have.
_POWERS = {"both": ("arcane", "psychic"), "arcane": ("arcane",), "psychic": ("psychic",), "none": ()}


class RadZone(NamedTuple):
    radius: str
    intensity: int
    # Ids in the catalog "radiation". Two, where a paranormal zone falls in a world with no powers.
    kinds: tuple[str, ...]
    path: str

    @property
    def name(self) -> str:
        return " and ".join(self.kinds).capitalize()

    @property
    def text(self) -> str:
        return f"{self.name} rad-zone, Intensity {self.intensity}, radius: {self.radius.lower()}"


def paranormal_kinds(careers: Sequence[str]) -> tuple[str, ...]:
    """For a world with these careers."""
    return tuple(kind for kind, career in (("arcane", "sorcerer"), ("psychic", "wyrd")) if career in careers)


def roll_rad_zone(roll: Roll, paranormal: Sequence[str] = _POWERS["both"]) -> RadZone:
    radius = roll.table("radius", "radzone-radius").text
    return RadZone(radius, *_nature(roll, paranormal), roll.path())


def _nature(roll: Roll, paranormal: Sequence[str]) -> tuple[int, tuple[str, ...]]:
    intensity = roll.row("intensity", "radzone-intensity").index + 1
    kind = roll.row("type", "radzone-type").label.lower()
    if kind != "paranormal":
        return intensity, (kind,)
    if not paranormal:
        return intensity, ("mutagenic", "lethal")
    return intensity, (roll.pick("type/origin", {each: each.title() for each in paranormal}),)


def rad_zone_blocks(game: Game, zone: RadZone) -> list[blocks.Block]:
    at = f"{zone.path}/" if zone.path else ""
    shown = [
        blocks.field("Type", zone.name, path=f"{at}type", ref="radzone-type"),
        blocks.field("Intensity", zone.intensity, path=f"{at}intensity", ref="radzone-intensity"),
        blocks.field("Radius", zone.radius, path=f"{at}radius", ref="radzone-radius"),
    ]
    for entry in (game.catalog("radiation").entries[kind] for kind in zone.kinds):
        damage = entry["damage"].replace(" + Intensity", f"+{zone.intensity}").replace("Intensity", str(zone.intensity))
        hourly = f"Roll {entry['resist']} at {-hourly_penalty(game, entry, zone.intensity):+}, or take {damage} damage."
        inputs = {"type": entry["id"], "intensity": zone.intensity}
        shown += [
            blocks.field("Each hour", hourly, ref=f"radiation/{entry['id']}"),
            blocks.row(
                blocks.launch("Expose someone", "radiation-exposure", inputs, form=True),
                blocks.launch("After the adventure", "radiation-long-term", inputs),
            ),
        ]
    return shown


def ask_powers(ask: Ask) -> tuple[str, ...]:
    if world := ask.saved("world", "World", "world"):
        return paranormal_kinds(world.state["careers"])
    return _POWERS[ask.choice("powers", "Powers in this world", {key: key.title() for key in _POWERS})]


@tool("rad-zone", "Rad-zone", ask=ask_powers, odds=("value", "intensity"), source="p. 88")
def rad_zone(roll: Roll, paranormal: tuple[str, ...]) -> Sheet:
    # The radius has dice of its own, on which no odds depend.
    zone = RadZone("", *_nature(roll, paranormal), "") if roll.wanted else roll_rad_zone(roll, paranormal)
    roll.reveal("value", zone.name)
    roll.reveal("intensity", zone.intensity)
    roll.reveal("radius", zone.radius)
    return Sheet(zone.name, zone.text, rad_zone_blocks(roll.game, zone))


def hourly_penalty(game: Game, entry: Entry, intensity: int) -> int:
    return intensity if "career" in entry["data"] or game.figure("radiation-test") != "Strength alone" else 0
