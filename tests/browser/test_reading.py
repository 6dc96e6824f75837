"""The static pages: catalogs, terms, search, small screens, print, and no JavaScript."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
GAME = """
accent: "#ffee00"
featured: [weather]
tables:
  weather:
    source: p. 12
    dice: 2d6
    notes: [depths]
    rows:
      2-9: Fog for d4 hours
      10-12: {text: Thundersnow, detail: No travel., then: wide, mark: ruling}
  wide:
    columns: [Appearance, Disposition, Occupation, Possessions, Whereabouts]
    rows: [[Weatherbeaten, Contemptuous, Lamplighter, Candlesticks, Underground]]
catalogs:
  weapons:
    fields:
      cost: Cost
      bonus: {label: Bonus, type: number}
      traits: {label: Traits, type: list, filter: true}
    entries:
      - {name: Épée, cost: "1,200", bonus: -1, traits: [Reach, Light]}
      - {name: Club, cost: 9, bonus: -2, text: Any stout branch., house: [cost]}
      - {name: Pike, cost: 80, traits: [Reach]}
      - {name: Bow, cost: Varies, bonus: 0, traits: [Light]}
  beasts:
    layout: cards
    fields: {hp: {label: HP, type: number}}
    entries: [{name: Pike eel, hp: 10}, {name: Heron, hp: 2}]
terms: {Reach: Strikes <b>first</b>.}
summaries: {wading: {text: "Roll 2d6, with {{ figure('tide') }}."}}
figures: {tide: {label: Tide, value: -2, note: depths}}
notes: {depths: {mark: lost, text: The penalty is unreadable.}}
"""


@pytest.fixture(scope="module")
def marsh(make_site):
    site = make_site({"content/marsh/game.yml": GAME, "content/index.md": "# Home\n\n{{ games() }}"})
    site.broken.append(".wasm")  # Reading needs no engine.
    return site.url


def names(page):
    return page.locator("[data-catalog='marsh/weapons'] tbody:visible th").all_inner_texts()


def test_a_long_catalog_keeps_its_header_in_sight(visit, bundled):
    catalog = visit(bundled.game("aftermath").url("weapons")).locator('[data-catalog="aftermath/weapons"]').first
    catalog.locator("tbody").last.scroll_into_view_if_needed()
    expect(catalog.locator("tbody").first).not_to_be_in_viewport()
    expect(catalog.locator("thead")).to_be_in_viewport(ratio=1)


def test_a_catalog_sorts_and_filters(page, marsh):
    page.goto(f"{marsh}marsh/more/")
    orders = []
    for column in ("Cost", "Cost", "Cost", "Bonus", "Name"):
        page.get_by_role("button", name=column, exact=True).click()
        orders.append(" ".join(names(page)))
    assert orders == [
        "Club Pike Épée Bow",
        "Épée Pike Club Bow",
        "Épée Club Pike Bow",
        "Club Épée Bow Pike",
        "Bow Club Épée Pike",
    ]
    page.get_by_label("Filter by Traits").select_option("Reach")
    assert names(page) == ["Épée", "Pike"]
    page.get_by_label("Filter Weapons").fill("EPEE light")
    assert names(page) == ["Épée"]
    page.get_by_label("Filter Weapons").fill("branch")
    expect(page.locator("[data-catalog='marsh/weapons'] output")).to_have_text("None of 4")
    page.get_by_label("Sort Beasts").select_option(label="HP ▲")
    assert page.locator(".rb-entry .rb-name").all_inner_texts() == ["Heron", "Pike eel"]


def test_a_term_explains_itself_on_tap_hover_and_focus(new_page, marsh):
    page = new_page(has_touch=True, viewport={"width": 360, "height": 700})
    page.goto(f"{marsh}marsh/more/")
    term, tip = page.locator("[data-term]").first, page.locator(".rb-tip")
    for show in (term.tap, term.hover, page.locator("[data-term]").last.focus):
        show()
        expect(tip).to_have_text("Strikes <b>first</b>.")
        box = tip.bounding_box()
        assert 0 <= box["x"] <= box["x"] + box["width"] <= 360
        page.keyboard.press("Escape")
        expect(tip).to_have_count(0)


def test_search_finds_a_table_by_a_row(page, marsh):
    page.goto(marsh)
    page.get_by_role("textbox", name="Search").press_sequentially("thundersnow")
    page.locator(".md-search-result__link[href*='#']").first.click()
    page.wait_for_url("**/marsh/more/#at-weather")
    expect(page.locator("[data-roll='marsh/weather']")).to_be_in_viewport()


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_every_kind_of_page_fits_and_passes_axe(new_page, follow, marsh, scheme, width):
    page = new_page(color_scheme=scheme, viewport={"width": width, "height": 700}, reduced_motion="reduce")
    page.goto(f"{marsh}marsh/")
    page.evaluate(AXE.read_text())
    for path in ("marsh/more/", "marsh/errata/", ""):
        follow(page, marsh + path)
        page.evaluate("new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)))")
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        assert [(each["id"], each["nodes"][0]) for each in found if each["impact"] in ("serious", "critical")] == []


@pytest.mark.parametrize("how", ["in print", "without JavaScript"])
def test_a_page_reads_without_its_controls(new_page, marsh, how):
    page = new_page(java_script_enabled=how == "in print")
    page.emulate_media(media="print" if how == "in print" else "screen")
    page.goto(f"{marsh}marsh/more/")
    words = page.locator("article").inner_text()
    for part in ("Fog for d4 hours", "83.3%", "5/6", "Source: p. 12", "Any stout branch.", "Roll 2d6"):
        assert part in words
    assert page.locator("article :is([data-roll], input, select):visible").count() == 0
    page.locator(".rb-effects a").first.click()
    assert page.url.endswith("marsh/more/#at-wide")
