"""However a raster is laid on the globe, its factors are the same. All data is simulated."""

from pathlib import Path

import numpy as np
import pyproj
import pytest
import shapely
from helpers import NORTH, WEST, hills, points_of, raster, vector
from hypothesis import given, settings
from hypothesis import strategies as st
from in_qgis import run
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.terrain import TerrainSettings, terrain
from lsm.lsm_plugin.raster.align import align
from lsm.lsm_plugin.raster.file import close_files, open_raster
from lsm.lsm_plugin.raster.grid import Grid
from lsm.lsm_plugin.raster.true_north import is_askew, row_areas
from lsm.lsm_plugin.terrain.dem import ground_heights
from lsm.lsm_plugin.vector.antimeridian import in_grid_longitudes
from lsm.lsm_plugin.vector.features import Features
from osgeo import osr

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
    ground = ground_heights([open_raster(raster("dem.tif", heights, **place))], "dem", "auto", job)
    return terrain(ground, TerrainSettings(factors=names), job).read(ground.grid.whole)


def grid_at(crs, longitude, latitude, cell=30.0, side=40):
    x, y = pyproj.Transformer.from_crs(4326, crs, always_xy=True).transform(longitude, latitude)
    half = side * cell / 2
    return Grid(side, side, x - half, y + half, cell, cell, osr.GetUserInputAsWKT(crs))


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


@pytest.mark.parametrize("inventory", ["slides.gpkg", "slides.csv"])
def test_landslides_on_both_sides_of_180_are_sampled(inventory):
    steep = hills((60, 80)) / 10 + 20 * np.arange(80)  # no landslide lies on level ground
    raster("dem.tif", steep, crs="EPSG:4326", transform=(179.98, 5e-4, 0, -17, 0, -5e-4))
    rows, columns = np.divmod(np.random.default_rng(0).choice(4800, 40, replace=False), 80)
    longitudes = (179.98 + (columns + 0.5) * 5e-4 + 180) % 360 - 180
    places = list(zip(longitudes, -17 - (rows + 0.5) * 5e-4, strict=True))
    vector("slides.gpkg", [f"POINT ({x} {y})" for x, y in places], crs="EPSG:4326")
    Path("slides.csv").write_text("lon,lat\n" + "".join(f"{x},{y}\n" for x, y in places))
    run("terrain", DEM="dem.tif", FACTORS="slope", OUTPUT="stack.tif")
    run("sample", STACK="stack.tif", INVENTORY=inventory, OUTPUT="samples.gpkg")
    points = points_of("samples.gpkg", "stack.tif")
    assert sorted(points["column"][points["landslide"] == 1]) == sorted(columns)


def test_features_on_both_sides_of_180_lie_on_the_grid():
    shapes = [
        shapely.Point(179.9, -17),
        shapely.Point(-179.9, -17),
        shapely.Polygon([(179.9, -17), (-179.9, -17), (-179.9, -16)]),
        shapely.box(-180, -90, 180, 90),
    ]
    features = Features("slides", [*(shape.wkb for shape in shapes), b""])
    moved = in_grid_longitudes(features, grid_at("EPSG:4326", 180, -17, 0.01)).shapes()[1]
    np.testing.assert_allclose(
        shapely.bounds(moved)[:, ::2], [[179.9, 179.9], [180.1, 180.1], [179.9, 180.1], [-180, 180]]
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
    found = factors(heights, list(expected), crs=crs, transform=grid.geotransform)
    for layer, (name, (values, tolerance)) in zip(found, expected.items(), strict=True):
        inner = np.s_[4:-4, 4:-4]
        np.testing.assert_allclose(layer[inner], values[inner], atol=tolerance, err_msg=name)
    if crs == SINUSOIDAL:  # it keeps areas
        np.testing.assert_allclose(row_areas(grid), 900, rtol=1e-4)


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
def test_utm_and_national_grids_are_taken_at_their_word(crs, longitude, latitude):
    assert not is_askew(grid_at(crs, longitude, latitude))
