"""The emphasis and links of a page's own tables. They show on the page, and a roll gives the bare text."""

import posixpath
import re
from collections.abc import Callable, Iterable
from typing import Any
from urllib.parse import quote, unquote

from rollbook.text_tables.inline import as_cell, runs, unformatted
from rollbook.text_tables.markdown import cells_in
from rollbook_site.content.page import Page, page_url

_OUTSIDE = re.compile(r"https?://|mailto:|/", re.I)


def styled_cells(lines: Iterable[str], page: Page, game: str, is_call: Callable[[str], bool]) -> dict[str, Any]:
    """For each cell that has any, its stretches: text, tags, and the attributes of a link."""
    styled = {}
    for written in (" ".join(cell.split()) for line in lines for cell in cells_in(line.strip(" \t>"))):
        stretches = [
            (as_cell(text, is_call), tags, _link(target, page, game)) for text, tags, target in runs(written) if text
        ]
        cell = as_cell(" ".join(unformatted(written).split()), is_call)
        is_same_text = "".join(text for text, _, _ in stretches).split() == cell.split()
        if is_same_text and any(tags or link for _, tags, link in stretches):
            styled[cell] = stretches
    return styled


def _link(target: str, page: Page, game: str) -> dict[str, str]:
    if _OUTSIDE.match(target):
        return {"href": target}
    path, sign, fragment = target.partition("#")
    if not target or ":" in path:
        return {}
    path = posixpath.normpath(posixpath.join(game, page.path, "..", unquote(path))) if path else f"{game}/{page.path}"
    url = page_url(path, not page.url.endswith(".html")) if path.endswith(".md") else path
    return {"data_site": quote(url) + sign + fragment}
