"""Half-basins and slope units."""

import numpy as np
import pytest
import shapely
from dems import ground
from helpers import CELL, hills, raster
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.hydrology.flow import route
from lsm.lsm_plugin.hydrology.half_basins import find_half_basins
from lsm.lsm_plugin.hydrology.slope_units import slope_units


def test_a_straight_valley_has_a_half_basin_on_each_bank():
    rows, columns = np.indices((60, 21))
    valley = 100 + 6.0 * abs(columns - 10) + 0.1 * rows
    basins = find_half_basins(route(ground(raster("dem.tif", valley)), Job()), 0.05, Job())
    west, east = (np.unique(basins.labels[1:-1, bank]) for bank in (np.s_[:10], np.s_[11:]))
    assert len(west) == len(east) == 1
    assert west != east


@pytest.mark.parametrize("tile_size", [None, 17])
def test_units_cover_the_ground_once_and_none_is_too_small(tile_size):
    heights = hills()
    heights[20:26, 30:40] = np.nan
    dem, job = ground(raster("dem.tif", heights)), Job(tile_size=tile_size)
    units = slope_units(dem, stream_km2=0.05, min_area_m2=40_000, job=job)
    assert len(units.polygons) > 20
    assert units.areas_m2.min() >= 40_000
    np.testing.assert_allclose(shapely.area(units.polygons), units.areas_m2)
    ground_m2 = np.count_nonzero(~np.isnan(heights)) * CELL**2
    assert shapely.union_all(units.polygons).area == units.areas_m2.sum() == ground_m2


def test_settings_that_would_give_millions_of_units_are_refused():
    with pytest.raises(InputError, match=r"STREAM_AREA.*MIN_AREA"):
        slope_units(ground(raster("dem.tif", hills())), stream_km2=1e-6, min_area_m2=0, job=Job())
