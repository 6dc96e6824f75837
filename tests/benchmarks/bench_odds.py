"""Live odds in Chromium, for Wreck Age's combat and Aftermath's world: from asking for a form to the reply.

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
FIGURES = {"wreck-age": {"weapons/plasma-caster/power": 10}}
TIME = """async (request) => {
  const times = [];
  while (times.length < 9) {
    const start = performance.now();
    const reply = await engine.ask(request);
    if (reply.error) throw new Error(reply.error);
    if (!reply.html.includes("rb-chart")) throw new Error("The form shows no odds.");
    times.push(performance.now() - start);
  }
  return times;
}"""


def combat_cases(book):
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


def world_cases(book):
    steps = book.games["aftermath"].generator("world-tables").steps
    return {step.name: ("world", {"odds-of": step.name}) for step in steps}


def report(page, game, cases, target):
    page.evaluate(ENGINE_READY)
    page.wait_for_timeout(READING_MS)
    print(f"{f'{game}: ms for exact odds (target: {target})':48}{'first':>8}{'median':>8}")
    for title, (what, inputs) in cases.items():
        request = {"op": "form", "game": game, "what": what, "inputs": inputs, "figures": FIGURES.get(game)}
        first, *rest = page.evaluate(TIME, request)
        print(f"  {title:46}{first:8.1f}{statistics.median(rest):8.1f}", flush=True)


def main():
    book = rollbook_site.load()
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        built = os.environ.get("ROLLBOOK_TEST_SITE") or build(ROOT, Path(folder, "built"))
        site = Site(Path(built), Path(folder, "served"))
        page = browser.new_page(service_workers="block")
        page.goto(site.url + "wreck-age/shooting/")
        report(page, "wreck-age", combat_cases(book), 100)
        page.goto(site.url + book.games["aftermath"].url("world"))
        report(page, "aftermath", world_cases(book), 1000)
        site.stop()


if __name__ == "__main__":
    main()
