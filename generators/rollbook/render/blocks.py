"""Blocks as HTML. They may come from a link, so nothing in them is trusted."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from rollbook.blocks import Block, outcome_text
from rollbook.chance.record import ancestors
from rollbook.render.chances import percent, throw_ending
from rollbook.render.markup import as_json, element, opening, optional, text
from rollbook.render.prose import link_html, prose_html

if TYPE_CHECKING:
    from rollbook.game import Game

MARKS = ("ruling", "reconstructed", "borrowed", "house", "lost")
_MOST_DICE_SHOWN = 200
# What a phone has room for beside a bar.
_LONGEST_FRACTION = 11
# Longer words get a line of their own, and a plainer type.
_LONGEST_BESIDE_CONTROLS = 40


def mark_html(mark: str) -> str:
    return element("span", "rb-mark", mark, data_mark=mark) if mark in MARKS else ""


def figure_html(game: Game, name: str, shown: object = None) -> str:
    """A value that the reader can replace. `shown` is what a result used, which may be the reader's own."""
    if not (figure := game.figures.get(name)):
        return text(shown)
    value = figure["value"] if shown is None else shown
    return element(
        "span",
        "",
        text(", ".join(map(str, value)) if isinstance(value, list) else outcome_text(value)),
        data_figure=f"{game.id}/{name}",
        data_label=figure["label"],
        data_default=as_json(figure["value"]),
        data_choices=figure.get("choices") or None,
    )


def _is_long(value: object) -> bool:
    return isinstance(value, str) and len(value) > _LONGEST_BESIDE_CONTROLS


def blocks_html(blocks: Iterable[Block], game: Game, locked: Collection[str] | None = None) -> str:
    """With `locked`, the paths that are, each part has its steering controls."""
    return _Writer(game, locked).all(blocks)


class _Writer:
    def __init__(self, game: Game, locked: Collection[str] | None) -> None:
        self._game, self._locked = game, locked
        self._steered: set[str] = set()

    def all(self, blocks: Iterable[Any]) -> str:
        return "".join(self.one(block) for block in blocks)

    def one(self, block: Any) -> str:
        if not isinstance(block, dict):
            return prose_html(block, self._game) if isinstance(block, str) else text(block)
        return str(getattr(self, f"draw_{block['type']}")(block))

    def _part(self, block: Block, name: str, tag: str = "span") -> str:
        return optional(tag, f"rb-{name}", self.one(block.get(name, "")))

    def _box(self, tag: str, block: Block, inner: str, **attributes: object) -> str:
        return element(tag, f"rb-{block['type']}", inner, data_tone=block.get("tone"), **attributes)

    def _steering(self, block: Block, name: object) -> str:
        path = block.get("path")
        if self._locked is None or not path or path in self._steered:
            return ""
        self._steered.add(path)
        if any(each in self._locked for each in ancestors(path)):
            ways = ["unlock"] if path in self._locked else []
        else:
            ways = ["reroll", *(["pick"] if block.get("steer") == "pick" else []), "lock"]
        return optional("span", "rb-steer", "".join(_steer_button(how, str(path), str(name)) for how in ways))

    def _value(self, value: Any, figure: str | None) -> str:
        return figure_html(self._game, figure, value) if figure and not isinstance(value, dict) else self.one(value)

    def draw_verdict(self, block: Block) -> str:
        words = element("strong", "rb-value", self.one(block["text"])) + mark_html(block.get("mark", ""))
        inner = words + self._steering(block, "the result") + self._part(block, "detail")
        return self._box("div", block, inner, data_long=_is_long(block["text"]))

    def draw_text(self, block: Block) -> str:
        return self._box("p", block, self.one(block["text"]) + mark_html(block.get("mark", "")))

    def draw_field(self, block: Block) -> str:
        label = element("span", "rb-label", link_html(text(block["label"]), block.get("ref", ""), self._game))
        value = self._value(block["value"], block.get("figure"))
        value = element("span", "rb-value", value + mark_html(block.get("mark", "")))
        head = label + value + self._steering(block, block["label"]) + self._part(block, "detail")
        nested = optional("div", "rb-nested", self.all(block.get("blocks", ())))
        return self._box("div", block, head + nested, data_long=_is_long(block["value"]))

    def draw_stats(self, block: Block) -> str:
        house, pairs = block.get("house", {}), []
        for label, value in block["stats"]:
            shown = self._value(value, house.get(label)) + mark_html("house" if label in house else "")
            pairs.append(element("div", "", element("dt", "", self.one(label)) + element("dd", "", shown)))
        return self._box("div", block, element("dl", "", "".join(pairs)) + self._steering(block, "these figures"))

    def draw_section(self, block: Block) -> str:
        title = element("span", "rb-title", text(block["title"]) + mark_html(block.get("mark", "")))
        steering, body = self._steering(block, block["title"]), self.all(block["blocks"])
        if block.get("folded"):
            summary = element("summary", "", title + optional("span", "rb-detail", text(block.get("detail", ""))))
            return self._box("details", block, summary + steering + body, data_fold=block["title"])
        head = element("div", "rb-head", title + self._part(block, "detail") + steering)
        return self._box("div", block, head + body, data_key=block["title"])

    def draw_items(self, block: Block) -> str:
        return self._box("ul", block, "".join(element("li", "", self.one(item)) for item in block["items"]))

    def draw_grid(self, block: Block) -> str:
        head = "".join(element("th", "", text(name), scope="col") if name else "<td></td>" for name in block["header"])
        rows = ("".join(element("td", "", self.one(cell)) for cell in cells) for cells in block["rows"])
        body = element("tbody", "", "".join(element("tr", "", cells) for cells in rows))
        table = element("table", "rb-plain", optional("thead", "", optional("tr", "", head)) + body)
        return self._box("div", block, table, tabindex=0)

    def draw_row(self, block: Block) -> str:
        return self._box("div", block, self.all(block["blocks"]))

    def draw_dice(self, block: Block) -> str:
        label = optional("span", "rb-label", text(block.get("label", "")))
        rolls = element("div", "", " ".join([label, *(dice_html(**roll) for roll in block["rolls"])]))
        return self._box("div", block, rolls + self._steering(block, block.get("label", "the dice")))

    def draw_chart(self, block: Block) -> str:
        tallest = max((float(share) for _, share, _ in block["bars"]), default=0) or 1
        bars = []
        for label, share, fraction in block["bars"]:
            bar = element("span", "rb-bar", element("span", "", "", style=f"width:{float(share) / tallest:.1%}"))
            chance = element("span", "rb-percent", text(percent(share)), title=fraction or None)
            chance += element("span", "rb-fraction", text(fraction), data_long=len(fraction) > _LONGEST_FRACTION)
            inner = element("span", "rb-label", text(label)) + bar + chance
            bars.append(element("div", "", inner, role="listitem", data_lit=label == block.get("lit")))
        return self._box(
            "div", block, self._part(block, "title", "div") + element("div", "", "".join(bars), role="list")
        )

    def draw_meter(self, block: Block) -> str:
        value, most = int(block["value"]), int(block["most"])
        fill = element("span", "", "", style=f"width:{min(max(value / (most or 1), 0), 1):.0%}")
        figures = element("span", "rb-value", f"{value}" + element("small", "", f" / {most}"))
        inner = element("span", "rb-label", self.one(block["label"])) + figures + element("span", "rb-bar", fill)
        inner += optional("span", "rb-controls", self.all(block["blocks"]))
        return self._box("div", block, inner, data_over=value > most, data_empty=value <= 0)

    def draw_lanes(self, block: Block) -> str:
        lanes = []
        for label, tokens in block["lanes"]:
            standing = "".join(element("span", "rb-token", self.one(token)) for token in tokens)
            inner = element("span", "rb-label", text(label)) + element("span", "", standing)
            lanes.append(element("div", "", inner, role="listitem"))
        return self._box(
            "div", block, self._part(block, "title", "div") + element("div", "", "".join(lanes), role="list")
        )

    def draw_launch(self, block: Block) -> str:
        what, inputs = f"{self._game.id}/{block['tool']}", block.get("inputs", {})
        form = bool(block.get("form"))
        return self._box(
            "button", block, text(block["label"]), type="button", data_launch=what, data_inputs=inputs, data_form=form
        )

    def draw_button(self, block: Block, **more: object) -> str:
        return self._box(
            "button",
            block,
            text(block["label"]),
            type="button",
            data_action=block["action"],
            data_args=block.get("args", {}),
            data_form=bool(block.get("form")),
            aria_label=block.get("hint"),
            **more,
        )

    def draw_check(self, block: Block) -> str:
        return self.draw_button(block, role="checkbox", aria_checked="true" if block["done"] else "false")


@lru_cache(maxsize=2048)
def _steer_button(how: str, path: str, name: str) -> str:
    # Lock and unlock share a key, so that the button keeps the focus as it turns from one into the other.
    marks = {"data_steer": how, "data_path": path, "data_key": how.removeprefix("un")}
    return element("button", "", "", type="button", title=how.title(), aria_label=f"{how.title()} {name}", **marks)


def dice_html(expression: str, dice: list[Any], mod: int, total: int | None) -> str:
    faces = [
        opening("span", "rb-die", data_sides=sides, data_dropped=not kept) + f"{text(face)}</span>"
        for sides, face, kept in dice[:_MOST_DICE_SHOWN]
    ]
    if len(dice) > _MOST_DICE_SHOWN:
        faces.append(f"and {len(dice) - _MOST_DICE_SHOWN:,} more")
    ending = throw_ending(expression, mod, total)
    sum_up = "" if len(dice) == 1 and ending == f"= {dice[0][1]}" else text(ending.removeprefix(": "))
    shown = element("span", "rb-faces", " ".join([*faces, optional("span", "rb-total", sum_up)]))
    return element("span", "rb-throw", f"{element('span', 'rb-expression', text(expression))} {shown}")
