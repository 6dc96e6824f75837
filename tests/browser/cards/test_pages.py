"""Printing from the site, as a reader does."""

import pytest
from playwright.sync_api import expect

from tests.browser.cards.proofs import inspect, read, scanned


def ready(page):
    page.wait_for_selector("rb-press[data-state=done]")
    return page


def printed(page):
    return read(ready(page).pdf(prefer_css_page_size=True))


def test_a_games_page_prints_its_tables_and_nothing_of_the_site(visit, bundled):
    page = visit("wreck-age/cards/")
    page.select_option("[name=paper]", "a4")
    (sheet,) = printed(page)
    tables = bundled.game("wreck-age").tables.values()
    assert len(sheet.sized(63, 88)) == len(tables)
    assert all(table.title.replace(" ", "") in sheet.text() for table in tables)
    assert "16.7%" in sheet.text() and "Rollbook" not in sheet.text()
    assert page.locator(".rb-downloads a").count() == 0
    visit("credits/")
    assert page.locator(".rb-paper").count() == 0


def test_a_reader_collects_a_deck_with_copies_codes_and_their_own_figures(visit, bundled, site_url):
    game = bundled.game("wreck-age")
    page = visit(game.url("salvage"))
    page.get_by_label("Add Salvage from the Omen to your deck").click()
    visit(game.url("weapons"))
    page.get_by_label("Add Spear to your deck").click()
    page.locator('[data-figure="wreck-age/weapons/spear/long"]').first.click()
    page.get_by_label("Your figure").fill("77")
    page.get_by_role("button", name="Use it").click()
    visit("deck/")
    page.get_by_label("More copies of Spear").click()
    page.get_by_label("QR codes").check()
    expect(page.locator(".rb-press-status")).to_contain_text("3 cards on 1 page")
    cards = inspect(ready(page))
    assert [card["title"] for card in cards] == ["Salvage from the Omen", "Spear", "Spear"]
    assert "77†" in cards[1]["body"] and "house\xa0value" in cards[1]["all"]
    assert scanned(page) == [site_url + game.url("salvage")]


def test_a_result_prints_as_a_sheet_and_joins_the_deck(visit, bundled):
    page = visit(bundled.game("bastionland").url("walker"))
    page.click('[data-roll="bastionland/walker"]')
    result = page.locator('[data-result="bastionland/walker"]')
    name = result.locator(".rb-verdict .rb-value").inner_text()
    result.get_by_role("button", name="More").click()
    result.get_by_role("button", name="Print").click()
    (filled,) = printed(page)
    assert name.replace(" ", "") in filled.text() and "intobattle" not in filled.text()
    page.get_by_role("button", name="Add to your deck").click()
    assert inspect(ready(visit("deck/")))[0]["title"] == name


def test_pinned_tables_and_catalogs_make_a_screen(visit, bundled):
    page = visit(bundled.game("bastionland").url("hats"))
    page.locator('[data-card="bastionland/hats"]').get_by_role("button", name="Pin").click()
    visit(bundled.game("bastionland").url("frames")).get_by_label("Pin Frames to your screen").click()
    visit("screen/").get_by_role("link", name="Print your screen").click()
    (panel,) = printed(page)
    assert panel.width > panel.height and "Tricorne" in panel.text()
    frames = bundled.game("bastionland").catalog("frames").entries.values()
    assert all(frame["name"].replace(" ", "") in panel.text() for frame in frames)


def test_what_a_dense_screen_measured_also_fits_on_paper(new_page, site_url):
    page = new_page(device_scale_factor=2.625, viewport={"width": 360, "height": 700}, is_mobile=True)
    page.goto(f"{site_url}bastionland/cards/")
    cards = inspect(ready(page))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert sum(len(sheet.sized(63, 88)) for sheet in printed(page)) == len(cards)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_without_javascript_the_cards_still_print(new_page, site_url, paper):
    page = new_page(java_script_enabled=False)
    page.goto(f"{site_url}wreck-age/cards/")
    expect(page.locator('[data-ref="wreck-age/salvage"]')).to_contain_text("Small solar array")
    (first,) = read(page.pdf(format=paper, page_ranges="1"))
    assert "Unharmed" in first.text()
