"""Rolling damage, and all that follows from it."""

from collections.abc import Iterable, Sequence

from rollbook import blocks, fight
from rollbook.games.bastionland import cha, harm, hits
from rollbook.games.bastionland.battle import orders, units
from rollbook.games.bastionland.battle.orders import Sting
from rollbook.games.bastionland.battle.pools import Strike, pool_against
from rollbook.games.bastionland.battle.units import Unit
from rollbook.games.bastionland.harm import Blow, Body
from rollbook.scene import Scene
from rollbook.tools import Roll


class BattleScene(Scene):
    def roll_pools(self) -> None:
        strikes, self.state["pools"] = self.state["pools"], []
        for wanted in dict.fromkeys(strike["at"] for strike in strikes):
            if target := units.by_id(self.state, wanted):
                self.state["struck"].append(wanted)
                self.strike(target, [strike for strike in strikes if strike["at"] == wanted])

    def sting(self, stings: Iterable[Sting]) -> None:
        for victim, by, name, dice, part in stings:
            if part == "body":
                self.damage(victim, by, name, dice)
            else:
                self.hurt_crew(victim, by, name, dice, part)

    def damage(self, victim: Unit, by: Unit | None, name: str, dice: str, **traits: bool) -> None:
        self.strike(victim, [{"name": name, "dice": harm.read_dice(dice), "by": by and by["id"], **traits}])

    def strike(self, victim: Unit, strikes: Sequence[Strike]) -> None:
        if units.is_gone(victim):
            return
        pool = pool_against(self.game, victim, strikes)
        shots, body, was_able = [shot for shot, _ in pool], units.body(self.game, victim), units.is_able(victim)
        make = hits.FLESH if victim["kind"] == "soft" else hits.METAL._replace(guard=units.guard_meter(victim))
        blow, wound = hits.hit(self, victim, make, body, shots, [self._source(strike) for _, strike in pool])
        self._wear_shields(victim, wound.shielded)
        if units.is_crewed(victim) and blow.damage:
            by = pool[blow.shot][1]["by"]
            traits = {key for strike in strikes if strike["by"] == by for key in strike}
            striker = units.by_id(self.state, by)
            self._reach_the_crew(victim, striker, traits, blow, body.strength - wound.strength)
            if wound.outcome == "scar":
                self._exact_hit(victim, striker, blow.damage)
            elif wound.strength < body.strength:
                self._breach(victim, striker, traits, wound.outcome, was_able)

    def _source(self, strike: Strike) -> str:
        by = units.by_id(self.state, strike["by"])
        return f"{by['name']}'s {strike['name']}" if by else str(strike["name"])

    def _wear_shields(self, victim: Unit, shielded: int) -> None:
        for effect in units.effects(self.game, victim, "shield"):
            spent = min(effect["shield"], shielded)
            effect["shield"], shielded = effect["shield"] - spent, shielded - spent

    def _reach_the_crew(self, victim: Unit, striker: Unit | None, traits: set[str], blow: Blow, lost: int) -> None:
        rows = self.game.table(units.kind_rules(self.game, victim)["hits"]).rows
        shares = next(
            (row.data["shares"] for row in rows if row.data.get("flag") in victim["flags"] and "shares" in row.data), ""
        )
        if "shocks" in traits or shares == "damage":
            self.hurt_crew(victim, striker, "the same hit", blow.damage)
        elif shares == "str" and lost:
            self.hurt_crew(victim, striker, "being Exposed", lost, "str")

    def _exact_hit(self, victim: Unit, striker: Unit | None, damage: int) -> None:
        if converters := units.effects(self.game, victim, "converts"):
            name, extra = converters[0]["name"], converters[0]["converts"]
            victim["coming"].append({"name": name, "extra": extra})
            self.say(f"{name}: {victim['name']} will start its next turn with {extra} more Power.", "good")
            return
        table = self.game.table(units.kind_rules(self.game, victim)["hits"])
        row = table.find(damage)
        self.say(f"{table.title} {row.range} on {victim['name']}. {row.label}: {row.detail}", "warning")
        if "crew" in row.data:
            self.hurt_crew(victim, striker, row.label, row.data["crew"])
        if "next" in row.data:
            victim["coming"].append(row.data["next"] | {"name": row.label})
        if "flag" in row.data:
            fight.flag(victim, row.data["flag"])
        if "destroys" in row.data:
            orders.call_for_system(self.game, self.state, victim, victim, row.label, "destroyed", row.data["destroys"])

    def _breach(self, victim: Unit, striker: Unit | None, traits: set[str], outcome: str, was_able: bool) -> None:
        """Damage has reached STR."""
        game, name = self.game, victim["name"]
        if "strips" in traits:
            fight.flag(victim, "armour destroyed")
            self.say(f"{name}'s Armour is destroyed.", "bad")
        if "stuns" in traits and outcome == "critical":
            fight.flag(victim, "crew down")
            self.say(f"{name}'s crew is put out of action.", "bad")
        if outcome == "dead":
            self._wreck(victim)
        elif striker and striker is not victim:
            for effect in units.effects(game, striker, "sunders"):
                orders.call_for_system(game, self.state, victim, striker, effect["name"], "destroyed")
        for effect in units.effects(game, victim, "goaded"):
            if all(each["name"] != effect["name"] for each in victim["coming"]):
                victim["coming"].append(effect["goaded"] | {"name": effect["name"]})
        for effect in () if victim.get("has_burst") else units.effects(game, victim, "burst"):
            victim["has_burst"] = True
            caught = units.beside(self.state, victim["zone"], victim)
            self.say(f"{name} lets off its {effect['burst']} Blast{'' if caught else ', with nobody near'}.", "warning")
            for other in caught:
                self.damage(other, victim, "Blast", effect["burst"])
        if outcome == "wounded" and was_able:
            for effect in units.effects(game, victim, "extra_turn"):
                self.state["extra"].append(victim["id"])
                self.say(f"{effect['name']}: {name} gains a turn of its own.", "good")
            for effect in units.effects(game, victim, "reflect"):
                if striker and striker is not victim:
                    self.damage(striker, victim, effect["name"], effect["reflect"], pierces=True)

    def _wreck(self, victim: Unit) -> None:
        fight.flag(victim, "destroyed")
        self.hurt_crew(victim, None, "the wreck", self.game.rules["battle"]["wreck"])

    def hurt_crew(self, unit: Unit, by: Unit | None, why: str, dice: str | int, part: str = "crew") -> None:
        """`part` is "crew" for damage that HP soaks first, or the score that it goes straight to."""
        if not units.is_crewed(unit) or "crew dead" in unit["flags"]:
            return
        crew = units.kind_rules(self.game, unit)["crew"]
        who = f"{unit['name']}'s {crew}"
        for effect in units.effects(self.game, unit, "sanctuary") if not fight.level(unit, "Power") else ():
            self.say(f"{effect['name']} shields {who} from {why}.", "good")
            return
        at = self.part(who)
        if part == "cha":
            damage, parts = cha.roll_loss(at, cha.Threat(str(dice), cha.EXCELADOR in unit["flags"]))
            left = fight.change(unit, f"{crew} CHA", -damage, 0)
            outcome = "unharmed" if not damage else "hit" if left else "critical"
            words = {"unharmed": "Unmoved", "hit": "Shaken", "critical": "Broken"}[outcome]
            lost = f"{damage} CHA lost, {left} left"
        else:
            damage = at.total("damage", dice)
            body = Body(0 if part == "str" else fight.level(unit, f"{crew} HP"), fight.level(unit, f"{crew} STR"))
            wound = harm.suffer(at, Blow(damage), body)
            fight.change(unit, f"{crew} HP", wound.hp - body.hp)
            fight.change(unit, f"{crew} STR", wound.strength - body.strength)
            outcome, lost, words = wound.outcome, hits.losses(body, wound), hits.result_words(wound, Blow(damage))
            parts = [at.shown("damage", "Damage"), at.shown("save", "STR Save")]
        if condition := {"scar": "scar due", "critical": "crew down", "dead": "crew dead"}.get(outcome):
            fight.flag(unit, condition)
        report = blocks.section(
            f"{who}: {words}", *parts, blocks.text(f"From {why}."), detail=lost, tone=hits.TONES[outcome]
        )
        self.tell(f"{who}: {words} ({lost}), from {why}.", report)
        rider = self.game.table("rider-type").named(unit["rider"]) if "rider" in unit else None
        if rider and rider.data.get("remind_on") == outcome:
            self.say(f"{rider.label}: {rider.detail}", "note")
        if by and by is not unit and damage and not units.is_gone(unit):
            self._drain_through_crew(at, unit, by)

    def _drain_through_crew(self, at: Roll, unit: Unit, by: Unit) -> None:
        for effect in units.effects(self.game, by, "rosary"):
            drained = at.total("rosary", effect["rosary"])
            left = fight.change(unit, "STR", -drained, 0)
            self.say(f"{effect['name']}: {unit['name']} loses {drained} STR, and has {left}.", "bad")
            if not left:
                self._wreck(unit)
