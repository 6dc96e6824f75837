"""A column that gives each row's share of the die."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import gcd

_SHARE_WORDS = re.compile(r"weight(?:ing|s)?|chance|probability|odds|frequency|percent(?:age)?|%", re.I)
# Beside one of these, "Weight" is what a thing weighs.
_SHOP_WORDS = re.compile(r"(?:cost|price|value|damage)\b", re.I)
_SHARE = re.compile(r"(\d{1,6})(?:[.,](\d{1,4}))? ?%?")


def weights_in(names: Sequence[str], rows: Sequence[Sequence[str]]) -> tuple[int, list[int | None]] | None:
    """That column's place, and its numbers as whole ones; None where a cell has no number."""
    at = next((at for at, name in enumerate(names) if _SHARE_WORDS.fullmatch(name)), None)
    if at is None or len(names) < 2 or (names[at].casefold() == "weight" and any(map(_SHOP_WORDS.match, names))):
        return None
    shares = [_SHARE.fullmatch(cells[at]) for cells in rows]
    if shares.count(None) * 2 >= len(shares):
        return None
    places = max(len(share[2] or "") for share in shares if share)
    weights = [int(share[1] + (share[2] or "").ljust(places, "0")) if share else 0 for share in shares]
    common = gcd(*weights) if places and any(weights) else 1
    return at, [weight // common if share else None for weight, share in zip(weights, shares, strict=True)]
