"""From a book to the pages and assets of its site, with no knowledge of MkDocs."""

from rollbook_site.pages.directives import summary_html
from rollbook_site.pages.site import Site, page_problems
from rollbook_site.pages.widgets import table_html

__all__ = ["Site", "page_problems", "summary_html", "table_html"]
