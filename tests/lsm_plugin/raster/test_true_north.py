"""Which projections need correcting, and the true areas of their cells."""

import numpy as np
import pytest
from engine_layers import grid_at
from lsm.lsm_plugin.raster.true_north import is_askew, row_areas

SINUSOIDAL = "+proj=sinu +datum=WGS84"


@pytest.mark.parametrize(
    ("crs", "longitude", "latitude"),
    [
        ("EPSG:32632", 12, 60),
        ("EPSG:25833", 30, 70),
        ("EPSG:27700", -7, 57.5),
        ("EPSG:2154", 9.4, 42),
        ("EPSG:5514", 12.3, 50.2),
        ("EPSG:2180", 24, 51),
        ("EPSG:2056", 10, 46.5),
        ("EPSG:2193", 167, -46),
        ("EPSG:3857", 100, 60),
    ],
)
def test_utm_and_national_grids_are_not_askew(crs, longitude, latitude):
    assert not is_askew(grid_at(crs, longitude, latitude))


@pytest.mark.parametrize(
    ("crs", "longitude", "latitude"),
    [("EPSG:3413", -135, 64), ("EPSG:3031", 170, -72), (SINUSOIDAL, 85, 28)],
)
def test_polar_and_sinusoidal_grids_are_askew(crs, longitude, latitude):
    assert is_askew(grid_at(crs, longitude, latitude))


@pytest.mark.parametrize(("longitude", "latitude"), [(85, 28), (-72, -40)])
def test_sheared_cells_of_an_equal_area_projection_keep_their_area(longitude, latitude):
    np.testing.assert_allclose(row_areas(grid_at(SINUSOIDAL, longitude, latitude)), 900, rtol=1e-4)
