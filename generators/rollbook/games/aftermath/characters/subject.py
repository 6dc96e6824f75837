"""The character whom a tool acts on: the sheet that it was opened from, or a saved one."""

from typing import NamedTuple

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.games.aftermath.characters.sheet import character_sheet
from rollbook.games.aftermath.state import Character
from rollbook.tools import Ask, Sheet
from rollbook.tools.running import copied


class Subject(NamedTuple):
    # Shared by every run of the rule, so change `copy()` instead.
    character: Character | None = None
    on_sheet: bool = False
    # Its name in the library, so that saving replaces that entry.
    saved_as: str = ""

    def copy(self) -> Character | None:
        twin: Character | None = copied(self.character)
        return twin

    def report(self, game: Game, changed: Character | None, sheet: Sheet) -> Sheet:
        """On the sheet, the result heads the changed sheet. Elsewhere a button opens that."""
        if not changed:
            return sheet
        if self.on_sheet:
            return character_sheet(game, changed, *sheet.blocks, news=sheet.text)
        saved = {"character": {"name": self.saved_as or changed["name"], "kind": "character", "state": changed}}
        opening = blocks.row(blocks.launch(f"Put this on the sheet of {changed['name']}", "sheet", saved))
        return sheet._replace(blocks=[*sheet.blocks, opening])


def ask_subject(ask: Ask) -> Subject:
    if ask.state:
        return Subject(ask.state, True)
    saved = ask.saved("character", "Character", "character")
    return Subject(saved.state, saved_as=saved.name) if saved else Subject()


def ask_character(ask: Ask) -> Character:
    if not (character := ask_subject(ask).copy()):
        raise RollbookError("Choose a saved character. Make and save one first, if you have none.")
    return character
