"""`rollbook cards`, with the browser that the tests already have."""

import hashlib
import re
import shutil
from contextlib import nullcontext

import pytest
from click.testing import CliRunner

from rollbook_site.cli import main
from tests.browser.cards.proofs import read, scanned

DATA = """
tables: {weather: {rows: [Fog, Rain]}}
figures: {depth: {label: Depth, value: 3, mark: house}}
summaries: {wading: {title: Wading, text: 'Up to {{ figure("depth") }} feet.'}}
"""


@pytest.fixture
def run(browser, make_book, tmp_path, monkeypatch):
    make_book(DATA)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SITE_URL", raising=False)
    with browser.new_context() as context:
        for module in ("cli.cards", "cards.publishing"):
            monkeypatch.setattr(f"rollbook_site.{module}.chromium", lambda: nullcontext(context))
        yield lambda line: CliRunner().invoke(main, line.split(), catch_exceptions=False)


def test_it_writes_every_deck_with_the_readers_figures(run, tmp_path):
    (tmp_path / "mine.yml").write_text("marsh/depth: 41")
    said = run("cards marsh --size tarot --paper Letter --sides long-edge --figures mine.yml --pdf out.pdf")
    assert said.output == "out.pdf: 2 cards on 2 pages\n"
    fronts, backs = read((tmp_path / "out.pdf").read_bytes())
    assert len(fronts.sized(70, 120)) == len(backs.sized(70, 120)) == 2
    assert "Upto41†feet." in fronts.text()


def test_its_codes_lead_to_the_given_site(run, browser):
    run("cards marsh --qr --url https://example.org/fork/ --pdf out.pdf")
    assert scanned(browser.contexts[-1].pages[-1]) == ["https://example.org/fork/marsh/more/#at-weather"]


def test_it_prints_a_saved_result(run, tmp_path):
    (tmp_path / "rolled.json").write_text(run("roll marsh/weather --dice 2 --json").output)
    run("cards marsh --result rolled.json --pdf out.pdf")
    assert "Rain" in read((tmp_path / "out.pdf").read_bytes())[0].text()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cards", "The games are: marsh"),
        ("cards marsh --deck tabels --pdf out.pdf", "Did you mean 'tables'?"),
        ("cards marsh wether --pdf out.pdf", "Did you mean 'weather'?"),
        ("cards marsh --pdf nowhere/out.pdf", "nowhere does not exist"),
        ("cards marsh --qr --pdf out.pdf", "--qr needs the site's address"),
        ("cards --publish content", "not a built site"),
    ],
)
def test_a_mistake_names_its_cause_and_writes_nothing(run, tmp_path, line, cause):
    said = run(line)
    assert said.exit_code in (1, 2) and cause in said.stderr
    assert not list(tmp_path.rglob("*.pdf"))


def test_publishing_links_the_pdfs_and_leaves_the_offline_cache_sound(run, tmp_path, marsh_site):
    site = shutil.copytree(marsh_site, tmp_path / "site")
    assert run("cards --publish site").exit_code == 0
    links = re.findall(r'href="([^"]+\.pdf)"', (site / "marsh/cards/index.html").read_text())
    assert links == [f"marsh-{deck}-{paper}.pdf" for deck in ("tables", "rules") for paper in ("a4", "letter")]
    assert read((site / "marsh/cards" / links[1]).read_bytes())[0].width == pytest.approx(215.9, abs=0.5)
    worker = (site / "service-worker.js").read_text()
    assert hashlib.sha256((site / "marsh/cards/index.html").read_bytes()).hexdigest()[:16] in worker
    assert ".pdf" not in worker
