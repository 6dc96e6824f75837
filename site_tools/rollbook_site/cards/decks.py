"""What a game has ready to print: its decks, its screen and its blank sheets."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rollbook.game import Game
from rollbook.names import slug, title_of
from rollbook_site.cards.blanks import blank_face
from rollbook_site.cards.faces import face_of

BLANK = "blank:"
OTHER_DECK = "other"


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
        self.decks = list(_decks(game))
        screen = [Job("screen", "Game master’s screen", "panels", game.screen)] if game.screen else []
        sheets = [
            Job(f"blank-{slug(kind)}", f"Blank {kind} sheet", "sheets", [[BLANK + kind]])
            for kind in game.data["sheets"]
        ]
        self.jobs = [*self.decks, *screen, *sheets]

    def face(self, ref: str) -> str:
        kind = ref.removeprefix(BLANK)
        return (
            blank_face(self.game, kind) if kind != ref and kind in self.game.data["sheets"] else face_of(self.game, ref)
        )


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
