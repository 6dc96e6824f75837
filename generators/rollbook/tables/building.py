"""From a table as written to a table that rolls: its ranges read, filled in and checked."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from itertools import pairwise
from math import inf
from typing import Any

from rollbook import dice
from rollbook.errors import RollbookError
from rollbook.tables.ranges import parse_range, range_text

# Told the index of the row at fault, or None for the whole table, and the cause.
Complain = Callable[[int | None, str], None]
Written = dict[str, Any]

MOST_ROWS = 100_000


def build_table(written: Mapping[str, Any], complain: Complain) -> dict[str, Any]:
    """Each row has `cells`, and a `range` or else a `weight`. `dice` is empty if unstated, "none" for a look-up."""
    rows = [dict(row) for row in written["rows"]]
    table = {**written, "rows": rows, "dice": written.get("dice", "")}
    try:
        if not 0 < len(rows) <= MOST_ROWS:
            raise RollbookError(f"a table needs from 1 to {MOST_ROWS:,} rows; this has {len(rows):,}.")
        _fit_cells(table, complain)
        if "range" not in rows[0]:
            _number(rows, table["dice"])
        if table["dice"].casefold() == "none":
            table["dice"] = ""
            _look_up(table, complain)
        else:
            _rolled(table, complain)
    except RollbookError as error:
        complain(None, str(error))
    for row in rows:
        row.setdefault("range", "")
        row.setdefault("spans", [])
    return table


def _fit_cells(table: Written, complain: Complain) -> None:
    width = len(table.get("columns") or "1")
    for index, row in enumerate(table["rows"]):
        cells = row["cells"]
        if len(cells) not in (1, width):
            mend = "Quote a cell that has a comma." if width > 1 else "Name them in 'columns'."
            complain(index, f"this row has {len(cells)} cells, and the table has {width} columns. {mend}")
        row["cells"] = [*cells, *[""] * width][:width]


def _number(rows: list[Written], stated: str) -> None:
    """A list takes the totals of its dice in order, or else the faces of one die."""
    weights = [row.pop("weight", 1) for row in rows]
    totals: Any = range(1, sum(weights) + 1)
    if stated and stated.casefold() != "none":
        totals = list(dice.parse(stated).odds())
        if len(totals) != sum(weights):
            raise RollbookError(
                f"{stated} has {len(totals)} totals, and the list has {sum(weights)}. Give each row a range."
            )
    done = 0
    for row, weight in zip(rows, weights, strict=True):
        row["range"] = range_text(totals[done], totals[done + weight - 1])
        done += weight


def _look_up(table: Written, complain: Complain) -> None:
    try:
        spans = [parse_range(row["range"]) for row in table["rows"]]
    except RollbookError:
        return
    for row, found in zip(table["rows"], spans, strict=True):
        row["spans"] = found
    _check_neighbours(table["rows"], None, complain)


def _rolled(table: Written, complain: Complain) -> None:
    rows, stated = table["rows"], table["dice"]
    percentile = dice.parse(stated).percentile if stated else True
    for index, row in enumerate(rows):
        try:
            row["spans"] = parse_range(row["range"], percentile)
        except RollbookError as error:
            complain(index, f"{error} A table that is looked up by words needs 'dice: none'.")
    if not all("spans" in row for row in rows):
        return
    if not stated:
        table["dice"] = f"d{max(end for row in rows for span in row['spans'] for end in span if end is not None)}"
    totals = list(dice.parse(table["dice"]).odds())
    has_holes = len(totals) <= totals[-1] - totals[0]
    _check_neighbours(rows, totals if has_holes else None, complain)
    if all(row.get("again") for row in rows):
        complain(None, "every row is rolled again, so no roll would end.")
    if not table.get("modified"):
        _check_reach(table, totals, bool(stated), complain)


def _ordered(rows: list[Written]) -> list[tuple[float, float, int]]:
    return sorted(
        (-inf if low is None else low, inf if high is None else high, index)
        for index, row in enumerate(rows)
        for low, high in row["spans"]
    )


def _meets(totals: list[int], low: float, high: float) -> bool:
    at = bisect_left(totals, low)
    return at < len(totals) and totals[at] <= high


def _check_neighbours(rows: list[Written], only: list[int] | None, complain: Complain) -> None:
    """With `only`, a gap matters if one of those totals falls in it: d66 never gives 17."""
    reach, reacher = -inf, 0
    for (_, high, before), (low, _, index) in pairwise(_ordered(rows)):
        if high >= reach:
            reach, reacher = high, before
        earlier, this = rows[reacher]["range"], rows[index]["range"]
        if low <= reach:
            complain(index, f"the range {this} overlaps {earlier}. Give each total one row.")
        elif low > reach + 1 and (only is None or _meets(only, reach + 1, low - 1)):
            missing = range_text(int(reach) + 1, int(low) - 1)
            complain(
                index, f"there is a gap: no row has {missing}, between {earlier} and {this}. Add one, or widen a range."
            )


def _check_reach(table: Written, totals: list[int], stated: bool, complain: Complain) -> None:
    rows, name = table["rows"], table["dice"]
    spans = _ordered(rows)
    lowest, highest = spans[0], max(spans, key=lambda span: span[1])
    mend = "Add a row, or widen a range." if stated else "Add a row, or state the table's 'dice'."
    if totals[0] < lowest[0]:
        complain(lowest[2], f"there is a gap: {name} can give {totals[0]}, and no row has it. {mend}")
    if totals[-1] > highest[1]:
        first = totals[bisect_left(totals, highest[1] + 1)]
        complain(highest[2], f"there is a gap: {name} can give {first}, and no row has it. {mend}")
    endless = dice.parse(name).bounds()[1] is None
    reached = {index for low, high, index in spans if _meets(totals, low, high) or (endless and low > totals[-1])}
    for index in sorted(set(range(len(rows))) - reached):
        mend = "Mend the range or the dice, or add 'modified: true' if modifiers reach it."
        complain(index, f"no roll of {name} reaches the row {rows[index]['range']}. {mend}")
