"""The odds against three witnesses: every way that a roll can fall, icepool, and seeded rolls."""

import operator
from collections import Counter
from fractions import Fraction
from math import comb, sqrt

import icepool
import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

import rollbook
from rollbook.dice import fraction_text, parse, seeded
from rollbook.errors import RollbookError

TRACE = Fraction(1, 10**9)
COMPARE = {">=": operator.ge, "<=": operator.le, "=": operator.eq}
OPERATE = {"+": operator.add, "-": operator.sub, "*": operator.mul}
quick = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


class Branch(Exception):
    pass


def every_roll(text, rarest=0):
    """Roll every sequence of faces. Gives the odds, and the chance of the sequences given up as too rare."""
    expression = parse(text)
    odds, given_up = Counter(), 0
    paths = [((), 1)]
    while paths:
        faces, ways = paths.pop()
        supply = iter(faces)

        def die(sides, supply=supply):
            for face in supply:
                return face
            raise Branch(sides)

        try:
            odds[expression.roll(die).total] += Fraction(1, ways)
        except Branch as branch:
            if rarest and ways > rarest:
                given_up += Fraction(1, ways)
            else:
                paths += [((*faces, face), ways * branch.args[0]) for face in range(1, branch.args[0] + 1)]
    return dict(odds), given_up


def chances(die):
    return {int(outcome): Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


@st.composite
def pool_of(draw, text, dice, plain=True):
    """Add keeps and a count to a pool, in our notation and as an icepool die."""
    places = list(range(len(dice)))
    for kind in draw(st.lists(st.sampled_from(["kh", "kl", "dh", "dl"]), min_size=not plain, max_size=2)):
        n = draw(st.integers(min(1, len(places)), len(places)))
        places = {"kh": places[::-1][:n][::-1], "kl": places[:n], "dh": places[::-1][n:][::-1], "dl": places[n:]}[kind]
        text += f"{kind}{n}"
    kept = icepool.Pool(dice).keep([int(place in places) for place in range(len(dice))])
    if draw(st.integers(0, 3)):
        return text, kept.sum()
    sign = draw(st.sampled_from(list(COMPARE)))
    target = draw(st.sampled_from(dice[0].outcomes()[:8]))
    return f"({text}{sign}{target})", kept.keep_outcomes(lambda face: COMPARE[sign](face, target)).size()


@st.composite
def like_dice(draw, most, largest, endless):
    count, sides = draw(st.integers(1, most)), draw(st.integers(2, largest))
    text, die = f"{count}d{sides}", icepool.d(sides)
    face = draw(st.integers(1, sides - 1))
    variant = draw(st.sampled_from(["", "", "ro", "F", *endless]))
    if variant == "F":
        text, die = f"{count}dF", icepool.Die([-1, 0, 1])
    elif variant in ("ro", "rr"):
        text += f"{variant}<={face}"
        die = die.reroll(range(1, face + 1), depth=1 if variant == "ro" else "inf")
    return draw(pool_of(text, [die] * count))


@st.composite
def expressions(draw, most, largest, endless=(), depth=2):
    kind = draw(st.sampled_from(["dice", "group", "operation", "number", "test"])) if depth else "dice"
    if kind == "dice":
        return draw(like_dice(most, largest, endless))
    part = expressions(most, largest, endless, depth - 1)
    text, die = draw(part)
    if kind == "group":
        others = draw(st.lists(part, min_size=1, max_size=2))
        texts, dice = zip((text, die), *others, strict=True)
        return draw(pool_of("{" + ",".join(texts) + "}", list(dice), plain=False))
    if kind == "operation":
        sign = draw(st.sampled_from(list(OPERATE)))
        other_text, other = draw(part)
        return f"({text}){sign}({other_text})", OPERATE[sign](die, other)
    number = draw(st.sampled_from([-3, -1, 2, 3, 5]))
    if kind == "number":
        return f"({text})/{number}", die // number
    sign = draw(st.sampled_from(list(COMPARE)))
    return f"(({text}){sign}{number})", die.map(lambda total: int(COMPARE[sign](total, number)))


@settings(quick, max_examples=150)
@given(expressions(5, 8, endless=["rr"]))
def test_icepool_agrees(case):
    text, die = case
    expression = parse(text)
    odds = expression.odds()
    assert dict(odds) == chances(die)
    assert list(odds) == sorted(odds)
    assert (odds.beyond, odds.cut) == (0, "")
    assert odds.mean() == die.mean()
    low, high = expression.bounds()
    assert low <= min(odds) and max(odds) <= high
    assert parse(expression.text).odds() == odds


@settings(quick, max_examples=80)
@given(expressions(2, 4, depth=1))
def test_every_way_of_rolling_agrees(case):
    text, _ = case
    odds, given_up = every_roll(text, rarest=500)
    assume(not given_up)
    assert dict(rollbook.odds(text)) == odds


@pytest.mark.parametrize(
    "text", ["d66", "2d66kh1", "d666", "d%", "d6/d3", "-d6/2", "0d6", "0d6!kh1", "3d4ro=2>=3", "7"]
)
def test_special_dice(text):
    odds, _ = every_roll(text)
    assert dict(rollbook.odds(text)) == odds
    assert parse(text).bounds() == (min(odds), max(odds))


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("30d6", lambda: 30 @ icepool.d6),
        ("12d20+9d12", lambda: 12 @ icepool.d20 + 9 @ icepool.d12),
        ("20d10kh5", lambda: icepool.d10.highest(20, 5)),
        ("20d6dl1", lambda: icepool.d6.highest(20, 19)),
        ("15d8dl4dh6", lambda: icepool.d8.pool(15)[4:9].sum()),
        ("20d6ro1", lambda: 20 @ icepool.d6.reroll([1], depth=1)),
        ("{d4,d6,d8,d10,d12,d20}kh3", lambda: icepool.highest(*map(icepool.d, (4, 6, 8, 10, 12, 20)), keep=3)),
    ],
)
def test_large_pools(text, die):
    assert dict(rollbook.odds(text)) == chances(die())


def exploding(sides, faces=None):
    return icepool.d(sides).explode(faces, depth=40)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("d6!", lambda: exploding(6)),
        ("3d6!+2", lambda: 3 @ exploding(6) + 2),
        ("2d6!!", lambda: 2 @ exploding(6)),
        ("10-d8!", lambda: 10 - exploding(8)),
        ("d6!/2", lambda: exploding(6) // 2),
        ("d6!x10+d20", lambda: exploding(6) * 10 + icepool.d20),
        ("d6!+d8!", lambda: exploding(6) + exploding(8)),
        ("d10!(>=9)", lambda: exploding(10, [9, 10])),
        ("d6ro1!", lambda: icepool.d6.reroll([1], depth=1).explode(depth=40)),
        ("{d6!,d8!}kh1", lambda: icepool.highest(exploding(6), exploding(8))),
        ("{d6!,d100}kh1", lambda: icepool.highest(exploding(6), icepool.d100)),
        ("3d6!!kl1", lambda: exploding(6).lowest(3)),
        ("5d10!!kh3", lambda: icepool.d10.explode(depth=16).highest(5, 3)),
        ("{d4!,d6!,d6}kh2", lambda: icepool.highest(exploding(4), exploding(6), icepool.d6, keep=2)),
        ("2d6!!kh2", lambda: 2 @ exploding(6)),
        ("3d6!!kh2", lambda: exploding(6).highest(3, 2)),
        ("4d6!6>=5", lambda: 4 @ exploding(6).map(lambda total: total // 6 + (total % 6 == 5))),
    ],
)
def test_every_listed_chance_of_exploding_dice_is_exact(text, die):
    odds, deeper = rollbook.odds(text), chances(die())
    assert dict(odds) == {total: chance for total, chance in deeper.items() if min(odds) <= total <= max(odds)}
    assert 0 < odds.beyond <= TRACE
    assert sum(odds.values()) + odds.beyond == 1
    assert odds.cut in (f"cut above a total of {max(odds)}", f"cut below a total of {min(odds)}")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(d6!)>=9", {0: Fraction(8, 9), 1: Fraction(1, 9)}),
        ("(d2!)>=201", {0: 1 - Fraction(1, 2**100), 1: Fraction(1, 2**100)}),
        ("2d6!!6>=7", {0: Fraction(25, 36), 1: Fraction(10, 36), 2: Fraction(1, 36)}),
        ("d6!kh1", dict.fromkeys(range(1, 7), Fraction(1, 6))),
        ("d6!6<=2", {0: Fraction(3, 5), 1: Fraction(2, 5)}),
        ("{d6!,d2}kl1", {1: Fraction(7, 12), 2: Fraction(5, 12)}),
        ("d6!x0", {0: 1}),
    ],
)
def test_nothing_is_cut_where_more_explosions_change_nothing(text, expected):
    odds = rollbook.odds(text)
    assert (dict(odds), odds.beyond, odds.cut) == (expected, 0, "")


@settings(quick, max_examples=60)
@given(
    st.sampled_from(["d4", "2d4", "2d3", "2d4ro1", "2d5rr2"]),
    st.sampled_from(["!", "!!", "!1", "!(>=3)", "!!(>=3)"]),
    st.sampled_from(["", "kh1", "kl1", "dl1", "dh1", "dh1kh1", "kl1>=3", "dl1<=3"]),
    st.sampled_from(["{}", "({})-d2!", "{{{},d3}}kh1", "{{-({}),d3}}kl1", "9/(({})+1)", "({})<=4"]),
)
def test_endless_dice_agree_with_every_likely_way_of_rolling(dice, explosion, keeps, setting):
    text = setting.format(dice + explosion + keeps)
    odds = rollbook.odds(text)
    found, given_up = every_roll(text, rarest=1000)
    assert odds.beyond <= TRACE and bool(odds.beyond) == bool(odds.cut)
    for total in {*odds, *found}:
        assert found.get(total, 0) - odds.beyond <= odds.get(total, 0) <= found.get(total, 0) + given_up
    low, high = parse(text).bounds()
    assert (low is None or low <= min(odds)) and (high is None or max(odds) <= high)


def test_explosions_can_fill_a_pool_that_starts_short():
    assert parse("d2!kh2").bounds() == (1, 4)
    assert dict(rollbook.odds("d2!kh2")) == {1: Fraction(1, 2), 3: Fraction(1, 4), 4: Fraction(1, 4)}


def test_a_difference_of_endless_dice_says_that_its_figures_are_short():
    odds = rollbook.odds("d6!-d6!")
    tie = Fraction(5, 36) / (1 - Fraction(1, 36))
    assert tie - odds.beyond <= odds[0] < tie
    assert "may be short" in odds.cut


@pytest.mark.parametrize(
    "text", ["4d6kh3", "d66", "4dF", "5d6!kh3", "4d6!dl1", "3d6!!kh1", "6d10rr1!10>=8", "{d6!,d8,2d4}dh1", "d6!-d4!"]
)
def test_seeded_rolls_agree(text):
    expression, die, rolls = parse(text), seeded(text), 5000
    seen = Counter(expression.roll(die).total for _ in range(rolls))
    odds = expression.odds()
    assert set(seen) <= set(odds)
    gap = max(abs(sum(n for t, n in seen.items() if t <= total) / rolls - odds.at_most(total)) for total in seen)
    # Kolmogorov-Smirnov, at one in a thousand.
    assert gap < 1.95 / sqrt(rolls)


def test_summaries():
    odds = rollbook.odds("2d6")
    assert (odds.mean(), odds.at_least(10), odds.at_most(4)) == (7, Fraction(1, 6), Fraction(1, 6))
    assert odds.spread() == pytest.approx(sqrt(35 / 6))
    assert (odds.weights[7], odds.denominator) == (6, 36)
    assert odds.beats(rollbook.odds("d12")) == Fraction(1, 2)
    assert rollbook.odds("d6").beats(rollbook.odds("d6")) == Fraction(15, 36)


def test_summaries_count_what_surely_lies_beyond_the_cut():
    odds = rollbook.odds("d6!")
    assert (odds.at_least(1), odds.at_least(7), odds.at_most(6)) == (1, Fraction(1, 6), Fraction(5, 6))
    assert odds.beats(rollbook.odds("6")) == Fraction(1, 6)
    assert rollbook.odds("0").beats(rollbook.odds("-d6!")) == 1


def test_cached_odds_cannot_be_changed():
    rollbook.odds("d4").weights.clear()
    assert len(rollbook.odds("d4")) == 4


def test_a_thousand_dice():
    odds = rollbook.odds("1000d6")
    assert (odds.mean(), odds[1002], odds.beyond) == (3500, Fraction(comb(1001, 2), 6**1000), 0)


def test_fractions_too_long_for_str():
    assert fraction_text(Fraction(7, 10**5000)) == "7/1" + "0" * 5000
    assert [fraction_text(Fraction(n, 18)) for n in (0, 5, -18)] == ["0", "5/18", "-1"]


@pytest.mark.parametrize("text", ["10000d1000000", "1000d1000kh500", "d1000xd1000xd1000", "5000d6!", "2000d6dl9dh9"])
def test_too_much_work_is_refused(text):
    with pytest.raises(RollbookError, match="limit on work"):
        rollbook.odds(text)
