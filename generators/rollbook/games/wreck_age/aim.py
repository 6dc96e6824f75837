"""The numbers of an attack, worked out line by line from who attacks whom, with what, and where."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.game import Game
from rollbook.games.wreck_age.people import STANDING, Person, condition, nerves_target
from rollbook.games.wreck_age.rolls import halved, plural
from rollbook.games.wreck_age.strike import Guard, Impact, Risk, Strike, defence_target
from rollbook.games.wreck_age.weapons import UNARMED, Weapon

CLOSE = "close"


class Line(NamedTuple):
    """One term of a sum. `house` says that its number is not the book's."""

    label: str
    amount: int
    house: bool = False


class Situation(NamedTuple):
    range: str = CLOSE
    cover: str = "none"
    charging: bool = False
    small: bool = False
    burst: bool = False
    modifier: int = 0


def total(lines: list[Line]) -> int:
    return sum(line.amount for line in lines)


def written(lines: list[Line]) -> str:
    first, *rest = lines
    terms = [(first, str(first.amount)), *((line, f"{line.amount:+}") for line in rest if line.amount)]
    return " · ".join(f"{line.label} {amount}{' (house)' if line.house else ''}" for line, amount in terms)


def wound_lines(game: Game, state: str) -> list[Line]:
    return [Line("Wounded", game.rules["damage"]["wounded"])] if state == "wounded" else []


def guard_lines(game: Game, person: Person, state: str, piercing: bool = False) -> list[Line]:
    armour = game.catalog("armour").entry(person["armour"])
    lines = [Line("Base", game.rules["damage"]["defence"]), Line(armour["name"], armour["defence"], True)]
    if piercing:
        lines.append(Line("Armor Piercing", min(game.figure("piercing"), max(0, -armour["defence"])), True))
    return lines + wound_lines(game, state)


def guard(game: Game, person: Person, state: str, piercing: bool = False) -> Guard:
    return Guard(person["power"], total(guard_lines(game, person, state, piercing)), weighs=True)


def failure_risk(weapon: Weapon, burst: bool, blast: Impact | None = None) -> Risk:
    rules = weapon.game.rules
    dice = max(1, rules["failure"]["dice"] + weapon.total("failure_dice"))
    return Risk(dice, weapon.total("failure") + (rules["burst"]["failure"] if burst else 0), weapon.melee, blast)


class Aim:
    """One attacker, weapon and defender. Wounds change within a burst or a fight, so they are arguments."""

    def __init__(self, attacker: Person, weapon: Weapon, defender: Person, situation: Situation) -> None:
        self.game = weapon.game
        self.attacker = attacker
        self.weapon = weapon
        self.defender = defender
        self.situation = situation
        self.close = situation.range == CLOSE
        self.skill = "fighting" if self.close or weapon.melee else "shooting"
        self._strikes: dict[tuple[str, str], Strike] = {}

    def strike(self, mine: str, theirs: str) -> Strike:
        """The dice, when the attacker and the defender are in these conditions."""
        if (mine, theirs) not in self._strikes:
            self._strikes[mine, theirs] = self._work_out(mine, theirs)
        return self._strikes[mine, theirs]

    def suppression(self) -> tuple[int, int] | None:
        """The dice and target of the defender's Nerves test, if the attack calls for one."""
        distant = self.situation.range == "extreme" and "scoped" not in self.weapon.traits
        if self.close or distant or {"frenzied", "helpless"} & set(self.defender["flags"]):
            return None
        return self.defender["nerves"], nerves_target(self.game, self.defender["grade"])

    def working(self) -> list[blocks.Block | None]:
        """How each number comes about, as the attack begins."""
        mine, theirs = condition(self.attacker), condition(self.defender)
        dice, target, impact, _ = self.strike(mine, theirs)
        defence = guard_lines(self.game, self.defender, theirs, "armor-piercing" in self.weapon.traits)
        final = defence_target(self.game, impact.power, impact.guard)
        defence.append(Line(f"Against Power {impact.power}", final - impact.guard.target, True))
        power = written(self._power_lines()) + (" · Wounded, so a harder roll" if mine == "wounded" else "")
        hit = f"{written(self._dice_lines())}. {written(self._target_lines(theirs))}"
        nerves, grade = self.suppression(), self.game.catalog("grades").entry(self.defender["grade"])
        basis = f"Against suppression. {grade['name']}{' (house)' if grade.get('house') else ''}"
        return [
            blocks.field("To hit", f"{plural(dice, 'die', 'dice')} at {target}+", hit),
            blocks.field("Attack", f"{plural(impact.power, 'die', 'dice')} at {impact.target}+", power),
            blocks.field("Defence", f"{plural(impact.guard.dice, 'die', 'dice')} at {final}+", written(defence)),
            blocks.field("Nerves", f"{plural(nerves[0], 'die', 'dice')} at {nerves[1]}+", basis) if nerves else None,
        ]

    def _work_out(self, mine: str, theirs: str) -> Strike:
        game, weapon = self.game, self.weapon
        column = "stun" if "non-lethal" in weapon.traits else "lethal"
        base = game.rules["damage"]["attack"]
        defence = guard(game, self.defender, theirs, "armor-piercing" in weapon.traits)
        impact = Impact(total(self._power_lines()), base + total(wound_lines(game, mine)), defence, column)
        blast_power = max(0, weapon.power(self.attacker) + game.rules["failure"]["blast"])
        blast = Impact(blast_power, base, guard(game, self.attacker, mine), column)
        risk = None if weapon.id == UNARMED else failure_risk(weapon, self.situation.burst, blast)
        return Strike(total(self._dice_lines()), total(self._target_lines(theirs)), impact, risk)

    def _dice_lines(self) -> list[Line]:
        charge = self.game.rules["close"]["charge_dice"] if self.situation.charging else 0
        return [Line(self.skill.title(), self.attacker[self.skill]), Line("Charging", charge)]

    def _power_lines(self) -> list[Line]:
        weapon, power = self.weapon, self.weapon.power(self.attacker)
        if weapon.melee:
            own = self.attacker["power"]
            return [Line("Own Power", own), Line(weapon.name, power - own, weapon.is_house("bonus"))]
        halving = [trait for trait, ranges in weapon.effects("halved") if self.situation.range in ranges]
        return [
            Line(weapon.name, power, weapon.is_house("power")),
            *(Line(trait, halved(power) - power) for trait in halving),
        ]

    def _target_lines(self, theirs: str) -> list[Line]:
        lines = self._close_lines() if self.close else self._range_lines()
        return [*lines, self._pace_line(theirs), Line("Your modifier", self.situation.modifier)]

    def _close_lines(self) -> list[Line]:
        rules = self.game.rules["close"]
        return [
            Line("Close combat", rules["target"]),
            Line("Through cover", 0 if self.situation.cover == "none" else rules["cover"]),
            Line("Small target", rules["small"] if self.situation.small else 0),
            Line("Firearm", 0 if self.weapon.melee else rules["firearm"]),
        ]

    def _range_lines(self) -> list[Line]:
        band, cover = self.game.rules["ranges"][self.situation.range], self.situation.cover
        lines = [Line(band["label"], band["target"])]
        lines += [Line(trait, -bonus) for trait, bonus in self.weapon.effects(self.situation.range)]
        if cover != "none":
            lines.append(Line(f"{cover.title()} cover", self.game.figure(f"{cover}-cover"), cover == "partial"))
        return lines

    def _pace_line(self, theirs: str) -> Line:
        pace, defender = self.game.rules["pace"], self.defender
        if theirs not in STANDING or "helpless" in defender["flags"]:
            return Line("Stationary", pace["stationary"] if self.close else pace["slow"])
        if theirs == "wounded" or defender["movement"] <= pace["slow_to"]:
            return Line("Slow moving", pace["slow"])
        fast = defender["movement"] >= pace["fast_from"] or defender["armour"] == "none"
        return Line("Fast moving", pace["fast"] if fast else 0)
