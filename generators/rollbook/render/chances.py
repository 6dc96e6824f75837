"""A chance, or a throw, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rollbook import dice

if TYPE_CHECKING:
    from fractions import Fraction


def percent(chance: float | Fraction) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    if not 0.0001 <= chance <= 0.9994:
        return "<0.01%" if chance < 0.5 else ">99.9%"
    return f"{float(chance) * 100:.{1 if chance >= 0.01 else 2}f}".rstrip("0").rstrip(".") + "%"


def chance_parts(chance: Fraction) -> dict[str, Any]:
    return {"percent": percent(chance), "fraction": dice.fraction_text(chance), "share": float(chance)}


def throw_ending(expression: str, mod: int, total: int | None) -> str:
    """What follows the faces: "+1 = 9" for a sum, and "+1 each: 3 successes" for a count."""
    if " at " in expression:
        return (f"{mod:+} each" if mod else "") + f": {total} success{'' if total == 1 else 'es'}"
    return " ".join(filter(None, [f"{mod:+}" if mod else "", "" if total is None else f"= {total}"]))
