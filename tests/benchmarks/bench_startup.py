"""From opening a page to its first result, beside stock Pyodide's bare start-up; then from a tap to its result.

Both are served gzipped from this computer, to a browser with a new profile on disk. Times are medians.
"""

import os
import shutil
import statistics
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import rollbook_site
from rollbook_site.browser import FLAGS, find_chromium, playwright
from rollbook_site.runtime.toolchain import pyodide_folder
from tests.browser.hosting import ROOT, Site, build

RUNS = int(os.environ.get("RUNS", "5"))
TAPS = 7
GAME, TABLE = "wreck-age", "salvage"
STOCK_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage("ready");'
STOCK_PAGE = """<!doctype html><script>
window.finished = new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
});
</script>Stock"""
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
TAP_AT_ONCE = f"""window.finished = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve))
  .then(() => new Promise((resolve) => setTimeout(resolve)))
  .then(() => ({TAP})("{GAME}/{TABLE}"))
  .then((took) => took && performance.now());"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"


class Line:
    """One connection's worth of bandwidth, shared by all downloads."""

    def __init__(self, megabits):
        self.megabits, self.free_at, self.lock = megabits, 0.0, threading.Lock()

    def __call__(self, size):
        with self.lock:
            self.free_at = max(self.free_at, time.monotonic()) + size * 8 / (self.megabits * 1e6)
            done_at = self.free_at
        time.sleep(max(0, done_at - time.monotonic()))


@contextmanager
def new_profile(driver, **options):
    with TemporaryDirectory() as profile:
        path = find_chromium(driver)
        with driver.chromium.launch_persistent_context(profile, executable_path=path, args=FLAGS, **options) as context:
            context.set_default_timeout(120_000)
            time.sleep(1)  # The browser's own start is not the page's.
            yield context


def open_once(context, url, ours):
    """Milliseconds to the result and to the first paint, in a new tab."""
    page = context.new_page()
    if ours:
        page.add_init_script(TAP_AT_ONCE)
    time.sleep(0.5)
    page.goto(url, wait_until="commit")
    page.wait_for_function("window.finished !== undefined", polling=100)
    times = page.evaluate("finished"), page.evaluate(FIRST_PAINT)
    return page, times


def visits(driver, url, ours):
    """A first visit and, after one more to fill the browser's caches of compiled code, a repeat visit."""
    times = []
    with new_profile(driver) as context:
        for _ in range(3):
            page, (finished, _) = open_once(context, url, ours)
            times.append(finished)
            if ours:
                page.wait_for_function("navigator.serviceWorker.controller", polling=200)
            time.sleep(0.5)
            page.close()
    return times[0], times[2]


def slow_visit(driver, site, url, ours):
    site.pace = Line(10)
    with new_profile(driver, service_workers="block") as context:
        times = open_once(context, url, ours)[1]
    del site.pace
    return times


def taps(driver, site, book):
    """The time of a tap on each tool and on every tenth table, by kind and id."""
    times = {"table": {}, "tool": {}}
    with new_profile(driver, service_workers="block") as context:
        page = context.new_page()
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
    (folder / "index.html").write_text(STOCK_PAGE)
    return folder


def megabytes(site, wanted):
    files = {site.dir / path for path in site.requests if wanted(path)}
    return sum(len(site.compressed.get(file) or file.read_bytes()) for file in files if file.is_file()) / 1e6


def row(work, ours, stock, unit="ms", digits=0):
    print(f"{work:44}{ours:9.{digits}f} {unit}{stock:9.{digits}f} {unit}{stock / ours:7.1f}x", flush=True)


def main(scratch, driver):
    book = rollbook_site.load()
    given = os.environ.get("ROLLBOOK_TEST_SITE")
    ours = Site(Path(given) if given else build(ROOT, scratch / "built"), scratch / "ours")
    stock = Site(stock_site(scratch / "pyodide"), scratch / "stock")
    ours.compress()
    stock.compress()
    url = ours.url + book.games[GAME].url(TABLE).partition("#")[0]

    print(f"{'':44}{'Rollbook':>12}{'stock':>12}")
    slow, painted = slow_visit(driver, ours, url, ours=True)
    row("first visit at 10 Mbit/s", slow, slow_visit(driver, stock, stock.url, ours=False)[0])
    engine = megabytes(ours, lambda path: "/engine/" in path or path.endswith((".mjs", ".wasm", ".bin", ".json")))
    row("engine and one game, gzipped", engine, megabytes(stock, bool), "MB", 2)
    runs = [(*visits(driver, url, ours=True), *visits(driver, stock.url, ours=False)) for _ in range(RUNS)]
    first, repeat, stock_first, stock_repeat = map(statistics.median, zip(*runs, strict=True))
    row("first visit", first, stock_first)
    row("repeat visit", repeat, stock_repeat)

    ours.broken.append("engine/worker.js")
    alone = slow_visit(driver, ours, url, ours=True)[1]
    ours.broken.clear()
    print(f"\nFirst paint at 10 Mbit/s: {painted:.0f} ms, and {alone:.0f} ms with no engine to fetch.")
    print(f"The whole site, kept for offline use: {megabytes(ours, bool):.1f} MB gzipped.\n")
    for kind, times in taps(driver, ours, book).items():
        slowest = sorted(times, key=times.get, reverse=True)[:3]
        print(
            f"Tap to result, {len(times)} {kind}s: median {statistics.median(times.values()):.1f} ms; slowest", end=" "
        )
        print(", ".join(f"{what} {times[what]:.1f} ms" for what in slowest))


if __name__ == "__main__":
    with TemporaryDirectory() as folder, playwright() as started:
        main(Path(folder), started)
