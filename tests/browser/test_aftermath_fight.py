"""From rolled foes to a fight, on a phone."""

from playwright.sync_api import expect


def test_foes_are_fought_and_the_fight_outlives_a_reload(visit):
    page = visit("aftermath/foes/")
    page.set_viewport_size({"width": 360, "height": 740})
    page.locator('[data-launch="aftermath/foe"][data-inputs*="destructor"]').click()
    page.locator("dialog[open]").get_by_text("Fight them").click()
    fight = page.locator('dialog[open] [data-result="aftermath/fight"]')
    fight.get_by_role("button", name="Add heroes").first.click()
    page.locator("dialog[open]").get_by_role("checkbox", name="Sgt. Yoko").check()
    page.locator("dialog[open]").get_by_role("button", name="Add", exact=True).click()
    expect(fight).to_contain_text("Round 1")

    fight.get_by_role("button", name="Assault rifle", exact=True).and_(page.locator('[data-args*="Yoko"]')).click()
    form = page.locator("dialog[open]").last
    expect(form).to_contain_text("Run dry")
    form.get_by_role("button", name="Own dice").click()
    form.get_by_label("Range", exact=True).select_option("utmost")
    form.locator("[name=own-dice]").fill("1 1")
    form.get_by_role("button", name="Roll the attack").click()
    expect(fight).to_contain_text("Clear assault rifle (jammed)")

    page.reload()
    expect(fight).to_contain_text("Clear assault rifle (jammed)")
    page.locator("dialog[open]").get_by_role("button", name="Undo").click()
    expect(fight).not_to_contain_text("jammed")
