"""A crew sheet: characters from the cast or of the reader's own, for the other tools to load."""

from typing import Any

from rollbook import blocks, fight
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.games.wreck_age.people import STATS, Person, counted, from_cast, profile
from rollbook.games.wreck_age.weapons import UNARMED
from rollbook.tools import Ask, Roll, Sheet, tool

Crew = dict[str, Any]
MOST_MEMBERS = 20
FASTEST = 12
WEAPON_SLOTS = 6


def ask_crew(ask: Ask) -> Crew:
    name = ask.text("name", "Name of the crew", "The crew")
    with ask.group("Members from the cast", folded=True):
        cast = ask.counts("cast", "How many of each", ask.game.catalog("characters").options(), most=MOST_MEMBERS)
    return {"name": name.strip() or "The crew", "members": counted(ask.game, cast)}


@tool("crew", "Crew sheet", ask=ask_crew, saves="crew", verb="Start the crew")
def crew(roll: Roll, asked: Crew) -> Sheet:
    state: Crew = {"name": asked["name"], "members": []}
    for member in asked["members"]:
        _enlist(state, member)
    return show(roll.game, state)


def _enlist(state: Crew, member: Person) -> None:
    if len(state["members"]) >= MOST_MEMBERS:
        raise RollbookError(f"A crew has at most {MOST_MEMBERS} members.")
    state["members"].append({**member, "name": fight.free_name(member["name"], state["members"])})


def _check_load(ask: Ask, weapons: list[str]) -> None:
    kinds = [ask.game.catalog("weapons").entry(weapon)["kind"].lower() for weapon in weapons]
    for kind, most in ask.game.rules["carrying"].items():
        if kinds.count(kind) > most:
            ask.problem(f"A character carries at most {most} {kind}-sized weapons, not {kinds.count(kind)}.")


def _ask_member(ask: Ask, like: Person) -> Person:
    game, ratings = ask.game, ask.game.rules["ratings"]
    member = {**like, "name": ask.text("name", "Name", like["name"]).strip() or like["name"]}
    member["grade"] = ask.choice("grade", "Grade", game.catalog("grades").options(), like["grade"])
    for stat, label in STATS.items():
        low = 0 if stat == "shooting" else ratings["low"]
        member[stat] = ask.number(
            stat, label, like[stat], low=low, high=FASTEST if stat == "movement" else ratings["high"]
        )
    member["armour"] = ask.choice("armour", "Armour", game.catalog("armour").options(), like["armour"])
    skills = ask.text("skills", "Skills", ", ".join(like["skills"]), help="Such as Survival, Barter, First Aid")
    member["skills"] = [skill.strip() for skill in skills.split(",") if skill.strip()]
    options = {"none": "None"} | {
        key: name for key, name in game.catalog("weapons").options().items() if key != UNARMED
    }
    held = [*like["weapons"], *["none"] * WEAPON_SLOTS]
    with ask.group("Weapons, the usual one first"):
        slots = [ask.choice(f"weapon{n + 1}", f"Weapon {n + 1}", options, held[n]) for n in range(WEAPON_SLOTS)]
    member["weapons"] = [weapon for weapon in slots if weapon != "none"]
    _check_load(ask, member["weapons"])
    return member


def ask_recruit(ask: Ask) -> Person:
    grade = ask.game.catalog("grades").entry(str(ask.data("template", "trained")))
    like = from_cast(ask.game, grade["data"]["like"], f"New {grade['name'].lower()}")
    return _ask_member(ask, {**like, "mate": False, "weapons": []})


@crew.action("recruit", "A new character", ask=ask_recruit, verb="Add")
def recruit(roll: Roll, state: Crew, member: Person) -> Sheet:
    _enlist(state, member)
    return show(roll.game, state)


def ask_cast(ask: Ask) -> str:
    return ask.choice("who", "Character", ask.game.catalog("characters").options())


@crew.action("borrow", "From the cast", ask=ask_cast, verb="Add")
def borrow(roll: Roll, state: Crew, who: str) -> Sheet:
    _enlist(state, from_cast(roll.game, who))
    return show(roll.game, state)


def ask_place(ask: Ask) -> int:
    name = ask.data("member", "")
    for place, member in enumerate(ask.state["members"]):
        if member["name"] == name:
            return place
    raise RollbookError(f"The crew has no member named {name!r}.")


def ask_edit(ask: Ask) -> tuple[int, Person]:
    place, members = ask_place(ask), ask.state["members"]
    member = _ask_member(ask, members[place])
    if any(other["name"] == member["name"] for other in members if other is not members[place]):
        ask.problem(f"Another member is already named {member['name']}.")
    return place, member


@crew.action("edit", "Edit a character", ask=ask_edit, verb="Apply")
def edit(roll: Roll, state: Crew, asked: tuple[int, Person]) -> Sheet:
    place, member = asked
    state["members"][place] = member
    return show(roll.game, state)


@crew.action("dismiss", "Remove", ask=ask_place)
def dismiss(roll: Roll, state: Crew, place: int) -> Sheet:
    del state["members"][place]
    return show(roll.game, state)


def _armoury(game: Game, members: list[Person]) -> blocks.Block | None:
    """The profile of each weapon that the crew carries, so that the printed sheet stands alone."""
    lines = []
    for weapon in dict.fromkeys(weapon for member in members for weapon in member["weapons"]):
        entry = game.catalog("weapons").entry(weapon)
        figures = [f"{field} {entry[field]}″" for field in ("short", "long") if field in entry]
        figures.insert(0, f"Power {entry['power']}" if "power" in entry else f"Own Power +{entry['bonus']}")
        mark = "house" if entry.get("house") else ""
        lines.append(blocks.field(entry["name"], ", ".join(figures), ", ".join(entry["traits"]), mark=mark))
    return blocks.section("Weapons", *lines) if lines else None


def show(game: Game, state: Crew) -> Sheet:
    members = state["members"]
    sheets = [
        blocks.section(
            member["name"],
            *profile(game, member),
            blocks.row(
                blocks.form("Edit", "edit", {"member": member["name"]}),
                blocks.button("Remove", "dismiss", {"member": member["name"]}),
            ),
        )
        for member in members
    ]
    grades = game.catalog("grades").options()
    adding = blocks.row(
        *(blocks.form(f"+ {name}", "recruit", {"template": grade}) for grade, name in grades.items()),
        blocks.form("+ From the cast", "borrow", {}),
    )
    roll_call = ", ".join(member["name"] for member in members) or "nobody yet"
    shown = [blocks.verdict(state["name"], roll_call), *sheets, _armoury(game, members), adding]
    return Sheet(state["name"], f"{state['name']}: {roll_call}", shown, state)
