"""Riding beasts that the wastes have changed."""

from rollbook import blocks
from rollbook.entries import plain_blocks
from rollbook.games.aftermath.mutations.effects import mutate, mutation_blocks
from rollbook.games.aftermath.mutations.tree import roll_mutations
from rollbook.tools import Ask, Roll, Sheet, tool


def ask_beast(ask: Ask) -> str:
    return ask.choice("beast", "Beast", ask.game.catalog("riding-beasts").options(), blank="Any")


@tool("strange-mount", "Strange mount", ask=ask_beast, about="A riding beast with d6 mutations.", source="p. 121")
def strange_mount(roll: Roll, chosen: str) -> Sheet:
    catalog = roll.game.catalog("riding-beasts")
    beast = catalog.entries[chosen or roll.pick("beast", catalog.options())]
    count = roll.total("mutations/count", roll.game.rules["mutation"]["on_a_mount"])
    mutations = roll_mutations(roll.scope("mutations"), count, strength=beast["strength"])
    plain = {key: beast[key] for key in ("strength", "agility", "mind", "lifeblood")}
    # A beast's Lifeblood is a flat figure, as Rabble's is.
    numbers = mutate(roll.game, plain, mutations, rabble=True)
    gained = {key.title(): score for key, score in numbers.items() if key not in plain}
    shown = [
        blocks.verdict(f"Mutant {beast['name'].lower()}", path="beast"),
        *plain_blocks(catalog, beast | numbers | {"text": ""}),
        blocks.stats(gained) if gained else None,
        blocks.section("Mutations", *mutation_blocks(mutations), path="mutations"),
    ]
    return Sheet(beast["name"], f"{beast['name']}: {', '.join(each['name'] for each in mutations)}", shown)
