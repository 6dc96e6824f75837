"""Torpedoes and missiles in flight. Each is {"by", "at", "band", "power", "moved"}, the last being a round."""

from typing import Any

from rollbook.fight import State
from rollbook.games.aftermath.task import Task, roll_task
from rollbook.games.aftermath.vehicles import design as designs
from rollbook.games.aftermath.vehicles.combat import harm, shots, units, weapons
from rollbook.games.aftermath.vehicles.combat.units import Unit
from rollbook.games.aftermath.vehicles.combat.weapons import BAY, POD
from rollbook.games.aftermath.vehicles.guns import fails_to
from rollbook.tools import Roll


def fire_pod(roll: Roll, state: State, unit: Unit, target: Unit) -> str:
    game, pod = roll.game, designs.data(roll.game, POD)
    fewer = units.distance(game, unit, target) + designs.data(game, "decoys")["fewer_hits"] * units.has(
        target, "decoys"
    )
    if (count := roll.total("hits", pod["hits"]) - fewer) <= 0:
        return "Every mini-missile misses."
    blow = harm.blow_at(game, target, pod["damage"], units.rating(game, unit, "pow"))
    return f"Mini-missiles: {harm.take_hits(roll, state, target, shots.volley(roll, blow, count))}"


def launch(roll: Roll, state: State, unit: Unit, target: Unit) -> str:
    missile = {"by": unit["id"], "at": target["id"], "band": unit["band"], "moved": 0}
    state["missiles"].append(missile | {"power": units.rating(roll.game, unit, "pow")})
    return " ".join(["A torpedo is away.", *fly(roll, state)])


def _arrive(roll: Roll, state: State, missile: dict[str, Any], target: Unit) -> str:
    game, size = roll.game, target["vehicle"]["size"]
    modifier = (
        size - weapons.defence(game, target) + designs.data(game, "decoys")["to_hit"] * units.has(target, "decoys")
    )
    outcome = roll_task(roll, "to-hit", *units.hindered(game, {"meters": {}}, Task(modifier), target))
    launcher = units.by_id(state, missile["by"])
    if launcher and 0 < outcome.double <= fails_to(game, launcher["vehicle"], BAY):
        launcher["struck"].append(BAY)
        return f"The torpedo is a dud, and a bay of {launcher['name']} breaks down."
    if not outcome.success:
        return f"A torpedo misses {target['name']} ({outcome.total})."
    if designs.size_class(game, size) == "Small":
        return f"A torpedo hits. {harm.take_out(game, state, target, 1, size)}"
    blow = harm.blow_at(game, target, designs.data(game, BAY)["damage"], missile["power"])
    return f"A torpedo hits: {harm.take_hits(roll, state, target, shots.volley(roll, blow, 1))}"


def fly(roll: Roll, state: State) -> list[str]:
    """Moves each one that has not moved this round."""
    speed, news, flying = designs.data(roll.game, BAY)["spd"], [], []
    for number, missile in enumerate(state["missiles"]):
        target = units.by_id(state, missile["at"])
        if not target or not units.is_able(target):
            continue
        if missile["moved"] < state["round"]:
            missile["moved"] = state["round"]
            missile["band"] += max(-speed, min(speed, target["band"] - missile["band"]))
            if missile["band"] == target["band"]:
                news.append(_arrive(roll.scope(f"torpedo-{number + 1}"), state, missile, target))
                continue
        flying.append(missile)
    state["missiles"] = flying
    return news
