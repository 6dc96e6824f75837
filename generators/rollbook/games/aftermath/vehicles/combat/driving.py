"""The actions of a driver and a crew."""

from rollbook import blocks, fight
from rollbook.errors import RollbookError
from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.aftermath.task import Task, ask_difficulty
from rollbook.games.aftermath.vehicles import design as designs
from rollbook.games.aftermath.vehicles.combat import collisions, harm, moves, orders, terrain, units, weapons
from rollbook.games.aftermath.vehicles.combat.orders import Order
from rollbook.games.aftermath.vehicles.combat.tracker import report, vehicle_combat
from rollbook.games.aftermath.vehicles.combat.units import Unit
from rollbook.tools import Ask, Roll, Sheet


def _ask_band(ask: Ask, unit: Unit) -> int:
    bands = moves.all_bands(ask.game)
    band = ask.number("to", "To band", unit["band"], low=bands[0], high=bands[-1])
    if band not in moves.reachable(ask.game, ask.state, unit):
        speed = units.rating(ask.game, unit, "spd")
        ask.problem(f"{unit['name']} has SPD {speed}, so it cannot move from band {unit['band']} to {band}.")
    return band


def _drive(roll: Roll, state: State, unit: Unit, band: int) -> Sheet:
    """A failed crash test stops the vehicle in the band that it was entering."""
    game, step, dice, crash = roll.game, 1 if band > unit["band"] else -1, [], []
    tests = terrain.crash_tests(game, state, unit, abs(band - unit["band"]))
    for left in reversed(range(tests)):
        passed, thrown = orders.passes(
            roll, f"test-{tests - left}", unit, units.vehicle_test(game, state, unit, Task())
        )
        dice.append(thrown)
        if not passed:
            band -= step * left
            crash = [harm.crash(roll.scope("crash"), state, unit)]
            break
    unit["band"] = band
    state["following"] += [each["id"] for each in units.pursuers(state, unit) if units.is_able(unit)]
    feared = [
        each for each in units.enemies(state, unit) if each["band"] == band and units.has(each, "fearsome-aspect")
    ]
    dread = [f"{each['name']} is fearsome: coming this close takes a roll of Mind + a career." for each in feared[:1]]
    news = [f"{unit['name']} moves to {moves.band_name(game, band)}.", *crash, *dread]
    return report(roll, state, news, *dice, roll.shown("crash", "Crash"))


@vehicle_combat.action("maneuver", "Maneuver", ask=lambda ask: _ask_band(ask, orders.actor(ask.state)))
def maneuver(roll: Roll, state: State, band: int) -> Sheet:
    return _drive(roll, state, orders.spend(state, "maneuver"), band)


def _ask_follower(ask: Ask) -> tuple[str, int]:
    unit = fight.ask_fighter(ask, "who", "Pursuer", lambda each: each["id"] in ask.state["following"])
    return unit["name"], _ask_band(ask, unit)


@vehicle_combat.action("follow", "Follow", ask=_ask_follower)
def follow(roll: Roll, state: State, asked: tuple[str, int]) -> Sheet:
    unit = fight.find(state, asked[0])
    state["following"].remove(unit["id"])
    return _drive(roll, state, unit, asked[1])


@vehicle_combat.action("end", "End turn")
def end(roll: Roll, state: State, _: None) -> Sheet:
    unit = orders.spend(state)
    unit["actions"] = 0
    return report(roll, state, [])


@vehicle_combat.action("brace", "Brace for impact")
def brace(roll: Roll, state: State, _: None) -> Sheet:
    return report(roll, state, [f"{orders.spend(state, 'brace')['name']} braces for impact."])


@vehicle_combat.action("evade", "Evasive maneuvers", ask=orders.ask_more, verb="Roll")
def evade(roll: Roll, state: State, more: Task) -> Sheet:
    unit = orders.spend(state)
    passed, dice = orders.passes(roll, "test", unit, units.vehicle_test(roll.game, state, unit, more))
    unit["evading"] += roll.game.rules["vehicle-combat"]["evade"] * passed
    words = f"evades: Defence +{unit['evading']}" if passed else "fails to evade"
    return report(roll, state, [f"{unit['name']} {words}."], dice)


@vehicle_combat.action("escape", "Escape", ask=orders.ask_more)
def escape(roll: Roll, state: State, more: Task) -> Sheet:
    game, unit = roll.game, orders.spend(state)
    if not moves.at_edge(game, unit):
        raise RollbookError(f"{unit['name']} can escape only from a Sensor band, at either end of the track.")
    last, nearest = abs(unit["band"]), units.enemies(state, unit)[:1]
    if nearest and units.distance(game, unit, enemy := nearest[0]) < last:
        away = enemy["band"] - unit["band"] // last * units.rating(game, unit, "spd")
        enemy["band"] = max(-last, min(last, away))
        words = f"{unit['name']} pulls away. {enemy['name']} falls back to {moves.band_name(game, enemy['band'])}."
        return report(roll, state, [words])
    passed, dice = orders.passes(roll, "test", unit, units.vehicle_test(game, state, unit, more))
    fight.flag(unit, "escaped", passed)
    return report(roll, state, [f"{unit['name']} {'escapes' if passed else 'fails to escape'}."], dice)


def _ask_intercept(ask: Ask) -> Order:
    unit = orders.actor(ask.state)
    if not (allies := [each["name"] for each in moves.wards(ask.game, ask.state, unit)]):
        raise RollbookError(f"{unit['name']} needs an ally in its own band or the next.")
    ally = ask.choice("ally", "Protect", allies)
    enemy = orders.ask_target(ask, "an enemy", lambda other: other["side"] != unit["side"])
    return Order(enemy["name"], orders.ask_more(ask), ally)


@vehicle_combat.action("intercept", "Intercept", ask=_ask_intercept)
def intercept(roll: Roll, state: State, order: Order) -> Sheet:
    unit, enemy, ally = orders.spend(state), fight.find(state, order.target), fight.find(state, order.detail)
    passed, dice = orders.passes(roll, "test", unit, units.vehicle_test(roll.game, state, unit, order.more))
    if passed:
        unit["guard"] = {"ally": ally["id"], "enemy": enemy["id"], "round": state["round"]}
    words = f"{unit['name']} {'comes' if passed else 'fails to come'} between {enemy['name']} and {ally['name']}."
    return report(roll, state, [words], dice)


def _ask_pursue(ask: Ask) -> Order:
    unit, within = orders.actor(ask.state), ask.game.rules["vehicle-combat"]["pursuit"]["within"]
    needs = f"a quarry within {within} bands, and not on its own tail"
    quarry = orders.ask_target(ask, needs, lambda other: moves.can_pursue(ask.game, unit, other))
    sides = ("rear", "left", "right") if quarry["band"] == unit["band"] else ("rear",)
    side = ask.choice("side", "From its", sides)
    return Order(quarry["name"], orders.ask_more(ask), side)


@vehicle_combat.action("pursue", "Pursue", ask=_ask_pursue)
def pursue(roll: Roll, state: State, order: Order) -> Sheet:
    unit, quarry = orders.spend(state), fight.find(state, order.target)
    passed, dice = orders.passes(roll, "test", unit, moves.contest(roll.game, state, unit, quarry, order.more))
    if passed:
        unit["tail"] = {"of": quarry["id"], "side": order.detail}
    return report(roll, state, [f"{unit['name']} {'pursues' if passed else 'fails to pursue'} {quarry['name']}."], dice)


@vehicle_combat.action("give-up", "Stop pursuing")
def give_up(roll: Roll, state: State, _: None) -> Sheet:
    unit = orders.actor(state)
    unit["tail"] = None
    return report(roll, state, [f"{unit['name']} gives up the pursuit."])


@vehicle_combat.action("shake", "Shake pursuit", ask=orders.ask_pursuer)
def shake(roll: Roll, state: State, order: Order) -> Sheet:
    unit, pursuer = orders.spend(state), fight.find(state, order.target)
    passed, dice = orders.passes(roll, "test", unit, moves.contest(roll.game, state, unit, pursuer, order.more))
    if passed:
        pursuer["tail"] = None
    return report(roll, state, [f"{unit['name']} {'shakes' if passed else 'fails to shake'} {pursuer['name']}."], dice)


def _ask_ram(ask: Ask) -> Order:
    band = orders.actor(ask.state)["band"]
    target = orders.ask_target(ask, "a target in its own band", lambda other: other["band"] == band)
    return Order(target["name"], orders.ask_more(ask))


@vehicle_combat.action("ram", "Ram", ask=_ask_ram)
def ram(roll: Roll, state: State, order: Order) -> Sheet:
    game, target = roll.game, fight.find(state, order.target)
    if words := orders.interruption(state, target):
        return report(roll, state, [words])
    unit = orders.spend(state)
    more = order.more._replace(modifier=order.more.modifier + weapons.pursuit_bonus(game, unit, target))
    ours, theirs = units.vehicle_test(game, state, unit, more, target), units.vehicle_test(game, state, target, Task())
    hit, dice = collisions.contest(roll, ours, theirs, unit["name"], target["name"])
    unit["crew_die"] = target["crew_die"] = 0
    news = [f"{unit['name']} {'rams' if hit else 'fails to ram'} {target['name']}."]
    if hit:
        own, other = unit["vehicle"], target["vehicle"]
        power = units.rating(game, unit, "pow")
        force = designs.ram_rating(own["size"], power)
        dealt = collisions.rammed(game, force, power, own["size"], other["size"], other["armour"])
        taken = collisions.rammer(game, other["size"], bool(units.has(unit, "ram-plate")), own["armour"])
        news.append(f"The target takes {harm.take_impact(roll.scope('harm/target'), state, target, dealt)}")
        news.append(f"The rammer takes {harm.take_impact(roll.scope('harm/rammer'), state, unit, taken)}")
    if units.has(unit, "fragile"):
        news.append(harm.crash(roll.scope("harm/crash"), state, unit))
    harmed = [roll.shown(f"harm/{part}", part.title()) for part in ("target", "rammer", "crash")]
    return report(roll, state, news, blocks.row(*dice), *harmed)


def _needs_test(game: Game, unit: Unit) -> bool:
    return bool(unit["vehicle"]["size"] < game.rules["vehicle-combat"]["crewed-from"])


def _ask_repair(ask: Ask) -> Order:
    unit = orders.actor(ask.state)
    if not (jobs := moves.repairs(ask.game, ask.state, unit)):
        raise RollbookError(f"{unit['name']} has nothing more that it can repair this round.")
    job = ask.choice("job", "Repair", {key: name for key, (_, name) in jobs.items()})
    return Order("", orders.ask_more(ask) if _needs_test(ask.game, unit) else Task(), job)


@vehicle_combat.action("repair", "Damage control", ask=_ask_repair, verb="Repair")
def repair(roll: Roll, state: State, order: Order) -> Sheet:
    game, job = roll.game, order.detail
    kind, name = moves.repairs(game, state, orders.actor(state))[job]
    unit, passed, dice = orders.spend(state, f"repair-{kind}"), True, None
    if _needs_test(game, unit):
        passed, dice = orders.passes(roll, "test", unit, units.vehicle_test(game, state, unit, order.more))
    words = f"{unit['name']} {'repairs' if passed else 'fails to repair'} its {name}"
    if passed and kind in unit["meters"]:
        words += f", to {fight.change(unit, kind, roll.total('mended', game.rules['vehicle-combat']['repair'][job]))}"
    elif passed and job in unit["struck"]:
        unit["struck"].remove(job)
    elif passed:
        unit["guns"][weapons.all_weapons(game, unit)[job].place]["fault"] = ""
    return report(roll, state, [f"{words}."], dice, roll.shown("mended", "Mended"))


def _ask_stunt(ask: Ask) -> tuple[str, Task | None, bool]:
    words = ask.text("what", "What it does") or "a narrative action"
    if not ask.flag("test", "It needs a Vehicle Test", True):
        return words, None, False
    difficulty, more = ask_difficulty(ask), orders.ask_more(ask)
    return words, Task(more.modifier + difficulty, more.bonus), ask.flag("risky", "Failure is a crash")


@vehicle_combat.action("stunt", "Narrative action", ask=_ask_stunt, verb="Do it")
def stunt(roll: Roll, state: State, asked: tuple[str, Task | None, bool]) -> Sheet:
    (words, more, risky), unit = asked, orders.spend(state)
    if more is None:
        return report(roll, state, [f"{unit['name']}: {words}."])
    passed, dice = orders.passes(roll, "test", unit, units.vehicle_test(roll.game, state, unit, more))
    crash = [harm.crash(roll.scope("crash"), state, unit)] if risky and not passed else []
    news = [f"{unit['name']} {'succeeds' if passed else 'fails'}: {words}.", *crash]
    return report(roll, state, news, dice, roll.shown("crash", "Crash"))
