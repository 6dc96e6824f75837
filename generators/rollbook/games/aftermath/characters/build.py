"""A character's choices, whole or partly made, and what they add up to."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from rollbook.catalog import Entry
from rollbook.game import Game
from rollbook.games.aftermath.state import ATTRIBUTES, COMBAT, Character, World

TRAITS = ("boons", "flaws")
ONE_POWER = "Nobody can be both a psychic and a sorcerer (p. 87). Give up one of the two."


class Build(NamedTuple):
    """Whatever is empty or missing has yet to be decided."""

    genotype: str
    kind: str
    # Points spent, on attributes and combat abilities alike.
    points: dict[str, int]
    careers: list[str]
    ranks: dict[str, int]
    boons: list[str]
    flaws: list[str]
    enhanced: list[str]
    languages: list[str]
    world: World | None

    def taken(self, catalog: str) -> list[str]:
        return self.boons if catalog == "boons" else self.flaws

    def adding(self, catalog: str, key: str) -> "Build":
        if catalog == "boons":
            return self._replace(boons=[*self.boons, key])
        return self._replace(flaws=[*self.flaws, key])


def build_of(character: Character) -> Build:
    bought = character["bought"]
    return Build(
        character["genotype"],
        character["kind"],
        bought["attributes"] | bought["combat"],
        list(bought["careers"]),
        bought["careers"],
        character["boons"],
        character["flaws"],
        character["enhanced"],
        character["languages"],
        character["world"],
    )


def data(entry: Entry) -> dict[str, Any]:
    return entry.get("data") or {}


def genotype_of(game: Game, build: Build) -> Entry:
    return game.catalog("genotypes").entry(build.genotype) if build.genotype else {}


def kind_of(game: Game, build: Build) -> Entry:
    return game.catalog("kinds").entry(build.kind) if build.kind else {}


def kinds_for(game: Game, build: Build) -> dict[str, Entry]:
    name = genotype_of(game, build).get("name")
    return {key: entry for key, entry in game.catalog("kinds").entries.items() if entry["genotype"] == name}


def career(game: Game, key: str) -> Entry:
    return game.catalog("genotype-careers").entries.get(key) or game.catalog("careers").entry(key)


def traits(game: Game, build: Build, catalogs: Iterable[str] = TRAITS) -> list[Entry]:
    return [game.catalog(name).entry(key) for name in catalogs for key in build.taken(name)]


def effects(game: Game, build: Build, name: str) -> list[Any]:
    """What each boon and flaw has under that name in its data."""
    return [data(entry)[name] for entry in traits(game, build) if name in data(entry)]


def changes(game: Game, build: Build) -> dict[str, int]:
    total: dict[str, int] = {}
    enhancing = zip(build.enhanced, effects(game, build, "enhances"), strict=False)
    for change in effects(game, build, "change") + [{name: by} for name, by in enhancing]:
        for name, by in change.items():
            total[name] = total.get(name, 0) + by
    return total


def ceilings(game: Game, build: Build) -> dict[str, int]:
    """How high each attribute and combat ability can ever go. A flaw's limit outranks a boon's."""
    limits: dict[str, int] = dict.fromkeys(ATTRIBUTES + COMBAT, game.rules["creation"]["ceiling"])
    limits |= dict(zip(build.enhanced, effects(game, build, "enhanced-limit"), strict=False))
    for limit in effects(game, build, "limit"):
        limits |= limit
    return limits


def abilities(game: Game, build: Build) -> dict[str, int]:
    """Attributes and combat abilities, before any mutation."""
    changed = changes(game, build)
    return {name: build.points.get(name, 0) + changed.get(name, 0) for name in ATTRIBUTES + COMBAT}


def own_career(game: Game, build: Build) -> str:
    return str(data(genotype_of(game, build)).get("career", ""))


def least_ranks(game: Game, build: Build) -> dict[str, int]:
    """The careers that the genotype demands, and the ranks that must be bought in them."""
    least = dict(data(genotype_of(game, build)).get("requires", {}))
    if own := own_career(game, build):
        least[own] = max(1, -sum(effects(game, build, "rank")))
    return least


def all_careers(game: Game, build: Build) -> list[str]:
    return list(dict.fromkeys([*least_ranks(game, build), *build.careers]))


def ranks(game: Game, build: Build) -> dict[str, int]:
    """Ranks as played, with the careers that a kind or a boon gives."""
    played = {key: build.ranks.get(key, 0) for key in all_careers(game, build)}
    if own := own_career(game, build):
        played[own] += sum(effects(game, build, "rank"))
    for given in [data(kind_of(game, build)).get("career", {}), *effects(game, build, "career")]:
        for key, rank in given.items():
            played[key] = played.get(key, 0) + rank
    return played


def rank_ceiling(game: Game, build: Build, key: str) -> int:
    raised = effects(game, build, "rank-limit") if key == own_career(game, build) else []
    return int(max([game.rules["creation"]["ceiling"], *raised]))


def career_budget(game: Game, build: Build) -> int:
    free = bool(own_career(game, build)) and game.figure("genotype-rank") == "is free"
    return int(game.rules["creation"]["career-points"] + free)


def is_foreign(genotype: Entry, trait: Entry) -> bool:
    return genotype["name"] not in trait["genotypes"]


def worth(game: Game, build: Build, catalog: str) -> int:
    """How many boons, or flaws, those taken count as. The price of Adaptable covers one borrowed boon."""
    taken, genotype = traits(game, build, [catalog]), genotype_of(game, build)
    borrowed = any(data(entry).get("borrows") for entry in taken) and any(is_foreign(genotype, e) for e in taken)
    return int(sum(entry.get("cost", 1) for entry in taken)) - borrowed


def boon_budget(game: Game, build: Build) -> int:
    return int(game.rules["creation"]["free-boons"]) + worth(game, build, "flaws")


def power_sources(game: Game, build: Build) -> dict[str, str]:
    """Each kind of power that the character has, with the career whose rank could measure it."""
    sources = dict.fromkeys(effects(game, build, "power"), own_career(game, build))
    return sources | {kind: key for key in build.careers if (kind := data(career(game, key)).get("power"))}


def most_languages(game: Game, build: Build) -> int:
    studied = sum(rank for key, rank in build.ranks.items() if data(career(game, key)).get("language-a-rank"))
    return int(game.rules["creation"]["languages"]) + max(abilities(game, build)["mind"], 0) + studied


def common_tongue(game: Game) -> str:
    return str(game.catalog("languages").entry("the-speak")["name"])


def mutation_rolls(game: Game, build: Build) -> tuple[int, int]:
    """How many are owed to the Mutant career and to boons, and how many to flaws."""
    boons, flaws = (sum(data(e).get("mutations", 0) for e in traits(game, build, [name])) for name in TRAITS)
    return ranks(game, build).get("mutant", -1) + 1 + boons, flaws
