"""What a character's body gives: speeds, harder blows, and conditions that come and go."""

from typing import Any

from rollbook.game import Game
from rollbook.games.aftermath.characters import build as builds
from rollbook.games.aftermath.characters.build import Build, data
from rollbook.games.aftermath.state import Character

FRENZY = "Blood-Frenzy"
WALKING = "Move"


def own_rank(game: Game, build: Build) -> int:
    return builds.ranks(game, build).get(builds.own_career(game, build), 0)


def by_rank(amounts: dict[str, str], rank: int) -> dict[str, int]:
    """Each amount is `rank`, `half`, `-rank` or `-half`. Those that come to 0 are left out."""
    sizes = {"rank": rank, "half": -(-rank // 2), "-rank": -rank, "-half": -rank // 2}
    return {name: sizes[amount] for name, amount in amounts.items() if rank}


def inborn(game: Game, build: Build) -> dict[str, Any]:
    """The data of the genotype, under that of the kind."""
    return data(builds.genotype_of(game, build)) | data(builds.kind_of(game, build))


def speeds(game: Game, build: Build, mutations: list[dict[str, Any]]) -> dict[str, int]:
    body, rank, human = inborn(game, build), own_rank(game, build), game.figure("base-move")
    if body.get("vehicle"):
        return {}
    slowings = builds.effects(game, build, "rooted-at")
    rooted = bool(slowings) and len(slowings) >= slowings[0]
    halvings = body.get("halves-move", 0) + sum(builds.effects(game, build, "halves-move"))
    base = 0 if rooted else max(human + builds.changes(game, build).get("move", 0), 0) / 2**halvings
    gait = "" if body.get("walks-with") in build.boons else body.get("walks", "")
    found = {WALKING: {"never": 0, "over-rank": base / max(rank, 1)}.get(gait, base)}
    for way, speed in body.get("moves", {}).items():
        found[way] = (base if speed == "times-rank" else speed) * max(rank, 1)
    for effects in (each["effects"] for each in mutations if "way" in each["effects"]):
        times, over = effects["move_scale"]
        found[effects["way"]] = human * times / over
    return {way: int(feet + 0.5) for way, feet in found.items()}


def switches(game: Game, character: Character) -> dict[str, dict[str, int]]:
    """The conditions that the player turns on and off, with what each changes."""
    build = builds.build_of(character)
    states = by_rank(inborn(game, build).get("states", {}), own_rank(game, build))
    found = {name: {"lifeblood": by} for name, by in states.items()}
    for condition in builds.effects(game, build, "condition"):
        found |= condition
    return found


def frenzy_dice(game: Game, character: Character) -> str:
    """Empty for one who has no Blood-Frenzy, by boon or by mutation."""
    keys = character["boons"] + [key for each in character["mutations"] for key in each["effects"].get("boons", ())]
    return next(filter(None, (data(game.catalog("boons").entry(key)).get("frenzy") for key in keys)), "")


def frenzies_left(character: Character) -> int:
    return max(character["careers"].get("barbarian", 0), 1) - character["frenzies"]
