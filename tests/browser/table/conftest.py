"""A small game of its own, so that these tests do not change with the bundled ones."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.browser.conftest import watched_context

PHONE = {"width": 360, "height": 740}


@pytest.fixture(scope="session")
def marsh(make_site, serve):
    if built := os.environ.get("ROLLBOOK_TEST_MARSH"):
        return serve(Path(built))
    files = (path for path in (Path(__file__).parent / "marsh").iterdir() if path.is_file())
    return make_site({f"content/marsh/{path.name}": path.read_text() for path in files})


@pytest.fixture(scope="session")
def phone(browser):
    faults = []
    options = {"viewport": PHONE, "reduced_motion": "reduce", "permissions": ["clipboard-read", "clipboard-write"]}
    with watched_context(browser, faults, **options) as context:
        yield context.new_page(), faults


@pytest.fixture
def go(phone, marsh, follow):
    """go("library/") opens a page in one phone-sized tab, whose engine serves test after test."""
    tab, faults = phone

    def open_page(path="marsh/"):
        if not tab.url.startswith(marsh.url):
            tab.goto(marsh.url)
        if urlsplit(tab.url).path == urlsplit(marsh.url + path).path:
            follow(tab, marsh.url + ("" if path else "open/"))
        follow(tab, marsh.url + path)
        return tab

    yield open_page
    for other in tab.context.pages[1:]:
        other.close()
    if tab.url.startswith(marsh.url):
        tab.evaluate("""() => {
          for (const toast of document.querySelectorAll(".rb-toast")) toast.remove();
          for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
          localStorage.clear();
          sessionStorage.clear();
        }""")
    found, faults[:] = faults[:], []
    assert not found
