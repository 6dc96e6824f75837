import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook.errors import RollbookError
from rollbook.tables.ranges import parse_range, range_text


@pytest.mark.parametrize(
    ("printed", "spans"),
    [
        ("1-3", [(1, 3)]),
        ("1 – 3", [(1, 3)]),
        ("1—3", [(1, 3)]),
        ("01-05", [(1, 5)]),
        ("96-00", [(96, 100)]),
        ("-2", [(-2, -2)]),
        ("−3–−1", [(-3, -1)]),
        ("-3--1", [(-3, -1)]),
        ("0", [(0, 0)]),
        ("4,5", [(4, 4), (5, 5)]),
        ("4 or 5", [(4, 4), (5, 5)]),
        ("12+", [(12, None)]),
        ("7 or Less", [(None, 7)]),
        ("≤7", [(None, 7)]),
        ("<7", [(None, 6)]),
        ("9 or more", [(9, None)]),
        ("3.", [(3, 3)]),
    ],
)
def test_ranges_read_as_printed(printed, spans):
    assert parse_range(printed, percentile=True) == spans


def test_00_is_100_on_percentile_dice_alone():
    assert parse_range("00") == [(0, 0)]
    with pytest.raises(RollbookError, match="00 is 100 only on d100"):
        parse_range("96-00")


@settings(derandomize=True, max_examples=200)
@given(st.text("0123456789-+–, orles<>=", max_size=10))
def test_any_text_is_a_range_or_a_clear_error(text):
    try:
        spans = parse_range(text)
    except RollbookError as error:
        assert "range" in str(error)
    else:
        assert [parse_range(range_text(*span))[0] for span in spans] == spans
