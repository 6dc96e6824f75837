"""The world: tables I to VIII, and all that follows from their rows."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.chance.branching import field_odds
from rollbook.game import Game
from rollbook.games.aftermath.state import World
from rollbook.tables.drawing import Drawn
from rollbook.tables.generator import Generated
from rollbook.tables.table import Row
from rollbook.tools import Ask, Roll, Sheet, tool

GENERATOR = "world-tables"
STEPS = ("final-age", "apocalypse", "time-frame", "species", "resources", "technology", "civilization", "supernatural")
EVERYWHERE = "Every world"
# An apocalypse that suggests a species makes it this many times as likely as any other.
_SUGGESTED = 12


class Choices(NamedTuple):
    # A row's text, by step or by the id of an apocalypse's own table.
    rows: dict[str, str]
    peoples: list[str]
    powers: str
    name: str


def _apocalypses(game: Game) -> dict[str, dict[str, str]]:
    """Each kind of apocalypse and each particular one, with the rows that lead to it."""
    ways = {}
    for kind in game.table("apocalypse").rows:
        ways[kind.label] = {"apocalypse": kind.label}
        for table in kind.calls():
            ways |= {row.label: {"apocalypse": kind.label, table: row.label} for row in game.table(table).rows}
    return ways


def _ask_apocalypse(ask: Ask, final_age: str) -> dict[str, str]:
    ways = _apocalypses(ask.game)
    options = {name: f"– {name}" if len(rows) > 1 else name for name, rows in ways.items()}
    rows = ways.get(ask.choice("apocalypse", "Apocalypse", options, blank="Roll it"), {})
    for age in ask.game.table("final-age").rows:
        for table, forced in age.force.items():
            if age.label == final_age and rows.get(table, forced) != forced:
                ask.problem(f"In the {age.label}, {rows['apocalypse']} is always the {forced} (p. 14).")
    return rows


def _powers(game: Game) -> list[str]:
    return [name for row in game.table("supernatural").rows for name in row.data.get("powers", ())]


def _non_humans(game: Game) -> dict[str, str]:
    return {key: entry["name"] for key, entry in game.catalog("genotypes").entries.items() if not entry.get("human")}


def ask_world(ask: Ask) -> Choices:
    rows: dict[str, str] = {}
    with ask.group("Choose any part", folded=True):
        name = ask.text("name", "Name")
        for step in ask.game.generator(GENERATOR).steps:
            if step.name == "apocalypse":
                rows |= _ask_apocalypse(ask, rows["final-age"])
            else:
                labels = [row.label for row in ask.game.table(step.table).rows]
                rows[step.name] = ask.choice(step.name, step.label, labels, blank="Roll it")
        powers = ask.choice("powers", "If only one kind of power exists", _powers(ask.game), blank="Either")
        peoples = ask.many("peoples", "Species to include", _non_humans(ask.game), help="They count towards table IV.")
    rows = {step: row for step, row in rows.items() if row}
    with ask.group("Odds through the whole chain", folded=True):
        steps = {step.name: step.label for step in ask.game.generator(GENERATOR).steps}
        if (wanted := ask.choice("odds-of", "Show the odds of", steps, blank="Nothing")) and ask.showing:
            odds = field_odds(ask.game, wanted, lambda roll: roll.generate(GENERATOR, rows))
            ask.show(blocks.chart(steps[wanted], odds))
    return Choices(rows, peoples, powers, name)


def _last(made: Generated, step: str) -> Drawn:
    return made.steps[step][0].leaves()[0]


def _years(years: int) -> str:
    for size, word in ((10**9, "billion"), (10**6, "million")):
        if years >= size:
            return f"{years / size:g} {word} years"
    return f"{years:,} years"


def _choose_powers(roll: Roll, made: Generated, chosen: str) -> blocks.Block | None:
    if not (kinds := _last(made, "supernatural").row.data.get("powers")):
        return None
    kind = chosen or roll.pick("powers", list(kinds))
    for name, added in kinds[kind].items():
        made.lists.setdefault(name, []).extend(added)
    return blocks.field("Powers", kind, path=roll.path("powers"))


def _choose_genotypes(roll: Roll, made: Generated, chosen: list[str]) -> dict[str, blocks.Block]:
    """Each genotype of the world, with a line that says how it came to be there."""
    catalog, row = roll.game.catalog("genotypes"), _last(made, "species").row

    def line(key: str, why: str, path: str = "") -> blocks.Block:
        return blocks.field(why, catalog.entries[key]["name"], path=path, ref=f"genotypes/{key}")

    found = {key: line(key, "Always") for key, entry in catalog.entries.items() if entry["needs"] == EVERYWHERE}
    found |= {(key := catalog.entry(name)["id"]): line(key, "From Fallout") for name in made.lists.get("genotypes", ())}
    if row.data.get("no-humans"):
        found = {key: shown for key, shown in found.items() if not catalog.entries[key].get("human")}
    extra = [key for key in chosen if key not in found]
    found |= {key: line(key, "Chosen") for key in extra}
    suggested = _last(made, "apocalypse").row.data.get("suggests", ())
    for number in range(len(extra), roll.total("species-count", row.data["others"])):
        # Only table VIII can make the supernatural real.
        left = {k: name for k, name in _non_humans(roll.game).items() if k not in found and k != "supernatural-entity"}
        name = f"people-{number + 1}"
        key = roll.pick(name, left, [_SUGGESTED if key in suggested else 1 for key in left])
        found[key] = line(key, "From table IV", roll.path(name))
    return found


def _peoples(roll: Roll, genotypes: dict[str, blocks.Block]) -> list[blocks.Block]:
    others = {key: name for key, name in _non_humans(roll.game).items() if key in genotypes}
    humans = [shown["value"] for key, shown in genotypes.items() if key not in others]
    everyone = (["Human"] if humans else []) + list(others.values())
    lines = [blocks.field("Humans", ", ".join(humans), ref="genotypes")] if humans else []
    masters: dict[str, str] = {}
    for key, name in others.items():
        relation = None
        if len(everyone) > 1:
            drawn = roll.table(f"relations-{key}", "species-relations")
            relation = drawn.block("Relations")
            free = [other for other in everyone if other != name and other not in masters]
            if drawn.row.data.get("ruled") and free:
                masters[name] = roll.pick(f"masters-{key}", free)
                relation = blocks.nest(relation, blocks.field("Masters", masters[name], path=f"masters-{key}"))
        lines.append(blocks.nest(genotypes[key], relation))
    return lines


def _settlements(roll: Roll, row: Row) -> blocks.Block:
    counts = {label: roll.total(f"settlements/{n}", dice) for n, (label, dice) in enumerate(row.data["counts"].items())}
    shown = {label: f"{count:,}" for label, count in counts.items()}
    if "army" in row.data:
        shown["Under arms"] = f"{roll.total('settlements/army', row.data['army'])}%"
    return blocks.stats(shown, path=roll.path("settlements"))


def _step(made: Generated, name: str, *following: blocks.Block | None) -> blocks.Block:
    step = next(step for step in made.generator.steps if step.name == name)
    head = made.steps[name][0].block(step.label)
    return blocks.nest(head, *head.get("blocks", ()), *following)


def equipment_tech_level(game: Game, world: World) -> int:
    """The Final Age limits what a character may own, unless aliens or machines brought better."""
    tables = [game.table(name) for kind in game.table("apocalypse").rows for name in kind.calls()]
    outside = any(row.data.get("outside-tech") for t in tables for row in t.rows if row.label == world["apocalypse"])
    return max(world["age_tech_level"], world["tech_level"] if outside else 0)


def _for_players(game: Game, world: World) -> blocks.Block:
    careers = game.catalog("careers").entries
    opened = [careers[key]["name"] for key in world["careers"] if careers[key]["needs"] != EVERYWHERE]
    closed = [entry["name"] for key, entry in careers.items() if key not in world["careers"]]
    points = game.rules["equipment-points"]
    figures = {
        "Made today": f"TL{world['tech_level']}",
        "Relics up to": f"TL{equipment_tech_level(game, world)}",
        "Equipment points": f"{points['dice']}{points['plus'] + world['equipment_modifier']:+}".removesuffix("+0"),
    }
    warning = "These people make better things than the Before-Time did. Decide who taught them, or reroll Technology."
    saved = {"world": {"name": world["apocalypse"], "kind": "world", "state": world}}
    return blocks.section(
        "For the players",
        blocks.stats(figures),
        blocks.text(warning, "warning", "ruling") if world["tech_level"] > world["age_tech_level"] else None,
        blocks.field(
            "Careers", ", ".join([f"The {len(world['careers']) - len(opened)} of every world", *opened]), ref="careers"
        ),
        blocks.field("Not found here", ", ".join(closed)) if closed else None,
        blocks.row(blocks.launch("Make a character here", "character", saved)),
    )


@tool(
    "world",
    "World",
    ask=ask_world,
    odds=("value", *STEPS),
    saves="world",
    about="One tap ends the world. Reroll, lock or pick any part, and the rest follows.",
    source="pp. 13-33",
)
def world(roll: Roll, choices: Choices) -> Sheet:
    if roll.wanted == "value":
        # The later tables cannot change the apocalypse, and would only multiply the branches.
        roll.reveal("value", _last(roll.generate("world-ending", choices.rows), "apocalypse").label)
    made = roll.generate(GENERATOR, choices.rows)
    last = {step: _last(made, step) for step in STEPS}
    span = last["time-frame"].row.data
    years = roll.total("years", span["dice"]) * span["years"]
    powers = _choose_powers(roll, made, choices.powers)
    genotypes = _choose_genotypes(roll, made, choices.peoples)
    opened = made.lists.get("careers", ())
    careers = roll.game.catalog("careers").entries
    state = World(
        final_age=last["final-age"].label,
        apocalypse=last["apocalypse"].label,
        time_frame=last["time-frame"].label,
        species=last["species"].label,
        resources=last["resources"].label,
        technology=last["technology"].label,
        civilization=last["civilization"].label,
        supernatural=last["supernatural"].label,
        years=years,
        tech_level=last["technology"].row.data["tech-level"],
        age_tech_level=last["final-age"].row.data["tech-level"],
        equipment_modifier=last["resources"].row.data["equipment"],
        genotypes=list(genotypes),
        careers=[key for key, entry in careers.items() if entry["needs"] == EVERYWHERE or entry["name"] in opened],
    )
    roll.reveal("years", years)
    roll.reveal("tech-level", state["tech_level"])
    roll.reveal("genotypes", ", ".join(shown["value"] for shown in genotypes.values()))
    roll.reveal("careers", ", ".join(careers[key]["name"] for key in state["careers"]))
    headline = f"{state['apocalypse']}, {_years(years)} on"
    summary = (
        f"{state['civilization']}; {state['technology']} technology; {state['resources']}; {state['supernatural']}."
    )
    shown = [
        blocks.verdict(f"{choices.name}: {headline}" if choices.name else headline, summary),
        blocks.section(
            "The end",
            _step(made, "final-age"),
            _step(made, "apocalypse"),
            _step(made, "time-frame", blocks.field("Time since", _years(years), path=roll.path("years"))),
        ),
        blocks.section("Who is left", _step(made, "species"), *_peoples(roll, genotypes)),
        blocks.section(
            "How they live",
            _step(made, "resources"),
            _step(made, "technology"),
            _step(made, "civilization", _settlements(roll, last["civilization"].row)),
            _step(made, "supernatural", powers),
        ),
        _for_players(roll.game, state),
    ]
    return Sheet(state["apocalypse"], f"{shown[0]['text']}. {summary}", shown, state)
