from playwright.sync_api import expect

from tests.browser.table.player import copied, more, roll, settled, sheet, shown, steer, tap, toast, widget

# Holds requests back until release(), which sends the last first.
OVERTAKE = """() => {
  const [send, held] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (message) { held.unshift(() => send.call(this, message)); };
  window.release = () => { Worker.prototype.postMessage = send; for (const one of held) one(); };
}"""


def test_a_roll_shows_its_dice_and_lights_its_row(go):
    weather = widget(go(), "weather")
    roll(weather)
    total = sum(map(int, weather.locator(".rb-die").all_inner_texts()))
    row = "Fog" if total == 2 else "Drizzle" if total <= 9 else "Clear" if total <= 11 else "Storm"
    assert row in shown(weather)
    expect(weather.locator(".rb-lit")).to_contain_text(row)
    expect(weather.locator("[aria-live=polite] > .rb-unseen")).to_contain_text(row)


def test_odds_and_rolls_follow_the_modifier(go):
    weather = widget(go(), "weather")
    for _ in range(2):
        weather.locator('[data-input="mod"] [data-step="1"]').click()
    expect(weather.locator(".rb-fraction")).to_have_text(["0", "7/12", "1/4", "1/6"])
    assert "Storm" in roll(weather, "4 6")


def test_own_dice_are_asked_for_one_by_one(go):
    weather = widget(go(), "weather")
    tap(weather, "Own dice")
    expect(weather).to_contain_text("Next: a d6")
    tap(weather, "5")
    tap(weather, "6")
    assert "Clear" in shown(weather)
    tap(weather, "Roll")
    expect(toast(weather.page)).to_contain_text("turn Own dice off")
    assert weather.locator(".rb-die").all_inner_texts() == ["5", "6"]
    weather.get_by_label("Your dice").fill("7, 1")
    weather.locator("[data-roll]").click()
    expect(settled(weather, "error")).to_contain_text("cannot show 7")


def test_a_form_follows_its_answers(go):
    wade = widget(go(), "wade")
    odds = wade.locator(".rb-live .rb-fraction").last
    expect(odds).to_have_text("5/18")
    wade.get_by_label("Skill").fill("2")
    expect(odds).to_have_text("7/12")
    expect(wade.get_by_label("Skill")).to_be_focused()
    wade.get_by_label("Carrying a load").check()
    wade.get_by_label("Load", exact=True).select_option("Iron")
    assert "stuck, with 6" in roll(wade, "3 4")
    expect(wade.get_by_label("Weight")).to_have_value("3")
    wade.get_by_label("Skill").fill("9")
    wade.locator("[data-roll]").click()
    expect(settled(wade, "error")).to_contain_text("Skill must be from -5 to 5")


def test_replies_out_of_order_leave_the_last_answers_standing(go):
    page = go()
    wade, weather = widget(page, "wade"), widget(page, "weather")
    page.evaluate(OVERTAKE)
    for value in "12":
        weather.get_by_label("Modifier").fill(value)
        wade.get_by_label("Skill").fill(value)
    page.evaluate("release()")
    words = roll(wade)
    assert f"with {sum(map(int, wade.locator('.rb-die').all_inner_texts())) + 2}" in words
    expect(wade.locator(".rb-live .rb-fraction").last).to_have_text("7/12")
    expect(weather.locator(".rb-fraction")).to_have_text(["0", "7/12", "1/4", "1/6"])


def test_ticks_and_counts_reach_the_tool(go):
    hero = widget(go("marsh/fights/"), "hero")
    hero.locator("summary").click()
    hero.get_by_label("Filter").fill("knack c")
    hero.get_by_role("checkbox").check()
    hero.get_by_label("Oar").fill("2")
    assert "Knack C, 2 Oar" in roll(hero)
    expect(hero.get_by_role("checkbox")).to_have_count(1)


def test_a_picked_part_changes_what_follows_from_the_same_dice(go):
    page = go()
    journey = widget(page, "journey")
    assert "Summer, High, 77 miles" in roll(journey, "1 5 77")
    steer(journey, "Pick Season")
    assert "Summer" in sheet(page).locator('[aria-current="true"]').inner_text()
    sheet(page).get_by_role("button", name="Winter").click()
    assert "Winter, Thick ice, 77 miles" in shown(journey)
    tap(journey, "Undo")
    assert "Summer, High, 77 miles" in shown(journey)
    more(journey, "Redo")
    assert "Winter, Thick ice, 77 miles" in shown(journey)


def test_a_locked_part_outlasts_a_roll_and_a_reroll_changes_one_part(go):
    journey = widget(go(), "journey")
    roll(journey, "1 5 77")
    tap(journey, "Own dice")
    expect(journey.locator(".rb-steer button:visible")).to_have_count(3)
    steer(journey, "Lock Miles")
    expect(journey.get_by_label("Unlock Miles")).to_be_focused()
    tap(journey, "Lock, pick")
    before = roll(journey).splitlines()[0]
    assert before.endswith(" 77 miles")
    tap(journey, "Unlock Miles")
    tap(journey, "Reroll Miles")
    after = shown(journey).splitlines()[0]
    assert after != before
    assert after.split(",")[:2] == before.split(",")[:2]


def test_own_dice_leave_locked_parts_alone_and_reroll_one_part(go):
    page = go()
    journey = widget(page, "journey")
    roll(journey, "1 5 77")
    steer(journey, "Lock Season")
    expect(journey).to_contain_text("Next: a d6, for Water")
    assert "Summer, Low, 8 miles" in roll(journey, "2 8")
    tap(journey, "Reroll Water")
    tap(sheet(page), "6")
    expect(journey.locator(".rb-verdict")).to_have_text("Summer, High, 8 miles")
    more(journey, "Reroll")
    sheet(page).get_by_label("Your dice").fill("1 9")
    tap(sheet(page), "Roll")
    expect(journey.locator(".rb-verdict")).to_have_text("Summer, Low, 9 miles")


def test_how_it_was_rolled_links_each_table_and_can_steer(go, marsh):
    page = go()
    journey = widget(page, "journey")
    roll(journey, "2 3 77")
    tap(journey, "How was this rolled?")
    expect(sheet(page)).to_contain_text("+10 = 13")
    expect(sheet(page).get_by_role("link", name="Water")).to_have_attribute("href", f"{marsh.url}marsh/more/#at-water")
    tap(sheet(page), "Pick Season")
    sheet(page).get_by_role("button", name="Summer").click()
    expect(sheet(page)).to_contain_text("Low")


def test_a_result_copies_as_text_and_markdown(go):
    page = go()
    journey = widget(page, "journey")
    roll(journey, "1 5 77")
    more(journey, "Copy text")
    assert "Season: Summer" in copied(page)
    more(journey, "Copy Markdown")
    assert "- **Season**: Summer" in copied(page)


def test_dice_in_prose_roll_as_their_game_reads_them(go):
    page = go()
    tap(page, "2d8")
    tray = settled(toast(page))
    faces = list(map(int, tray.locator(".rb-die").all_inner_texts()))
    assert len(faces) == 2
    expect(tray.locator(".rb-verdict")).to_have_text(str(max(faces)))


def test_a_launch_rolls_over_the_page(go):
    page = go()
    address = page.url
    tap(page, "Cross the ford")
    total = sum(map(int, settled(sheet(page)).locator(".rb-die").all_inner_texts())) + 3
    assert f"with {total}" in shown(sheet(page))
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Cross the ford")).to_be_focused()
    assert page.url == address


def test_the_quick_box_rolls_dice_and_tables_by_keyboard(go):
    page = go("library/")
    page.keyboard.press("r")
    page.keyboard.type("3d1+4\n")
    assert shown(sheet(page)).startswith("7")
    page.keyboard.type("weat\n")
    expect(sheet(page).locator('[data-result="marsh/weather"]')).to_have_attribute("data-state", "done")
    page.keyboard.type("2d6>=9\n")
    expect(settled(sheet(page), "error")).to_contain_text("(2d6)>=9")


def test_the_readers_figure_reaches_pages_odds_and_rolls(go):
    page = go()
    page.locator('[data-figure="marsh/target"]').press("Enter")
    sheet(page).get_by_label("Your figure").fill("7")
    page.keyboard.press("Enter")
    expect(widget(page, "wade").locator(".rb-live .rb-fraction").last).to_have_text("7/12")
    expect(go("marsh/errata/").locator('[data-figure="marsh/target"]')).to_have_text("7")
    wade = widget(go(), "wade")
    expect(wade.locator(".rb-live .rb-fraction").last).to_have_text("7/12")
    assert "across, with 7" in roll(wade, "3 4")
    page.locator('[data-figure="marsh/target"]').click()
    tap(sheet(page), "Back to 9")
    assert "stuck, with 7" in roll(wade, "3 4")


def test_an_early_tap_waits_and_a_failed_start_can_be_retried(page, marsh):
    held, scripts = [], []
    page.context.route("**/*.wasm", lambda route: held.append(route) if not held else route.continue_())
    page.route("**/main.js", lambda route: scripts.append(route))
    page.goto(marsh.url + "marsh/", wait_until="commit")
    weather = widget(page, "weather")
    weather.locator("[data-roll]").click()
    while not scripts:
        page.wait_for_timeout(20)
    scripts[0].continue_()
    expect(settled(weather, "waiting").get_by_role("progressbar")).to_be_visible()
    while not held:
        page.wait_for_timeout(20)
    held[0].abort()
    expect(settled(weather, "error")).to_contain_text("could not start")
    tap(weather, "Retry")
    settled(weather)
    expect(weather.locator(".rb-lit")).to_have_count(1)
