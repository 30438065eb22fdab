"""`interpolate`: inverse distance weighting, against GDAL and a plain loop."""

from pathlib import Path

import numpy as np
import pyproj
import pytest
from helpers import (
    CELL,
    NORTH,
    WEST,
    at,
    info,
    point,
    raster,
    read,
    vector,
)
from in_qgis import run
from osgeo import gdal
from scipy.spatial import KDTree


@pytest.fixture
def gauges():
    rng = np.random.default_rng(0)
    places, values = rng.uniform(-20, 100, (40, 2)), rng.uniform(600, 1400, 40).round(1)
    vector("gauges.gpkg", [f"POINT ({at(*place)})" for place in places], mm=values.tolist())
    raster("grid.tif", np.zeros((70, 80)))
    return places, values


@pytest.mark.parametrize(("power", "neighbours"), [(2, 12), (1.5, 3), (2, 200)])
def test_idw_equals_gdal_grid_and_its_error_a_plain_loop(gauges, power, neighbours):
    settings = {"POWER": power, "NEIGHBOURS": neighbours, "REPORT": "r.html"}
    outputs = run(
        "interpolate",
        INPUT="gauges.gpkg",
        FIELD="mm",
        GRID="grid.tif",
        OUTPUT="out.tif",
        **settings,
    )
    gdal.Grid(
        "reference.tif",
        "gauges.gpkg",
        zfield="mm",
        algorithm=f"invdistnn:power={power}:radius=1e5:max_points={neighbours}",
        outputBounds=[WEST, NORTH, WEST + 80 * CELL, NORTH - 70 * CELL],
        width=80,
        height=70,
    )
    assert info("reference.tif")["geoTransform"] == info("out.tif")["geoTransform"]
    np.testing.assert_allclose(read("out.tif"), read("reference.tif"), rtol=1e-6)
    errors = []
    for place, value in zip(*gauges, strict=True):
        away = np.hypot(*(gauges[0] - place).T)
        nearest = np.argsort(away)[1 : neighbours + 1]
        errors.append(np.average(gauges[1][nearest], weights=away[nearest] ** -power) - value)
    assert outputs["RMSE"] == pytest.approx(np.sqrt(np.mean(np.square(errors))), rel=1e-5)


def test_a_cluster_of_gauges_gives_the_same_as_a_plain_loop():
    rng = np.random.default_rng(0)
    places, values = rng.normal(20, 1.5, (300, 2)), rng.uniform(0, 9, 300)
    vector("gauges.gpkg", [f"POINT ({at(*place)})" for place in places], mm=values.tolist())
    run(
        "interpolate",
        INPUT="gauges.gpkg",
        FIELD="mm",
        GRID=raster("g.tif", np.zeros((40, 40))),
        OUTPUT="out.tif",
    )
    away, nearest = KDTree(places).query(np.argwhere(np.ones((40, 40))) + 0.5, 12)
    np.testing.assert_allclose(
        read("out.tif").ravel(), np.average(values[nearest], 1, away**-2), rtol=1e-5
    )


def test_gauges_equally_far_count_alike_whatever_the_grids_extent():
    places = np.argwhere(np.ones((13, 13))) * 20 - 60
    values = np.random.default_rng(0).uniform(0, 100, len(places))
    vector("gauges.gpkg", [point(*place) for place in places], mm=values.tolist())
    whole = raster("whole.tif", np.zeros((128, 128)))
    gdal.Translate("part.tif", whole, srcWin=[5, 5, 123, 123]).Close()
    for name in ("whole", "part"):
        inputs = {"INPUT": "gauges.gpkg", "FIELD": "mm", "GRID": f"{name}.tif"}
        run("interpolate", **inputs, OUTPUT=f"on_{name}.tif")
    np.testing.assert_allclose(read("on_part.tif"), read("on_whole.tif")[5:, 5:], rtol=1e-6)


def test_gauges_as_a_spreadsheet_saves_them(gauges):
    run("interpolate", INPUT="gauges.gpkg", FIELD="mm", GRID="grid.tif", OUTPUT="clean.tif")
    to_degrees = pyproj.Transformer.from_crs(32632, 4326, always_xy=True).transform
    rows = [
        "{:.10f};{:.10f};{:.1f}".format(
            *to_degrees(*map(float, at(*place).split())), value
        ).replace(".", ",")
        for place, value in zip(*gauges, strict=True)
    ]
    Path("g.csv").write_text(
        "\r\n".join(["x;y;opad", *rows, rows[0], "9,01;45,15;", "9,02;45,15;-999"])
    )
    layer = f"delimitedtext://{Path('g.csv').resolve().as_uri()}?delimiter=;&decimalPoint=,&detectTypes=no&xField=x&yField=y&crs=EPSG:4326"
    log = run("interpolate", INPUT=layer, FIELD="opad", GRID="grid.tif", OUTPUT="out.tif").log
    assert "2 gauges of" in log
    np.testing.assert_allclose(read("out.tif"), read("clean.tif"), rtol=1e-5)
