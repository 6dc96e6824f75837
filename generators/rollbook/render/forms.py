"""A tool's questions as the inputs of a form."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.names import title_of
from rollbook.render.blocks import blocks_html
from rollbook.render.markup import element, opening, optional, text
from rollbook.tools.ask import Control
from rollbook.tools.running import Call, start

if TYPE_CHECKING:
    from rollbook.game import Game


def form_html(game: Game, what: str, inputs: Mapping[str, Any] | None = None) -> str:
    return call_html(start(game, what, inputs or {}))


def call_html(call: Call) -> str:
    ask, given = call.questions(showing=True)
    live = _live_odds(call, given) if call.doing.live and not ask.problems else []
    problems = "".join(element("li", "", text(problem)) for problem in ask.problems)
    return (
        _controls(ask.controls, call.game)
        + optional("ul", "rb-problems", problems)
        + optional("div", "rb-live", blocks_html(live, call.game))
    )


def _live_odds(call: Call, given: Any) -> list[blocks.Block]:
    from rollbook.tools.weighing import weigh_given

    try:
        titles = {field: "Odds" if field == "value" else title_of(field) for field in call.doing.odds}
        return [blocks.chart(title, weigh_given(call, given, field)) for field, title in titles.items()]
    except RollbookError as error:
        return [blocks.text(str(error), "note")]


def _controls(controls: Iterable[Control], game: Game) -> str:
    return "".join(_control(control, game) for control in controls)


def _control(control: Control, game: Game) -> str:
    kind = control["type"]
    if kind == "blocks":
        return optional("div", "rb-live", blocks_html(control["blocks"], game))
    if kind == "group":
        inner = element("summary", "", text(control["title"]))
        inner += element("div", "rb-controls-of", _controls(control["controls"], game))
        return element("details", "rb-group", inner, open=not control["folded"], data_fold=control["title"])
    if kind == "data":
        return opening("input", type="hidden", name=control["name"], data_json=True, value=[control["value"]])
    label, hint = text(control["label"]), optional("small", "rb-help", text(control["help"]))
    if kind in ("many", "counts"):
        inner = element("legend", "", label) + hint + element("div", "rb-options", _options(control))
        return element("fieldset", "rb-input", inner, name=control["name"], data_type=kind)
    if kind == "saved":
        return element(
            "div",
            "rb-input",
            element("span", "rb-label", label) + hint,
            data_type=kind,
            data_name=control["name"],
            data_saved=" ".join(control["kinds"]),
            data_many=control["many"],
        )
    return element("label", "rb-input", element("span", "rb-label", label) + _single(control) + hint, data_type=kind)


def _single(control: Control) -> str:
    kind, name, value = control["type"], control["name"], control["value"]
    if kind == "number":
        return opening("input", type="number", name=name, value=value, min=control["low"], max=control["high"])
    if kind == "flag":
        return opening("input", type="checkbox", name=name, checked=value is True)
    if kind == "choice":
        options = ({"": control["blank"]} if control["blank"] else {}) | control["options"]
        inner = (element("option", "", text(label), value=key, selected=key == value) for key, label in options.items())
        return element("select", "", "".join(inner), name=name)
    if control["long"]:
        return element("textarea", "", text(value), name=name, rows=8)
    return opening("input", type="text", name=name, value=str(value), autocomplete="off")


def _options(control: Control) -> str:
    def box(key: str) -> str:
        if control["type"] == "many":
            return opening("input", type="checkbox", data_key=key, checked=key in control["value"])
        return opening(
            "input", type="number", data_key=key, value=control["value"].get(key, 0), min=0, max=control["most"]
        )

    return "".join(
        element("label", "", box(key) + element("span", "", text(label))) for key, label in control["options"].items()
    )
