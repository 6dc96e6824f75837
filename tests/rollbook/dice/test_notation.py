import random
import re

import pytest

from rollbook.dice import parse, seeded
from rollbook.errors import RollbookError


@pytest.mark.parametrize(
    ("written", "canonical"),
    [
        ("1D6", "d6"),
        (" 3 d 6\t+ 2\n", "3d6+2"),
        ("3D6X10", "3d6x10"),
        ("3d6×10,000", "3d6x10000"),
        ("(D6+1)*10", "(d6+1)x10"),
        *[(f"D6{dash}1", "d6-1") for dash in "-‐‑‒–—−"],
        ("２Ｄ６＋１", "2d6+1"),
        ("\ufeff2d6\u00a0÷\u202f2", "2d6/2"),
        ("d00", "d%"),
        ("4Df", "4dF"),
        ("+d6+-1", "d6+-1"),
        ("2D20 KH", "2d20kh1"),
        ("4d6 ! ro=1", "4d6ro1!"),
        ("d6!6", "d6!"),
        ("d6!!(≥5)", "d6!!(>=5)"),
        ("10d6 ≥ 5", "10d6>=5"),
        ("10d6==6", "10d6=6"),
        ("10d6!6>=5", "10d6!6>=5"),
        ("5d6>=5 - 3d6>=5 + 1", "5d6>=5-3d6>=5+1"),
        ("{ d6, 100 }kh1 x 1,000", "{d6,100}kh1x1000"),
        ("d1,000", "d1000"),
        ("−1", "-1"),
    ],
)
def test_spellings(written, canonical):
    assert parse(written).text == canonical == parse(canonical).text


@pytest.mark.parametrize(
    ("marked", "advice"),
    [
        ("^", "Write some dice"),
        ("2d6^>=9", "(2d6)>=9"),
        ("3d6^<=10", "(3d6)<=10"),
        ("2d6+1^>=9", "(2d6+1)>=9"),
        ("d20+d6^>=5", "(d20+d6)>=5"),
        ("4d6^d1", "dl1"),
        ("4d6^k3", "kh3"),
        ("4d6^r1", "ro1"),
        ("10d6^cs>=5", "10d6>=5"),
        ("10d6^>4", ">=4 or >=5"),
        ("4d6ro^<2", "<=2 or <=1"),
        ("10d6!^>=5", "10d6!6>=5"),
        ("10d6!^>5", "Tools disagree"),
        ("^{4d6}kh3", "one member"),
        ("{d6x10^,000,d8}kh1", "10000"),
        ("4d6kh3^!", "in this order"),
        ("(2d6)^kh1", "straight after dice"),
        ("2d6^kh3", "only 2"),
        ("4d6kh2^dl3", "only 2"),
        ("d6ro^7", "no such face"),
        ("d6ro^", "faces to reroll"),
        ("d6ro1^ro2", "ro<=2"),
        ("d66^!", "cannot"),
        ("d6^rr6!", "never explode"),
        ("d^0", "sides"),
        ("3d^", "number of sides"),
        ("(d4)^d6", "plain number"),
        ("d6 ^6", "Expected +"),
        ("d6+^", "Expected dice"),
        ("2d6 ^fire", "Expected +"),
        ("^(d6+1", "never closed"),
        ("d6^)", "never opened"),
        ("d6x1^.5", "whole numbers"),
        ("d6/^0", "divide by 0"),
        ("d6/^(d6-1)", "divide by 0"),
        ("d6+^²", "Expected dice"),
        ("d1^!", "never stop"),
        ("d6^rr<=6", "never stop"),
        ("d6^rr<=5!", "never stop"),
        ("999999999d^999999999", "1,000,000 sides"),
        ("6000d6+^6000d6", "10,000 dice"),
        ("9d1000000^rr<=999999", "20,000 throws"),
        ("d1000000xd1000000x^d1000000", "at most"),
        ("(" * 30 + "^(d6" + ")" * 31, "30 deep"),
    ],
)
def test_refusals_point_at_the_fault_and_advise(marked, advice):
    text = marked.replace("^", "")
    with pytest.raises(RollbookError) as refusal:
        parse(text)
    message, line, caret = str(refusal.value).split("\n")
    assert advice in message
    assert text.startswith(line[2:].rstrip("…"))
    assert caret == " " * (2 + marked.index("^")) + "^"


@pytest.mark.parametrize("text", ["(" * 10_000 + "d6" + ")" * 10_000, "9" * 5000, "9" * 999, "d6+" * 10**6])
def test_long_input_gets_a_short_refusal(text):
    with pytest.raises(RollbookError, match="at most") as refusal:
        parse(text)
    assert len(str(refusal.value)) < 250


def test_the_longest_and_deepest_expressions_work():
    assert parse("+".join(["1"] * 500)).odds()[500] == 1
    deep = parse("-{" * 30 + "d6" + "x1+0,0}" * 30)
    assert deep.roll(lambda sides: 4).text.endswith("= 4")
    assert list(deep.odds()) == [1, 2, 3, 4, 5, 6]


def test_any_string_gives_a_result_or_our_error():
    pieces = re.findall(
        r"\S+| ", "d6 2d4 d d % F 0 1 2 6 66 ,000 + - x / ( ) { } , kh kl dh dl ! !! ro rr >= <= = > r c İ ٣ \0 \ud800"
    )
    generator = random.Random(1)
    accepted = 0
    for _ in range(8000):
        text = generator.choice(["", "3d6", "(d4", "{d4,d6"]) + "".join(
            generator.choices(pieces, k=generator.randrange(6))
        )
        try:
            expression = parse(text)
        except RollbookError as refusal:
            assert str(refusal).encode().endswith(b"^")
            continue
        accepted += 1
        rolled = expression.roll(seeded(1))
        low, high = expression.bounds()
        assert (low is None or low <= rolled.total) and (high is None or rolled.total <= high)
        assert parse(expression.text).roll(seeded(1)).text == rolled.text
    assert accepted > 500


@pytest.mark.parametrize(
    ("text", "bounds"),
    [
        ("3d6x10", (30, 180)),
        ("d6-d8", (-7, 5)),
        ("4d6kh3", (3, 18)),
        ("{d6,d8,d10}kl2", (2, 14)),
        ("10d6>=5", (0, 10)),
        ("2d6rr1", (4, 12)),
        ("d6!", (1, None)),
        ("1-d6!", (None, 0)),
        ("4d6!kh3", (3, 18)),
        ("2d6!kh3", (2, 18)),
        ("3d6!dl1", (2, None)),
        ("3d6!6>=5", (0, None)),
        ("12/d6!", (0, 12)),
    ],
)
def test_bounds(text, bounds):
    assert parse(text).bounds() == bounds


def test_percentile():
    assert [parse(text).percentile for text in ("d%", "1D100", "2d100", "d10", "100")] == [True, True] + [False] * 3
