from fractions import Fraction
from itertools import product

import pytest

from rollbook.comparing import compare

THROWS = [a + 2 * b for a, b in product(range(1, 5), range(1, 7))]


@pytest.mark.parametrize(("view", "counts"), [("exactly", int.__eq__), ("least", int.__ge__), ("most", int.__le__)])
def test_each_view_agrees_with_counting(view, counts):
    outcomes = compare(["d4+2*d6"], view)["expressions"][0]["outcomes"]
    assert {total: Fraction(fraction) for total, _, _, fraction in outcomes} == {
        total: Fraction(sum(counts(throw, total) for throw in THROWS), 24) for total in THROWS
    }


def test_what_lies_beyond_a_cut_counts_on_its_own_side():
    up, down = (compare([text], view)["expressions"][0] for text, view in (("d6!", "least"), ("0-d6!", "most")))
    assert up["outcomes"][5] == [7, 1 / 6, "16.7%", "1/6"]
    assert down["outcomes"][-6] == [-7, 1 / 6, "16.7%", "1/6"]


def test_what_is_nearly_sure_is_not_called_sure():
    outcomes = compare(["500d6"], "least")["expressions"][0]["outcomes"]
    assert [outcomes[at][2] for at in (0, 1, -1)] == ["100%", ">99.9%", "<0.01%"]
