"""A raster of scars becomes a polygon for each patch."""

import numpy as np
import shapely
from helpers import (
    CELL,
    raster,
    smooth,
)
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.sampling.scars import polygonize_scars
from scipy import ndimage


def test_patches_join_across_tiles_and_corners_but_not_across_values():
    cells = np.zeros((20, 20), np.uint8)
    cells[2:12, 6:10], cells[12, 10], cells[2:5, 10:12] = 1, 1, 2
    source = open_raster(raster("s.tif", cells), "s")
    small, large = (polygonize_scars(source, "", None, Job(tile_size=side)) for side in (8, 64))
    areas = shapely.area(small.shapes()[1]) / CELL**2
    assert dict(zip(small.attributes["value"], areas, strict=True)) == {1: 41, 2: 6}
    assert small.geometries == large.geometries


def test_the_patches_are_those_that_scipy_labels():
    cells = smooth(0, (60, 60), 1.5) > 1
    scars = polygonize_scars(open_raster(raster("s.tif", cells), "s"), "", None, Job(tile_size=16))
    labels, _ = ndimage.label(cells, np.ones((3, 3)))
    areas = shapely.area(scars.shapes()[1]) / CELL**2
    assert sorted(areas) == sorted(np.bincount(labels.ravel())[1:])
