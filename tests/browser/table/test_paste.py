from playwright.sync_api import expect

from tests.browser.table.player import copied, settled, tap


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
