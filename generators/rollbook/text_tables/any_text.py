"""Text of no stated format."""

from __future__ import annotations

import re

from rollbook.tables.cells import literal
from rollbook.text_tables.delimited import best_separator, read_delimited
from rollbook.text_tables.found import Found
from rollbook.text_tables.lines import read_lines
from rollbook.text_tables.markdown import read_markdown

# Of its rows, for text to count as CSV or TSV. Wrapped lines have no separator.
_PARTED_SHARE = 0.8
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\ufeff]")
_FENCED = re.compile(r"```\w*(\n.*\n)```", re.S)


def tidied(text: str) -> str:
    """With plain line ends, and without control codes or the code fence that a chat puts around a table."""
    text = _CONTROLS.sub("", re.sub(r"\r\n?", "\n", text))
    fenced = _FENCED.fullmatch(text.rstrip())
    return fenced[1] if fenced and "```" not in fenced[1] else text


def read_any(text: str, name: str = "") -> list[Found]:
    text = tidied(text)
    blocks = read_markdown(text)
    if any(not block.is_list for block in blocks) or (blocks and re.search(r"^#+ |\*\*|\]\(", text, re.M)):
        return [found for block in blocks for found in block.tables]
    separator, share = best_separator(text)
    if not share or "\n" not in text.strip():
        return read_lines(text, name)
    parted = read_delimited(text, literal, name)
    is_keyed = any(found.faults or (found.rows and "range" in found.rows[0]) for found in parted)
    # A spreadsheet puts a tab on every line, and a PDF only on the first line of a row.
    later_lines = text.partition("\t")[2].split("\n")[1:] if separator == "\t" else []
    is_wrapped = any(line.strip() and "\t" not in line for line in later_lines)
    if is_keyed and not is_wrapped and (share >= _PARTED_SHARE or _is_sound(parted)):
        return parted
    wrapped = read_lines(text, name)
    is_numbered = any("range" in found.rows[0] for found in wrapped)
    if is_keyed:
        return wrapped if is_numbered and (_is_sound(wrapped) or not _is_sound(parted)) else parted
    is_prose = separator == "," and ", " in text.lstrip().partition("\n")[0]
    return parted if not is_prose and share >= _PARTED_SHARE and not is_numbered else wrapped


def _is_sound(tables: list[Found]) -> bool:
    return not any(found.built()[1] for found in tables)
