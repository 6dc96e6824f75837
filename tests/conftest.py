from textwrap import dedent

import pytest

import rollbook_site


@pytest.fixture(scope="session")
def bundled():
    """The three games that ship."""
    return rollbook_site.load()


@pytest.fixture
def make_book(tmp_path):
    """Writes the game `marsh` from YAML and any other files, and loads it."""

    def make(data="", files=None):
        for name, text in {"game.yml": "format: 1\n", "data.yml": data, **(files or {})}.items():
            file = tmp_path / "content" / "marsh" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        (tmp_path / "mkdocs.yml").write_text("site_name: Marsh\ndocs_dir: content\n")
        return rollbook_site.load(tmp_path / "content")

    return make
