"""CSV and TSV, with any of the usual separators."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from rollbook.text_tables.found import Found
from rollbook.text_tables.grid_table import Line, Reading
from rollbook.text_tables.grids import check_lines, read_grid
from rollbook.text_tables.keys import is_die_header, is_key

_SEPARATORS = "\t;,|"
_ROWS_TO_JUDGE = 200
# What keeps a spreadsheet from reading text as a formula, or a range as a date: '=x, '1-3 and ="1-3".
_GUARD = re.compile(r"""^'(?='*[-=+@]|\d+-\d+$)|^="(\d+(?:-\d+)?)"$""")


def read_delimited(text: str, cell: Callable[[str], str], name: str = "") -> list[Found]:
    check_lines(text.count("\n"))
    stated = re.match(r"sep=(.)(?=\n)", text, re.I)
    text = text[stated.end() :] if stated else text
    separator = stated[1] if stated else best_separator(text)[0]
    grid: list[Line] = []
    try:
        grid.extend(_lines(text, separator, strict=True))
    except csv.Error as error:
        if separator != "\t":
            return [_unreadable(grid, error)]
        # Few programs quote between tabs.
        grid = [Line(number, line.split("\t")) for number, line in enumerate(text.split("\n"), 1)]
    return read_grid((Line(n, [_GUARD.sub(r"\1", each) for each in cells]) for n, cells in grid), Reading(cell, name))


def _unreadable(grid: list[Line], error: csv.Error) -> Found:
    found = Found(grid[-1].number + 1 if grid else 1)
    found.declared = any(is_die_header(cells[0]) for _, cells in grid if cells)
    cause = "a cell is too long" if "limit" in str(error) else "a cell's quotes do not pair up"
    found.faults.append((found.line, f'{cause}. Put quotes around the whole cell, and write "" for a quote in it.'))
    return found


def _lines(text: str, separator: str, strict: bool = False) -> Iterator[Line]:
    padded = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.M)
    reader = csv.reader(io.StringIO(padded), delimiter=separator, skipinitialspace=True, strict=strict)
    number = 1
    for cells in reader:
        yield Line(number, cells)
        number = reader.line_num + 1


def best_separator(text: str) -> tuple[str, float]:
    """The separator that parts off ranges, or else parts rows most evenly; and the share of rows that it parts."""

    def merit(separator: str) -> tuple[int, float]:
        try:
            rows = [cells for _, cells in islice(_lines(text, separator), _ROWS_TO_JUDGE) if "".join(cells).strip()]
        except csv.Error:
            return 0, 0
        parted = [cells for cells in rows if len(cells) > 1]
        keyed = sum(is_key(cells[0].strip()) or is_die_header(cells[0]) for cells in parted)
        even = max(Counter(map(len, parted)).values(), default=0)
        return keyed, max(keyed, even) / max(len(rows), 1)

    text = text[:100_000]
    merits = {separator: merit(separator) for separator in _SEPARATORS}
    best = max(merits, key=merits.__getitem__)
    keyed, share = merits[best]
    # In a list of one column, a comma is only a comma.
    return (best, share) if keyed or share > 0.5 else ("\t", 0)
