"""A Save, an attack, and a character to make them."""

from typing import Any, NamedTuple

from rollbook import blocks
from rollbook.games.bastionland import cha, harm, hits
from rollbook.games.bastionland.harm import Body, Shot
from rollbook.tools import Ask, Roll, Sheet, tool

CHARACTER = "treasure-hunter"
MOST_SCORE = 999


def ask_save(ask: Ask) -> int:
    return ask.number("score", "STR, DEX or CHA", 10, low=0, high=MOST_SCORE)


@tool(
    "save", "Save", ask=ask_save, odds={"value": ("passed", "failed")}, live=True, source="Borrowed from Into the Odd"
)
def save(roll: Roll, score: int) -> Sheet:
    value, tone = ("passed", "good") if harm.passes_save(roll, score) else ("failed", "bad")
    roll.reveal("value", value)
    verdict = blocks.verdict(value.title(), f"{score} or less was needed.", tone)
    return Sheet(value, f"Save {value}, against {score}", [verdict, roll.shown("save", "Save")])


class Attack(NamedTuple):
    shots: list[Shot]
    body: Body
    targets: int


def ask_attack(ask: Ask) -> Attack:
    attackers = harm.ask_dice(ask, "dice", "Damage dice", "d6", "A space between attackers: d8 2d6 d8+d10")
    armour = ask.number("armour", "Armour", 0, low=0, high=MOST_SCORE)
    hp = ask.number("hp", "HP or Power", 3, low=0, high=MOST_SCORE)
    strength = ask.number("str", "STR", 10, low=1, high=MOST_SCORE)
    stance = harm.ask_stance(ask)
    with ask.group("Blast and more", folded=True):
        targets = ask.number("blast", "Targets in a Blast", 1, low=1, high=20, help="The odds are those of each.")
        steadfast = ask.flag("steadfast", "The target passes every Save")
    shots = [Shot(sides, armour) for dice in attackers for sides in harm.in_stance(ask.game, stance, dice)]
    return Attack(shots, Body(hp, strength, steadfast), targets)


@tool(
    "attack",
    "Attack",
    ask=ask_attack,
    odds={"value": harm.OUTCOMES},
    live=True,
    source="Relic Walkers, Combat",
)
def attack(roll: Roll, given: Attack) -> Sheet:
    outcomes, lines = [], []
    shown: list[blocks.Block | None] = []
    for number in range(1, given.targets + 1):
        at = roll.scope(f"target-{number}")
        blow = harm.land(at, given.shots)
        wound = harm.suffer(at, blow, given.body)
        if number == 1:
            roll.reveal("value", wound.outcome)
            roll.reveal("damage", blow.damage)
            roll.reveal("hp", wound.hp)
            roll.reveal("str", wound.strength)
        lost = hits.losses(given.body, wound)
        verdict = blocks.verdict(hits.result_words(wound, blow), lost, hits.TONES[wound.outcome])
        parts = [verdict, *hits.working(at, given.shots, blow)]
        shown += [blocks.section(f"Target {number}", *parts)] if given.targets > 1 else parts
        outcomes.append(wound.outcome)
        lines.append(f"{wound.outcome}: {blow.damage} damage, {lost}")
    return Sheet(outcomes[0], "; ".join(lines), shown)


def roll_scores(roll: Roll, given: dict[str, int | None] | None = None) -> dict[str, int]:
    """STR, DEX, CHA and HP: as given, or else rolled."""
    core = roll.game.rules["core"]
    dice = {**dict.fromkeys(core["abilities"], core["ability"]), "HP": core["hp"]}
    chosen = {name: score for name, score in (given or {}).items() if score is not None}
    return {name: chosen[name] if name in chosen else roll.total(name.lower(), dice[name]) for name in dice}


class Character(NamedTuple):
    name: str
    scores: dict[str, int | None]
    armour: int
    weapon: str
    devices: list[str]
    excelador: bool = False


def ask_character(ask: Ask) -> Character:
    name = ask.text("name", "Name", "Hunter")
    with ask.group("Scores: any left empty is rolled"):
        scores = {
            score: ask.maybe_number(score.lower(), score, low=0 if score == "HP" else 1, high=MOST_SCORE)
            for score in (*ask.game.rules["core"]["abilities"], "HP")
        }
    armour = ask.number("armour", "Armour", 0, low=0, high=MOST_SCORE)
    weapon = harm.ask_pool(ask, "weapon", "Weapon dice", ask.game.figure("plain-weapon"))
    devices = ask.game.catalog("devices").entries
    for_fights = {key: entry["name"] for key, entry in devices.items() if "data" in entry or "armour" in entry}
    with ask.group("Electric devices and underwear", folded=True):
        carried = ask.many("devices", "Carries", for_fights)
        excelador = cha.ask_excelador(ask)
    return Character(name, scores, armour, weapon, carried, excelador)


def roll_character(roll: Roll, given: Character) -> dict[str, Any]:
    devices = [roll.game.catalog("devices").entry(key) for key in given.devices]
    armour = max([given.armour, *(device.get("armour") or 0 for device in devices)])
    return given._asdict() | {"scores": roll_scores(roll, given.scores), "armour": armour}


@tool("character", "Character", ask=ask_character, saves=CHARACTER, source="Borrowed from Electric Bastionland")
def character(roll: Roll, given: Character) -> Sheet:
    made = roll_character(roll, given)
    for name, score in made["scores"].items():
        roll.reveal(name.lower(), score)
    devices = roll.game.catalog("devices")
    scores = [blocks.field(name, score, path=roll.path(name.lower())) for name, score in made["scores"].items()]
    sheet = blocks.section(
        given.name,
        *scores,
        blocks.stats({"Armour": made["armour"], "Weapon": made["weapon"]}),
        *(blocks.field("Carries", devices.entry(key)["name"], ref=f"devices/{key}") for key in given.devices),
        blocks.field("Wears", cha.WEAR, ref="foundation-wear") if given.excelador else None,
        mark="borrowed",
    )
    line = ", ".join(f"{name} {score}" for name, score in made["scores"].items())
    return Sheet(given.name, f"{given.name}: {line}", [sheet], made)
