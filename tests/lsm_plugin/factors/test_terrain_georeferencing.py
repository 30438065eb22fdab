"""However a DEM is laid on the globe, its terrain factors are the same. All data is simulated."""

import numpy as np
import pyproj
import pytest
from engine_layers import grid_at
from helpers import NORTH, WEST, hills, raster
from hypothesis import given, settings
from hypothesis import strategies as st
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.terrain import TerrainSettings, derive_terrain_factors
from lsm.lsm_plugin.raster.file import close_files, open_raster
from lsm.lsm_plugin.terrain.dem import read_dem

NAMES = ("elevation", "slope", "aspect", "plan_curvature", "tri", "twi", "tpi_100m", "slope_100m")
SINUSOIDAL = "+proj=sinu +datum=WGS84"
quick = settings(derandomize=True, deadline=None, database=None, max_examples=12)
seeds = st.integers(0, 1000)


@pytest.fixture(autouse=True)
def _no_file_left_open():
    """These tests read on the main thread, and give their files the same names."""
    close_files()
    yield
    close_files()


def factors(heights, names=NAMES, **place):
    close_files()  # each example writes the same file
    job = Job(threads=1)
    ground = read_dem([open_raster(raster("dem.tif", heights, **place))], "dem", "auto", job)
    return derive_terrain_factors(ground, TerrainSettings(factors=names), job).read(
        ground.grid.whole
    )


@quick
@given(seeds, st.sampled_from([(-1, 1), (1, -1), (-1, -1)]), st.sampled_from([12.5, 30, 45]))
def test_a_flipped_dem_gives_the_same_factors(seed, order, cell_y):
    heights, (down, across) = hills((30, 36), seed), order
    left, top = WEST + 36 * 30 * (across < 0), NORTH - 30 * cell_y * (down < 0)
    np.testing.assert_array_equal(
        factors(
            heights[::down, ::across] / 2, transform=(left, 30 * across, 0, top, 0, -cell_y * down)
        ),
        factors(heights / 2, transform=(WEST, 30, 0, NORTH, 0, -cell_y)),
    )


@quick
@given(seeds, st.floats(-180, 360) | st.just(179.99), st.integers(-60, 60))
def test_a_dem_shifted_in_longitude_gives_the_same_factors(seed, west, north):
    here, there = (
        factors(hills((30, 36), seed), crs="EPSG:4326", transform=(x, 5e-4, 0, north, 0, -5e-4))
        for x in (10, west)
    )
    np.testing.assert_allclose(there, here, atol=1e-3)


@quick
@given(seeds, st.tuples(*[st.integers(0, 60)] * 4), st.sampled_from([np.nan, -9999, -32768, 0]))
def test_a_padded_dem_gives_the_same_factors(seed, margins, void):
    heights, (top, bottom, left, right) = hills((30, 36), seed), margins
    padded = factors(np.pad(heights, ((top, bottom), (left, right)), constant_values=void))
    assert np.isfinite(padded).sum() == len(NAMES) * heights.size
    np.testing.assert_allclose(
        padded[:, top : top + 30, left : left + 36], factors(heights), atol=1e-3
    )


@pytest.mark.parametrize(
    ("crs", "longitude", "latitude"),
    [
        ("EPSG:3413", -135, 64),
        ("EPSG:3031", 170, -72),
        (SINUSOIDAL, 85, 28),
        (SINUSOIDAL, -72, -40),
    ],
)
def test_factors_follow_true_north_and_true_metres(crs, longitude, latitude):
    grid = grid_at(crs, longitude, latitude)
    local = f"+proj=aeqd +lon_0={longitude} +lat_0={latitude} +datum=WGS84"
    to_local = pyproj.Transformer.from_crs(crs, local, always_xy=True)
    x, y = to_local.transform(*grid.centres(*np.indices(grid.whole.shape)))
    a, b, c = 1e-4, -5e-5, 8e-5
    heights = 1000 + a * x**2 + b * y**2 + c * x * y - 0.4 * x + 0.2 * y
    p, q = 2 * a * x + c * y - 0.4, 2 * b * y + c * x + 0.2
    expected = {
        "slope": (np.degrees(np.arctan(np.hypot(p, q))), 0.02),
        "slope_100m": (np.degrees(np.arctan(np.hypot(p, q))), 0.02),
        "aspect": (np.degrees(np.arctan2(-p, -q)), 0.05),
        "curvature": (np.full_like(x, -200 * (a + b)), 3e-4),
        "profile_curvature": (200 * (a * p**2 + b * q**2 + c * p * q) / (p**2 + q**2), 3e-4),
    }
    computed = factors(heights, list(expected), crs=crs, transform=grid.geotransform)
    for layer, (name, (values, tolerance)) in zip(computed, expected.items(), strict=True):
        inner = np.s_[4:-4, 4:-4]
        np.testing.assert_allclose(layer[inner], values[inner], atol=tolerance, err_msg=name)
