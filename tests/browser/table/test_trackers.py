from playwright.sync_api import expect

from tests.browser.table.player import grit, link, more, roll, save, settled, sheet, shown, tap, toast, widget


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


def test_a_fight_from_a_link_is_carried_on_and_can_start_again(go):
    fight = widget(go("marsh/fights/"), "fight")
    roll(fight)
    address = "open/#" + link(fight).partition("#")[2]
    page = go(address)
    tap(page, "Eel: Grit -1")
    expect(grit(page)).to_have_text("8 / 9")
    expect(grit(go(address))).to_have_text("8 / 9")
    tap(page, "Open it as sent")
    expect(grit(page)).to_have_text("9 / 9")


def in_turn(*tabs):
    """A tab in the background draws one frame a second."""
    for tab in tabs:
        tab.bring_to_front()
        yield tab


def test_two_tabs_follow_one_fight_and_lose_no_save(go, marsh, follow):
    page = go("marsh/fights/")
    roll(widget(page, "fight"))
    tap(page, "Eel: Grit -1")
    settled(widget(page, "fight"))
    other = page.context.new_page()
    other.goto(page.url)
    for tab, name, left in zip(in_turn(other, page), ("Moss", "Wren"), (7, 6), strict=True):
        tap(tab, "Eel: Grit -1")
        for each in (page, other):
            expect(grit(each)).to_have_text(f"{left} / 9")
        roll(widget(tab, "hero"))
        save(widget(tab, "hero"), name)

    for tab in in_turn(page, other):
        follow(tab, marsh.url + "library/")
        expect(tab.locator("#saved strong")).to_have_text(["Wren", "Moss"])
        tab.locator("#saved strong").first.click()
        shown(sheet(tab))
    for tab in in_turn(page, other):
        more(sheet(tab), "Name and notes")
        sheet(tab).get_by_role("textbox", name="Notes").fill(f"Note {tab is page}")
        tap(sheet(tab), "Done")
    tap(sheet(other), "Save")
    expect(toast(other)).to_contain_text("both versions")
    expect(page.locator("#saved li")).to_have_count(3)
