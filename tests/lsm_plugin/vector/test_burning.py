"""Shapes are burnt, a window at a time, onto the cells that GDAL gives them all at once."""

import numpy as np
import pytest
import shapely
from engine_layers import layer_of, make_grid, stack_of
from helpers import CELL, NORTH, WEST, box, raster, read, vector
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.vector.burning import Burner, area_burner, clip_to_area
from osgeo import gdal

GRID = make_grid(40, 50)


@pytest.mark.parametrize("all_touched", [False, True])
def test_tiles_together_equal_gdal_rasterize(all_touched):
    columns, rows, radii = np.random.default_rng(0).uniform(0, (50, 40, 4), (30, 3)).T
    discs = shapely.buffer(shapely.points(WEST + CELL * columns, NORTH - CELL * rows), CELL * radii)
    vector("discs.gpkg", shapely.to_wkt(discs, -1), number=list(range(30)))
    with gdal.Open(raster("burnt.tif", np.full((40, 50), -1.0)), gdal.GA_Update) as canvas:
        gdal.Rasterize(canvas, "discs.gpkg", attribute="number", allTouched=all_touched)
    expected, burner = read("burnt.tif"), Burner.of(discs, GRID)
    for tile in GRID.tiles(16):
        burnt = burner.indices(tile, all_touched=all_touched)
        np.testing.assert_array_equal(burnt, expected[tile.slices_in(GRID.whole)])


def test_clipping_leaves_data_only_inside_the_area():
    area = area_burner(layer_of([box(5, 10, 20, 30)]), GRID)
    values = clip_to_area(stack_of({"a": np.ones((40, 50))}), area).read(GRID.whole)[0]
    assert np.nansum(values) == values[5:20, 10:30].sum() == 15 * 20


def test_an_area_off_the_grid_is_refused():
    with pytest.raises(InputError, match="lies on the raster"):
        area_burner(layer_of([box(100, 100, 120, 120)]), GRID)
