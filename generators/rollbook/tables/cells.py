"""The dice and the table calls within a cell's text."""

import re
from functools import lru_cache

from rollbook import dice
from rollbook.errors import RollbookError

_MARKED = re.compile(r"`([^`]*)`|\[\[([^\[\]]+)\]\]")
_ACTIVE = re.compile(r"`|\[\[+(?:[^\[\]`]*\]\])?")


@lru_cache(maxsize=4096)
def parts(cell: str, find_dice: bool = True) -> tuple[tuple[str, str], ...]:
    """Split a cell into (kind, text): "text", "found" dice, "dice" in brackets, or a "table" id."""
    pieces: list[tuple[str, str]] = []
    for index, piece in enumerate(_MARKED.split(cell)):
        if piece == "" and index % 3 == 1:
            piece = "`"
        if not piece:
            continue
        if index % 3 == 2:
            pieces.append(("dice" if _is_dice(piece) else "table", piece.strip()))
            continue
        done = 0
        for start, end in dice.find(piece) if find_dice and index % 3 == 0 else ():
            pieces += [("text", piece[done:start]), ("found", piece[start:end])]
            done = end
        pieces.append(("text", piece[done:]))
    return tuple(pieces)


def printed(cell: str) -> str:
    """The cell as a reader sees it, with no backticks or brackets."""
    return _MARKED.sub(lambda found: found[1] or found[2] or "`", cell)


def literal(text: str) -> str:
    """The cell that prints as this text, and calls nothing. An empty pair of backticks is one backtick."""
    return _ACTIVE.sub(lambda found: "``" if found[0] == "`" else f"`{found[0]}`", text)


def for_block(text: str) -> str:
    """Text that has been rolled, as a block has it: there too, two backticks print as one."""
    return text.replace("`", "``")


def reading(expression: str, how: str) -> str:
    """Dice in prose, as their game reads them."""
    return dice.keep_highest(expression) if how == "highest" else expression


def _is_dice(text: str) -> bool:
    try:
        dice.parse(text)
    except RollbookError:
        return False
    return True
