"""The variance of the overlap of two unrelated maps, against simulation."""

from itertools import combinations

import numpy as np
import pytest
from helpers import smooth
from lsm.lsm_plugin.stats.dependence import Dependence


@pytest.mark.parametrize("smoothing", [0.4, 2])
def test_the_variance_equals_that_of_many_unrelated_pairs(smoothing):
    maps = [smooth(seed, (64, 64), smoothing) > 0.5 for seed in range(40)]
    excess = [(a & b).sum() - a.sum() * b.mean() for a, b in combinations(maps, 2)]
    ones = np.ones((64, 64))
    estimates = [
        Dependence.between(cells=ones, first=a, second=b, expected=b.mean() * ones).variance
        for a, b in zip(maps[::2], maps[1::2], strict=True)
    ]
    assert np.mean(estimates) == pytest.approx(np.var(excess), rel=0.15)
