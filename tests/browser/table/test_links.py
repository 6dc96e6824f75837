import pytest
from playwright.sync_api import expect

from tests.browser.table.player import link, packed, roll, save, settled, sheet, shown, steer, tap, unpacked, widget

MARKUP = '"><img src=x onerror="window.broken=1"><b>bold</b>'


@pytest.fixture
def journey(go):
    place = widget(go(), "journey")
    roll(place, "1 5 77")
    return place


def opened(go, path):
    return go(path).locator("[data-app]")


def test_a_link_reopens_picks_and_edits_on_another_device(journey, new_page):
    steer(journey, "Pick Season")
    sheet(journey.page).get_by_role("button", name="Winter").click()
    words = shown(journey)
    save(journey, "Über die Fähre", "Bring rope.")
    other = new_page()
    other.goto(link(journey))
    app = other.locator("[data-app]")
    assert shown(app).split() == words.split()
    expect(app.locator(".rb-result-name")).to_have_text("Über die Fähre")
    expect(app.locator(".rb-result-notes")).to_have_text("Bring rope.")
    tap(app, "Reroll Miles")
    assert "Winter, Thick ice" in shown(app)


def test_a_link_brings_its_inputs(go):
    wade = widget(go(), "wade")
    wade.get_by_label("Skill").fill("4")
    roll(wade, "1 1")
    app = opened(go, "open/#" + link(wade).partition("#")[2])
    assert "with 6" in shown(app)
    assert "with 16" in roll(app, "6 6")


@pytest.mark.parametrize("change", [{}, {"what": "gone"}, {"game": "gone"}])
def test_a_result_of_older_tables_shows_as_it_was(go, journey, change):
    result = unpacked(link(journey)) | change
    result["blocks"][0]["text"] = "A row that is no more"
    app = opened(go, packed(result))
    assert "A row that is no more" in shown(app)
    expect(app).to_contain_text("cannot be rerolled")
    expect(app.locator("[data-steer]:visible")).to_have_count(0)


def test_markup_in_a_link_stays_text(go, journey):
    result = unpacked(link(journey)) | dict.fromkeys(("name", "notes", "title", "text", "html"), MARKUP)
    result["blocks"] = [{"type": "field", "label": MARKUP, "value": MARKUP, "tone": MARKUP, "ref": "javascript:1"}]
    app = opened(go, packed(result))
    assert MARKUP in shown(app)
    tap(app, "Save")
    expect(app.locator("img, b, a[href^=javascript]")).to_have_count(0)
    library = opened(go, "library/")
    expect(library.locator("#saved strong")).to_have_text(MARKUP)
    expect(library.locator("img, b")).to_have_count(0)


def test_bad_links_are_refused_and_the_page_lives(go, journey):
    result = unpacked(link(journey))
    refusals = {
        packed(result)[:-20]: "cut short",
        "open/#nonsense": "damaged",
        "open/#2.abc": "newer",
        packed([1, 2]): "damaged",
        packed(result | {"blocks": 7}): "damaged",
        packed(result | {"notes": "x" * 30_000_000}): "too large",
    }
    for path, words in refusals.items():
        expect(settled(opened(go, path), "error")).to_contain_text(words)
    huge = opened(go, packed(result | {"game": "", "what": "999999999d999999999"}))
    expect(settled(huge)).to_contain_text("cannot be rerolled")
    assert "Storm" in roll(widget(go(), "weather"), "6 6")
