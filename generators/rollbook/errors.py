"""The one error that a user's mistake raises."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class RollbookError(Exception):
    """A mistake in what the user gave. Its message is fit to show as it stands."""


# What data of the wrong shape raises, from a damaged link, file or saved state.
DAMAGE = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)


def damage_text(error: Exception) -> str:
    return f"That could not be worked out: what was saved or linked is damaged, or the tool has a fault ({error!r})."


def suggest(name: str, known: Iterable[str], most: int = 12) -> str:
    """Name the nearest known spelling, or else list the first few."""
    from difflib import get_close_matches

    names = list(known)
    by_folded = {each.casefold(): each for each in names}
    if close := get_close_matches(name.casefold()[:200], by_folded, n=1):
        return f"Did you mean '{by_folded[close[0]]}'?"
    if not names:
        return "There are none."
    return f"Choose from: {', '.join(names[:most])}{', …' if len(names) > most else '.'}"
