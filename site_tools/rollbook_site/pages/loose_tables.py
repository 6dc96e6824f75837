"""Dice tables on a page that belongs to no game. Each stays as it is, and gains a button that rolls it."""

from contextlib import suppress

from rollbook import blocks
from rollbook.errors import RollbookError
from rollbook.game import Game
from rollbook.render import blocks_html
from rollbook.text_tables.markdown import read_markdown
from rollbook_site.pages.page import Block, Page


def add_roll_buttons(page: Page, written: str) -> str:
    """The paste tool rolls them. A table that it would refuse is left alone: the site built without Rollbook."""
    lines = written.split("\n")
    with suppress(RollbookError):
        for block in reversed(read_markdown(written, lists=False) if "|" in written else []):
            if block.rolls_as_it_stands and not any(found.built()[1] for found in block.tables):
                text = "\n".join(
                    line.removeprefix(block.margin) for line in lines[block.lines.start : block.lines.stop]
                )
                buttons = [
                    blocks.launch(
                        f"Roll: {found.title}" if found.title else "Roll",
                        "paste",
                        {"text": text, "title": found.title, "table": str(number)},
                    )
                    for number, found in enumerate(block.tables, 1)
                ]
                slot = page.slot(Block(f"<p>{blocks_html(buttons, Game({}))}</p>"))
                lines[block.lines.stop - 1] += f"\n{block.margin}\n{block.margin}{slot}\n{block.margin}"
    return "\n".join(lines)
