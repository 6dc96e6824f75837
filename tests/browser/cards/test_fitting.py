"""Every word is printed, inside its card, at 7 pt or more."""

import random
import re
from collections import Counter

import pytest

from rollbook import blocks
from rollbook.render import blocks_html
from rollbook.render.cards import face_html, result_face
from rollbook_site.cards.decks import Job, Ready
from rollbook_site.cards.pdf import Options
from rollbook_site.cards.qr import roller_addresses
from tests.browser.cards.proofs import inspect, letters, read

GAMES = ["aftermath", "wreck-age", "bastionland"]
SHEET_KINDS = ("world", "character", "vehicle", "adventure", "crew", "machine", "walker")


def laid_out(printer, game, layout, faces, codes=None, **options):
    """The frames of some faces, after checking that none of their text is lost."""
    groups = [list(map(str, range(len(faces))))]
    printer.lay_out(game, Job("", "", layout, groups), lambda at: faces[int(at)], Options(**options), codes)
    frames = inspect(printer.page)
    assert not letters("".join(faces)) - Counter("".join(frame["all"] for frame in frames))
    return frames


@pytest.mark.parametrize("size", ["poker", "tarot", "index"])
@pytest.mark.parametrize("name", GAMES)
def test_every_card_of_every_deck(printer, bundled, name, size):
    ready = Ready(bundled.game(name))
    faces = [ready.face(ref) for deck in ready.decks for ref in deck.refs]
    codes = roller_addresses(ready.game, "https://example.org/rules/")
    cards = laid_out(printer, ready.game, "cards", faces, codes, size=size)
    assert sum(card["number"].partition("/")[0] in ("", "1") for card in cards) == len(faces)
    assert all(card["body"].strip() for card in cards if card["number"])


@pytest.mark.parametrize("name", GAMES)
def test_a_screen_is_three_or_four_landscape_pages(printer, bundled, name):
    ready = Ready(bundled.game(name))
    (screen,) = (job for job in ready.jobs if job.id == "screen")
    pages = read(printer.print(ready.game, screen, ready.face, Options(paper="letter")).pdf)
    assert len(pages) == len(screen.groups) in (3, 4)
    assert [(round(page.width), round(page.height)) for page in pages] == [(279, 216)] * len(pages)
    printed = Counter("".join(frame["all"] for frame in inspect(printer.page)))
    assert not letters("".join(map(ready.face, screen.refs))) - printed


@pytest.mark.parametrize("name", GAMES)
def test_a_sheet_is_one_page_filled_or_blank(printer, bundled, name):
    ready = Ready(bundled.game(name))
    blanks = [job for job in ready.jobs if job.layout == "sheets"]
    makers = {tool.saves: what for what, tool in reversed(list(ready.game.tools.items())) if tool.saves in SHEET_KINDS}
    assert {job.id for job in blanks} == {f"blank-{kind}" for kind in makers}
    filled = [result_face(ready.game, bundled.roll(f"{name}/{what}", seed=5), "sheet") for what in makers.values()]
    faces = filled + [ready.face(job.refs[0]) for job in blanks]
    pages = laid_out(printer, ready.game, "sheets", faces, paper="letter")
    assert len(pages) == len(faces)


def test_a_crowded_sheet_runs_its_lines_on_to_keep_to_one_page(printer, make_book):
    game = make_book().game("marsh")
    foes = [blocks.section(f"Eel {at}", *[blocks.field("Bite", "d6", "It clings.")] * 8) for at in range(25)]
    face = face_html(game, "", "foe", "Eels", blocks_html(foes, game), kind="")
    assert len(laid_out(printer, game, "sheets", [face])) == 1


def test_a_long_table_goes_on_to_numbered_cards_under_its_header(printer, make_book):
    rows = ", ".join(f"Find{number}x" for number in range(1, 151))
    ready = Ready(make_book(f"tables: {{finds: {{columns: [Loot], rows: [{rows}]}}}}").game("marsh"))
    cards = laid_out(printer, ready.game, "cards", [ready.face("finds")])
    assert [card["number"] for card in cards] == [f"{at + 1}/{len(cards)}" for at in range(len(cards))]
    assert {(card["title"], card["head"]) for card in cards} == {("Finds", "d150Loot")}
    in_pdf = "".join(page.text() for page in read(printer.page.pdf(prefer_css_page_size=True)))
    assert re.findall(r"Find(\d+)x", in_pdf) == [str(number) for number in range(1, 151)]


def random_block(chance, depth=0):
    def words():
        count = chance.choice([1, 1, 2, 2, 8, 8, 30, 250])
        return " ".join("Wm"[chance.random() < 0.5] * chance.choice([*range(1, 9), 70]) for _ in range(count))

    def some(make):
        return [make() for _ in range(chance.choice([1, 2, 3, 9]))]

    columns = chance.choice([1, 2, 4, 12])
    makers = [
        lambda: blocks.text(words()),
        lambda: blocks.verdict(words(), words()),
        lambda: blocks.field(words(), words(), words(), mark="house"),
        lambda: blocks.stats(dict(some(lambda: (words(), words())))),
        lambda: blocks.items(*some(words)),
        lambda: blocks.grid(["Head"] * columns, [[words() for _ in range(columns)] for _ in range(2)]),
        lambda: blocks.section(words(), random_block(chance, depth + 1), random_block(chance, depth + 1)),
    ]
    return chance.choice(makers[:-1] if depth > 1 else makers)()


@pytest.mark.parametrize(("layout", "size"), [("cards", "poker"), ("cards", "index"), ("sheets", "poker")])
def test_any_blocks_fit(printer, make_book, layout, size):
    game, chance = make_book().game("marsh"), random.Random(f"{layout} {size}")
    bodies = [
        blocks_html([random_block(chance) for _ in range(2)], game) for _ in range(2 if layout == "sheets" else 6)
    ]
    faces = [face_html(game, "", "rule", "Long title " * 2 * at, body, kind="") for at, body in enumerate(bodies)]
    assert len(laid_out(printer, game, layout, faces, size=size)) >= len(faces)
