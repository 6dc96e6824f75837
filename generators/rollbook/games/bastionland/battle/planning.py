"""The form in which a unit spends its Power."""

from rollbook import fight
from rollbook.errors import RollbookError
from rollbook.games.bastionland import harm
from rollbook.games.bastionland.battle import orders, units
from rollbook.games.bastionland.battle.forecast import chart, forecast, tried
from rollbook.games.bastionland.battle.orders import Order, Plan
from rollbook.games.bastionland.battle.units import Unit
from rollbook.games.bastionland.systems import System, boost_wording, boosted, weapon_line, wording
from rollbook.names import slug
from rollbook.tools import Ask
from rollbook.tools.running import copied

MOST_BOOSTS = 9


def ask_actor(ask: Ask) -> Unit:
    acting = units.acting(ask.state)
    if not acting:
        raise RollbookError("Nobody on this side can act. End the turn.")
    unit = fight.find(ask.state, str(ask.data("who", acting[0]["name"])))
    if unit not in acting:
        raise RollbookError(
            f"It is not {unit['name']}'s turn." if units.is_able(unit) else f"{unit['name']} is out of the fight."
        )
    return unit


def ask_any_zone(ask: Ask) -> int:
    return ask.number("zone", "Zone", 1, low=1, high=ask.state["zones"])


def _label(system: System) -> str:
    if "damage" in system:
        return f"{system['name']} ({weapon_line(system)})"
    return f"{system['name']}: {wording(system)}"


def _ask_zone(ask: Ask, name: str, label: str, start: int, most: int | str, toward: int, stays: bool = True) -> int:
    zones = [zone for zone in range(1, ask.state["zones"] + 1) if most == "any" or abs(zone - start) <= int(most)]
    zones = [zone for zone in zones if stays or zone != start] or [start]
    best = min(zones, key=lambda zone: abs(zone - toward))
    return int(ask.choice(name, label, {str(zone): f"Zone {zone}" for zone in zones}, str(best)))


def _ask_boosts(ask: Ask, key: str, system: System) -> dict[str, int]:
    if system.get("one_boost"):
        options = {boost["id"]: wording(boost) for boost in system["boosts"]}
        return {ask.choice(f"{key}-action", system["name"], options): 1}
    boosts = {}
    # More Lock Ons are bought by ticking more enemies.
    for boost in (each for each in system["boosts"] if "locks" not in each):
        name, label = f"{key}-{boost['id']}", f"{system['name']}: {boost_wording(boost)}"
        boosts[boost["id"]] = (
            ask.number(name, label, 0, low=0, high=MOST_BOOSTS) if boost.get("multi") else int(ask.flag(name, label))
        )
    return boosts


def _first_weapon(ask: Ask, unit: Unit, target: Unit | None, ready: dict[str, System]) -> list[str]:
    """The first weapon that can fire as things stand, with any that are linked to it."""
    for key, system in ready.items():
        if target and "damage" in system and tried(ask.game, ask.state, Plan(unit["name"], {key: {}}, target["name"])):
            return [
                each for each in ready if each == key or (system.get("linked") and ready[each]["id"] == system["id"])
            ]
    return []


def _why_not(ask: Ask, unit: Unit, target: Unit, ready: dict[str, System]) -> str:
    """What stops each weapon from firing as things stand."""
    reasons = []
    for key in (key for key, system in ready.items() if "damage" in system):
        try:
            Order(ask.game, copied(ask.state), Plan(unit["name"], {key: {}}, target["name"])).carry_out()
        except RollbookError as error:
            reasons.append(str(error))
    return " ".join(reasons)


def ask_plan(ask: Ask) -> tuple[Plan, bool]:
    """The plan, and whether its dice wait for allies."""
    game, state, unit = ask.game, ask.state, ask_actor(ask)
    others = [each for each in state["fighters"] if each is not unit and not units.is_gone(each)]
    enemies = [each for each in others if each["side"] != unit["side"]]
    aimed = [strike["at"] for strike in state["pools"]]
    ranked = sorted(
        enemies, key=lambda each: (not units.is_able(each), each["id"] not in aimed, abs(each["zone"] - unit["zone"]))
    )
    target = (
        fight.ask_fighter(ask, "target", "Target", lambda each: each in enemies, ranked[0]["name"]) if enemies else None
    )
    ready = units.ready(game, state, unit)
    if not ready:
        raise RollbookError(f"{unit['name']} has no system left to use this turn.")
    labels = {key: _label(system) for key, system in ready.items()}
    default = [] if ask.given("use") else _first_weapon(ask, unit, target, ready)
    chosen = ask.many("use", f"{unit['name']} uses", labels, default)
    word = units.kind_rules(game, unit)["boost"] if units.is_crewed(unit) else "Boost"
    with ask.group(f"{word}s"):
        use = {key: _ask_boosts(ask, key, ready[key]) for key in chosen}
    if not use:
        stuck = "" if ask.given("use") or not target else _why_not(ask, unit, target, ready)
        raise RollbookError(f"{stuck} Choose at least one system.".strip())
    plan = _ask_details(ask, unit, target, enemies, {key: ready[key] for key in use}, use)
    order = Order(game, copied(state), plan).carry_out()
    fresh = order.state["pools"][len(state["pools"]) :]
    allies = [each for each in units.acting(state) if each is not unit and not each.get("has_attacked")]
    waits = ask.flag("wait", "Wait for more dice in the pool", bool(allies)) if fresh else True
    if ask.showing:
        ask.show(*forecast(game, state, plan, order))
    return plan, waits


def _ask_details(
    ask: Ask,
    unit: Unit,
    target: Unit | None,
    enemies: list[Unit],
    systems: dict[str, System],
    use: dict[str, dict[str, int]],
) -> Plan:
    state, toward = ask.state, (target or unit)["zone"]
    plan = Plan(unit["name"], use, target["name"] if target else "")
    zones: dict[str, int] = {}
    attacks = []
    for key, system in systems.items():
        tuned = boosted(system, use[key])
        if "locks" in tuned:
            label = "Lock On to (more than one costs Boosts)"
            plan = plan._replace(locks=fight.ask_names(ask, "locks", label, enemies, lambda each: each is target))
            use[key] |= {
                each["id"]: max(len(plan.locks) - tuned["locks"], 0) for each in system["boosts"] if "locks" in each
            }
        if "moves" in tuned and "moves" not in zones:
            goal = toward if tuned["range"] == "Melee" or "targets" in tuned else unit["zone"]
            zones["moves"] = _ask_zone(ask, "to", f"{system['name']}: Move to", unit["zone"], tuned["moves"], goal)
        if "drone" in tuned and "drone" not in zones:
            start = (units.drone_of(state, unit, key) or unit)["zone"]
            zones["drone"] = _ask_zone(ask, "drone", "The drone goes to", start, 1, toward)
        if "fire" in tuned:
            zones["fire"] = _ask_zone(ask, "fire", "Set alight", unit["zone"], "any", toward)
        if tuned.get("knocks") and target:
            away = toward + (1 if toward >= unit["zone"] else -1)
            zones["knocks"] = _ask_zone(ask, "knock", "Knock the target into", toward, 1, away, stays=False)
        attacks += [tuned] if orders.is_attack(tuned) else []
    plan = plan._replace(zones=zones)
    if not attacks:
        return plan
    with ask.group("Impaired, Enhanced, Blast", folded=True):
        plan = plan._replace(stance=harm.ask_stance(ask))
        if any(each.get("blast") or "blast_dice" in each or each.get("targets") == "around" for each in attacks):
            near = [each for each in state["fighters"] if each is not unit and not units.is_gone(each)]
            plan = plan._replace(spared=fight.ask_names(ask, "spared", "Clear of the Blast", near))
        others = {slug(each["name"]) or each["name"]: each["name"] for each in enemies if each is not target}
        if others and any("fists" in each for each in attacks):
            split = ask.counts("split", "Fists aimed at others", others, most=MOST_BOOSTS)
            plan = plan._replace(split={others[key]: many for key, many in split.items()})
    return plan


def ask_pools(ask: Ask) -> None:
    if not ask.state["pools"]:
        raise RollbookError("No attack is waiting to be rolled.")
    if ask.showing:
        ask.show(*(chart(ask.game, ask.state, unit) for unit in ask.state["fighters"]))
