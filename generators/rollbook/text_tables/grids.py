"""From rows of cells, as a spreadsheet or a Markdown table has them, to tables."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

from rollbook import dice
from rollbook.errors import RollbookError
from rollbook.names import slug
from rollbook.tables.ranges import range_text
from rollbook.text_tables.extras import has_extras, restore, take_extras
from rollbook.text_tables.found import Found
from rollbook.text_tables.keys import dice_in, is_die_header, is_key, names_a_roll, settle_dice, spans_of

MOST_COLUMNS = 200
MOST_LINES = 200_000
# With no dice named, fewer lines are as a rule only notes.
SHORTEST_LIST = 4

_MOST_TITLE_ROWS = 20
_MOST_GROUPS = 100
_COLUMN_WORDS = re.compile(r"(?:result|name|item|text|entry|outcome|description|value|option)s?", re.I)
_WEIGHT_WORDS = ("weight", "weighting")
_BOUND_WORDS = (["min", "max"], ["from", "to"], ["low", "high"])


class Line(NamedTuple):
    number: int
    cells: list[str]


class Reading(NamedTuple):
    """How to read one grid."""

    # From a cell as written to a table's cell.
    cell: Callable[[str], str]
    name: str = ""
    # Words near the table, which may name its dice.
    hints: Sequence[str] = ()
    has_header: bool = False
    # The same to plain text, for ranges, headers and titles.
    plain: Callable[[str], str] = str


def read_grid(grid: Iterable[Line], reading: Reading) -> list[Found]:
    """A sheet may hold several tables, one below or beside another."""
    written = list(islice(grid, MOST_LINES + 1))
    check_lines(len(written))
    whole, tables = _trimmed(written), []
    if whole and has_extras(whole[0].cells):
        return [_table(whole[0], whole[1:], reading)]
    for lines in _stacked(whole):
        lines = _trimmed(lines)
        start, has_header = _start(lines, reading)
        above = [" ".join(filter(None, line.cells)) for line in lines[:start]]
        body = _trimmed(lines[start:])
        header = body.pop(0) if has_header else Line(body[0].number, [""] * len(body[0].cells))
        parts = _side_by_side(header, body)
        for header, body in parts:
            found = _table(header, body, reading._replace(hints=[*above, *reading.hints]))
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


def _is_lone(line: Line) -> bool:
    return sum(map(bool, line.cells)) == 1 < len(line.cells) and not any(map(is_key, line.cells))


def _stacked(lines: list[Line]) -> Iterator[list[Line]]:
    block: list[Line] = []
    header, first_key = None, ""
    for line, below in pairwise([*lines, Line(0, [""])]):
        key = line.cells[0]
        if not is_key(key) and is_key(below.cells[0]) and names_a_roll(key) and not _is_lone(line):
            if first_key and line.cells == header and below.cells[0] != first_key:
                continue  # The header again, at the top of a page.
            if first_key:
                end = len(block)
                while block[end - 1].cells[0] and _is_lone(block[end - 1]):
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
        headers = zip(line.cells, below.cells, strict=True)
        if not _is_lone(line) and any(names_a_roll(cell) and is_key(under) for cell, under in headers):
            return index, True
    if reading.has_header:
        return 0, not (is_key(top[0].cells[0]) and len(top[0].cells) > 1)
    keyed = next((index for index, line in enumerate(top) if is_key(line.cells[0]) and any(line.cells[1:])), None)
    if keyed is not None and _has_keys(lines[keyed:], 0):
        before = top[keyed - 1]
        return (
            (keyed - 1, True) if keyed and (not _is_lone(before) or is_die_header(before.cells[0])) else (keyed, False)
        )
    if len(top[0].cells) > 1:
        return next((index for index, line in enumerate(top) if not _is_lone(line)), 0), True
    for index, (_, (cell,)) in enumerate(top[:3]):
        if is_die_header(cell) or _COLUMN_WORDS.fullmatch(cell) or slug(cell) == slug(reading.name):
            return index, True
    return 0, False


def _has_keys(body: list[Line], column: int) -> bool:
    cells = [line.cells[column] for line in body if line.cells[column] and not _is_lone(line)]
    return sum(map(is_key, cells)) * 2 > len(cells)


def _picked(lines: Iterable[Line], columns: Sequence[int]) -> list[Line]:
    return [Line(number, picked) for number, cells in lines if any(picked := [cells[at] for at in columns])]


def _side_by_side(header: Line, body: list[Line]) -> list[tuple[Line, list[Line]]]:
    """Halves of one table are put end to end, and neighbours are parted."""
    names, width = header.cells, len(header.cells)
    if not _has_keys(body, 0) or not names_a_roll(names[0]):
        keyed = next((at for at, name in enumerate(names) if is_die_header(name) and _has_keys(body, at)), 0)
        if keyed:
            order = [keyed, *(at for at in range(width) if at != keyed)]
            return [(_picked([header], order)[0], _picked(body, order))]
    starts = [0]
    for at in range(2, width - 1) if _has_keys(body, 0) else ():
        is_header = names[at] == names[0] or not names[at] or is_die_header(names[at])
        if is_header and at > starts[-1] + 1 and _has_keys(body, at):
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
    keys = [{line.cells[0] for line in half if line.cells[0]} for half in (first, second)]
    return keys[0].isdisjoint(keys[1])


def _table(header: Line, body: list[Line], reading: Reading) -> Found:
    found = Found(header.number)
    names = list(map(reading.plain, header.cells))
    extras = take_extras(found, names, body, reading.cell) if has_extras(header.cells) else [{}] * len(body)
    if [name.casefold() for name in names[:2]] in _BOUND_WORDS and len(names) > 2:
        names[:2], found.declared = [""], True
        for _, cells in body:
            cells[:2] = ["–".join(dict.fromkeys(filter(None, cells[:2])))]
    keyed = len(names) > 1 and (found.declared or is_die_header(names[0]) or _has_keys(body, 0))
    if keyed and body and not any(line.cells[0] for line in body):
        raise RollbookError(f"the column under {names[0]} is empty. Give each row a range, or take the column out.")
    if keyed and len(names) > 2 and (both := _two_dice(names, body)):
        found.head["key"], names[:2] = ", ".join(names[:2]), [both]
    die = names.pop(0) if keyed else names[0] if len(names) == 1 and is_die_header(names[0]) else ""
    found.declared = found.declared or (names_a_roll(die) and (not keyed or _has_keys(body, 0)))
    found.has_die = has_extras(header.cells) or (found.declared and bool(dice_in(die)))
    if not found.declared and (not keyed or die not in ("", "#")) and len(names) + keyed > 1:
        found.doubt = "its first header is not a die"
    elif not found.declared and not keyed and len(body) < SHORTEST_LIST:
        found.doubt = f"it is a list of {len(body)} that names no dice"
    if names == [""] and not keyed and body:
        found.notes.append((found.line, f"it seems to have no header, so '{body[0].cells[0][:40]}' is a row."))
    if keyed:
        _keyed_rows(found, body, extras, reading)
    else:
        _listed_rows(found, names, body, reading)
    _name_columns(found, [""] if names == [die] else names)
    settle_dice(found, die, *reading.hints, reading.name)
    return found


def _keyed_rows(found: Found, body: list[Line], extras: list[dict[str, Any]], reading: Reading) -> None:
    end = len(body)
    while end > 1 and body[end - 1].cells[0] and _is_lone(body[end - 1]) and found.head.get("dice") != "none":
        end -= 1
        found.notes.append((body[end].number, f"'{body[end].cells[0][:40]}' is no row, and was left out."))
    for (number, (key, *cells)), extra in zip(body[:end], extras, strict=False):
        if key or not found.rows:
            found.add(number, map(reading.cell, cells), key)
            if extra:
                restore(found.rows[-1], list(map(reading.plain, cells)), extra)
        else:
            found.notes.append((number, "this row has no range, so it was joined to the one above."))
            above = found.rows[-1]["cells"]
            above[:] = [f"{old} {reading.cell(new)}".strip() for old, new in zip(above, cells, strict=True)]


def _listed_rows(found: Found, names: list[str], body: list[Line], reading: Reading) -> None:
    at = next((at for at, name in enumerate(names) if name.casefold() in _WEIGHT_WORDS), None)
    weighted = at is not None and len(names) > 1 and all(re.fullmatch(r"\d{1,6}", line.cells[at]) for line in body)
    for number, cells in body:
        weight = int(cells.pop(at)) if weighted and at is not None else 1
        if weight:
            found.add(number, map(reading.cell, cells))
            found.rows[-1] |= {} if weight == 1 else {"weight": weight}
        else:
            found.notes.append((number, "this row has no weight, and was left out."))
    if weighted and at is not None:
        found.notes.append((found.line, f"the column '{names.pop(at)}' gives each row's share of the die."))


def _name_columns(found: Found, names: list[str]) -> None:
    if len(names) == 1 and names[0] in ("", "Result"):
        return
    if names[0] and not names[-1]:
        # Cells with no header are as a rule the rest of a cell that has an unquoted separator.
        rows = zip(found.lines, found.rows, strict=True)
        if 0 < len(long := [line for line, row in rows if row["cells"][-1]]) < len(found.rows):
            mend = "Put quotes around a cell that has a comma, or give the column a header."
            found.faults += [(line, f"this row has more cells than the header. {mend}") for line in long]
    columns: dict[str, str] = {}
    for number, name in enumerate(names, 1):
        name = name if slug(name) else f"Column {number}"
        while slug(name) in columns:
            name = f"{name} {number}"
        columns[slug(name)] = name
    found.head["columns"] = list(columns.values())


def _two_dice(names: list[str], body: list[Line]) -> str:
    """Where one die picks a group and a second a row in it, the two become one roll, as in d66."""
    pairs = [line.cells[:2] for line in body]
    if pairs == [[str(first), str(second)] for first in range(1, 7) for second in range(1, 7)]:
        first, second = "d6", "d6"
    elif is_die_header(names[0]) and is_die_header(names[1]) and _has_keys(body, 1):
        first, second = dice_in(names[0]), dice_in(names[1])
    else:
        return ""
    (least, most), (low, high) = dice.parse(first).bounds(), dice.parse(second).bounds()
    if least is None or most is None or low is None or high is None or low < 0 or most - least > _MOST_GROUPS:
        return ""
    scale, group = 10 ** len(str(high)), ""
    for _, cells in body:
        group = cells[0] or group
        faces = [
            face
            for start, end in spans_of(group)
            for face in range(max(start or least, least), min(end or most, most) + 1)
        ]
        inner = spans_of(cells[1]) or [(low, high)]
        keys = [range_text(n * scale + (a or low), n * scale + (b or high)) for n in faces for a, b in inner]
        cells[:2] = [", ".join(keys) or group]
    outer = first if first.isalnum() else f"({first})"
    return "d66" if {first.casefold(), second.casefold()} <= {"d6", "1d6"} else f"{outer}*{scale}+{second}"
