"""The adventure's checks, each rolled for everyone that it concerns."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rollbook import blocks
from rollbook.chance.told import Told
from rollbook.games.wreck_age.aim import guard
from rollbook.games.wreck_age.people import Person, band, skilled_dice
from rollbook.games.wreck_age.rolls import successes
from rollbook.games.wreck_age.strike import Impact, roll_damage
from rollbook.games.wreck_age.strike_blocks import damage_blocks
from rollbook.tools import Ask, Roll, Saved, Sheet, tool


class Check(NamedTuple):
    rules: Mapping[str, Any]
    people: list[Person]
    crew: Saved | None


def ask_check(ask: Ask) -> Check:
    rules = ask.game.rules
    key = ask.choice("check", "Check", {key: check["title"] for key, check in rules["checks"].items()}, "trap")
    check = rules["checks"][key]
    who = check.get("who", rules["party"])
    crew = None if "who" in check else ask.saved("crew", "Your crew, in place of the Locusts", "crew")
    if crew and not crew.state["members"]:
        ask.problem(f"{crew.name} has no members yet.")
    members = rules["fights"][who]["foes"] if isinstance(who, str) else who
    return Check(check, crew.state["members"] if crew else band(ask.game, members), crew)


@tool(
    "check",
    "A check in The Omen",
    ask=ask_check,
    odds=("value",),
    live=True,
    about="Rolls for everyone concerned, and counts those who pass.",
    source="The Omen",
)
def check(roll: Roll, asked: Check) -> Sheet:
    rules, people, _ = asked
    characteristic, target = rules.get("characteristic", "wits"), rules["target"]
    needed = rules["learn"][0][0]
    pools = [skilled_dice(roll.game, person, characteristic, rules.get("skill", "")) for person in people]
    tested = roll.step("tests", _test_all, tuple(pools), target, needed)
    roll.reveal("value", tested.result)
    sections, lines, stricken = [], [], []
    for number, (person, (tester, count)) in enumerate(zip(people, tested.story, strict=True), 1):
        learnt = ". ".join(words for least, words in rules["learn"] if count >= least)
        outcome = learnt or rules.get("fail", "Fails")
        shown = [tester.shown("dice")]
        if not learnt and "hit" in rules:
            impact = Impact(rules["hit"], roll.game.rules["damage"]["attack"], guard(roll.game, person, "unharmed"))
            damage = roll_damage(roll.scope(f"hit-{number}"), impact)
            outcome += f", and is {damage.result}"
            shown += damage_blocks(damage)
            stricken += [person["name"]] if damage.result != "unharmed" else []
        elif not learnt:
            stricken.append(person["name"])
        lines.append(f"{person['name']}: {outcome}")
        sections.append(blocks.section(person["name"], *shown, detail=outcome, tone="good" if learnt else "bad"))
    detail = f"{rules['title']}: {characteristic.title()} at {target}+"
    verdict = blocks.verdict(f"{tested.result} of {len(people)} pass", detail, "good" if tested.result else "bad")
    return Sheet(tested.result, "; ".join(lines), [verdict, _fight_next(asked, stricken), *sections])


def _fight_next(asked: Check, stricken: list[str]) -> blocks.Block | None:
    """The fight that follows, which those who came to grief begin wounded or helpless."""
    if not stricken or not (after := asked.rules.get("leads_to")):
        return None
    inputs = {"fight": after["fight"], after["as"]: stricken} | ({"crew": asked.crew._asdict()} if asked.crew else {})
    return blocks.row(blocks.launch(f"Start the fight, with {len(stricken)} {after['as']}", "encounter", inputs))


def _test_one(roll: Roll, dice: int, target: int, needed: int) -> Told[bool]:
    count = successes(roll, "dice", dice, target)
    return Told(count >= needed, (roll, count))


def _test_all(roll: Roll, pools: tuple[int, ...], target: int, needed: int) -> Told[int]:
    """How many pass. All but the last are one step, so that a large crew's odds stay cheap."""
    before = roll.step("earlier", _test_all, pools[:-1], target, needed) if len(pools) > 1 else Told(0)
    last = roll.step("last", _test_one, pools[-1], target, needed)
    return Told(before.result + last.result, (*before.story, last.story))
