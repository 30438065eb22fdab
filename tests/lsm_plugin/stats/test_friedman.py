"""Friedman's test and Nemenyi's critical difference."""

import numpy as np
import pytest
from lsm.lsm_plugin.stats.ranks import Friedman
from scipy import stats


def test_the_papers_ranks_give_its_friedman_test():
    ranks = np.array([[1, 2, 3, 4], [1, 2, 3, 4], [1, 2, 3, 4], [1, 4, 2, 3], [2, 1, 3, 4]])
    found = Friedman.of(1 - ranks / 10)
    assert found.mean_ranks == pytest.approx([1.2, 2.2, 2.8, 3.8])
    assert (round(found.chi_square, 2), round(found.p, 3), round(found.critical_difference, 2)) == (
        10.68,
        0.014,
        2.10,
    )
    tied = np.random.default_rng(0).integers(4, size=(7, 5))
    assert Friedman.of(tied).p == pytest.approx(stats.friedmanchisquare(*tied.T).pvalue)
