import json
import re
from textwrap import dedent

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

OWN_SITE = {
    "mkdocs.yml": """
        site_name: Notes
        use_directory_urls: false
        theme: {name: material, palette: {primary: teal}}
        extra_css: [mine.css]
        nav: [{Start: index.md}, {Guide: [guide/one.md]}]
        plugins: [search, rollbook]
    """,
    "docs/index.md": "# Start\n\n{{ page.title }} stays. See [the weather](marsh/more.md#at-weather).",
    "docs/mine.css": "",
    "docs/guide/one.md": "Author: me\n\n# One",
    "docs/guide/settings.yml": "colour: red",
    "docs/marsh/data.yml": "tables: {weather: {rows: [Fog, Drizzle]}}",
}
HOSTILE = "</title><script>alert(1)</script> {{ 7*7 }} <img src=x onerror=alert(1)> [x](javascript:alert(1)) *y*"


@pytest.fixture
def project(tmp_path):
    """Writes files and builds. As under `mkdocs serve`, one plugin lives through all the builds."""

    def write_and_build(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(dedent(text), encoding="utf-8")
        config = load_config(str(tmp_path / "mkdocs.yml"), strict=True, validation={"anchors": "warn"})
        config.plugins.on_startup(command="serve", dirty=False)
        build(config)
        return tmp_path / "site"

    return write_and_build


def navigation(page):
    listing = page.read_text().partition("md-nav--primary")[2].partition("md-sidebar--secondary")[0]
    return list(dict.fromkeys(re.findall(r'class="md-ellipsis">\s*(.*?)\s*<', listing)))


def test_one_line_adds_rollbook_to_a_site_which_keeps_all_its_own(project):
    site = project(OWN_SITE)
    home = (site / "index.html").read_text()
    assert navigation(site / "index.html")[:5] == ["Start", "Guide", "One", "Marsh", "More"]
    assert 'data-md-color-primary="teal"' in home
    assert "{{ page.title }} stays" in home
    assert home.index("styles.css") < home.index("mine.css")
    assert "Author: me" not in (site / "guide/one.html").read_text()
    assert (site / "guide/settings.yml").exists()
    assert not (site / "marsh/data.yml").exists()
    assert 'data-roll="marsh/weather"' in (site / "marsh/more.html").read_text()
    assert 'data-root="../"' in (site / "marsh/more.html").read_text()
    assert 'data-app="dice"' in (site / "dice/index.html").read_text()
    found = json.loads((site / "search/search_index.json").read_text())["docs"]
    assert [each["location"] for each in found if "Drizzle" in each["text"]] == ["marsh/more.html#at-weather"]

    project(
        {"docs/marsh/data.yml": "tables: {weather: {rows: [Fog, Hail]}}", "docs/fen/a.yml": "tables: {t: {rows: [a]}}"}
    )
    assert "Hail" in (site / "marsh/more.html").read_text()
    assert "Fen" in navigation(site / "index.html")


def test_text_stays_text_wherever_it_is_written(project):
    named = {"title": HOSTILE, "about": HOSTILE, "source": HOSTILE, "notes": ["n"]}
    row = {"text": HOSTILE, "detail": HOSTILE, "then": "u", "set": {"era": HOSTILE}, "force": {"u": HOSTILE}}
    entries = [{"name": HOSTILE, "f": HOSTILE, "text": HOSTILE, "house": ["f"]}, {"name": "b", "f": HOSTILE}]
    catalog = {**named, "fields": {"f": {"label": HOSTILE, "filter": True}}, "entries": entries}
    game = {
        **dict.fromkeys(["title", "about", "makers", "credit"], HOSTILE),
        "featured": ["t"],
        "tables": {"t": {**named, "key": HOSTILE, "columns": [HOSTILE], "rows": [row]}, "u": {"rows": [HOSTILE]}},
        "catalogs": {"c": catalog, "cards": {**catalog, "layout": "cards"}},
        "notes": {"n": {"title": HOSTILE, "text": HOSTILE}},
        "terms": {"Reach": HOSTILE},
        "rules": {"r": HOSTILE},
    }
    site = project(
        {
            "mkdocs.yml": "site_name: A\ntheme: {name: material, features: [navigation.tabs, navigation.footer, "
            "navigation.indexes]}\nplugins: [search, rollbook]",
            "docs/index.md": "{{ games() }}\n\n{{ credits() }}",
            "docs/marsh/game.yml": json.dumps(game),
            "docs/marsh/a.md": "Reach {{ rules.r }} {{ link('t') }} {{ launch('t', rules.r) }}",
        }
    )
    for file in [*site.rglob("*.html"), site / "search/search_index.json"]:
        assert not re.search(r'<script>alert|<img src=x|href="javascript:alert|<em>y|&gt; 49', file.read_text()), file
    assert (site / "marsh/more/index.html").read_text().count("{{ 7*7 }}") > 20


def test_bad_content_stops_the_build_with_its_place(project, caplog):
    with pytest.raises(Abort):
        project({**OWN_SITE, "docs/marsh/index.md": '# Marsh\n\n{{ table("wether") }}'})
    assert re.search(r"marsh/index.md:3: .*Did you mean 'weather'", caplog.text)


def test_only_the_named_games_are_built(project, monkeypatch):
    monkeypatch.setenv("ROLLBOOK_GAMES", "marsh")
    site = project({**OWN_SITE, "docs/fen/game.yml": "titel: Broken", "docs/fen/index.md": "# Fen"})
    assert (site / "marsh/index.html").exists()
    assert not (site / "fen").exists()
