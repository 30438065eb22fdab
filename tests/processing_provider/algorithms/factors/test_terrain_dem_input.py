"""The DEM parameter of `terrain`: folders of tiles, and layers that hold no heights."""

from pathlib import Path

import numpy as np
from dems import COLUMNS, GROUND, ROWS, derive, write_dem_tiles
from helpers import raster, read, smooth
from in_qgis import qgis_process, refused, run


def test_pictures_classes_and_indices_are_refused():
    raster("picture.tif", np.stack([GROUND / 6] * 3).astype(np.uint8))
    raster("cover.tif", np.choose((ROWS // 9 + COLUMNS // 7) % 3, (10, 50, 80)).astype(np.uint8))
    raster("ndvi.tif", np.tanh(smooth(2, (90, 100), 5)))
    for name, cause in (("picture", "colour picture"), ("cover", "class"), ("ndvi", "not look")):
        with refused(name, cause):
            run("terrain", DEM=f"{name}.tif", OUTPUT="out.tif")


def test_a_folder_of_tiles_is_one_dem_in_qgis_process():
    write_dem_tiles(GROUND)
    qgis_process("terrain", DEM="tiles", FACTORS="slope", OUTPUT="slope.tif")
    np.testing.assert_array_equal(
        read("slope.tif"), derive(raster("a.tif", GROUND), ["slope"])["slope"]
    )


def test_wrong_folders_are_refused_and_no_tile_is_replaced():
    write_dem_tiles(GROUND)
    Path("empty").mkdir()
    with refused("empty", "tiles"):
        run("terrain", DEM="empty", OUTPUT="out.tif")
    with refused("tiles"):
        run("terrain", DEM="tiles", FACTORS="slope", OUTPUT="tiles/0_0.TIF")
    assert np.array_equal(read("tiles/0_0.TIF"), GROUND[:41, :51])
    raster("tiles/0_0_num.tif", np.ones((41, 51)))
    with refused("0_0_num", "same ground"):
        run("terrain", DEM="tiles", OUTPUT="out.tif")
