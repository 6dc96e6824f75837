"""A genotype as a page or a card shows it: with all that it can choose from."""

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.game import Game
from rollbook.tools import shows


@shows("genotypes")
def show_genotype(game: Game, entry: Entry) -> list[blocks.Block | None]:
    def line(catalog: str, key: str) -> blocks.Block | None:
        entries = game.catalog(catalog).entries.values()
        owners = {each["name"]: each[key] if isinstance(each[key], list) else [each[key]] for each in entries}
        names = [name for name, genotypes in owners.items() if entry["name"] in genotypes]
        return blocks.field(catalog.title(), "; ".join(names), ref=catalog) if names else None

    return [
        *(blocks.text(words.strip()) for words in entry["text"].split("\n\n")),
        blocks.field("Found in", entry["needs"]),
        line("kinds", "genotype"),
        line("boons", "genotypes"),
        line("flaws", "genotypes"),
        blocks.row(blocks.launch("Make one", "character", {"genotype": entry["id"]})),
    ]
