"""Algorithms on files that are stored in strips."""

import os

import numpy as np
from helpers import raster, read
from in_qgis import refused, run
from osgeo import gdal


def test_a_wide_dem_in_strips_equals_a_tiled_one_and_a_cut_one_is_refused():
    raster("strips.tif", np.random.default_rng(0).uniform(0, 99, (200, 4500)))
    gdal.Translate("tiles.tif", "strips.tif", creationOptions=["TILED=YES"]).Close()
    for name in ("strips", "tiles"):
        run("terrain", DEM=f"{name}.tif", FACTORS="slope", OUTPUT=f"from_{name}.tif")
    np.testing.assert_array_equal(read("from_strips.tif"), read("from_tiles.tif"))
    gdal.Translate("cut.tif", "strips.tif").Close()
    os.truncate("cut.tif", 2_000_000)
    with refused("'cut'", "cannot be read"):
        run("terrain", DEM="cut.tif", FACTORS="slope", OUTPUT="o.tif")
