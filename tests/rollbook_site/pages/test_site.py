import html
import json
import re
from html.parser import HTMLParser

import markdown
import pytest

from rollbook_site.pages.accents import DARK_PANEL, LIGHT_PANEL, readable
from rollbook_site.pages.assets import WEB, web_assets
from rollbook_site.pages.navigation import merged
from rollbook_site.pages.site import Outline


def test_pages_go_by_their_order_and_folders_become_sections(outline):
    files = {"z.md": "---\norder: 5\n---\n", "a.md": "", "deep-fen/b.md": "", "deep-fen/index.md": ""}
    deep = {"Deep fen": ["marsh/deep-fen/index.md", "marsh/deep-fen/b.md"]}
    expected = ["marsh/index.md", "marsh/z.md", "marsh/a.md", deep, "marsh/more.md", "marsh/errata.md"]
    assert outline(files=files).nav[0]["Marsh"][:6] == expected


def test_a_sites_own_navigation_is_kept_and_completed():
    own = ["index.md", {"Mine": ["a/rules.md"]}, {"Roller": "dice.md"}, {"Forum": "https://example.org"}]
    added = [{"A": ["a/index.md", "a/rules.md"]}, {"B": ["b/index.md"]}, {"Dice": "dice.md"}]
    assert merged(own, added) == [own[0], {"Mine": ["a/rules.md", "a/index.md"]}, *own[2:], {"B": ["b/index.md"]}]


def test_hundreds_of_unplaced_tables_are_spread_over_pages(outline):
    made = outline(data="tables:\n" + "".join(f"  t{number}: {{rows: [a, b]}}\n" for number in range(120)))
    pages = {page.url: page for page in made.pages.values()}
    urls = [thing["url"].split("#") for thing in made.games[0].contents()]
    assert {url for url, _ in urls} == {"marsh/more/", "marsh/more-2/", "marsh/more-3/"}
    assert all(f"#{at} " in pages[url].markdown for url, at in urls)


def test_errata_list_notes_where_they_apply_and_the_figures(shown):
    page = shown(path="marsh/errata.md", files={"errata.md": "# Slips\n\nMy own words."})
    assert page.startswith('<h1 id="slips">Slips</h1>\n<p>My own words.</p>')
    assert re.search(r'id="note-depths".*unreadable.*Applies to <a [^>]*#at-weather">Weather', page)
    assert re.findall(r'data-figure="([^"]*)"', page) == ["marsh/tide", "marsh/weapons/eel-spear/cost"]


def test_the_home_page_rolls_what_each_game_features(shown):
    files = {"../index.md": "{{ games() }}\n\n{{ credits() }}", "game.yml": "makers: A & B\nfeatured: [omen]"}
    page = shown(path="index.md", files=files)
    assert re.findall(r'data-roll="([^"]*)"', page) == ["marsh/omen"]
    assert "<p>A &amp; B</p>" in page


def test_the_index_lists_what_can_be_pinned_and_names_the_folder(outline):
    assets = web_assets(outline().games, True)
    index = json.loads(assets.files[f"{assets.folder}index.json"])
    omen = {"id": "marsh/omen", "kind": "table", "title": "Omen", "game": "Marsh", "url": "marsh/more/#at-omen"}
    assert index["items"][1] == omen
    assert [(item["id"], item["kind"]) for item in index["items"][2:]] == [
        ("marsh/weapons", "catalog"),
        ("marsh/rule:wading", "rule"),
    ]
    assert web_assets([], True).folder != assets.folder


def luminance(colour):
    channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]
    return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("paper", [LIGHT_PANEL, DARK_PANEL])
def test_any_accent_can_be_read(paper):
    assert f"--rb-panel: {paper};" in (WEB / "css/theme.css").read_text()
    for accent in ("#ffff00", "#000000", "#ffffff", "#0000ff", "#808080", "#2f7d5b"):
        darker, lighter = sorted([luminance(readable(accent, paper)), luminance(paper)])
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5


class Links(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.targets = []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.targets += [value for name, value in attributes if name == "data-site"]


def test_each_link_of_the_bundled_games_lands_on_an_anchor(bundled):
    made = Outline(bundled)
    assert made.problems == []
    anchors, targets = set(), {thing["url"] for game in made.games for thing in game.contents()}
    for page in made.pages.values():
        here = page.anchors | set(re.findall(r"\{: #(\S+) \}", page.markdown))
        anchors |= {page.url} | {f"{page.url}#{each}" for each in here}
        targets.update(Links(page.filled(page.markdown)).targets)
    assert len(targets) > 100
    assert targets - anchors == set()


def test_a_page_as_plain_markdown_keeps_its_text(outline):
    made = outline('!!! note\n    {{ table("t") }}', data="tables: {t: {rows: ['*a* [b](c) <i> _d_']}}")
    page = markdown.markdown(made.pages["marsh/index.md"].standalone(), extensions=["admonition", "attr_list"])
    assert html.unescape(re.search(r'<td data-column="0">([^<]*)</td>', page)[1]) == "*a* [b](c) <i> _d_"
