"""The wide-window terrain factors, against a plain computation of each window."""

import numpy as np
import pytest
from dems import derive
from helpers import NORTH, WEST, hills, raster
from lsm.lsm_plugin.core.errors import InputError


@pytest.mark.parametrize("cell", [(0, 0), (12, 20), (21, 29), (39, 25)])
def test_each_window_equals_a_least_squares_plane_and_its_extremes(cell):
    heights = hills((40, 50))
    heights[14:20, 22:30] = np.nan
    dem = raster("dem.tif", heights, transform=(WEST, 25, 0, NORTH, 0, -50))
    ours = derive(dem, ["slope_100m", "tpi_100m", "relief_100m", "valley_depth_100m"])

    rows, columns = np.indices(heights.shape)
    south, east = 50 * (rows - cell[0]), 25 * (columns - cell[1])
    inside = (abs(south) <= 100) & (abs(east) <= 100) & ~np.isnan(heights)
    design = np.column_stack([np.ones(inside.sum()), east[inside], south[inside]])
    centre, *gradient = np.linalg.lstsq(design, heights[inside], rcond=None)[0]
    expected = {
        "slope_100m": np.degrees(np.arctan(np.hypot(*gradient))),
        "tpi_100m": heights[cell] - centre,
        "relief_100m": np.ptp(heights[inside]),
        "valley_depth_100m": heights[inside].max() - heights[cell],
    }
    assert {name: values[cell] for name, values in ours.items()} == pytest.approx(
        expected, abs=1e-3
    )
    for values in ours.values():
        np.testing.assert_array_equal(np.isnan(values), np.isnan(heights))


def test_cells_finer_than_two_metres_are_refused():
    dem = raster("dem.tif", hills() / 30, transform=(WEST, 1, 0, NORTH, 0, -1))
    with pytest.raises(InputError, match=r"'dem'.*'tpi_30m'.*CELL_SIZE"):
        derive(dem, ["slope", "tpi_30m"])
