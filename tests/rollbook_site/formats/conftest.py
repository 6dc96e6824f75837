import json

import pytest
from click.testing import CliRunner

import rollbook_site
from rollbook_site.cli import main


class Folder:
    """An empty site, as the current folder."""

    def __init__(self, root):
        self.root = root

    def write(self, files):
        for name, content in files.items():
            file = self.root / name
            file.parent.mkdir(parents=True, exist_ok=True)
            content = content if isinstance(content, str | bytes) else json.dumps(content)
            file.write_bytes(content.encode() if isinstance(content, str) else content)

    def run(self, *arguments, code=0):
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    def take(self, files, *options, code=0):
        self.write(files)
        return self.run("import", *files, "--game", "marsh", *options, code=code)

    @property
    def book(self):
        return rollbook_site.load()

    def odds(self, what, **inputs):
        return {value: str(chance) for value, chance in self.book.odds(what, **inputs).outcomes if chance}

    def snapshot(self):
        return {file: file.is_file() and file.read_bytes() for file in (self.root / "content").rglob("*")}


@pytest.fixture
def site(tmp_path, monkeypatch):
    (tmp_path / "content").mkdir()
    (tmp_path / "mkdocs.yml").write_text("site_name: Marsh\ndocs_dir: content\nplugins: [rollbook]\n")
    monkeypatch.chdir(tmp_path)
    return Folder(tmp_path)
