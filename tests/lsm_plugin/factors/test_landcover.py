"""Maximum-likelihood land cover, against the normal densities themselves."""

import numpy as np
import pytest
from engine_layers import features_from_wkt, open_values, read_all
from helpers import box
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.landcover import classify_landcover
from scipy.stats import multivariate_normal


def test_each_cell_gets_the_class_of_highest_density():
    values = np.random.default_rng(0).normal(10, 1, (2, 40, 40)).astype(np.float32)
    values[:, :, 20:] = 2 * values[:, :, 20:] - 7
    shapes = [box(top, left, top + 10, left + 20) for left in (0, 20) for top in (0, 10, 20)]
    training = features_from_wkt(shapes, cover=["forest"] * 3 + ["rock"] * 3)
    landcover, accuracy = classify_landcover(
        open_values("image", values), training, "cover", Job(), name="", seed=0
    )
    densities = [
        multivariate_normal(cells.mean(axis=1), np.cov(cells)).pdf(np.moveaxis(values, 0, -1))
        for cells in (values[:, :30, :20].reshape(2, -1), values[:, :30, 20:].reshape(2, -1))
    ]
    np.testing.assert_array_equal(read_all(landcover)[0], 1 + np.argmax(densities, axis=0))
    assert [(row.polygons, row.cells) for row in accuracy.classes] == [(3, 600), (3, 600)]
    assert np.sum(accuracy.confusion) == 1200
    assert accuracy.accuracy == pytest.approx(np.trace(accuracy.confusion) / 1200)
