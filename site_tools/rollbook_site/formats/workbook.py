"""The sheets of an xlsx file."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from rollbook.errors import RollbookError
from rollbook.tables.cells import literal
from rollbook.text_tables.found import Found
from rollbook.text_tables.grid_table import Line, Reading
from rollbook.text_tables.grids import MOST_COLUMNS, check_lines, read_grid

LARGEST_UNPACKED = 100_000_000
_MERGE = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')


def read_workbook(file: Path) -> list[Found]:
    tables = []
    for name, is_hidden, grid in _sheets(file):
        is_unnamed = name.rstrip("0123456789 ").casefold() in ("sheet", "tabelle", "feuil", "feuille", "hoja", "лист")
        in_sheet = read_grid(grid, Reading(literal, name))
        for found in in_sheet:
            column = "".join(found.head.get("columns", ())[:1]) if len(in_sheet) > 1 else ""
            found.title = found.title or column or ("" if is_unnamed else name)
            found.doubt = "its sheet is hidden" if is_hidden else found.doubt
        tables += in_sheet
    return tables


def _sheets(file: Path) -> list[tuple[str, bool, list[Line]]]:
    try:
        with zipfile.ZipFile(file) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise RollbookError(f"the workbook unpacks to over {LARGEST_UNPACKED // 10**6} MB. Split it.")
        with (
            warnings.catch_warnings(action="ignore"),
            closing(openpyxl.load_workbook(file, read_only=True, data_only=True)) as values,
            closing(openpyxl.load_workbook(file, read_only=True)) as formulas,
        ):
            pairs = zip(values.worksheets, formulas.worksheets, strict=True)
            return [(sheet.title, sheet.sheet_state != "visible", list(_lines(sheet, typed))) for sheet, typed in pairs]
    except (RollbookError, OSError):
        raise
    except Exception as error:  # A damaged workbook can fail anywhere in zipfile, the XML parser or openpyxl.
        raise RollbookError(f"this is not a workbook that can be read ({error}). Save it again as .xlsx.") from None


def _lines(values: Any, formulas: Any) -> Iterator[Line]:
    """A formula that was never worked out has no value, and stands as its text."""
    for sheet in (values, formulas):
        sheet.reset_dimensions()
    merges, shared = _merges(values), dict[int, tuple[int, str]]()
    rows = zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
    for number, (shown, typed) in enumerate(rows, 1):
        cells = [_text(cell, formula) for cell, formula in zip(shown, typed, strict=True)]
        shared = {at: each for at, each in shared.items() if each[0] >= number}
        for at, (_, text) in shared.items():
            # Merged ranges stay empty, as do merged headers: such a row only carries the one above on.
            if any(cells[:at]):
                cells += [""] * (at + 1 - len(cells))
                cells[at] = text
        shared |= {at: (last, cells[at]) for at, last in merges.get(number, ()) if at < len(cells)}
        if any(cells[MOST_COLUMNS:]):
            raise RollbookError(f"row {number} of '{values.title}' is more than {MOST_COLUMNS} columns wide.")
        if any(cells):
            check_lines(number)
            yield Line(number, cells[:MOST_COLUMNS])


def _merges(sheet: Any) -> dict[int, list[tuple[int, int]]]:
    """By its first row, the column and last row of each merged cell. A read-only sheet does not list them."""
    merges: dict[int, list[tuple[int, int]]] = {}
    with sheet._get_source() as source:
        for ref in _MERGE.findall(source.read()):
            column, first, _, last = (end or 1 for end in range_boundaries(ref.decode()))
            merges.setdefault(first, []).append((column - 1, last))
    return merges


def _text(cell: Any, formula: object) -> str:
    value = formula if cell.value is None else cell.value
    if isinstance(value, int | float) and cell.number_format.endswith("%"):
        return f"{value * 100:.12g}%"
    if isinstance(value, datetime.date):
        return value.strftime("%Y-%m-%d")
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)
