"""Tables and tools, as they stand on a page."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from rollbook.entries import value_text
from rollbook.game import Game
from rollbook.names import title_of
from rollbook.render import cell_html, chance_parts, form_html
from rollbook.render.markup import element, text
from rollbook.tables.cells import printed
from rollbook.tables.table import Row, Table
from rollbook.tools.adapters import find_tool
from rollbook_site.pages.markup import link, render, searchable
from rollbook_site.pages.page import Block

LONGEST_RANGE = 10
ODDS = Markup(
    '<td class="rb-odds" style="--share:{share:.3g}">'
    '<span class="rb-percent">{percent}</span> <span class="rb-fraction">{fraction}</span></td>'
)


def widget_block(game: Game, name: str, presets: Mapping[str, Any], anchor: str) -> Block:
    tool, table = find_tool(game, name), game.tables.get(name)
    marked = table or game.generators.get(name)
    html = render(
        "widget",
        game=game,
        tool=tool,
        anchor=anchor,
        presets=presets,
        inputs=Markup(form_html(game, name, presets)),
        rows=table_html(game, name, presets.get("mod", 0)) if table else "",
        each=table and table.each,
        mark=marked.mark if marked else "",
        notes=marked.notes if marked else (),
    )
    rows = table.rows if table else ()
    return Block(html, searchable([tool.about, *(words for row in rows for words in (*row.cells, row.detail))]))


def table_html(game: Game, name: str, mod: int = 0) -> Markup:
    """A table's rows and odds, with no form."""
    table, styled = game.table(name), game.data["tables"][name].get("styled", {})
    rows = [
        (row, [_cell(cell, styled, game) for cell in row.cells], _effects(game, table, row), chance)
        for row, chance in zip(table.rows, _chances(table, mod), strict=True)
    ]
    wordy = any(len(words) > LONGEST_RANGE for words in (table.key, *(row.range for row in table.rows)))
    range_class = "rb-range rb-wordy" if wordy else "rb-range"
    return render("rows", game=game, table=table, rows=rows, odds=bool(table.dice), range_class=range_class)


def _cell(cell: str, styled: Mapping[str, Any], game: Game) -> Markup:
    """`styled` has the emphasis and links of a table that is written in a page."""
    if cell not in styled:
        return Markup(cell_html(cell, game))
    pieces = []
    for words, tags, target in styled[cell]:
        html = element("a", "", text(printed(words)), **target) if target else cell_html(words, game)
        for tag in tags:
            html = element(tag, "", html)
        pieces.append(html)
    return Markup("".join(pieces))


def _chances(table: Table, mod: int) -> list[str]:
    if not table.dice:
        return [""] * len(table.rows)
    weights, denominator = table.row_weights(mod)
    return [_chance(weight, denominator) for weight in weights]


@lru_cache(maxsize=1024)
def _chance(weight: int, denominator: int) -> Markup:
    return ODDS.format(**chance_parts(Fraction(weight, denominator)))


def _effects(game: Game, table: Table, row: Row) -> str:
    if not (row.again or row.then or row.carry or row.force or row.set or row.add):
        return ""
    return Markup(" ").join(_sentences(game, table, row))


def _sentences(game: Game, table: Table, row: Row) -> Iterator[str]:
    """What a row does besides giving its text."""

    def to(name: str) -> str:
        return "this table" if name == table.id else link(game.table(name).title, name, game)

    if row.again and "again" not in row.label.casefold():
        yield "Roll again."
    if row.then:
        calls = (to(call["table"]) + _terms_of(call) for call in row.then)
        yield Markup("Then roll on {}.").format(Markup(", ").join(calls))
    if carried := [to(name) + f"\xa0{mod:+}".replace("-", "−") for name, mod in row.carry.items() if mod]:
        yield Markup(", ").join(carried) + "."
    for name, forced in row.force.items():
        yield to(name) + f" is always {forced}."
    for name, value in row.set.items():
        yield f"{title_of(name)}: {value_text(value)}."
    for name, added in row.add.items():
        if added:
            yield f"{title_of(name)}: add {value_text(added)}."


def _terms_of(call: Mapping[str, Any]) -> str:
    count = str(call["count"])
    terms = [
        call["column"],
        {"1": "", "2": "twice"}.get(count, f"{count} times"),
        f"{call['mod']:+}".replace("-", "−") if call["mod"] else "",
    ]
    return f" ({', '.join(filter(None, terms))})" if any(terms) else ""
