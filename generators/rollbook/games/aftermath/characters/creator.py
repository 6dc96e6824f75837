"""The character tool: from an order to a finished, equipped and named character."""

from rollbook.games.aftermath.characters import build as builds
from rollbook.games.aftermath.characters.allowance import roll_equipment_points
from rollbook.games.aftermath.characters.bodies import embody
from rollbook.games.aftermath.characters.build import Build, data
from rollbook.games.aftermath.characters.dealing import deal
from rollbook.games.aftermath.characters.form import Order, Outfit, ask_order
from rollbook.games.aftermath.characters.numbers import new_character, recount
from rollbook.games.aftermath.characters.playing import add_actions
from rollbook.games.aftermath.characters.sheet import character_sheet
from rollbook.games.aftermath.equipment import wares
from rollbook.games.aftermath.equipment.kit import kit_for
from rollbook.games.aftermath.mutations.tree import roll_mutations
from rollbook.games.aftermath.names import roll_name
from rollbook.games.aftermath.state import TOP_TECH_LEVEL, Character
from rollbook.tools import Roll, Sheet, tool

_RARITY_BY_TIMES = ("Common", "Uncommon", "Rare")


def _species(roll: Roll, build: Build) -> str:
    if not (kind := builds.kind_of(roll.game, build)):
        return ""
    return roll.pick("species", data(kind)["species"]) if "species" in data(kind) else str(kind["name"])


def _languages(roll: Roll, build: Build, species: str) -> list[str]:
    """The common tongue, the character's own, and those of the trade, as far as Mind allows."""
    game = roll.game
    keys = [data(builds.genotype_of(game, build)).get("tongue")]
    keys += [data(builds.career(game, key)).get("speaks") for key in build.careers]
    for key, rank in build.ranks.items():
        keys += data(builds.career(game, key)).get("studies", [])[:rank]
    names = [game.catalog("languages").entry(key)["name"] for key in keys if key]
    if species and keys[0] == "native":
        names[0] += f" ({species})"
    return list(dict.fromkeys([builds.common_tongue(game), *names]))[: builds.most_languages(game, build)]


def _decide_details(roll: Roll, build: Build, made: Character) -> None:
    """What each boon or flaw leaves to the player: which fear, which poison, which built-in tool."""
    game, taken = roll.game, builds.traits(roll.game, build)
    for key, trait in {trait["id"]: trait for trait in taken}.items():
        facts, times = data(trait), taken.count(trait)
        if "prompts" in facts:
            chosen: list[str] = []
            for _ in range(times if facts.get("times", 1) > 2 else 1):
                chosen.append(roll.pick(key, [prompt for prompt in facts["prompts"] if prompt not in chosen]))
            made["details"][key] = ", ".join(chosen)
        elif "wares" in facts:
            level = made["tech_level"] if facts.get("built-in") else TOP_TECH_LEVEL
            stock = [w for w in wares.on_sale(game, level, *facts["wares"]) if "One use" not in w.get("traits", ())]
            held = wares.item(
                game, roll.pick(key, wares.named(wares.rarest(game, stock, _RARITY_BY_TIMES[:times][-1])))
            )
            made["details"][key] = held["name"]
            if facts.get("built-in"):
                made["gear"].append(held | {"cost": 0, "origin": "built in", "note": "Built in"})


def _mutate(roll: Roll, build: Build, made: Character, order: Order) -> None:
    gifts, flaws = builds.mutation_rolls(roll.game, build)
    # They were drawn in another result, so their paths mean nothing here.
    made["mutations"] = [each | {"path": ""} for each in order.mutated.mutations]
    gifts, flaws = gifts - order.mutated.gifts, flaws - order.mutated.flaws
    strength, powered = made["attributes"]["strength"], bool(made["power_kind"])
    rolled = roll_mutations(roll, gifts, flaws, strength, powered)
    may_drift = "mutant" in made["careers"] and not order.mutated.gifts
    made["mutations"] += [each | {"unsteered": may_drift and not each["flaw"]} for each in rolled]
    if made["mutations"]:
        recount(roll.game, made)


def _equip(roll: Roll, made: Character, outfit: Outfit) -> None:
    points = roll_equipment_points(roll, "points", made["world"]) if outfit.points is None else outfit.points
    made["equipment_points"] = points
    made["gear"] += outfit.gear or kit_for(roll.scope("gear"), made)


def make_character(roll: Roll, order: Order) -> Character:
    game = roll.game
    # A species of the player's own needs a kind only where every member of the genotype has one.
    needs_kind = not order.species or data(builds.genotype_of(game, order.build)).get("needs-kind", False)
    build = deal(roll, order.build, needs_kind)
    species = order.species or _species(roll, build)
    build = build._replace(languages=build.languages or _languages(roll, build, species))
    made = new_character(game, build, order.name, species)
    made["tech_level"], made["story"] = order.outfit.tech_level, order.story
    _decide_details(roll.scope("details"), build, made)
    _mutate(roll.scope("mutations"), build, made, order)
    if data(builds.kind_of(game, build)).get("vehicle"):
        embody(roll, made, order.outfit.body)
    _equip(roll, made, order.outfit)
    if not made["name"]:
        naming, styles = roll.scope("name"), data(builds.genotype_of(game, build))["names"]
        made["name"] = roll_name(naming, order.name_style or naming.pick("style", styles))
    return made


@tool(
    "character",
    "Character",
    ask=ask_order,
    saves="character",
    about="One tap makes a legal hero, equipped and named. Fix any part first, or reroll it afterwards.",
    source="pp. 37-57 and 158",
    verb="Make one",
)
def character(roll: Roll, order: Order) -> Sheet:
    made = make_character(roll, order)
    figures = {"name": made["name"], "genotype": roll.game.catalog("genotypes").entry(made["genotype"])["name"]}
    for field, value in (figures | made["attributes"] | made["combat"]).items():
        roll.reveal(field, value)
    roll.reveal("lifeblood", made["lifeblood"][1])
    roll.reveal("hero-points", made["hero_points"][1])
    return character_sheet(roll.game, made)


add_actions(character)
