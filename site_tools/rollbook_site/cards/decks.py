"""What a game has ready to print: its decks, its screen and its blank sheets."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from rollbook import dice
from rollbook.errors import DAMAGE, RollbookError
from rollbook.game import Game
from rollbook.names import slug, title_of
from rollbook.render.cards import result_face
from rollbook.render.paper import paper_blocks
from rollbook.tools import running
from rollbook.tools.result import Result
from rollbook_site.cards.faces import face_of

SHEET_KINDS = ("world", "character", "vehicle", "adventure", "crew", "machine", "walker")
BLANK = "blank:"
OTHER_DECK = "other"
SAMPLES = 8
LINES_ON_A_SHEET = 75
LINES_TAKEN = {"field": 1, "section": 1, "stats": 3}
TITLE = re.compile(r'"rb-title">([^\d<]+)')
STAT_LINE = re.compile(r"<dl>.*?</dl>")
PLACES_ON_A_BLANK_SHEET = 8


class Job(NamedTuple):
    """One thing to print."""

    id: str
    title: str
    layout: str  # "cards", "panels" or "sheets".
    groups: list[list[str]]  # Of refs. Each group of a screen is a panel.

    @property
    def refs(self) -> list[str]:
        return [ref for group in self.groups for ref in group]


class Ready:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._blanks = _blank_sheets(game)
        self.decks = list(_decks(game))
        screen = [Job("screen", "Game master’s screen", "panels", game.screen)] if game.screen else []
        sheets = [Job(f"blank-{kind}", f"Blank {kind} sheet", "sheets", [[BLANK + kind]]) for kind in self._blanks]
        self.jobs = [*self.decks, *screen, *sheets]

    def face(self, ref: str) -> str:
        return self._blanks[ref.removeprefix(BLANK)] if ref.startswith(BLANK) else face_of(self.game, ref)


def _decks(game: Game) -> Iterator[Job]:
    decks = {"tables": list(game.tables), "rules": [f"rule:{name}" for name in game.summaries]}
    titles = {}
    for catalog in sorted(game.catalogs.values(), key=lambda catalog: not catalog.deck):
        name = slug(catalog.deck) or OTHER_DECK
        titles[name] = title_of(name) if catalog.deck in (name, "") else catalog.deck
        decks.setdefault(name, []).extend(f"{catalog.id}/{entry}" for entry in catalog.entries)
    for name, refs in decks.items():
        if refs:
            yield Job(name, titles.get(name) or title_of(name), "cards", [refs])


def _blank_sheets(game: Game) -> dict[str, str]:
    """By kind, from the first tool that makes that kind with its default inputs: the best of some samples."""
    sheets = {}
    for name, tool in game.tools.items():
        if tool.saves not in SHEET_KINDS or tool.saves in sheets:
            continue
        if samples := [sample for seed in range(SAMPLES) if (sample := _sample(game, name, seed))]:
            sheets[tool.saves] = _best_blank(game, [sample._replace(title=title_of(tool.saves)) for sample in samples])
    return sheets


def _best_blank(game: Game, samples: list[Result]) -> str:
    """It keeps the labels that every sample has, and those that stand for a catalog, as Flaw does for Flaws."""
    seen = Counter(label for sample in samples for label in set(_labels(sample.blocks)))
    catalogs = {catalog.title for catalog in game.catalogs.values()}
    kept = {label: count == len(samples) or f"{label}s" in catalogs for label, count in seen.items()}
    sheets = [result_face(game, sample, "blank", kept) for sample in samples]
    stat_lines = Counter(line for sheet in sheets for line in set(STAT_LINE.findall(sheet)))
    oddness = {line: len(sheets) - count for line, count in stat_lines.items() if line.count("<dt") > 2}
    return max(sheets, key=lambda sheet: _merit(sheet, oddness))


def _merit(sheet: str, oddness: dict[str, int]) -> tuple[int, ...]:
    """Of those that fit a page, the most usual stat lines, then the most kinds of section; or else the shortest."""
    lines = sum(sheet.count(f'class="rb-{kind}"') * height for kind, height in LINES_TAKEN.items())
    if lines > LINES_ON_A_SHEET:
        return (0, -lines)
    odd = sum(oddness.get(line, 0) for line in STAT_LINE.findall(sheet))
    return (1, -odd, len(set(TITLE.findall(sheet))), lines)


def _labels(blocks: Iterable[Any]) -> Iterator[str]:
    for block in (each for each in blocks if isinstance(each, dict)):
        if "label" in block:
            yield block["label"]
        yield from _labels(block.get("blocks", ()))


def _sample(game: Game, name: str, seed: int) -> Result | None:
    """A thing that starts empty, such as a crew, is filled by pressing its first button.

    A tool that fails has no blank sheet. It says why when it is rolled, and the rest of the site still builds.
    """
    die = dice.seeded(seed)
    try:
        result = running.start(game, name, {}).run(die)
        if len(paper_blocks(result.blocks)) < 2 and (button := next(_buttons(result.blocks), None)):
            for _ in range(PLACES_ON_A_BLANK_SHEET):
                result = running.carry_on(game, result, button["action"], button.get("args", {})).run(die)
    except (RollbookError, *DAMAGE):
        return None
    return result


def _buttons(blocks: Iterable[Any]) -> Iterator[dict[str, Any]]:
    """Those that are no part of a section, and so act on the whole."""
    for block in blocks:
        if block["type"] == "button":
            yield block
        elif block["type"] == "row":
            yield from _buttons(block["blocks"])
