"""'Stack factors' on rasters from other programs, and the lists that say what they are."""

import numpy as np
import pytest
from factor_fields import ASPECT, BASIN, COLUMNS, FOREST, GRADIENT, PATCHES, RISING, ROWS, SHAPE
from helpers import NORTH, WEST, hills, info, raster, read
from in_qgis import refused, run
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.external.factor_raster import read_as_factors
from lsm.lsm_plugin.raster.file import close_files, open_raster
from osgeo import gdal


def kinds(path):
    return [band["metadata"][""]["LSM_KIND"] for band in info(path)["bands"]]


@pytest.mark.parametrize(
    "ground",
    [
        COLUMNS >= 39,
        COLUMNS >= 78,
        np.hypot(ROWS - 45, COLUMNS - 50) < 15,  # one burn
        (ROWS % 30 > 9) & (COLUMNS % 30 > 14),  # woods among fields
    ],
)
def test_zeros_that_may_be_a_fill_are_refused_with_remedies_that_work(ground):
    values = np.float32(np.where(ground, FOREST, 0))
    raster("forest.tif", values)
    with pytest.raises(InputError, match="set 0 as the layer's nodata value"):
        read_as_factors(open_raster("forest.tif"), Job())
    run("stack", LAYERS=["forest.tif"], AMOUNTS=["forest.tif"], OUTPUT="s.tif")
    np.testing.assert_array_equal(read("s.tif"), values)
    for nodata, expected in ((-9999, values), (0, np.where(ground, values, np.nan))):
        gdal.Translate(f"{nodata}.vrt", "forest.tif", noData=nodata)
        run("stack", LAYERS=[f"{nodata}.vrt"], OUTPUT="s.tif")
        np.testing.assert_array_equal(read("s.tif"), expected)


def test_a_listed_amount_keeps_even_a_collar_of_zeros():
    raster("forest.tif", np.where(BASIN, FOREST, 0))
    run("stack", LAYERS=["forest.tif"], OUTPUT="s.tif")
    assert np.isnan(read("s.tif")[~BASIN]).all()
    run("stack", LAYERS=["forest.tif"], AMOUNTS=["forest.tif"], OUTPUT="s.tif")
    np.testing.assert_array_equal(read("s.tif"), read("forest.tif"))


def test_fill_values_go_before_scaling_and_resampling_even_if_the_sample_misses_them():
    rain = np.full((600, 600), 15_000, np.int16) + np.arange(600, dtype=np.int16) % 50
    clean = raster("clean.tif", rain, Scale=0.1)
    rain[1, 7], rain[2, 300] = -999, -32768
    grid = raster("grid.tif", np.zeros((9, 300)), transform=(WEST, 60, 0, NORTH, 0, -60))
    run("stack", LAYERS=[raster("rain.tif", rain, Scale=0.1), clean], GRID=grid, OUTPUT="s.tif")
    np.testing.assert_allclose(read("s.tif", "rain"), read("s.tif", "clean"), atol=0.05)


def test_north_averages_to_north_and_a_steep_flat_is_a_gap():
    fine = np.where((ROWS + COLUMNS) % 2, 359.0, 1.0)
    fine[:4] = -9999
    raster("facing.tif", fine, transform=(WEST, 15, 0, NORTH, 0, -15), nodata=-9999)
    raster("slope.tif", np.where(ROWS[:45, :50] == 0, 0, 20.5))
    run("stack", LAYERS=["slope.tif", "facing.tif"], OUTPUT="s.tif")
    facing = read("s.tif", "facing")
    assert (facing[0] == -1).all()
    assert np.isnan(facing[1]).all()
    np.testing.assert_allclose(np.cos(np.radians(facing[2:])), 1, atol=1e-6)
    both = [np.where(ROWS < 2, 20.5, 0), fine]
    factors = read_as_factors(
        open_raster(raster("both.tif", both, names=["slope", "aspect"])), Job()
    )
    np.testing.assert_array_equal(
        factors.select_bands([1]).read(factors.grid.whole)[0, :4, 0], [np.nan, np.nan, -1, -1]
    )
    close_files()


def test_a_colour_table_marks_classes():
    colours = gdal.ColorTable()
    colours.SetColorEntry(10, (0, 100, 0))
    with gdal.Translate("zones.vrt", raster("z.tif", np.uint8([10, 50, 255])[PATCHES % 3])) as file:
        file.GetRasterBand(1).SetColorTable(colours)
    run("stack", LAYERS=["zones.vrt"], OUTPUT="s.tif")
    assert (kinds("s.tif"), set(read("s.tif").ravel())) == (["categorical"], {10, 50, 255})


def test_the_user_says_which_kind_a_layer_is():
    raster("zones.tif", np.uint8([10, 50, 80])[PATCHES % 3])
    raster("aspect.tif", ASPECT)
    raster("dip.tif", 90 + 40 * RISING)
    layers = ["zones.tif", "aspect.tif", "dip.tif"]
    with refused("zones", "10, 50, 80", "AMOUNTS"):
        run("stack", LAYERS=layers, OUTPUT="s.tif")
    with refused("zones", "'CATEGORICAL', 'AMOUNTS'"):
        run("stack", LAYERS=layers, AMOUNTS=layers[:1], CATEGORICAL=layers[:1], OUTPUT="s.tif")
    raster("dem.tif", hills())
    with refused("dem", "0 to 360"):
        run("stack", LAYERS=layers[1:], DIRECTIONS=["dem.tif"], OUTPUT="s.tif")
    run("stack", LAYERS=layers, AMOUNTS=layers[:2], DIRECTIONS=layers[2:], OUTPUT="s.tif")
    assert kinds("s.tif") == ["continuous", "continuous", "circular"]
    run("stack", LAYERS=["s.tif"], OUTPUT="again.tif")
    assert kinds("again.tif") == kinds("s.tif")


def test_a_gentle_slope_in_percent_is_told_by_the_heights():
    raster("dem.tif", hills(SHAPE) / 2)
    degrees = np.degrees(np.arctan(GRADIENT / 4))
    assert 25 * GRADIENT.max() < 90
    for values in (25 * GRADIENT, degrees):
        run("stack", LAYERS=["dem.tif", raster("slope.tif", values)], OUTPUT="s.tif")
        np.testing.assert_allclose(read("s.tif", "slope"), degrees, atol=1e-3)
