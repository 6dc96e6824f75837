from playwright.sync_api import expect

from tests.browser.table.player import roll, save, settled, sheet, shown, tap, toast, widget


def test_the_screen_holds_pinned_things_in_order(go):
    page = go("screen/")
    tap(page, "Marsh Tales")
    for words in ("wade", "d20+1"):
        page.get_by_label("Find something").fill(words)
        page.keyboard.press("Enter")
    titles = page.locator(".rb-panel h2")
    expect(titles).to_have_text(["Weather", "Wade across", "d20+1"])
    weather = widget(page, "weather")
    expect(weather.locator("tr[data-row]")).to_have_count(4)
    roll(weather, "1 1")
    expect(weather.locator(".rb-lit")).to_contain_text("Fog")
    tap(page, "Move Weather later")
    tap(page, "Unpin d20+1")
    assert "Fog" in shown(weather)
    go("screen/")
    expect(titles).to_have_text(["Wade across", "Weather"])


def test_pasted_tables_pin_and_save_with_their_text(go):
    paste = go("paste/").locator(".rb-widget")
    for title, text in (("Birds", "1-3 Heron\n4-6 Bittern"), ("Fish", "1-3 Eel\n4-6 Pike")):
        paste.get_by_label("Your table").fill(text)
        paste.get_by_label("Title").fill(title)
        tap(paste, "Pin")
    assert "Pike" in roll(paste, "5")
    save(paste, "Catch")
    page = go("screen/")
    expect(page.locator(".rb-panel h2")).to_have_text(["Birds", "Fish"])
    assert "Bittern" in roll(page.locator(".rb-panel").first, "5")
    go("library/").locator("#saved strong").click()
    assert "Eel" in roll(sheet(page), "1")


def test_rules_and_catalogs_go_on_the_screen_and_open_from_the_quick_box(go, marsh):
    page = go()
    tap(page, "Pin Sinking to your screen")
    tap(page, "Pin Boats to your screen")
    rule, boats = (go("screen/").locator(".rb-panel").nth(at) for at in (0, 1))
    expect(rule.get_by_role("link", name="Weather")).to_have_attribute("href", f"{marsh.url}marsh/#at-weather")
    tap(rule, "d4")
    settled(toast(page))
    boats.get_by_label("Filter Boats").fill("cora")
    expect(boats.locator("tbody:visible th")).to_have_text(["Coracle"])
    tap(page, "Quick roll")
    sheet(page).get_by_role("searchbox").fill("sink")
    page.keyboard.press("Enter")
    expect(sheet(page)).to_contain_text("Who stands still sinks")
