"""Tables that are written as CSV, or as Markdown in a page."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from rollbook.errors import RollbookError
from rollbook.names import slug, title_of
from rollbook.text_tables.any_text import tidied
from rollbook.text_tables.delimited import read_delimited
from rollbook.text_tables.found import Found
from rollbook.text_tables.keys import is_dice
from rollbook.text_tables.markdown import has_dice_table, read_markdown
from rollbook_site.content.draft import Draft
from rollbook_site.content.emphasis import styled_cells
from rollbook_site.content.page import Page
from rollbook_site.content.problems import ContentError, Key, Place, located
from rollbook_site.content.yaml_file import check_size, read_text

LONGEST_ID = 60


def read_any_encoding(file: Path, encoding: str | None = None) -> str:
    """Spreadsheets save text in the encoding of their country."""
    import chardet

    check_size(file)
    data = file.read_bytes()
    # Among the encodings of DOS and old Macs too, it takes a lone curly quote for a letter.
    encoding = (
        encoding
        or chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) + 1)["encoding"]
    )
    if not encoding:
        raise ContentError([located(file, 1, "this is not a text file.")])
    try:
        return tidied(data.decode(encoding))
    except (UnicodeError, LookupError):
        raise ContentError([located(file, 1, f"this cannot be read as {encoding}. Save it as UTF-8.")]) from None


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


def take_page_tables(draft: Draft, pages: list[Page]) -> list[Page]:
    """Add the pages' own dice tables to the game, and give the pages with a directive in the place of each."""
    notes = {page.file.stem for page in pages} - draft.places["tables"].keys()

    def is_call(name: str) -> bool:
        """Any other is a link to a note."""
        return is_dice(name) or (slug(name) == name and name not in notes)

    return [_with_directives(draft, page, is_call) for page in pages]


def _with_directives(draft: Draft, page: Page, is_call: Callable[[str], bool]) -> Page:
    try:
        every = read_markdown(page.text, is_call, lists=False) if "|" in page.text else []
    except RollbookError as error:
        draft.problems.append(located(page.file, 1, str(error)))
        return page
    blocks, lines = [block for block in every if block.rolls_as_it_stands], page.text.split("\n")
    for block in blocks:
        directives, styled = [], styled_cells(lines[block.lines.start : block.lines.stop], page, draft.id, is_call)
        for found in block.tables:
            found.title = found.title or "".join(found.head.get("columns", ())[:1]) or page.title
            found.head.pop("about", None)  # It is on the page already.
            words = found.id or found.title
            words = f"{page.file.stem} {words}" if draft.has_id(slug(words)) else words
            add_found(draft, name := free_id(words, draft.has_id), found, page.file)
            draft.styled[name] = styled
            directives.append(f'{block.margin}{{{{ table("{name}") }}}}')
        blanks = [block.margin.rstrip()] * (len(block.lines) - len(directives))
        lines[block.lines.start : block.lines.stop] = directives + blanks
    return page._replace(text="\n".join(lines)) if blocks else page
