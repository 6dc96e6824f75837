"""The figures on a sheet, from what was bought and all that changes it."""

from rollbook.game import Game
from rollbook.games.aftermath.characters import build as builds
from rollbook.games.aftermath.characters import nature
from rollbook.games.aftermath.characters.build import Build, data
from rollbook.games.aftermath.mutations.effects import mutate
from rollbook.games.aftermath.state import ATTRIBUTES, COMBAT, Bought, Character


def new_character(game: Game, build: Build, name: str = "", species: str = "") -> Character:
    """A finished build, with no mutations or gear yet."""
    character = Character(
        name=name,
        genotype=build.genotype,
        kind=build.kind,
        species=species,
        bought=Bought(
            attributes={key: build.points[key] for key in ATTRIBUTES},
            combat={key: build.points[key] for key in COMBAT},
            careers={key: build.ranks[key] for key in builds.all_careers(game, build)},
        ),
        attributes={},
        combat={},
        careers={},
        boons=list(build.boons),
        flaws=list(build.flaws),
        enhanced=list(build.enhanced),
        details={},
        mutations=[],
        gear=[],
        languages=list(build.languages),
        literate=False,
        story="",
        tech_level=game.rules["creation"]["tech-level"],
        equipment_points=0,
        lifeblood=[0, 0],
        hero_points=[0, 0],
        power=[0, 0],
        power_kind="",
        armour=0,
        moves={},
        damage={},
        conditions={},
        losses={},
        frenzies=0,
        exposures={},
        world=build.world,
    )
    recount(game, character)
    return character


def _power(game: Game, build: Build, mind: int) -> tuple[str, int]:
    ranks, kind, power = builds.ranks(game, build), "", 0
    for kind, career in builds.power_sources(game, build).items():
        measure = mind if game.figure("power-from") == "Mind" else ranks.get(career, 0)
        power = game.rules["power"]["base"] + measure + builds.changes(game, build).get(kind, 0)
    if kind != "PK" and data(builds.kind_of(game, build)).get("power-a-rank"):
        return "AP", power + ranks[builds.own_career(game, build)]
    return kind, power


def _resized(meter: list[int], most: int) -> list[int]:
    """Keeps what has been lost or spent."""
    return [meter[0] + most - meter[1], most]


def recount(game: Game, character: Character) -> None:
    """Works every figure out again, in place."""
    build = builds.build_of(character)
    numbers, changed, ranks = builds.abilities(game, build), builds.changes(game, build), builds.ranks(game, build)
    kind = data(builds.kind_of(game, build))
    power_kind, numbers["power"] = ("", 0) if kind.get("vehicle") else _power(game, build, numbers["mind"])
    numbers["lifeblood"] = game.rules["lifeblood"]["base"] + numbers["strength"] + changed.get("lifeblood", 0)
    numbers["armour"] = ranks[builds.own_career(game, build)] if kind.get("armour-a-rank") else 0
    if character["mutations"]:
        numbers = mutate(game, numbers, character["mutations"])
    if body := character.get("vehicle"):
        numbers["lifeblood"] = body["ss"]
    for name in ("strength", "lifeblood"):
        numbers[name] += sum(changes.get(name, 0) for changes in character["conditions"].values())
    numbers["lifeblood"] -= character["losses"].get("lifeblood", 0)
    character["attributes"] = {name: numbers[name] for name in ATTRIBUTES}
    character["combat"] = {name: numbers[name] for name in COMBAT}
    character["careers"] = ranks
    character["armour"], character["moves"] = numbers["armour"], nature.speeds(game, build, character["mutations"])
    character["damage"] = nature.by_rank(nature.inborn(game, build).get("damage", {}), nature.own_rank(game, build))
    character["power_kind"] = power_kind or ("PK" if numbers["power"] else "")
    character["lifeblood"] = _resized(character["lifeblood"], numbers["lifeblood"])
    character["power"] = _resized(character["power"], numbers["power"])
    hero_points = game.rules["hero-points"] + changed.get("hero-points", 0) - character["losses"].get("hero-points", 0)
    character["hero_points"] = [max(n, 0) for n in _resized(character["hero_points"], hero_points)]
    schooling = [builds.genotype_of(game, build), *(builds.career(game, key) for key in ranks)]
    character["literate"] = any(data(entry).get("literate") for entry in schooling)


def rest(game: Game, character: Character) -> None:
    character["conditions"], character["frenzies"] = {}, 0
    recount(game, character)
    for meter in (character["lifeblood"], character["hero_points"], character["power"]):
        meter[0] = meter[1]
