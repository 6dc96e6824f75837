"""What a reader does, in a few words."""

import base64
import json
import zlib

from playwright.sync_api import expect

expect.set_options(timeout=20_000)

# Playwright's own waits look again only after 100, then 500 ms.
REACH_STATE = """(result, state) => new Promise((resolve) => {
  const check = () => result.dataset.state === state && resolve(state);
  new MutationObserver(check).observe(result, { attributeFilter: ["data-state"] });
  setTimeout(() => resolve(result.dataset.state), 30_000);
  check();
})"""


def tap(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def widget(page, what):
    return page.locator(f'.md-content .rb-widget[data-what="marsh/{what}"]')


def sheet(page):
    return page.locator("dialog[open]").last


def settled(place, state="done"):
    result = place.locator("[data-result]")
    assert result.evaluate(REACH_STATE, state) == state, result.inner_text()
    return result


def shown(place):
    """The words of the result, once it has come."""
    return settled(place).locator(".rb-body").inner_text()


def roll(place, dice=None):
    if dice:
        if not place.get_by_label("Your dice").is_visible():
            tap(place, "Own dice")
        place.get_by_label("Your dice").fill(dice)
    place.locator("[data-roll]").click()
    return shown(place)


def steer(place, name):
    if not place.get_by_role("button", name=name).is_visible():
        tap(place, "Lock, pick")
    tap(place, name)


def more(place, name):
    toolbar = place.locator(".rb-toolbar")
    if not toolbar.get_by_role("button", name=name).is_visible():
        tap(toolbar, "More")
    tap(toolbar, name)


def save(place, name, notes=""):
    tap(place, "Save")
    sheet(place.page).get_by_role("textbox", name="Name").fill(name)
    sheet(place.page).get_by_role("textbox", name="Notes").fill(notes)
    tap(sheet(place.page), "Save")


def toast(page):
    return page.locator(".rb-toast").last


def exported(place):
    with getattr(place, "page", place).expect_download() as download:
        tap(place, "Export")
    return download.value.path().read_text()


def copied(page):
    expect(toast(page)).to_contain_text("copied")
    tap(toast(page), "Dismiss")
    return page.evaluate("navigator.clipboard.readText()")


def import_file(page, text):
    page.locator("input[type=file]").set_input_files({"name": "mine.json", "mimeType": "", "buffer": text.encode()})
    return page.locator("[data-app] > [role=status]")


def grit(place):
    return place.locator(".rb-meter > .rb-value")


def link(place):
    tap(place, "Link")
    return copied(place.page)


def unpacked(address):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(address.partition("#1.")[2] + "==")))


def packed(result):
    return "open/#1." + base64.urlsafe_b64encode(zlib.compress(json.dumps(result).encode())).decode().rstrip("=")
