"""PDFs, made by running the site's own layout in Chromium."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from rollbook.entries import value_text
from rollbook.game import Game
from rollbook_site.cards.decks import Job
from rollbook_site.runtime.scripts import QR_ENCODER, WEB
from rollbook_site.runtime.toolchain import qr_encoder

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Route

# Scripts cannot be imported from files, so the page has an address. Every request is answered here, or refused.
ORIGIN = "http://rollbook.invalid/"
SCRIPT = "text/javascript"
LAY_OUT = "async (job) => (await import('./cards/headless.js')).prepare(job)"


class Options(NamedTuple):
    """As in web/cards/geometry.js. The offsets are in millimetres."""

    size: str = "poker"
    paper: str = "a4"
    sides: str = "fronts"
    bleed: bool = False
    right: float = 0
    down: float = 0


class Printed(NamedTuple):
    pdf: bytes
    summary: str


class Printer:
    def __init__(self, browser: Browser) -> None:
        self.page = browser.new_page()
        self.page.route("**/*", _answer)
        self.page.goto(ORIGIN)

    def lay_out(
        self, game: Game, job: Job, face: Callable[[str], str], options: Options, codes: Mapping[str, str] | None = None
    ) -> str:
        """Put the job's pages in the browser, and say what they come to. `codes` are where QR codes lead, by ref."""
        if codes:
            encoder = qr_encoder()
            self.page.route(ORIGIN + QR_ENCODER, lambda route: route.fulfill(content_type=SCRIPT, body=encoder))
        request: dict[str, Any] = {
            "title": f"{game.title}: {job.title}",
            "layout": job.layout,
            "groups": job.groups,
            "faces": {ref: face(ref) for ref in set(job.refs)},
            "figures": {f"{game.id}/{name}": value_text(value) for name, value in game.own_figures.items()},
            "codes": dict(codes or {}),
            "options": options._asdict(),
        }
        return str(self.page.evaluate(LAY_OUT, request))

    def print(
        self, game: Game, job: Job, face: Callable[[str], str], options: Options, codes: Mapping[str, str] | None = None
    ) -> Printed:
        summary = self.lay_out(game, job, face, options, codes)
        return Printed(self.page.pdf(prefer_css_page_size=True), summary)


def _answer(route: Route) -> None:
    url = route.request.url
    file = (WEB / url.removeprefix(ORIGIN)).resolve()
    if url == ORIGIN:
        route.fulfill(content_type="text/html; charset=utf-8", body='<!doctype html><html lang="en"><body>')
    elif url.startswith(ORIGIN) and file.is_relative_to(WEB) and file.is_file():
        route.fulfill(path=file, content_type="text/css" if file.suffix == ".css" else SCRIPT)
    else:
        route.abort()
