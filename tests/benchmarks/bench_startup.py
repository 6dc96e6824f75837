"""From opening a page to its first result, beside stock Pyodide's bare start-up; then from a tap to its result.

Both are served gzipped from this computer. Each visit starts a browser, and a repeat visit reuses its profile.
The pages time themselves, since a debugger's work on each request would count against them. Times are medians.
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
from rollbook_site.browser import FLAGS, chromium, find_chromium, playwright
from rollbook_site.runtime.toolchain import pyodide_folder
from tests.browser.hosting import ROOT, Site, build

RUNS = int(os.environ.get("RUNS", "5"))
TAPS = 7
GAME, TABLE = "wreck-age", "salvage"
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
LOBBY = "<script>setTimeout(() => location.replace(location.hash.slice(1)), 2000)</script>"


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
        self.site, self.program = Site(built, scratch), program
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

    def visit(self, profile, stay=True):
        """Milliseconds to the result and to the first paint. With `stay`, the browser then fills its caches."""
        self.site.requests.clear()
        flags = ["--headless", "--no-first-run", "--disable-sync", *FLAGS, *["--no-sandbox"] * (os.geteuid() == 0)]
        command = [self.program, *flags, f"--user-data-dir={profile}", f"{self.lobby.as_uri()}#{self.url}"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
            try:
                times = json.loads(self.heard("/report?"))
                if stay and self.works_offline:
                    self.heard("/kept")
                time.sleep(stay)
                return times
            finally:
                browser.terminate()

    def visits(self):
        """A first visit and, after one more to fill the caches of compiled code, a repeat visit."""
        with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            return [self.visit(profile)[0] for _ in range(3)][::2]

    def slow_visit(self):
        self.site.pace = Line(10)
        with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
            times = self.visit(profile, stay=False)
        del self.site.pace
        return times

    def megabytes(self, wanted=bool):
        """Of the last visit's downloads."""
        files = {
            self.site.dir / path / ("index.html" * path.endswith("/")) for path in filter(wanted, self.site.requests)
        }
        return sum(len(self.site.compressed.get(file) or file.read_bytes()) for file in files if file.is_file()) / 1e6


def taps(site, book):
    """The time of a tap on each tool and on every tenth table, by kind and id."""
    times = {"table": {}, "tool": {}}
    with chromium() as browser:
        page = browser.new_page(service_workers="block")
        for name, game in book.games.items():
            for kind, ids in [("table", list(game.tables)[::10]), ("tool", game.tools)]:
                for url, what in sorted((game.url(ref).partition("#")[0], f"{name}/{ref}") for ref in ids):
                    if page.url != site.url + url:
                        page.goto(site.url + url)
                    if page.locator(f'[data-roll="{what}"]').count():
                        took = [page.evaluate(TAP, what) for _ in range(TAPS + 1)][1:]
                        if None not in took:
                            times[kind][what] = statistics.median(took)
    return times


def stock_site(folder):
    shutil.copytree(pyodide_folder(), folder)
    (folder / "worker.js").write_text(STOCK_WORKER)
    (folder / "index.html").write_text("<!doctype html><title>Stock</title>Stock")
    return folder


def row(work, ours, stock, unit="ms", digits=0):
    print(f"{work:44}{ours:9.{digits}f} {unit}{stock:9.{digits}f} {unit}{stock / ours:7.1f}x", flush=True)


def main(scratch):
    with playwright() as driver:
        program = find_chromium(driver)
    book = rollbook_site.load()
    given = os.environ.get("ROLLBOOK_TEST_SITE")
    built = Path(given) if given else build(ROOT, scratch / "built")
    ours = Contender(built, scratch / "ours", book.games[GAME].url(TABLE).partition("#")[0], TAP_AT_ONCE, program)
    stock = Contender(stock_site(scratch / "pyodide"), scratch / "stock", "", STOCK_START, program)

    print(f"{'':44}{'Rollbook':>12}{'stock':>12}")
    runs = [(*ours.visits(), *stock.visits()) for _ in range(RUNS)]
    first, repeat, stock_first, stock_repeat = map(statistics.median, zip(*runs, strict=True))
    row("first visit", first, stock_first)
    row("repeat visit", repeat, stock_repeat)
    slow, painted = ours.slow_visit()
    row("first visit at 10 Mbit/s", slow, stock.slow_visit()[0])
    engine = ours.megabytes(lambda path: any(part in path for part in ENGINE_FILES))
    row("engine and one game, gzipped", engine, stock.megabytes(), "MB", 2)

    ours.site.broken.append("engine/worker.js")
    print(f"\nFirst paint at 10 Mbit/s: {painted:.0f} ms, and {ours.slow_visit()[1]:.0f} ms with no engine to fetch.")
    for kind, times in taps(Site(built, scratch / "tapped"), book).items():
        slowest = sorted(times, key=times.get, reverse=True)[:3]
        print(
            f"Tap to result, {len(times)} {kind}s: median {statistics.median(times.values()):.1f} ms; slowest", end=" "
        )
        print(", ".join(f"{what} {times[what]:.1f} ms" for what in slowest))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
