"""A table as it was found in a file or in pasted text, before it is checked."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rollbook.tables.building import build_table

# A line's number, and words about it.
Remark = tuple[int, str]

# The checks' advice is for YAML, and these tables have no keys to set.
_ADVICE = {
    " A table that is looked up by words needs 'dice: none'.": "",
    "add 'modified: true' if": "end the die's header with '+ mod' if",
    "state the table's 'dice'": "put the dice in the first header",
    "Name them in 'columns'.": "Give each column a header.",
}


def reworded(problem: str) -> str:
    for for_yaml, for_text in _ADVICE.items():
        problem = problem.replace(for_yaml, for_text)
    return problem


class Found:
    def __init__(self, line: int = 1, title: str = "") -> None:
        self.line, self.title = line, title
        # The id that it asks for, and other names by which tables link to it.
        self.id = ""
        self.aliases: list[str] = []
        # A table's keys and its rows' keys are the content format's; but a row has `cells`, and `range` if it has one.
        self.head: dict[str, Any] = {}
        self.rows: list[dict[str, Any]] = []
        self.lines: list[int] = []
        # Whether its own header says that it is rolled; and whether it does so with a die, above ranges.
        self.declared = self.has_die = False
        # Why it may not be meant for rolling.
        self.doubt = ""
        self.faults: list[Remark] = []
        # What was guessed or left out.
        self.notes: list[Remark] = []

    def add(self, line: int, cells: Iterable[str], key: str | None = None, **more: Any) -> None:
        self.rows.append({"cells": list(cells), **more} | ({} if key is None else {"range": key}))
        self.lines.append(line)

    def built(self) -> tuple[dict[str, Any], list[Remark]]:
        """The table as the engine reads it, and its problems."""
        problems = list(self.faults)
        if problems:
            return {}, problems

        def complain(index: int | None, words: str) -> None:
            problems.append((self.line if index is None else self.lines[index], reworded(words)))

        return build_table({**self.head, "title": self.title, "rows": self.rows}, complain), problems
