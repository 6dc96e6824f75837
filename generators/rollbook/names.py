"""Ids from names, and names as people type them."""

import re
from collections.abc import Mapping

from rollbook.errors import RollbookError, suggest


def slug(name: str) -> str:
    """Make an id: "Old Timson's Bow" gives "old-timsons-bow"."""
    return re.sub(r"[\W_]+", "-", re.sub(r"['’]", "", name.casefold())).strip("-")


def title_of(name: str) -> str:
    return name.replace("-", " ").replace("_", " ").capitalize()


def match(typed: str, labels: Mapping[str, str], what: str) -> str:
    """Find the key that was meant, by key or label, whatever its case and punctuation."""
    if typed in labels:
        return typed
    for fold in (str.casefold, slug):
        wanted = fold(typed.strip())
        keys = [key for key in labels if fold(key) == wanted] or [k for k in labels if fold(labels[k]) == wanted]
        if wanted and keys:
            return keys[0]
    raise RollbookError(f"{what} has no '{typed[:80]}'. {suggest(typed, labels)}")
