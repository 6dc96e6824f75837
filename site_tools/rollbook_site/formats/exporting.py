"""A game, or one of its tables, as files for other programs."""

import json
from collections.abc import Callable
from typing import Any

from rollbook import dice
from rollbook.errors import RollbookError, suggest
from rollbook.tables.generator import reachable
from rollbook_site.content.loading import GameSource, read_game
from rollbook_site.content.models import FORMAT
from rollbook_site.formats import foundry_out, grids_out, rpg_cards
from rollbook_site.formats.written import row_keys, table_keys


class Export:
    def __init__(self, source: GameSource, only: str = "") -> None:
        """With `only`, that table and all that it calls, or that catalog."""
        self._source, self._only = source, only
        game = self.game = source.game
        known = [*game.tables, *game.catalogs]
        if only and only not in known:
            raise RollbookError(f"{game.title} has no table or catalog '{only[:80]}'. {suggest(only, known)}")
        names = reachable(game, only) if only in game.tables else [only] if only else known
        self.tables = [game.tables[name] for name in names if name in game.tables]
        self.catalogs = [game.catalogs[name] for name in names if name in game.catalogs]
        self.skipped: list[str] = []

    def files(self, to: str) -> dict[str, bytes]:
        if not self._only:
            code = [*self.game.tools, *(self.game.generators if to != "json" else ())]
            self.skipped += [f"tools and generators ({len(code)}), which run only in Rollbook."] if code else []
        return _WRITERS[to](self)

    def csv(self) -> dict[str, bytes]:
        tables = {f"{table.id}.csv": grids_out.table_csv(self.game, table) for table in self.tables}
        return tables | {f"catalogs/{each.id}.csv": grids_out.catalog_csv(each) for each in self.catalogs}

    def markdown(self) -> dict[str, bytes]:
        tables = {f"{table.id}.md": grids_out.table_markdown(self.game, table) for table in self.tables}
        return tables | {f"catalogs/{c.id}.md": grids_out.catalog_markdown(self.game, c) for c in self.catalogs}

    def foundry(self) -> dict[str, bytes]:
        documents = {}
        for table in self.tables:
            try:
                documents[f"{table.id}.json"] = foundry_out.roll_table(self.game, table)
            except RollbookError as error:
                self.skipped.append(f"{table.id}: {error if table.dice else 'it is looked up, not rolled'}.")
        self.skipped += [f"catalogs ({len(self.catalogs)}), which are not tables."] if self.catalogs else []
        files = {name: _json(document) for name, document in documents.items()}
        return files | ({"macro.js": foundry_out.macro(list(documents.values()))} if len(files) > 1 else {})

    def rpg_cards(self) -> dict[str, bytes]:
        from rollbook_site.pages import summary_html

        game = self.game
        cards = [card for table in self.tables for card in rpg_cards.table_cards(game, table)]
        cards += [card for catalog in self.catalogs for card in rpg_cards.catalog_cards(game, catalog)]
        for name, summary in () if self._only else game.summaries.items():
            cards += rpg_cards.summary_cards(game, summary["title"], summary_html(game, name))
        return {f"{self._only or game.id}.json": _json(cards)}

    def json(self) -> dict[str, bytes]:
        """The content format, with each row in full and its chance as `p`."""
        game, draft = self.game, read_game(self._source.folder)[0]
        data: dict[str, Any] = {"format": FORMAT, "title": game.title}
        data |= {key: game.data[key] for key in ("about", "makers", "credit", "dice")}
        data["tables"] = {table.id: self._table_json(table.id) for table in self.tables}
        for section, things in draft.things.items():
            names = [each.id for each in self.catalogs] if section == "catalogs" else things
            if section != "tables" and names and (not self._only or section in ("catalogs", "notes")):
                data[section] = {name: _written(things[name]) for name in names}
        return {f"{self._only or game.id}.json": _json(data)}

    def _table_json(self, name: str) -> dict[str, Any]:
        game, table = self.game, self.game.tables[name]
        chances = [{"p": dice.fraction_text(p)} for p in table.row_odds()] if table.dice else [{}] * len(table.rows)
        rows = {
            row.range: {"text": row.cells, **row_keys(game, table, row), **_notes(row.notes), **chance}
            for row, chance in zip(table.rows, chances, strict=True)
        }
        head = {"title": table.title, "dice": table.dice or "none"}
        return head | table_keys(game, table) | _notes(table.notes) | {"rows": rows}


_WRITERS: dict[str, Callable[[Export], dict[str, bytes]]] = {
    "foundry": Export.foundry,
    "markdown": Export.markdown,
    "csv": Export.csv,
    "json": Export.json,
    "rpg-cards": Export.rpg_cards,
}


def _notes(notes: list[str]) -> dict[str, list[str]]:
    return {"notes": notes} if notes else {}


def _written(thing: Any) -> Any:
    return thing.model_dump(exclude_defaults=True) if hasattr(thing, "model_dump") else thing


def _json(data: Any) -> bytes:
    return json.dumps(data, indent=2, ensure_ascii=False).encode() + b"\n"
