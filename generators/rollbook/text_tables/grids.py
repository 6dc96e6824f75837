"""Finding the tables in rows of cells, as a spreadsheet or a Markdown table has them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from rollbook.errors import RollbookError
from rollbook.names import slug
from rollbook.tables.building import MOST_ROWS
from rollbook.text_tables.extras import has_extras
from rollbook.text_tables.found import Found
from rollbook.text_tables.grid_table import Line, Reading, has_keys, is_lone, read_table
from rollbook.text_tables.keys import is_die_header, is_key, names_a_roll, overlap

MOST_COLUMNS = 200
MOST_LINES = MOST_ROWS
_MOST_TITLE_ROWS = 20
_COLUMN_WORDS = re.compile(r"(?:result|name|item|text|entry|outcome|description|value|option)s?", re.I)


def read_grid(grid: Iterable[Line], reading: Reading) -> list[Found]:
    """A sheet may hold several tables, one below or beside another."""
    written = list(islice(grid, MOST_LINES + 1))
    check_lines(len(written))
    whole, tables = _trimmed(written), []
    if whole and has_extras(whole[0].cells):
        return [read_table(whole[0], whole[1:], reading)]
    for lines in _stacked(whole):
        lines = _trimmed(lines)
        start, has_header = _start(lines, reading)
        above = [" ".join(filter(None, line.cells)) for line in lines[:start]]
        body = _trimmed(lines[start:])
        header = body.pop(0) if has_header else Line(body[0].number, [""] * len(body[0].cells))
        if is_die_header(header.cells[0]) and body[1:] and not body[0].cells[0] and is_key(body[1].cells[0]):
            second = body.pop(0).cells  # The header takes two rows.
            header = Line(
                header.number, [" ".join(filter(None, each)) for each in zip(header.cells, second, strict=True)]
            )
        parts = _side_by_side(header, body)
        for header, body in parts:
            found = read_table(header, body, reading._replace(hints=[*above, *reading.hints]))
            found.title = found.title or (above[0] if above and len(parts) == 1 else "")
            if above[1:]:
                found.head.setdefault("about", " ".join(above[1:]))
            tables.append(found)
    return tables


def check_lines(count: int) -> None:
    if count > MOST_LINES:
        raise RollbookError(f"this has more than {MOST_LINES:,} lines. Split it.")


def _trimmed(grid: Iterable[Line]) -> list[Line]:
    """Without empty rows and columns, and with all rows of one width."""
    lines = [Line(number, cells) for number, raw in grid if any(cells := [" ".join(each.split()) for each in raw])]
    used = sorted({place for line in lines for place, cell in enumerate(line.cells) if cell})
    if len(used) > MOST_COLUMNS:
        raise RollbookError(f"a table can have at most {MOST_COLUMNS} columns, and this has {len(used):,}.")
    return [Line(number, [cells[at] if at < len(cells) else "" for at in used]) for number, cells in lines]


def _stacked(lines: list[Line]) -> Iterator[list[Line]]:
    block: list[Line] = []
    header, first_key = None, ""
    for line, below in pairwise([*lines, Line(0, [""])]):
        key = line.cells[0]
        if not is_key(key) and is_key(below.cells[0]) and names_a_roll(key) and not is_lone(line):
            if first_key and line.cells == header and below.cells[0] != first_key:
                continue  # The header again, at the top of a page.
            if first_key:
                end = len(block)
                while block[end - 1].cells[0] and is_lone(block[end - 1]):
                    end -= 1
                yield block[:end]
                block, first_key = block[end:], ""
            header = line.cells
        elif is_key(key) and header:
            first_key = first_key or key
        block.append(line)
    if block:
        yield block


def _start(lines: list[Line], reading: Reading) -> tuple[int, bool]:
    """Where the table starts, below any titles, and whether it starts with a header."""
    top = lines[:_MOST_TITLE_ROWS]
    for index, (line, below) in enumerate(pairwise(top)):
        if is_key(line.cells[0]) and is_key(below.cells[0]):
            break
        # Below a full row, dice in a later column are a row's own, such as its damage.
        is_below_titles = not any(all(above.cells) for above in top[:index])
        headers = zip(line.cells if is_below_titles else line.cells[:1], below.cells, strict=False)
        if not is_lone(line) and any(names_a_roll(cell) and is_key(under) for cell, under in headers):
            return index, True
        if is_die_header(line.cells[0]) and not is_lone(line) and (is_lone(below) or not below.cells[0]):
            return index, True
    if reading.has_header:
        return 0, not (is_key(top[0].cells[0]) and len(top[0].cells) > 1)
    keyed = next((index for index, line in enumerate(top) if is_key(line.cells[0]) and any(line.cells[1:])), None)
    if keyed is not None and has_keys(lines[keyed:], 0):
        before = top[keyed - 1]
        return (
            (keyed - 1, True) if keyed and (not is_lone(before) or is_die_header(before.cells[0])) else (keyed, False)
        )
    if len(top[0].cells) > 1:
        return next((index for index, line in enumerate(top) if not is_lone(line)), 0), True
    for index, (_, (cell,)) in enumerate(top[:3]):
        if is_die_header(cell) or _COLUMN_WORDS.fullmatch(cell) or slug(cell) == slug(reading.name):
            return index, True
    return 0, False


def _picked(lines: Iterable[Line], columns: Sequence[int]) -> list[Line]:
    return [Line(number, picked) for number, cells in lines if any(picked := [cells[at] for at in columns])]


def _side_by_side(header: Line, body: list[Line]) -> list[tuple[Line, list[Line]]]:
    """Halves of one table are put end to end, and neighbours are parted."""
    names, width = header.cells, len(header.cells)
    if not has_keys(body, 0) or not names_a_roll(names[0]):
        keyed = next((at for at, name in enumerate(names) if is_die_header(name) and has_keys(body, at)), 0)
        if keyed:
            order = [keyed, *(at for at in range(width) if at != keyed)]
            return [(_picked([header], order)[0], _picked(body, order))]
    starts = [0]
    for at in range(2, width - 1) if has_keys(body, 0) else ():
        is_header = names[at] == names[0] or not names[at] or is_die_header(names[at])
        if is_header and at > starts[-1] + 1 and has_keys(body, at):
            starts.append(at)
    parts: list[tuple[Line, list[Line]]] = []
    for start, end in pairwise([*starts, width]):
        own, lines = Line(header.number, names[start:end]), _picked(body, range(start, end))
        before = parts[-1] if parts else None
        if before and len(before[0].cells) == end - start and _follows(before[1], lines):
            before[1].extend(lines)
        elif before and not names_a_roll(own.cells[0]):
            return [(header, body)]
        else:
            parts.append((own, lines))
    return parts


def _follows(first: list[Line], second: list[Line]) -> bool:
    """Whether the second half carries the first one's ranges on, down the page or across it."""
    return not overlap(*((line.cells[0] for line in half) for half in (first, second)))
