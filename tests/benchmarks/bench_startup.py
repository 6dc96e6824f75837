"""From opening a page to its first result, beside stock Pyodide's bare start-up.

Both are served gzipped from this computer. Each visit starts a browser, and a repeat visit reuses its profile.
The pages time themselves, since a debugger's work on each request would count against them. Times are medians.
Set RUNS for more visits, and ROLLBOOK_TEST_SITE to the folder of a site that is already built, to skip the build.
"""

import json
import os
import shutil
import statistics
import subprocess
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

import rollbook_site
from rollbook_site.browser import FLAGS, find_chromium, playwright
from rollbook_site.runtime.toolchain import pyodide_folder
from tests.browser.hosting import ROOT, Site, build

RUNS = int(os.environ.get("RUNS", "3"))
GAME, TABLE = "wreck-age", "salvage"
TIMES_QUICKER = {"first visit": 2, "repeat visit": 3}
MOST_MEGABYTES = 5.5
ENGINE_FILES = ("/engine/", "/pyodide-", "/start.", "/python.", "/engine.", f"/{GAME}.")
STOCK_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage("ready");'
STOCK_START = 'new Promise((resolve) => (new Worker("worker.js", { type: "module" }).onmessage = resolve))'
TAP = """(what) => new Promise((resolve) => {
  const result = document.querySelector(`[data-result="${what}"]`);
  const start = performance.now();
  const watcher = new MutationObserver(() => {
    if (!["done", "error"].includes(result.dataset.state)) return;
    watcher.disconnect();
    resolve(result.dataset.state === "done" ? performance.now() - start : null);
  });
  watcher.observe(result, { attributes: true, childList: true, subtree: true });
  document.querySelector(`[data-roll="${what}"]`).click();
})"""
TAP_AT_ONCE = f"""new Promise((resolve) => addEventListener("DOMContentLoaded", () => setTimeout(resolve)))
  .then(() => ({TAP})("{GAME}/{TABLE}"))"""
REPORT = """<script>%s.then((worked) => {
  const paint = performance.getEntriesByName("first-contentful-paint")[0]?.startTime;
  fetch("/report?" + JSON.stringify([worked && performance.now(), paint]));
  navigator.serviceWorker.ready.then(() => fetch("/kept"));
})</script>"""
# The browser's own start is not the page's.
LOBBY = "<script>setTimeout(() => location.replace(location.hash.slice(1)), 1200)</script>"


class Line:
    """One connection's worth of bandwidth, shared by all downloads."""

    def __init__(self, megabits):
        self.megabits, self.free_at, self.lock = megabits, 0.0, threading.Lock()

    def __call__(self, size):
        with self.lock:
            self.free_at = max(self.free_at, time.monotonic()) + size * 8 / (self.megabits * 1e6)
            done_at = self.free_at
        time.sleep(max(0, done_at - time.monotonic()))


class Contender:
    """A site with one page that reports how long it took."""

    def __init__(self, built, scratch, path, work, program):
        self.site, self.program, self.profile = Site(built, scratch), program, f"{scratch}-profile"
        self.url = self.site.url + path
        page = self.site.dir / path / "index.html"
        page.write_text(page.read_text().replace("</title>", "</title>" + REPORT % work, 1))
        self.works_offline = (self.site.dir / "app.webmanifest").exists()
        if self.works_offline:
            self.site.write_offline_files(serving=False)
        self.site.compress()
        self.lobby = scratch / "lobby.html"
        self.lobby.write_text(LOBBY)

    def heard(self, start):
        for _ in range(1200):
            if found := [path for path in self.site.requests if path.startswith(start)]:
                return unquote(found[0].removeprefix(start))
            time.sleep(0.1)
        raise TimeoutError(f"{self.url} never sent {start}")

    def visit(self, profile=None, stay=True):
        """Milliseconds to the result and to the first paint. With `stay`, the browser then fills its caches."""
        self.site.requests.clear()
        flags = ["--headless", "--no-first-run", "--disable-sync", *FLAGS, *["--no-sandbox"] * (os.geteuid() == 0)]
        command = [
            self.program,
            *flags,
            f"--user-data-dir={profile or self.profile}",
            f"{self.lobby.as_uri()}#{self.url}",
        ]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
            try:
                times = json.loads(self.heard("/report?"))
                if stay and self.works_offline:
                    self.heard("/kept")
                time.sleep(stay)
                return times
            finally:
                browser.terminate()

    def first_visit(self, megabits=None):
        if megabits:
            self.site.pace = Line(megabits)
        with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            times = self.visit(profile, stay=False)
        vars(self.site).pop("pace", None)
        return times

    def megabytes(self, wanted=bool):
        """Of the last visit's downloads."""
        files = {
            self.site.dir / path / ("index.html" * path.endswith("/")) for path in filter(wanted, self.site.requests)
        }
        return sum(len(self.site.compressed.get(file) or file.read_bytes()) for file in files if file.is_file()) / 1e6


def stock_site(folder):
    shutil.copytree(pyodide_folder(), folder)
    (folder / "worker.js").write_text(STOCK_WORKER)
    (folder / "index.html").write_text("<!doctype html><title>Stock</title>Stock")
    return folder


def row(work, ours, stock, target="", is_met=None, unit="ms", digits=0):
    verdict = f"   {target}: {'met' if is_met else 'missed'}" if target else ""
    print(f"{work:32}{ours:9.{digits}f} {unit}{stock:9.{digits}f} {unit}{stock / ours:7.1f}x{verdict}", flush=True)


def race(work, runs):
    ours, stock = (statistics.median(took for took, _ in visits) for visits in zip(*runs, strict=True))
    row(work, ours, stock, f"target {TIMES_QUICKER[work]}x", stock / ours >= TIMES_QUICKER[work])


def main(scratch):
    with playwright() as driver:
        program = find_chromium(driver)
    book = rollbook_site.load()
    given = os.environ.get("ROLLBOOK_TEST_SITE")
    built = Path(given) if given else build(ROOT, scratch / "built")
    ours = Contender(built, scratch / "ours", book.games[GAME].url(TABLE).partition("#")[0], TAP_AT_ONCE, program)
    stock = Contender(stock_site(scratch / "pyodide"), scratch / "stock", "", STOCK_START, program)

    print(f"{'':32}{'Rollbook':>12}{'stock':>12}")
    both = (ours, stock)
    # The last of the first visits leaves the profile for the repeat visits.
    firsts = [[each.first_visit() for each in both] for _ in range(RUNS - 1)]
    race("first visit", [*firsts, [each.visit() for each in both]])
    race("repeat visit", [[each.visit() for each in both] for _ in range(RUNS)])
    slow, painted = ours.first_visit(10)
    row("first visit at 10 Mbit/s", slow, stock.first_visit(10)[0])
    engine = ours.megabytes(lambda path: any(part in path for part in ENGINE_FILES))
    target = f"target {MOST_MEGABYTES} MB"
    row("engine and one game, gzipped", engine, stock.megabytes(), target, engine <= MOST_MEGABYTES, "MB", 2)

    ours.site.broken.append("engine/worker.js")
    print(
        f"\nFirst paint at 10 Mbit/s: {painted:.0f} ms, and {ours.first_visit(10)[1]:.0f} ms with no engine to fetch."
    )


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        main(Path(folder))
