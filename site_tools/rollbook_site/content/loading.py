"""From a game's folder to the compiled game."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from rollbook.game import Game
from rollbook.names import title_of
from rollbook_site.content.catalogs import compile_catalogs, house_figures
from rollbook_site.content.code import Code, find_code
from rollbook_site.content.draft import ROLLABLE, SECTIONS, Draft
from rollbook_site.content.folders import SHEETS, YAML, files_of
from rollbook_site.content.links import check_rows, check_templates
from rollbook_site.content.models import FORMAT
from rollbook_site.content.numbers import with_numbers
from rollbook_site.content.page import Page, place_things, read_page
from rollbook_site.content.page_tables import take_page_tables
from rollbook_site.content.problems import ContentError, Place
from rollbook_site.content.tables import compile_generators, compile_tables
from rollbook_site.content.text_tables import add_sheet
from rollbook_site.content.yaml_file import read_yaml

_MISSING = re.compile(r" no (?!input)[a-z, ]*'([^']+)'")


class GameSource(NamedTuple):
    folder: Path
    game: Game
    json: bytes
    code: Code | None
    pages: list[Page]
    # Where each thing is written, by section and id.
    places: dict[str, dict[str, Place]]


class FaultyGame(ContentError):
    """It has as much of the game as could be compiled, so that its pages can be checked in the same run."""

    def __init__(self, problems: Iterable[str], source: GameSource, is_all_read: bool) -> None:
        super().__init__(problems)
        self.source, self._is_all_read = source, is_all_read

    def explains(self, problem: str) -> bool:
        """Whether that problem only says that something is missing which is faulty, or may be in an unreadable file."""
        missing = _MISSING.search(problem)
        names = self.source.places.values()
        return bool(missing and (not self._is_all_read or any(missing[1] in section for section in names)))


def read_game(folder: Path, directory_urls: bool = True) -> tuple[Draft, list[Page]]:
    """All that the game's files hold, but for its Python."""
    draft, pages, files = Draft(folder.name), [], files_of(folder)
    # A page's tables take the ids that are left, so pages come last.
    for file in sorted(files, key=lambda file: file.suffix == ".md"):
        try:
            if file.suffix.casefold() in YAML:
                is_settings = file.parent == folder and file.stem == "game"
                draft.add_file(*with_numbers(draft, *read_yaml(file)), is_settings=is_settings)
            elif file.suffix.casefold() in SHEETS:
                add_sheet(draft, file, folder)
            elif file.suffix == ".md":
                pages.append(read_page(folder, file, directory_urls))
        except ContentError as error:
            draft.problems += error.problems
            draft.unreadable = True
    return draft, sorted(pages, key=lambda page: (page.order, page.path))


def load_game(folder: Path, directory_urls: bool = True) -> GameSource:
    draft, pages = read_game(folder, directory_urls)
    code, index = find_code(draft, folder)
    pages = take_page_tables(draft, pages)
    data = _compiled(draft) | index | {"code": code.module if code else ""}
    data["places"], data["unplaced"] = place_things(data, pages, directory_urls)
    game = Game(data)
    check_rows(draft, game)
    check_templates(draft, game)
    _check_links(draft)
    compiled = json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()
    source = GameSource(folder, game, compiled, code, pages, draft.places)
    if draft.problems:
        # What an unreadable file defines would all be reported as missing.
        problems = (each for each in draft.problems if not (draft.unreadable and ": there is no " in each))
        raise FaultyGame(problems, source._replace(game=_without(data, draft.faulty)), not draft.unreadable)
    return source


def _without(data: dict[str, Any], faulty: set[str]) -> Game:
    sound = {
        section: {name: thing for name, thing in data[section].items() if name not in faulty}
        for section in ("tables", "generators")
    }
    return Game(data | sound)


def _compiled(draft: Draft) -> dict[str, Any]:
    def plain(section: str) -> dict[str, Any]:
        return {name: thing.model_dump() for name, thing in draft.things[section].items()}

    def titled(section: str) -> dict[str, Any]:
        return {name: thing | {"title": thing["title"] or title_of(name)} for name, thing in plain(section).items()}

    catalogs = compile_catalogs(draft)
    return draft.settings.model_dump(exclude={*SECTIONS, "tools"}) | {
        "format": FORMAT,
        "id": draft.id,
        "title": draft.settings.title or title_of(draft.id),
        "tables": compile_tables(draft),
        "generators": compile_generators(draft),
        "catalogs": catalogs,
        "rules": draft.things["rules"],
        "figures": plain("figures") | house_figures(catalogs),
        "notes": titled("notes"),
        "terms": plain("terms"),
        "summaries": titled("summaries"),
    }


def _check_links(draft: Draft) -> None:
    for section in ("tables", "generators", "catalogs", "summaries", "figures"):
        for name, thing in draft.things[section].items():
            for note in filter(None, [thing.note] if section == "figures" else thing.notes):
                draft.expect(note, draft.places[section][name].at("notes", "note"), "note", "notes")
    if not (place := draft.settings_place):
        return
    for index, name in enumerate(draft.settings.featured):
        draft.expect(name, place.at("featured", index), "table or tool", *ROLLABLE)
    for index, panel in enumerate(draft.settings.screen):
        for ref in panel:
            kind, _, name = ref.rpartition(":")
            sections = {"rule": ["summaries"], "note": ["notes"]}.get(kind, ["tables", "catalogs"])
            draft.expect(name.partition("/")[0], place.at("screen", index), kind or "table or catalog", *sections)
