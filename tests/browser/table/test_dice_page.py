from playwright.sync_api import expect

from tests.browser.table.player import copied, tap


def row(page, table, number):
    return page.get_by_role("table", name=table).locator("tbody tr").nth(number).locator("td")


def test_expressions_are_compared_rolled_and_shared(go):
    page = go("dice/")
    page.get_by_label("Expression B").fill("d4")
    expect(row(page, "Mean and spread", 1)).to_have_text(["2.5", "1.12", "1 to 4"])
    # Of 144 throws, 2d6 is no higher than the d4 in 1 + 3 + 6.
    expect(row(page, "Which rolls higher", 0)).to_have_text(["–", "93.1% 67/72"])
    expect(row(page, "Exactly", 2)).to_have_text(["5.6% 1/18", "25% 1/4"])
    expect(page.locator(".rb-plot rect")).to_have_count(11 + 4)
    tap(page, "At most")
    expect(row(page, "At most", 4)).to_have_text(["27.8% 5/18", "100%"])
    tap(page, "At least")
    tap(page, "Roll")
    expect(page.locator("[data-app] [data-result][data-state=done] .rb-die")).to_have_count(3)
    tap(page, "Link")
    go("dice/#" + copied(page).partition("#")[2])
    expect(row(page, "At least", 2)).to_have_text(["97.2% 35/36", "50% 1/2"])


def test_a_bad_expression_spoils_no_other_and_a_cut_is_stated(go):
    page = go("dice/#v=1&view=least&e=999999999d999999999&e=d6!&e=<b>")
    expect(page.locator(".rb-expression-row [role=alert]")).to_have_count(2)
    expect(row(page, "At least", 5)).to_have_text(["16.7% 1/6"])
    expect(page.locator("[data-app]")).to_contain_text("Beyond that lies")
