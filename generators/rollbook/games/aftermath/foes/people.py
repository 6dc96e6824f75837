"""Foes with points to spend: townsfolk, villains, and the careers of clouds and zombie lords."""

from collections.abc import Iterable, Mapping

from rollbook import blocks
from rollbook.games.aftermath.characters.build import data
from rollbook.games.aftermath.equipment.kit import choose_kit
from rollbook.games.aftermath.foes.foe import Foe, Setting
from rollbook.games.aftermath.names import roll_name
from rollbook.games.aftermath.state import ATTRIBUTES, COMBAT
from rollbook.tools import Roll


def _spend(roll: Roll, points: int, scores: dict[str, int], keys: Iterable[str]) -> None:
    """A point at a time. What is strong tends to grow stronger, as in someone with a calling."""
    keys, ceiling = list(keys), roll.game.rules["creation"]["ceiling"]
    for point in range(1, points + 1):
        if room := [key for key in keys if scores[key] < ceiling]:
            scores[roll.pick(str(point), room, [1 + max(scores[key], 0) for key in room])] += 1


def add_careers(roll: Roll, foe: Foe, ranks: int, setting: Setting, start: Mapping[str, int] | None = None) -> None:
    """Spreads ranks over a few careers, which include those in `start`. Powers come only from a template or a role."""
    game, chosen = roll.game, dict(start or {})
    entries = game.catalog("careers").entries
    options = {k: name for k, name in setting.options(game, "careers").items() if "power" not in data(entries[k])}
    while len(chosen) < min(game.rules["creation"]["careers"], ranks):
        left = {key: name for key, name in options.items() if key not in chosen and key not in foe.careers}
        chosen[roll.pick(f"career-{len(chosen) + 1}", left)] = 0
    _spend(roll.scope("ranks"), ranks - sum(chosen.values()), chosen, chosen)
    foe.careers |= {key: rank for key, rank in chosen.items() if rank}


def give_power(roll: Roll, foe: Foe) -> None:
    """Arcane Power, for a Sorcerer."""
    if "sorcerer" in foe.careers:
        by_mind = roll.game.figure("power-from") == "Mind"
        foe.power = roll.game.rules["power"]["base"] + (foe.scores["mind"] if by_mind else foe.careers["sorcerer"])


def make_person(roll: Roll, foe: Foe, setting: Setting, genotype: str = "", calling: str = "") -> None:
    """`calling` is a career that it must have."""
    game, points = roll.game, foe.entry["data"]["points"]
    kind = game.catalog("genotypes").entry(genotype or roll.pick("genotype", setting.options(game, "genotypes")))
    foe.about = kind["name"]
    foe.traits.append(blocks.field("Genotype", kind["name"], path=roll.path("genotype"), ref=f"genotypes/{kind['id']}"))
    foe.scores, foe.words = dict.fromkeys((*ATTRIBUTES, *COMBAT), 0), {}
    for group, keys in (("attributes", ATTRIBUTES), ("combat", COMBAT)):
        _spend(roll.scope(f"scores/{group}"), roll.total(f"scores/{group}-ranks", points[group]), foe.scores, keys)
    start = dict.fromkeys(filter(None, (calling, data(kind).get("career"))), 1)
    if not foe.rabble:
        start |= data(kind).get("requires", {})
    add_careers(roll.scope("careers"), foe, roll.total("careers/count", points["careers"]), setting, start)
    if "mutant" in foe.careers:
        foe.add_mutations(roll.scope("mutations"), foe.careers["mutant"])


def outfit(roll: Roll, foe: Foe, setting: Setting) -> None:
    """A name, and a kit such as a hero would buy."""
    game = roll.game
    purse = game.rules["equipment-points"]
    budget = roll.total("kit/points", f"{purse['dice']}+{purse['plus']}")
    melee, ranged = foe.scores["melee"], foe.scores["ranged"]
    kit = choose_kit(roll.scope("kit"), budget, setting.tl(game), foe.careers, melee, ranged)
    foe.gear += [each | {"path": roll.path("kit")} for each in kit]
    name_foe(roll, foe, data(game.catalog("genotypes").entry(foe.about))["names"])


def name_foe(roll: Roll, foe: Foe, styles: Iterable[str], title: str = "") -> None:
    naming = roll.scope("name")
    foe.name = f"{title} {roll_name(naming, naming.pick('style', styles))}".strip()
