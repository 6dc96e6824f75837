"""The odds of a plan before its Power is spent, with and without each boost."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rollbook import blocks, fight
from rollbook.errors import RollbookError
from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.bastionland import harm
from rollbook.games.bastionland.battle import units
from rollbook.games.bastionland.battle.orders import Order, Plan
from rollbook.games.bastionland.battle.pools import pool_against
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
    several = sum(bool(systems[key]["boosts"]) for key in plan.use) > 1
    for key, boosts in plan.use.items():
        system = systems[key]
        for boost in () if system.get("one_boost") else (each for each in system["boosts"] if "locks" not in each):
            now = boosts.get(boost["id"], 0)
            steps = [("Without" if now == 1 else "One less", -1)] * bool(now)
            steps += [("Another" if now else "With", 1)] * bool(boost.get("multi") or not now)
            for word, step in steps:
                changed = plan._replace(use={**plan.use, key: {**boosts, boost["id"]: now + step}})
                yield f"{word} `{wording(boost)}`" + (f" ({system['name']})" if several else ""), changed


def _odds(game: Game, state: State, name: str) -> "dict[str, Fraction]":
    target = fight.find(state, name)
    if not (strikes := [each for each in state["pools"] if each["at"] == target["id"]]):
        return {}
    shots = tuple(shot for shot, _ in pool_against(game, target, strikes))
    return dict(odds_of(game, harm.outcome_of, shots, units.body(game, target)).ordered(harm.OUTCOMES))


def chart(game: Game, state: State, target: Unit) -> blocks.Block | None:
    """The odds of all the dice that wait for a target."""
    odds = {_NAMES.get(outcome, outcome): chance for outcome, chance in _odds(game, state, target["name"]).items()}
    return blocks.chart(f"Odds for {target['name']}", odds) if odds else None


def _comparison(game: Game, victim: Unit, options: list[tuple[str, Order]]) -> list[list[blocks.Content]]:
    """A row for the plan as chosen, and one for each variant that changes this victim's odds."""
    rows: list[list[blocks.Content]] = []
    chosen = _odds(game, options[0][1].state, victim["name"])
    for label, order in options:
        odds = _odds(game, order.state, victim["name"]) if rows else chosen
        if not rows or odds != chosen:
            sums = [sum(odds.get(outcome, 0) for outcome in summed) for summed in _COLUMNS.values()]
            rows.append([label, fight.level(order.unit, units.guard_meter(order.unit)), *map(percent, sums)])
    return rows


def forecast(game: Game, state: State, plan: Plan, order: Order) -> list[blocks.Block | None]:
    """The Power left, the target's odds, and a comparison for everyone whom any variant would catch."""
    meter = units.guard_meter(order.unit)
    shown: list[blocks.Block | None] = [blocks.meter(f"{meter} left to defend with", *order.unit["meters"][meter])]
    variants = ((label, tried(game, state, other)) for label, other in _variants(plan, units.fitted(game, order.unit)))
    options = [("As chosen", order), *((label, each) for label, each in variants if each)]
    caught = {strike["at"] for _, each in options for strike in each.state["pools"][len(state["pools"]) :]}
    victims = [
        unit for unit in state["fighters"] if unit["id"] in caught or (not caught and unit["name"] == plan.target)
    ]
    victims.sort(key=lambda unit: unit["name"] != plan.target)
    for victim in victims:
        name, rows = victim["name"], _comparison(game, victim, options)
        if victim["id"] in caught and victim["id"] in state["struck"]:
            shown.append(
                blocks.text(
                    f"{name} was already attacked this turn. By the rules, one target gets one roll.", "warning"
                )
            )
        if len(rows) > 1 or victim is not victims[0]:
            title = f"{name} (ally)" if victim["side"] == order.unit["side"] else name
            shown.append(blocks.grid([f"At {title}", f"Your {meter}", *_COLUMNS], rows))
    return [*shown, chart(game, order.state, victims[0]) if victims else None]
