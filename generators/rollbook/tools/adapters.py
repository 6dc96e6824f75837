"""Tables, generators and bare dice as tools, so that one widget and one command serve them all."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rollbook import blocks, dice
from rollbook.chance.roll import Roll
from rollbook.errors import RollbookError, suggest
from rollbook.game import Game
from rollbook.names import slug, title_of
from rollbook.tables.cells import for_block
from rollbook.tables.drawing import MOST_DRAWS, Drawn, Flow
from rollbook.tables.generator import Generator, reachable
from rollbook.tables.table import Table
from rollbook.tools.ask import Ask
from rollbook.tools.tool import Sheet, Tool

_MOST_ROWS_TO_CHOOSE = 200
_MOST_DRAWS_WITH_DICE = 20


def find_tool(game: Game, what: str) -> Tool:
    if what in game.tools:
        return game.tools[what]
    if what in game.tables:
        return table_tool(game.tables[what])
    if what in game.generators:
        generator = game.generators[what]
        rule, ask = partial(_generate, generator), partial(_ask_steps, generator)
        return Tool(
            what, generator.title, rule, ask, generator.fields(game), about=generator.about, source=generator.source
        )
    if what == "paste" and not game.id:
        from rollbook.pasted import paste

        return paste
    if what in game.catalogs:
        raise RollbookError(f"{game.id}/{what} is a catalog: it is read, not rolled.")
    try:
        expression = dice.parse(what)
    except RollbookError:
        if not game.id or dice.find(what):
            raise
        known = [*game.tools, *game.tables, *game.generators]
        raise RollbookError(f"{game.title} has no table or tool '{what[:80]}'. {suggest(what, known)}") from None
    return Tool(what, expression.text, partial(_roll_dice, expression.text), _ask_mod, ("value",))


def _ask_mod(ask: Ask) -> int:
    return ask.number("mod", "Modifier")


def with_modifier(expression: str, mod: int) -> str:
    return f"({expression}){mod:+}" if mod else expression


def _roll_dice(expression: str, roll: Roll, mod: int) -> Sheet:
    total = roll.total("dice", with_modifier(expression, mod))
    roll.reveal("value", total)
    return Sheet(total, roll.working() or str(total), [blocks.verdict(str(total)), roll.shown("dice")])


def is_bare_dice(tool: Tool) -> bool:
    return getattr(tool.rule, "func", None) is _roll_dice


class Drawing(NamedTuple):
    table: Table
    mod: int
    times: int
    repeats: bool
    column: int | None


def table_tool(table: Table) -> Tool:
    if not table.dice:
        rule, ask = partial(_look_up, table), partial(_ask_key, table)
        return Tool(table.id, table.title, rule, ask, about=table.about, source=table.source, verb="Look up")
    fields = ["value", "result", *_column_fields(table), *table.sets]
    asking = partial(_ask_drawing, table)
    tool = Tool(table.id, table.title, _draw, asking, fields, about=table.about, source=table.source)
    if table.deck:
        tool.verb = "Shuffle"
        tool.action("next", "Draw the next", ask=asking, odds=fields)(_draw_next)
    return tool


def _column_fields(table: Table) -> list[str]:
    names = [slug(column) for column in table.columns] if len(table.columns) > 1 else []
    return [f"{name}-column" if name in ("value", "result") else name for name in names]


def _ask_drawing(table: Table, ask: Ask) -> Drawing:
    mod = _ask_mod(ask)
    with ask.group("More", folded=True):
        count = ask.number("count", "How many", 1, low=1, high=MOST_DRAWS)
        repeats = ask.flag("repeats", "Allow repeats")
        column = ask.choice("column", "Column", table.columns, blank="All") if len(table.columns) > 1 else ""
    return Drawing(table, mod, count, repeats, table.column(column) if column else None)


def _draw_next(roll: Roll, state: dict[str, list[int]], asked: Drawing) -> Sheet:
    return _draw(roll, asked, state["drawn"])


def _draw(roll: Roll, asked: Drawing, gone: Sequence[int] = ()) -> Sheet:
    table, names = asked.table, _column_fields(asked.table)
    column = asked.column
    if roll.wanted in names and column is None:
        # The other columns would only multiply the branches.
        column = names.index(roll.wanted)
    # What one row calls bears on a later row alone.
    follows = asked.times > 1 or roll.wanted not in ("value", *names)
    flow = Flow(rolls_cells=roll.wanted is None or roll.wanted in names, follows=follows)
    drawn = flow.draw(roll, table.id, table, asked.times, asked.mod, asked.repeats, column, gone)
    # Odds do not tell one order of the same rows from another.
    arrange = list if roll.wanted is None else sorted
    value = "; ".join(arrange(each.label for each in drawn))
    roll.reveal("value", value)
    roll.reveal("result", "; ".join(arrange(leaf.label for each in drawn for leaf in each.leaves())))
    for at, place in enumerate(drawn[0].columns if names else ()):
        roll.reveal(names[place], "; ".join(arrange(each.cells[at] for each in drawn)))
    for name, set_value in flow.values.items():
        roll.reveal(name, set_value)
    shown = _headline(drawn[0]) if len(drawn) == 1 else [each.block(str(n)) for n, each in enumerate(drawn, 1)]
    shown += _handed_on(roll.game, flow)
    faces = roll.shown() if len(drawn) <= _MOST_DRAWS_WITH_DICE else None
    sheet = Sheet(value, "; ".join(each.full_text for each in drawn), [*shown, faces])
    return _as_deck(sheet, asked, {*gone, *(row.index for each in drawn for row in each.rows)}) if table.deck else sheet


def _as_deck(sheet: Sheet, asked: Drawing, gone: set[int]) -> Sheet:
    held = {index for index, weight in enumerate(asked.table.row_weights(asked.mod)[0]) if weight}
    again = [blocks.button("Draw the next", "next", {"mod": asked.mod})] if held - gone else []
    left = blocks.meter("Rows left", len(held - gone), len(held), *again)
    return sheet._replace(blocks=[*sheet.blocks, left], state={"drawn": sorted(gone)})


def _headline(drawn: Drawn) -> list[blocks.Block]:
    fields = list(drawn.column_fields())
    if not (drawn.table.each and len(fields) > 1):
        head = blocks.verdict(fields[0]["value"] or "—", drawn.row.detail, path=drawn.path)
        fields = [head | {"mark": drawn.row.mark} if drawn.row.mark else head, *(f for f in fields[1:] if f["value"])]
    return fields + [following.block() for following in drawn.then]


def _handed_on(game: Game, flow: Flow) -> list[blocks.Block]:
    shown = [blocks.field(title_of(name), str(value)) for name, value in flow.values.items()]
    shown += [blocks.field(title_of(name), ", ".join(map(str, added))) for name, added in flow.lists.items() if added]
    later = [f"{game.table(name).title} {mod:+}" for name, mod in flow.carried.items() if mod]
    later += [f"{game.table(name).title}: {row}" for name, row in flow.forced.items()]
    return shown + ([blocks.field("Carries to", "; ".join(later))] if later else [])


def _ask_key(table: Table, ask: Ask) -> int:
    label = table.key or "Look up"
    if spans := table.rows[0].spans:
        return table.find(ask.number("at", label, next(end for end in spans[0] if end is not None))).index
    keys = [row.range for row in table.rows]
    return keys.index(ask.choice("at", label, keys))


def _look_up(table: Table, roll: Roll, index: int) -> Sheet:
    drawn = roll.resolve(table.id, table.id, table.rows[index])
    return Sheet(drawn.label, drawn.full_text, [*_headline(drawn), roll.shown()])


def _ask_steps(generator: Generator, ask: Ask) -> dict[str, str]:
    chosen = {}
    with ask.group("Choose steps", folded=True):
        for step in generator.steps:
            if step.table and len(rows := ask.game.table(step.table).rows) <= _MOST_ROWS_TO_CHOOSE:
                labels = [row.label for row in rows if not row.again]
                chosen[step.name] = ask.choice(step.name, step.label, labels, blank="Roll it")
    return chosen


def _generate(generator: Generator, roll: Roll, chosen: dict[str, str]) -> Sheet:
    made = roll.generate(generator.id, chosen)
    text = made.text()
    lists = [blocks.field(title_of(name), ", ".join(map(str, added))) for name, added in made.lists.items() if added]
    return Sheet(text, text, [blocks.verdict(for_block(text)) if generator.text else None, *made.blocks(), *lists])


def fields_with_odds(game: Game, tool: Tool) -> list[str]:
    """A table also has the odds of what the tables that it calls set."""
    called = reachable(game, tool.id) if tool.rule is _draw else []
    return list(dict.fromkeys([*tool.odds, *(name for table in called for name in game.table(table).sets)]))
