"""Checking what rows and generators name: that it is there, and that their calls end."""

from typing import Any

from rollbook import dice
from rollbook.errors import RollbookError, suggest
from rollbook.game import Game
from rollbook.tables.generator import SLOT, reachable
from rollbook.tables.table import Row
from rollbook_site.content.draft import Draft
from rollbook_site.content.problems import Place
from rollbook_site.content.tables import check_rollable, row_place


def check_rows(draft: Draft, game: Game) -> None:
    calls: dict[str, list[set[str]]] = {}
    for name, table in game.data["tables"].items():
        rows = [Row(index, written) for index, written in enumerate(table["rows"]) if _has_links(written)]
        for row in rows:
            _check_row(draft, game, row, row_place(draft, name, row.index))
        calls[name] = [{each for each in row.calls() if each in game.tables} for row in rows if not row.again]
        if len(rows) < len(table["rows"]):
            calls[name].append(set())
    _check_endings(draft, calls)


def _has_links(row: dict[str, Any]) -> bool:
    return not row.keys().isdisjoint(("then", "carry", "force", "notes", "again")) or "[[" in "".join(row["cells"])


def _check_row(draft: Draft, game: Game, row: Row, place: Place) -> None:
    for name in row.calls():
        check_rollable(draft, name, place)
    for name in [*row.carry, *row.force]:
        draft.expect(name, place, "table", "tables")
    for name in row.notes:
        draft.expect(name, place, "note", "notes")
    try:
        for name, text in row.force.items():
            if name in game.tables:
                game.table(name).named(text)
        for call in row.then:
            dice.parse(call["count"])
            if call["column"] and call["table"] in game.tables:
                game.table(call["table"]).column(call["column"])
    except RollbookError as error:
        draft.complain(place, str(error))


def _check_endings(draft: Draft, calls: dict[str, list[set[str]]]) -> None:
    """A table can end if one of its rows calls only tables that can."""
    callers: dict[str, list[tuple[str, set[str]]]] = {}
    ending = {name for name, rows in calls.items() if not rows or not all(rows)}
    for name in calls.keys() - ending:
        for called in calls[name]:
            for each in called:
                callers.setdefault(each, []).append((name, called))
    waiting = list(ending)
    while waiting:
        for name, called in callers.get(done := waiting.pop(), ()):
            called.discard(done)
            if not called and name not in ending:
                ending.add(name)
                waiting.append(name)
    for name in (name for name in calls if name not in ending):
        draft.complain(draft.places["tables"][name], f"'{name}' calls tables for ever. Give it a row that ends.")


def check_templates(draft: Draft, game: Game) -> None:
    for name, generator in game.generators.items():
        try:
            tables = reachable(game, *(step.table for step in generator.steps if step.table))
        except RollbookError:
            continue  # The missing table has its own problem.
        known = generator.fields(game) + [key for table in tables for row in game.table(table).rows for key in row.add]
        for slot in (slot for slot in SLOT.findall(generator.text) if slot not in known):
            place = draft.places["generators"][name].at("text")
            draft.complain(place, f"the text names {{{slot}}}, which is no step or value. {suggest(slot, known)}")
