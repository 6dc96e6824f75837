"""The dice tables that are written in a game's pages."""

from collections.abc import Callable

from rollbook.errors import RollbookError
from rollbook.names import slug
from rollbook.text_tables.keys import is_dice
from rollbook.text_tables.markdown import read_markdown
from rollbook_site.content.draft import Draft
from rollbook_site.content.emphasis import styled_cells
from rollbook_site.content.page import Page
from rollbook_site.content.problems import located
from rollbook_site.content.text_tables import add_found, free_id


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
