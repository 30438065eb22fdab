"""The algorithm 'sample': which cells each strategy takes, and what it leaves out."""

import numpy as np
import pytest
from helpers import at, box, hills, load, point, points_of, raster, read, vector
from in_qgis import refused, run
from osgeo import gdal
from qgis.core import (
    QgsFeatureRequest,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorLayer,
)
from scipy import stats

SLIDES = [
    box(5 + 7 * (n // 5), 12 + 8 * (n % 5), 8.4 + 7 * (n // 5), 15.4 + 8 * (n % 5))
    for n in range(30)
]


@pytest.fixture
def stack():
    """Flat in the first ten columns, with towns in the last ten."""
    columns = np.indices((60, 70))[1]
    raster("slope.tif", np.where(columns < 10, 1.0, 20.0))
    cover = np.where(columns < 60, 1, 2).astype(np.uint8)
    raster("cover.tif", cover, CategoryNames=["", "Forest", "Town, or village"])
    run("stack", LAYERS=["slope.tif", "cover.tif", raster("dem.tif", hills())], OUTPUT="stack.tif")
    vector("all.gpkg", [box(0, 0, 60, 70)])
    return "stack.tif"


def sample(inventory, **parameters):
    parameters = {"DRAWS": 1} | parameters
    run(
        "sample",
        STACK="stack.tif",
        INVENTORY=inventory,
        OUTPUT="s.gpkg",
        RESULTS="s.json",
        **parameters,
    )
    return points_of("s.gpkg", "stack.tif")


def cells(points, label=None):
    pairs = zip(points["row"], points["column"], points["landslide"], strict=True)
    return [(row, column) for row, column, point_label in pairs if label in (None, point_label)]


def test_one_cell_for_each_landslide_and_no_stable_point_touches_one(stack):
    inventory = vector("slides.gpkg", SLIDES, number=list(range(30)), landslide=["x"] * 30)
    points = sample(inventory, RATIO=50, AREA="all.gpkg")
    is_landslide = points["landslide"] == 1
    assert sorted(points["number"][is_landslide]) == list(range(30))
    assert set(points["landslide_2"][is_landslide]) == {"x"}
    with gdal.Translate("burnt.tif", "slope.tif", scaleParams=[[0, 1, -1, -1]]) as canvas:
        gdal.Rasterize(canvas, inventory, attribute="number", allTouched=True)
    under = read("burnt.tif")[points["row"], points["column"]]
    assert (under[is_landslide] == points["number"][is_landslide]).all()
    assert (under[~is_landslide] == -1).all()
    assert len(set(cells(points, 0))) == 1500
    assert cells(sample(inventory, SEED=1), 1) != cells(points, 1)


def test_stable_points_are_uniform_over_plausible_ground(stack):
    points = sample(vector("s1.gpkg", [point(0, 20)]), RATIO=100, DRAWS=10, AREA="all.gpkg")
    rows, columns = np.array(cells(points, 0)).T
    assert columns.min() == 10
    assert stats.chisquare(np.bincount(rows // 10 * 6 + columns // 10 - 1)).pvalue > 0.01


def test_every_dropped_landslide_is_counted_with_its_reason(stack):
    shapes = [
        box(20.1, 20.1, 20.2, 20.2),
        box(20.6, 20.6, 20.8, 20.8),
        box(30, 30, 33, 33),
        box(30, 30, 33, 33),
        box(5, 2, 7, 4),
        box(5, 62, 7, 64),
        box(55, 30, 57, 33),
        box(500, 500, 502, 502),
        None,
    ]
    area = vector("area.gpkg", [box(0, 0, 50, 70)])
    points = sample(vector("slides.gpkg", shapes), AREA=area, EXCLUDE="town, or village", RATIO=100)
    assert (20, 20) in cells(points, 1)
    assert load("s.json")["dropped"] == {
        "on ground that is too gentle or excluded": 2,
        "outside the mapped area": 1,
        "in the same cell as another": 1,
        "without a geometry": 1,
        "with the same geometry as another": 1,
        "off the raster": 1,
    }
    assert points["row"].max() < 50
    assert 10 <= points["column"].min() <= points["column"].max() < 60


def test_without_an_area_stable_points_stay_near_the_inventory(stack):
    corner = [point(row, column) for row in (2, 6, 10) for column in (12, 16, 20, 24)]
    points = sample(vector("corner.gpkg", corner), RATIO=10)
    assert points["row"].max() <= 15
    assert points["column"].max() <= 29
    assert "convex hull" in load("s.json")["mapped_area"]


def test_small_inventories_get_several_draws_and_large_ones_a_cap(stack):
    inventory = vector("slides.gpkg", SLIDES)
    points = sample(inventory, DRAWS=0)
    assert np.bincount(points["draw"]).tolist() == [30] * 17
    assert len(set(cells(points))) == 30 * 17
    assert cells(sample(inventory, DRAWS=0, SEED=1), 1) == cells(points, 1)
    assert sample(inventory, MAX_LANDSLIDES=12)["landslide"].tolist() == [1] * 12 + [0] * 12


def test_the_strategies_random_restricted_buffered_and_all(stack):
    inventory = vector(
        "slides.gpkg", [box(20, 20, 24, 24), box(40, 3, 42, 5), box(50.1, 30.1, 50.3, 30.3)]
    )
    inputs = {"RATIO": 100, "AREA": "all.gpkg"}
    assert sample(inventory, STRATEGY="random", **inputs)["column"].min() < 10
    assert sample(inventory, STRATEGY="restricted", EXCLUDE="2", **inputs)["column"].max() < 60
    with refused("too gentle"):
        sample(inventory, STRATEGY="restricted", MIN_SLOPE=25)
    rows, columns = np.array(cells(sample(inventory, STRATEGY="buffered", **inputs), 0)).T + 0.5
    assert (
        200 <= 30 * np.hypot(rows - rows.clip(20, 24), columns - columns.clip(20, 24)).min() < 240
    )

    points = sample(inventory, STRATEGY="all", AREA="all.gpkg")
    assert sorted(
        np.unique(points["slide_id"][points["landslide"] == 1], return_counts=True)[1]
    ) == [1, 4, 16]
    assert len(set(cells(points))) == len(cells(points)) > 4150
    thinned = sample(inventory, STRATEGY="all", AREA="all.gpkg", MAX_CELLS=1400)
    assert (len(thinned["row"]), thinned["landslide"].sum()) == (1400, 7)


def test_untidy_inventories_give_the_clean_sample(stack):
    clean = cells(sample(vector("clean.gpkg", SLIDES)))
    vector("reordered.gpkg", SLIDES[::-1] + SLIDES[:4] + [None])
    gdal.VectorTranslate("multi.shp", "clean.gpkg", geometryType="MULTIPOLYGON", dim="XYZM")
    gdal.VectorTranslate("degrees.geojson", "clean.gpkg", dstSRS="EPSG:4326")
    dissolve = {"SQLDialect": "sqlite", "SQLStatement": "select ST_Union(geom) from clean"}
    gdal.VectorTranslate("dissolved.gpkg", "clean.gpkg", **dissolve)
    vector("more.gpkg", [*SLIDES, box(50, 50, 52, 52)], year=[2005] * 30 + [2010])
    memory = QgsVectorLayer("clean.gpkg").materialize(QgsFeatureRequest())
    selected = QgsProject.instance().addMapLayer(QgsVectorLayer("more.gpkg"))
    selected.selectByExpression("year = 2005")
    for twin in (
        "reordered.gpkg",
        "multi.shp",
        "degrees.geojson",
        "dissolved.gpkg",
        "more.gpkg|subset=year <= 2006",
        memory,
        QgsProcessingFeatureSourceDefinition(selected.id(), True),
    ):
        assert cells(sample(twin)) == clean, twin
    QgsProject.instance().clear()


def test_lines_bow_ties_and_slivers_are_sampled(stack):
    bow_tie = f"POLYGON (({at(10, 20)}, {at(14, 24)}, {at(10, 24)}, {at(14, 20)}, {at(10, 20)}))"
    sliver = f"POLYGON (({at(30.5, 20)}, {at(30.5, 24)}, {at(30.5, 22)}, {at(30.5, 20)}))"
    assert sample(vector("odd.gpkg", [bow_tie, sliver]))["landslide"].sum() == 2
    line = f"LINESTRING ({at(40.5, 20.5)}, {at(40.5, 30.5)})"
    assert cells(sample(vector("line.gpkg", [line])), 1)[0][0] == 40


def test_wrong_inputs_are_refused_with_their_cause(stack):
    vector("slides.gpkg", SLIDES)
    vector("far.gpkg", [point(900, 900)])
    vector("flat.gpkg", [point(5, 5)])
    for words, changed in (
        (("far", "CRS"), {"INVENTORY": "far.gpkg"}),
        (("flat", "too gentle"), {"INVENTORY": "flat.gpkg"}),
        (("dem", "'slope'"), {"STACK": "dem.tif"}),
        (("no class 'Lake'", "'Forest'"), {"EXCLUDE": "Lake"}),
        (("stable cells", "ratio"), {"RATIO": 100}),
        (("06/05/2023", "2023-05-06", "2023-06-05"), {"EVENT_DATE": "06/05/2023"}),
    ):
        with refused(*words):
            run(
                "sample",
                **{"STACK": stack, "INVENTORY": "slides.gpkg", "OUTPUT": "s.gpkg"} | changed,
            )
