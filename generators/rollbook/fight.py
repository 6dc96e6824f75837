"""What every fight tracker shares: fighters, their meters and conditions, turns and a log."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.names import match, slug
from rollbook.tools import Ask, Roll, Sheet, Tool

State = dict[str, Any]
Fighter = dict[str, Any]

MOST_FIGHTERS = 100
MOST_LOG_LINES = 60


def start(**more: Any) -> State:
    return {"round": 1, "turn": "", "fighters": [], "log": [], **more}


def free_name(name: str, others: Iterable[Mapping[str, Any]]) -> str:
    """The name, numbered if one of the others has it."""
    taken = {other["name"] for other in others}
    numbered = (f"{name} {number}" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name


def join(state: State, fighter: Fighter) -> Fighter:
    if len(state["fighters"]) >= MOST_FIGHTERS:
        raise RollbookError(f"A fight can have at most {MOST_FIGHTERS} fighters.")
    name = free_name(fighter["name"], state["fighters"])
    meters = {label: list(meter) for label, meter in fighter.get("meters", {}).items()}
    joined = {"side": "", **fighter, "name": name, "meters": meters, "flags": list(fighter.get("flags", ()))}
    state["fighters"].append(joined)
    return joined


def find(state: State, name: str) -> Fighter:
    fighters: dict[str, Fighter] = {fighter["name"]: fighter for fighter in state["fighters"]}
    return fighters[match(name, {each: each for each in fighters}, "This fight")]


def level(fighter: Fighter, meter: str) -> int:
    return int(fighter["meters"][meter][0])


def change(fighter: Fighter, meter: str, by: int, low: int | None = None) -> int:
    value, most = fighter["meters"][meter]
    value = min(value + by, max(most, value))
    fighter["meters"][meter] = [value if low is None else max(value, low), most]
    return level(fighter, meter)


def flag(fighter: Fighter, name: str, on: bool = True) -> None:
    fighter["flags"] = [each for each in fighter["flags"] if each != name] + ([name] if on else [])


def sides_left(state: State, able: Callable[[Fighter], object]) -> list[str]:
    return list(dict.fromkeys(fighter["side"] for fighter in state["fighters"] if able(fighter)))


def next_turn(state: State, able: Callable[[Fighter], bool] = lambda _: True) -> bool:
    fighters = state["fighters"]
    names = [fighter["name"] for fighter in fighters]
    after = names.index(state["turn"]) + 1 if state["turn"] in names else 0
    for place in range(after, after + len(fighters)):
        if able(fighter := fighters[place % len(fighters)]):
            new_round = place >= len(fighters)
            state["turn"], state["round"] = fighter["name"], state["round"] + new_round
            return new_round
    state["turn"] = ""
    return False


def ask_fighter(
    ask: Ask, name: str, label: str, where: Callable[[Fighter], bool] | None = None, default: str | None = None
) -> Fighter:
    """The fighter from the form's own copy of the state: an action finds it again by name."""
    names = [fighter["name"] for fighter in ask.state["fighters"] if not where or where(fighter)]
    if not names:
        raise RollbookError(f"{label}: nobody in the fight fits.")
    return find(ask.state, ask.choice(name, label, names, default))


def ask_names(
    ask: Ask, name: str, label: str, among: Iterable[Fighter], ticked: Callable[[Fighter], object] = lambda _: False
) -> list[str]:
    """Tick boxes for these fighters, if there are any."""
    offered = {fighter["name"]: ticked(fighter) for fighter in among}
    return ask.many(name, label, list(offered), [each for each, on in offered.items() if on]) if offered else []


def log(state: State, words: str) -> None:
    state["log"] = [*state["log"], f"Round {state['round']}: {words}"][-MOST_LOG_LINES:]


def history(state: State) -> blocks.Block | None:
    return (
        blocks.section("What has happened", blocks.items(*reversed(state["log"])), folded=True)
        if state["log"]
        else None
    )


def card(
    state: State, fighter: Fighter, *more: blocks.Block | None, detail: str = "", out: bool = False
) -> blocks.Block:
    name = fighter["name"]

    def nudge(meter: str, by: int) -> blocks.Block:
        args = {"who": name, "meter": meter, "by": by}
        return blocks.button("+" if by > 0 else "−", "nudge", args, hint=f"{name}: {meter} {by:+}")

    meters = [
        blocks.meter(label, value, most, nudge(label, -1), nudge(label, 1))
        for label, (value, most) in fighter["meters"].items()
    ]
    conditions = blocks.text(", ".join(fighter["flags"]).capitalize(), "warning") if fighter["flags"] else None
    *body, last = blocks.present([conditions, *meters, *more]) or [blocks.row()]
    edit = blocks.form("Edit", "edit", {"who": name})
    ending = [blocks.row(*last["blocks"], edit)] if last["type"] == "row" else [last, blocks.row(edit)]
    tone = "out" if out else "active" if state["turn"] == name else ""
    about = " · ".join(part for part in (fighter["side"], detail) if part)
    return blocks.section(name, *body, *ending, detail=about, tone=tone)


class _Edit(NamedTuple):
    who: str
    name: str
    meters: dict[str, int]
    flags: list[str]
    leaves: bool


def add_upkeep(tool: Tool, show: Callable[[Game, State], Sheet], flags: Sequence[str] = ()) -> None:
    def ask_nudge(ask: Ask) -> tuple[str, str, int]:
        fighter = ask_fighter(ask, "who", "Who")
        return fighter["name"], ask.choice("meter", "Meter", list(fighter["meters"])), ask.number("by", "By", -1)

    @tool.action("nudge", "Adjust", ask=ask_nudge)
    def nudge(roll: Roll, state: State, given: tuple[str, str, int]) -> Sheet:
        who, meter, by = given
        fighter = find(state, who)
        change(fighter, meter, by, fighter.get("floors", {}).get(meter))
        return show(roll.game, state)

    def ask_edit(ask: Ask) -> _Edit:
        fighter = find(ask.state, str(ask.data("who", ask.state["turn"])))
        name = ask.text("name", "Name", fighter["name"]) or fighter["name"]
        if name != fighter["name"] and any(other["name"] == name for other in ask.state["fighters"]):
            ask.problem(f"Another fighter is already called {name}.")
        meters = {label: ask.number(slug(label), label, value) for label, (value, _) in fighter["meters"].items()}
        known = list(dict.fromkeys([*flags, *fighter["flags"]]))
        conditions = ask.many("flags", "Conditions", known, fighter["flags"]) if known else []
        return _Edit(fighter["name"], name, meters, conditions, ask.flag("remove", "Take out of the fight"))

    @tool.action("edit", "Edit", ask=ask_edit, verb="Apply")
    def edit(roll: Roll, state: State, given: _Edit) -> Sheet:
        fighter = find(state, given.who)
        has_turn = state["turn"] == given.who
        if given.leaves:
            if has_turn:
                next_turn(state, lambda other: other is not fighter)
            state["fighters"].remove(fighter)
            log(state, f"{given.who} leaves the fight.")
            return show(roll.game, state)
        for label, value in given.meters.items():
            fighter["meters"][label] = [value, max(value, fighter["meters"][label][1])]
        fighter["name"], fighter["flags"] = given.name, given.flags
        state["turn"] = given.name if has_turn else state["turn"]
        return show(roll.game, state)
