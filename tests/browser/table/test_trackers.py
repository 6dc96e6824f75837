from playwright.sync_api import expect

from tests.browser.table.player import roll, save, settled, sheet, shown, tap, toast, widget


def grit(place):
    return place.locator(".rb-meter > .rb-value")


def test_saved_heroes_join_a_fight_whose_actions_take_own_dice(go):
    page = go("marsh/fights/")
    hero, fight = widget(page, "hero"), widget(page, "fight")
    roll(hero, "4")
    save(hero, "Wren")
    fight.get_by_label("Wren").check()
    roll(fight)
    expect(grit(fight)).to_have_text(["14 / 14", "9 / 9"])
    fight.get_by_role("button", name="Strike").last.click()
    sheet(page).get_by_label("Bonus").fill("2")
    expect(sheet(page).locator(".rb-live .rb-label")).to_have_text(["3", "4", "5", "6"])
    tap(sheet(page), "Own dice")
    tap(sheet(page), "3")
    expect(grit(fight)).to_have_text(["14 / 14", "4 / 9"])
    tap(fight.locator(".rb-toolbar"), "Undo")
    expect(grit(fight)).to_have_text(["14 / 14", "9 / 9"])
    tap(fight, "Eel: Grit -1")
    expect(grit(fight)).to_have_text(["14 / 14", "8 / 9"])
    fight.get_by_role("button", name="Jab").first.click()
    tap(sheet(page), "4")
    expect(grit(fight)).to_have_text(["10 / 14", "8 / 9"])


def test_actions_keep_scroll_focus_and_folds_and_quick_taps_all_count(go):
    page = go("marsh/fights/")
    fight = widget(page, "fight")
    fight.get_by_label("Eels").fill("8")
    roll(fight)
    fight.get_by_text("What has happened").click()
    less = fight.get_by_label("Eel 8: Grit -1")
    less.click()
    settled(fight)
    place = less.bounding_box()
    less.evaluate("button => [1, 2, 3].forEach(() => button.click())")
    expect(grit(fight).last).to_have_text("5 / 9")
    expect(less).to_be_focused()
    expect(fight.get_by_text("It begins.")).to_be_visible()
    assert less.bounding_box() == place
    fight.get_by_role("button", name="Strike").last.click()
    tap(sheet(page), "Strike home")
    expect(toast(page)).to_contain_text("Eel 8 takes")


def test_a_launched_fight_outlives_a_reload_and_another_launch(go):
    page = go()
    tap(page, "Fight one eel")
    tap(sheet(page), "Eel: Grit -1")
    expect(grit(sheet(page))).to_have_text("8 / 9")
    tap(sheet(page), "Eel: Grit -1")
    expect(grit(sheet(page))).to_have_text("7 / 9")
    page.reload()
    expect(grit(sheet(page))).to_have_text("7 / 9")
    tap(sheet(page), "Undo")
    expect(grit(sheet(page))).to_have_text("8 / 9")
    tap(sheet(page), "Close")
    expect(grit(widget(go("marsh/fights/"), "fight"))).to_have_text("8 / 9")

    tap(go(), "Fight the eels")
    expect(grit(sheet(page))).to_have_count(8)
    expect(sheet(page)).to_contain_text("still in progress")
    tap(sheet(page), "Eel 2: Grit -1")
    settled(sheet(page))
    tap(sheet(page), "Close")
    tap(page, "Fight one eel")
    expect(grit(sheet(page))).to_have_text("8 / 9")
    expect(go("library/").locator("#playing li")).to_have_count(2)


def test_two_tabs_follow_one_fight_and_lose_no_save(go, marsh, follow):
    page = go("marsh/fights/")
    here = widget(page, "fight")
    roll(here)
    tap(here, "Eel: Grit -1")
    settled(here)
    other = page.context.new_page()
    other.goto(page.url)
    there = widget(other, "fight")
    tap(there, "Eel: Grit -1")
    expect(grit(here)).to_have_text("7 / 9")
    tap(here, "Eel: Grit -1")
    expect(grit(there)).to_have_text("6 / 9")
    for tab, name in ((page, "Wren"), (other, "Moss")):
        roll(widget(tab, "hero"))
        save(widget(tab, "hero"), name)
        tap(toast(tab), "Dismiss")
    expect(go("library/").locator("#saved strong")).to_have_text(["Moss", "Wren"])

    follow(other, marsh.url + "library/")
    for tab in (page, other):
        tab.locator("#saved").get_by_role("button", name="Wren").first.click()
        shown(sheet(tab))
    for tab in (page, other):
        tap(sheet(tab), "More")
        tap(sheet(tab), "Name and notes")
        sheet(tab).get_by_role("textbox", name="Notes").fill(f"Note {tab is page}")
        tap(sheet(tab), "Done")
        if tab is other:
            tap(sheet(tab), "Save")
    expect(toast(other)).to_contain_text("both versions")
    expect(page.locator("#saved li")).to_have_count(3)
