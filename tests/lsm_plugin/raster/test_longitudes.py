"""Rasters are found whether their longitudes run from 0° or from -180°."""

import numpy as np
import pyproj
import pytest
from engine_layers import grid_at
from helpers import raster
from hypothesis import given, settings
from hypothesis import strategies as st
from lsm.lsm_plugin.raster.align import align
from lsm.lsm_plugin.raster.file import close_files, open_raster

quick = settings(derandomize=True, deadline=None, database=None, max_examples=12)


@quick
@given(st.sampled_from([-79.3, -0.01, 0.2, 100.0, 179.99, -179.99]), st.booleans(), st.booleans())
def test_a_global_factor_is_the_same_from_0_or_from_minus_180(longitude, projected, from_zero):
    close_files()
    west = 0 if from_zero else -180
    rain = np.tile(1000 + 500 * np.sin(np.radians(west + 0.5 + np.arange(360))), (180, 1))
    source = open_raster(
        raster("rain.tif", rain, crs="EPSG:4326", transform=(west, 1, 0, 90, 0, -1))
    )
    utm = f"EPSG:{32701 + int((longitude + 180) // 6)}"
    grid = (
        grid_at(utm, longitude, -17, 500)
        if projected
        else grid_at("EPSG:4326", longitude, -17, 0.005)
    )
    x, y = grid.centres(*np.indices(grid.whole.shape))
    longitudes = pyproj.Transformer.from_crs(grid.crs, 4326, always_xy=True).transform(x, y)[0]
    expected = 1000 + 500 * np.sin(np.radians(longitudes))
    np.testing.assert_allclose(align(source, grid).read(grid.whole)[0], expected, atol=0.2)


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:32717"])
def test_a_regional_factor_east_of_180_is_found(crs):
    place = {"crs": "EPSG:4326", "transform": (278, 1, 0, 0, 0, -1)}
    source = open_raster(raster("rain.tif", np.tile(np.arange(278.5, 284), (6, 1)), **place))
    grid = grid_at(crs, -79.2, -4, 1e-4)
    np.testing.assert_allclose(align(source, grid).read(grid.whole), 280.8, atol=0.01)
