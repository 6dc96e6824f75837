"""A game's page of cards. It holds every face once, and reads and prints as it stands if there is no JavaScript."""

from __future__ import annotations

import re
from collections.abc import Iterable

from rollbook.game import Game
from rollbook.render.markup import element, text
from rollbook_site.cards.decks import Job, Ready

# Three cards must fit across A4. In a stylesheet, this would hold for every page of the site.
NARROW_MARGINS = '<style media="(scripting: none)">@page { margin: 7mm }</style>'
DOWNLOADS = re.compile(r'(<div class="rb-downloads">).*?(</div>)', re.DOTALL)


def cards_html(game: Game) -> str:
    """Empty for a game with nothing to print."""
    ready = Ready(game)
    places: dict[str, int] = {}
    sections = []
    for job in ready.jobs:
        new = [ref for ref in dict.fromkeys(job.refs) if ref not in places]
        places |= {ref: place for place, ref in enumerate(new, len(places))}
        sections.append(
            element(
                "section",
                "",
                element("h2", "", text(job.title)) + "".join(map(ready.face, new)),
                data_job=job.id,
                data_layout=job.layout,
                data_faces=[[places[ref] for ref in group] for group in job.groups],
            )
        )
    parts = NARROW_MARGINS + '<div class="rb-downloads"></div>' + element("div", "rb-faces-ready", "".join(sections))
    return element("div", "", parts, data_app="cards") if sections else ""


def with_downloads(page: str, files: Iterable[tuple[Job, dict[str, str]]]) -> str:
    """The built page, with links to each job's PDFs, which are given by the name of their paper."""
    lines = []
    for job, links in files:
        papers = (
            element("a", "", paper, href=link, target="_blank", aria_label=f"{job.title}, PDF for {paper} paper")
            for paper, link in links.items()
        )
        lines.append(element("li", "", element("span", "", text(job.title)) + " ".join(papers)))
    listed = element(
        "details", "rb-group", "<summary>Ready PDFs</summary>" + element("ul", "", "".join(lines)), data_fold=True
    )
    return DOWNLOADS.sub(lambda found: found[1] + listed + found[2], page, count=1)
