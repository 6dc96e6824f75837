"""The exact odds of a tool's field."""

from typing import Any

from rollbook.chance.branching import field_odds
from rollbook.chance.odds import Odds
from rollbook.chance.roll import Roll
from rollbook.errors import RollbookError
from rollbook.names import slug
from rollbook.tables.cells import printed
from rollbook.tools.adapters import Drawing, fields_with_odds
from rollbook.tools.running import Call


def weigh(call: Call, field: str = "value", strict: bool = False) -> Odds:
    tool = call.doing
    fields = {slug(name): name for name in fields_with_odds(call.game, tool)}
    if not fields:
        if tool.id in call.game.tables and not call.action:
            call.game.table(tool.id).expression()
        raise RollbookError(f"{tool.title} has no field with exact odds.")
    if slug(field) not in fields:
        raise RollbookError(f"{tool.title} has no odds for '{field}'. These fields do: {', '.join(fields.values())}.")
    field = fields[slug(field)]
    _, given = call.answers(strict)
    if isinstance(given, Drawing) and field == "value" and not call.action and (rows := _row_odds(given)):
        return rows
    return weigh_given(call, given, field)


def weigh_given(call: Call, given: Any, field: str) -> Odds:
    def unrevealed(roll: Roll) -> Any:
        sheet = call.apply(roll, given)
        return sheet.value if field == "value" else None

    return field_odds(call.game, field, unrevealed).ordered(call.doing.odds.get(field, ()))


def _row_odds(asked: Drawing) -> Odds | None:
    """One draw lists every row in order, even those that cannot come up."""
    table = asked.table
    if asked.times > 1 or (table.each and asked.column is None and len(table.columns) > 1):
        return None
    labels = [printed(row.cells[asked.column or 0]) for row in table.rows]
    return Odds(zip(labels, table.row_odds(asked.mod), strict=True), table.expression().odds().cut)
