import json

import pytest
from playwright.sync_api import expect

import rollbook_site
from rollbook.service import Service
from tests.browser.marsh import GAME, tap

THREE_DICE = {"op": "run", "game": "", "what": "3d6"}


def ask(page, **request):
    return page.evaluate("request => engine.ask(request)", request)


@pytest.fixture
def marsh(serve, marsh_site):
    return serve(marsh_site)


def test_one_seed_gives_the_same_result_here_and_in_the_browser(visit):
    book, service = rollbook_site.load(), Service()
    requests = [{**THREE_DICE, "what": what, "seed": "7"} for what in ("4d6kh3", "200d20", "2d6 ‹ünknown›")]
    requests.append({"op": "compare", "game": "", "expressions": ["3d6", "d20"]})
    for name, source in book.sources.items():
        service.add_game(source.json.decode())
        game = source.game
        everything = [*game.tools, *list(game.tables)[::10]]
        requests += [{"op": "run", "game": name, "what": what, "seed": "18446744073709551615"} for what in everything]
    replies = json.loads(
        visit().evaluate("async requests => JSON.stringify(await Promise.all(requests.map(engine.ask)))", requests)
    )
    for request, reply in zip(requests, replies, strict=True):
        assert reply == json.loads(service.handle(json.dumps(request))), request


def test_one_engine_serves_page_after_page_and_fetches_only_their_games(page, marsh, engine_ready, follow):
    def games_fetched():
        return {path.split("/")[-1].split(".")[0] for path in marsh.requests} & {"marsh", "moor"}

    page.goto(marsh.url + "marsh/")
    tap(page, "marsh/weather")
    assert games_fetched() == {"marsh"}
    follow(page, marsh.url + "moor/")
    tap(page, "moor/wind")
    assert games_fetched() == {"marsh", "moor"}
    assert sum(path.endswith(".wasm") for path in marsh.requests) == 1

    engine_ready(page)
    first_visit = [ask(page, **THREE_DICE | {"what": "d1000000"})["result"]["value"] for _ in range(3)]
    page.reload()
    engine_ready(page)
    assert [ask(page, **THREE_DICE | {"what": "d1000000"})["result"]["value"] for _ in range(3)] != first_visit


def test_a_failed_start_says_so_and_a_tap_before_the_next_is_served(page, marsh):
    result = page.locator('[data-result="marsh/weather"]')
    marsh.broken.append(".wasm")
    page.goto(marsh.url + "marsh/")
    page.click('[data-roll="marsh/weather"]')
    expect(result).to_have_attribute("data-state", "error")
    expect(result).to_contain_text("could not start")

    marsh.broken.clear()
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    with page.context.expect_event("request", lambda request: request.url.endswith(".wasm")):
        result.get_by_role("button").click()
    expect(result).to_have_attribute("data-state", "waiting")
    expect(result.get_by_role("progressbar")).to_be_visible()
    held[0].continue_()
    expect(result).to_have_attribute("data-state", "done", timeout=30_000)


def test_the_engine_outlives_a_lost_download_a_faulty_tool_and_an_endless_one(page, marsh, engine_ready):
    page.clock.install()
    marsh.broken.append("rollbook/marsh.")
    page.goto(marsh.url)
    engine_ready(page)
    assert ask(page, op="run", game=GAME, what="colour")["retry"]
    marsh.broken.clear()
    assert ask(page, op="run", game=GAME, what="colour")["result"]["text"] == "(0.0, 1.0, 1.0) on 2027-01-04 🎲"
    assert "ZeroDivisionError" in ask(page, op="run", game=GAME, what="faulty")["error"]

    with page.expect_console_message(lambda message: message.text == "sinking"):
        page.evaluate(
            "([endless, next]) => void (window.replies = Promise.all([engine.ask(endless), engine.ask(next)]))",
            [{"op": "run", "game": GAME, "what": "endless"}, THREE_DICE],
        )
    page.clock.run_for(31_000)
    stopped, served = page.evaluate("replies")
    assert "too much work" in stopped["error"]
    assert 3 <= served["result"]["value"] <= 18


def test_a_page_rehearses_its_tools_and_an_endless_one_holds_up_no_other(page, marsh):
    with page.expect_console_message(lambda message: message.text == "sinking"):
        page.goto(marsh.url + "marsh/bog/")
    expect(page.locator('[data-result="marsh/endless"]')).to_have_attribute("data-state", "idle")
    assert "2027" in tap(page, "marsh/colour")
    assert sum(path.endswith(".wasm") for path in marsh.requests) == 1


def test_dice_tapped_before_the_scripts_come_are_rolled_when_they_do(page, marsh):
    held = []
    page.route("**/main.js", lambda route: held.append(route))
    page.goto(marsh.url + "moor/", wait_until="commit")
    page.click("[data-dice]")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator(".rb-die")).to_have_count(2, timeout=30_000)
