"""Bins, and the trees that stand for them."""

import numpy as np
import pytest
from lsm.lsm_plugin.learning.binning import Bins
from lsm.lsm_plugin.learning.factors import Factor
from lsm.lsm_plugin.trees.ensemble import TreeEnsemble
from training_tables import continuous

DEGREES = np.arange(0.25, 360)
CASES = {
    "continuous": (continuous("slope"), np.arange(100)[:, None], np.arange(100) // 25),
    "circular": (
        Factor("aspect", "circular", "", "conditioning", ()),
        np.vstack(
            [np.transpose([np.sin(np.radians(DEGREES)), np.cos(np.radians(DEGREES))]), [0, 0]]
        ),
        np.append((DEGREES + 22.5) // 45 % 8, 8).astype(int),
    ),
    "categorical": (
        Factor("rock", "categorical", "", "conditioning", ["clay", "marl"]),
        [[1, 0], [0, 1], [0, 0]],
        np.arange(3),
    ),
}


@pytest.mark.parametrize("kind", CASES)
def test_values_fall_in_their_bins_and_the_trees_give_each_bin_its_score(kind):
    factor, columns, expected = CASES[kind]
    columns = np.float32(columns)
    bins = Bins.of(factor, columns, 4)
    np.testing.assert_array_equal(bins.classes(columns), expected)
    scores = np.random.default_rng(0).normal(size=len(bins.labels))
    trees = TreeEnsemble.from_trees(bins.trees(0, scores, np.bincount(expected)), 0)
    np.testing.assert_allclose(trees.margins(columns.T), scores[expected], atol=1e-6)
