"""Tap to result in Chromium, with the engine ready: for two tables of each game, and for every tool.

The clock runs from the click until the result is in the page and laid out. The reader first looks at the page.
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

TAPS = 5
LOOK_MS = 400
SLOWEST_SHOWN = 5
TARGET_MS = {"table": 16, "tool": 50}
TAP = """async ([id, taps]) => {
  const button = document.querySelector(`[data-roll="${id}"]`);
  if (!button) return [];
  const result = button.closest(".rb-widget").querySelector("[data-result]");
  const times = [];
  button.scrollIntoView();
  while (times.length < taps) {
    await new Promise((rested) => setTimeout(rested, 50));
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


def report(kind, times):
    target = TARGET_MS[kind]
    print(f"\n{len(times)} {kind}s, target {target} ms")
    for label, pick in [("later taps", lambda taps: statistics.median(taps[1:])), ("first tap", lambda taps: taps[0])]:
        each = {name: pick(taps) for name, taps in times.items()}
        slowest = sorted(each, key=each.get, reverse=True)[:SLOWEST_SHOWN]
        missed = sum(took > target for took in each.values())
        verdict = f"missed by {missed}" if missed else "met"
        print(f"  {label:12}median {statistics.median(each.values()):5.1f} ms   {verdict}")
        print(f"  {'':12}slowest: {', '.join(f'{name} {each[name]:.0f}' for name in slowest)}")


def main():
    times, untimed = {kind: {} for kind in TARGET_MS}, []
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        built = os.environ.get("ROLLBOOK_TEST_SITE") or build(ROOT, Path(folder, "built"))
        site = Site(Path(built), Path(folder, "served"))
        page = browser.new_page(viewport={"width": 360, "height": 740}, service_workers="block")
        page.goto(site.url)
        page.evaluate(ENGINE_READY)
        for thing in sorted(subjects(), key=lambda thing: thing["url"]):
            address = site.url + thing["url"].partition("#")[0]
            if page.url != address:
                page.evaluate(FOLLOW_LINK, address)
                page.wait_for_timeout(LOOK_MS)
            if taps := page.evaluate(TAP, [thing["id"], TAPS]):
                times[thing["kind"]][thing["id"]] = taps
            else:
                untimed.append(thing["id"])
        site.stop()
    for kind, taken in times.items():
        report(kind, taken)
    print(f"\nNot timed, for they need inputs: {', '.join(untimed) or 'none'}")


if __name__ == "__main__":
    main()
