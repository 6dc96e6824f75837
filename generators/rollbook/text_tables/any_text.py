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


def with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def read_any(text: str, name: str = "") -> list[Found]:
    text = with_plain_line_ends(text)
    blocks = read_markdown(text)
    if any(not block.is_list for block in blocks) or (blocks and re.search(r"^#+ |\*\*|\]\(", text, re.M)):
        return [found for block in blocks for found in block.tables]
    separator, share = best_separator(text)
    wrapped = read_lines(text, name)
    if not share:
        return wrapped
    parted = read_delimited(text, literal, name)
    if any(found.rows and "range" in found.rows[0] for found in parted):
        is_sound = not any(found.built()[1] for found in parted)
        return parted if is_sound or share >= _PARTED_SHARE else wrapped or parted
    is_numbered = any("range" in found.rows[0] for found in wrapped)
    return parted if separator != "," and share >= _PARTED_SHARE and not is_numbered else wrapped
