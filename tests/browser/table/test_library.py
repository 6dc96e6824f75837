import json

import pytest
from playwright.sync_api import expect

from tests.browser.table.player import (
    exported,
    import_file,
    more,
    roll,
    save,
    settled,
    sheet,
    tap,
    toast,
    widget,
)

FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(`another site ${key++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  configurable: true, get() { throw new DOMException("Denied", "SecurityError"); },
})"""


@pytest.fixture
def library(go):
    """The library page, with one journey saved."""
    journey = widget(go(), "journey")
    roll(journey, "1 5 77")
    save(journey, "North")
    return go("library/")


def names(page):
    return page.locator("#saved strong")


def test_a_long_log_keeps_its_older_rolls_as_lines(library, go):
    library.evaluate("""() => {
      const key = Object.keys(localStorage).find((key) => key.includes(":log/"));
      const entry = JSON.parse(localStorage[key]);
      entry.result.notes = "x".repeat(600_000);
      for (const age of [1, 2]) localStorage[key.replace(/log\\/.*/, `log/${age}`)] = JSON.stringify(entry);
    }""")
    roll(widget(go(), "weather"))
    library.wait_for_function("JSON.stringify(localStorage).length < 700_000")
    expect(go("library/").locator("#log li")).to_have_count(4)


def test_a_delete_and_a_save_over_can_be_undone(library):
    tap(library, "Delete North")
    expect(names(library)).to_have_count(0)
    tap(toast(library), "Undo")
    tap(library, "Delete North")
    tap(library, "Clear the log")
    library.locator("#deleted").get_by_role("button", name="North").click()
    names(library).click()
    more(sheet(library), "Reroll")
    settled(sheet(library))
    tap(sheet(library), "Save")
    expect(names(library)).to_have_count(1)
    tap(toast(library), "Keep both")
    expect(names(library)).to_have_count(2)


def test_an_export_carries_results_pins_and_figures(library, go):
    tap(widget(go(), "wade"), "Pin")
    library.locator('[data-figure="marsh/tide"]').click()
    sheet(library).get_by_label("Your figure").select_option("daily")
    tap(sheet(library), "Use it")
    file = exported(go("library/"))
    assert json.loads(file)["format"] == 1
    library.evaluate("localStorage.clear()")
    expect(import_file(library, "\ufeff" + file)).to_contain_text("Imported 3")
    expect(import_file(library, file)).to_contain_text("Already here: 3")
    expect(import_file(library, file.replace("North", "South").replace("daily", "hourly"))).to_contain_text(
        "Yours differ"
    )
    assert sorted(names(library).all_inner_texts()) == ["North", "South"]
    expect(go().locator('[data-figure="marsh/tide"]')).to_have_text("daily")
    expect(go("screen/").locator(".rb-panel h2")).to_have_text("Wade across")


def test_a_damaged_import_loses_nothing_and_says_why(library):
    file = exported(library)
    whole = json.loads(file)
    damaged = {
        file[:-30]: "cut short",
        "[1]": "not a Rollbook library",
        json.dumps(whole | {"format": 2}): "has format 2",
        json.dumps(whole | {"saved": 4}): 'its part "saved"',
        json.dumps(whole | {"saved": {"one": {"at": 1, "result": "?"}}}): 'skipped: saved "one"',
    }
    for text, words in damaged.items():
        expect(import_file(library, text)).to_contain_text(words)
        expect(names(library)).to_have_text(["North"])


def test_full_storage_says_so_and_keeps_what_it_can(library, go):
    library.evaluate(FILL_STORAGE)
    weather = widget(go(), "weather")
    roll(weather)
    expect(toast(library)).to_contain_text("storage is full")
    save(weather, "Rain")
    expect(toast(library)).to_contain_text("Rain is not stored")
    assert [one["result"]["name"] for one in json.loads(exported(toast(library)))["saved"].values()] == [
        "North",
        "Rain",
    ]
    expect(names(go("library/"))).to_have_text(["Rain", "North"])
    library.evaluate("localStorage.removeItem('another site 0')")
    tap(library, "Clear the log")
    assert library.evaluate("Object.keys(localStorage).filter(key => key.includes(':saved/')).length") == 2


def test_blocked_storage_says_so_and_still_rolls(page, marsh):
    page.add_init_script(BLOCK_STORAGE)
    page.goto(marsh.url + "marsh/fights/")
    hero = widget(page, "hero")
    roll(hero)
    expect(toast(page)).to_contain_text("blocks storage")
    save(hero, "Wren")
    expect(widget(page, "fight").get_by_label("Wren")).to_be_visible()


def test_two_sites_on_one_origin_keep_apart(library, marsh):
    def elsewhere(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace("/other/", "/repo/")))

    other = library.context.new_page()
    other.route("**/other/**", elsewhere)
    other.route("**/worker.js", lambda route: route.abort())
    other.goto(marsh.url.replace("/repo/", "/other/") + "library/")
    expect(other.locator("#saved")).to_contain_text("Nothing yet")
    expect(names(library)).to_have_text(["North"])


def test_a_tool_that_changes_a_saved_hero_saves_over_it(go):
    page = go("marsh/fights/")
    roll(widget(page, "hero"), "1")
    save(widget(page, "hero"), "Wren", "Swims.")
    train = widget(page, "train")
    train.get_by_role("combobox").select_option(label="Wren")
    assert "12" in roll(train)
    tap(train, "Save")
    expect(toast(page)).to_contain_text("Saved over Wren")
    tap(toast(page), "Dismiss")
    expect(train.locator(".rb-result-notes")).to_have_text("Swims.")
    assert "13" in roll(train)
    expect(names(go("library/"))).to_have_text(["Wren"])
