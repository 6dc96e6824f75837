"""All the games of one site, to roll from Python."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rollbook import dice
from rollbook.errors import RollbookError, suggest
from rollbook.game import Game, Lazy
from rollbook.names import slug
from rollbook.tools import running
from rollbook.tools.result import Result
from rollbook_site.content.folders import bundled_content, game_folders, nearest_config
from rollbook_site.content.problems import ContentError

if TYPE_CHECKING:
    from rollbook.chance.odds import Odds
    from rollbook_site.content.loading import GameSource

Seed = str | int | None


def load(content: Path | str | None = None, directory_urls: bool = True) -> Book:
    """The games in a content folder; with none, those of the nearest mkdocs.yml, or else the bundled ones."""
    if content is None and (config := nearest_config(Path.cwd())):
        from rollbook_site.content.yaml_file import read_yaml

        settings = read_yaml(config)[0]
        settings = settings if isinstance(settings, dict) else {}
        content = config.parent / str(settings.get("docs_dir") or "docs")
        directory_urls = settings.get("use_directory_urls") is not False
    content = bundled_content() if content is None else Path(content)
    if not content.is_dir():
        raise RollbookError(f"The content folder {content} does not exist.")
    return Book(content, {folder.name: folder for folder in game_folders(content)}, directory_urls)


class Book:
    def __init__(self, content: Path, folders: Mapping[str, Path], directory_urls: bool = True) -> None:
        self.content, self.folders, self.directory_urls = content, folders, directory_urls
        self.sources: Mapping[str, GameSource] = Lazy(folders, self._load)
        self.games: Mapping[str, Game] = Lazy(folders, self._game)
        # The reader's own figures, by game and then by figure.
        self.figures: dict[str, dict[str, Any]] = {}

    def _load(self, name: str, folder: Path) -> GameSource:
        # pydantic is slow to import, and bare dice never need it.
        from rollbook_site.content.loading import load_game

        return load_game(folder, self.directory_urls)

    def _game(self, name: str, folder: Path) -> Game:
        from rollbook_site.compiled import cached_game

        return cached_game(folder, self.directory_urls, lambda: self.sources[name].game)

    def check(self) -> None:
        problems = []
        for name in self.sources:
            try:
                self.sources[name]
            except ContentError as error:
                problems += error.problems
        if problems:
            raise ContentError(problems)

    def game(self, name: str) -> Game:
        if not name:
            return Game({})
        name = next((each for each in (name, slug(name)) if each in self.games), name)
        if name not in self.games:
            raise RollbookError(f"There is no game '{name[:80]}'. {suggest(name, self.games)}")
        return self.games[name].with_figures(self.figures.get(name, {}))

    def call(self, what: str, inputs: Mapping[str, Any]) -> running.Call:
        """`what` is `<game>/<name>`, or a dice expression."""
        game, slash, name = what.strip().partition("/")
        if game not in self.games and is_dice(what):
            return running.start(Game({}), what, inputs)
        if not slash:
            known = [thing["id"] for each in self.games.values() for thing in each.contents()]
            same = [each for each in known if each.endswith(f"/{slug(what)}")]
            hint = f"Did you mean '{same[0]}'?" if same else suggest(what, known, 6)
            raise RollbookError(f"'{what[:80]}' is neither dice nor an id of the form <game>/<name>. {hint}")
        return running.start(self.game(game), name.casefold(), inputs)

    def roll(self, what: str, /, seed: Seed = None, dice: Any = None, **inputs: Any) -> Result:
        """A list of `dice` is the faces rolled on a real table; a number or a text is the tool's input of that name."""
        return _run(self.call(what, inputs), seed, dice)

    def act(self, result: Result, action: str, /, seed: Seed = None, dice: Any = None, **inputs: Any) -> Result:
        return _run(running.carry_on(self.game(result.game), result, action, inputs), seed, dice)

    def odds(self, what: str | Result, action: str = "", /, field: str = "value", **inputs: Any) -> Odds:
        """The odds of a table, tool or expression; or of an action on a result."""
        from rollbook.tools.weighing import weigh

        call = (
            self.call(what, inputs)
            if isinstance(what, str)
            else running.carry_on(self.game(what.game), what, action, inputs)
        )
        return weigh(call, field, strict=True)

    def steer(self, result: Result, how: str, path: str = "", option: str = "", seed: Seed = None) -> Result:
        return running.steer(self.game(result.game), result, how, path, option, dice.seeded(seed))


def is_dice(what: str) -> bool:
    """Whether it was meant as dice, even if mistyped: its error should then be the notation's."""
    head = what.strip().partition("/")[0].casefold()
    return not head[:1].isalpha() or (head[0] == "d" and (not head[1:2].isalpha() or head[1:3].strip("+-*x ") == "f"))


def _run(call: running.Call, seed: Seed, own: Sequence[int] | int | str | None) -> Result:
    if own is not None and not isinstance(own, list | tuple):
        call, own = call._replace(inputs={**call.inputs, "dice": own}), None
    return call.run(dice.seeded(seed), own, strict=True)
