"""Compiling tables and generators."""

from typing import Any

from rollbook import dice
from rollbook.errors import RollbookError
from rollbook.names import slug, title_of
from rollbook.tables.building import build_table
from rollbook_site.content import models
from rollbook_site.content.draft import Draft
from rollbook_site.content.problems import Place


def compile_tables(draft: Draft) -> dict[str, Any]:
    tables: dict[str, models.Table] = draft.things["tables"]
    rows = [row for table in tables.values() for row in _rows(table) if row.carry or row.then]
    steps = [step for generator in draft.things["generators"].values() for step in generator.steps.values()]
    modified = {name for row in rows for name in row.carry}
    modified |= {call.table for call in [*steps, *(call for row in rows for call in row.then)] if call.mod}
    return {name: _table(draft, name, table, name in modified) for name, table in tables.items()}


def _rows(table: models.Table) -> list[models.Row]:
    return list(table.rows.values()) if isinstance(table.rows, dict) else table.rows


def row_place(draft: Draft, name: str, index: int) -> Place:
    rows = draft.things["tables"][name].rows
    return draft.places["tables"][name].at("rows", list(rows)[index] if isinstance(rows, dict) else index)


def _table(draft: Draft, name: str, table: models.Table, modified: bool) -> dict[str, Any]:
    def complain(index: int | None, words: str) -> None:
        draft.faulty.add(name)
        draft.complain(
            draft.places["tables"][name].at("dice") if index is None else row_place(draft, name, index), words
        )

    rows = [_row(name, row) for row in _rows(table)]
    for index, key in enumerate(table.rows if isinstance(table.rows, dict) else ()):
        rows[index]["range"] = key
        if rows[index].pop("weight", None):
            complain(index, "a row with a range takes no weight. Make 'rows' a list, or widen the range.")
    if len({slug(column) for column in table.columns}) < len(table.columns):
        draft.complain(draft.places["tables"][name].at("columns"), "two columns have the same name. Rename one.")
    head = table.model_dump(exclude={"rows", "roll"}, exclude_defaults=True)
    head |= {
        "title": table.title or title_of(name),
        "each": table.roll == "each",
        "modified": table.modified or modified,
    }
    head |= {"styled": draft.styled[name]} if draft.styled.get(name) else {}
    return build_table({**head, "rows": rows}, complain)


def _row(table: str, row: models.Row) -> dict[str, Any]:
    if len(row.model_fields_set) == 1:
        return {"cells": row.text}
    written = row.model_dump(exclude={"text", "then"}, exclude_defaults=True)
    calls = [
        call.model_dump() | {"repeats": call.table != table if call.repeats is None else call.repeats}
        for call in row.then
    ]
    return {"cells": row.text, **written} | ({"then": calls} if calls else {})


def compile_generators(draft: Draft) -> dict[str, Any]:
    compiled = {}
    for name, generator in draft.things["generators"].items():
        before = len(draft.problems)
        steps = [
            _step(draft, key, step, draft.places["generators"][name].at("steps", key))
            for key, step in generator.steps.items()
        ]
        draft.faulty |= {name} if len(draft.problems) > before else set()
        compiled[name] = generator.model_dump() | {"title": generator.title or title_of(name), "steps": steps}
    return compiled


def _step(draft: Draft, name: str, step: models.Step, place: Place) -> dict[str, Any]:
    table, expression = step.table, step.dice
    if table and table not in draft.places["tables"] and (table[0].isdigit() or dice.find(table)):
        table, expression = "", table
    if bool(table) == bool(expression):
        draft.complain(place, f"the step '{name}' needs either a table or dice.")
    for text in (expression or "1", step.count):
        _check_dice(draft, text, place)
    if table:
        check_rollable(draft, table, place)
    label = step.label or title_of(name)
    return {"name": name, "label": label, "table": table, "dice": expression, "times": step.count} | step.model_dump(
        include={"mod", "repeats"}
    )


def _check_dice(draft: Draft, text: str, place: Place) -> None:
    try:
        dice.parse(text)
    except RollbookError as error:
        draft.complain(place, str(error))


def check_rollable(draft: Draft, name: str, place: Place) -> None:
    table = draft.things["tables"].get(name)
    if draft.expect(name, place, "table", "tables") and table and table.dice.casefold() == "none":
        draft.complain(place, f"'{name}' is a look-up table, so it cannot be rolled. Give it dice.")
