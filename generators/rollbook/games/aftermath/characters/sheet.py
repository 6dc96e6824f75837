"""A character as blocks."""

from collections.abc import Mapping

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.aftermath.characters import build as builds
from rollbook.games.aftermath.characters import nature
from rollbook.games.aftermath.characters.build import data
from rollbook.games.aftermath.characters.gear import gear_section
from rollbook.games.aftermath.equipment.profiles import protection
from rollbook.games.aftermath.mutations.effects import mutation_blocks
from rollbook.games.aftermath.mutations.rolling import weighing
from rollbook.games.aftermath.state import Character
from rollbook.games.aftermath.vehicles.sheet import vehicle_block
from rollbook.tools import Sheet

_HAZARDS = {
    "Take radiation": "radiation-exposure",
    "Touch Grey Slime": "slime-contact",
    "Cross a Warp Field": "warp-field",
    "Take psychic damage": "psychic-trauma",
    "Mutate": "mutate-character",
}


def career_name(game: Game, character: Character, key: str) -> str:
    """A genotype's career is named for the creature."""
    entry = builds.career(game, key)
    if named := data(entry).get("named-by"):
        return (character["species"] if named == "species" else character["details"].get(named)) or str(entry["name"])
    return str(entry["name"])


def ability_name(character: Character, key: str) -> str:
    terrifying = key == "appeal" and any(each["effects"].get("fear") for each in character["mutations"])
    return "Fear" if terrifying else key.title()


def origin(game: Game, character: Character) -> str:
    genotype = game.catalog("genotypes").entry(character["genotype"])["name"]
    return f"{genotype} ({character['species']})" if character["species"] else str(genotype)


def meters(character: Character) -> dict[str, tuple[str, list[int]]]:
    """Each thing that is tracked: its label, and its [now, most]."""
    found = {
        "lifeblood": ("SS" if "vehicle" in character else "Lifeblood", character["lifeblood"]),
        "hero-points": ("Hero Points", character["hero_points"]),
    }
    return found | ({"power": (character["power_kind"], character["power"])} if character["power_kind"] else {})


def _careers_text(game: Game, character: Character) -> str:
    ranked = sorted(character["careers"].items(), key=lambda pair: -pair[1])
    return ", ".join(f"{career_name(game, character, key)} {rank}" for key, rank in ranked)


def _plight(game: Game, character: Character) -> blocks.Block | None:
    build, level = builds.build_of(character), character["lifeblood"][0]
    words = data(builds.genotype_of(game, build))
    if level < game.rules["lifeblood"]["dead-below"]:
        if builds.effects(game, build, "undying"):
            return blocks.text("Only a bane can finish you. If this was none, go back to 0 LB.", "bad")
        return blocks.text(f"{words.get('past-saving', 'Dead')}, unless a Hero Point saves you.", "bad")
    if level <= 0 and nature.FRENZY in character["conditions"]:
        return blocks.text("Only the frenzy keeps you on your feet.", "warning")
    return blocks.text(f"{words.get('at-zero', 'Unconscious')}.", "warning") if level <= 0 else None


def _conditions(game: Game, character: Character) -> list[blocks.Block]:
    shown = []
    for name, changes in (nature.switches(game, character) | character["conditions"]).items():
        effect = ", ".join(f"{by:+} {'on all rolls' if key == 'rolls' else key.title()}" for key, by in changes.items())
        shown.append(blocks.check(f"{name}: {effect}", name in character["conditions"], "switch", {"condition": name}))
    if nature.FRENZY not in character["conditions"] and nature.frenzy_dice(game, character):
        left = nature.frenzies_left(character)
        shown += [blocks.row(blocks.button(f"Enter a Blood-Frenzy ({left} left)", "frenzy"))] if left > 0 else []
    return shown


def reckoning_buttons(character: Character) -> list[blocks.Block]:
    """One for each kind of radiation whose long-term roll is owed."""
    return [
        blocks.button(f"Long-term roll: {kind} {intensity}", "radiation-long-term", {"type": kind}, "warning")
        for kind, intensity in character["exposures"].items()
    ]


def _controls(character: Character) -> list[blocks.Block]:
    saved = {"name": character["name"], "kind": "character", "state": character}
    usual = blocks.row(
        blocks.launch("Attack", "attack", {"attacker": saved}, form=True),
        blocks.launch("Start a fight", "fight", {"party": [saved]}),
        blocks.form("Use a power", "psychic-power") if character["power_kind"] == "PK" else None,
        blocks.form("Refit", "refit") if "vehicle" in character else None,
        blocks.button("Rest", "rest"),
        blocks.form("Edit", "edit"),
        blocks.form("Next adventure", "upkeep"),
    )
    owed = reckoning_buttons(character)
    return [usual, blocks.row(*owed)] if owed else [usual]


def _meter(key: str, label: str, level: list[int]) -> blocks.Block:
    steps = [blocks.button(f"{by:+}", "track", {"meter": key, "by": by}, hint=f"{label} {by:+}") for by in (-1, 1)]
    more = None if key == "hero-points" else blocks.form("By…", "track", {"meter": key})
    return blocks.meter(label, level[0], level[1], *steps, more)


def _score(score: int, part: str, key: str, live: bool) -> blocks.Content:
    return blocks.form(str(score), "roll", {part: key}) if live else score


def _scores(
    game: Game, character: Character, scores: Mapping[str, int], part: str, path: str, live: bool
) -> blocks.Block:
    lacks = data(builds.kind_of(game, builds.build_of(character))).get("lacks", ())
    shown = {ability_name(character, key): _score(n, part, key, live) for key, n in scores.items() if key not in lacks}
    return blocks.stats(shown, path=path)


def _ranks(game: Game, character: Character, live: bool) -> blocks.Block:
    shown: dict[str, blocks.Content] = {}
    for key, rank in character["careers"].items():
        name = career_name(game, character, key)
        # A player may name a species after a career.
        shown[f"{name} (career)" if name in shown else name] = _score(rank, "ability", key, live)
    return blocks.stats(shown, path="careers/ranks")


def _careers(game: Game, character: Character) -> blocks.Block:
    lines = []
    for number, key in enumerate(character["careers"], 1):
        catalog = "careers" if key in game.catalog("careers").entries else "genotype-careers"
        name, words = career_name(game, character, key), builds.career(game, key)["text"]
        lines.append(blocks.field("Career", name, words, f"careers/{number}", ref=f"{catalog}/{key}"))
    return blocks.section("About these careers", *lines, path="careers", folded=True)


def _traits(game: Game, character: Character, catalog: str) -> list[blocks.Block]:
    taken, lines = builds.build_of(character).taken(catalog), []
    for key in dict.fromkeys(taken):
        entry, times = game.catalog(catalog).entry(key), taken.count(key)
        label, name = catalog.removesuffix("s").title(), entry["name"] + (f" x{times}" if times > 1 else "")
        path = f"{catalog}/{taken.index(key) + 1}"
        line = blocks.field(label, name, entry["text"], path, entry.get("mark", ""), f"{catalog}/{key}")
        if "enhances" in data(entry):
            raised = enumerate(character["enhanced"], 1)
            line = blocks.nest(line, *(blocks.field("Raises", key.title(), path=f"enhanced-{n}") for n, key in raised))
        elif key in character["details"]:
            line = blocks.nest(line, blocks.field("Yours", character["details"][key], path=f"details/{key}"))
        lines.append(line)
    return lines


def _nature(game: Game, character: Character) -> blocks.Block:
    def line(label: str, catalog: str, key: str) -> blocks.Block:
        entry = game.catalog(catalog).entry(key)
        words = " ".join(entry["text"].split()) if data(entry).get("on-sheet", catalog == "kinds") else ""
        return blocks.field(label, entry["name"], words, label.lower(), entry.get("mark", ""), f"{catalog}/{key}")

    reading = "Can read and write." if character["literate"] else ""
    return blocks.section(
        "Nature",
        line("Genotype", "genotypes", character["genotype"]),
        line("Kind", "kinds", character["kind"]) if character["kind"] else None,
        *(shown for catalog in builds.TRAITS for shown in _traits(game, character, catalog)),
        blocks.field("Languages", ", ".join(character["languages"]), reading, ref="languages"),
    )


def _body(game: Game, character: Character) -> blocks.Block | None:
    worn = protection(game, character["gear"])
    figures: dict[str, blocks.Content] = {
        "Armour": worn.armour + character["armour"],
        "Field": worn.field,
        "Agility in armour": worn.agility and f"{worn.agility:+}",
        "Strength in armour": worn.strength and f"{worn.strength:+}",
    }
    shown = {label: figure for label, figure in figures.items() if figure}
    shown |= {f"{blow.capitalize()} damage": f"{by:+}" for blow, by in character["damage"].items()}
    # Most people move as the core book says, and need no figure of ours.
    moves = {} if character["moves"] == {nature.WALKING: game.figure("base-move")} else character["moves"]
    shown |= {way: f"{feet} ft" for way, feet in moves.items()}
    return blocks.stats(shown, house=dict.fromkeys(moves, "base-move")) if shown else None


def _mutations(game: Game, character: Character, live: bool) -> blocks.Block | None:
    mutations = character["mutations"]
    if live and "drifting" in character:
        shown = mutation_blocks(each for each in mutations if not each.get("unsteered"))
        return blocks.section("Mutations", *shown, *weighing(game, character["drifting"]).blocks)
    may_drift = live and any(each.get("unsteered") for each in mutations)
    again = blocks.row(blocks.button("Roll again with Drift dice", "use-drift")) if may_drift else None
    return blocks.section("Mutations", *mutation_blocks(mutations), again, path="mutations") if mutations else None


def character_blocks(game: Game, character: Character, live: bool = False) -> list[blocks.Block | None]:
    """All but the name. A live sheet has the buttons that `playing.add_actions` serves."""
    tracked = meters(character)
    if live:
        levels = [_meter(key, label, level) for key, (label, level) in tracked.items()]
    else:
        levels = [blocks.stats({label: level[1] for label, level in tracked.values()})]
    gear, gear_first = gear_section(game, character, live), live and character.get("outfitting")
    return [
        gear if gear_first else None,
        blocks.text(character["story"]) if character["story"] else None,
        _scores(game, character, character["attributes"], "attribute", "attributes", live),
        _scores(game, character, character["combat"], "ability", "combat", live),
        _ranks(game, character, live),
        *levels,
        _plight(game, character),
        _body(game, character),
        *(_conditions(game, character) if live else ()),
        *(_controls(character) if live else ()),
        vehicle_block(game, character["vehicle"]) if "vehicle" in character else None,
        _nature(game, character),
        _mutations(game, character, live),
        None if gear_first else gear,
        _careers(game, character) if live else None,
        blocks.row(*(blocks.form(label, action) for label, action in _HAZARDS.items())) if live else None,
    ]


def character_sheet(game: Game, character: Character, *lead: blocks.Block | None, news: str = "") -> Sheet:
    """`lead` reports what has just happened, and `news` says it in a line."""
    about = f"{origin(game, character)}: {_careers_text(game, character)}"
    shown = [blocks.verdict(character["name"], about, path="name"), *lead, *character_blocks(game, character, True)]
    return Sheet(character["name"], news or f"{character['name']}, {about}", shown, character)
