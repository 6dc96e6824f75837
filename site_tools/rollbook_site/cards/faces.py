"""The face of anything in a game that has a ref."""

from __future__ import annotations

import re

from rollbook import blocks
from rollbook.catalog import Catalog, Entry
from rollbook.entries import value_text
from rollbook.errors import RollbookError, suggest
from rollbook.game import Game
from rollbook.render import blocks_html, figure_html, mark_html, prose_html
from rollbook.render.cards import emblem_of, entry_face, face_html
from rollbook.render.markup import element, optional, text
from rollbook_site.pages import summary_html, table_html

# A card has no use for links to notes, or for what scripts find rows by.
PAGE_ONLY = re.compile(
    r' ?<span class="rb-see">.*?</span>| (?:data-row|data-column|scope)="\w+"| style="--share:[^"]*"'
)
ODDS = re.compile(r'<td class="rb-odds">(.*?)</td>')
ODDS_HEAD = re.compile(r'<th class="rb-odds-head">.*?</th>')
# A longer fraction would take the width that a row's words need, and "0" or "1" adds nothing to its percentage.
NEEDLESS_FRACTION = re.compile(r' <span class="rb-fraction">(?:[01]|[^<]{8,})</span>')
LONGEST_IN_A_COLUMN = 45
ROW = re.compile(r"<tr>.*?</tr>", re.DOTALL)
DETAIL = re.compile(r'<div class="rb-(?:row-detail|effects)">.*?</div>', re.DOTALL)
BETWEEN_BLOCKS = re.compile(r"\n+(?=</?(?:p|[uod]l|li|d[td]|t(?:able|head|body|[rdh])|h[r\d]|blockquote|pre)\b)")


def face_of(game: Game, ref: str) -> str:
    """`ref` is a table, a catalog, `catalog/entry`, `rule:id` or `note:id`."""
    kind, _, name = ref.rpartition(":")
    if kind == "rule" and name in game.summaries:
        return _written_face(game, ref, game.summaries[name], "Rule", BETWEEN_BLOCKS.sub("", summary_html(game, name)))
    if kind == "note" and name in game.notes:
        note = game.notes[name]
        return _written_face(game, ref, note, "Note", blocks_html([blocks.text(note["text"])], game))
    if "/" in ref:
        return entry_face(game, ref)
    if ref in game.catalogs:
        return _catalog_face(game, game.catalogs[ref])
    if ref in game.tables:
        return _table_face(game, ref)
    known = [*game.tables, *game.catalogs, *(f"rule:{each}" for each in game.summaries)]
    raise RollbookError(f"{game.title} has no table, catalog or rule '{ref}'. {suggest(ref, known)}")


def _written_face(game: Game, ref: str, thing: dict[str, str], kind: str, body: str) -> str:
    return face_html(
        game, ref, "rule", thing["title"], str(body), kind=kind, source=thing["source"], mark=thing["mark"]
    )


def _table_face(game: Game, name: str) -> str:
    table = game.table(name)
    about = " ".join(filter(None, [table.about, "Roll once for each column." if table.each else ""]))
    rows, about = PAGE_ONLY.sub("", table_html(game, name)), prose_html(about, game)
    # Odds that every row shares are said once, which leaves their column to the words.
    if len(odds := set(ODDS.findall(rows))) == 1:
        rows, about = ODDS_HEAD.sub("", ODDS.sub("", rows)), f"{about} Each row: {odds.pop()}".lstrip()
    rows = _details_beneath(NEEDLESS_FRACTION.sub("", rows), 1 + len(table.columns) + bool(ODDS.search(rows)))
    body = optional("p", "rb-about", about) + rows
    return face_html(
        game, name, "table", table.title, body, kind="Table", source=table.source, mark=table.mark, dice=table.dice
    )


def _details_beneath(table: str, columns: int) -> str:
    """A row's details get the whole width of the card, on a row of their own that keeps with it."""
    head, _, body = table.replace('<div class="rb-effects"></div>', "").partition("<tbody>")
    if not DETAIL.search(body):
        return f"{head}<tbody>{body}"
    groups = []
    for row in ROW.findall(body):
        details = "".join(DETAIL.findall(row))
        beneath = details and element("tr", "rb-beneath", element("td", "", details, colspan=columns))
        above = DETAIL.sub("", row).replace("<tr>", '<tr class="rb-above">') if details else row
        groups.append(element("tbody", "rb-whole", above + beneath))
    return f"{head}{''.join(groups)}</table>"


def _catalog_face(game: Game, catalog: Catalog) -> str:
    """A whole catalog, as one table for a screen."""
    entries = catalog.entries.values()
    fields = [name for name in catalog.fields if any(entry.get(name) not in (None, "", []) for entry in entries)]
    wordy = [name for name in fields if any(len(_words(entry, name)) > LONGEST_IN_A_COLUMN for entry in entries)]
    fields = [name for name in fields if name not in wordy]
    labels = ["Name", *(catalog.fields[name]["label"] for name in fields)]
    rows = []
    for entry in entries:
        name = element("b", "", text(entry["name"])) + mark_html(entry.get("mark", ""))
        details = [prose_html(entry.get("text", ""), game)]
        for field in wordy:
            if cell := _cell(game, catalog, entry, field):
                details.append(element("b", "", text(f"{catalog.fields[field]['label']}: ")) + cell)
        detail = "".join(optional("div", "rb-row-detail", each) for each in details)
        cells = [name + detail, *(_cell(game, catalog, entry, field) for field in fields)]
        rows.append(element("tr", "", "".join(element("td", "", cell) for cell in cells)))
    head = element("thead", "", element("tr", "", "".join(element("th", "", text(label)) for label in labels)))
    body = _details_beneath(element("table", "rb-table", head + element("tbody", "", "".join(rows))), len(labels))
    emblem = emblem_of(catalog.deck, "entry")
    return face_html(game, catalog.id, emblem, catalog.title, body, kind="", source=catalog.source, mark=catalog.mark)


def _cell(game: Game, catalog: Catalog, entry: Entry, field: str) -> str:
    if field in entry.get("house", ()):
        return figure_html(game, catalog.figure_id(entry, field))
    return prose_html(_words(entry, field), game)


def _words(entry: Entry, field: str) -> str:
    """A list of sentences needs no commas."""
    value = entry.get(field)
    if isinstance(value, list) and all(str(each).endswith(".") for each in value):
        return " ".join(map(str, value))
    return "" if value is None else value_text(value)
