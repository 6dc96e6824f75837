"""Three vehicles on the range track, on a phone."""

from playwright.sync_api import expect

from tests.browser.table.player import save, settled, tap, toast


def test_a_chase_is_undone_and_saved_and_outlives_a_reload(visit):
    page = visit("aftermath/vehicle-combat/")
    page.set_viewport_size({"width": 360, "height": 740})
    chase = page.locator('.md-content .rb-widget[data-what="aftermath/vehicle-combat"]')
    chase.locator("[data-roll]").click()
    expect(settled(chase)).to_contain_text("Round 1: Warwagon")
    track = chase.locator("[data-result]")

    tap(chase, "Move: 1 Short")
    expect(track).to_contain_text("range 1 · 8 SS")
    tap(chase, "End turn")
    expect(track).to_contain_text("Round 1: V9")
    tap(chase, "Move: 1 Short")
    expect(track).to_contain_text("range 0 · 18 SS")
    tap(chase, "Ram")
    expect(track).to_contain_text("1 of 3 actions left")

    page.reload()
    expect(track).to_contain_text("1 of 3 actions left")
    tap(chase.locator(".rb-toolbar"), "Undo")
    expect(track).to_contain_text("2 of 3 actions left")
    save(chase, "The salt road")
    expect(toast(page)).to_contain_text("Saved")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
