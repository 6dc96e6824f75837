"""A machine's or walker's system, read from its catalog entry.

An entry's `data` says what the system does, and each of its `boosts` changes that with the same keys. `says` is the
wording, in which `{key}` stands for a key's value.

dice          more dice for the target; `blast_dice` reach all in its Zone, `soft_dice` only soft targets
blast         every die reaches all in the target's Zone
targets       "around" (all in the user's Zone) or "locked"; `only`: "soft" or "machines"; `needs_lock`
pierce        Armour ignored; `pierces` ignores it all, and `unstoppable` shields too
matching      equal dice add up, to this total
fists         how many separate attacks it makes
lingers       it repeats until the victim pays this much Power
strips, stuns, shocks         on a hit: destroys Armour; puts the crew down; hurts the crew too
impairs, knocks, crew_dice    done to the target at once
moves, drone, fire, locks     a Move of so many Zones or "any"; works a drone; sets a Zone alight; Lock Ons
ally_armour, drone_armour     Armour for allies beside the target; for the drone
recharges, once, linked       refills Power; once a battle; all copies fire for one cost
multi, free, one_boost        a boost can be stacked; costs nothing; only one boost can be taken
effect, next  what lasts until the user's next turn (always, for a frame or a Passive system); what applies during it

An effect's keys are armour, ranged_armour, shield, steadfast, rooted, guard, bonus (with bonus_for), free_weapons,
free_boosts, free_aux, melee_range, sunders, regain, extra and surge, and for the lasting ones burst, rebound,
extra_turn, reflect, converts, chime, rosary, disables_at, goaded and sanctuary.
"""

from collections.abc import Mapping
from typing import Any

from rollbook import blocks
from rollbook.catalog import Entry
from rollbook.entries import plain_blocks
from rollbook.game import Game
from rollbook.games.bastionland.harm import read_dice
from rollbook.tools import shows

System = dict[str, Any]
_ADDED = ("pierce", "fists", "lingers", "locks")


def read_system(entry: Entry) -> System:
    """An entry's fields and data as one mapping."""
    fields = {name: value for name, value in entry.items() if value is not None and value != ""}
    return {"range": "Long", "boosts": [], **fields, **entry.get("data", {})}


def boosted(system: System, boosts: Mapping[str, int]) -> System:
    """The system with so many of each boost. Its `dice` become a list of sides."""
    tuned = system | {"dice": read_dice(system.get("damage") or system.get("dice", ""))}
    for boost in system["boosts"]:
        for _ in range(boosts.get(boost["id"], 0)):
            changes = {key: value for key, value in boost.items() if key not in ("id", "says")}
            changes |= {key: tuned.get(key, 0) + boost[key] for key in _ADDED if key in boost}
            changes["dice"] = tuned["dice"] + read_dice(boost.get("dice", ""))
            changes["effect"] = tuned.get("effect", {}) | boost.get("effect", {})
            tuned |= changes
    return tuned


def wording(data: Mapping[str, Any]) -> str:
    return str(data.get("says", "")).format_map({**data.get("effect", {}), **data})


def weapon_line(system: System) -> str:
    return f"{system['damage']}, {'own Zone' if system.get('targets') == 'around' else system['range']}"


def as_printed(entry: Entry) -> Entry:
    """A tap on dice keeps the highest, so matching dice must not be tappable."""
    return entry | {"damage": f"`{entry['damage']}`"} if "matching" in entry.get("data", {}) else entry


def boost_wording(boost: Mapping[str, Any]) -> str:
    return wording(boost) + (" (Multi)" if boost.get("multi") else "")


def described(game: Game, kind: str, entry: Entry) -> list[blocks.Block | None]:
    data, word = entry.get("data", {}), game.rules["kinds"][kind]["boost"]
    boosts = [
        blocks.field("Option" if each.get("free") else word, boost_wording(each)) for each in data.get("boosts", ())
    ]
    return [blocks.text(wording(data)) if "says" in data else None, *boosts]


def system_block(game: Game, kind: str, entry: Entry, path: str = "") -> blocks.Block:
    system, catalog = read_system(as_printed(entry)), game.rules["kinds"][kind]["systems"]
    role = system.get("slot") or ("Core" if system.get("core") else "System")
    facts = [
        weapon_line(system) if "damage" in system else "",
        "Passive" if system.get("passive") else "",
        f"Drone: {system['hp']} HP, Armour {system['armour']}" if "drone" in system else "",
    ]
    head = blocks.field(role, entry["name"], " · ".join(filter(None, facts)), path, ref=f"{catalog}/{entry['id']}")
    return blocks.nest(head, *described(game, kind, entry))


@shows("machine-systems")
def show_machine_system(game: Game, entry: Entry) -> list[blocks.Block | None]:
    return [*plain_blocks(game.catalog("machine-systems"), entry), *described(game, "machine", entry)]


@shows("walker-systems")
def show_walker_system(game: Game, entry: Entry) -> list[blocks.Block | None]:
    return [*plain_blocks(game.catalog("walker-systems"), as_printed(entry)), *described(game, "walker", entry)]


@shows("frames")
def show_frame(game: Game, entry: Entry) -> list[blocks.Block | None]:
    return [*plain_blocks(game.catalog("frames"), entry), *described(game, "machine", entry)]
