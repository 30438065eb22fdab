"""The headline of a report, from the tests of its map."""

import pytest
from lsm.lsm_plugin.reporting.standing import ClassTest, headline

PASSED = {
    "outcome": "better",
    "beats_slope": True,
    "basis": "out_of_fold",
    "training_landslides": "all",
}
LATER_EVENT = {"training_landslides": "none"}


@pytest.mark.parametrize(
    ("tests", "words"),
    [
        ([{}], "it is better than slope alone"),
        ([{"beats_slope": False}], "no better than slope alone"),
        ([{"beats_slope": None}], "did not compare it with slope"),
        ([{"outcome": "inconclusive"}], "inconclusive"),
        ([{"basis": "fitted"}], "This map was not tested"),
        ([{}, {"outcome": "chance"}], "no better than chance"),
        ([{"outcome": "chance"}, LATER_EVENT], "it is better than slope alone"),
        ([{}, LATER_EVENT | {"outcome": "worse"}], "even worse"),
    ],
)
def test_independent_tests_decide_and_among_equals_the_weakest(tests, words):
    assert words in headline([ClassTest(**PASSED | changes) for changes in tests], [])


def test_without_a_test_there_is_no_headline():
    assert headline([], []) == ""
