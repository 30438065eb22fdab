"""The simulated region is what its README says."""

import numpy as np
import pytest
from lsm.lsm_plugin.demo.simulation import CELL, LANDSLIDES, WATER, simulate
from sklearn.metrics import roc_auc_score


@pytest.fixture(scope="module")
def simulated():
    return simulate()


def test_it_is_the_same_every_time(simulated):
    for name, values in vars(simulate()).items():
        np.testing.assert_array_equal(values, getattr(simulated, name))


def test_the_truth_finds_the_landslides_better_than_slope_does(simulated):
    failed = np.zeros(simulated.truth.shape, bool)
    failed[tuple(simulated.landslides[:, :2].astype(int).T)] = True
    slope = np.hypot(*np.gradient(simulated.elevation, CELL))
    of_truth = roc_auc_score(failed.ravel(), simulated.truth.ravel())
    assert failed.sum() == LANDSLIDES
    assert of_truth > roc_auc_score(failed.ravel(), slope.ravel()) + 0.05
    assert not failed[simulated.landcover == WATER].any()
