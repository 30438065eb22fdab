"""The gap that keeps training points away from test points."""

import numpy as np
from helpers import raster
from lsm.lsm_plugin.learning.folds import blocks_for, spatial_folds
from lsm.lsm_plugin.learning.training_table import TrainingTable
from lsm.lsm_plugin.raster.file import open_raster
from scipy.spatial.distance import cdist


def test_no_training_point_lies_within_the_gap():
    rng, grid = np.random.default_rng(0), open_raster(raster("g.tif", np.zeros((300, 300)))).grid
    x, y = grid.centres(*rng.uniform(0, 300, (2, 800)))
    rows = TrainingTable(np.zeros((800, 1)), rng.random(800) < 0.5, x, y, *[np.arange(800)] * 4)
    folds = spatial_folds(rows, blocks_for(rows, grid, 4, 1500), 4, 0)
    for (wide, test), (narrow, same) in zip(
        folds.splits(), folds.with_gap(rows, grid, 400).splits(), strict=True
    ):
        far = cdist(np.c_[x, y], np.c_[x, y][test]).min(axis=1) > 400
        np.testing.assert_array_equal([narrow, same], [wide & far, test])
