import pytest
from playwright.sync_api import expect

from tests.browser.marsh import FILES, tap

CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state;
}"""
MEMORY_KEPT = """async (root) => {
  for (let tries = 0; tries < 300; tries++) {
    if (await caches.match(`${root}?memory`)) return;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""
DAMAGE_MEMORY = """async (root) => {
  const cache = await caches.open(`rollbook ${root}`);
  const kept = await cache.match(`${root}?memory`);
  await cache.put(`${root}?memory`, new Response((await kept.blob()).slice(0, -1000), { headers: kept.headers }));
}"""


@pytest.fixture
def visited(new_page, serve, marsh_site):
    site, page = serve(marsh_site), new_page(service_workers="allow")
    page.goto(site.url + "moor/")
    page.wait_for_function(CONTROLLED)
    return site, page


def test_after_one_visit_pages_search_and_tools_work_with_the_server_stopped(visited, engine_ready):
    site, page = visited
    devtools = page.context.new_cdp_session(page)
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    site.stop()
    devtools.send("Network.clearBrowserCache")

    page.goto(site.url + "marsh?from=a-friend")
    assert "Old" in tap(page, "marsh/weather")
    engine_ready(page)
    assert "2027" in page.evaluate("engine.ask({op: 'run', game: 'marsh', what: 'colour'})")["result"]["text"]
    page.locator("[data-md-component=search-query]").press_sequentially("squall")
    expect(page.locator(".md-search-result__link").first).to_contain_text("Moor", timeout=30_000)
    assert page.goto(site.url + "no/such/page/").status == 404


def test_a_new_deploy_is_picked_up_whole_or_not_at_all(visited, build_site, engine_ready):
    site, page = visited
    tables = "content/marsh/tables.yml"
    site.deploy(build_site({**FILES, tables: FILES[tables].replace("Old", "New")}))

    site.broken.append("rollbook/marsh.")
    assert page.evaluate(UPDATE) == "redundant"
    assert "New fog" not in page.evaluate("url => fetch(url).then((page) => page.text())", site.url + "marsh/")

    site.broken.clear()
    site.requests.clear()
    assert page.evaluate(UPDATE) == "activated"
    assert not [path for path in site.requests if "pyodide" in path]
    site.stop()

    # The open tab still gets the tables that its engine was built with, until it moves on.
    engine_ready(page)
    assert "Old" in page.evaluate("engine.ask({op: 'run', game: 'marsh', what: 'weather'})")["result"]["text"]
    with page.expect_event("load"):
        page.locator("a:visible", has_text="Marsh").first.click()
    assert "New" in tap(page, "marsh/weather")


def test_the_live_server_is_never_served_stale(visited):
    site, page = visited
    edited = site.dir / "moor/index.html"
    edited.write_text(edited.read_text().replace("Northerly", "Easterly"))
    site.write_offline_files(serving=True)
    page.reload()
    expect(page.get_by_text("Easterly squall")).to_be_visible(timeout=30_000)
    assert page.evaluate("caches.keys()") == []


def test_a_repeat_visit_resumes_python_with_fresh_dice_and_survives_a_damaged_copy(visited, engine_ready):
    site, page = visited

    def revisit():
        page.evaluate(MEMORY_KEPT, site.url)
        page.reload()
        engine_ready(page)
        worker = next(worker for worker in page.workers if "engine" in worker.url)
        fetched = worker.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
        runs = [{"what": "20d20", "seed": "7"}, {"what": "20d20"}, {"what": "unseeded"}]
        replies = [page.evaluate("run => engine.ask({op: 'run', game: 'marsh', ...run})", run) for run in runs]
        return not any("/python." in name for name in fetched), *(reply["result"] for reply in replies)

    visits = [revisit(), revisit()]
    page.evaluate(DAMAGE_MEMORY, site.url)
    visits.append(revisit())
    resumed, seeded, *by_chance = zip(*visits, strict=True)
    assert resumed == (True, True, False)
    assert seeded[0] == seeded[1] == seeded[2]
    assert [len({str(result) for result in results}) for results in by_chance] == [3, 3]


def test_the_search_index_waits_for_a_search(page, serve, marsh_site):
    site = serve(marsh_site)
    page.goto(site.url + "marsh/")
    tap(page, "marsh/weather")
    assert "search/search_index.json" not in site.requests
    page.keyboard.press("/")
    page.keyboard.type("squall", delay=10)
    expect(page.locator(".md-search-result__link").first).to_contain_text("Moor", timeout=30_000)
