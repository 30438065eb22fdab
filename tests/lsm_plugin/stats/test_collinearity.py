"""Variance inflation, against its definition by regression."""

import numpy as np
import pytest
from lsm.lsm_plugin.stats.collinearity import drop_collinear, variance_inflation
from sklearn.linear_model import LinearRegression


def test_a_vif_is_one_over_the_variance_that_the_other_columns_leave():
    rng = np.random.default_rng(0)
    table = rng.normal(size=(500, 4)) @ rng.normal(size=(4, 4))
    vifs = variance_inflation(np.corrcoef(table.T), np.arange(4))
    for column in range(4):
        rows = np.delete(table, column, axis=1), table[:, column]
        assert vifs[column] == pytest.approx(1 / (1 - LinearRegression().fit(*rows).score(*rows)))


@pytest.mark.parametrize(("preferred", "dropped"), [([0, 1, 2], [2]), ([2, 1, 0], [0])])
def test_of_two_near_copies_the_less_preferred_is_dropped(preferred, dropped):
    first, second, noise = np.random.default_rng(0).normal(size=(3, 500))
    correlation = np.corrcoef([first, second, first + 0.05 * noise])
    assert list(drop_collinear(correlation, np.arange(3), 10, preferred)) == dropped
