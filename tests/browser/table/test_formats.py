"""A library file and a link, as format 1 wrote them. Readers hold such things, so these two files never change."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.table.player import exported, grit, import_file, roll, sheet, shown, tap, widget

FORMAT_1 = Path(__file__).parent / "format-1"


def test_a_link_of_format_1_opens_whole(go):
    app = go((FORMAT_1 / "link.txt").read_text().strip()).locator("[data-app]")
    assert "Winter, Thick ice, 77 miles" in shown(app)
    expect(app.locator(".rb-result-name")).to_have_text("Über die Fähre")
    expect(app.locator(".rb-result-notes")).to_have_text("Bring rope.")
    expect(app.get_by_label("Unlock Miles")).to_be_visible()
    tap(app, "Reroll Water")
    assert "Winter" in shown(app)
    assert "77 miles" in roll(app)


def test_a_library_of_format_1_opens_whole(go):
    file = (FORMAT_1 / "library.json").read_text()
    page = go("library/")
    expect(import_file(page, file)).to_have_text("Imported 7 from mine.json.")
    assert json.loads(exported(page)) == json.loads(file)
    expect(page.locator("#log li")).to_have_count(4)
    page.locator("#saved").get_by_text("Über die Fähre").click()
    assert "Winter, Thick ice, 77 miles" in shown(sheet(page))
    expect(sheet(page).locator(".rb-result-notes")).to_have_text("Bring rope.")
    expect(go("screen/").locator(".rb-panel h2")).to_have_text("Wade across")
    expect(go("deck/").locator(".rb-held li")).to_contain_text("Weather")
    expect(go().locator('[data-figure="marsh/tide"]')).to_have_text("daily")

    fight, train = widget(go("marsh/fights/"), "fight"), widget(page, "train")
    expect(grit(fight)).to_have_text(["14 / 14", "8 / 9"])
    tap(fight, "Eel: Grit -1")
    expect(grit(fight)).to_have_text(["14 / 14", "7 / 9"])
    train.get_by_role("combobox").select_option(label="Wren")
    assert "15" in roll(train)
