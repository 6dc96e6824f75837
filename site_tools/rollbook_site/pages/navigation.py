"""The navigation, in the form of `nav` in mkdocs.yml."""

from __future__ import annotations

import posixpath
from collections.abc import Container, Iterable, Iterator
from typing import Any

from markupsafe import escape

from rollbook.names import title_of

Nav = list[Any]  # Each item is a path, or a mapping from a title to a path or to more items.


def titled(title: str, target: str | Nav) -> dict[str, str | Nav]:
    """Themes print a title as it stands."""
    return {str(escape(title)): target}


def nested(paths: Iterable[str], folder: str) -> Nav:
    """Pages in the order given, with a section for each folder below `folder`, which its index opens."""
    sections: dict[str, Nav] = {folder: []}

    def section(name: str) -> Nav:
        if name not in sections:
            parent, title = posixpath.split(name)
            sections[name] = []
            section(parent).append(titled(title_of(title), sections[name]))
        return sections[name]

    for path in paths:
        name, file = posixpath.split(path)
        items = section(name)
        items.insert(0 if file in ("index.md", "README.md") else len(items), path)
    return sections[folder]


def paths_in(item: Any) -> Iterator[str]:
    if isinstance(item, str):
        yield item
    else:
        for each in item.values() if isinstance(item, dict) else item:
            yield from paths_in(each)


def only(item: Any, kept: Container[str]) -> Any:
    """The item with only those pages, and with no section that is left empty."""
    if isinstance(item, str):
        return item if item in kept else None
    if isinstance(item, dict):
        return {title: left for title, target in item.items() if (left := only(target, kept))}
    return [left for each in item if (left := only(each, kept))]


def merged(own: Nav, added: Nav) -> Nav:
    """A site's own navigation, then all that it does not list. A section that it has for a game takes the rest."""
    nav = list(own)
    unlisted = set(paths_in(added)) - set(paths_in(own))
    for item in added:
        if not (rest := only(item, unlisted)):
            continue
        pages = set(paths_in(item))
        for place, mine in enumerate(nav):
            if _is_section(mine) and _is_section(rest) and (listed := set(paths_in(mine))) and listed <= pages:
                nav[place] = {title: [*items, *next(iter(rest.values()))] for title, items in mine.items()}
                break
        else:
            nav.append(rest)
    return nav


def _is_section(item: Any) -> bool:
    return isinstance(item, dict) and all(isinstance(target, list) for target in item.values())
