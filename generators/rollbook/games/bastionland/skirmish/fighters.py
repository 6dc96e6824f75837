"""Characters and monsters, as a fight holds them."""

from typing import Any

from rollbook import fight
from rollbook.catalog import Entry
from rollbook.fight import Fighter, State
from rollbook.game import Game
from rollbook.games.bastionland.cha import EXCELADOR
from rollbook.games.bastionland.harm import Body
from rollbook.names import slug

Attack = dict[str, Any]
PARTY, MONSTERS = "Party", "Monsters"
CONDITIONS = ("critical", "dead", "scar due", "webbed", "puffed up", "blood master", EXCELADOR)


def monster(entry: Entry) -> Fighter:
    meters = {label: [entry[label.lower()]] * 2 for label in ("HP", "STR") if entry[label.lower()]}
    fighter = {"name": entry["name"], "side": MONSTERS, "armour": entry.get("armour") or 0, "meters": meters}
    # Its attacks count their own uses, so each monster needs copies.
    attacks = [dict(each) for each in entry["data"]["attacks"]]
    return {**fighter, **entry["data"], "attacks": attacks, "entry": entry["id"]}


def character(game: Game, made: dict[str, Any], side: str = PARTY) -> Fighter:
    devices = [game.catalog("devices").entry(key).get("data", {}) for key in made["devices"]]
    attacks = [dict(attack) for device in devices for attack in device.get("attacks", ())]
    extras = {key: device[key] for device in devices for key in ("retort", "pulls", "drains") if key in device}
    labels = ("HP", "STR", "CHA") if "drains" in extras else ("HP", "STR")
    return extras | {
        "name": made["name"],
        "side": side,
        "armour": made["armour"],
        "meters": {label: [made["scores"][label]] * 2 for label in labels},
        "attacks": [{"name": "Weapon", "dice": made["weapon"]}, *attacks],
        "flags": [EXCELADOR] if made["excelador"] else [],
    }


def join(state: State, fighter: Fighter) -> None:
    fight.join(state, fighter | {"floors": dict.fromkeys(fighter["meters"], 0)})


def is_dead(fighter: Fighter) -> bool:
    return "dead" in fighter["flags"] or fight.level(fighter, "STR") <= 0


def stands(fighter: Fighter) -> bool:
    return not is_dead(fighter) and "critical" not in fighter["flags"]


def ally_key(fighter: Fighter, attack: str) -> str:
    return f"{slug(fighter['name'])}-{attack}"


def usable(fighter: Fighter) -> dict[str, Attack]:
    return {
        slug(attack["name"]): attack
        for attack in fighter["attacks"]
        if attack.get("uses", 1)
        and not ("braces" in attack and "puffed up" in fighter["flags"])
        and (is_dead(fighter) if attack.get("when") == "dead" else stands(fighter))
    }


def armour(fighter: Fighter) -> int:
    braced = [attack.get("braces", 0) for attack in fighter["attacks"] if "puffed up" in fighter["flags"]]
    return int(max([fighter["armour"], *braced]))


def body(fighter: Fighter) -> Body:
    hp = fight.level(fighter, "HP") if "HP" in fighter["meters"] else 0
    return Body(hp, fight.level(fighter, "STR"), fighter.get("steadfast", False))
