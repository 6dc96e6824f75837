"""Filling in whatever the player left open, so that the build stays legal at every step."""

from collections.abc import Iterator
from itertools import product

from rollbook.catalog import Entry
from rollbook.game import Game
from rollbook.games.aftermath.characters import build as builds
from rollbook.games.aftermath.characters import legality
from rollbook.games.aftermath.characters.build import Build, data
from rollbook.games.aftermath.state import ATTRIBUTES
from rollbook.tools import Roll

# These weights only shape what one tap tends to give. They are not rules of the game.
_FLAW_COUNTS = {"0": 2, "1": 3, "2": 2}
_FRESH, _REPEATED, _FAVOURED = 6, 1, 600


def possible_genotypes(game: Game, build: Build) -> Iterator[tuple[str, str]]:
    for key, name in game.catalog("genotypes").options().items():
        if legality.is_legal(game, build._replace(genotype=key)):
            yield key, name


def possible_kinds(game: Game, build: Build) -> dict[str, Entry]:
    kinds = builds.kinds_for(game, build)
    return {key: kind for key, kind in kinds.items() if legality.is_legal(game, build._replace(kind=key))}


def deal(roll: Roll, build: Build, pick_kind: bool) -> Build:
    game = roll.game
    if not build.genotype:
        build = build._replace(genotype=roll.pick("genotype", dict(possible_genotypes(game, build))))
    if pick_kind and not build.kind and (kinds := possible_kinds(game, build)):
        weights = [data(kind).get("weight", 1) for kind in kinds.values()]
        build = build._replace(kind=roll.pick("kind", {key: kind["name"] for key, kind in kinds.items()}, weights))
    build = _careers(roll.scope("careers"), build)
    for catalog in builds.TRAITS:
        if _owes_a_loan(game, build, catalog):
            build = _one_more(roll, build, catalog) or build
    if not build.boons:
        if not build.flaws:
            count = int(roll.pick("flaws/count", list(_FLAW_COUNTS), list(_FLAW_COUNTS.values())))
            for _ in range(count):
                build = _one_more(roll, build, "flaws") or build
        while richer := _one_more(roll, build, "boons"):
            build = richer
    build = _enhanced(roll, build)
    spread = _spread(roll, "careers/ranks", legality.rank_range(game, build), builds.career_budget(game, build), {})
    build = build._replace(ranks=spread)
    leanings = _leanings(game, build)
    for group in legality.GROUPS:
        spread = _spread(roll, group, legality.point_range(game, build, group), game.rules["creation"][group], leanings)
        build = build._replace(points=build.points | spread)
    return build


def _careers(roll: Roll, build: Build) -> Build:
    game = roll.game
    build = build._replace(careers=builds.all_careers(game, build))
    while len(build.careers) < game.rules["creation"]["careers"]:
        powered = builds.power_sources(game, build) or data(builds.kind_of(game, build)).get("vehicle")
        left = {
            key: entry["name"]
            for key, entry in game.catalog("careers").entries.items()
            if key not in build.careers
            and (not build.world or key in build.world["careers"])
            and not (powered and "power" in data(entry))
        }
        build = build._replace(careers=[*build.careers, roll.pick(str(len(build.careers) + 1), left)])
    return build


def _owes_a_loan(game: Game, build: Build, catalog: str) -> bool:
    """Adaptable or Debilitation is taken, and nothing is borrowed yet."""
    taken, genotype = builds.traits(game, build, [catalog]), builds.genotype_of(game, build)
    return any(data(e).get("borrows") for e in taken) and not any(builds.is_foreign(genotype, e) for e in taken)


def _one_more(roll: Roll, build: Build, catalog: str) -> Build | None:
    game, taken = roll.game, build.taken(catalog)
    owed, genotype = _owes_a_loan(game, build, catalog), builds.genotype_of(game, build)
    if catalog == "boons" and not owed and builds.worth(game, build, catalog) >= builds.boon_budget(game, build):
        return None
    left = {
        key: entry["name"]
        for key, entry in legality.open_traits(game, build, catalog).items()
        if (builds.is_foreign(genotype, entry) or not owed)
        and not (catalog == "flaws" and data(entry).get("borrows"))
        and _fits(game, build, catalog, entry)
    }
    if not left:
        return None
    favoured = data(genotype).get("favours")
    wanting = taken.count(favoured or "") < data(builds.kind_of(game, build)).get("favoured-times", 1)
    weights = [_FAVOURED if key == favoured and wanting else _REPEATED if key in taken else _FRESH for key in left]
    return build.adding(catalog, roll.pick(f"{catalog}/{len(taken) + 1}", left, weights))


def _fits(game: Game, build: Build, catalog: str, trait: Entry) -> bool:
    more = build.adding(catalog, trait["id"])
    if any(legality.trait_problems(game, more, catalog)):
        return False
    # The other rules are slower to check, and few traits bear on them.
    touches_ranks = data(trait).keys() & {"rank", "power"}
    touches_points = build.points and data(trait).keys() & {"change", "limit"}
    return not (touches_ranks or touches_points) or legality.is_legal(game, more)


def _enhanced(roll: Roll, build: Build) -> Build:
    lacking = data(builds.kind_of(roll.game, build)).get("lacks", ())
    while len(build.enhanced) < len(builds.effects(roll.game, build, "enhances")):
        raised = {name: build._replace(enhanced=[*build.enhanced, name]) for name in ATTRIBUTES if name not in lacking}
        left = {name: name.title() for name, each in raised.items() if legality.is_legal(roll.game, each)}
        build = raised[roll.pick(f"enhanced-{len(build.enhanced) + 1}", left)]
    return build


def _leanings(game: Game, build: Build) -> dict[str, int]:
    """How much the character's past favours each ability."""
    leanings = dict.fromkeys(data(builds.genotype_of(game, build)).get("leans", ()), 2)
    for key, rank in build.ranks.items():
        for name in data(builds.career(game, key)).get("leans", ()):
            leanings[name] = leanings.get(name, 0) + rank
    for trait in builds.traits(game, build):
        for name in data(trait).get("always", ()):
            leanings[name] = leanings.get(name, 0) + 2 if data(trait)["dice"] > 0 else 0
    return leanings


def _spread(roll: Roll, name: str, spans: dict[str, range], budget: int, leanings: dict[str, int]) -> dict[str, int]:
    """One pick among every legal way to spend the budget, so that the reader can pick another."""
    ways = [dict(zip(spans, points, strict=True)) for points in product(*spans.values()) if sum(points) == budget]
    if len(ways) == 1:
        return ways[0]
    keyed = {"/".join(map(str, way.values())): way for way in ways}
    labels = {
        key: ", ".join(f"{n.replace('-', ' ').title()} {p}" for n, p in way.items()) for key, way in keyed.items()
    }
    weights = [(1 + sum(max(points, 0) * leanings.get(key, 0) for key, points in way.items())) ** 3 for way in ways]
    return keyed[roll.pick(name, labels, weights)]
