"""The parts of a result. Each is plain JSON, and all its text is plain text."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fractions import Fraction

    from rollbook.chance.journal import Draw

Block = dict[str, Any]
Content = str | int | Block

_LONGEST_FRACTION = 10**24


def _block(kind: str, **parts: Any) -> Block:
    return {"type": kind} | {name: part for name, part in parts.items() if part}


def present(blocks: Iterable[Any]) -> list[Any]:
    return [block for block in blocks if block is not None]


def verdict(words: str, detail: str = "", tone: str = "", path: str = "") -> Block:
    return _block("verdict", detail=detail, tone=tone, path=path) | {"text": words}


def text(words: str, tone: str = "", mark: str = "") -> Block:
    return _block("text", tone=tone, mark=mark) | {"text": words}


def field(
    label: str, value: Content, detail: str = "", path: str = "", mark: str = "", ref: str = "", figure: str = ""
) -> Block:
    parts = _block("field", detail=detail, path=path, mark=mark, ref=ref, figure=figure)
    return parts | {"label": label, "value": value}


def nest(head: Block, *blocks: Block | None) -> Block:
    """A field, with what follows from it set beneath."""
    return head | {"blocks": within} if (within := present(blocks)) else head


def stats(values: Mapping[str, Content], path: str = "", house: Collection[str] = ()) -> Block:
    """`house` lists the labels to mark; as a mapping, it also gives each one's figure."""
    figures = dict(house) if isinstance(house, Mapping) else dict.fromkeys(house, "")
    return _block("stats", path=path, house=figures) | {"stats": [[label, value] for label, value in values.items()]}


def section(
    title: str,
    *blocks: Block | None,
    path: str = "",
    folded: bool = False,
    mark: str = "",
    detail: str = "",
    tone: str = "",
) -> Block:
    parts = _block("section", path=path, folded=folded, mark=mark, detail=detail, tone=tone)
    return parts | {"title": title, "blocks": present(blocks)}


def items(*things: Content | None) -> Block:
    return {"type": "items", "items": present(things)}


def grid(header: Sequence[str], rows: Iterable[Sequence[Content]]) -> Block:
    return {"type": "grid", "header": list(header), "rows": [list(cells) for cells in rows]}


def row(*blocks: Block | None) -> Block:
    return {"type": "row", "blocks": present(blocks)}


def dice(label: str, draws: Iterable[Draw], path: str = "") -> Block:
    rolls = [
        {"expression": draw.expression, "dice": [list(die) for die in draw.dice], "mod": draw.mod, "total": draw.total}
        for draw in draws
    ]
    return _block("dice", label=label, path=path) | {"rolls": rolls}


def chart(title: str, odds: Mapping[Any, Fraction], lit: object = None) -> Block:
    bars = [
        [outcome_text(value), float(chance), str(chance) if chance.denominator < _LONGEST_FRACTION else ""]
        for value, chance in odds.items()
    ]
    return _block("chart", title=title, lit="" if lit is None else outcome_text(lit)) | {"bars": bars}


def outcome_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def meter(label: str, value: int, most: int, *buttons: Block | None) -> Block:
    return {"type": "meter", "label": label, "value": value, "most": most, "blocks": present(buttons)}


def lanes(title: str, places: Iterable[tuple[str, Sequence[Content]]]) -> Block:
    return {"type": "lanes", "title": title, "lanes": [[label, list(tokens)] for label, tokens in places]}


def launch(label: str, tool: str, inputs: Mapping[str, Any] | None = None, form: bool = False) -> Block:
    """`tool` is an id within the game, or a dice expression."""
    return _block("launch", inputs=dict(inputs or {}), form=form) | {"label": label, "tool": tool}


def button(label: str, action: str, args: Mapping[str, Any] | None = None, tone: str = "", hint: str = "") -> Block:
    """`hint` names the button for screen readers, where its label is only a sign."""
    return _block("button", args=dict(args or {}), tone=tone, hint=hint) | {"label": label, "action": action}


def form(label: str, action: str, args: Mapping[str, Any] | None = None, tone: str = "") -> Block:
    return button(label, action, args, tone) | {"form": True}


def check(label: str, done: bool, action: str, args: Mapping[str, Any] | None = None) -> Block:
    return button(label, action, args) | {"type": "check", "done": done}
