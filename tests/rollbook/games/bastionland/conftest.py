import pytest

from rollbook import fight
from rollbook.tools import running

CREW = {"STR": 10, "DEX": 10, "CHA": 10, "HP": 3}


class Battle:
    """Plays a battle with given dice. An action that rolls more or fewer of them fails."""

    def __init__(self, book, result):
        self.book, self.result = book, result

    def do(self, action, *dice, **inputs):
        self.result = self.book.act(self.result, action, dice=list(dice), seed=1, **inputs)
        return self

    def use(self, systems, *dice, **inputs):
        return self.do("act", *dice, use=systems, **inputs)

    def set(self, name, /, **values):
        return self.do("edit", who=name, **values)

    def __getitem__(self, name):
        return fight.find(self.result.state, name)

    def levels(self, name, *meters):
        return tuple(fight.level(self[name], meter) for meter in meters or ("Power", "STR"))

    def forecast(self, **inputs):
        call = running.carry_on(self.book.game("bastionland"), self.result, "act", inputs)
        ask, _ = call.questions(showing=True)
        return {block["type"]: block for block in ask.controls[-1]["blocks"]}


@pytest.fixture
def battle(bundled):
    """Each unit is "chassis system system". The players are A, B…; the foes are X, Y…"""

    def saved(names, units):
        for name, (chassis, *systems) in zip(names, map(str.split, units.split(",")), strict=False):
            kind = "walker" if chassis in ("falx", "igoreck", "eunock") else "machine"
            yield {
                "kind": kind,
                "state": {"kind": kind, "name": name, "chassis": chassis, "systems": systems, "crew": CREW},
            }

    def start(players="", foes="", **inputs):
        if players:
            inputs |= {"saved-players": list(saved("ABC", players)), "saved-foes": list(saved("XYZ", foes))}
        else:
            inputs |= {"players": "gordo", "foes": "crow:2"}
        return Battle(bundled, bundled.roll("bastionland/battle", seed=1, **inputs))

    return start
