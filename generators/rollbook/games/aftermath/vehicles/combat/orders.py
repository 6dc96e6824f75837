"""What every action of a vehicle shares: who takes it, against whom, and its cost."""

from collections.abc import Callable
from typing import NamedTuple

from rollbook import blocks, fight
from rollbook.errors import RollbookError
from rollbook.fight import State
from rollbook.games.aftermath.equipment.asking import ask_score
from rollbook.games.aftermath.task import Task, ask_bonus
from rollbook.games.aftermath.vehicles.combat import turns, units, view
from rollbook.games.aftermath.vehicles.combat.units import Unit
from rollbook.tools import Ask, Roll


class Order(NamedTuple):
    target: str
    more: Task
    # Whatever else the action asks: a side, an ally, a job.
    detail: str = ""


def actor(state: State) -> Unit:
    if not (unit := view.actor(state)):
        raise RollbookError("No vehicle is able to act.")
    return unit


def ask_more(ask: Ask) -> Task:
    return Task(ask_score(ask, "modifier", "Extra modifier"), ask_bonus(ask))


def ask_target(ask: Ask, needs: str, where: Callable[[Unit], bool] = lambda _: True) -> Unit:
    """The nearest enemy that fits, unless another vehicle is chosen. `needs` is the rule that `where` applies."""
    unit = actor(ask.state)
    everyone = sorted(units.others(ask.state, unit), key=lambda other: other["side"] == unit["side"])
    if not (fitting := [other["name"] for other in everyone if where(other)]):
        raise RollbookError(f"{unit['name']} needs {needs}.")
    names = fitting if ask.showing else [other["name"] for other in everyone]
    name = ask.choice("target", "Target", names, fitting[0])
    if name not in fitting:
        raise RollbookError(f"{unit['name']} needs {needs}, which {name} is not.")
    return fight.find(ask.state, name)


def spend(state: State, once: str = "") -> Unit:
    """Takes an action from the vehicle that has one. `once` names it, if only one is allowed a round."""
    unit = actor(state)
    if once and units.has_used(state, unit, once):
        raise RollbookError(f"{unit['name']} can {once.replace('-', ' ')} only once a round.")
    if once:
        unit["used"][once] = state["round"]
    unit["actions"] -= unit is turns.acting(state)
    state |= {"interrupting": 0, "following": [], "mighty": None}
    return unit


def interruption(state: State, target: Unit) -> str:
    """If a vehicle is guarding the target from the actor, it gets its free action first."""
    unit = actor(state)
    for guard in units.others(state, unit, lambda other: bool(other["guard"])):
        if (guard["guard"]["ally"], guard["guard"]["enemy"]) == (target["id"], unit["id"]):
            guard["guard"], state["interrupting"] = None, guard["id"]
            return f"{guard['name']} interrupts with a free action. Then {unit['name']} may go for {target['name']}."
    return ""


def passes(roll: Roll, name: str, unit: Unit, task: Task) -> tuple[bool, blocks.Block | None]:
    outcome = units.make_roll(roll, name, unit, task)
    return outcome.success, roll.shown(name, "Vehicle Test")


def ask_pursuer(ask: Ask) -> Order:
    unit = actor(ask.state)
    return Order(ask_target(ask, "a pursuer", lambda other: units.is_tailing(other, unit))["name"], ask_more(ask))
