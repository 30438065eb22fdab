"""studyarea, interpolate, index and landcover."""

import json
from pathlib import Path

import numpy as np
import pyproj
import pytest
from helpers import (
    CELL,
    NORTH,
    WEST,
    at,
    band_names,
    box,
    info,
    load,
    point,
    raster,
    read,
    smooth,
    vector,
)
from in_qgis import refused, run
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.numbers import column_numbers
from osgeo import gdal, ogr
from scipy.spatial import KDTree
from scipy.stats import multivariate_normal


@pytest.mark.parametrize("crs", ["EPSG:32632", "EPSG:4326", "EPSG:3857"])
def test_the_study_area_is_the_hull_plus_true_metres(crs):
    vector("slides.gpkg", [point(0, 0), point(0, 300), point(400, 0), point(50, 50)])
    gdal.VectorTranslate("given.gpkg", "slides.gpkg", dstSRS=crs)
    run("studyarea", INVENTORY="given.gpkg", OUTPUT="area.gpkg")
    gdal.VectorTranslate("back.gpkg", "area.gpkg", dstSRS="EPSG:32632")
    with ogr.Open("back.gpkg") as store:
        (area,) = (feature.geometry().GetArea() for feature in store.GetLayer())
    assert area == pytest.approx(9000 * 12_000 / 2 + 36_000 * 5000 + np.pi * 5000**2, rel=2e-3)


@pytest.mark.parametrize("east", [-179.95, 180.05, 179.99])
def test_the_study_area_runs_on_across_180_degrees_where_download_refuses(east):
    vector("slides.gpkg", ["POINT (179.9 0)", f"POINT ({east} 0)"], crs="EPSG:4326")
    run("studyarea", INVENTORY="slides.gpkg", OUTPUT="area.gpkg")
    with ogr.Open("area.gpkg") as store:
        extent = store.GetLayer().GetExtent()
    buffer = 5000 / 111_320
    assert extent[:2] == pytest.approx((179.9 - buffer, east % 360 + buffer), abs=1e-4)
    Path("items").mkdir()
    with refused("crosses 180°"):
        run("download", AREA="area.gpkg", CATALOG="items", OUTPUT="dem.tif")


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
    done = run(
        "interpolate",
        INPUT="gauges.gpkg",
        FIELD="mm",
        GRID="grid.tif",
        OUTPUT="out.tif",
        **settings,
    )
    gdal.Grid(
        "theirs.tif",
        "gauges.gpkg",
        zfield="mm",
        algorithm=f"invdistnn:power={power}:radius=1e5:max_points={neighbours}",
        outputBounds=[WEST, NORTH, WEST + 80 * CELL, NORTH - 70 * CELL],
        width=80,
        height=70,
    )
    assert info("theirs.tif")["geoTransform"] == info("out.tif")["geoTransform"]
    np.testing.assert_allclose(read("out.tif"), read("theirs.tif"), rtol=1e-6)
    errors = []
    for place, value in zip(*gauges, strict=True):
        away = np.hypot(*(gauges[0] - place).T)
        nearest = np.argsort(away)[1 : neighbours + 1]
        errors.append(np.average(gauges[1][nearest], weights=away[nearest] ** -power) - value)
    assert done["RMSE"] == pytest.approx(np.sqrt(np.mean(np.square(errors))), rel=1e-5)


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
        given = {"INPUT": "gauges.gpkg", "FIELD": "mm", "GRID": f"{name}.tif"}
        run("interpolate", **given, OUTPUT=f"on_{name}.tif")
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


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [
        (["1,5", "1,234", " 2 "], [1.5, 1.234, 2]),
        (["1,234.5", "1,234"], [1234.5, 1234]),
        (["1.234,5", "1.234", "1 200"], [1234.5, 1234, 1200]),
        ([1.234, 1e-7, None, "NA", -3], [1.234, 1e-7, np.nan, np.nan, -3]),
        (["1,234", "987"], "decimals or thousands"),
        (["1.234", "987"], "decimals or thousands"),
        (["1,5", "2.5"], "not a number"),
        (["12 mm"], "12mm"),
    ],
)
def test_numbers_held_as_text(texts, numbers):
    if isinstance(numbers, str):
        with pytest.raises(InputError, match=numbers):
            column_numbers(texts, "mm", "gauges")
    else:
        np.testing.assert_array_equal(column_numbers(texts, "mm", "gauges"), numbers)


def test_the_index_is_the_same_however_reflectance_is_stored():
    red, nir = 0.06 + 0.01 * smooth(0, (20, 20), 2), 0.4 + 0.05 * smooth(1, (20, 20), 2)
    red, nir = red.round(4), nir.round(4)
    numbers = np.rint(np.stack([red, nir]) * 1e4 + 1000).astype(np.uint16)
    raster("plain.tif", np.stack([red, nir]))
    raster("declared.tif", numbers, Scale=1e-4, Offset=-0.1)
    raster("numbers.tif", numbers)
    raster("corrected.tif", numbers - 1000)
    bands = {"NIR_BAND": 2, "RED_BAND": 1, "OUTPUT": "ndvi.tif"}
    with refused("numbers", "SCALE and OFFSET"):
        run("index", NIR="numbers.tif", **bands)
    with refused("corrected", "already applied"):
        run("index", NIR="corrected.tif", SCALE=1e-4, OFFSET=-0.1, **bands)
    with refused("plain", "NIR_BAND"):
        run("index", NIR="plain.tif", RED="plain.tif", OUTPUT="ndvi.tif")
    with refused("SWIR"):
        run("index", NIR="plain.tif", INDEX="nbr", **bands)
    for layer, scaling in (
        ("plain", {}),
        ("declared", {}),
        ("numbers", {"SCALE": 1e-4, "OFFSET": -0.1}),
    ):
        run("index", NIR=f"{layer}.tif", DATE="2023-04-20", **scaling, **bands)
        np.testing.assert_allclose(read("ndvi.tif"), (nir - red) / (nir + red), atol=1e-6)
    assert info("ndvi.tif")["bands"][0]["metadata"][""]["LSM_DATES"] == "2023-04-20/2023-04-20"


def test_real_landsat_nbr_is_dated_by_its_name(data):
    nir, swir = (next((data / "brumadinho").glob(f"*20190130*B{n}.TIF")) for n in (5, 7))
    run("index", INDEX="nbr", NIR=nir, SWIR=swir, SCALE=2.75e-5, OFFSET=-0.2, OUTPUT="nbr.tif")
    first, second = (np.maximum(read(path) * 2.75e-5 - 0.2, 0) for path in (nir, swir))
    np.testing.assert_allclose(read("nbr.tif"), (first - second) / (first + second), atol=1e-4)
    assert band_names("nbr.tif") == ["nbr"]
    earlier = next((data / "brumadinho").glob("*20190114*B5.TIF"))
    with refused("2019-01-14, 2019-01-30"):
        run(
            "index", INDEX="nbr", NIR=earlier, SWIR=swir, SCALE=2.75e-5, OFFSET=-0.2, OUTPUT="x.tif"
        )
    assert info("nbr.tif")["bands"][0]["metadata"][""]["LSM_DATES"] == "2019-01-30/2019-01-30"


@pytest.fixture
def scene():
    """Three classes in stripes, and five training squares in each."""
    rng, truth = np.random.default_rng(0), np.indices((90, 100))[0] // 30
    mixing = rng.normal(size=(3, 4, 4))
    noise = np.einsum("rcij,rcj->irc", mixing[truth], rng.normal(size=(90, 100, 4)))
    image = (noise + rng.normal(0, 1.5, (3, 4))[truth].transpose(2, 0, 1)).astype(np.float32)
    corners = [(30 * k + 5, 20 * n) for k in range(3) for n in range(5)]
    names = [name for name in ("forest", "urban", "water") for _ in range(5)]
    return image, truth, [box(r, c, r + 10, c + 10) for r, c in corners], names


def test_landcover_is_gaussian_maximum_likelihood(scene):
    image, truth, shapes, names = scene
    raster("image.tif", np.concatenate([image, np.ones((1, 90, 100))]))
    vector("training.gpkg", [*shapes, box(0, 0, 3, 3)], cover=[*names, None])
    done = run(
        "landcover",
        IMAGE="image.tif",
        TRAINING="training.gpkg",
        FIELD="cover",
        OUTPUT="out.tif",
        REPORT="r.html",
    )
    drawn = np.isin(np.arange(90) % 30, range(5, 15))[:, None] & (np.arange(100) % 20 < 10)
    cells = image.transpose(1, 2, 0).astype(float)
    likelihoods = [
        multivariate_normal(own.mean(axis=0), np.cov(own.T)).logpdf(cells)
        for own in (cells[drawn & (truth == k)] for k in range(3))
    ]
    assert (read("out.tif") == np.argmax(likelihoods, axis=0) + 1).mean() > 0.999
    assert json.loads(info("out.tif")["bands"][0]["metadata"][""]["LSM_LABELS"])["3"] == "water"
    assert done["ACCURACY"] == pytest.approx(
        (read("out.tif") == truth + 1)[~drawn].mean(), abs=0.02
    )


def test_landcover_accuracy_is_on_whole_polygons_that_were_held_out(scene):
    """Each polygon has a look of its own, which says nothing of its class."""
    image, _, shapes, names = scene
    looks = np.kron(np.random.default_rng(1).normal(size=(12, 9, 10)), np.ones((10, 10)))
    raster(
        "image.tif",
        np.roll(looks, 5, axis=1)
        + 0.01 * np.tile(image, (3, 1, 1))
        + 0.01 * np.random.default_rng(2).normal(size=looks.shape),
    )
    vector("training.gpkg", [*shapes, box(80, 0, 90, 9)], cover=[*names, "lone"])
    given = {
        "IMAGE": "image.tif",
        "TRAINING": "training.gpkg",
        "FIELD": "cover",
        "OUTPUT": "out.tif",
    }
    assert run("landcover", **given, RESULTS="r.json")["ACCURACY"] < 0.7
    assert (read("out.tif")[5:15, :10] == 1).all()
    assert "second polygon: 'lone'" in load("r.json")["verdict"]
    vector("tiny.gpkg", [*shapes, box(80, 0, 81, 2)], cover=[*names, "speck"])
    with refused("tiny", "'speck'"):
        run("landcover", **given | {"TRAINING": "tiny.gpkg", "OUTPUT": "other.tif"})
