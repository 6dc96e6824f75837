"""The Stitchmen's ambush from The Omen, tapped through the encounter tracker on a phone."""

import re

from playwright.sync_api import expect

# Four dice to hit with the charge, then the attack roll, then a defence that fails.
KILLING_BLOW = "5 5 2 2  5 5 5 5  2 2 2"


def test_the_ambush_at_the_caravan(visit):
    page = visit("wreck-age/omen/")
    page.set_viewport_size({"width": 360, "height": 740})
    tracker = page.locator('dialog[open] [data-result="wreck-age/encounter"]')
    form = page.locator("dialog[open]", has=page.locator("[name=defender]"))
    acting = tracker.get_by_text(re.compile(r" acts$"))

    def tap(within, label):
        within.get_by_role("button", name=label, exact=True).click()

    def open_the_fight():
        launch = page.get_by_role("button", name="Fight the Stitchmen")
        expect(launch).to_be_hidden()
        page.locator("summary", has_text="The ambush").click()
        launch.click()
        expect(acting).to_be_visible(timeout=30_000)

    def status(name):
        return tracker.locator("tr", has_text=name)

    def kill(hunter):
        if acting.inner_text().endswith("Hunter acts"):
            tap(tracker, "Other")
        expect(acting).not_to_contain_text("Hunter")
        if acting.inner_text() != "Yata acts":
            tap(tracker, "Yata")
        expect(acting).to_have_text("Yata acts")
        tap(tracker, hunter)
        expect(form).to_contain_text("attacker wins")
        tap(form, "Own dice")
        form.locator("[name=own-dice]").fill(KILLING_BLOW)
        tap(form, "Attack")
        expect(status(hunter)).to_contain_text("dead")
        # Own dice stay on for the tracker, and initiative would ask for them.
        for label in ("More", "Own dice for actions", "More"):
            tap(tracker, label)

    open_the_fight()
    kill("Narco gun Hunter")
    expect(status("Net gun Hunter")).to_contain_text("frenzied")
    expect(status("Yata")).to_contain_text("1/2")

    tap(tracker, "Undo")
    expect(status("Narco gun Hunter")).not_to_contain_text("dead")
    kill("Narco gun Hunter")

    page.reload()
    expect(acting).to_be_visible(timeout=30_000)
    expect(status("Net gun Hunter")).to_contain_text("frenzied")
    while "round 1" in (before := tracker.locator(".rb-verdict").inner_text()):
        tap(tracker, "Other")
        expect(tracker.locator(".rb-verdict")).not_to_have_text(before, use_inner_text=True)
    kill("Net gun Hunter")
    expect(tracker).to_contain_text("Only Locusts still stand")
