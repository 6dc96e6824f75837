from playwright.sync_api import expect

from tests.browser.cards.proofs import read
from tests.browser.table.player import copied, more, roll, settled, sheet, tap


def test_a_pasted_table_shows_its_odds_rolls_and_travels_in_a_link(go):
    page = go("paste/")
    widget = page.locator('.md-content [data-what="/paste"]')
    widget.get_by_label("Your table").fill("Finds\nd6 Find\n1-2 A rope,\n10 feet long\n3-6 <img src=x> A rope")
    expect(widget.locator(".rb-live tbody tr").first.locator("td, th")).to_have_text(
        ["1-2", "A rope, 10 feet long", "33.3% 1/3"]
    )
    tap(widget, "Roll")
    expect(settled(widget)).to_contain_text("A rope")
    tap(widget, "Link")
    page = go("open/#" + copied(page).partition("#")[2])
    expect(page.locator("[data-app] [data-result]")).to_contain_text("<img src=x> A rope")
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_a_pasted_table_prints_whole_under_its_own_title(go):
    page = go("paste/")
    widget = page.locator('.md-content [data-what="/paste"]')
    widget.get_by_label("Your table").fill("Birds\n1-4 Heron\n5-6 Bittern")
    roll(widget, "1")
    more(widget, "Print")
    page.wait_for_selector("rb-press[data-state=done]")
    expect(sheet(page)).to_contain_text("Print Birds")
    (paper,) = read(page.pdf(prefer_css_page_size=True))
    assert all(words in paper.text() for words in ("Birds", "Bittern", "33.3%"))
