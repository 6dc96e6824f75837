"""Problems in content, each with its file and line."""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from rollbook.errors import RollbookError

Key = str | int
_CARET = re.compile(r"\n  (.*)\n  ( *)\^$")


class ContentError(RollbookError):
    def __init__(self, problems: Iterable[str]) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__("\n".join(self.problems))


def located(file: Path, line: int, words: str) -> str:
    # A mistake in dice comes with a caret below it, and editors and logs expect a line for each problem.
    words = _CARET.sub(lambda at: f" See character {len(at[2]) + 1} of '{at[1]}'.", words)
    return f"{os.path.relpath(file)}:{line}: {words}"


class Place(NamedTuple):
    """Somewhere in a file. Its line is only worked out for a problem."""

    file: Path
    line_of: Callable[[tuple[Key, ...]], int]
    keys: tuple[Key, ...] = ()

    def at(self, *keys: Key) -> "Place":
        return Place(self.file, self.line_of, self.keys + keys)

    @property
    def line(self) -> int:
        return self.line_of(self.keys)

    def says(self, words: str) -> str:
        return located(self.file, self.line, words)

    def __str__(self) -> str:
        return f"{os.path.relpath(self.file)}:{self.line}"
