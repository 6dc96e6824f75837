"""The one renderer: blocks and forms to HTML, at build time and in the page."""

from rollbook.render.blocks import blocks_html, figure_html, mark_html
from rollbook.render.chances import chance_parts, percent
from rollbook.render.forms import form_html
from rollbook.render.prose import cell_html, prose_html, prose_spans

__all__ = [
    "blocks_html",
    "cell_html",
    "chance_parts",
    "figure_html",
    "form_html",
    "mark_html",
    "percent",
    "prose_html",
    "prose_spans",
]
