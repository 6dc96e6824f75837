"""Each kind of page on a phone, light and dark: axe, sideways scroll and the size of targets."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import ROOT
from tests.browser.table.player import link, roll, save, settled, sheet, tap, widget

AXE = ROOT / "node_modules/axe-core/axe.min.js"
FINDINGS = """async () => {
  const found = [];
  for (const [scheme, only] of [["default", {}], ["slate", { runOnly: ["color-contrast", "link-in-text-block"] }]]) {
    document.body.dataset.mdColorScheme = scheme;
    for (const animation of document.getAnimations()) animation.finish();
    const { violations } = await axe.run({ resultTypes: ["violations"], ...only });
    for (const { id, impact, nodes } of violations) {
      const { html, failureSummary } = nodes[0];
      if (["serious", "critical"].includes(impact)) found.push(`${scheme} ${id}: ${html} ${failureSummary}`);
    }
  }
  document.body.dataset.mdColorScheme = "default";
  for (const box of document.querySelectorAll("html, .rb-sheet-body")) {
    if (box.scrollWidth > box.clientWidth) found.push(`${box.tagName} scrolls sideways`);
  }
  for (const target of document.querySelectorAll(":is(.rb-widget, dialog, [data-app]) button:not([data-dice])")) {
    const { width, height } = target.getBoundingClientRect();
    if (target.checkVisibility() && (width < 43.5 || height < 43.5)) found.push(`small: ${target.outerHTML}`);
  }
  return found;
}"""


def check(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    assert page.evaluate(FINDINGS) == []


def test_rules_with_results_and_their_sheets(go):
    page = go()
    for what in ("weather", "wade", "journey"):
        roll(widget(page, what))
    tap(widget(page, "weather"), "Own dice")
    tap(page, "2d8")
    settled(page.locator(".rb-toast"))
    check(page)
    tap(widget(page, "journey"), "How was this rolled?")
    expect(sheet(page)).to_contain_text("Season")
    check(page)
    page.keyboard.press("Escape")
    tap(page, "Quick roll")
    check(page)


def test_a_tracker_and_an_action(go):
    page = go("marsh/fights/")
    roll(widget(page, "hero"))
    save(widget(page, "hero"), "W" * 100)
    roll(widget(page, "fight"))
    check(page)
    tap(page, "Strike")
    expect(sheet(page)).to_contain_text("Odds")
    check(page)


def test_the_readers_own_pages(go):
    page = go()
    journey = widget(page, "journey")
    roll(journey)
    save(journey, "North")
    tap(widget(page, "weather"), "Pin")
    pages = {
        "open/#" + link(journey).partition("#")[2]: ".rb-verdict",
        "library/": "#saved li",
        "screen/": "tr[data-row]",
        "dice/": ".rb-plot",
    }
    for path, sign in pages.items():
        expect(go(path).locator(sign).first).to_be_visible()
        check(page)


@pytest.mark.parametrize("path", ["", "marsh/errata/"])
def test_the_other_pages(go, path):
    check(go(path))
