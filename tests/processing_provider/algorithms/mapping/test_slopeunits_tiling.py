"""slopeunits: the units tile the DEM, and part at streams and ridges."""

import numpy as np
import pytest
import shapely
from helpers import (
    CELL,
    WEST,
    features_of,
    hills,
    raster,
    smooth,
)
from in_qgis import run


def test_a_valley_is_cut_into_its_two_banks():
    rows, columns = np.indices((60, 41))
    raster("dem.tif", 100 + 6.0 * abs(columns - 20) + 1.0 * rows)
    assert (
        run("slopeunits", DEM="dem.tif", STREAM_AREA=0.3, MIN_AREA=100_000, OUTPUT="u.gpkg")[
            "UNITS"
        ]
        == 2
    )
    left, right = sorted(unit["shape"].bounds for unit in features_of("u.gpkg"))
    assert left[2] <= WEST + 21 * CELL and right[0] >= WEST + 20 * CELL


@pytest.mark.parametrize("seed", range(3))
def test_slope_units_tile_the_dem(seed):
    heights = hills((150, 170), seed)
    heights[smooth(seed + 9, heights.shape, 6) > 1.8] = np.nan
    run(
        "slopeunits",
        DEM=raster("dem.tif", heights),
        STREAM_AREA=0.1,
        MIN_AREA=40_000,
        OUTPUT="u.gpkg",
    )
    units = features_of("u.gpkg")
    shapes = np.array([unit["shape"] for unit in units])
    ground = np.count_nonzero(~np.isnan(heights)) * CELL**2
    assert shapely.area(shapes).sum() == shapely.union_all(shapes).area == ground
    assert shapely.is_valid(shapes).all() and (shapely.get_num_geometries(shapes) == 1).all()
    assert shapely.area(shapes).tolist() == [unit["area_m2"] for unit in units]
    alone = shapely.area(shapely.get_parts(shapely.union_all(shapes))) < 40_000
    assert (shapely.area(shapes) < 40_000).sum() == alone.sum()
    assert len(units) > 60
