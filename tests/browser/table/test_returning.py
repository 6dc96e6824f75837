"""What the reader typed or rolled is still there when they come back to it."""

from playwright.sync_api import expect

from tests.browser.table.player import more, roll, save, sheet, shown, steer, tap, toast, widget


def test_back_and_a_reload_bring_back_answers_results_and_the_place(go):
    page = go()
    wade, weather, journey = (widget(page, what) for what in ("wade", "weather", "journey"))
    weather.get_by_label("Modifier").fill("2")
    roll(journey, "1 5 77")
    steer(journey, "Lock Miles")
    save(journey, "North")
    wade.get_by_label("Skill").fill("4")
    wade.get_by_label("Carrying a load").check()
    wade.get_by_label("Load", exact=True).select_option("Iron")
    page.wait_for_function("scrollY > 0 && history.state?.y === scrollY")
    place = page.evaluate("scrollY")
    go("library/")
    for come_back in (page.go_back, page.reload):
        come_back()
        assert "Summer, High, 77 miles" in shown(journey)
        expect(journey.get_by_label("Unlock Miles")).to_be_visible()
        expect(wade.get_by_label("Weight")).to_have_value("3")
        expect(weather.locator(".rb-fraction").last).to_have_text("1/6")
        page.wait_for_function("place => Math.abs(scrollY - place) < 2", arg=place)
    assert "with 8" in roll(wade, "3 4")
    expect(go("library/").locator("#log li").last).to_contain_text("Summer, High, 77 miles")
    page.locator("#saved strong").click()
    assert "Summer, High, 77 miles" in shown(sheet(page))
    expect(sheet(page).get_by_role("button", name="Saved")).to_be_visible()


def test_a_new_visit_keeps_a_tools_answers_until_they_are_reset_but_no_modifier(go):
    page = go()
    wade, weather = widget(page, "wade"), widget(page, "weather")
    weather.get_by_label("Modifier").fill("2")
    wade.get_by_label("Skill").fill("4")
    go()
    expect(wade.get_by_label("Skill")).to_have_value("4")
    expect(weather.get_by_label("Modifier")).to_have_value("0")
    tap(wade, "Reset")
    expect(wade.get_by_label("Skill")).to_have_value("0")
    expect(wade.get_by_role("button", name="Reset")).to_be_hidden()
    tap(toast(page), "Undo")
    assert "with 11" in roll(wade, "3 4")


def test_notes_outlast_a_stray_tap_escape_and_the_next_roll(go):
    page = go()
    weather = widget(page, "weather")
    roll(weather)
    more(weather, "Name and notes")
    sheet(page).get_by_role("textbox", name="Notes").fill("Bring rope.")
    page.mouse.click(5, 5)
    expect(sheet(page)).to_be_visible()
    page.keyboard.press("Escape")
    expect(weather.locator(".rb-result-notes")).to_have_text("Bring rope.")
    roll(weather)
    go("library/").get_by_label("Filter the library").fill("rope")
    expect(page.locator("#log li")).to_have_count(1)


def test_a_double_tap_opens_a_sheet_once_and_it_stays_on_its_page(go):
    page = go()
    page.get_by_role("button", name="Fight one eel").dblclick()
    shown(sheet(page))
    expect(page.locator("dialog")).to_have_count(1)
    tap(sheet(page), "Eel: Grit -1")
    shown(sheet(page))
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    go("library/")
    expect(go().locator("dialog")).to_have_count(0)
