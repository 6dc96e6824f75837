"""What a game's pages can ask for within {{ }}."""

from __future__ import annotations

from functools import cache
from typing import Any

from markdown import Markdown
from markupsafe import Markup

from rollbook import blocks, dice
from rollbook.errors import RollbookError, suggest
from rollbook.game import Game
from rollbook.render import blocks_html
from rollbook.render.prose import dice_html
from rollbook.tools.adapters import find_tool
from rollbook.tools.running import start
from rollbook_site.pages import markup
from rollbook_site.pages.catalogs import catalog_block, entry_block
from rollbook_site.pages.page import Block, Page
from rollbook_site.pages.widgets import widget_block
from rollbook_site.pages.writer import Placed, Writer


class Directives:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.in_sentences: dict[str, Any] = {
            "dice": tappable_dice,
            "figure": self.figure,
            "launch": self.launch,
            "link": self.link,
            "rules": game.rules,
        }
        placing = (self.catalog, self.entry, self.note, self.rule, self.table, self.tool)
        self.all = self.in_sentences | {each.__name__: each for each in placing}

    def table(self, name: str, /, **inputs: Any) -> Placed:
        if name in self._game.tools or name in self._game.generators:
            raise RollbookError(f"'{name}' is a tool. Write tool(\"{name}\").")
        return self.tool(self._game.table(name).id, **inputs)

    def tool(self, name: str, /, **inputs: Any) -> Placed:
        title = self._runnable(name, inputs)
        return Placed(lambda at: widget_block(self._game, name, inputs, at), name, title)

    def catalog(self, name: str) -> Placed:
        catalog = self._game.catalog(name)
        return Placed(lambda at: catalog_block(self._game, catalog, at), name, catalog.title)

    def entry(self, catalog: str, name: str) -> Placed:
        holder = self._game.catalog(catalog)
        entry = holder.entry(name)
        return Placed(lambda at: entry_block(self._game, holder, entry, at), f"{catalog}/{entry['id']}")

    def rule(self, name: str) -> Placed:
        summary = self._among(self._game.summaries, name, "summary")

        def draw(at: str) -> Block:
            body = summary_html(self._game, name)
            html = markup.render("summary", game=self._game, name=name, summary=summary, body=body, anchor=at)
            return Block(html, markup.searchable([body.striptags()], summary["title"], at))

        return Placed(draw, f"rule:{name}")

    def note(self, name: str) -> Placed:
        note = self._among(self._game.notes, name, "note")
        return Placed(lambda at: Block(markup.render("note", game=self._game, note=note, anchor=at, applies=())))

    def launch(self, name: str, words: str, /, **inputs: Any) -> Markup:
        self._runnable(name, inputs)
        return Markup(blocks_html([blocks.launch(str(words), name, inputs)], self._game))

    def figure(self, name: str) -> Markup:
        return markup.figure(name, self._game)

    def link(self, ref: str, words: str = "") -> Markup:
        title = self._title(ref)
        if not self._game.url(ref):
            raise RollbookError(f"'{ref}' stands on no page, so nothing can link to it.")
        return markup.link(words or title, ref, self._game)

    def _title(self, ref: str) -> str:
        game, (kind, _, name) = self._game, ref.rpartition(":")
        if kind in ("rule", "note"):
            return str(self._among(game.summaries if kind == "rule" else game.notes, name, kind)["title"])
        if "/" in ref:
            catalog, _, name = ref.partition("/")
            return str(self._among(game.catalog(catalog).entries, name, "entry")["name"])
        return game.catalogs[ref].title if ref in game.catalogs else find_tool(game, ref).title

    def _runnable(self, name: str, inputs: dict[str, Any]) -> str:
        """The title of a table or tool, if it takes these inputs."""
        call = start(self._game, name, inputs)
        if inputs:
            call.answers(strict=True)
        return call.doing.title

    def _among(self, things: dict[str, dict[str, Any]], name: str, kind: str) -> dict[str, Any]:
        if name not in things:
            raise RollbookError(f"{self._game.title} has no {kind} '{name}'. {suggest(name, things)}")
        return things[name]


def tappable_dice(expression: str, words: str = "") -> Markup:
    return Markup(dice_html(str(words or expression), dice.parse(str(expression)).text))


def write_summary(game: Game, name: str) -> Writer:
    writer = Writer(Page("", ""), game, Directives(game).in_sentences)
    writer.write(game.summaries[name]["text"])
    return writer


def summary_html(game: Game, name: str) -> Markup:
    """A summary's text alone. Its links are `a[data-site]`, which `Page.slot` completes."""
    return Markup(_markdown().reset().convert(write_summary(game, name).page.markdown))


@cache
def _markdown() -> Markdown:
    return Markdown(extensions=["tables", "def_list"])
