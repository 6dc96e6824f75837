"""From one table's header and rows of cells to the table."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rollbook import dice
from rollbook.errors import RollbookError
from rollbook.names import slug
from rollbook.tables.ranges import range_text
from rollbook.text_tables.extras import has_extras, restore, take_extras
from rollbook.text_tables.found import Found
from rollbook.text_tables.keys import dice_in, is_die_header, is_key, names_a_roll, settle_dice, spans_of
from rollbook.text_tables.weights import weights_in

# With no dice named, fewer lines are as a rule only notes.
SHORTEST_LIST = 4

_MOST_GROUPS = 100
_SERIAL_WORDS = re.compile(r"#|id|n[or]\.?", re.I)
_TOTAL_WORDS = re.compile(r"(?:totals?|sum|summe|gesamt):?", re.I)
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


def is_lone(line: Line) -> bool:
    return sum(map(bool, line.cells)) == 1 < len(line.cells) and not any(map(is_key, line.cells))


def has_keys(body: list[Line], column: int) -> bool:
    cells = [line.cells[column] for line in body if line.cells[column] and not is_lone(line)]
    return sum(map(is_key, cells)) * 2 > len(cells)


def read_table(header: Line, body: list[Line], reading: Reading) -> Found:
    found = Found(header.number)
    names = list(map(reading.plain, header.cells))
    extras = take_extras(found, names, body, reading.cell) if has_extras(header.cells) else [{}] * len(body)
    if [name.casefold() for name in names[:2]] in _BOUND_WORDS and len(names) > 2:
        names[:2], found.declared = [""], True
        for _, cells in body:
            cells[:2] = ["–".join(dict.fromkeys(filter(None, cells[:2])))]
    keyed = len(names) > 1 and (found.declared or is_die_header(names[0]) or has_keys(body, 0))
    if len(names) > 1 and body[1:] and _is_total(body[-1]) and not found.declared:
        found.notes.append((body.pop().number, "this row is a total, and was left out."))
    weights = (
        None if found.declared or (keyed and names[0] == "%") else weights_in(names, [line.cells for line in body])
    )
    if weights and (not keyed or not weights[0] or _SERIAL_WORDS.fullmatch(names[0])):
        keyed, body = False, _weighed(found, names, body, *weights)
        extras = [{"weight": weight} if weight > 1 else {} for weight in filter(None, weights[1])]
    if keyed and body and not any(line.cells[0] for line in body):
        raise RollbookError(f"the column under {names[0]} is empty. Give each row a range, or take the column out.")
    if keyed and len(names) > 2 and (both := _two_dice(names, body)):
        found.head["key"], names[:2] = ", ".join(names[:2]), [both]
    die = names.pop(0) if keyed else names[0] if len(names) == 1 and is_die_header(names[0]) else ""
    found.declared = found.declared or (names_a_roll(die) and (not keyed or has_keys(body, 0)))
    found.has_die = has_extras(header.cells) or (found.declared and bool(dice_in(die)))
    if weights and not keyed:
        found.doubt = "it has weights, but no die"
    elif not found.declared and (not keyed or die not in ("", "#")) and len(names) + keyed > 1:
        found.doubt = "its first header is not a die"
    elif not found.declared and not keyed and len(body) < SHORTEST_LIST:
        found.doubt = f"it is a list of {len(body)} that names no dice"
    if names == [""] and not keyed and body:
        found.notes.append((found.line, f"it seems to have no header, so '{body[0].cells[0][:40]}' is a row."))
    if keyed:
        _keyed_rows(found, body, extras, reading)
    else:
        for (number, cells), extra in zip(body, extras, strict=False):
            found.add(number, map(reading.cell, cells), **extra)
    for number, row in zip(found.lines, found.rows, strict=True):
        if not any(row["cells"]) and len(row) == 2 and is_key(row.get("range", "")):
            found.notes.append((number, "this row has no text. If it shares the row above, widen that one's range."))
    _name_columns(found, [""] if names == [die] else names)
    settle_dice(found, die, *reading.hints, reading.name)
    return found


def _keyed_rows(found: Found, body: list[Line], extras: list[dict[str, Any]], reading: Reading) -> None:
    end = len(body)
    while end > 1 and body[end - 1].cells[0] and is_lone(body[end - 1]) and found.head.get("dice") != "none":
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


def _is_total(line: Line) -> bool:
    words = [cell for cell in line.cells if cell and not cell[0].isdigit()]
    return len(words) == 1 and not is_key(line.cells[0]) and bool(_TOTAL_WORDS.fullmatch(words[0]))


def _weighed(found: Found, names: list[str], body: list[Line], at: int, weights: list[int | None]) -> list[Line]:
    """Without the columns of weights and of serial numbers, and the rows that have none."""
    found.notes.append((found.line, f"the column '{names[at]}' gives each row's share of the die."))
    is_numbered = len(names) > 2 and bool(_SERIAL_WORDS.fullmatch(names[0]))
    for cells in (names, *(line.cells for line in body)):
        del cells[at], cells[:is_numbered]
    for line, weight in zip(body, weights, strict=True):
        if weight is None:
            found.faults.append((line.number, "this row's weight or chance is not a number. Write one like 3 or 25%."))
        elif not weight:
            found.notes.append((line.number, "this row has no weight, and was left out."))
    return [line for line, weight in zip(body, weights, strict=True) if weight]


def _name_columns(found: Found, names: list[str]) -> None:
    if len(names) == 1 and names[0] in ("", "Result"):
        return
    if names[0] and not names[-1]:
        # Cells with no header are as a rule the rest of a cell that has an unquoted separator.
        rows = zip(found.lines, found.rows, strict=True)
        if 0 < len(long := [line for line, row in rows if row["cells"][-1]]) < len(found.rows):
            mend = "Quote a cell that has a comma (in Markdown, write \\| for a bar), or give the column a header."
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
    elif is_die_header(names[0]) and is_die_header(names[1]) and has_keys(body, 1):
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
