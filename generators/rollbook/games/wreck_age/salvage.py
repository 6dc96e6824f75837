"""Scavenging the Omen, and the skirmish's score sheet."""

from typing import Any, NamedTuple

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.games.wreck_age.people import Person, band, skilled_dice
from rollbook.games.wreck_age.rolls import ask_dice, successes
from rollbook.tables.table import Row
from rollbook.tools import Ask, Roll, Sheet, tool

Score = dict[str, Any]
SIDES = ("Reclaimers", "Drifters")


class Search(NamedTuple):
    dice: int
    helped: bool = False


def searcher(game: Game, person: Person, helped: bool = False) -> Search:
    return Search(skilled_dice(game, person, "wits", "Scavenge"), helped)


def roll_search(roll: Roll, search: Search) -> tuple[int, Row | None]:
    """The successes of the Scavenge test, and what it turns up."""
    rules = roll.game.rules["scavenging"]
    count = successes(roll, "test", search.dice, rules["target"])
    return count, roll.row("salvage", "salvage", mod=rules["help"] if search.helped else 0) if count else None


def search_blocks(roll: Roll, count: int) -> list[blocks.Block | None]:
    return [roll.shown("test", "Scavenge"), roll.shown("salvage", "Salvage") if count else None]


def ask_search(ask: Ask) -> Search:
    return Search(ask_dice(ask, "Wits, and any die for the skill"), ask.flag("helped", "A friend helps"))


@tool(
    "scavenge",
    "Scavenge the Omen",
    ask=ask_search,
    odds=("value",),
    live=True,
    about="The test, then the salvage, in Resource Units.",
    source="The scenario: The Omen",
)
def scavenge(roll: Roll, search: Search) -> Sheet:
    count, row = roll_search(roll, search)
    worth = row.data["worth"] if row else 0
    roll.reveal("value", worth)
    words = row.cells[0] if row else "Nothing found"
    return Sheet(worth, words, [blocks.verdict(words, tone="good" if row else "bad"), *search_blocks(roll, count)])


def victory_points(game: Game, worth: int, peace: bool) -> int:
    rules = game.rules["victory"]
    points = rules["peace"] if peace else 0
    if worth > rules["success"]["over"]:
        points += rules["success"]["points"]
    elif worth >= rules["marginal"]["least"]:
        points += rules["marginal"]["points"]
    return int(points)


def _crews(game: Game) -> dict[str, list[Person]]:
    members = (game.rules["fights"]["skirmish"]["foes"], game.rules["party"])
    return {side: band(game, crew) for side, crew in zip(SIDES, members, strict=True)}


def _still_there(game: Game, state: Score, row: Row) -> Row | None:
    """What a roll of this row gives, now that some of the salvage has gone."""
    rule, taken = game.figure("salvage-twice"), {find["row"] for find in state["finds"]}
    if row.index not in taken or rule == "find another":
        return row
    lower = [other for other in game.table("salvage").rows[: row.index] if other.index not in taken]
    return lower[-1] if lower and rule == "take the next one down" else None


def _search(roll: Roll, state: Score, side: str, search: Search) -> Sheet:
    count, rolled = roll_search(roll, search)
    row = _still_there(roll.game, state, rolled) if rolled else None
    if row:
        state["finds"].append({"row": row.index, "side": side, "claimed": False})
    words = f"The {side} find: {row.cells[0] if row else 'nothing'}."
    if rolled and row is not rolled:
        words += f" What they rolled ({rolled.cells[0]}) had already gone."
    return show(roll.game, state, blocks.text(words, tone="note"), *search_blocks(roll, count))


@tool(
    "skirmish",
    "Skirmish score sheet",
    saves="skirmish",
    about="Begins with the Reclaimers' free Scavenge test, then keeps the salvage and the Victory Points.",
    source="The scenario: The Omen",
    verb="Begin",
)
def skirmish(roll: Roll, _: None) -> Sheet:
    first = SIDES[0]
    return _search(roll, {"finds": [], "peace": False}, first, searcher(roll.game, _crews(roll.game)[first][0]))


def ask_searcher(ask: Ask) -> tuple[str, Search]:
    crews = _crews(ask.game)
    side = ask.choice("side", "Side", SIDES)
    people = {person["name"]: person for person in crews[side]}
    who = ask.choice("who", "Who searches", list(people))
    return side, searcher(ask.game, people[who], ask.flag("helped", "A friend helps"))


@skirmish.action("scavenge", "Scavenge", ask=ask_searcher)
def scavenge_for_side(roll: Roll, state: Score, asked: tuple[str, Search]) -> Sheet:
    return _search(roll, state, *asked)


def ask_find(ask: Ask) -> int:
    if not ask.state["finds"]:
        raise RollbookError("Nothing has been found yet.")
    return ask.number("find", "Find", 1, low=1, high=len(ask.state["finds"])) - 1


@skirmish.action("claim", "Claim", ask=ask_find)
def claim(roll: Roll, state: Score, place: int) -> Sheet:
    state["finds"][place]["claimed"] = not state["finds"][place]["claimed"]
    return show(roll.game, state)


@skirmish.action("hand-over", "Hand over", ask=ask_find)
def hand_over(roll: Roll, state: Score, place: int) -> Sheet:
    find = state["finds"][place]
    find.update(side=SIDES[1 - SIDES.index(find["side"])], claimed=False)
    return show(roll.game, state)


@skirmish.action("peace", "Peace")
def peace(roll: Roll, state: Score, _: None) -> Sheet:
    state["peace"] = not state["peace"]
    return show(roll.game, state)


def show(game: Game, state: Score, *news: blocks.Block | None) -> Sheet:
    rows = game.table("salvage").rows
    points, sections = {}, []
    for side in SIDES:
        finds = [(number, find) for number, find in enumerate(state["finds"], 1) if find["side"] == side]
        worth = sum(rows[find["row"]].data["worth"] for _, find in finds if find["claimed"])
        points[side] = victory_points(game, worth, state["peace"])
        lines = [
            blocks.row(
                blocks.check(rows[find["row"]].cells[0], find["claimed"], "claim", {"find": number}),
                blocks.button("Hand over", "hand-over", {"find": number}),
            )
            for number, find in finds
        ]
        search = blocks.form("Scavenge", "scavenge", {"side": side})
        sections.append(blocks.section(side, *lines, search, detail=f"{worth} RU claimed"))
    score = ", ".join(f"{side} {count}" for side, count in points.items())
    verdict = blocks.verdict(score, "Victory Points. Tick a find once it reaches its side's zone.")
    truce = blocks.check("Settled in peace, with no life lost", state["peace"], "peace", {})
    return Sheet(score, f"Victory Points: {score}", [verdict, *news, *sections, truce], state)
