"""From table 1 down to a finished mutation."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rollbook.game import Game
from rollbook.games.aftermath.equipment.kit import hand_weapons, ranged_weapons
from rollbook.games.aftermath.equipment.wares import figures_text, named, on_sale, rarest, wares
from rollbook.tables.table import Row, Table
from rollbook.tools import Roll

# `name`, `text`, `type`, `flaw`, `mark`, `path`, and the `effects` that the module of that name applies.
Mutation = dict[str, Any]
# Gives the row of a table at a path.
Chooser = Callable[[str, Table], Row]

ROOT = "mutation-type"


class Host(NamedTuple):
    """What some rows need to know of the mutant."""

    strength: int = 0
    # Whether it has AP or PK.
    powered: bool = False


class Branch(NamedTuple):
    table: Table
    row: Row
    path: str
    then: list[Branch]
    # The row does not suit the mutant, and `then` is what it has instead.
    passed_over: bool = False

    @property
    def is_mutation(self) -> bool:
        return "says" in self.row.data and not self.passed_over


def grow(game: Game, choose: Chooser, host: Host, path: str, name: str = ROOT) -> Branch:
    table = game.table(name)
    by_strength = name == "burrow-material" and game.figure("burrowing") == "by Strength"
    row = table.find(host.strength) if by_strength else choose(path, table)
    if not host.powered and (instead := row.data.get("unpowered")):
        return Branch(table, row, path, [grow(game, choose, host, f"{path}/{instead}", instead)], True)
    then = [
        grow(game, choose, host, f"{path}/{call['table']}{f'-{number + 1}' if number else ''}", call["table"])
        for call in row.then
        for number in range(int(call["count"]))
    ]
    return Branch(table, row, path, then)


def _mutations(branch: Branch, kind: str = "") -> Iterator[tuple[str, Branch]]:
    """Each mutation under a branch, with its row of table 1."""
    kind = branch.row.label if branch.table.id == ROOT else kind
    if branch.is_mutation:
        yield kind, branch
    else:
        for each in branch.then:
            yield from _mutations(each, kind)


def _natural_weapon(roll: Roll, name: str, kind: str, rarity: str) -> str:
    stock = on_sale(roll.game)
    if kind == "Melee":
        fitting = [each for each in hand_weapons(stock) if each.get("build") != "great"]
    else:
        fitting = [each for each in ranged_weapons(stock) if each.get("small")]
    return roll.pick(name, named(rarest(roll.game, fitting, rarity)))


def _detail(roll: Roll, mutation: Branch, part: Branch, effects: dict[str, Any]) -> tuple[str, str]:
    """A sub-table's result as a few words for the name and a phrase for the text. It adds to the effects."""
    while part.then:
        (part,) = part.then
    rule, data, label = mutation.row.data, part.row.data, part.row.label
    if "shift" in data and "rolls" in rule:
        effects["rolls"] = {ability: dict(data["shift"]) for ability in rule["rolls"]}
    if "shift" in data and "when" in rule:
        effects["shift"] = dict(data["shift"])
    effects |= {key: data[key] for key in ("way", "magnitude") if key in data}
    if "multiply" in data or "divide" in data:
        way = "multiply" if "multiply" in data else "divide"
        times = roll.total(f"{part.path}/times", data[way])
        if "scales" in rule:
            effects[f"{rule['scales']}_scale"] = [times, 1] if way == "multiply" else [1, times]
        return (f"x{times}", f"multiplied by {times}") if way == "multiply" else (f"1/{times}", f"divided by {times}")
    if part.table.id == "mutation-weapon-type":
        kind = next(each.row.data["weapon"] for each in (mutation, *mutation.then) if "weapon" in each.row.data)
        effects["weapon"] = _natural_weapon(roll, f"{part.path}/weapon", kind, label)
        weapon = wares(roll.game)[effects["weapon"]]
        return weapon["name"].lower(), f"{weapon['name']} ({figures_text(weapon)})"
    return label.lower(), data.get("phrase", label.lower())


def _numbers(roll: Roll, mutation: Branch, effects: dict[str, Any]) -> list[str]:
    """Settles a row's choices and dice, and gives its changes to the mutant's numbers in words."""
    rule, path = mutation.row.data, mutation.path
    if either := rule.get("either"):
        chosen = roll.pick(f"{path}/attribute", {key: key.title() for key in either})
        effects[chosen] = either[chosen]
    if "armour" in effects:
        effects["armour"] = roll.total(f"{path}/armour", effects["armour"])
    if becomes := rule.get("becomes"):
        effects["becomes"] = {key: roll.total(f"{path}/{key}", dice) for key, dice in becomes.items()}
    changes = [f"{key.title()} {by:+}" for key, by in effects.items() if type(by) is int]
    return changes + [f"{key.title()} becomes {score}" for key, score in effects.get("becomes", {}).items()]


def _finished(roll: Roll, kind: str, mutation: Branch, flaw: bool) -> Mutation:
    rule = mutation.row.data
    effects = dict(rule.get("effects", {}))
    changes = _numbers(roll, mutation, effects)
    details = [_detail(roll, mutation, part, effects) for part in mutation.then]
    briefs = [brief for brief, _ in details]
    if "name" in rule:
        name = rule["name"].format(*briefs)
    else:
        name = f"{mutation.row.label} ({', '.join(briefs)})" if briefs else mutation.row.label
    if "when" in rule:
        effects["when"] = rule["when"].format(*briefs).capitalize()
    # A row that says null is told in full by its detail.
    says = mutation.row.detail if rule["says"] is None else rule["says"].format(*(phrase for _, phrase in details))
    text = " ".join([*(f"{change}." for change in changes), says]).strip()
    return {
        "name": name,
        "text": text,
        "type": kind,
        "flaw": flaw,
        "effects": effects,
        "mark": next((each.row.mark for each in (mutation, *mutation.then) if each.row.mark), ""),
        "path": roll.path(mutation.path),
    }


def finish(roll: Roll, branch: Branch, flaw: bool = False) -> list[Mutation]:
    """One mutation, or a Superfreak's several. Each is steered as the whole branch is."""
    found = [_finished(roll, kind, each, flaw) for kind, each in _mutations(branch)]
    found[0]["path"] = roll.path(branch.path)
    return found


def after(host: Host, mutations: list[Mutation]) -> Host:
    return host._replace(powered=host.powered or any(each["effects"].get("psychic") for each in mutations))


def roll_mutations(roll: Roll, count: int, flaws: int = 0, strength: int = 0, powered: bool = False) -> list[Mutation]:
    """`count` rolls for a Mutant's ranks, with no Drift dice spent, and then `flaws` more."""
    found: list[Mutation] = []
    for number in range(count + flaws):
        flaw = number >= count
        path = f"flaw-{number - count + 1}" if flaw else f"mutation-{number + 1}"
        host = after(Host(strength, powered), found)
        found += finish(roll, grow(roll.game, lambda at, table: roll.row(at, table.id), host, path), flaw)
    return found
