"""An import: read every file, check it all, and only then write."""

import os
import re
from collections import ChainMap
from collections.abc import Iterable, Iterator
from pathlib import Path

from rollbook.errors import DAMAGE, RollbookError
from rollbook.game import Game
from rollbook.names import slug
from rollbook.text_tables.found import Found
from rollbook_site.content.catalogs import compile_catalogs
from rollbook_site.content.code import find_code
from rollbook_site.content.draft import Draft
from rollbook_site.content.folders import files_of
from rollbook_site.content.links import check_rows
from rollbook_site.content.loading import read_game
from rollbook_site.content.page_tables import take_page_tables
from rollbook_site.content.problems import ContentError, Place, located
from rollbook_site.content.tables import compile_generators, compile_tables
from rollbook_site.content.text_tables import add_found, as_written, free_id
from rollbook_site.formats.files import write_all
from rollbook_site.formats.linking import Names, link
from rollbook_site.formats.schema import SCHEMA_FILE, schema_json
from rollbook_site.formats.sources import SUFFIXES, Source, read_file
from rollbook_site.formats.yaml_text import content_yaml

# Files and pages that mean something else in a game's folder.
_RESERVED = re.compile(r"game|index|readme|more(?:-\d+)?|errata|cards")
_OWN_PAGE = re.compile(r'# .*\n(?:\n\{\{ table\("[^"]+"\) \}\}\n)*')
_MOST_TABLES_ON_A_PAGE = 100


def files_in(paths: Iterable[Path]) -> list[Path]:
    """A folder, such as a vault, stands for the files in it that can be imported."""
    within = (
        [f for f in files_of(path) if f.suffix.casefold() in SUFFIXES] if path.is_dir() else [path] for path in paths
    )
    return list({file.resolve(): file for files in within for file in files}.values())


class Import:
    def __init__(self, root: Path, folder: Path, takes_all: bool = False) -> None:
        """`root` is the site's, and `folder` the game's."""
        self._root, self._folder, self._takes_all = root, folder, takes_all
        self._sources: list[Source] = []
        self.problems: list[str] = []
        self.skipped: list[str] = []
        self.notes: list[str] = []
        # By id: each table's dice, number of rows and title.
        self.made: dict[str, tuple[str, int, str]] = {}

    def read(self, file: Path, encoding: str | None = None, is_singled_out: bool = False) -> None:
        try:
            sources = read_file(file, encoding)
        except ContentError as error:
            self.problems += error.problems
            return
        candidates = [found for source in sources for found in source.tables]
        if not candidates and not any(source.others for source in sources):
            self.skipped.append(located(file, 1, "it has no table."))
        # Who singles out a file with one table, or a workbook in which none names its dice, means what is there.
        is_plain_workbook = file.suffix.casefold() == ".xlsx" and all(found.doubt for found in candidates)
        is_wanted = self._takes_all or (is_singled_out and (len(candidates) == 1 or is_plain_workbook))
        for source in sources:
            tables = [found for found in source.tables if self._accepts(source, found, is_wanted)]
            self._sources += [source._replace(tables=tables)] if tables or source.others else []

    def _accepts(self, source: Source, found: Found, is_wanted: bool) -> bool:
        found.title = found.title or source.title
        if (found.doubt and not is_wanted) or not (found.rows or found.faults):
            cause = f"{found.doubt}. Add --all to take it." if found.rows else "it has no rows to roll."
            self.skipped.append(located(source.file, found.line, f"{found.title}: {cause}"))
            return False
        try:
            table, problems = found.built()
        except DAMAGE:
            table, problems = {}, [(found.line, "what an export kept with this table is damaged.")]
        named = "" if len(source.tables) == 1 or found.faults else f"{found.title}: "
        self.problems += [located(source.file, line, named + words) for line, words in problems]
        if not problems and table["dice"]:
            found.head["dice"] = table["dice"]
        return not problems

    def write(self, title: str, force: bool) -> list[str]:
        """Gives the names of the files. `title` is for a new game."""
        if not self._sources:
            raise RollbookError("Nothing was written: there is no table to import.")
        stems: dict[str, Source] = {}
        for source in self._sources:
            stems[free_id(source.title, lambda name: name in stems or bool(_RESERVED.fullmatch(name)))] = source
        tables = self._with_ids(stems)
        self._check(stems, tables)
        schema = Path(os.path.relpath(self._root / SCHEMA_FILE, self._folder)).as_posix()
        files = {}
        for stem, source in stems.items():
            written = {name: as_written(found) for name, found in tables[stem].items()}
            files[f"{stem}.yml"] = content_yaml({"tables": written, **source.others}, schema)
            if 0 < len(written) <= _MOST_TABLES_ON_A_PAGE and self._may_write_page(self._folder / f"{stem}.md", force):
                files[f"{stem}.md"] = _page(source.title, written)
            for name, found in tables[stem].items():
                self.made[name] = found.head["dice"], len(found.rows), found.title
                self.notes += [
                    located(source.file, line, f"{name}: {words}") for line, words in dict.fromkeys(found.notes)
                ]
        if not self._folder.exists():
            settings = ChainMap(*(dict(source.settings) for source in self._sources))
            files["game.yml"] = content_yaml({"title": title, **settings}, schema)
        write_all(self._folder, files, force)
        if not (self._root / SCHEMA_FILE).exists():
            write_all(self._root, {SCHEMA_FILE: schema_json()})
        return list(files)

    def _may_write_page(self, page: Path, force: bool) -> bool:
        """A page with an author's words in it is never replaced."""
        return not page.exists() or (force and bool(_OWN_PAGE.fullmatch(page.read_text("utf-8", "replace"))))

    def _taken(self, stems: Iterable[str]) -> set[str]:
        """The game's ids, but for those of the files that this import would replace."""
        if not self._folder.exists():
            return set()
        draft, pages = read_game(self._folder)
        find_code(draft, self._folder)
        take_page_tables(draft, pages)
        replaced = {self._folder / f"{stem}.yml" for stem in stems}
        places = (each for section in draft.places.values() for each in section.items())
        return {name for name, place in places if place.file not in replaced}

    def _with_ids(self, stems: dict[str, Source]) -> dict[str, dict[str, Found]]:
        old = self._taken(stems)
        taken, everywhere = set(old), dict[str, str]()
        tables: dict[str, dict[str, Found]] = {}
        linked: dict[str, tuple[Found, Names]] = {}
        for stem, source in stems.items():
            if clashes := [name for things in source.others.values() for name in things if name in old]:
                words = f"the game already has '{clashes[0]}'. Import this file as a new game."
                raise ContentError([located(source.file, 1, words)])
            tables[stem], near = {}, dict[str, str]()
            for found in source.tables:
                wanted = slug(found.id or found.title)
                is_prefixed = wanted in taken and not wanted.startswith(stem)
                name = free_id(f"{stem} {wanted}" if is_prefixed else wanted, taken.__contains__)
                if wanted in old:
                    found.notes.append((found.line, f"the game already has a '{wanted}'."))
                taken.add(name)
                tables[stem][name], linked[name] = found, (found, ChainMap(near, everywhere))
                for alias in _aliases(source, found, wanted):
                    near.setdefault(alias, name)
                    everywhere.setdefault(alias, name)
        try:
            link(linked)
        except DAMAGE as error:
            raise RollbookError(f"Nothing was written: a link between tables is damaged ({error!r:.100}).") from None
        return tables

    def _check(self, stems: dict[str, Source], tables: dict[str, dict[str, Found]]) -> None:
        """As the site's build will."""
        draft = Draft(self._folder.name)
        for stem, source in stems.items():
            draft.add_file(dict(source.others), Place(source.file, lambda _: 1))
            for name, found in tables[stem].items():
                add_found(draft, name, found, source.file)
        compile_generators(draft)
        compile_catalogs(draft)
        check_rows(draft, Game({"tables": compile_tables(draft)}))
        if draft.problems:
            raise ContentError([*draft.problems, "Nothing was written."])


def _aliases(source: Source, found: Found, wanted: str) -> Iterator[str]:
    yield from (*found.aliases, found.id, wanted)
    if found is source.tables[0] and not found.aliases:
        yield slug(source.file.stem)


def _page(title: str, tables: Iterable[str]) -> bytes:
    """Themes print a page's title as it stands, so it keeps no sign that Markdown or HTML would act on."""
    heading = " ".join(re.sub(r"[^\w\s'’,.:()!?/+–-]|_", " ", title.replace("&", "and")).split()) or "Tables"
    return "".join([f"# {heading}\n", *(f'\n{{{{ table("{name}") }}}}\n' for name in tables)]).encode()
