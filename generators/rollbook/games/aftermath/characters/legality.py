"""The rules of creation. A partly made build breaks one only if no way of finishing it could be legal."""

from collections.abc import Iterator

from rollbook.catalog import Entry
from rollbook.game import Game
from rollbook.games.aftermath.characters import build as builds
from rollbook.games.aftermath.characters.build import Build, data
from rollbook.games.aftermath.state import ATTRIBUTES, COMBAT

GROUPS = {"attributes": ATTRIBUTES, "combat": COMBAT}
TITLES = {"attributes": "Attributes", "combat": "Combat abilities"}


def problems(game: Game, build: Build) -> list[str]:
    return list(_problems(game, build))


def is_legal(game: Game, build: Build) -> bool:
    return not any(_problems(game, build))


def _problems(game: Game, build: Build) -> Iterator[str]:
    yield from origin_problems(game, build)
    for group, names in GROUPS.items():
        if build.enhanced or not build.points.keys().isdisjoint(names):
            yield from point_problems(game, build, group)
    yield from career_problems(game, build)
    for catalog in builds.TRAITS:
        yield from trait_problems(game, build, catalog)
    if build.languages:
        yield from _language_problems(game, build)


def origin_problems(game: Game, build: Build) -> Iterator[str]:
    if not (genotype := builds.genotype_of(game, build)):
        return
    if build.world and build.genotype not in build.world["genotypes"]:
        present = ", ".join(game.catalog("genotypes").entry(key)["name"] for key in build.world["genotypes"])
        yield f"This world has no {genotype['name']} genotype (p. 13). It has: {present}."
    if (kind := builds.kind_of(game, build)) and kind["genotype"] != genotype["name"]:
        yield f"{kind['name']} is a kind of {kind['genotype']}, not of {genotype['name']}."


def _budget_problems(title: str, least: int, most: int, budget: int) -> Iterator[str]:
    if least > budget:
        yield f"{title} get {budget} points (p. 158), and these need {least}. Take back {least - budget}."
    elif most < budget:
        yield f"{title} get {budget} points (p. 158). Spend {budget - most} more, or leave one blank to have it rolled."


def point_range(game: Game, build: Build, group: str) -> dict[str, range]:
    """What may yet be spent on each ability of the group."""
    changed, ceilings = builds.changes(game, build), builds.ceilings(game, build)
    lacking, start = data(builds.kind_of(game, build)).get("lacks", ()), game.figure("starting-maximum")
    return {
        name: range(build.points[name], build.points[name] + 1)
        if name in build.points
        else range(1 if name in lacking else max(min(start, ceilings[name] - changed.get(name, 0)), 0) + 1)
        for name in GROUPS[group]
    }


def point_problems(game: Game, build: Build, group: str) -> Iterator[str]:
    rules, start, kind = game.rules["creation"], game.figure("starting-maximum"), builds.kind_of(game, build)
    spans, played, ceilings = (
        point_range(game, build, group),
        builds.abilities(game, build),
        builds.ceilings(game, build),
    )
    for name in GROUPS[group]:
        points = build.points.get(name, 0)
        if points and name in data(kind).get("lacks", ()):
            yield f"A {kind['name']} {kind['genotype']} has no {name.title()} (p. 48)."
        elif not rules["lowest"] <= points <= start:
            yield f"{name.title()} must start from {rules['lowest']} to {start} before boons, not at {points}."
        elif played[name] > ceilings[name]:
            yield f"With these boons and flaws {name.title()} is {played[name]}, and its ceiling is {ceilings[name]}."
    if sum(span[0] < 0 for span in spans.values()) > 1:
        yield f"Only one of the {TITLES[group].lower()} may start at {rules['lowest']}."
    least, most = sum(span[0] for span in spans.values()), sum(span[-1] for span in spans.values())
    yield from _budget_problems(TITLES[group], least, most, rules[group])


def rank_range(game: Game, build: Build) -> dict[str, range]:
    least, start = builds.least_ranks(game, build), game.figure("starting-maximum")
    return {
        key: range(build.ranks[key], build.ranks[key] + 1)
        if key in build.ranks
        else range(least.get(key, 0), max(start, least.get(key, 0)) + 1)
        for key in builds.all_careers(game, build)
    }


def career_problems(game: Game, build: Build) -> Iterator[str]:
    count, start = game.rules["creation"]["careers"], game.figure("starting-maximum")
    genotype, least, spans = builds.genotype_of(game, build), builds.least_ranks(game, build), rank_range(game, build)
    if len(spans) > count:
        demanded = "".join(f" {builds.career(game, key)['name']} must be one of them." for key in least)
        yield f"A new character has {count} careers (p. 158), not {len(spans)}.{demanded}"
    for key, span in spans.items():
        name = builds.career(game, key)["name"]
        if build.world and key not in least and key not in build.world["careers"]:
            yield f"This world has no {name} career (p. 13). It is found in: {builds.career(game, key).get('needs')}."
        if span[0] < least.get(key, 0):
            why = " to pay for its boons" if key == builds.own_career(game, build) and least[key] > 1 else ""
            yield f"This {genotype['name']} must buy {name} at rank {least[key]} or more{why} ({genotype['source']})."
        elif span[0] > max(start, least.get(key, 0)):
            yield f"{name} can start at rank {start} at most before boons, not at {span[0]}."
    most = sum(span[-1] for span in spans.values()) + start * max(count - len(spans), 0)
    yield from _budget_problems("Careers", sum(s[0] for s in spans.values()), most, builds.career_budget(game, build))
    if len(builds.power_sources(game, build)) > 1:
        yield builds.ONE_POWER


def may_borrow(game: Game, build: Build, catalog: str, trait: Entry) -> bool:
    """Whether a boon or flaw of another genotype is open to this character."""
    if data(trait).get("own"):
        return False
    if data(builds.genotype_of(game, build)).get("any-trait"):
        return True
    return not trait.get("racial") and any(data(e).get("borrows") for e in builds.traits(game, build, [catalog]))


def open_traits(game: Game, build: Build, catalog: str) -> dict[str, Entry]:
    genotype, entries = builds.genotype_of(game, build), game.catalog(catalog).entries
    own = {key: entry for key, entry in entries.items() if not builds.is_foreign(genotype, entry)}
    return own | {key: entry for key, entry in entries.items() if may_borrow(game, build, catalog, entry)}


def trait_problems(game: Game, build: Build, catalog: str) -> Iterator[str]:
    if not (genotype := builds.genotype_of(game, build)):
        return
    taken, word = build.taken(catalog), catalog.removesuffix("s")
    entries = {key: game.catalog(catalog).entry(key) for key in taken}
    foreign = [key for key in taken if builds.is_foreign(genotype, entries[key])]
    for key, entry in entries.items():
        name, facts = entry["name"], data(entry)
        if key in foreign and not may_borrow(game, build, catalog, entry):
            owners = " or ".join(entry["genotypes"])
            yield f"{name} is a {word} of the {owners} genotype, not of the {genotype['name']}."
        if taken.count(key) > (times := facts.get("times", 1)):
            yield f"{name} can be taken {'only once' if times == 1 else f'at most {times} times'}."
        if build.kind and facts.get("kind", build.kind) != build.kind:
            yield f"{name} is for the {facts['kind'].title()} kind alone ({genotype['source']})."
        if "paired" in facts and taken.count(key) > build.flaws.count(facts["paired"]):
            yield f"Each {name} needs the flaw {facts['paired'].title()} as well ({genotype['source']})."
    borrowed = [key for key in foreign if may_borrow(game, build, catalog, entries[key])]
    if len(borrowed) > 1 and not data(genotype).get("any-trait"):
        yield f"A {genotype['name']} can borrow one {word} from another genotype, not {len(borrowed)} (p. 50)."
    if catalog == "boons" and (spent := builds.worth(game, build, catalog)) > (most := builds.boon_budget(game, build)):
        yield f"One boon is free and each flaw pays for another. These count as {spent}, and you can afford {most}."


def _language_problems(game: Game, build: Build) -> Iterator[str]:
    if len(build.languages) > (most := builds.most_languages(game, build)):
        yield (
            f"This character can know {most} languages, not {len(build.languages)}. "
            "Each point that you put in Mind or Wise One allows another."
        )
