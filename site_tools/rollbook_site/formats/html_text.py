"""HTML as the text that it shows."""

import re
from html.parser import HTMLParser

from rollbook.text_tables.any_text import tidied

_BREAKS = {"p", "br", "div", "li", "tr", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = ("script", "style")


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._unseen = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._unseen = tag in _UNSEEN
        self.pieces.append("\n" if tag in _BREAKS else " " if tag in ("td", "th") else "")

    def handle_endtag(self, tag: str) -> None:
        self._unseen = False
        self.pieces.append("\n" if tag in _BREAKS else "")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.pieces.append(data.replace("\n", " "))


def paragraphs(html: str) -> list[str]:
    parser = _Text()
    # A "<" that opens no tag is text, and many of them would take the parser quadratic time.
    parser.feed(re.sub(r"<(?![^<>]*>)", "&lt;", html))
    parser.close()
    return [words for line in tidied("".join(parser.pieces)).split("\n") if (words := " ".join(line.split()))]
