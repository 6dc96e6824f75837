"""A reader who answers and taps at random, on every bundled tool, through the page's own messages."""

import json
from collections import Counter
from math import sqrt
from random import Random

import pytest

import rollbook_site
from rollbook.dice import seeded
from rollbook.service import Service
from rollbook.tools import running
from rollbook.tools.result import restore
from rollbook.tools.weighing import weigh

BOOK = rollbook_site.load()
TOOLS = [(game.id, name) for game in BOOK.games.values() for name in game.tools]
SEEDS = 3
TAPS = 8
ROLLS = 200


@pytest.fixture(scope="module")
def service():
    service = Service()
    for source in BOOK.sources.values():
        service.add_game(source.json)
    return service


def within(part):
    if isinstance(part, dict):
        yield part
    for each in part.values() if isinstance(part, dict) else part if isinstance(part, list | tuple) else ():
        yield from within(each)


def an_answer(control, random):
    keys = list(control.get("options", ()))
    if control["type"] == "number":
        return random.choice([control["low"], min(max(random.randint(-2, 8), control["low"]), control["high"])])
    if control["type"] in ("many", "counts"):
        chosen = random.sample(keys, min(len(keys), random.randint(0, 2)))
        return chosen if control["type"] == "many" else dict.fromkeys(chosen, 1)
    return random.choice(keys) if keys else random.random() < 0.5


def some_answers(call, random):
    inputs = dict(call.inputs)
    for _ in range(random.randint(0, 3)):
        controls = within(call._replace(inputs=inputs).questions(showing=True)[0].controls)
        asked = [each for each in controls if each.get("type") in ("number", "flag", "choice", "many", "counts")]
        if asked := [each for each in asked if each.get("options", True)]:
            control = random.choice(asked)
            inputs[control["name"]] = an_answer(control, random)
    return inputs


@pytest.mark.parametrize(("game", "name"), TOOLS)
def test_no_answer_or_tap_breaks_a_tool_and_each_result_replays(service, game, name):
    def send(op, **request):
        reply = json.loads(service.handle(json.dumps({"op": op, "game": game, "seed": random.random(), **request})))
        assert "has a fault" not in reply.get("error", ""), (seed, op, request.get("action"), request.get("inputs"))
        return reply

    for seed in range(SEEDS):
        random = Random(f"{name} {seed}")
        inputs = some_answers(running.start(BOOK.games[game], name, {}), random)
        assert "html" in send("form", what=name, inputs=inputs)
        result = send("run", what=name, inputs=inputs).get("result")
        for _ in range(TAPS if result else 0):
            assert send("show", result=result)["stale"] == "", seed
            taps = [
                each
                for each in within(result["blocks"])
                if each.keys() & {"action", "steer", "tool"} and "type" in each
            ]
            tap = random.choice(taps) if taps else {}
            if "action" in tap:
                call = running.carry_on(BOOK.games[game], restore(result), tap["action"], tap.get("args", {}))
                inputs = some_answers(call, random) if tap.get("form") else call.inputs
                reply = send("act", result=result, action=tap["action"], inputs=inputs)
            elif "tool" in tap:
                send("form" if tap.get("form") else "run", what=tap["tool"], inputs=tap.get("inputs", {}))
                continue
            else:
                reply = send("steer", result=result, how="reroll", path=tap.get("path", ""))
            result = reply.get("result", result)


@pytest.mark.parametrize(("game", "name"), [(game, name) for game, name in TOOLS if BOOK.games[game].tools[name].odds])
def test_seeded_rolls_agree_with_the_odds(game, name):
    call, die = running.start(BOOK.games[game], name, {}), seeded(name)
    results = [call.run(die) for _ in range(ROLLS)]
    for field in call.tool.odds:
        odds = weigh(call, field)
        seen = Counter(result.value if field == "value" else result.fields.get(field) for result in results)
        assert seen.keys() <= odds.keys(), field
        for value, chance in odds.items():
            assert abs(seen[value] - ROLLS * chance) < 2 + 4 * sqrt(ROLLS * chance * (1 - chance)), (field, value)
