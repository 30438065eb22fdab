"""Windows and grids, against index arithmetic, GDAL's transforms and pyproj's geodesics."""

import numpy as np
import pyproj
import pytest
from engine_layers import grid_at, make_grid
from helpers import NORTH, WEST
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.raster.crs import same_crs
from lsm.lsm_plugin.raster.grid import refuse_antimeridian, refuse_false_degrees
from lsm.lsm_plugin.raster.plane import Plane
from lsm.lsm_plugin.raster.window import Window
from osgeo import gdal, osr

GEODESIC = pyproj.Geod(ellps="WGS84")


def cells_of(window):
    return {(row, column) for row in window.rows for column in window.columns} if window else set()


def ground_metres(grid, first, second):
    """The geodesic distance between the centres of cells, each given as rows and columns."""
    to_degrees = pyproj.Transformer.from_crs(grid.crs, 4326, always_xy=True).transform
    return GEODESIC.inv(*to_degrees(*grid.centres(*first)), *to_degrees(*grid.centres(*second)))[2]


def test_the_overlap_of_windows_is_the_cells_that_they_share():
    for numbers in np.random.default_rng(0).integers([-5, -5, 1, 1], 8, (200, 2, 4)).tolist():
        first, second = (Window(*window) for window in numbers)
        shared = cells_of(first) & cells_of(second)
        assert cells_of(first.intersection(second)) == shared
        assert (first.intersection(second) is None) == (not shared)
        assert first.contains(*np.meshgrid(second.rows, second.columns)).sum() == len(shared)


def test_a_window_is_cut_out_of_an_array_with_a_halo():
    window = Window(row=5, column=7, height=2, width=3)
    outer = window.grown(2)
    numbers = 100 * outer.rows[:, None] + outer.columns
    assert numbers.shape == (6, 7)
    assert numbers[window.slices_in(outer)].tolist() == [[507, 508, 509], [607, 608, 609]]


def test_blocks_are_counted_from_the_corner_of_the_grid():
    blocks = Window(-3, 12, 5, 10).covering_blocks(4, 10, limit=Window(0, 0, 50, 25))
    assert blocks == [Window(0, 10, 4, 10), Window(0, 20, 4, 5)]


@pytest.mark.parametrize("side", [1, 7, 23, 100])
def test_tiles_cover_each_cell_once(side):
    grid = make_grid(23, 31)
    visits = np.zeros((23, 31), int)
    for tile in grid.tiles(side):
        visits[tile.slices_in(grid.whole)] += 1
    assert (visits == 1).all()
    assert sum(tile.height * tile.width for tile in grid.tiles(side)) == 23 * 31


def test_centres_are_where_gdal_puts_them_and_lead_back_to_their_cells():
    grid = make_grid(20, 30).subgrid(Window(-2, 3, 10, 12))
    rows, columns = np.array([0, 4, 9]), np.array([11, 0, 5])
    expected = [
        gdal.ApplyGeoTransform(grid.geotransform, column + 0.5, row + 0.5)
        for row, column in zip(rows, columns, strict=True)
    ]
    np.testing.assert_array_equal(np.transpose(grid.centres(rows, columns)), expected)
    np.testing.assert_array_equal(grid.cells_at(*grid.centres(rows, columns)), [rows, columns])
    assert grid.bounds == (WEST + 90, NORTH - 240, WEST + 450, NORTH + 60)


def test_points_off_the_grid_get_cells_just_beyond_it():
    x = np.array([-1e30, 1e30, np.nan])
    rows, columns = make_grid(20, 30).cells_at(x, x)
    assert (rows.tolist(), columns.tolist()) == ([20, -1, -1], [-1, 30, -1])


def test_a_rounding_error_adds_no_cell_and_needs_no_resampling():
    grid = make_grid(20, 30)
    nearly = make_grid(5, 6, west=WEST + 60.001, north=NORTH + 29.999)
    assert grid.window_over(nearly.bounds) == Window(-1, 2, 5, 6)
    assert nearly.offset_in(grid) == (-1, 2)
    assert make_grid(5, 6, west=WEST + 15).offset_in(grid) is None
    assert make_grid(5, 6, cell=31).offset_in(grid) is None
    assert make_grid(5, 6, crs="EPSG:32633").offset_in(grid) is None


def test_a_vertical_datum_does_not_make_another_crs():
    flat, with_heights, other = map(
        osr.GetUserInputAsWKT, ("EPSG:32632", "EPSG:32632+5773", "EPSG:32633")
    )
    assert same_crs(flat, with_heights)
    assert not same_crs(flat, other)


@pytest.mark.parametrize(("crs", "cell"), [("EPSG:4326", 0.01), ("EPSG:3857", 1000)])
def test_cells_in_degrees_and_mercator_are_measured_on_the_ground(crs, cell):
    grid = grid_at(crs, 20, 60, cell)
    rows, middle = grid.whole.rows, np.full(40, 20)
    widths = ground_metres(grid, (rows, middle - 0.5), (rows, middle + 0.5))
    heights = ground_metres(grid, (rows - 0.5, middle), (rows + 0.5, middle))
    assert not grid.true_to_scale
    np.testing.assert_allclose(grid.cell_metres_by_row, [widths, heights], rtol=1e-6)
    np.testing.assert_allclose(grid.with_cell_metres(250).cell_metres, 250, rtol=1e-3)


def test_cells_in_feet_are_converted_to_metres():
    grid = grid_at("EPSG:2227", -122, 37.5, cell=100)
    assert grid.true_to_scale
    assert grid.cell_metres == pytest.approx((30.48006, 30.48006))


@pytest.mark.parametrize(("crs", "cell"), [("EPSG:4326", 0.001), ("EPSG:32634", 30)])
def test_distances_on_the_plane_are_distances_on_the_ground(crs, cell):
    grid = grid_at(crs, 20, 60, cell)
    x, y = Plane.of(grid).centres(Window(3, 5, 30, 33))
    rows, columns = np.indices(x.shape)
    expected = ground_metres(grid, (0 * rows + 3, 0 * columns + 5), (rows + 3, columns + 5))
    np.testing.assert_allclose(np.hypot(x - x[0, 0], y - y[0, 0]), expected, rtol=5e-4)


def test_bounds_across_180_do_not_jump():
    in_degrees = grid_at("EPSG:4326", 180, -17, 0.01)
    west, _, east, _ = grid_at("EPSG:32760", 180, -17, 500).bounds_near(in_degrees)
    assert (west, east) == pytest.approx((179.905, 180.095), abs=0.002)


def test_areas_across_180_and_false_degrees_are_refused():
    refuse_antimeridian(179, 180.0005)
    refuse_antimeridian(179.9, 180.1, may_run_on=True)
    for west, east in [(179.9, 180.1), (-179.9, 179.9)]:
        with pytest.raises(InputError, match="crosses 180°"):
            refuse_antimeridian(west, east)
    with pytest.raises(InputError, match=r"'dem'.*not degrees"):
        refuse_false_degrees(make_grid(5, 5, crs="EPSG:4326"), "dem")
