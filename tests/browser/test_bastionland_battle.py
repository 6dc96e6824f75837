"""The example of play from Fighting Machines, tapped through the battle tracker on a phone."""

import re

from playwright.sync_api import expect

BATTLE = "bastionland/battle"


def test_gordo_and_the_crows(visit):
    page = visit("bastionland/battle/")
    page.set_viewport_size({"width": 360, "height": 740})
    form = page.locator(f'.rb-widget[data-what="{BATTLE}"] form')
    tracker, sheet = page.locator(f'[data-result="{BATTLE}"]'), page.locator("dialog[open]")

    def card(name):
        title = page.locator("> .rb-head > .rb-title", has_text=re.compile(f"^{name}$"))
        return tracker.locator(".rb-section", has=title)

    def tap(within, label):
        within.get_by_role("button", name=label, exact=True).click()

    def expect_levels(name, power, strength):
        expect(card(name).locator(".rb-meter .rb-value")).to_have_text([power, strength])

    def spend(own_dice=""):
        if own_dice:
            if not sheet.locator("[name=own-dice]").is_visible():
                tap(sheet, "Own dice")
            sheet.locator("[name=own-dice]").fill(own_dice)
        tap(sheet, "Spend the Power")
        expect(sheet).to_have_count(0)

    form.locator('[data-input="players"] input[data-key="gordo"]').fill("1")
    form.locator('[data-input="foes"] input[data-key="crow"]').fill("2")
    form.get_by_label("First to act").select_option("Foes")
    tap(form, "Start")

    for crow, own_dice in (("Crow", ""), ("Crow 2", "8 3")):
        for label in ("To Zone 2", "Shimmer Field", "Attack"):
            tap(card(crow), label)
        expect(sheet).to_contain_text("Odds for Gordo")
        spend(own_dice)
        expect_levels(crow, "1 / 4", "10 / 10")
    expect_levels("Gordo", "1 / 6", "18 / 18")

    tap(tracker, "End turn")
    expect_levels("Gordo", "6 / 6", "18 / 18")
    tap(card("Gordo"), "Attack")
    sheet.get_by_label("Railgun 2 (").check()
    sheet.locator('[data-input="railgun-more"] input').fill("1")
    expect(sheet.locator(".rb-fraction")).to_have_text(["8/125", "61/1000", "227/800", "473/800"])
    expect(sheet.locator(".rb-meter .rb-value")).to_have_text("3 / 6")
    # The pool, the failed Save, and the wreck's Blast on the other Crow.
    spend("9 2 4 7 1")
    expect_levels("Crow", "0 / 4", "6 / 10")
    expect(card("Crow")).to_contain_text("Disabled")

    tap(tracker, "End turn")
    expect_levels("Crow 2", "4 / 4", "10 / 10")
    tap(tracker, "Undo")
    expect_levels("Crow 2", "1 / 4", "10 / 10")
    page.reload()
    expect(card("Gordo")).to_be_visible(timeout=30_000)
    expect_levels("Gordo", "3 / 6", "18 / 18")
    expect_levels("Crow", "0 / 4", "6 / 10")
