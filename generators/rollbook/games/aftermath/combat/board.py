"""A fight as the game master sees it: whose turn it is, the likeliest next tap, and a card for each fighter."""

from typing import Any

from rollbook import blocks, fight
from rollbook.fight import Fighter, State
from rollbook.game import Game
from rollbook.games.aftermath.combat import fighters, packs
from rollbook.games.aftermath.combat.fighters import EMPTY, FOES, HEROES, JAMMED, UNLOADED, WRECKED, Weapon, is_up
from rollbook.names import slug
from rollbook.tools import Sheet

_REMEDIES = {JAMMED: "Clear", EMPTY: "Refill", UNLOADED: "Load", WRECKED: "Restore"}


def enemies(state: State, fighter: Fighter) -> list[str]:
    return [each["name"] for each in state["fighters"] if each["side"] != fighter["side"] and is_up(each)]


def usual_attack(state: State, fighter: Fighter) -> dict[str, Any]:
    """The inputs of its last attack, as far as they still make sense. Empty if it has no weapon or no enemy."""
    ready, standing, last = fighters.ready_weapons(fighter), enemies(state, fighter), fighter.get("last", {})
    if not ready or not standing:
        return {}
    same = last.get("weapon") in ready and last.get("target") in standing
    if same and "uses" not in ready[last["weapon"]]:
        return dict(last)
    weapon = last["weapon"] if last.get("weapon") in ready else next(iter(ready))
    return {"weapon": weapon, "target": last["target"] if last.get("target") in standing else standing[0]}


def _remedies(fighter: Fighter, *causes: str) -> list[blocks.Block]:
    # A weapon's modes go out of action together, and the first stands for them all.
    stuck: dict[str, Weapon] = {}
    for each in fighter["weapons"]:
        if each.get("out") in causes:
            stuck.setdefault(each.get("id", each["name"]), each)
    return [
        blocks.button(
            f"{_REMEDIES[each['out']]} {each['name'].lower()} ({each['out']})",
            "ready",
            {"who": fighter["name"], "weapon": slug(each["name"])},
            "warning",
        )
        for each in stuck.values()
    ] + _pack_remedies(fighter, causes)


def _pack_weapons(pack: Fighter) -> list[Weapon]:
    """Those with which some member is stuck."""
    found = {each.get("id", each["name"]): each for each in reversed(pack["weapons"]) if packs.stuck(pack, each)}
    return list(found.values())


def _pack_remedies(pack: Fighter, causes: tuple[str, ...]) -> list[blocks.Block]:
    buttons = []
    for weapon in _pack_weapons(pack):
        args = {"who": pack["name"], "weapon": slug(weapon["name"])}
        for cause in dict.fromkeys(cause for cause, _ in packs.stuck(pack, weapon) if cause in causes):
            by_turn = cause in (JAMMED, UNLOADED)
            # While some can attack, the others see to their weapons unasked.
            if not by_turn or not fighters.wielders(pack, weapon):
                label = f"{_REMEDIES[cause]} {weapon['name'].lower()} ({cause})"
                buttons.append(blocks.button(label, "tend", args | ({} if by_turn else {"renew": cause}), "warning"))
    return buttons


def _card(game: Game, state: State, fighter: Fighter) -> blocks.Block:
    who, up, ready = {"who": fighter["name"]}, is_up(fighter), fighters.ready_weapons(fighter)
    details = blocks.section(
        "Details",
        blocks.stats({key.title(): score for key, score in fighter["scores"].items()}) if fighter["scores"] else None,
        *(blocks.field(e["name"], fighters.weapon_text(fighter, e), e.get("text", "")) for e in fighter["weapons"]),
        *(blocks.field(label, words) for label, words in fighter["notes"]),
        *_remedies(fighter, WRECKED),
        folded=True,
    )
    left = {key: f" x{fighter['stock'][each['uses']]}" if "uses" in each else "" for key, each in ready.items()}
    attacks = [blocks.form(each["name"] + left[key], "attack", who | {"weapon": key}) for key, each in ready.items()]
    buttons = (
        [*(attacks if enemies(state, fighter) else ()), *_remedies(fighter, JAMMED, EMPTY, UNLOADED)] if up else []
    )
    about = fighters.plight(game, fighter, fighters.body_of(fighter))
    about = about or f"Defence {fighter['scores'].get('defence', 0)} · {fighters.guard_text(fighter)}"
    # Reloads look after themselves, and a pack's wounded member needs a meter only while there is one.
    meters = {k: m for k, m in fighter["meters"].items() if k != fighters.WOUNDED or m[0] < m[1]}
    if up and (reloads := meters.pop(fighters.RELOADS, None)):
        about += f" · Reloads {reloads[0]}"
    if up:
        about += "".join(f" · {each['name']}: {packs.stuck_text(fighter, each)}" for each in _pack_weapons(fighter))
    shown = fighter | {"meters": meters}
    return fight.card(state, shown, details if up else None, blocks.row(*buttons), detail=about, out=not up)


def _next_taps(state: State) -> list[blocks.Block]:
    acting = next((each for each in state["fighters"] if each["name"] == state["turn"] and is_up(each)), None)
    taps = []
    if acting and (usual := usual_attack(state, acting)):
        weapon = fighters.ready_weapons(acting)[usual["weapon"]]
        args = usual | {"who": acting["name"]}
        if (many := fighters.wielders(acting, weapon)) > 1:
            label = f"{many} attack: {weapon['name']}"
            del args["target"]
        else:
            burst = f" x{usual['shots']}" if "shots" in usual else ""
            label = f"{weapon['name']}{burst} at {usual['target']}"
        taps = [blocks.button(label, "attack", args, "good"), blocks.form("Aim", "attack", args)]
    return [
        *taps,
        *(_remedies(acting, JAMMED, UNLOADED) if acting else ()),
        blocks.button("Next", "next", hint="Next turn"),
    ]


def show(game: Game, state: State, *news: blocks.Block | None) -> Sheet:
    present = {each["side"] for each in state["fighters"]}
    standing = dict.fromkeys((HEROES, FOES), 0)
    for each in filter(is_up, state["fighters"]):
        standing[each["side"]] += fighters.body_of(each).standing
    tally = f"Standing: {standing[HEROES]} of the heroes, {standing[FOES]} of the foes."
    adding = {HEROES: blocks.form("Add heroes", "heroes"), FOES: blocks.form("Add foes", "foes")}
    if lacking := [side for side in adding if side not in present]:
        words, taps = "Add the fighters", [adding[side] | {"tone": "good"} for side in lacking]
    elif not standing[HEROES]:
        words, taps = "The heroes have fallen", [blocks.form("Harm or heal", "harm"), adding[HEROES]]
    elif not standing[FOES]:
        words, taps = "The heroes win", [adding[FOES], blocks.button("Clear the fallen foes", "tidy")]
    else:
        words, taps = f"Round {state['round']}: {state['turn']}".removesuffix(": "), _next_taps(state)
    more = blocks.row(
        *adding.values(),
        blocks.form("Add by numbers", "numbers"),
        blocks.form("Harm or heal", "harm") if present else None,
        blocks.form("Turn order", "order") if present else None,
    )
    # The next tap comes before the news, so that it stays under the thumb.
    shown = [blocks.verdict(words, tally), blocks.row(*taps), *news]
    shown += [*(_card(game, state, each) for each in state["fighters"]), blocks.section("The GM's hand", more)]
    shown.append(fight.history(state))
    return Sheet(state["round"], f"{words}. {tally}", shown, state)
