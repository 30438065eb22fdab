"""Counting missing values by factor."""

import numpy as np
from lsm.lsm_plugin.factors.gaps import count_gaps, factors_by_gap_count


def test_a_place_that_lacks_most_factors_counts_against_none():
    places = [[0, 0, 0], [1, 0, 0], [1, 0, 0], [0, 0, 1], [1, 1, 0], [1, 1, 1]]
    assert count_gaps(np.array(places, bool).T).tolist() == [2, 0, 1, 1]


def test_factors_with_equal_gaps_are_named_together():
    assert factors_by_gap_count("abcd", [4, 0, 4, 9]) == {4: "'a', 'c'", 9: "'d'"}
