"""The algorithm 'Stack factors': aligning, cutting and naming."""

import numpy as np
import pytest
from band_tags import band_tags, class_labels
from helpers import CELL, NORTH, WEST, band_names, box, hills, raster, read, vector
from in_qgis import refused, run
from osgeo import gdal


def test_stack_aligns_layers_and_never_interpolates_codes():
    rows, columns = np.indices((40, 50))
    raster("first.tif", hills((40, 50)), names=["height"])
    raster("ramp.tif", 2.0 * rows + columns)
    raster("codes.tif", np.where(columns < 25, 10, 90).astype(np.uint8))
    raster(
        "rounded.tif",
        hills((40, 50), 1),
        transform=(WEST + 0.004, CELL, 0, NORTH - 0.003, 0, -CELL),
    )
    for name, method in (("ramp", "bilinear"), ("codes", "near")):
        gdal.Warp(
            f"{name}_wgs.tif", f"{name}.tif", dstSRS="EPSG:4326", resampleAlg=method, dstNodata=255
        )
    layers = ["first.tif", "ramp_wgs.tif", "rounded.tif"]
    run("stack", LAYERS=layers, CATEGORICAL=["codes_wgs.tif"], OUTPUT="out.tif")
    assert band_names("out.tif") == ["height", "ramp_wgs", "rounded", "codes_wgs"]
    assert band_tags("out.tif", 3)["LSM_KIND"] == "categorical"
    inner = np.s_[3:-3, 3:-3]
    np.testing.assert_allclose(
        read("out.tif", "ramp_wgs")[inner], read("ramp.tif")[inner], atol=0.2
    )
    np.testing.assert_array_equal(read("out.tif", "rounded"), read("rounded.tif"))
    assert set(read("out.tif", "codes_wgs")[inner].ravel()) == {10, 90}


def test_stack_cut_to_an_area_with_two_layers_of_one_name(tmp_path):
    (tmp_path / "other").mkdir()
    layers = [raster("a.tif", hills()), raster("other/a.tif", hills(seed=1))]
    area = vector("area.gpkg", [box(10, 10, 20, 20), box(20, 20, 30, 30)])
    run("stack", LAYERS=layers, AREA=area, OUTPUT="out.tif")
    assert band_names("out.tif") == ["a", "a_2"]
    second = read("out.tif", "a_2")
    np.testing.assert_array_equal(second[:10, :10], hills(seed=1)[10:20, 10:20])
    assert second.shape == (20, 20)
    assert np.isnan(second[:10, 10:]).all()


def test_fine_layers_are_summarised_without_their_voids():
    fine = {"transform": (WEST, 10, 0, NORTH, 0, -10)}
    values = np.tile(np.float32([[1, 2, 3], [4, -9999, 6], [7, 8, 9]]), (5, 5))
    codes = np.tile(np.uint8([[4, 4, 4], [4, 7, 4], [7, 7, 4]]), (5, 5))
    run(
        "stack",
        LAYERS=[raster("values.tif", values, **fine), raster("codes.tif", codes, **fine)],
        CATEGORICAL=["codes.tif"],
        GRID=raster("grid.tif", np.zeros((5, 5))),
        OUTPUT="out.tif",
    )
    assert band_names("out.tif") == ["values", "codes"]
    assert (read("out.tif", "values") == 5).all()
    assert (read("out.tif", "codes") == 4).all()


def test_a_raster_that_names_its_classes_is_categorical(data):
    run(
        "stack",
        LAYERS=[data / "balakot/AW3D30.tif", data / "balakot/Geology.tif"],
        OUTPUT="out.tif",
    )
    assert band_tags("out.tif", 1)["LSM_KIND"] == "categorical"
    assert class_labels("out.tif", 1)["2"] == "Salkhala"


@pytest.mark.parametrize("cell", [10, 31, 90])
def test_ground_beyond_a_resampled_layer_has_no_data(cell):
    side = 1860 // cell
    small = raster(
        "small.tif", np.full((side, side), 7.0), transform=(WEST + 5, cell, 0, NORTH, 0, -cell)
    )
    run("stack", LAYERS=[small], GRID=raster("grid.tif", np.zeros((600, 600))), OUTPUT="out.tif")
    values = read("out.tif")
    np.testing.assert_allclose(values[:59, 1:59], 7)
    assert np.isnan(values[64:]).all()
    assert np.isnan(values[:, 64:]).all()


def test_class_tiles_with_different_legends_are_not_mosaicked():
    grid = raster("grid.tif", np.zeros((4, 4)))
    for name in ("clay", "shale"):
        run(
            "categories",
            INPUT=vector(f"{name}.gpkg", [box(0, 0, 4, 4)], rock=[name]),
            FIELD="rock",
            GRID=grid,
            OUTPUT=f"{name}.tif",
        )
    gdal.BuildVRT("both.vrt", ["clay.tif", "shale.tif"])
    with refused("both", "same codes for different classes"):
        run("stack", LAYERS=["both.vrt"], OUTPUT="out.tif")


def test_a_layer_off_the_grid_or_with_fractional_codes_is_refused():
    raster("dem.tif", hills())
    raster("elsewhere.tif", hills(), transform=(0, 30, 0, 0, 0, -30))
    with refused("elsewhere", "does not overlap"):
        run("stack", LAYERS=["dem.tif", "elsewhere.tif"], OUTPUT="out.tif")
    with refused("dem", "whole numbers"):
        run("stack", LAYERS=["dem.tif"], CATEGORICAL=["dem.tif"], OUTPUT="out.tif")
