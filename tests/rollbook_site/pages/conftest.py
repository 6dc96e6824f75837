import markdown
import pytest

from rollbook_site.pages.site import Outline

MARSH = """
tables:
  weather:
    source: p. 12
    dice: 2d6
    notes: [depths]
    rows:
      2: Fog for d4 hours
      3-9: Drizzle
      10, 11: "Clear, with [[omen]]"
      12: {text: Storm, detail: No travel., then: omen, carry: {omen: -2}, mark: ruling}
  omen:
    rows: [A heron, A bell, {text: Lights, weight: 2}]
catalogs:
  weapons:
    fields:
      cost: {label: Cost, type: number}
      traits: {label: Traits, type: list, filter: true}
    entries:
      - {name: Eel spear, cost: 4, traits: [Reach], text: Barbed., house: [cost]}
      - {name: Club, cost: 0}
rules:
  wading: {target: 9, items: 3, damage: 3d6*10, sly: "<b>*x*</b> [a](b) {{ 1 }}", steps: [1, 2]}
figures:
  tide: {label: The tide turns, value: hourly, choices: [hourly, daily], mark: ruling, note: depths}
terms:
  Reach: Strikes first.
summaries:
  wading: {title: Wading, text: "Roll **2d6**: {{ rules.wading.target }} or more. See {{ link('omen') }}."}
notes:
  depths: {mark: lost, title: Deep water, text: The penalty is unreadable.}
"""
EXTENSIONS = ["attr_list", "admonition", "tables", "fenced_code", "toc", "footnotes"]


@pytest.fixture
def outline(make_book):
    """The pages of the game `marsh`, with this text as its first page."""
    return lambda text="", data=MARSH, files=None: Outline(make_book(data, {"index.md": text, **(files or {})}))


@pytest.fixture
def shown(outline):
    """The HTML of one of those pages."""

    def show(text="", path="marsh/index.md", **content):
        made = outline(text, **content)
        assert made.problems == []
        page = made.pages[path]
        return page.filled(markdown.markdown(page.markdown, extensions=EXTENSIONS))

    return show
