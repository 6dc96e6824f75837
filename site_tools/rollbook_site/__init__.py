"""Build time: content, pages, cards, the browser's runtime and the command line."""

from rollbook_site.book import Book, load

__all__ = ["Book", "load"]
