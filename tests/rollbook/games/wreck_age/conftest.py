from random import Random

import pytest

import rollbook_site
from rollbook.tools.running import carry_on, start
from rollbook.tools.weighing import weigh


class Table:
    """Plays the game with the dice that a test lays out, or else with seeded ones."""

    def __init__(self, game, seed=1):
        self.game = game
        self.random = Random(seed)

    def die(self, sides):
        return self.random.randint(1, sides)

    def roll(self, what, faces=None, **inputs):
        return start(self.game, what, inputs).run(self.die, faces, strict=True)

    def act(self, result, action, faces=None, **inputs):
        return carry_on(self.game, result, action, inputs).run(self.die, faces, strict=True)

    def odds(self, what, field="value", **inputs):
        return dict(weigh(start(self.game, what, inputs), field, strict=True))

    def with_figures(self, figures):
        return Table(self.game.with_figures(figures))

    def blocks(self, result, *kinds):
        """Every block of these kinds, at any depth."""

        def walk(blocks):
            for block in blocks:
                yield block
                yield from walk(block.get("blocks", ()))

        return [block for block in walk(result.blocks) if block["type"] in kinds]


@pytest.fixture(scope="session")
def wreck_age():
    return rollbook_site.load().games["wreck-age"]


@pytest.fixture
def play(wreck_age):
    return Table(wreck_age)
