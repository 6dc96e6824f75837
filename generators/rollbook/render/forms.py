"""A tool's questions as the inputs of a form. web/table/inputs.js reads them back."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.names import title_of
from rollbook.render.blocks import blocks_html
from rollbook.render.markup import as_json, element, opening, optional, text
from rollbook.tools.ask import Ask, Control
from rollbook.tools.running import Call, start

if TYPE_CHECKING:
    from rollbook.game import Game

_MOST_OPTIONS_UNFOLDED = 10
# Characters that fit in half the width of a phone.
_LONGEST_IN_HALF = 15
_LONGEST_HELP_IN_HALF = 50


def form_html(game: Game, what: str, inputs: Mapping[str, Any] | None = None) -> str:
    return call_html(start(game, what, inputs or {}))


def call_html(call: Call) -> str:
    ask, given = call.questions(showing=True)
    live = _live_odds(call, given) if call.doing.live and not ask.problems else []
    problems = "".join(element("p", "", text(problem)) for problem in ask.problems)
    return (
        _controls(ask.controls, ask)
        + (element("div", "rb-problems", problems, role="alert") if problems else "")
        + optional("div", "rb-live rb-live-odds", blocks_html(live, call.game))
    )


def _live_odds(call: Call, given: Any) -> list[blocks.Block]:
    from rollbook.tools.weighing import weigh_given

    try:
        titles = {field: "Odds" if field == "value" else title_of(field) for field in call.doing.odds}
        return [blocks.chart(title, weigh_given(call, given, field)) for field, title in titles.items()]
    except RollbookError as error:
        return [blocks.text(str(error), "note")]


def _controls(controls: Iterable[Control], ask: Ask) -> str:
    return "".join(_control(control, ask) for control in controls)


def _control(control: Control, ask: Ask) -> str:
    kind = control["type"]
    if kind == "blocks":
        return optional("div", "rb-live", blocks_html(control["blocks"], ask.game))
    if kind == "group":
        if not (members := optional("div", "rb-members", _controls(control["controls"], ask))):
            return ""
        inner = element("summary", "", text(control["title"])) + members
        return element("details", "rb-group", inner, open=not control["folded"], data_fold=control["title"])
    name = control["name"]
    marks = {"data_input": name, "data_type": kind, "data_given": name in ask.used}
    if kind == "data":
        return element("span", "", "", hidden=True, data_value=as_json(ask.used.get(name)), **marks)
    hint = optional("small", "rb-help", text(control["help"]))
    if kind in ("many", "counts"):
        return element("div", "rb-input rb-input-wide", _several(control, hint), **marks)
    if kind == "saved":
        marks |= {"data_saved": " ".join(control["kinds"]), "data_many": control["many"]}
        inner = _label(control) + element("div", "rb-options", role="group", aria_label=control["label"]) + hint
        return element("div", "rb-input rb-input-wide", inner, data_value=as_json(ask.used.get(name)), **marks)
    css = "rb-input rb-input-wide" if control.get("long") else "rb-input"
    return element(
        "div", css, _single(control) + hint, data_long=not control.get("long") and _is_long(control), **marks
    )


def _label(control: Control) -> str:
    """For the eye alone: the control carries its own name, since a form may stand on a page twice."""
    return element("span", "rb-label", text(control["label"]), aria_hidden="true")


def _is_long(control: Control) -> bool:
    longest = max(map(len, control.get("options", {}).values()), default=0)
    return max(longest, len(control["label"]) - 8) > _LONGEST_IN_HALF or len(control["help"]) > _LONGEST_HELP_IN_HALF


def _single(control: Control) -> str:
    kind, name, value = control["type"], control["name"], control["value"]
    named = {"name": name, "aria_label": control["label"]}
    if kind == "flag":
        return _tick(control["label"], value is True, name=name)
    if kind == "number":
        return _label(control) + _stepper(value, control["low"], control["high"], **named)
    if kind == "choice":
        options = ({"": control["blank"]} if control["blank"] else {}) | control["options"]
        inner = (element("option", "", text(label), value=key, selected=key == value) for key, label in options.items())
        return _label(control) + element("select", "", "".join(inner), **named)
    if control["long"]:
        # A parser drops the first line break of a textarea.
        return _label(control) + element("textarea", "", "\n" + text(value), rows=8, **named)
    return _label(control) + opening("input", type="text", value=str(value), autocomplete="off", **named)


def _tick(label: str, checked: bool, **attributes: object) -> str:
    return element("label", "rb-tick", opening("input", type="checkbox", checked=checked, **attributes) + text(label))


def _stepper(value: object, low: int, high: int, **attributes: object) -> str:
    """The buttons are for thumbs. Keyboards and screen readers have the arrow keys."""
    less, more = (
        element("button", "", sign, type="button", data_step=by, tabindex=-1, aria_hidden="true")
        for sign, by in (("−", -1), ("+", 1))
    )
    # A phone's number pad has no minus.
    pad = "numeric" if low >= 0 else None
    box = opening("input", type="number", value=value, min=low, max=high, inputmode=pad, **attributes)
    return element("span", "rb-stepper", less + box + more)


def _several(control: Control, hint: str) -> str:
    options, value, name = control["options"], control["value"], control["name"]
    if control["type"] == "many":
        rows = [_tick(label, key in value, name=name, value=key) for key, label in options.items()]
        chosen = [options[key] for key in value if key in options]
    else:
        rows = [_count(key, label, value.get(key, 0), control["most"]) for key, label in options.items()]
        chosen = [f"{count} × {options[key]}" for key, count in value.items() if key in options]
    is_long = max(map(len, options.values()), default=0) > _LONGEST_IN_HALF
    listed = element("div", "rb-options", "".join(rows), role="group", aria_label=control["label"], data_long=is_long)
    if len(options) <= _MOST_OPTIONS_UNFOLDED:
        return _label(control) + hint + listed
    summary = text(control["label"]) + element("span", "rb-detail", text(", ".join(chosen) or "none"))
    sift = opening("input", type="search", placeholder="Filter", aria_label=f"Filter: {control['label']}")
    return element("details", "", element("summary", "", summary) + hint + sift + listed, data_fold=name)


def _count(key: str, label: str, count: int, most: int) -> str:
    words = element("span", "", text(label), aria_hidden="true")
    return element("div", "rb-count", words + _stepper(count, 0, most, data_key=key, aria_label=label), data_key=key)
