"""Draws and subsamples of a training table."""

from dataclasses import replace

import numpy as np
import pytest
from lsm.lsm_plugin.learning.training_table import TrainingTable
from training_tables import table_of


@pytest.mark.parametrize(("landslides", "kept"), [(20, 20), (400, 50), (990, 90)])
def test_a_subsample_spares_the_rarer_class(landslides, kept):
    rows = table_of(np.zeros((1000, 1)), np.arange(1000) < landslides).subsample(100, seed=0)
    assert (len(np.unique(rows.groups)), rows.labels.sum()) == (100, kept)


def test_each_draw_has_all_landslides_and_pooling_counts_them_once():
    draws = np.array([0, 0, 1, 1, 2, 2, 2])
    rows = replace(table_of(np.zeros((7, 1)), draws == 0), draws=draws)
    assert [draw.groups.tolist() for draw in rows.by_draw()] == [[0, 1, 2, 3], [0, 1, 4, 5, 6]]
    assert TrainingTable.pool_draws(rows.by_draw()).groups.tolist() == list(range(7))
