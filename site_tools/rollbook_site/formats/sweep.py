"""Rows from ranges that may overlap or leave gaps, as other programs allow."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from rollbook import dice
from rollbook.errors import RollbookError
from rollbook.tables.ranges import range_text
from rollbook.text_tables.found import Found

MOST_OVERLAPPING = 100
Row = dict[str, Any]


def sweep(found: Found, ranges: Sequence[tuple[int, int, int]], row_of: Callable[[Sequence[int]], Row]) -> None:
    """Each range is (low, high, entry). `row_of` makes the row of the entries that one total gives together."""
    expression = dice.parse(found.head["dice"])
    totals = list(expression.odds())
    changes: dict[int, list[tuple[int, int]]] = defaultdict(list, {totals[0]: [], totals[-1] + 1: []})
    for low, high, entry in ranges:
        changes[low].append((entry, 1))
        changes[high + 1].append((entry, -1))
    spans: dict[tuple[int, ...], list[str]] = {}
    depths: dict[int, int] = defaultdict(int)
    reached = set()
    for low, end in pairwise(sorted(changes)):
        for entry, change in changes[low]:
            depths[entry] += change
            if not depths[entry]:
                del depths[entry]
        if len(depths) > MOST_OVERLAPPING:
            raise RollbookError(f"more than {MOST_OVERLAPPING} results overlap at {low}.")
        can_come_up = bisect_left(totals, low) < bisect_left(totals, end)
        if depths or can_come_up or len(totals) > totals[-1] - totals[0]:
            spans.setdefault(entries := tuple(sorted(depths)), []).append(range_text(low, end - 1))
            reached |= {entries} if can_come_up else set()
    for entries, texts in spans.items():
        row: Row = row_of(entries) if entries else {"cells": ["Roll again"], "again": True}
        found.add(found.line, row.pop("cells"), ", ".join(texts), **row)
    if () in spans:
        found.notes.append((found.line, f"no result has {', '.join(spans[()][:9])}, so that is rolled again."))
    if len(reached) < len(spans):
        found.head["modified"] = True
        found.notes.append((found.line, f"some rows lie beyond {expression.text}, and need a modifier."))
