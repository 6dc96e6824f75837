"""Reading any file that can be imported."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from rollbook.errors import DAMAGE, RollbookError
from rollbook.names import title_of
from rollbook.tables.cells import literal
from rollbook.text_tables.any_text import read_any
from rollbook.text_tables.delimited import read_delimited
from rollbook.text_tables.found import Found
from rollbook.text_tables.markdown import read_markdown
from rollbook_site.content.folders import SHEETS
from rollbook_site.content.models import FORMAT
from rollbook_site.content.problems import ContentError, located
from rollbook_site.content.text_file import check_size, read_any_encoding
from rollbook_site.formats import datasworn, foundry_in

MARKDOWN = (".md", ".markdown")
JSON = (".json", ".db")
SUFFIXES = (*SHEETS, *MARKDOWN, *JSON, ".txt", ".xlsx", ".xlsm")
# Not summaries, which are Markdown, and so more than text.
OTHER_SECTIONS = ("generators", "catalogs", "rules", "figures", "notes", "terms")
_MENDS = {
    ".pdf": "Copy a table's text into a .txt file, and import that.",
    **dict.fromkeys((".xls", ".ods", ".numbers"), "Save it as .xlsx or .csv."),
    **dict.fromkeys((".yml", ".yaml"), "Rollbook's own YAML goes into the game's folder as it is."),
}


class Source(NamedTuple):
    """What becomes one file of tables, and its page."""

    file: Path
    title: str
    tables: list[Found]
    # For game.yml, if the game is new.
    settings: Mapping[str, str] = {}
    others: Mapping[str, Any] = {}


def read_file(file: Path, encoding: str | None = None) -> list[Source]:
    try:
        return _read(file, encoding)
    except ContentError:
        raise
    except RollbookError as error:
        raise ContentError([located(file, 1, str(error))]) from None


def _read(file: Path, encoding: str | None) -> list[Source]:
    suffix, title = file.suffix.casefold(), file.stem if " " in file.stem else title_of(file.stem)
    if suffix in _MENDS:
        raise RollbookError(f"{suffix} files cannot be imported. {_MENDS[suffix]}")
    if suffix in (".xlsx", ".xlsm"):
        from rollbook_site.formats.workbook import read_workbook

        check_size(file)
        return [Source(file, title, read_workbook(file))]
    text = read_any_encoding(file, encoding)
    if suffix in JSON:
        return _read_json(file, title, text)
    if suffix in MARKDOWN:
        return [Source(file, title, [found for block in read_markdown(text) for found in block.tables])]
    tables = read_delimited(text, literal, file.stem) if suffix in SHEETS else read_any(text, file.stem)
    if len(tables) == 1 and suffix in SHEETS:
        tables[0].id = tables[0].id or file.stem
    return [Source(file, title, tables)]


def _read_json(file: Path, title: str, text: str) -> list[Source]:
    try:
        # Foundry's older compendiums have a document on each line.
        is_lines = file.suffix == ".db"
        data: Any = [json.loads(line) for line in text.split("\n") if line.strip()] if is_lines else json.loads(text)
        json.dumps(data, ensure_ascii=False).encode()  # Half of a surrogate pair could not be written.
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", "it is nested too deep, or has a number or a character that cannot be")
        raise ContentError([located(file, getattr(error, "lineno", 1), f"this is not JSON: {cause}.")]) from None
    try:
        if datasworn.is_datasworn(data):
            pages = datasworn.read_package(data)
            return [Source(file, page, tables, datasworn.credit_of(data)) for page, tables in pages.items()]
        if isinstance(data, dict) and "format" in data and "tables" in data:
            return _exported(file, title, data)
        documents = filter(foundry_in.is_roll_table, data if isinstance(data, list) else [data])
        tables = [_roll_table(document) for document in documents]
    except DAMAGE as error:
        raise RollbookError(f"this file is damaged: a part of it has the wrong shape ({error!r:.100}).") from None
    return [Source(file, tables[0].title if len(tables) == 1 else title, tables)]


def _roll_table(document: Mapping[str, Any]) -> Found:
    try:
        return foundry_in.read_roll_table(document)
    except RollbookError as error:
        found = Found(title=str(document["name"]))
        found.faults.append((1, f"{found.title}: {error}"))
        return found


def _exported(file: Path, title: str, data: Mapping[str, Any]) -> list[Source]:
    """Rollbook's own JSON, which is the content format."""
    if data["format"] != FORMAT:
        raise RollbookError(f"format {data['format']} is from a newer Rollbook. Update this one.")
    tables = []
    for name, table in data["tables"].items():
        tables.append(found := Found(title=str(table.get("title", ""))))
        found.id, found.head = name, {key: value for key, value in table.items() if key not in ("title", "rows")}
        found.head["dice"] = str(table.get("dice", ""))
        for key, row in table["rows"].items():
            found.add(1, map(str, row["text"]), key, **{k: v for k, v in row.items() if k not in ("text", "p")})
    if data.get("summaries") and tables:
        tables[0].notes.append((1, "summaries are Markdown, and are not imported."))
    settings = {key: str(data[key]) for key in ("about", "makers", "credit", "dice") if data.get(key)}
    others = {section: dict(data[section]) for section in OTHER_SECTIONS if data.get(section)}
    title = str(data.get("title") or title)
    # In a file of their own, rules cannot be printed into a text that happens to name them.
    rules = [Source(file, f"{title} rules", [], {}, {"rules": others.pop("rules")})] if "rules" in others else []
    return [Source(file, title, tables, settings, others), *rules]
