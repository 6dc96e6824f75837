"""The engine as a page sees it: JSON in, JSON out. docs/architecture.md lists the messages."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from rollbook import dice
from rollbook.chance.journal import TooFewDice, read_dice
from rollbook.errors import DAMAGE, RollbookError, damage_text
from rollbook.game import Game
from rollbook.render.blocks import blocks_html
from rollbook.tables.ranges import whole_number
from rollbook.tools import running
from rollbook.tools.result import Result, restore

Request = dict[str, Any]
Reply = dict[str, Any]


class Service:
    def __init__(self) -> None:
        self._games: dict[str, Game] = {}

    def add_game(self, compiled: str) -> None:
        game = Game(json.loads(compiled))
        self._games[game.id] = game

    def handle(self, message: str) -> str:
        try:
            request = json.loads(message)
            name = request.get("game", "")
            # A result from a game that this site lacks can still be shown.
            game = self._games.get(name) or Game({"id": name, "title": name})
            if "figures" in request:
                game = self._games[name] = game.with_figures(request["figures"] or {})
            reply = OPS[request["op"]](game, request)
        except TooFewDice as error:
            reply = {"error": str(error), "need": error.need}
        except RollbookError as error:
            reply = {"error": str(error)}
        except DAMAGE as error:
            reply = {"error": damage_text(error)}
        return json.dumps(reply)


def _die(request: Request) -> running.Die:
    return dice.seeded(request.get("seed"))


def _call(game: Game, request: Request) -> running.Call:
    inputs = request.get("inputs") or {}
    if request.get("action"):
        return running.carry_on(game, restore(request["result"]), request["action"], inputs)
    return running.start(game, request["what"], inputs)


def _shown(game: Game, result: Result) -> Reply:
    return {"result": result.stored(), "html": blocks_html(result.blocks, game, result.record["locked"])}


def _run(game: Game, request: Request) -> Reply:
    return _shown(game, _call(game, request).run(_die(request), read_dice(request.get("dice"))))


def _form(game: Game, request: Request) -> Reply:
    from rollbook.render.forms import call_html

    call = _call(game, request)
    return {"html": call_html(call), "title": call.doing.title, "verb": call.doing.verb, "saves": call.tool.saves}


def _steer(game: Game, request: Request) -> Reply:
    how, path, option = request["how"], request.get("path", ""), request.get("option", "")
    result, inputs, own_dice = restore(request["result"]), request.get("inputs"), read_dice(request.get("dice"))
    return _shown(game, running.steer(game, result, how, path, option, _die(request), inputs, own_dice))


def _verified(game: Game, request: Request) -> Result:
    return running.verified(game, restore(request["result"]), _die(request))


def _options(game: Game, request: Request) -> Reply:
    return {"options": list(running.options_at(_verified(game, request), request["path"]).items())}


def _show(game: Game, request: Request) -> Reply:
    result = restore(request["result"])
    try:
        _verified(game, request)
    except (RollbookError, *DAMAGE) as error:
        stale = str(error) if isinstance(error, RollbookError) else running.CHANGED
        return {"html": blocks_html(result.blocks, game), "stale": stale}
    return {"html": _shown(game, result)["html"], "stale": ""}


def _trace(game: Game, request: Request) -> Reply:
    from rollbook.render.trace import trace_blocks

    result = _verified(game, request)
    return {"html": blocks_html(trace_blocks(result.draws, game, result.what), game, result.record["locked"])}


def _copy(game: Game, request: Request) -> Reply:
    from rollbook.render.plain import result_text

    result = restore(request["result"])
    return {"text": result_text(result), "markdown": result_text(result, markdown=True)}


def _rows(game: Game, request: Request) -> Reply:
    from rollbook.render.chances import chance_parts

    mod = whole_number(str(request.get("mod") or 0), "The modifier")
    return {"rows": [chance_parts(chance) for chance in game.table(request["what"]).row_odds(mod)]}


def _compare(game: Game, request: Request) -> Reply:
    from rollbook.comparing import compare

    return compare(request["expressions"], request.get("view", "exactly"))


def _card(game: Game, request: Request) -> Reply:
    from rollbook.render.cards import entry_face, pasted_face, result_face

    if "ref" in request:
        return {"html": entry_face(game, request["ref"])}
    if "inputs" in request:
        return {"html": pasted_face(game, running.start(game, "paste", request["inputs"]).run(_die(request)))}
    return {"html": result_face(game, restore(request["result"]), request.get("shape", "card"))}


OPS: dict[str, Callable[[Game, Request], Reply]] = {
    "run": _run,
    "act": _run,
    "form": _form,
    "steer": _steer,
    "options": _options,
    "show": _show,
    "trace": _trace,
    "copy": _copy,
    "rows": _rows,
    "compare": _compare,
    "card": _card,
}
