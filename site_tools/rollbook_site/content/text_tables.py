"""Tables that are written as CSV, or as Markdown in a page."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from rollbook.errors import RollbookError
from rollbook.names import slug, title_of
from rollbook.text_tables.delimited import read_delimited
from rollbook.text_tables.found import Found
from rollbook.text_tables.keys import is_dice
from rollbook.text_tables.markdown import has_dice_table
from rollbook_site.content.draft import Draft
from rollbook_site.content.problems import ContentError, Key, Place, located
from rollbook_site.content.text_file import read_any_encoding, read_text

LONGEST_ID = 60


def free_id(words: str, is_taken: Callable[[str], bool]) -> str:
    stem = slug(slug(words)[:LONGEST_ID]) or "table"
    # Such an id would be read as dice.
    name = stem = f"{stem}-table" if is_dice(stem) or stem.isdecimal() else stem
    number = 1
    while is_taken(name):
        number += 1
        name = f"{stem}-{number}"
    return name


def as_written(found: Found) -> dict[str, Any]:
    """The table in the content format, with each row in its shortest form."""

    def short(row: dict[str, Any]) -> Any:
        text = row["cells"][0] if len(row["cells"]) == 1 else row["cells"]
        more = {key: value for key, value in row.items() if key not in ("cells", "range")}
        return {"text": text, **more} if more else text

    keyed = bool(found.rows) and "range" in found.rows[0]
    rows = {row["range"]: short(row) for row in found.rows} if keyed else list(map(short, found.rows))
    head = {"title": found.title, **found.head}
    return {key: value for key, value in head.items() if value != "" and key != "rows"} | {"rows": rows}


def add_found(draft: Draft, name: str, found: Found, file: Path) -> None:
    lines: dict[Key, int] = {}
    faults = list(found.faults)
    for index, (row, line) in enumerate(zip(found.rows, found.lines, strict=True)):
        if (key := row.get("range", index)) in lines:
            faults.append((line, f"'{key}' stands twice, so the two rows overlap. Give each total one row."))
        lines[key] = line
    place = Place(file, lambda keys: next((lines[key] for key in keys[1:3] if key in lines), found.line))
    draft.problems += [located(file, line, words) for line, words in faults]
    if faults:
        draft.claim("tables", name, place)
    else:
        draft.add("tables", name, as_written(found), place)


def _sheet_tables(file: Path) -> list[Found]:
    text = read_any_encoding(file)
    try:
        return read_delimited(text, str, file.stem)
    except RollbookError as error:
        raise ContentError([located(file, 1, str(error))]) from None


def add_sheet(draft: Draft, file: Path, folder: Path) -> None:
    """With no game.yml, a folder may be part of some other site, whose data is left alone."""
    is_all_tables = (folder / "game.yml").is_file()
    if not is_all_tables and not declares_a_table(file):
        return
    tables = _sheet_tables(file)
    for found in tables:
        column = "".join(found.head.get("columns", ())[:1])
        words = file.stem if len(tables) == 1 else f"{file.stem} {found.title or column}"
        found.title = found.title or title_of(words)
        add_found(draft, free_id(words, draft.has_id if len(tables) > 1 else lambda _: False), found, file)


def declares_a_table(file: Path) -> bool:
    try:
        if file.suffix == ".md":
            return has_dice_table(read_text(file))
        return any(found.declared for found in _sheet_tables(file))
    except RollbookError:
        return False
