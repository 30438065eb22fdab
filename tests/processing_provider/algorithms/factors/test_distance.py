"""The algorithm 'Distance to features'."""

import numpy as np
import pyproj
import pytest
from helpers import at, band_names, box, point, raster, read, vector
from in_qgis import refused, run
from osgeo import ogr


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", ["point", "line", "polygon"])
def test_distance_equals_geos(kind, seed):
    rng = np.random.default_rng(seed)

    def shape():
        row, column = rng.uniform(-30, 130, 2)
        walk = np.cumsum(rng.normal(0, 3, (30, 2)), axis=0) + np.array([row, column])
        return {
            "point": f"POINT ({at(row, column)})",
            "line": f"LINESTRING ({', '.join(at(*place) for place in walk)})",
            "polygon": box(row, column, row + 9.3, column + 4.1),
        }[kind]

    shapes = [shape() for _ in range((1, 12, 150)[seed])]
    grid = raster("grid.tif", np.zeros((90, 110)))
    run("distance", INPUT=vector("things.gpkg", shapes), GRID=grid, OUTPUT="out.tif")
    assert band_names("out.tif") == ["distance_to_things"]
    geometries = [ogr.CreateGeometryFromWkt(wkt) for wkt in shapes]
    ours = read("out.tif")
    for row, column in rng.integers((90, 110), size=(300, 2)):
        centre = ogr.CreateGeometryFromWkt(point(row, column))
        expected = min(centre.Distance(each) for each in geometries)
        assert ours[row, column] == pytest.approx(expected, rel=1e-6, abs=1e-4)


def test_distance_on_a_grid_in_degrees_is_geodesic():
    grid = raster(
        "grid.tif", np.zeros((80, 90)), crs="EPSG:4326", transform=(9, 0.01, 0, 60, 0, -0.01)
    )
    well = vector("well.gpkg", ["POINT (520000 6620000)"])
    run("distance", INPUT=well, GRID=grid, OUTPUT="out.tif")
    place = pyproj.Transformer.from_crs(32632, 4326, always_xy=True).transform(520000, 6620000)
    rows, columns = np.indices((80, 90)) + 0.5
    ends = np.broadcast_arrays(9 + columns / 100, 60 - rows / 100, *place)
    np.testing.assert_allclose(read("out.tif"), pyproj.Geod(ellps="WGS84").inv(*ends)[2], atol=10)


def test_a_layer_that_is_empty_or_on_another_continent_is_refused():
    grid = raster("grid.tif", np.zeros((9, 9)))
    vector("empty.gpkg", [None])
    vector("far.gpkg", ["POINT (10 45)"])
    with refused("empty", "no features"):
        run("distance", INPUT="empty.gpkg", GRID=grid, OUTPUT="out.tif")
    with refused("far", "CRS"):
        run("distance", INPUT="far.gpkg", GRID=grid, OUTPUT="out.tif")
