"""A foe: made from its entry in the bestiary, added to by its template's rules, and shown as a stat block."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.fight import Fighter
from rollbook.game import Game
from rollbook.games.aftermath.combat import fighters
from rollbook.games.aftermath.combat.fighters import Weapon
from rollbook.games.aftermath.equipment.profiles import protection
from rollbook.games.aftermath.equipment.wares import Item, item, item_label, wares
from rollbook.games.aftermath.mutations.effects import mutate, mutation_blocks
from rollbook.games.aftermath.mutations.tree import Mutation, roll_mutations
from rollbook.games.aftermath.state import ATTRIBUTES, COMBAT, TOP_TECH_LEVEL, World
from rollbook.games.aftermath.world import equipment_tech_level
from rollbook.tools import Roll

SCORES = (*ATTRIBUTES, "fear", *COMBAT)
_FIGURE = re.compile(r"-?\d+|\d*d\d+([+-]\d+)?")
# Gives the total of some dice, under a name.
Thrower = Callable[[str, str], int]


class Setting(NamedTuple):
    """What a saved world allows. With none, everything."""

    world: World | None = None

    def tl(self, game: Game) -> int:
        return equipment_tech_level(game, self.world) if self.world else TOP_TECH_LEVEL

    def options(self, game: Game, catalog: str) -> dict[str, str]:
        """Of "genotypes" or "careers"."""
        every = game.catalog(catalog).options()
        if not self.world:
            return every
        return {key: every[key] for key in self.world["genotypes" if catalog == "genotypes" else "careers"]}


class Foe:
    """Some number of one kind, who share a stat block."""

    def __init__(self, game: Game, entry: Entry, throw: Thrower, path: str = "") -> None:
        facts = entry["data"]
        self.entry, self.path, self.count = entry, path, 1
        self.name: str = facts.get("one", entry["name"])
        self.plural: str = facts.get("plural", f"{self.name}s")
        self.about = ""
        self.rabble: bool = facts.get("rabble", False)
        written = {key: str(entry[key]) for key in SCORES if key in entry}
        self.scores = {key: throw(f"scores/{key}", w) for key, w in written.items() if _FIGURE.fullmatch(w)}
        # Such as a Mind of "Animal".
        self.words = {key: words for key, words in written.items() if key not in self.scores}
        # Strength is added to this, for those whose Lifeblood depends on it.
        self.base_lifeblood: int = facts.get("lifeblood", game.rules["lifeblood"]["rabble" if self.rabble else "base"])
        self.adds_strength: bool = facts.get("adds_strength", not self.rabble and "lifeblood" not in facts)
        self.armour = throw("scores/armour", str(entry.get("armour", 0)))
        self.power: int = facts.get("power", 0)
        self.power_kind = "AP"
        self.gear: list[Item] = [item(game, key) for key in facts.get("gear", ())]
        self.natural: list[Weapon] = [dict(each) for each in facts.get("attacks", ())]
        self.mutations: list[Mutation] = []
        self.careers: dict[str, int] = dict(facts.get("careers", {}))
        self.traits = [blocks.field(label, words) for label, words in facts.get("traits", {}).items()]

    @property
    def title(self) -> str:
        return self.name if self.count == 1 else f"{self.count} {self.plural}"

    def at(self, part: str) -> str:
        return f"{self.path}/{part}".lstrip("/")

    def promote(self, game: Game) -> None:
        """From Rabble to someone who matters."""
        self.rabble, self.adds_strength, self.base_lifeblood = False, True, game.rules["lifeblood"]["base"]

    def add_mutations(self, roll: Roll, count: int) -> None:
        self.mutations += roll_mutations(roll, count, strength=self.scores.get("strength", 0), powered=self.power > 0)

    def _numbers(self, game: Game) -> dict[str, int]:
        lifeblood = max(self.base_lifeblood + self.adds_strength * self.scores.get("strength", 0), 1)
        numbers = self.scores | {"lifeblood": lifeblood, "armour": self.armour, "power": self.power}
        return mutate(game, numbers, self.mutations, not self.adds_strength) if self.mutations else numbers

    def fighter(self, game: Game) -> Fighter:
        numbers, facts = self._numbers(game), self.entry["data"]
        if "appeal" in numbers and any(each["effects"].get("fear") for each in self.mutations):
            numbers["fear"] = numbers.pop("appeal")
        scores = {key: numbers[key] for key in SCORES if key in numbers and key not in self.words}
        has_hands = "brawl" in scores and not facts.get("handless")
        close = any(e["skill"] in fighters.CLOSE for e in self.natural) or any(
            wares(game)[each["id"]].get("kind") in ("Melee", "Brawl") for each in self.gear
        )
        gear = [*self.gear, item(game, "fist")] if has_hands and not close else self.gear
        name = self.plural if self.rabble and self.count > 1 else self.name
        lifeblood, armour = numbers["lifeblood"], numbers["armour"]
        made = fighters.new_fighter(game, name, scores, lifeblood, gear, self.mutations, armour, self.natural)
        if numbers["power"]:
            made["meters"][self.power_kind if self.power else "PK"] = [numbers["power"]] * 2
        made["notes"] += [
            [each["label"], " ".join(filter(None, (each["value"], each.get("detail"))))] for each in self.traits
        ]
        made["guard"] |= facts.get("guard", {})
        made |= {"careers": self.careers} | {key: facts[key] for key in ("system_every",) if key in facts}
        return fighters.as_rabble(made, self.count) if self.rabble else made | {"count": self.count}

    def body_blocks(self, game: Game, fighter: Fighter) -> list[blocks.Block]:
        """All but the name."""
        scores, meters = fighter["scores"] | self.words, fighter["meters"]
        figures: dict[str, blocks.Content] = {
            "LB": meters[fighters.WOUNDED if self.rabble else fighters.LIFEBLOOD][1],
            "AV": fighter["guard"].get("armour", 0),
        }
        figures |= {kind: meters[kind][1] for kind in ("AP", "PK") if kind in meters}
        paths = {each["id"]: each.get("path", "") for each in self.gear}
        worn = protection(game, self.gear)
        burden = f"Its {worn.agility:+} Agility is counted above." if worn.agility else ""
        others = [item_label(e) for e in self.gear if wares(game)[e["id"]]["catalog"] not in ("weapons", "armour")]
        shown = {key.title(): scores[key] for key in SCORES if key in scores}
        return blocks.present(
            [
                blocks.field("Number", self.count, path=self.at("count")) if self.count > 1 else None,
                blocks.stats(shown | figures, self.at("scores")),
                *(_weapon_block(game, fighter, each, paths) for each in fighter["weapons"]),
                blocks.field("Wears", ", ".join(worn.worn), burden, self.at("protection"), ref="armour")
                if worn.worn
                else None,
                blocks.field("Carries", ", ".join(others), path=self.at("kit")) if others else None,
                careers_block(game, self.careers, self.at("careers")),
                *self.traits,
                blocks.section("Mutations", *mutation_blocks(self.mutations), path=self.at("mutations"))
                if self.mutations
                else None,
            ]
        )


def careers_block(game: Game, ranks: dict[str, int], path: str = "") -> blocks.Block | None:
    entries = game.catalog("careers").entries
    names = [f"{entries[key]['name'] if key in entries else key.title()} {rank}" for key, rank in ranks.items()]
    return blocks.field("Careers", ", ".join(names), path=path, ref="careers") if names else None


def _weapon_block(game: Game, fighter: Fighter, weapon: Weapon, paths: dict[str, Any]) -> blocks.Block:
    key = weapon.get("id", "")
    ref = wares(game)[key]["ref"] if key else ""
    words = fighters.weapon_text(fighter, weapon)
    return blocks.field(weapon["name"], words, weapon.get("text", ""), paths.get(key, ""), ref=ref)


class Encounter(NamedTuple):
    title: str
    blocks: list[blocks.Block]
    fighters: list[Fighter]
    vehicles: Sequence[dict[str, Any]] = ()


def _gist(fighter: Fighter) -> str:
    weapons = ", ".join(each["name"].lower() for each in fighter["weapons"])
    return f"LB {fighter['meters'][fighters.LIFEBLOOD][1]}, {fighters.guard_text(fighter)}, {weapons}"


def encounter_of(game: Game, foes: Sequence[Foe], *more: blocks.Block | None) -> Encounter:
    made = [foe.fighter(game) for foe in foes]
    sections = [
        blocks.section(
            foe.title,
            *foe.body_blocks(game, fighter),
            path=foe.path,
            # Leaders and beasts are a tap away, so that a phone shows more than one encounter.
            folded=foe is not foes[0],
            detail=" · ".join(filter(None, ("Rabble" * foe.rabble, foe.about))) if foe is foes[0] else _gist(fighter),
        )
        for foe, fighter in zip(foes, made, strict=True)
    ]
    return Encounter(", ".join(foe.title for foe in foes), blocks.present([*sections, *more]), made)


def fight_button(label: str, name: str, foes: Sequence[Fighter]) -> blocks.Block:
    return blocks.launch(label, "fight", {"foes": [{"name": name, "kind": "foes", "state": {"fighters": list(foes)}}]})


def chase_button(met: Encounter) -> blocks.Block | None:
    """Opens vehicle combat with their rides on the track, for the heroes' own to be added."""
    saved = {"name": met.title, "kind": "foes", "state": {"vehicles": list(met.vehicles)}}
    return (
        blocks.launch("Vehicle combat", "vehicle-combat", {"foes-saved": [saved]}, form=True) if met.vehicles else None
    )


def rolled_foe(roll: Roll, key: str) -> Foe:
    return Foe(roll.game, roll.game.catalog("foes").entry(key), roll.total, roll.path())


def printed_foes(game: Game) -> dict[str, str]:
    """Those whose figures need no dice."""
    return {key: entry["name"] for key, entry in game.catalog("foes").entries.items() if entry["data"].get("fixed")}


def printed_foe(game: Game, key: str) -> Foe:
    return Foe(game, game.catalog("foes").entry(key), lambda _, figure: int(figure))
