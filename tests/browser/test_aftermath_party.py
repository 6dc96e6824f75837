"""From a world to a saved hero who lives in it, tapped through on a phone."""

from playwright.sync_api import expect

from tests.browser.table.player import settled, sheet, tap, toast

IRON_AGE = {"species": "Humans only", "technology": "Iron Age", "supernatural": "Hokum and Fairy-Tales"}


def test_a_saved_world_limits_the_heroes_who_are_made_in_it(visit):
    page = visit("aftermath/world/")
    page.set_viewport_size({"width": 360, "height": 740})
    world = page.locator('.md-content .rb-widget[data-what="aftermath/world"]')
    world.locator("summary", has_text="Choose any part").click()
    for name, row in ({"apocalypse": "WWIII"} | IRON_AGE).items():
        world.locator(f'select[name="{name}"]').select_option(row)
    world.locator("[data-roll]").click()
    expect(settled(world)).to_contain_text("TL2")
    tap(world, "Save")
    tap(sheet(page), "Save")

    tap(world, "Make a character here")
    expect(settled(sheet(page))).to_contain_text("Lifeblood")

    visit("aftermath/characters/")
    hero = page.locator('.md-content .rb-widget[data-what="aftermath/character"]')
    hero.locator("select[name=world]").select_option(label="WWIII")
    expect(hero.locator("select[name=genotype]")).to_contain_text("Bot (not in this world)")
    hero.locator("select[name=genotype]").select_option("bot")
    expect(hero.get_by_role("alert")).to_contain_text("This world has no Bot genotype")
    hero.locator("select[name=genotype]").select_option("wastelander")
    hero.locator("[data-roll]").click()
    expect(settled(hero)).to_contain_text("Wastelander: ")
    tap(hero, "Save")
    tap(sheet(page), "Save")

    tap(hero, "Hero Points -1")
    expect(hero.locator(".rb-meter", has_text="Hero Points")).to_contain_text("4 / 5")
    tap(hero, "Save")
    expect(toast(page)).to_contain_text("Saved over")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
