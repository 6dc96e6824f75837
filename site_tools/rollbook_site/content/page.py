"""A game's Markdown pages, and where each thing stands among them."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from rollbook.game import anchor
from rollbook.names import title_of
from rollbook_site.content.text_file import read_text
from rollbook_site.content.yaml_file import read_yaml

_FRONT_MATTER = re.compile(r"---[ \t]*\n.*?\n(?=(?:---|\.\.\.)[ \t]*$)", re.S | re.M)
_FENCED = re.compile(r"^[ \t]*(`{3,}|~{3,}).*?^[ \t]*\1", re.S | re.M)
_PLACED = re.compile(
    r"""^[ \t>]*\{\{ *(table|tool|catalog|entry|rule)\( *["']([^"']+)["'](?: *, *["']([^"']+)["'])?""", re.M
)
_MOST_THINGS_ON_A_PAGE = 50
_MOST_ROWS_ON_A_PAGE = 1500


class Page(NamedTuple):
    # From the game's folder.
    path: str
    title: str
    order: int
    # Whole, with its front matter, so that its lines are the file's.
    text: str
    url: str
    file: Path


def page_url(path: str, directory_urls: bool) -> str:
    stem = re.sub(r"(^|/)README$", r"\1index", path.removesuffix(".md"))
    return re.sub(r"(^|/)index/$", r"\1", f"{stem}/") if directory_urls else f"{stem}.html"


def read_page(folder: Path, file: Path, directory_urls: bool) -> Page:
    text, path = read_text(file), file.relative_to(folder).as_posix()
    front = _FRONT_MATTER.match(text)
    meta = read_yaml(file, front[0])[0] if front else None
    meta = meta if isinstance(meta, dict) else {}
    heading = re.search(r"^# +(.+?) *(?:\{.*\})? *$", _FENCED.sub("", text[front.end() if front else 0 :]), re.M)
    title = str(meta.get("title") or (heading[1] if heading else title_of(file.stem)))
    order = meta["order"] if isinstance(meta.get("order"), int) else 0 if path == "index.md" else 500
    return Page(path, title, order, text, page_url(f"{folder.name}/{path}", directory_urls), file)


def place_things(game: dict[str, Any], pages: Iterable[Page], directory_urls: bool) -> tuple[dict[str, str], list[str]]:
    """The page of each thing, and the things that no page places."""
    places: dict[str, str] = {}
    for page in pages:
        for kind, name, entry in _PLACED.findall(_FENCED.sub("", page.text)):
            places.setdefault({"entry": f"{name}/{entry}", "rule": f"rule:{name}"}.get(kind, name), page.url)
    for name, catalog in game["catalogs"].items():
        refs = [f"{name}/{entry['id']}" for entry in catalog["entries"]]
        if refs and name not in places and all(ref in places for ref in refs):
            places[name] = f"{places[refs[0]]}#{anchor(refs[0])}"
    things = {**game["tools"], **game["generators"], **game["tables"], **game["catalogs"]}
    things |= {f"rule:{name}": summary for name, summary in game["summaries"].items()}
    unplaced = [ref for ref, thing in things.items() if ref not in places and not thing.get("hidden")]
    number, held, rows = 1, 0, 0
    for ref in unplaced:
        size = len(things[ref].get("rows") or things[ref].get("entries") or ())
        if held and (held >= _MOST_THINGS_ON_A_PAGE or rows + size > _MOST_ROWS_ON_A_PAGE):
            number, held, rows = number + 1, 0, 0
        held, rows = held + 1, rows + size
        places[ref] = page_url(f"{game['id']}/more{f'-{number}' if number > 1 else ''}", directory_urls)
    errata = page_url(f"{game['id']}/errata", directory_urls)
    return places | {f"note:{name}": errata for name in game["notes"]}, unplaced
