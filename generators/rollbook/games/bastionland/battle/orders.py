"""Spending Power. Nothing is rolled here, so a form can try a plan on a copy of the battle."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollbook import fight
from rollbook.errors import RollbookError
from rollbook.fight import State
from rollbook.game import Game
from rollbook.games.bastionland import harm
from rollbook.games.bastionland.battle import units
from rollbook.games.bastionland.battle.units import Unit
from rollbook.games.bastionland.systems import System, boosted

_CARRIED = ("pierce", "pierces", "unstoppable", "matching", "strips", "stuns", "shocks")


class Plan(NamedTuple):
    who: str
    # Each system's key, with the count of each of its boosts.
    use: Mapping[str, Mapping[str, int]]
    target: str = ""
    stance: str = "normal"
    # The Zones that were chosen, under "moves", "drone", "fire" and "knocks".
    zones: Mapping[str, int] = {}
    locks: Sequence[str] = ()
    spared: Sequence[str] = ()
    # Fists that are aimed at others than the target.
    split: Mapping[str, int] = {}


class Sting(NamedTuple):
    """Damage that is rolled at once, outside the pools. `part` is "body", "crew" or "cha"."""

    victim: Unit
    by: Unit
    name: str
    dice: str
    part: str = "body"


def can_pay(unit: Unit, cost: int) -> bool:
    return not units.is_crewed(unit) or cost <= fight.level(unit, "Power")


def pay(unit: Unit, cost: int, what: str) -> None:
    if not units.is_crewed(unit) or not cost:
        return
    if cost > (power := fight.level(unit, "Power")):
        raise RollbookError(f"{what} costs {cost} Power, and {unit['name']} has {power}.")
    fight.change(unit, "Power", -cost)
    unit["has_spent"] = True


def hindrance(game: Game, unit: Unit) -> str:
    """Why a unit cannot Move, if it cannot."""
    return "Toppled" if "toppled" in unit["flags"] else "dug in" if units.effects(game, unit, "rooted") else ""


def move(game: Game, state: State, unit: Unit, zone: int, most: int | str = 1) -> list[Sting]:
    if zone == unit["zone"]:
        return []
    if why := hindrance(game, unit):
        raise RollbookError(f"{unit['name']} is {why}, and cannot Move.")
    if most != "any" and abs(zone - unit["zone"]) > int(most):
        raise RollbookError(f"{unit['name']} is in Zone {unit['zone']}, too far from Zone {zone} for one Move.")
    unit["zone"] = zone
    enemies = [each for each in units.beside(state, zone) if each["side"] != unit["side"] and units.is_able(each)]
    return [
        Sting(unit, each, pods["name"], pods["guard"])
        for each in enemies
        for pods in units.effects(game, each, "guard")
    ]


def is_gun(system: System) -> bool:
    return "damage" in system and system["range"] != "Melee"


def is_attack(tuned: System) -> bool:
    return bool(tuned["dice"])


class Order:
    """One unit carrying out a plan."""

    def __init__(self, game: Game, state: State, plan: Plan) -> None:
        self.game, self.state, self.plan = game, state, plan
        self.unit = fight.find(state, plan.who)
        self.stings: list[Sting] = []
        self.cost = 0
        self.names: list[str] = []

    def carry_out(self) -> "Order":
        unit, plan = self.unit, self.plan
        ready = units.ready(self.game, self.state, unit)
        # Systems that help weapons go before them, and those that move before those that fire.
        tuned = {key: boosted(ready[key], boosts) for key, boosts in plan.use.items()}
        for key in sorted(tuned, key=lambda key: (is_attack(tuned[key]), "moves" not in tuned[key])):
            self._use(key, ready[key], plan.use[key])
        pay(unit, self.cost, f"Using {' and '.join(self.names)}")
        if any("recharges" in system for system in tuned.values()):
            power = unit["meters"]["Power"]
            if not power[0]:
                units.rebound(self.game, unit)
            power[0] = max(power)
        return self

    def _having(self, key: str) -> list[units.Effect]:
        return units.effects(self.game, self.unit, key)

    def _target(self, system: System) -> Unit:
        if not self.plan.target:
            raise RollbookError(f"{system['name']} needs a target.")
        return fight.find(self.state, self.plan.target)

    def _boosts_are_free(self, system: System) -> bool:
        return is_gun(system) and bool(self._having("free_boosts"))

    def _rebound(self, system: System) -> list[units.Effect]:
        return self._having("free_aux") if system.get("slot") == "Aux" and "damage" not in system else []

    def price(self, system: System, boosts: Mapping[str, int]) -> int:
        rules, gifts = self.game.rules["battle"], self._boosts_are_free(system)
        paid = sum(max(boosts.get(each["id"], 0) - gifts, 0) for each in system["boosts"] if not each.get("free"))
        used = [each["id"] for key, each in units.fitted(self.game, self.unit).items() if key in self.unit["used"]]
        linked = system.get("linked") and system["id"] in used
        free = linked or self._rebound(system) or (is_gun(system) and self._having("free_weapons"))
        return int((0 if free else rules["system_cost"]) + paid * rules["boost_cost"])

    def _use(self, key: str, system: System, boosts: Mapping[str, int]) -> None:
        unit, zones = self.unit, self.plan.zones
        if system.get("one_boost") and sum(boosts.values()) > 1:
            raise RollbookError(f"{system['name']} can do only one of its actions in a turn.")
        self.cost += self.price(system, boosts)
        for spent in self._rebound(system)[:1]:
            unit["effects"].remove(spent)
        if self._boosts_are_free(system):
            boosts = {boost["id"]: boosts.get(boost["id"]) or 1 for boost in system["boosts"]}
        tuned = boosted(system, boosts)
        self.names.append(system["name"])
        unit["used"].append(key)
        if tuned.get("once"):
            system["slot_record"]["state"] = "spent"
        if tuned.get("effect"):
            self._grant(unit, system, tuned["effect"])
        if "next" in tuned:
            unit["coming"].append(tuned["next"] | {"name": system["name"]})
        if "locks" in tuned:
            self._lock_on(tuned)
        if "moves" in tuned:
            self.stings += move(self.game, self.state, unit, zones.get("moves", unit["zone"]), tuned["moves"])
        if "fire" in tuned:
            self._check_range(tuned, unit, zones["fire"], f"Zone {zones['fire']}")
            self.state["fires"][str(zones["fire"])] = {"name": system["name"], "dice": tuned["fire"], "by": unit["id"]}
        origin = self._send_drone(key, tuned) if "drone" in tuned else unit
        if is_attack(tuned):
            self._attack(tuned, origin)

    def _grant(self, to: Unit, system: System, effect: units.Effect) -> None:
        to["effects"].append(effect | {"name": system["name"], "owner": self.unit["id"]})

    def _lock_on(self, tuned: System) -> None:
        locked = [fight.find(self.state, name)["id"] for name in self.plan.locks[: tuned["locks"]]]
        self._grant(self.unit, tuned, {"locked": locked})

    def _send_drone(self, key: str, tuned: System) -> Unit:
        unit = self.unit
        drone = units.drone_of(self.state, unit, key) or units.enlist(
            self.state,
            {
                "name": f"{tuned['name']} of {unit['name']}",
                "kind": "drone",
                "owner": [unit["id"], key],
                "armour": tuned["armour"],
                "meters": {"HP": [tuned["hp"]] * 2},
                **{name: unit[name] for name in ("side", "zone")},
            },
        )
        self.stings += move(self.game, self.state, drone, self.plan.zones.get("drone", drone["zone"]))
        if "drone_armour" in tuned:
            self._grant(drone, tuned, {"armour": tuned["drone_armour"]})
        return drone

    def _check_range(self, tuned: System, origin: Unit, zone: int, what: str) -> None:
        reach = tuned["range"]
        if reach == "Melee" and origin is self.unit:
            reach = next((effect["melee_range"] for effect in self._having("melee_range")), reach)
        if not units.reaches(self.game, reach, abs(zone - origin["zone"])):
            raise RollbookError(f"{what} is out of reach of {tuned['name']} ({reach}, from Zone {origin['zone']}).")

    def _aimed_at(self, tuned: System, origin: Unit) -> list[Unit]:
        locked = [each for effect in self._having("locked") for each in effect["locked"]]
        if tuned.get("targets") == "around":
            return [each for each in self._caught(origin["zone"]) if _can_harm(tuned, each)]
        if tuned.get("targets") == "locked":
            targets = [each for each in self.state["fighters"] if each["id"] in locked and not units.is_gone(each)]
            if not targets:
                raise RollbookError(f"{tuned['name']} needs a Lock On first.")
        else:
            targets = [self._target(tuned)]
        if "fists" in tuned:
            others = [fight.find(self.state, name) for name, many in self.plan.split.items() for _ in range(many)]
            if len(others) > tuned["fists"]:
                raise RollbookError(f"Only {tuned['fists']} fists are left to aim, not {len(others)}.")
            self._check_range(tuned, origin, targets[0]["zone"], targets[0]["name"])
            targets = targets * (tuned["fists"] - len(others)) + others
        for target in targets:
            self._check_range(tuned, origin, target["zone"], target["name"])
            if tuned.get("needs_lock") and target["id"] not in locked:
                raise RollbookError(f"{tuned['name']} needs a Lock On to {target['name']} first.")
            if not _can_harm(tuned, target):
                raise RollbookError(f"{tuned['name']} harms only {tuned['only']}.")
        return targets

    def _caught(self, zone: int, *but: Unit) -> list[Unit]:
        return [
            each for each in units.beside(self.state, zone, self.unit, *but) if each["name"] not in self.plan.spared
        ]

    def _attack(self, tuned: System, origin: Unit) -> None:
        unit, targets = self.unit, self._aimed_at(tuned, origin)
        kinds = ("", "melee" if tuned["range"] == "Melee" else "", "fists" if "fists" in tuned else "")
        bonuses = [effect for effect in self._having("bonus") if effect.get("bonus_for", "") in kinds]
        dice = tuned["dice"] + [sides for effect in bonuses for sides in harm.read_dice(effect["bonus"])]
        splash = harm.read_dice(tuned.get("blast_dice", ""))
        stance = "impaired" if "impaired" in unit["flags"] else self.plan.stance
        fight.flag(unit, "impaired", False)
        unit["has_attacked"] = True
        for target in targets:
            self._aim(tuned, origin, target, dice + splash, stance)
            for other in self._caught(target["zone"], target) if splash or tuned.get("blast") else ():
                self._aim(tuned, origin, other, dice + splash if tuned.get("blast") else splash, stance)
            if "lingers" in tuned:
                repeat = {"name": tuned["name"], "dice": tuned["damage"], "cost": tuned["lingers"], "by": unit["id"]}
                target["lingering"].append(repeat)
        if "fists" in tuned:
            self._grapple(tuned, targets)
        for ally in units.beside(self.state, targets[0]["zone"], unit) if "ally_armour" in tuned else ():
            if ally["side"] == unit["side"]:
                self._grant(ally, tuned, {"armour": tuned["ally_armour"]})

    def _aim(self, tuned: System, origin: Unit, target: Unit, dice: list[int], stance: str) -> None:
        dice = dice + (harm.read_dice(tuned.get("soft_dice", "")) if target["kind"] == "soft" else [])
        strike = {key: tuned[key] for key in _CARRIED if key in tuned}
        ranged = tuned["range"] != "Melee" and tuned.get("targets") != "around"
        strike |= {"dice": harm.in_stance(self.game, stance, dice), "name": tuned["name"], "ranged": ranged}
        self.state["pools"].append(strike | {"at": target["id"], "by": origin["id"]})

    def _grapple(self, tuned: System, targets: list[Unit]) -> None:
        """What fists do besides damage."""
        unit, target = self.unit, self._target(tuned)
        for effect in self._having("disables_at"):
            for victim in {each["id"]: each for each in targets}.values():
                if targets.count(victim) >= effect["disables_at"]:
                    call_for_system(self.game, self.state, victim, unit, effect["name"], "disabled")
        if tuned.get("impairs"):
            fight.flag(target, "impaired")
        if "crew_dice" in tuned:
            self.stings.append(Sting(target, unit, tuned["name"], tuned["crew_dice"], "crew"))
        if tuned.get("knocks"):
            if abs((zone := self.plan.zones.get("knocks", 0)) - target["zone"]) != 1 or not zone:
                raise RollbookError(f"There is no Zone there to knock {target['name']} into.")
            target["zone"] = zone
            self.stings += [Sting(target, unit, each["name"], each["chime"], "cha") for each in self._having("chime")]


def affordable(game: Game, state: State, unit: Unit) -> dict[str, System]:
    """The ready systems that a unit has the Power for, without boosts."""
    order = Order(game, state, Plan(unit["name"], {}))
    ready = units.ready(game, state, unit).items()
    return {key: system for key, system in ready if can_pay(unit, order.price(system, {}))}


def _can_harm(tuned: System, unit: Unit) -> bool:
    return "only" not in tuned or (tuned["only"] == "soft") == (unit["kind"] == "soft")


def losable(game: Game, unit: Unit, slot: str) -> dict[str, System]:
    systems = units.fitted(game, unit).items() if units.is_crewed(unit) else ()
    return {key: each for key, each in systems if each["state"] != "destroyed" and slot in ("any", each.get("slot"))}


def call_for_system(
    game: Game, state: State, victim: Unit, chooser: Unit, why: str, fate: str, slot: str = "any"
) -> None:
    """Leave a choice for the table: which of the victim's systems is destroyed or disabled."""
    if losable(game, victim, slot):
        state["choices"].append({"at": victim["id"], "by": chooser["id"], "why": why, "fate": fate, "slot": slot})
