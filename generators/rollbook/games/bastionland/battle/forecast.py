"""The odds of a plan before its Power is spent, with and without each boost."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rollbook import blocks, fight
from rollbook.errors import RollbookError
from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.bastionland import harm
from rollbook.games.bastionland.battle import orders, units
from rollbook.games.bastionland.battle.orders import Order, Plan
from rollbook.games.bastionland.battle.units import Unit
from rollbook.games.bastionland.systems import System, wording
from rollbook.render import percent
from rollbook.tools import odds_of
from rollbook.tools.running import copied

if TYPE_CHECKING:
    from fractions import Fraction

_NAMES = {"scar": "exactly 0", "wounded": "loses STR, fights on", "critical": "Critical Damage", "dead": "STR 0"}
# The columns of the comparison, with the outcomes that each sums.
_COLUMNS = {"Exactly 0": ("scar",), "Loses STR": ("wounded", "critical", "dead"), "Out": ("critical", "dead")}


def tried(game: Game, state: State, plan: Plan) -> Order | None:
    """The plan carried out on a copy of the battle, if it is legal."""
    try:
        return Order(game, copied(state), plan).carry_out()
    except RollbookError:
        return None


def _variants(plan: Plan, systems: dict[str, System]) -> Iterator[tuple[str, Plan]]:
    """The plan with one boost more or less, for each boost."""
    for key, boosts in plan.use.items():
        system = systems[key]
        for boost in () if system.get("one_boost") else (each for each in system["boosts"] if "locks" not in each):
            now = boosts.get(boost["id"], 0)
            steps = [("Without" if now == 1 else "One less", -1)] * bool(now)
            steps += [("Another" if now else "With", 1)] * bool(boost.get("multi") or not now)
            for word, step in steps:
                changed = plan._replace(use={**plan.use, key: {**boosts, boost["id"]: now + step}})
                yield f"{word} `{wording(boost)}` ({system['name']})", changed


def _odds(game: Game, state: State, name: str) -> "dict[str, Fraction]":
    target = fight.find(state, name)
    if not (strikes := [each for each in state["pools"] if each["at"] == target["id"]]):
        return {}
    shots = tuple(shot for shot, _ in orders.pool_against(game, target, strikes))
    return dict(odds_of(game, harm.outcome_of, shots, units.body(game, target)).ordered(harm.OUTCOMES))


def chart(game: Game, state: State, target: Unit) -> blocks.Block | None:
    """The odds of all the dice that wait for a target."""
    odds = {_NAMES.get(outcome, outcome): chance for outcome, chance in _odds(game, state, target["name"]).items()}
    return blocks.chart(f"Odds for {target['name']}", odds) if odds else None


def forecast(game: Game, state: State, plan: Plan, order: Order) -> list[blocks.Block | None]:
    meter = units.guard_meter(order.unit)
    left = blocks.meter(f"{meter} left to defend with", *order.unit["meters"][meter])
    victims = [strike["at"] for strike in order.state["pools"][len(state["pools"]) :]]
    target = fight.find(state, plan.target)["id"] if plan.target else None
    victim = units.by_id(state, target if target in victims else next(iter(victims), target))
    if not victim:
        return [left]
    variants = _variants(plan, units.fitted(game, order.unit))
    rows: list[list[blocks.Content]] = []
    for label, each in [("As chosen", order), *((label, tried(game, state, other)) for label, other in variants)]:
        if each:
            odds = _odds(game, each.state, victim["name"])
            sums = [sum(odds.get(outcome, 0) for outcome in summed) for summed in _COLUMNS.values()]
            rows.append([label, fight.level(each.unit, meter), *map(percent, sums)])
    again = f"{victim['name']} was already attacked this turn. By the rules, one target gets one roll."
    return [
        left,
        blocks.text(again, "warning") if victims and victim["id"] in state["struck"] else None,
        blocks.grid(["Boosts", f"{meter} left", *_COLUMNS], rows) if len(rows) > 1 else None,
        chart(game, order.state, victim),
    ]
