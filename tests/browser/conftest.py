"""Real Chromium, real Pyodide, and the built site under a sub-path.

Set ROLLBOOK_TEST_SITE to the folder of a site that is already built, to skip the build.
"""

import fcntl
import os
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from rollbook_site.browser import chromium
from tests.browser import marsh
from tests.browser.hosting import ROOT, Site, build

PATIENCE_MS = 30_000
ENGINE_READY = """async () => {
  const client = await import(document.querySelector('script[src$="engine/client.js"]').src);
  window.engine = client;
  await new Promise((resolve, reject) => client.onStatus(({ state, message }) => {
    if (state === "ready") resolve();
    if (state === "failed") reject(new Error(message));
  }));
}"""
FOLLOW_LINK = """url => new Promise(async (resolve) => {
  // The theme swaps pages in place only once it has read the sitemap.
  if (!window.hasSitemap) {
    while (!performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/sitemap.xml"))) {
      await new Promise(requestAnimationFrame);
    }
    window.hasSitemap = await new Promise((rested) => setTimeout(rested, 100, true));
  }
  let armed = false;
  const watching = document$.subscribe(() => armed && (watching.unsubscribe(), setTimeout(resolve)));
  armed = true;
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href: url }));
  link.click();
  link.remove();
})"""


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    if given := os.environ.get("ROLLBOOK_TEST_SITE"):
        return Path(given).resolve()
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with (shared / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "site").exists():
            build(ROOT, shared / "unfinished-site").rename(shared / "site")
    return shared / "site"


@pytest.fixture(scope="session")
def serve(tmp_path_factory):
    """serve(folder) serves a copy of a built site, and gives its `Site`."""
    with ExitStack() as stack:

        def start(built):
            site = Site(built, tmp_path_factory.mktemp("served"))
            stack.callback(site.stop)
            return site

        yield start


@pytest.fixture(scope="session")
def site(serve, built_site):
    return serve(built_site)


@pytest.fixture(scope="session")
def site_url(site):
    return site.url


@pytest.fixture(scope="session")
def site_dir(site):
    return site.dir


@pytest.fixture(scope="session")
def build_site(tmp_path_factory):
    """build_site({"content/mine/game.yml": "...", ...}) builds a small site, and gives its folder."""

    def make(files):
        project = tmp_path_factory.mktemp("project")
        defaults = {"mkdocs.yml": (ROOT / "mkdocs.yml").read_text(), "content/index.md": "# Home\n"}
        for name, content in {**defaults, **files}.items():
            (project / name).parent.mkdir(parents=True, exist_ok=True)
            (project / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return build(project, project / "site")

    return make


@pytest.fixture(scope="session")
def marsh_site(build_site):
    return build_site(marsh.FILES)


@pytest.fixture(scope="session")
def make_site(build_site, serve):
    """make_site(files) builds and serves a small site, and gives its `Site`, which has `.url` and `.dir`."""
    return lambda files: serve(build_site(files))


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@contextmanager
def watched_context(browser, faults, **options):
    """A context that notes each uncaught error, and each request that leaves this computer."""

    def check(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            faults.append(f"request to {request.url}")

    with browser.new_context(**{"service_workers": "block", **options}) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error.stack or error.error.message))
        context.on("request", check)
        yield context


@pytest.fixture
def new_page(browser):
    """new_page(**options) is a page on another device. The options are those of Playwright's `new_context`."""
    faults = []
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(watched_context(browser, faults, **options)).new_page()
    assert not faults


@pytest.fixture
def page(new_page):
    """A first visit, with no service worker."""
    return new_page()


@pytest.fixture(scope="session")
def engine_ready():
    """engine_ready(page) waits for the engine, and leaves client.js in `window.engine`."""
    return lambda page: page.evaluate(ENGINE_READY)


@pytest.fixture(scope="session")
def follow():
    """follow(page, url) goes to another page as a link does, so that the engine lives on."""
    return lambda page, url: page.evaluate(FOLLOW_LINK, url)


@pytest.fixture(scope="session")
def shared_tab(browser):
    faults = []
    with watched_context(browser, faults, permissions=["clipboard-read", "clipboard-write"]) as context:
        yield context.new_page(), faults


@pytest.fixture
def visit(shared_tab, site_url, engine_ready, follow):
    """visit("aftermath/") opens a page of the bundled site in one tab, whose engine serves test after test.

    Each test starts with empty local storage. Use `page` for a test that needs a new tab or a new start.
    """
    tab, faults = shared_tab
    size = tab.viewport_size

    def open_page(path=""):
        if not tab.url.startswith(site_url):
            tab.goto(site_url)
        if urlsplit(tab.url).path == urlsplit(site_url + path).path:
            follow(tab, site_url + ("" if urlsplit(path).path else "credits/"))
        follow(tab, site_url + path)
        engine_ready(tab)
        return tab

    yield open_page
    if tab.url.startswith(site_url):
        tab.evaluate("""() => {
          for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
          localStorage.clear();
          sessionStorage.clear();
        }""")
    tab.set_viewport_size(size)
    found, faults[:] = faults[:], []
    assert not found
