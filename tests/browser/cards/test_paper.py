"""Real PDFs, measured: sizes, and where backs lie."""

import pytest

from rollbook.game import Game
from rollbook.render.cards import face_html
from rollbook_site.cards.decks import Job
from rollbook_site.cards.pdf import Options
from tests.browser.cards.proofs import read

GAME = Game({"id": "marsh", "title": "Marsh", "accent": "#2f7d5b"})
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
SIZES = {"poker": (63, 88), "tarot": (70, 120), "index": (76.2, 127)}
NAMES = ["Adder", "Bittern", "Coot", "Dace", "Eel", "Frog", "Grebe", "Heron", "Ibis", "Jay"]


def printed(printer, names=NAMES, **options):
    def face(name):
        return face_html(GAME, name, "rule", name, "<p>Wade.</p>", kind="Rule")

    return read(printer.print(GAME, Job("", "", "cards", [names]), face, Options(**options)).pdf)


def name_in(page, box):
    (name,) = (name for name in NAMES if name in page.text(box))
    return name


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("size", "counts"), [("poker", [9, 1]), ("tarot", [4, 4, 2]), ("index", [4, 4, 2])])
def test_pages_and_cards_are_true_to_size_with_backgrounds_off(printer, paper, size, counts):
    pages = printed(printer, size=size, paper=paper)
    assert [len(page.sized(*SIZES[size])) for page in pages] == counts
    assert [name_in(page, box) for page in pages for box in page.sized(*SIZES[size])] == NAMES
    for page in pages:
        assert (page.width, page.height) == pytest.approx(PAPERS[paper], abs=0.5)
        assert min(word.points for word in page.words) >= 7


def test_a_full_page_is_followed_by_no_blank_one(printer):
    assert len(printed(printer, NAMES[:9], paper="letter")) == 1


@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("paper", "bleed"), [("letter", False), ("a4", True)], ids=["upright", "turned"])
def test_each_back_lies_behind_its_front_and_the_same_way_up(printer, sides, paper, bleed):
    pages = printed(printer, sides=sides, paper=paper, bleed=bleed)
    size = (69, 94) if bleed else (63, 88)
    assert len(pages) == 4
    assert (pages[0].width > pages[0].height) == bleed
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        hinge = (max if sides == "long-edge" else min)(front.width, front.height)
        hinged_at_the_side = hinge == front.height
        backs = {name_in(back, box): box for box in back.sized(*size)}
        assert len(backs) == len(front.sized(*size)) > 0
        for box in front.sized(*size):
            other = backs[name_in(front, box)]
            if hinged_at_the_side:
                through = (back.width - other.x - other.width, other.y)
            else:
                through = (other.x, back.height - other.y - other.height)
            assert through == pytest.approx(box[:2], abs=0.5)
        assert {word.upright for word in back.words} == {hinged_at_the_side}


def test_an_offset_moves_the_backs_alone(printer):
    true, moved = (printed(printer, NAMES[:1], sides="long-edge", right=by, down=-2 * by) for by in (0, 1.5))
    assert moved[0].sized(63, 88) == true[0].sized(63, 88)
    (before,), (after,) = true[1].sized(63, 88), moved[1].sized(63, 88)
    assert (after.x - before.x, after.y - before.y) == pytest.approx((1.5, -3), abs=0.3)


def test_a_fold_over_has_its_back_beside_it(printer):
    (page,) = printed(printer, NAMES[:4], sides="fold")
    assert len(page.sized(126, 88)) == 4
    for pair in page.sized(126, 88):
        front, back = pair._replace(width=63), pair._replace(x=pair.x + 63, width=63)
        assert name_in(page, front) == name_in(page, back)
        assert "Wade" in page.text(front) and "Wade" not in page.text(back)
