"""Characters, from the cast or a saved crew, in the one shape that every tool reads."""

from collections.abc import Mapping
from typing import Any

from rollbook import blocks, fight
from rollbook.game import Game
from rollbook.tools import Ask, shows

Person = dict[str, Any]

STATS = {
    "ap": "AP",
    "movement": "Movement",
    "power": "Power",
    "fighting": "Fighting",
    "shooting": "Shooting",
    "wits": "Wits",
    "nerves": "Nerves",
}
STANDING = ("unharmed", "groggy", "wounded")
KNOCKED_OUT = ("knocked out", "out cold", "out for the battle")
# From best to worst.
CONDITIONS = (*STANDING, *KNOCKED_OUT, "down", "dying", "dead")


def from_cast(game: Game, who: str, name: str = "") -> Person:
    entry = game.catalog("characters").entry(who)
    return {
        "name": name or entry["name"],
        **{stat: entry.get(stat, 0) for stat in STATS},
        "grade": game.catalog("grades").entry(entry["grade"])["id"],
        "armour": game.catalog("armour").entry(entry["armour"])["id"],
        "weapons": [game.catalog("weapons").entry(weapon)["id"] for weapon in entry["weapons"]],
        "skills": list(entry.get("skills", ())),
        "mate": bool(entry.get("data", {}).get("mate")),
        "flags": [],
    }


def band(game: Game, members: list[Any]) -> list[Person]:
    """The characters of a list in the rules, where each is an id, or a mapping of `who` and what sets them apart."""
    people: list[Person] = []
    for member in members:
        own = {"who": member} if isinstance(member, str) else dict(member)
        person = from_cast(game, own.pop("who")) | own
        people.append(person | {"name": fight.free_name(person["name"], people)})
    return people


def knows(person: Person, skill: str) -> bool:
    return skill.lower() in (known.lower() for known in person["skills"])


def skilled_dice(game: Game, person: Person, characteristic: str, skill: str) -> int:
    return int(person[characteristic] + (game.figure("skill-dice") if knows(person, skill) else 0))


def counted(game: Game, counts: Mapping[str, int]) -> list[Person]:
    return [from_cast(game, who) for who, count in counts.items() for _ in range(count)]


def ask_roster(ask: Ask) -> dict[str, Person]:
    """Everyone who can be picked, by key: a saved crew's members, then the cast."""
    crew = ask.saved("crew", "Your crew", "crew")
    own = {f"own-{n}": member for n, member in enumerate(crew.state["members"], 1)} if crew else {}
    return own | {who: from_cast(ask.game, who) for who in ask.game.catalog("characters").entries}


def ask_person(ask: Ask, name: str, label: str, roster: Mapping[str, Person], default: str) -> Person:
    return roster[ask.choice(name, label, names(roster), default)]


def names(roster: Mapping[str, Person]) -> dict[str, str]:
    return {key: person["name"] for key, person in roster.items()}


def condition(person: Person) -> str:
    return next((state for state in reversed(CONDITIONS) if state in person["flags"]), "unharmed")


def nerves_target(game: Game, grade: str) -> int:
    return int(game.catalog("grades").entry(grade)["nerves"])


def kit(game: Game, person: Person) -> str:
    """Weapons and armour in a line, such as "Revolver, Small melee × 2; Light armour"."""
    held = person["weapons"]
    weapons = [
        game.catalog("weapons").entry(weapon)["name"] + (f" × {held.count(weapon)}" if held.count(weapon) > 1 else "")
        for weapon in dict.fromkeys(held)
    ]
    return f"{', '.join(weapons) or 'Unarmed'}; {game.catalog('armour').entry(person['armour'])['name']}"


def stat_line(game: Game, person: Person) -> blocks.Block:
    """The seven characteristics, where a tap makes the test or the move."""
    line: dict[str, Any] = {}
    for stat, label in STATS.items():
        rating = person[stat]
        if stat == "ap" or not rating:
            line[label] = rating or "–"
        elif stat == "movement":
            line[label] = blocks.launch(str(rating), "move", {"movement": rating, "armour": person["armour"]})
        elif stat == "nerves":
            line[label] = blocks.launch(str(rating), "nerves", {"dice": rating, "grade": person["grade"]})
        else:
            line[label] = blocks.launch(str(rating), "test", {"dice": rating})
    return blocks.stats(line)


def profile(game: Game, person: Person) -> list[blocks.Block | None]:
    grade = game.catalog("grades").entry(person["grade"])
    house = "house" if "nerves" in grade.get("house", ()) else ""
    return [
        stat_line(game, person),
        blocks.field("Grade", f"{grade['name']}, Nerves at {grade['nerves']}+", mark=house),
        blocks.field("Carries", kit(game, person)),
        blocks.field("Skills", ", ".join(person["skills"])) if person["skills"] else None,
    ]


@shows("characters")
def show_character(game: Game, entry: Mapping[str, Any]) -> list[blocks.Block | None]:
    return [
        *profile(game, from_cast(game, entry["id"])),
        blocks.text(entry["text"]),
        blocks.launch("Attack", "attack", {"attacker": entry["id"]}, form=True),
    ]
