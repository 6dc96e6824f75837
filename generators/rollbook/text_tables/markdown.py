"""The tables and lists of a Markdown page or an Obsidian note."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from rollbook.names import slug
from rollbook.text_tables.extras import EXTRAS
from rollbook.text_tables.found import Found
from rollbook.text_tables.grid_table import SHORTEST_LIST, Line, Reading
from rollbook.text_tables.grids import check_lines, read_grid
from rollbook.text_tables.inline import as_cell, plain, unformatted
from rollbook.text_tables.keys import dice_in, is_key, settle_dice

_FRONT_MATTER = re.compile(r"---[ \t]*\n.*?\n(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_FENCE = re.compile(r"`{3,}(?!.*`)|~{3,}")
_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_CAPTION = re.compile(r"(?:\*\*|__)([^*_]+)(?:\*\*|__):?|\[!\w+\][-+]? +(.+)|(?:!!!|\?\?\?\+?) \w+ \"(.+)\"")
_BOX = re.compile(r"(?:[-*+:]|\d+[.)]|!!!|\?\?\?\+?|===[+!]*)\s")
_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|:\s]+")
_CELL_WALL = re.compile(r"(?<!\\)\|")
_ALIASED_LINK = re.compile(r"\[\[[^\[\]]+\]\]")
_ITEM = re.compile(r"(?:([-*+])|(\d+(?: ?[-–] ?\d+)?)[.)])\s+(?:\[[ x]\] )?(.*)")
# A bullet that starts with its range: "1-2: Fog" or "**1-2** Fog".
_KEYED_ITEM = re.compile(
    r"(\*\*)?(\d+(?: ?[-–] ?\d+|\+)?)(?(1)[.:]?\*\*[.:]?|(?:[.:)]|(?<=[-–]\d)|(?<=[-–]\d\d))) (.+)"
)
_COMMENT = re.compile(r"%%.*?%%")
_EXTRAS = re.compile(rf"<!-- {EXTRAS} (\{{[^<>]*\}}) -->")
_BLOCK_ID = re.compile(r"\^([\w-]+)")


class Block(NamedTuple):
    """One table or list as it stands in the text, and what it holds."""

    # Its lines, from 0.
    lines: range
    margin: str
    is_list: bool
    tables: list[Found]

    @property
    def rolls_as_it_stands(self) -> bool:
        return all(found.has_die and found.rows for found in self.tables)


class _Setting(NamedTuple):
    """What stands above a block."""

    headings: tuple[tuple[int, str], ...] = ()
    caption: str = ""
    intro: str = ""


def read_markdown(text: str, is_call: Callable[[str], bool] | None = None, lists: bool = True) -> list[Block]:
    blocks = list(_blocks(text, partial(as_cell, is_call=is_call), lists))
    _give_titles(blocks)
    return [block for block, _ in blocks]


def has_dice_table(text: str) -> bool:
    return any(block.rolls_as_it_stands for block, _ in _blocks(text, as_cell, lists=False))


def _blocks(text: str, cell: Callable[[str], str], lists: bool) -> Iterator[tuple[Block, _Setting]]:
    check_lines(text.count("\n"))
    margins, lines = _prose(text)
    setting, at = _Setting(), 0
    while at < len(lines) - 1:
        line, end = lines[at], at + 1
        tables, is_table = None, "|" in line and _RULE.fullmatch(lines[end])
        hints = [setting.caption, *(title for _, title in setting.headings[-1:]), setting.intro]
        if is_table:
            while "|" in lines[end]:
                end += 1
            tables = read_grid(_grid(lines, at, end), Reading(cell, "", hints, True, plain))
        elif lists and _ITEM.fullmatch(line):
            end, tables = _list(margins, lines, at, cell, hints)
        else:
            setting = _after(setting, line, lines[end])
        if tables:
            named = next(filter(None, map(_BLOCK_ID.fullmatch, lines[end : end + 2])), None)
            tables[0].id = tables[0].id or (slug(named[1]) if named else "")
            end = lines.index(named[0], end) + 1 if named else end
            yield Block(range(at, end), margins[at], not is_table, tables), setting
            setting = _Setting(setting.headings)
        at = end


def _prose(text: str) -> tuple[list[str], list[str]]:
    """Each line's margin, and the rest of it. Front matter, code and comments are blank, and so is a last line."""
    front = _FRONT_MATTER.match(text)
    text = "\n" * front[0].count("\n") + text[front.end() :] if front else text
    margins, lines, closer, in_box = [], [], "", False
    for whole in [*text.split("\n"), ""]:
        line = whole.lstrip(" \t>")
        margin, line = whole[: len(whole) - len(line)], line.rstrip()
        is_indented = margin.expandtabs(4).startswith("    ")
        if closer:
            closer, line = (
                "" if (closer in line if closer in ("-->", "%%") else line.startswith(closer)) else closer,
                "",
            )
        elif fence := _FENCE.match(line):
            closer, line = fence[0], ""
        elif line.startswith("<!--"):
            closer, line = "" if "-->" in line else "-->", ""
        elif line.startswith("%%") and line.count("%%") == 1:
            closer, line = "%%", ""
        elif line and not is_indented:
            in_box = bool(_BOX.match(line))
        elif not in_box:
            line = ""
        margins.append(margin)
        lines.append(_COMMENT.sub("", line).rstrip() if "%%" in line else line)
    return margins, lines


def _words(markdown: str) -> str:
    return " ".join(plain(unformatted(markdown)).split())


def _after(setting: _Setting, line: str, below: str) -> _Setting:
    if heading := _HEADING.fullmatch(line):
        level, title = len(heading[1]), re.sub(r"\{[:#][^{}]*\}$", "", heading[2].rstrip("# "))
    elif line and re.fullmatch(r"={3,}|-{3,}", below):
        level, title = 1 if "=" in below else 2, line
    elif caption := _CAPTION.fullmatch(line):
        return _Setting(setting.headings, _words(caption[caption.lastindex or 0]).rstrip(":"))
    else:
        return setting._replace(intro=_words(line)) if line.strip("=-") and line[0] != "^" else setting
    return _Setting((*(each for each in setting.headings if each[0] < level), (level, _words(title))))


def _grid(lines: list[str], start: int, end: int) -> Iterator[Line]:
    extras = [_EXTRAS.search(line) for line in lines[start:end]]
    width = len(cells_in(lines[start + 1]))
    for at, extra in enumerate(extras, start):
        if at == start + 1:
            continue
        first, *others = map(unformatted, cells_in(lines[at].replace(extra[0], "") if extra else lines[at]))
        cells = [plain(first) if at == start or is_key(plain(first)) else first, *others]
        if at == start:
            cells = list(map(plain, cells))
        if extras[0]:
            kept = f"{EXTRAS} {extras[0][1]}" if at == start else extra[1] if extra else ""
            cells = [*cells, *[""] * (width - len(cells)), kept]
        yield Line(at + 1, cells)


def cells_in(line: str) -> list[str]:
    if "[[" in line:
        line = _ALIASED_LINK.sub(lambda link: _CELL_WALL.sub(r"\\|", link[0]), line)
    cells = _CELL_WALL.split(line.removeprefix("|"))
    return [cell.strip() for cell in (cells if cells[-1].strip() else cells[:-1])] or [""]


def _list(
    margins: list[str], lines: list[str], start: int, cell: Callable[[str], str], hints: list[str]
) -> tuple[int, list[Found]]:
    items: list[tuple[int, str, list[str]]] = []
    end = start
    for at in range(start, len(lines)):
        item, is_inner = _ITEM.fullmatch(lines[at]), len(margins[at]) > len(margins[start])
        if not lines[at]:
            continue
        if "|" in lines[at] and _RULE.fullmatch(lines[at + 1]):
            break
        if item and not is_inner and (not items or bool(item[2]) == bool(items[0][1])):
            items.append((at + 1, item[2] or "", [item[3]]))
        elif is_inner or (at == end and not item and lines[at][0] not in "#^"):
            items[-1][2].append(item[3] if item else lines[at])
        else:
            break
        end = at + 1
    if len(items) < 2:
        return max(end, start + 1), []
    found = Found(start + 1)
    ranged = [item for _, key, words in items if not key and (item := _KEYED_ITEM.fullmatch(words[0]))]
    if len(ranged) == len(items):
        items = [(at, item[2], [item[3], *words[1:]]) for (at, _, words), item in zip(items, ranged, strict=True)]
    # Markdown numbers a list itself, so only ranges, or a first number other than 1, say more than the order does.
    keys = [key for _, key, _ in items]
    keyed = keys[0] and (not "".join(keys).isdecimal() or keys[0] != "1")
    for line, key, words in items:
        found.add(line, [cell(" ".join(unformatted(" ".join(words)).split()))], key if keyed else None)
    settle_dice(found, "", *hints)
    named = [hint for hint in hints if dice_in(hint)]
    is_in_prose = hints[-1] and not re.search(r"\b(?:roll|random)", hints[-1], re.I)
    if not found.head["dice"] and (named or is_in_prose or (len(items) < SHORTEST_LIST and not keyed)):
        found.doubt = f"it is a list of {len(items)} that names no dice to fit"
    return end, [found]


def _give_titles(blocks: list[tuple[Block, _Setting]]) -> None:
    """By the caption or heading above; by its column, for a later table under one heading; and by more, if need be."""
    titled: list[tuple[Found, str]] = []
    used = set()
    for block, setting in blocks:
        outer, heading = ["", "", *(title for _, title in setting.headings)][-2:]
        for found in block.tables:
            if found.doubt and not block.is_list and found.head.get("dice") and dice_in(f"{heading} {setting.intro}"):
                found.doubt = ""
            column = "".join(found.head.get("columns", ())[:1])
            is_first = setting.headings not in used and len(block.tables) == 1
            found.title = found.title or setting.caption or (heading if is_first else column or heading)
            if not found.doubt:
                used.add(setting.headings)
                titled.append((found, outer if found.title == heading else heading))
            if setting.intro:
                found.head.setdefault("about", setting.intro)
    counts = Counter(found.title for found, _ in titled)
    for found, parent in titled:
        if counts[found.title] > 1 and parent:
            found.title = f"{parent}: {found.title}"
