"""A fight as blocks: the news, what the acting vehicle can do, the track, and a card for each vehicle."""

from rollbook import blocks, fight
from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.aftermath.task import Task
from rollbook.games.aftermath.vehicles import sheet
from rollbook.games.aftermath.vehicles.combat import harm, moves, terrain, turns, units, weapons
from rollbook.games.aftermath.vehicles.combat.units import Unit
from rollbook.games.aftermath.vehicles.design import RATINGS
from rollbook.tools import Sheet

# The rest can be reached through the forms.
_MOST_ENEMIES_SHOWN = 4
_STORES = (weapons.POD, weapons.BAY, "mine-dropper", "smoke-screen")
_WITH_FORMS = {
    "attack": "Attack",
    "pursue": "Pursue",
    "ram": "Ram",
    "evade": "Evade",
    "shake": "Shake pursuit",
    "escape": "Escape",
    "intercept": "Intercept",
    "repair": "Damage control",
    "stunt": "Narrative action",
}


def actor(state: State) -> Unit | None:
    """The vehicle that takes the next action: one that interrupts, else the one whose turn it is."""
    interrupting = units.by_id(state, state["interrupting"])
    return interrupting if interrupting and units.is_able(interrupting) else turns.acting(state)


def show(game: Game, state: State, *news: blocks.Block | None) -> Sheet:
    for each in state["fighters"]:
        harm.close_ranks(each)
    turns.settle(game, state)
    unit = actor(state)
    sides = {each["side"] for each in state["fighters"] if units.is_able(each)}
    words = f"Round {state['round']}: {unit['name'] if unit else 'nobody is left'}"
    if is_over := len(sides) == 1:
        detail = f"Only the {sides.pop().lower()} are left."
    elif unit and unit is turns.acting(state):
        detail = f"{unit['actions']} of {units.rating(game, unit, 'man')} actions left"
    else:
        detail = "One free action" if unit else ""
    extras = {"add": "Add vehicles", "hurt": "Other damage", "crash": "Crash"}
    shown = [
        *news,
        blocks.row(blocks.button("Hero Point: make it Legendary", "legendary", tone="warning"))
        if state["mighty"]
        else None,
        *_followers(game, state),
        blocks.verdict(detail.removesuffix("."), words) if is_over else blocks.verdict(words, detail),
        *(_controls(game, state, unit) if unit else ()),
        _track(game, state, unit),
        *(_card(game, state, each) for each in sorted(state["fighters"], key=lambda each: not units.is_able(each))),
        blocks.section("The GM's hand", blocks.row(*(blocks.form(extras[key], key) for key in extras)), folded=True),
        fight.history(state),
    ]
    standing = [f"{each['name']} {units.fate(game, each) or _position(each)}" for each in state["fighters"]]
    return Sheet(state["round"], f"{words}. {'; '.join(standing)}", shown, state)


def _position(unit: Unit) -> str:
    return f"in band {unit['band']} with {fight.level(unit, 'SS')} SS"


def _followers(game: Game, state: State) -> list[blocks.Block]:
    shown = []
    for unit in filter(None, (units.by_id(state, number) for number in state["following"])):
        buttons = [
            blocks.button(moves.band_name(game, band), "follow", {"who": unit["name"], "to": band})
            for band in moves.reachable(game, state, unit)
        ]
        if buttons:
            shown.append(blocks.section(f"{unit['name']} may follow", blocks.row(*buttons), tone="warning"))
    return shown


def _tested(game: Game, label: str, action: str, task: Task, target: Unit | None = None) -> blocks.Block:
    args = {"target": target["name"]} if target else {}
    return blocks.button(f"{label} {weapons.chance_text(game, task.modifier, task.bonus)}", action, args)


def _against(game: Game, state: State, unit: Unit, enemy: Unit) -> blocks.Block:
    at, buttons = {"target": enemy["name"]}, []
    if best := list(weapons.best_guns(game, state, unit, enemy).values()):
        label = "Fire" if len(best) == 1 else f"Fire {len(best)} guns"
        buttons.append(_tested(game, label, "attack", Task(best[0].modifier, best[0].bonus), enemy) | {"tone": "good"})
    for key, label in weapons.launchers(game, state, unit).items():
        buttons.append(blocks.button(label, "attack", at | {"weapons": [key]}))
    if best and not units.has_used(state, unit, "lock-on"):
        buttons.append(blocks.button("Lock", "lock-on", at))
    if unit["band"] == enemy["band"]:
        buttons.append(blocks.button("Ram", "ram", at))
    if units.is_tailing(enemy, unit):
        buttons.append(_tested(game, "Shake", "shake", moves.contest(game, state, unit, enemy, Task()), enemy))
        buttons += [blocks.button("Drop mines", "mines", at)] if units.shots_left(game, unit, "mine-dropper") else []
    elif moves.can_pursue(game, unit, enemy) and not units.is_tailing(unit, enemy):
        buttons.append(_tested(game, "Pursue", "pursue", moves.contest(game, state, unit, enemy, Task()), enemy))
    distance = units.distance(game, unit, enemy)
    remarks = [f"range {distance}", f"{fight.level(enemy, 'SS')} SS"]
    remarks += ["out of sight"] * (terrain.firing_range(game, state, unit, enemy) != distance)
    remarks += ["intercepting"] * bool(enemy["guard"] and enemy["guard"]["enemy"] == unit["id"])
    remarks += ["fearsome"] * bool(units.has(enemy, "fearsome-aspect"))
    return blocks.section(f"At {enemy['name']}", blocks.row(*buttons) if buttons else None, detail=" · ".join(remarks))


def _controls(game: Game, state: State, unit: Unit) -> list[blocks.Block]:
    enemies = units.enemies(state, unit)
    offered = {
        "pursue": any(moves.can_pursue(game, unit, each) for each in enemies),
        "ram": any(each["band"] == unit["band"] for each in enemies),
        "shake": units.pursuers(state, unit),
        "escape": moves.at_edge(game, unit),
        "intercept": enemies and moves.wards(game, state, unit),
        "repair": moves.repairs(game, state, unit),
        "attack": enemies and (unit["guns"] or weapons.launchers(game, state, unit)),
    }
    incoming = [each for each in state["missiles"] if each["by"] != unit["id"]]
    common = [
        _tested(game, "Evade", "evade", units.vehicle_test(game, state, unit, Task())),
        blocks.button("Escape", "escape") if offered["escape"] else None,
        blocks.button("Smoke", "smoke") if units.shots_left(game, unit, "smoke-screen") and not unit["smoke"] else None,
        blocks.button("Shoot a torpedo", "shoot-down") if incoming and unit["guns"] else None,
        blocks.button("End turn" if unit is turns.acting(state) else "Pass", "end", tone="warning"),
    ]
    rare = [blocks.form(f"{label}…", key) for key, label in _WITH_FORMS.items() if offered.get(key, True)]
    rare += [] if units.has_used(state, unit, "brace") else [blocks.button("Brace for impact", "brace")]
    rare += [blocks.button("Stop pursuing", "give-up")] if unit["tail"] else []
    return [
        blocks.row(*common),
        *(_against(game, state, unit, enemy) for enemy in enemies[:_MOST_ENEMIES_SHOWN]),
        blocks.section("More actions, and modifiers", blocks.row(*rare), folded=True),
    ]


def _track(game: Game, state: State, unit: Unit | None) -> blocks.Block:
    reach = moves.reachable(game, state, unit) if unit and not units.has_used(state, unit, "maneuver") else []

    def tokens(band: int) -> list[blocks.Content]:
        here: list[blocks.Content] = [
            ("▶ " if each is unit else "") + each["name"] + (f" ×{n}" if (n := units.strength(each)) > 1 else "")
            for each in state["fighters"]
            if each["band"] == band and units.is_able(each)
        ]
        here += ["Torpedo" for missile in state["missiles"] if missile["band"] == band]
        if unit and band in reach:
            risk = terrain.crash_tests(game, state, unit, abs(band - unit["band"]))
            # Short enough to share a line with a vehicle, which would else seem to be in the band above.
            label = f"Move, {risk} test{'s' * (risk > 1)}" if risk else "Move"
            hint = f"{label}{' against a crash' * bool(risk)}: {moves.band_name(game, band)}"
            here.append(blocks.button(label, "maneuver", {"to": band}, "bad" if risk else "", hint))
        return here

    about = [terrain.terrain_text(state["terrain"])] if state["terrain"] else []
    about += [f"The wind blows {'down' if state['wind'] > 0 else 'up'} the track"] if state["wind"] else []
    return blocks.lanes(
        ". ".join(about), [(moves.band_name(game, band), tokens(band)) for band in moves.all_bands(game)]
    )


def _conditions(game: Game, state: State, unit: Unit) -> list[str]:
    def named(number: int) -> str:
        other = units.by_id(state, number)
        return str(other["name"]) if other and units.is_able(other) else ""

    words = [row["name"] for row in units.casualties(game, unit)[-1:]]
    words += [f"Evading: Defence +{unit['evading']}"] * bool(unit["evading"]) + ["In smoke"] * unit["smoke"]
    if die := unit["crew_die"]:
        words.append(f"Crew: its next roll has a {'Bonus' if die > 0 else 'Penalty'} Die")
    words += ["Braced"] * units.has_used(state, unit, "brace")
    words += [f"Locked on to {target}"] if (target := named(unit["lock"])) else []
    if quarry := unit["tail"] and named(unit["tail"]["of"]):
        words.append(f"Pursuing {quarry}, at its {unit['tail']['side']}")
    if enemy := unit["guard"] and named(unit["guard"]["enemy"]):
        words.append(f"Intercepting {enemy}")
    for weapon in {each.place: each for each in reversed(weapons.all_weapons(game, unit).values())}.values():
        fitted = unit["guns"][weapon.place]
        if fitted["fault"] or fitted["ready"] > state["round"] + 1:
            words.append(f"{weapon.label} is {fitted['fault'] or 'loading until round ' + str(fitted['ready'])}")
    words += [f"{sheet.system_name(game, key)} is out" for key in unit["struck"] if key not in RATINGS]
    stores = [key for key in _STORES if units.has(unit, key)]
    return words + [f"{sheet.system_name(game, key)}: {units.shots_left(game, unit, key)} left" for key in stores]


def _card(game: Game, state: State, unit: Unit) -> blocks.Block:
    vehicle = unit["vehicle"] | {name: units.rating(game, unit, name) for name in RATINGS}
    driver = blocks.stats({name.title(): score for name, score in unit["driver"].items()})
    conditions = _conditions(game, state, unit) if units.is_able(unit) else []
    done = "done this round" if unit["acted"] >= state["round"] else ""
    about = units.fate(game, unit) or " · ".join(filter(None, [f"band {moves.band_name(game, unit['band'])}", done]))
    return fight.card(
        state,
        unit,
        blocks.items(*conditions) if conditions else None,
        blocks.section(f"{unit['name']}'s figures", driver, *sheet.vehicle_blocks(game, vehicle), folded=True),
        blocks.row(blocks.form("Band and driver", "place", {"who": unit["name"]})),
        detail=about,
        out=not units.is_able(unit),
    )
