"""Files are read north up, as float32 with NaN, however they store their numbers."""

import numpy as np
import pytest
from engine_layers import read_all
from helpers import NORTH, WEST, raster
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.source import NO_CODE, NOT_A_CODE
from osgeo import gdal

NAN = np.nan


def test_nodata_is_matched_before_the_scale_and_offset_are_applied():
    stored = np.array([[7, -9999, 100, 101, 4, 12]], np.int16)
    raster("scaled.tif", stored, nodata=7, Scale=0.5, Offset=1)
    source = open_raster("scaled.tif", nodata=[[(100, 101)]])
    np.testing.assert_array_equal(read_all(source), [[[NAN, NAN, NAN, NAN, 3, 7]]])


def test_infinity_and_the_limits_of_float32_are_no_data():
    source = open_raster(raster("huge.tif", [[np.inf, -3.4e38, 5.0]]))
    np.testing.assert_array_equal(read_all(source), [[[NAN, NAN, 5]]])


def test_an_alpha_band_masks_the_cells_and_is_no_factor():
    raster("alpha.tif", np.array([[[1, 2]], [[255, 0]]], np.uint8))
    with gdal.Open("alpha.tif", gdal.GA_Update) as dataset:
        dataset.GetRasterBand(2).SetColorInterpretation(gdal.GCI_AlphaBand)
    np.testing.assert_array_equal(read_all(open_raster("alpha.tif")), [[[1, NAN]]])


@pytest.mark.parametrize(
    ("nodata", "expected"), [(255, [0, 3, NO_CODE]), (0, [NO_CODE, 3, NOT_A_CODE])]
)
def test_255_in_a_byte_file_is_no_data_only_if_declared(nodata, expected):
    source = open_raster(raster("codes.tif", np.array([[0, 3, 255]], np.uint8), nodata=nodata))
    assert source.read_codes(source.grid.whole).tolist() == [expected]


def test_a_file_that_is_stored_south_up_is_turned():
    values = np.arange(6.0).reshape(2, 3)
    source = open_raster(raster("up.tif", values, transform=(WEST, 30, 0, NORTH - 40, 0, 20)))
    assert source.grid.geotransform == (WEST, 30, 0, NORTH, 0, -20)
    np.testing.assert_array_equal(read_all(source)[0], values[::-1])


@pytest.mark.parametrize(("metres", "cell"), [(40, 30), (60, 60), (119, 120), (1000, 120)])
def test_the_coarsest_overview_that_is_fine_enough_is_chosen(metres, cell):
    with gdal.Open(raster("big.tif", np.ones((64, 64))), gdal.GA_Update) as dataset:
        dataset.BuildOverviews("AVERAGE", [2, 4])
    source = open_raster("big.tif").coarsened(metres)
    assert source.grid.cell_x == cell
    assert read_all(source).sum() == (64 * 30 / cell) ** 2


def test_missing_and_unplaced_files_are_refused_by_name():
    with pytest.raises(InputError, match="'absent' cannot be read"):
        open_raster("absent.tif")
    with pytest.raises(InputError, match="'unplaced' has no position or no coordinate system"):
        open_raster(raster("unplaced.tif", np.ones((2, 2)), crs=None))
