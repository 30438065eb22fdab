"""The histogram, and the class breaks that are found from it."""

from itertools import combinations

import numpy as np
import pytest
from lsm.lsm_plugin.stats.breaks import (
    deviation_breaks,
    equal_breaks,
    jenks_breaks,
    quantile_breaks,
)
from lsm.lsm_plugin.stats.histogram import Histogram, bin_tile


def test_tallies_of_tiles_add_up_to_the_distribution():
    rng = np.random.default_rng(0)
    values, marked = rng.normal(5, 2, (4, 5000)).astype(np.float32), rng.random((4, 5000)) < 0.2
    values[0, :100] = np.nan
    histogram = Histogram.from_binned_tiles(
        bin_tile(*tile, 5) for tile in zip(values, marked, strict=True)
    )
    valid = ~np.isnan(values)
    below = np.searchsorted(np.sort(values[valid]), histogram.tops, "right")
    np.testing.assert_array_equal(np.cumsum(histogram.counts), below)
    marked_below = np.searchsorted(np.sort(values[valid & marked]), histogram.tops, "right")
    np.testing.assert_array_equal(np.cumsum(histogram.marked), marked_below)
    assert histogram.mean_and_deviation() == pytest.approx(
        (np.nanmean(values), np.nanstd(values)), rel=1e-5
    )


@pytest.mark.parametrize("seed", range(3))
def test_natural_breaks_are_the_best_of_all_possible_breaks(seed):
    values = np.random.default_rng(seed).exponential(size=40).round(1)

    def variance_within(breaks):
        classes = np.digitize(values, breaks, right=True)
        return sum(values[classes == n].var() * np.sum(classes == n) for n in range(3))

    best = min(combinations(np.unique(values)[:-1], 2), key=variance_within)
    np.testing.assert_array_equal(jenks_breaks(Histogram.exact(values), 3), best)


def test_the_other_breaks_equal_numpys():
    values = np.random.default_rng(0).exponential(size=999)
    histogram = Histogram.exact(values)
    quartiles = np.quantile(values, [0.25, 0.5, 0.75], method="inverted_cdf")
    np.testing.assert_array_equal(quantile_breaks(histogram, 4), quartiles)
    np.testing.assert_allclose(equal_breaks(histogram, 4), np.histogram_bin_edges(values, 4)[1:-1])
    deviations = values.mean() + values.std() * np.array([-0.5, 0.5])
    np.testing.assert_allclose(deviation_breaks(histogram, 3), deviations)
