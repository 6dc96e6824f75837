"""Tap to result in Chromium, with the engine ready: for a table of each game, and for every tool.

The clock runs from the click until the result is in the page and laid out.
Set ROLLBOOK_TEST_SITE to the folder of a site that is already built, to skip the build.
"""

import os
import statistics
import tempfile
from pathlib import Path

import rollbook_site
from rollbook_site.browser import chromium
from tests.browser.conftest import ENGINE_READY, FOLLOW_LINK
from tests.browser.hosting import ROOT, Site, build

TAPS = 15
TARGET_MS = {"table": 16, "tool": 50}
TAP = """async ([id, taps]) => {
  const button = document.querySelector(`[data-roll="${id}"]`);
  const result = button.closest(".rb-widget").querySelector("[data-result]");
  const times = [];
  button.scrollIntoView();
  while (times.length < taps) {
    await new Promise((rested) => setTimeout(rested, 60));
    const start = performance.now();
    await new Promise((done) => {
      const watcher = new MutationObserver(() => result.dataset.state !== "waiting" && done(watcher.disconnect()));
      watcher.observe(result, { attributeFilter: ["data-state"] });
      button.click();
    });
    result.getBoundingClientRect();
    times.push(performance.now() - start);
    if (result.dataset.state === "error") return [];
  }
  return times;
}"""


def subjects():
    """Every tool, and each game's first and longest table."""
    for game in rollbook_site.load().games.values():
        things = {thing["id"].partition("/")[2]: thing for thing in game.contents() if thing["url"]}
        tables = [name for name, thing in things.items() if thing["kind"] == "table"]
        longest = max(tables, key=lambda name: len(game.table(name).rows), default=None)
        yield from (things[name] for name in dict.fromkeys([*tables[:1], longest]) if name)
        yield from (thing for thing in things.values() if thing["kind"] == "tool")


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        built = os.environ.get("ROLLBOOK_TEST_SITE") or build(ROOT, Path(folder, "built"))
        site = Site(Path(built), Path(folder, "served"))
        page = browser.new_page(viewport={"width": 360, "height": 740}, service_workers="block")
        page.goto(site.url)
        page.evaluate(ENGINE_READY)
        print(f"{'ms from tap to result':44}{'first':>8}{'median':>8}{'slowest':>8}{'target':>8}")
        for thing in subjects():
            address = site.url + thing["url"].partition("#")[0]
            if page.url != address:
                page.evaluate(FOLLOW_LINK, address)
            if not (times := page.evaluate(TAP, [thing["id"], TAPS])):
                print(f"{thing['id']:44}needs inputs")
                continue
            first, *rest = times
            median, target = statistics.median(rest), TARGET_MS[thing["kind"]]
            verdict = "" if median <= target else "  missed"
            print(f"{thing['id']:44}{first:8.1f}{median:8.1f}{max(rest):8.1f}{target:8}{verdict}", flush=True)
        site.stop()


if __name__ == "__main__":
    main()
