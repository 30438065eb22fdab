"""The algorithm 'Categories from polygons'."""

import numpy as np
from band_tags import class_labels
from helpers import band_names, box, raster, read, vector
from in_qgis import refused, run
from osgeo import gdal


def test_categories_keep_names_and_small_polygons():
    shapes = [box(2, 2, 4, 4), box(0, 0, 10, 5), box(0, 5, 10, 8), box(0, 8, 5, 10)]
    rocks = vector("skały.gpkg", shapes, skała=["łupek, <b>", "花崗岩", " 花崗岩 ", None])
    grid = raster("grid.tif", np.zeros((10, 10)))
    run("categories", INPUT=rocks, FIELD="skała", GRID=grid, OUTPUT="out.tif")
    names, codes = class_labels("out.tif"), read("out.tif")
    assert band_names("out.tif") == ["skały"]
    assert [names[str(int(codes[cell]))] for cell in ((3, 3), (0, 0), (0, 6), (0, 9))] == [
        "łupek, <b>",
        "花崗岩",
        "花崗岩",
        "(blank)",
    ]
    assert np.isnan(codes[5:, 8:]).all()
    with refused("skały", "no field 'rock'", "'skała'"):
        run("categories", INPUT=rocks, FIELD="rock", GRID=grid, OUTPUT="other.tif")


def test_real_geology_equals_gdal_rasterize(data):
    grid, geology = data / "balakot/AW3D30.tif", data / "balakot/Geology.shp"
    run("categories", INPUT=geology, FIELD="unit", GRID=grid, OUTPUT="out.tif")
    with gdal.Translate("burnt.tif", "out.tif", scaleParams=[[0, 1, 0, 0]]) as canvas:
        gdal.Rasterize(canvas, str(geology), attribute="unit")
    assert (np.nan_to_num(read("out.tif")) == np.nan_to_num(read("burnt.tif"))).mean() > 0.9999
