import re

import pytest

from rollbook.dice import find, keep_highest


@pytest.mark.parametrize(
    "marked",
    [
        "takes «2D6+1» damage",
        "«3d6×10,000» people, or «3D6 x 10», or «2d6x10»ft",
        "«(D6+1)x10» metres; «10 x d6» more; «10+d6» or «7-d6»",
        "roll «d%» or «4dF» or «d66».",
        "£«d6x30» and $«2d10»",
        "Sword («d8»), Axe («d6+d8», bulky), Gun («d10» blast)",
        "«D6–1» or «D6 − 1» or «D6 - 1» or «d6/2» or «D6 – 1» rats or «D6—1», «2D6x10»kt",
        "«d6»/«d8» or «1d6»/«2d6» or «d6-d4» or «d6», «2d6» rats",
        "Take «d6»! Then «4d6kh3», «10d6>=5», «(2d6+1)>=9», «{d6,d8}kh1» and «2d6!kh1».",
        "Roll «d6» – 1 is a miss. Roll «d6»—2 hits. Roll «d6» - 1-2: rain. Roll «d6» - 1: rain",
        "a d6-sided die, a «2d6»-foot pit, «d6» + STR, «d6» + 2nd wind, «d6» + 2.5, «d6» + 50%",
        "Costs 5.\n«d6»\n+1 armour",
        "1-3 «d6» rats, 4 «2d6» bats, level 2, «d8»",
        "**«2d6»** and _«d8»_",
        "and6 mod20 d6x 3d6a 4d6d1 id-d6 #d66 a3d6 table_d6 d6_table two d6s pdf df 3d D. 1.5d6",
        "example.org/d20 d20.html 550e8400-41d4-a716",
        "d0 and 99999d6 and 2d6>=9",
    ],
)
def test_find(marked):
    text = re.sub("[«»]", "", marked)
    assert [text[start:end] for start, end in find(text)] == re.findall("«(.*?)»", marked)


def test_a_long_sum_is_never_cut_short():
    text = "+".join(["d6"] * 20)
    assert find(text) == [(0, len(text))]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("2d8", "2d8kh1"),
        ("d6+d8", "{d6,d8}kh1"),
        ("2D6 + 1D8", "{d6,d6,d8}kh1"),
        *[(same, same) for same in ("D8", "1d8", "2d6+1", "3d6x10", "4d6kh3", "d6-d4", "3", "sword")],
    ],
)
def test_keep_highest(text, read):
    assert keep_highest(text) == read
