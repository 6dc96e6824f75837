"""Rad-zones, hours spent in them, and the reckoning when the adventure ends."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.game import Game
from rollbook.games.aftermath.equipment.asking import ask_score
from rollbook.games.aftermath.mutations.effects import giving_button, mutation_blocks
from rollbook.games.aftermath.mutations.tree import roll_mutations
from rollbook.games.aftermath.task import ask_bonus, roll_task
from rollbook.tools import Ask, Roll, Sheet, tool

MOST_HOURS = 48
_STRONGEST = 6
_USUAL_INTENSITY = 3
_DICE = {"hours": "Each hour", "damage": "Damage", "short-term": "Short term"}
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


class Exposure(NamedTuple):
    kind: str
    intensity: int
    hours: int = 1
    # The attribute that resists, with any protection.
    modifier: int = 0
    bonus: int = 0
    # In the career that can tap this kind; None for those who lack it.
    rank: int | None = None


class Effect(NamedTuple):
    value: str
    words: str = ""
    shown: Sequence[blocks.Block] = ()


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
        hourly = f"Roll {entry['resist']} at {-_penalty(game, entry, zone.intensity):+}, or take {damage} damage."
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


def _penalty(game: Game, entry: Entry, intensity: int) -> int:
    return intensity if "career" in entry["data"] or game.figure("radiation-test") != "Strength alone" else 0


def _fails(roll: Roll, modifier: int, bonus: int) -> bool:
    return not roll_task(roll, "dice", modifier, bonus).success


def _failed_hours(roll: Roll, hours: int, modifier: int, bonus: int) -> int:
    def hour(roll: Roll, state: tuple[int, int]) -> tuple[int, int]:
        return state[0] + 1, state[1] + roll.step("resist", _fails, modifier, bonus)

    return roll.chain("hours", hour, (0, 0), lambda state: state[0] == hours)[1]


def mutation_flaw(roll: Roll) -> Effect:
    gained = roll_mutations(roll.scope("mutation"), 0, flaws=1)
    words = f"Gains a mutation as a flaw: {', '.join(each['name'] for each in gained)}."
    return Effect("mutated", words, [*mutation_blocks(gained), giving_button(gained)])


def _short_term(roll: Roll, entry: Entry, exposure: Exposure, failed: int) -> Effect:
    """Reveals its value before it rolls the details."""
    rule, intensity = entry["data"], exposure.intensity
    if "career" in rule:
        return _paranormal(roll, entry, exposure, failed)
    struck = failed > 0 and roll.total("short-term", "d6") <= intensity
    roll.reveal("effect", "none" if not struck else "sick" if "sick_days" in rule else "mutated")
    if not struck:
        return Effect("none")
    if "sick_days" not in rule:
        return mutation_flaw(roll)
    hair, days = roll.total("hair", rule["hair_days"]), roll.total("days", rule["sick_days"]) + intensity
    return Effect("sick", f"All rolls are at -{intensity} for {days} days. All hair is gone by day {hair}.")


def _paranormal(roll: Roll, entry: Entry, exposure: Exposure, failed: int) -> Effect:
    intensity, adept = exposure.intensity, exposure.rank is not None
    gained = (exposure.hours - failed) * intensity if adept else 0
    value, words = ("charged", [f"Gains {gained} {entry['data']['power']}."]) if gained else ("none", [])
    if failed and entry["id"] == "psychic":
        value = "overwhelmed"
        words.append(f"The mind reels, at a strength of {intensity}: the GM says how.")
    elif failed and adept:
        strength = f"magnitude {intensity // 2}" if intensity > 1 else "Cantrip strength"
        value = "wild magic"
        words.append(f"Lets off {failed} spell{'s' * (failed > 1)} of the GM's choosing, at {strength}.")
    roll.reveal("effect", value)
    return Effect(value, " ".join(words))


def _ask_zone(ask: Ask, label: str) -> tuple[Entry, int]:
    kinds = ask.game.catalog("radiation")
    entry = kinds.entries[ask.choice("type", "Type", kinds.options())]
    return entry, ask.number("intensity", label, _USUAL_INTENSITY, low=1, high=_STRONGEST)


def ask_exposure(ask: Ask) -> Exposure:
    entry, intensity = _ask_zone(ask, "Intensity")
    hours = ask.number("hours", "Hours", 1, low=1, high=MOST_HOURS)
    career = entry["data"].get("career", "")
    attribute = "mind" if career else "strength"
    if saved := ask.saved("character", "Character", "character"):
        score, rank = saved.state["attributes"][attribute], saved.state["careers"].get(career.lower())
    else:
        score = ask_score(ask, attribute, attribute.title())
        rank = ask.maybe_number("rank", f"{career} rank", low=0, high=6, help="Empty for none.") if career else None
    score += ask_score(ask, "modifier", "Protection", "Such as +3 for an anti-radiation drug.")
    return Exposure(entry["id"], intensity, hours, score, ask_bonus(ask), rank)


@tool(
    "radiation-exposure",
    "Radiation exposure",
    ask=ask_exposure,
    odds=("value", "effect"),
    about="Hours in a rad-zone: the damage, and the short-term effects.",
    source="pp. 88-90",
)
def exposure(roll: Roll, asked: Exposure) -> Sheet:
    entry = roll.game.catalog("radiation").entries[asked.kind]
    modifier = asked.modifier + (asked.rank or 0) - _penalty(roll.game, entry, asked.intensity)
    failed = _failed_hours(roll, asked.hours, modifier, asked.bonus)
    damage = failed * asked.intensity if entry["data"].get("adds_intensity") else 0
    if failed and entry["data"]["dice"] and roll.wanted != "effect":
        damage += roll.total("damage", f"{failed}{entry['data']['dice']}")
    roll.reveal("value", damage)
    effect = _short_term(roll, entry, asked, failed)
    words = f"{damage} damage" if damage else "No damage"
    hourly = f"{failed} of {asked.hours} hourly rolls failed, at {modifier:+}."
    inputs = {"type": asked.kind, "intensity": asked.intensity}
    shown = [
        blocks.verdict(words, hourly, "bad" if damage else "good"),
        blocks.field("Short term", effect.words or "No effect.", ref=f"radiation/{asked.kind}"),
        *effect.shown,
        blocks.section("Dice", *(roll.shown(name, label) for name, label in _DICE.items()), folded=True),
        blocks.launch("After the adventure", "radiation-long-term", inputs),
    ]
    return Sheet(damage, f"{words}. {effect.words}".strip(), shown)


def ask_long_term(ask: Ask) -> tuple[Entry, int]:
    return _ask_zone(ask, "Strongest Intensity met")


@tool(
    "radiation-long-term",
    "Radiation, in the long term",
    ask=ask_long_term,
    odds=("value",),
    live=True,
    about="When the adventure ends, once for each kind that was met.",
    source="pp. 89-90",
)
def long_term(roll: Roll, asked: tuple[Entry, int]) -> Sheet:
    entry, intensity = asked
    value = "unharmed" if roll.total("dice", "d6") >= intensity else entry["data"]["lasting"]
    roll.reveal("value", value)
    points = -(-intensity // 2)
    words = {
        "unharmed": "",
        "scarred": f"Take {points} point{'s' * (points > 1)} off attributes, combat abilities or careers.",
        "devolving": "Give up a Hero Point for good, or become a mindless monster.",
        "traumatised": "Gains the flaw Psychic Trauma.",
    }
    effect = Effect(value, words[value]) if value in words else mutation_flaw(roll)
    verdict = blocks.verdict(value.title(), effect.words, "good" if value == "unharmed" else "bad")
    shown = [verdict, *effect.shown, roll.shown("dice", f"Needs {intensity}")]
    return Sheet(value, f"{value.title()}. {effect.words}".strip(), shown)
