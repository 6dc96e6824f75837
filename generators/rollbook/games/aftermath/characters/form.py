"""The builder's form: the book's nine steps, any of which can be left to chance."""

from typing import Any, NamedTuple

from rollbook import blocks
from rollbook.games.aftermath.characters import build as builds
from rollbook.games.aftermath.characters import legality
from rollbook.games.aftermath.characters.allowance import average_equipment_points
from rollbook.games.aftermath.characters.bodies import ask_body, fittings
from rollbook.games.aftermath.characters.build import Build, data
from rollbook.games.aftermath.characters.dealing import possible_genotypes, possible_kinds
from rollbook.games.aftermath.equipment.asking import ask_gear, gear_problems
from rollbook.games.aftermath.equipment.shop import MOST_POINTS
from rollbook.games.aftermath.equipment.wares import Item, spent
from rollbook.games.aftermath.names import ask_style
from rollbook.games.aftermath.state import ATTRIBUTES
from rollbook.games.aftermath.vehicles.design import Vehicle
from rollbook.games.aftermath.world import equipment_tech_level
from rollbook.tools import Ask

# Wide enough that a number past the rules' limits is met with the rule.
WILDEST = 20


class Outfit(NamedTuple):
    # None to roll them.
    points: int | None
    tech_level: int
    gear: list[Item]
    # A Vehicle Bot's own design.
    body: Vehicle | None


class Mutated(NamedTuple):
    mutations: list[dict[str, Any]]
    # The rolls that gave them, as `mutation_rolls` counts them. A Superfreak is one roll.
    gifts: int = 0
    flaws: int = 0


class Order(NamedTuple):
    build: Build
    species: str
    mutated: Mutated
    outfit: Outfit
    name: str
    name_style: str
    story: str


def _offered(ask: Ask, catalog: str, present: list[str] | None) -> dict[str, str]:
    """What a world lacks stays on the list, so that choosing it is explained."""
    options = ask.game.catalog(catalog).options()
    if present is None or not ask.showing:
        return options
    absent = {key: f"{name} (not in this world)" for key, name in options.items() if key not in present}
    return {key: name for key, name in options.items() if key in present} | absent


def _ask_genotype(ask: Ask, build: Build) -> tuple[Build, str]:
    options = _offered(ask, "genotypes", build.world["genotypes"] if build.world else None)
    build = build._replace(genotype=ask.choice("genotype", "Genotype", options, blank="Roll it"))
    kinds = builds.kinds_for(ask.game, build) if ask.showing else ask.game.catalog("kinds").entries
    if not kinds:
        return build, ""
    kind = ask.choice("kind", "Kind", {key: entry["name"] for key, entry in kinds.items()}, blank="Any")
    species = ask.text("species", "Species or model", help="Name your own, such as Fox or Djinn.")
    if species and not builds.kinds_for(ask.game, build):
        ask.problem(
            "A species or model needs the genotype Awakened Animal, Awakened Plant, Bot or Supernatural Entity."
        )
    for key, entry in builds.kinds_for(ask.game, build).items():
        if species.title() in (entry["name"], *data(entry).get("species", ())):
            kind = kind or key
    return build._replace(kind=kind), species


def _ask_points(ask: Ask, build: Build, group: str) -> Build:
    answers = {
        name: ask.maybe_number(name, name.title(), low=-WILDEST, high=WILDEST) for name in legality.GROUPS[group]
    }
    points = {name: answer for name, answer in answers.items() if answer is not None}
    ask.show(blocks.meter("Points spent", sum(points.values()), ask.game.rules["creation"][group]))
    return build._replace(points=build.points | points)


def _ask_traits(ask: Ask, build: Build) -> Build:
    game = ask.game
    if ask.showing and not build.genotype:
        ask.show(blocks.text("Choose a genotype to see its boons and flaws.", "note"))
        return build
    for catalog in builds.TRAITS:
        entries = legality.open_traits(game, build, catalog) if ask.showing else game.catalog(catalog).entries
        counts = ask.counts(catalog, catalog.title(), {k: _trait_label(ask, e) for k, e in entries.items()}, most=9)
        if ask.showing:
            meanings = (blocks.field(entry["name"], "", entry["text"]) for entry in entries.values())
            ask.show(blocks.section(f"What these {catalog} do", *meanings, folded=True))
        for key in (key for key, count in counts.items() for _ in range(count)):
            build = build.adding(catalog, key)
        if build.genotype and (more := sorted(legality.open_traits(game, build, catalog).keys() - entries.keys())):
            options = {key: _trait_label(ask, game.catalog(catalog).entry(key)) for key in more}
        else:
            options = {} if ask.showing else game.catalog(catalog).options()
        word = catalog.removesuffix("s")
        if options and (key := ask.choice(f"borrowed-{word}", f"Borrowed {word}", options, blank="Roll it")):
            build = build.adding(catalog, key)
    for number in range(1, len(builds.effects(game, build, "enhances")) + 1):
        options = {name: name.title() for name in ATTRIBUTES}
        if name := ask.choice(f"enhanced-{number}", "Enhanced Attribute", options, blank="Roll it"):
            build = build._replace(enhanced=[*build.enhanced, name])
    if build.genotype:
        ask.show(blocks.meter("Boons taken", builds.worth(game, build, "boons"), builds.boon_budget(game, build)))
    return build


def _trait_label(ask: Ask, entry: dict[str, Any]) -> str:
    price = f" (counts as {entry['cost']})" if "cost" in entry else ""
    return f"{entry['name']}{price if ask.showing else ''}"


def _ask_careers(ask: Ask, build: Build) -> Build:
    game = ask.game
    options = _offered(ask, "careers", build.world["careers"] if build.world else None)
    hint = f"Up to {game.rules['creation']['careers']}, counting any that your genotype demands. The rest are rolled."
    build = build._replace(careers=ask.many("careers", "Your careers", options, help=hint))
    least = builds.least_ranks(game, build)
    for key in builds.all_careers(game, build):
        hint = f"Your genotype needs {least[key]} or more." if key in least else ""
        label = f"{builds.career(game, key)['name']} rank"
        if (rank := ask.maybe_number(key, label, low=0, high=WILDEST, help=hint)) is not None:
            build = build._replace(ranks=build.ranks | {key: rank})
    spending = sum(span[0] for span in legality.rank_range(game, build).values())
    ask.show(blocks.meter("Points spent", spending, builds.career_budget(game, build)))
    return build


def _ask_mutations(ask: Ask, build: Build) -> tuple[Build, Mutated]:
    hint = "Any still owed are rolled. A Mutant can then roll them again with Drift dice, on the sheet."
    if not (saved := ask.saved("mutations", "Saved mutations", "mutations", help=hint)):
        return build, Mutated([])
    mutations = saved.state["mutations"]
    rolls = saved.state.get("finished") or len({each["path"].partition("/")[0] for each in mutations})
    gifts, flaws = (0, rolls) if any(each["flaw"] for each in mutations) else (rolls, 0)
    if builds.own_career(ask.game, build) == "mutant" and "mutant" not in build.ranks:
        at_rank_zero, _ = builds.mutation_rolls(ask.game, build)
        build = build._replace(ranks=build.ranks | {"mutant": max(gifts - at_rank_zero, 1)})
    most_gifts, most_flaws = builds.mutation_rolls(ask.game, build)
    if gifts > most_gifts:
        ask.problem(
            f"A Mutant rolls once for each rank, from 0 (p. 68). These are {gifts} rolls; you have {most_gifts}."
        )
    if flaws > most_flaws:
        ask.problem(f"Each mutation rolled as a flaw needs the flaw Mutation (p. 68). Take {flaws - most_flaws} more.")
    return build, Mutated(mutations, gifts, flaws)


def _ask_languages(ask: Ask, build: Build) -> Build:
    named = [entry["name"] for key, entry in ask.game.catalog("languages").entries.items() if key != "native"]
    known = ask.many("languages", "Languages", named)
    tongues = ask.text("native", "Native tongues", help="With commas between them.").split(",")
    known += [tongue.strip() for tongue in tongues if tongue.strip()]
    build = build._replace(languages=list(dict.fromkeys([builds.common_tongue(ask.game), *known])) if known else [])
    ask.show(blocks.meter("Languages", len(build.languages), builds.most_languages(ask.game, build)))
    return build


def _ask_outfit(ask: Ask, build: Build) -> Outfit:
    world, top = build.world, ask.game.rules["creation"]["tech-level"]
    level = equipment_tech_level(ask.game, world) if world else ask.number("tl", "Tech level", top, low=0, high=top)
    wheeled = data(builds.kind_of(ask.game, build)).get("vehicle")
    body = ask_body(ask, level, "Its upgrades cost EP. With none, a bare one is rolled.") if wheeled else None
    hint = "Blank to roll them. If you choose gear, blank takes the average."
    points = ask.maybe_number("points", "Equipment points", low=0, high=MOST_POINTS, help=hint)
    gear = ask_gear(ask, level)
    owned = gear + fittings(ask.game, body)
    if owned and points is None:
        points = average_equipment_points(ask.game, world)
    if points is not None:
        ask.show(blocks.meter("EP spent", spent(owned), points))
        for problem in gear_problems(ask.game, owned, points, level):
            ask.problem(problem)
    return Outfit(points, level, gear, body)


def _report(ask: Ask, build: Build) -> None:
    game = ask.game
    if (
        not (found := legality.problems(game, build))
        and not build.genotype
        and not any(possible_genotypes(game, build))
    ):
        found = ["No genotype allows all of these choices. Choose a genotype to see which rule stands in the way."]
    if not found and builds.kinds_for(game, build) and not build.kind and not possible_kinds(game, build):
        found = ["No kind allows all of these choices. Choose a kind to see which rule stands in the way."]
    for problem in found:
        ask.problem(problem)


def ask_order(ask: Ask) -> Order:
    saved = ask.saved("world", "World", "world", help="It limits genotypes, careers and gear.")
    build, species = _ask_genotype(ask, Build("", "", {}, [], {}, [], [], [], [], saved.state if saved else None))
    with ask.group("Build step by step", folded=True):
        ask.show(blocks.text("Fill in what you care about. Whatever you leave blank is rolled.", "note"))
        for group, title in legality.TITLES.items():
            with ask.group(title, folded=True):
                build = _ask_points(ask, build, group)
        with ask.group("Boons and flaws", folded=True):
            build = _ask_traits(ask, build)
        with ask.group("Careers", folded=True):
            build = _ask_careers(ask, build)
        with ask.group("Mutations", folded=True):
            build, mutations = _ask_mutations(ask, build)
        with ask.group("Languages", folded=True):
            build = _ask_languages(ask, build)
        with ask.group("Equipment", folded=True):
            outfit = _ask_outfit(ask, build)
        with ask.group("Name and story", folded=True):
            name, style = ask.text("name", "Name"), ask_style(ask, "name-style", "Or a name in this style")
            story = ask.text("story", "Story")
    _report(ask, build)
    return Order(build, species, mutations, outfit, name, style, story)
