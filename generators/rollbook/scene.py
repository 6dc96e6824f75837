"""One action in a fight, and what there is to tell of it."""

from rollbook import blocks, fight
from rollbook.names import slug
from rollbook.tools import Roll


class Scene:
    def __init__(self, roll: Roll, state: fight.State) -> None:
        self.roll, self.game, self.state = roll, roll.game, state
        self.lines: list[str] = []
        self.shown: list[blocks.Block | None] = []

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    def tell(self, words: str, *shown: blocks.Block | None) -> None:
        """Logs a line, and keeps the blocks that go with it."""
        fight.log(self.state, words)
        self.lines.append(words)
        self.shown += shown

    def say(self, words: str, tone: str = "") -> None:
        self.tell(words, blocks.text(words, tone))

    def part(self, name: str) -> Roll:
        """A scope of its own, however often the name comes up."""
        return self.roll.scope(self.roll.claim(slug(name) or "part"))
