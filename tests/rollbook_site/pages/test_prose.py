import html
import re

import markdown
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook_site.pages.page import Page
from rollbook_site.pages.source import as_text
from rollbook_site.pages.writer import Writer


def tappable(page):
    return re.findall(r'data-dice="([^"]*)"', html.unescape(page))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Roll 2d6+1, then **d8** or _d4_.", ["2d6+1", "d8", "d4"]),
        ("Gain 3d6*10 or 2d6 * 5 coins.", ["3d6*10", "2d6 * 5"]),
        ("Roll *2d6* 3 times.", ["2d6"]),
        ("- d6\n- 2 rats", ["d6"]),
        ("- A list\n\n    goes on with d6", ["d6"]),
        ('!!! note "On 2d6"\n\n    Roll d10', ["d10"]),
        ("| a | b |\n|---|---|\n| d6 | d8 |", ["d6", "d8"]),
        ("{{ rules.wading.damage }} and {{ rules.wading.items }}d8", ["3d6*10", "3d8"]),
        ('{{ dice("2d6kh1", "the better d6") }}', ["2d6kh1"]),
        ("`2d6`, ``d8 ` d8``\n\n```\nd10\n```\n\nText\n\n    d12\n", []),
        ("# On 2d6\n\nA d8 title\n---\n\n[d6](d6.md) ![d8](a/d8.png) [d10]\n\n[d10]: d10.md", []),
        ('<a href="d6">d6</a> <img alt="d6"> <!-- d8 --> https://example.org/d20', []),
        ("---\ndice: false\n---\nRoll 2d6.", []),
    ],
)
def test_dice_in_prose_and_nowhere_else_can_be_tapped(shown, text, expected):
    assert tappable(shown(text)) == expected


def test_dice_are_read_as_their_game_reads_them(shown):
    page = shown('It deals 2d8, or {{ dice("2d8") }} in all.', files={"game.yml": "dice: highest"})
    assert tappable(page) == ["2d8kh1", "2d8"]


def test_each_paragraph_explains_a_term_once(shown):
    assert shown("Reach, and Reach.\n\nReach again.").count('data-term="Strikes first."') == 2


def words_and_tags(page):
    return html.unescape(re.sub(r"</?(?:button|span)\b[^>]*>", "", page))


PIECES = ["2d6", "d8+1", " ", " ", "\n", "\n\n", "**", "`", "- ", "# ", "word", "[", "](x)", "> ", ". ", "    ", "&"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_marking_dice_changes_nothing_else(text):
    writer = Writer(Page("a.md", "a/"), None, {})
    writer.write(text)
    assert words_and_tags(markdown.markdown(writer.page.markdown)) == words_and_tags(markdown.markdown(text))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("a1 *_`[]()<>&{}|\\!#\"'", max_size=20))
def test_a_value_shows_as_it_is_written(text):
    page = markdown.markdown(f"A {as_text(text)} z", extensions=["attr_list"])
    assert "<" not in page[3:-4]
    assert html.unescape(page[3:-4]) == f"A {text} z"
