"""Numbers with decimal points, decimal commas and marks between thousands."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.numbers import parse_column, parse_number, parse_numbers, round_down_125

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
FINITE = st.floats(allow_nan=False, allow_infinity=False)
CENTS = st.integers(-(10**9), 10**9).map(lambda cents: cents / 100)


@seeded
@given(FINITE)
def test_a_comma_gives_the_same_number_or_a_question(number):
    assert parse_number(number) == parse_number(repr(number)) == number
    typed = repr(number).replace(".", ",")
    assert parse_number(typed, thousands=False) == number
    could_be_thousands = 1 <= abs(number) < 1000 and len(typed.partition(",")[2]) == 3
    assert parse_number(typed) == (None if could_be_thousands else number)


@seeded
@given(CENTS, st.sampled_from([",.", ".,", " ,", "\u202f,", "'."]))
def test_thousands_may_be_marked(number, marks):
    typed = f"{number:,.2f}".translate(str.maketrans(",.", marks))
    assert parse_number(typed) == parse_column([typed], "mm", "gauges")[0] == number


@seeded
@given(st.text("0123456789.,;-+e _", max_size=12) | st.text(max_size=6))
def test_any_text_gives_finite_numbers_or_none(text):
    assert all(map(math.isfinite, [parse_number(text) or 0, *(parse_numbers(text) or ())]))


@seeded
@given(st.lists(CENTS, min_size=2, max_size=5), st.sampled_from([";", "; ", " ", ", ", ","]))
def test_lists_may_have_any_separator(numbers, gap):
    words = [f"{number:.2f}" for number in numbers]
    assert parse_numbers(gap.join(words)) == numbers
    if gap != ",":
        assert parse_numbers(gap.join(word.replace(".", ",") for word in words)) == numbers


def test_a_column_shows_what_its_commas_mean():
    np.testing.assert_equal(parse_column(["1,234", "0,5", "n/a"], "mm", "g"), [1.234, 0.5, np.nan])
    assert parse_column(["1,234", "0.5"], "mm", "g") == [1234, 0.5]
    for values, words in (
        (["1,234", "2,500"], "'1,234'.*decimals or thousands"),
        (["1.234", "980"], "'1.234'.*decimals or thousands"),
        (["0,5", "dry"], "'dry'.*not a number"),
        (["0.5", "0,5"], "'0,5'.*not a number"),
    ):
        with pytest.raises(InputError, match=words):
            parse_column(values, "mm", "g")


def test_rounding_down_to_one_two_or_five():
    assert list(map(round_down_125, (1, 1.9, 2, 49, 50, 999, 0.3))) == [1, 1, 2, 20, 50, 500, 0.2]


def test_what_could_be_either_is_no_number():
    for text in ("1,234", "-12,000", "1,2,3", "1 2", "nan", "1e999", "1_0", ""):
        assert parse_number(text) is None
    assert parse_numbers("1,000; 2,000") is None
    assert parse_numbers("1,000") is None
    assert parse_numbers("0,5; 1,125") == [0.5, 1.125]
    assert parse_numbers("500,1000, 2000") == [500, 1000, 2000]
