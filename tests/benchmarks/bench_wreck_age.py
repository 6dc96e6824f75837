"""Wreck Age's live odds in Chromium: from asking the engine for a form to its reply.

Set ROLLBOOK_TEST_SITE to the folder of a site that is already built, to skip the build.
"""

import os
import statistics
import tempfile
from pathlib import Path

import rollbook_site
from rollbook_site.browser import chromium
from tests.browser.conftest import ENGINE_READY
from tests.browser.hosting import ROOT, Site, build

# A reader takes this long to reach an input, and the page rehearses its tools meanwhile.
READING_MS = 2000
TIME = """async (request) => {
  const times = [];
  while (times.length < 9) {
    const start = performance.now();
    const reply = await engine.ask(request);
    if (reply.error) throw new Error(reply.error);
    times.push(performance.now() - start);
  }
  return times;
}"""


def cases():
    book = rollbook_site.load()
    crew = book.act(book.roll("wreck-age/crew"), "recruit", shooting=6, fighting=6, power=6, weapon1="plasma-caster")
    giants = {"crew": {"kind": "crew", "state": crew.state}, "attacker": "own-1", "defender": "own-1"}
    burst = {"attacker": "net-gun-hunter", "weapon": "assault-carbine", "shots": 3}
    return {
        "6 dice, Power 10, defence 6": ("attack", {"dice": 6, "target": 4, "power": 10, "defence": 6}),
        "the same, with failure and suppression": ("attack", giants),
        "a burst at one target": ("attack", burst),
        "a burst at three": ("attack", {**burst, "second": "yata", "third": "melky"}),
        "close combat to its end": ("close-combat", {}),
        "the same, with Fighting and Power 6": ("close-combat", giants),
    }


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        built = os.environ.get("ROLLBOOK_TEST_SITE") or build(ROOT, Path(folder, "built"))
        site = Site(Path(built), Path(folder, "served"))
        page = browser.new_page(service_workers="block")
        page.goto(site.url + "wreck-age/shooting/")
        page.evaluate(ENGINE_READY)
        page.wait_for_timeout(READING_MS)
        print(f"{'ms for exact odds (target: 100)':44}{'first':>8}{'median':>8}")
        for title, (what, inputs) in cases().items():
            request = {"op": "form", "game": "wreck-age", "what": what, "inputs": inputs}
            first, *rest = page.evaluate(TIME, request | {"figures": {"weapons/plasma-caster/power": 10}})
            print(f"{title:44}{first:8.1f}{statistics.median(rest):8.1f}", flush=True)
        site.stop()


if __name__ == "__main__":
    main()
