"""Resampling, against one call of gdal.Warp on the whole file and against analytic cases."""

import numpy as np
import pytest
from engine_layers import grid_at, make_grid, make_source, read_all
from helpers import NORTH, WEST, raster, smooth
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.raster.align import align
from lsm.lsm_plugin.raster.bands import FLAT
from lsm.lsm_plugin.raster.window import Window
from osgeo import gdal

FIELD = smooth(0, (120, 120), 6)
FIELD[50:60, 40:70] = np.nan
CLASSES = np.round(2 * FIELD)
FINER = make_grid(600, 530, west=WEST + 107, north=NORTH - 211, cell=5)  # several pieces
COARSER = make_grid(30, 30, west=WEST + 210, north=NORTH - 150, cell=90)
IN_DEGREES = grid_at("EPSG:4326", 9.023, 45.137, cell=3e-4, side=80)


def warped_by_gdal(values, grid, method):
    return gdal.Warp(
        "",
        raster("whole.tif", values, nodata=np.nan),
        format="MEM",
        dstSRS=grid.crs,
        outputBounds=grid.bounds,
        width=grid.width,
        height=grid.height,
        resampleAlg=method,
        errorThreshold=0,
        warpOptions=["XSCALE=1", "YSCALE=1"],
    ).ReadAsArray()


@pytest.mark.parametrize(
    ("grid", "method", "tolerance"),
    [(FINER, "bilinear", 1e-5), (COARSER, "average", 1e-5), (IN_DEGREES, "bilinear", 0.005)],
)
def test_amounts_are_interpolated_or_averaged_as_by_gdal(grid, method, tolerance):
    aligned = read_all(align(make_source(FIELD), grid))[0]
    expected = warped_by_gdal(FIELD, grid, method)
    assert 0.9 < np.isfinite(expected).mean() < 1
    # An approximated reprojection may move the edge of the void across a few cell centres.
    assert np.mean(np.isnan(aligned) != np.isnan(expected)) <= (0.001 if grid is IN_DEGREES else 0)
    assert np.nanmax(np.abs(aligned - expected)) < tolerance


@pytest.mark.parametrize(
    ("grid", "nearest", "method"),
    [(FINER, False, "near"), (COARSER, False, "mode"), (COARSER, True, "near")],
)
def test_classes_are_never_interpolated(grid, nearest, method):
    aligned = align(make_source(CLASSES, kind="categorical"), grid, nearest=nearest)
    np.testing.assert_array_equal(read_all(aligned)[0], warped_by_gdal(CLASSES, grid, method))


def test_directions_are_averaged_round_the_compass():
    degrees = [[340, 40, 90, 270, FLAT, 200], [340, 40, 270, 90, FLAT, FLAT]]
    aligned = align(make_source(degrees, kind="circular"), make_grid(1, 3, cell=60))
    np.testing.assert_allclose(read_all(aligned)[0, 0], [10, FLAT, 200], atol=1e-4)


def test_a_grid_with_the_same_cells_is_only_shifted():
    source = make_source([FIELD, -FIELD])
    assert align(source, source.grid) is source
    aligned = align(source, make_grid(10, 10, west=WEST - 60.01, north=NORTH - 90))
    expected = np.pad(-FIELD[3:13, :8], [(0, 0), (2, 0)], constant_values=np.nan)
    np.testing.assert_array_equal(read_all(aligned.select_bands([1]))[0], expected)


def test_a_reprojected_cell_is_the_same_in_any_window():
    aligned = align(make_source(FIELD), IN_DEGREES)
    whole = read_all(aligned)[0]
    for window in (Window(0, 0, 7, 80), Window(33, 41, 20, 9)):
        expected = whole[window.slices_in(IN_DEGREES.whole)]
        np.testing.assert_array_equal(aligned.read(window)[0], expected)


def test_a_layer_elsewhere_is_refused_unless_it_may_miss():
    source, elsewhere = make_source(FIELD), make_grid(5, 5, west=WEST + 50_000)
    with pytest.raises(InputError, match="'layer' does not overlap"):
        align(source, elsewhere)
    assert np.isnan(read_all(align(source, elsewhere, may_miss=True))).all()
