"""Depression filling, against lowering a flood until nothing more drains."""

import numpy as np
import pytest
from dems import filled, random_dem
from helpers import raster
from lsm.lsm_plugin.hydrology import fill
from scipy import ndimage


@pytest.mark.parametrize("seed", range(12))
def test_the_fill_is_the_lowest_surface_that_drains(seed, monkeypatch):
    monkeypatch.setattr(fill, "TILE_SIDE", (256, 23, 8, 1)[seed // 3])
    heights = random_dem(seed)
    water = np.pad(np.where(np.isnan(heights), -np.inf, np.inf), 1, constant_values=-np.inf)
    floor = np.pad(np.nan_to_num(heights, nan=-np.inf), 1, constant_values=-np.inf)
    while not np.array_equal(water, water := np.maximum(floor, ndimage.minimum_filter(water, 3))):
        pass
    expected = np.where(np.isnan(heights), np.nan, water[1:-1, 1:-1])
    np.testing.assert_array_equal(filled(raster("dem.tif", heights)), expected)
