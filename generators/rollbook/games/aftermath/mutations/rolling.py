"""The mutation tool: a whole mutation in one tap, or table by table while there are Drift dice to spend."""

from itertools import combinations
from typing import Any, NamedTuple

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.games.aftermath.mutations.effects import giving_button
from rollbook.games.aftermath.mutations.tree import ROOT, Branch, Chooser, Host, Mutation, after, finish, grow
from rollbook.tables.table import Row, Table
from rollbook.tools import Ask, Roll, Sheet, tool

State = dict[str, Any]

_SIDES = 6
_MOST_MUTATIONS = 12


class Request(NamedTuple):
    rolls: int
    drift: int
    flaw: bool
    # A row of table 1, or empty to roll it.
    kind: str
    host: Host


class _UnsettledError(Exception):
    """The tree has reached a roll that the player may yet change."""


def ask_mutation(ask: Ask) -> Request:
    flaw = ask.flag("flaw", "As a flaw", help="No Drift dice, and the GM describes it.")
    hint = "Gives that rank's mutations and Drift dice."
    rank = None if flaw else ask.maybe_number("rank", "Mutant rank", low=0, high=6, help=hint)
    with ask.group("More", folded=True):
        if rank is None:
            count = ask.number("count", "Mutations", 1, low=1, high=_MOST_MUTATIONS)
            drift = 0 if flaw else ask.number("drift", "Drift dice", 0, low=0, high=_MOST_MUTATIONS)
        else:
            count = drift = rank + ask.game.rules["mutation"]["at_rank_0"]
        kind = ask.choice("type", "Type", [row.label for row in ask.game.table(ROOT).rows], blank="Roll it")
        strength = ask.number("strength", "Strength", 0, low=-5, high=12, help="For a burrower.")
        powered = ask.flag("powered", "Has AP or PK", help="For Warped Will.")
    return Request(count, drift, flaw, kind, Host(strength, powered))


def _route(branch: Branch) -> blocks.Block:
    mark = branch.row.mark or branch.table.mark
    head = blocks.field(branch.table.title, branch.row.label, "", branch.path, mark, branch.table.id)
    return blocks.nest(head, *map(_route, branch.then))


def _headline(branch: Branch) -> str:
    """The row that names the mutation, or Superfreak."""
    while not branch.is_mutation and len(branch.then) == 1:
        (branch,) = branch.then
    return _row_name(branch.row)


def _row_name(row: Row) -> str:
    return str(row.data.get("name", row.label)).partition(" (")[0]


def _shown(mutations: list[Mutation]) -> list[blocks.Block]:
    return [
        blocks.verdict(each["name"], each["text"], path=each["path"]) | {"mark": each["mark"]} for each in mutations
    ]


def _done(branches: list[Branch], mutations: list[Mutation], state: State) -> Sheet:
    text = " ".join(f"{each['name']}: {each['text']}" for each in mutations)
    freak = any(branch.row.data.get("several") for branch in branches)
    shown = [
        blocks.text("Superfreak! One roll has become several.", "note") if freak else None,
        *_shown(mutations),
        blocks.text("As a flaw, it is the GM's to describe.", "note") if mutations[0]["flaw"] else None,
        blocks.field("Drift dice left", state["drift"]) if state.get("drift") else None,
        blocks.section("Table by table", *map(_route, branches), folded=True),
        giving_button(mutations),
    ]
    return Sheet(_headline(branches[0]), text, shown, state | {"mutations": mutations})


def _rolled(roll: Roll, request: Request) -> Sheet:
    def choose(path: str, table: Table) -> Row:
        row = table.named(request.kind) if request.kind and "/" not in path else roll.row(path, table.id)
        # Odds are those of the first mutation, and need go no further down than its name.
        if not revealed:
            if table.id == ROOT:
                roll.reveal("type", row.label)
            if row.data.get("several") or (
                "says" in row.data and (request.host.powered or "unpowered" not in row.data)
            ):
                revealed.append(row)
                roll.reveal("value", _row_name(row))
        return row

    revealed: list[Row] = []
    branches: list[Branch] = []
    mutations: list[Mutation] = []
    for number in range(request.rolls):
        branches.append(grow(roll.game, choose, after(request.host, mutations), f"mutation-{number + 1}"))
        mutations += finish(roll, branches[-1], request.flaw)
    return _done(branches, mutations, {})


@tool(
    "mutation",
    "Mutation",
    ask=ask_mutation,
    odds=("value", "type"),
    saves="mutations",
    about="A finished mutation in one tap. Give a Mutant rank to play its Drift dice.",
    source="pp. 68-84",
)
def mutation(roll: Roll, request: Request) -> Sheet:
    if not request.drift or roll.wanted:
        return _rolled(roll, request)
    kind = roll.game.table(ROOT).named(request.kind) if request.kind else None
    settled = {f"mutation-{number + 1}": kind.index for number in range(request.rolls)} if kind else {}
    state = {"count": request.rolls, "drift": request.drift, "host": list(request.host), "settled": settled}
    return _advance(roll, state | {"mutations": [], "finished": 0, "open": None})


def _dice_count(table: Table) -> int:
    return int(table.dice.partition("d")[0] or 1)


def _settling(roll: Roll, state: State, stops: bool) -> Chooser:
    def choose(path: str, table: Table) -> Row:
        if path not in state["settled"]:
            # The house prompts are the player's to choose, so they cost no Drift dice.
            if stops and state["drift"] and table.mark != "house":
                faces = list(roll.faces(path, _dice_count(table), _SIDES))
                state["open"] = {"path": path, "table": table.id, "faces": faces}
                raise _UnsettledError
            state["settled"][path] = roll.row(path, table.id).index
        return table.rows[int(state["settled"][path])]

    return choose


def _advance(roll: Roll, state: State, stops: bool = True) -> Sheet:
    """Walks the tree over the rows that are settled, as far as the next roll to be weighed."""
    choose, branches = _settling(roll, state, stops), []
    hosts = state.setdefault("hosts", [])
    try:
        for number in range(state["count"]):
            if number == len(hosts):
                hosts.append(list(after(Host(*state["host"]), state["mutations"])))
            branches.append(grow(roll.game, choose, Host(*hosts[number]), f"mutation-{number + 1}"))
            if number == state["finished"]:
                state["mutations"] += [each | {"path": ""} for each in finish(roll, branches[-1])]
                state["finished"] += 1
    except _UnsettledError:
        return weighing(roll.game, state)
    return _done(branches, state["mutations"], state)


def _reachable(table: Table, faces: list[int]) -> dict[int, tuple[int, ...]]:
    """For each row that some of the dice can make, the highest dice that make it."""
    ways = sorted(combinations(sorted(faces, reverse=True), _dice_count(table)), key=sum)
    return {table.find(sum(way)).index: way for way in ways}


def weighing(game: Game, state: State) -> Sheet:
    table, faces = game.table(state["open"]["table"]), state["open"]["faces"]
    reachable = _reachable(table, faces)
    choices = [
        blocks.nest(
            blocks.field(f"{'+'.join(map(str, way))} = {sum(way)}" if way[1:] else str(way[0]), row.label, row.detail),
            blocks.button(f"Take {row.label}", "keep", {"counting": ",".join(map(str, way))}),
        )
        for row, way in ((table.rows[index], way) for index, way in reachable.items())
    ]
    others = blocks.grid([table.dice, "Result"], ([row.range, row.label] for row in table.rows))
    rolled = ", ".join(map(str, faces))
    spend = blocks.button("Spend a Drift die", "drift") if state["drift"] else None
    shown = [
        *_shown(state["mutations"]),
        blocks.section(
            table.title,
            blocks.field("Your dice", rolled),
            *choices,
            blocks.section("The whole table", others, folded=True),
            detail=f"Mutation {state['finished'] + 1} of {state['count']}",
        ),
        blocks.field("Drift dice left", state["drift"]),
        blocks.row(spend, blocks.button("Roll the rest as it comes", "finish") if len(reachable) == 1 else None),
    ]
    labels = " or ".join(table.rows[index].label for index in reachable)
    return Sheet(labels, f"{table.title}: {rolled}, for {labels}. Drift dice left: {state['drift']}.", shown, state)


def _open(state: State) -> State:
    if not state.get("open"):
        raise RollbookError("These mutations are finished: there is no roll left to change.")
    return dict(state["open"])


@mutation.action("drift", "Spend a Drift die")
def spend_drift(roll: Roll, state: State, _: None) -> Sheet:
    _open(state)
    if not state["drift"]:
        raise RollbookError("There are no Drift dice left. Choose which dice count.")
    state["drift"] -= 1
    state["open"]["faces"] += roll.faces("drift", 1, _SIDES)
    return weighing(roll.game, state)


def ask_kept(ask: Ask) -> int:
    """The index of the row that the chosen dice give."""
    pending = _open(ask.state)
    table, faces = ask.game.table(pending["table"]), pending["faces"]
    wanted = _dice_count(table)
    typed = ask.text("counting", "Dice that count", ",".join(map(str, faces[:wanted]))).replace(",", " ").split()
    on_table = [str(face) for face in faces]
    if len(typed) != wanted or any(typed.count(face) > on_table.count(face) for face in typed):
        raise RollbookError(f"{table.title} counts {wanted} of the dice that you rolled: {', '.join(on_table)}.")
    return table.find(sum(map(int, typed))).index


def _settle(state: State, index: int) -> State:
    state["settled"][state["open"]["path"]] = index
    return state | {"open": None}


@mutation.action("keep", "Count these dice", ask=ask_kept)
def keep(roll: Roll, state: State, index: int) -> Sheet:
    return _advance(roll, _settle(state, index))


@mutation.action("finish", "Roll the rest as it comes", ask=ask_kept)
def roll_the_rest(roll: Roll, state: State, index: int) -> Sheet:
    return _advance(roll, _settle(state, index), stops=False)
