"""From a game's folder to the compiled game."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from rollbook.game import Game
from rollbook.names import title_of
from rollbook_site.content.catalogs import compile_catalogs, house_figures
from rollbook_site.content.code import Code, find_code
from rollbook_site.content.draft import ROLLABLE, SECTIONS, Draft
from rollbook_site.content.folders import files_of
from rollbook_site.content.models import FORMAT
from rollbook_site.content.page import Page, place_things, read_page
from rollbook_site.content.problems import ContentError, Place
from rollbook_site.content.tables import check_rows, check_templates, compile_generators, compile_tables
from rollbook_site.content.yaml_file import read_yaml


class GameSource(NamedTuple):
    folder: Path
    game: Game
    json: bytes
    code: Code | None
    pages: list[Page]
    # Where each thing is written, by section and id.
    places: dict[str, dict[str, Place]]


def load_game(folder: Path, directory_urls: bool = True) -> GameSource:
    draft, pages = Draft(folder.name), []
    unreadable = False
    for file in files_of(folder):
        try:
            if file.suffix in (".yml", ".yaml"):
                draft.add_file(*read_yaml(file), is_settings=file.parent == folder and file.stem == "game")
            elif file.suffix == ".md":
                pages.append(read_page(folder, file, directory_urls))
        except ContentError as error:
            draft.problems += error.problems
            unreadable = True
    pages.sort(key=lambda page: (page.order, page.path))
    code, index = find_code(draft, folder)
    data = _compiled(draft) | index | {"code": code.module if code else ""}
    data["places"], data["unplaced"] = place_things(data, pages, directory_urls)
    game = Game(data)
    check_rows(draft, game)
    check_templates(draft, game)
    _check_links(draft)
    if draft.problems:
        # What an unreadable file defines would all be reported as missing.
        raise ContentError(each for each in draft.problems if not (unreadable and re.search(": there is no ", each)))
    compiled = json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()
    return GameSource(folder, game, compiled, code, pages, draft.places)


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
