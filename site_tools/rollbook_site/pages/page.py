"""A page: Markdown, with a slot wherever finished HTML goes."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rollbook_site.pages.source import as_html

# Private-use characters, which Markdown passes through. It would be slow to read the HTML itself, and might change it.
SLOT_START, SLOT_END = "\ue0f0", "\ue0f1"
SLOT = re.compile(rf"(<p>)?{SLOT_START}(\d+){SLOT_END}(?(1)\s*</p>)")
SITE_LINK = re.compile(r'<a\b[^<>]*? data-site="([^"]*)"')
ELEMENT_ID = re.compile(r'<\w+ id="([^"]+)"')


class Block(NamedTuple):
    html: str
    searchable: str = ""  # The same words in bare HTML, without controls or odds.


@dataclass
class Page:
    path: str  # Of its Markdown, from the site's root.
    url: str
    game: str = ""
    front_matter: str = ""
    markdown: str = ""
    blocks: list[Block] = field(default_factory=list)

    @property
    def root(self) -> str:
        return "../" * self.url.count("/") or "./"

    @property
    def anchors(self) -> set[str]:
        return {anchor for block in self.blocks for anchor in ELEMENT_ID.findall(block.html)}

    def copy(self) -> Page:
        return replace(self, blocks=list(self.blocks))

    def slot(self, block: Block) -> str:
        """Keep a block, and give the Markdown that stands for it."""
        self.blocks.append(block._replace(html=self.linked(str(block.html))))
        return f"{SLOT_START}{len(self.blocks) - 1}{SLOT_END}"

    def linked(self, html: str) -> str:
        """Complete the links from the site's root, so that they work without JavaScript."""
        if not self.path:  # Part of some page yet to be chosen.
            return html
        return SITE_LINK.sub(lambda link: f'{link[0]} href="{self.root}{link[1]}"', html)

    def filled(self, html: str) -> str:
        return SLOT.sub(lambda slot: self.blocks[int(slot[2])].html, html)

    def searchable(self, html: str) -> str:
        return SLOT.sub(lambda slot: self.blocks[int(slot[2])].searchable, html)

    def standalone(self) -> str:
        """The page as Markdown that needs no plugin."""
        return self.front_matter + SLOT.sub(lambda slot: as_html(self.blocks[int(slot[2])].html), self.markdown)
