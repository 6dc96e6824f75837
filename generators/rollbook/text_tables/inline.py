"""Markdown within a cell, as the text that it shows."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from html import unescape

from rollbook.names import slug
from rollbook.tables.cells import literal
from rollbook.text_tables.keys import is_dice

# Each repeat is bounded, or stops at the next opening, so that a search is linear in the text.
_KEPT = re.compile(r"\\(?P<escaped>[!-/:-@\[-`{-~])|(?P<ticks>`{1,3})(?P<code>[^`]+)(?P=ticks)")
_WIKI_LINK = re.compile(r"!?\[\[([^\[\]]+)\]\]")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\(((?:[^()]|\([^()]*\))*)\)")
_STYLE_TAG = re.compile(
    r"</?(?:b|i|u|em|strong|small|span|font|mark|sub)(?: [^<>]*)?>|</sup>|(<sup>)|(<br ?/?>|</?p>)|\[\^\w+\]", re.I
)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|==)(?=[^\s*_])(.{1,400}?)(?<=\S)\1(?![\w*])")
_TAGS = {"*": ("em",), "**": ("strong",), "***": ("strong", "em"), "==": ("mark",)}
_ENTITY = re.compile(r"&#?\w{1,30};")
_MARKUP = re.compile(r"[\\`\[<*_=~&]")
_HELD = re.compile("\0(\\d+)\0")

# Private-use characters stand around what is not plain text, until the table's cell is made.
_CALL, _CODE, _WIKI, _END = "\ue0e0", "\ue0e1", "\ue0e2", "\ue0e3"
_SPECIAL = re.compile(f"([{_CALL}{_CODE}{_WIKI}])([^{_CALL}-{_END}]*){_END}")


def unformatted(markdown: str) -> str:
    """Without emphasis and links. Code, wiki links and Dice Roller's calls stay marked, for `plain` or `as_cell`."""
    if not _MARKUP.search(markdown):
        return markdown
    held: list[str] = []

    def hold(text: str) -> str:
        held.append(text)
        return f"\0{len(held) - 1}\0"

    def keep(found: re.Match[str]) -> str:
        if found["escaped"]:
            return hold(found["escaped"])
        code = found["code"].replace("\\|", "|").strip()
        call = re.fullmatch(r"dice(?:-mod|\+|-)?: *(.+)", code)
        return hold(f"{_CALL}{call[1]}{_END}" if call else f"{_CODE}{code}{_END}")

    text = _KEPT.sub(keep, markdown.replace("\0", ""))
    text = _WIKI_LINK.sub(lambda link: f"{_WIKI}{link[1]}{_END}", text)
    text = _STYLE_TAG.sub(lambda tag: "^" if tag[1] else " " if tag[2] else "", _LINK.sub(r"\1", text))
    text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))
    text = _ENTITY.sub(lambda entity: unescape(entity[0]), text)
    return _HELD.sub(lambda found: held[int(found[1])], text)


def runs(markdown: str, tags: tuple[str, ...] = (), target: str = "") -> Iterator[tuple[str, tuple[str, ...], str]]:
    """The same text in stretches, each with its emphasis as HTML tags, and what it links to."""
    masked, done = _KEPT.sub(lambda kept: "'" * len(kept[0]), markdown), 0
    for found in sorted([*_LINK.finditer(masked), *_EMPHASIS.finditer(masked)], key=re.Match.start):
        if found.start() < done:
            continue
        yield unformatted(markdown[done : found.start()]), tags, target
        first, second = (markdown[slice(*found.span(group))] for group in (1, 2))
        if found.re is _LINK:
            yield from runs(first, tags, second.strip().partition(' "')[0].strip("<>"))
        else:
            more = _TAGS[first.replace("_", "*")]
            yield from [(unformatted(second), tags, target)] if len(tags) > 3 else runs(second, tags + more, target)
        done = found.end()
    yield unformatted(markdown[done:]), tags, target


def _shown(kind: str, inner: str) -> str:
    return inner.rpartition("|")[2].partition("#^")[0].strip("#").replace("#", " > ") if kind == _WIKI else inner


def plain(text: str) -> str:
    return _SPECIAL.sub(lambda found: _shown(found[1], found[2]), text)


def as_cell(text: str, is_call: Callable[[str], bool] | None = None) -> str:
    """`is_call` says which [[wiki links]] roll. Dice Roller's calls name their table by its block id, or its note."""
    if _END not in text:
        return literal(text)
    first, *rest = _SPECIAL.split(text)
    cell = [literal(first)]
    for kind, inner, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        target = _WIKI_LINK.match(inner)
        if kind == _CALL and (target or is_dice(inner)):
            cell.append(f"[[{slug(target[1].rpartition('^')[2]) if target else inner}]]")
        elif kind == _WIKI and is_call and is_call(inner):
            cell.append(f"[[{inner}]]")
        elif kind == _WIKI and is_dice(inner):
            cell.append(f"`[[{inner}]]`")
        else:
            cell.append(literal(_shown(kind, inner)) if kind == _WIKI else f"`{inner}`")
        cell.append(literal(after))
    return "".join(cell)
