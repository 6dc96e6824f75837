"""A battle as blocks: what just happened, whose turn it is, the Zones, and a card for each unit."""

from rollbook import blocks, fight
from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.bastionland import harm
from rollbook.games.bastionland.battle import orders, units
from rollbook.games.bastionland.battle.units import Effect, Unit
from rollbook.games.bastionland.systems import System, described, system_block, weapon_line
from rollbook.scene import Scene
from rollbook.tools import Sheet

_EFFECT_WORDS = {
    "armour": "+{} Armour",
    "ranged_armour": "+{} Armour against ranged attacks",
    "shield": "stops {} STR damage",
    "steadfast": "passes every Save",
    "rooted": "cannot Move",
    "guard": "{} to enemies who enter the Zone",
    "bonus": "+{} on attacks",
    "free_weapons": "ranged weapons are free",
    "free_boosts": "guns have their Boosts for free",
    "free_aux": "one Aux system that is not a weapon is free",
    "melee_range": "melee reaches {} range",
    "sunders": "STR damage destroys a system",
    "regain": "recharges only {} Power",
    "extra": "+{} Power",
    "surge": "{} damage if the turn ends with any Power",
    "disables": "a system is shut down",
}
_NEEDS_A_FORM = ("damage", "dice", "drone", "fire", "locks", "moves")


def show(game: Game, state: State, *news: blocks.Block | None) -> Sheet:
    acting = units.acting(state)
    whose = f"{acting[0]['name']} has a bonus turn" if state["alone"] and acting else f"{state['side']} act"
    words = f"Round {state['round']}: {whose}"
    standing = fight.sides_left(state, lambda unit: units.is_able(unit) and unit["kind"] != "drone")
    won = f"Only the {standing.pop()} are still fighting" if len(standing) == 1 else ""
    others = sorted(
        (unit for unit in state["fighters"] if unit not in acting), key=lambda unit: not units.is_able(unit)
    )
    ending = blocks.button("End turn", "end", tone="good")
    extras = [
        blocks.form("Add machines", "add"),
        blocks.form("Add someone on foot", "foot"),
        blocks.form("Other damage", "hurt"),
    ]
    shown = [
        *news,
        blocks.verdict(won, words, "good") if won else blocks.verdict(words),
        *_choices(game, state),
        _zones(state),
        *(_card(game, state, unit, True) for unit in acting),
        *_pools(state),
        blocks.row(blocks.form("Roll the attacks", "roll", tone="good") if state["pools"] else None, ending),
        *(_card(game, state, unit, False) for unit in others),
        blocks.section("Reinforcements and hazards", blocks.row(*extras), folded=True),
        fight.history(state),
    ]
    meters = [f"{unit['name']} {_levels(unit, units.guard_meter(unit), 'STR')}" for unit in state["fighters"]]
    return Sheet(state["round"], f"{words}. {'; '.join(meters)}", shown, state)


def report(scene: Scene) -> Sheet:
    sheet = show(scene.game, scene.state, *scene.shown)
    return sheet._replace(text=scene.text or sheet.text)


def _levels(unit: Unit, *meters: str) -> str:
    return ", ".join(f"{meter} {fight.level(unit, meter)}" for meter in meters if meter in unit["meters"])


def _choices(game: Game, state: State) -> list[blocks.Block]:
    shown = []
    for number, choice in enumerate(state["choices"], 1):
        victim, chooser = units.by_id(state, choice["at"]), units.by_id(state, choice["by"])
        if victim and chooser and (systems := orders.losable(game, victim, choice["slot"])):
            buttons = [
                blocks.button(each["name"], "choose", {"choice": number, "system": key})
                for key, each in systems.items()
            ]
            whose = "its" if chooser is victim else f"{victim['name']}'s"
            asked = blocks.text(f"{chooser['name']} chooses which of {whose} systems is {choice['fate']}.")
            shown.append(blocks.section(choice["why"], asked, blocks.row(*buttons), tone="warning"))
    return shown


def _pools(state: State) -> list[blocks.Block]:
    pools = [
        (unit, [sides for each in state["pools"] if each["at"] == unit["id"] for sides in each["dice"]])
        for unit in state["fighters"]
    ]
    return [blocks.field(f"Aimed at {unit['name']}", harm.dice_text(dice)) for unit, dice in pools if dice]


def _zones(state: State) -> blocks.Block:
    def tokens(zone: int) -> list[blocks.Content]:
        names = [unit["name"] + ("" if units.is_able(unit) else " (out)") for unit in units.beside(state, zone)]
        fire = state["fires"].get(str(zone))
        return [
            *names,
            *([blocks.button(f"Put out the fire ({fire['dice']})", "douse", {"zone": zone}, "bad")] if fire else []),
        ]

    return blocks.lanes("", [(f"Zone {zone}", tokens(zone)) for zone in range(1, state["zones"] + 1)])


def _effect_words(state: State, effect: Effect) -> str:
    words = [template.format(effect[key]) for key, template in _EFFECT_WORDS.items() if key in effect]
    locked = [unit["name"] for each in effect.get("locked", ()) if (unit := units.by_id(state, each))]
    scope = f" ({effect['bonus_for']})" if "bonus_for" in effect else ""
    return f"{effect['name']}: {', '.join(words + [f'Lock On to {name}' for name in locked]) or 'nothing'}{scope}"


def _card(game: Game, state: State, unit: Unit, acts: bool) -> blocks.Block:
    lines = [_effect_words(state, effect) for effect in unit["effects"]]
    lines += [f"Next turn, {_effect_words(state, effect)}" for effect in unit["coming"]]
    lines += [
        f"{each['name']}: {each['dice']} every turn, until {each['cost']} Power is paid" for each in unit["lingering"]
    ]
    systems = units.fitted(game, unit)
    lines += [f"{system['name']} is {system['state']}" for system in systems.values() if system["state"]]
    able = units.is_able(unit)
    weapons = [
        f"{each['name']} (`{weapon_line(each)}`)" for each in systems.values() if "damage" in each and not each["state"]
    ]
    # The crew's meters are seldom touched: the Edit form has them.
    meters = {label: meter for label, meter in unit["meters"].items() if " " not in label}
    return fight.card(
        state | {"turn": unit["name"] if acts else ""},
        unit | {"meters": meters},
        blocks.items(*lines) if lines and able else None,
        blocks.text(" · ".join(weapons)) if acts and weapons else None,
        _reference(game, unit, systems) if units.is_crewed(unit) else None,
        blocks.row(*(_buttons(game, state, unit) if acts else ())),
        detail=f"Zone {unit['zone']} · Armour {units.armour(game, unit)}",
        out=not able,
    )


def _reference(game: Game, unit: Unit, systems: dict[str, System]) -> blocks.Block:
    crew, chassis = units.kind_rules(game, unit)["crew"], units.chassis_of(game, unit)
    rider = game.table("rider-type").named(unit["rider"]) if "rider" in unit else None
    return blocks.section(
        f"Systems and {crew}",
        blocks.stats(
            {"DEX": chassis["dex"]} | {label: now for label, (now, _) in unit["meters"].items() if " " in label}
        ),
        blocks.field(crew, rider.label, rider.detail) if rider else None,
        *described(game, unit["kind"], chassis),
        *(system_block(game, unit["kind"], system) for system in systems.values()),
        folded=True,
    )


def _buttons(game: Game, state: State, unit: Unit) -> list[blocks.Block]:
    who, ready = {"who": unit["name"]}, orders.affordable(game, state, unit)
    instant = {key: system for key, system in ready.items() if not any(need in system for need in _NEEDS_A_FORM)}
    buttons = [blocks.form("Attack", "act", who, "good")] if len(ready) > len(instant) else []
    buttons += [blocks.button(system["name"], "act", who | {"use": [key]}) for key, system in instant.items()]
    if not orders.hindrance(game, unit) and orders.can_pay(unit, game.rules["battle"]["move_cost"]):
        zones = [zone for zone in (unit["zone"] - 1, unit["zone"] + 1) if 1 <= zone <= state["zones"]]
        buttons += [blocks.button(f"To Zone {zone}", "move", who | {"zone": zone}) for zone in zones]
    if "toppled" in unit["flags"] and not unit.get("has_spent") and orders.can_pay(unit, 1):
        buttons.append(blocks.button("Stand up (all Power)", "stand", who, "warning"))
    for repeat in (each for each in unit["lingering"][:1] if orders.can_pay(unit, each["cost"])):
        buttons.append(blocks.button(f"Shake off {repeat['name']} ({repeat['cost']} Power)", "shake", who, "warning"))
    if units.is_crewed(unit) and any(each["side"] != unit["side"] for each in units.beside(state, unit["zone"])):
        buttons.append(blocks.form("Collide", "collide", who))
    return buttons
