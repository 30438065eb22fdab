"""Weighted distances to the nearest reference, against scipy."""

import numpy as np
import pytest
from lsm.lsm_plugin.stats.nearest import NearestNeighbourIndex
from scipy.spatial.distance import cdist


@pytest.mark.parametrize(
    ("references", "columns"), [(1, 1), (70, 3), (3000, 9), (900, 41), (70_000, 2)]
)
def test_nearest_distances_are_exact(references, columns):
    rng = np.random.default_rng(columns)
    mixing, weights = rng.normal(size=(columns, columns)), rng.random(columns) ** 3
    known, asked = (
        np.float32(rng.normal(size=(n, columns)) @ mixing + 50) for n in (references, 500)
    )
    expected = cdist(asked * weights, known * weights).min(axis=1)
    np.testing.assert_allclose(
        NearestNeighbourIndex.of(known, weights).distances(asked.T), expected, rtol=1e-3, atol=1e-5
    )
