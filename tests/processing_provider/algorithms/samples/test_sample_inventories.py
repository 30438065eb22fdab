"""Inventories as analysts have them give the clean file's landslides, or a refusal that helps."""

import os
from pathlib import Path

import numpy as np
import pytest
import shapely
from helpers import (
    CELL,
    NORTH,
    UTM,
    WEST,
    box,
    classes_of,
    features_of,
    hills,
    point,
    points_of,
    raster,
    read,
    smooth,
    vector,
)
from in_qgis import refused, run
from osgeo import gdal, osr
from qgis.core import (
    QgsApplication,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelParameter,
    QgsProcessingParameterMapLayer,
    QgsProject,
    QgsVectorLayer,
)

CELLS = [(row, column) for row in range(3, 40, 7) for column in range(3, 40, 7)]
POINTS = [point(*cell) for cell in CELLS]
SQUARES = [box(row - 1, column - 1, row + 2, column + 2) for row, column in CELLS]


@pytest.fixture(autouse=True)
def _stack(_in_own_folder):
    raster("stack.tif", smooth(0, (42, 42), 2))


def sample(inventory, output="out.gpkg", **more):
    settings = {"STACK": "stack.tif", "STRATEGY": "random", "DRAWS": 1, "REPORT": None}
    return run("sample", INVENTORY=inventory, OUTPUT=output, **settings, **more)


def sampled(inventory, **more):
    """The label, row and column of each point."""
    sample(inventory, **more)
    points = points_of("out.gpkg", "stack.tif")
    return sorted(zip(*(points[k].tolist() for k in ("landslide", "row", "column")), strict=True))


def outlines(polygons):
    return [shapely.from_wkt(each).boundary.wkt for each in polygons]


def test_landslides_in_a_table_of_degrees_are_sampled_where_they_lie():
    utm, degrees = (osr.SpatialReference(osr.GetUserInputAsWKT(crs)) for crs in (UTM, "OGC:CRS84"))
    metres = shapely.get_coordinates(shapely.from_wkt(POINTS)).tolist()
    places = osr.CoordinateTransformation(utm, degrees).TransformPoints(metres)
    rows = "".join(f"{x};{y}\n".replace(".", ",") for x, y, _ in places)
    Path("slides.csv").write_text("Longitude;Latitude\n" + rows)
    assert [(row, column) for label, row, column in sampled("slides.csv") if label] == CELLS


def test_samples_as_inventory_or_footprint_are_their_landslides():
    clean = vector("clean.gpkg", POINTS)
    sample(clean, "samples.csv")
    assert sampled("samples.csv") == sampled(clean)
    classes = raster("c.tif", classes_of(read("stack.tif")))
    lifts = [
        run("lift", CLASSES=classes, FOOTPRINTS=[each], RESAMPLES=100, REPORT=None)["LIFT"]
        for each in (clean, "samples.csv")
    ]
    assert lifts[0] == lifts[1]


@pytest.mark.parametrize("name", ["both.gpkg", "both.kml"])
def test_a_file_of_several_layers_is_refused_unless_one_is_chosen(name):
    vector("all.gpkg", POINTS[:10])
    vector("two.gpkg", POINTS[10:])
    gdal.VectorTranslate("all.gpkg", "two.gpkg", accessMode="update").Close()
    gdal.VectorTranslate(name, "all.gpkg").Close()
    with refused("several layers", "'all', 'two'", "|layername="):
        sample(name)
    with refused("several layers"):
        run("distance", INPUT=name, GRID="stack.tif", OUTPUT="d.tif")
    with refused("several layers"):
        run(
            "exposure",
            CLASSES=raster("/vsimem/c.tif", np.ones((42, 42), "u1")),
            ASSETS=[name],
            OUTPUT="e.gpkg",
        )
    assert sample(f"{name}|layername=two")["POSITIVES"] == 26
    assert sample(QgsVectorLayer(name, "opened"))["POSITIVES"] == 10
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(name, "loaded"))
    try:
        layer.selectByIds(sorted(layer.allFeatureIds())[:4])
        selected = QgsProcessingFeatureSourceDefinition(layer.id(), selectedFeaturesOnly=True)
        assert [sample(each)["POSITIVES"] for each in (layer.id(), selected)] == [10, 4]
    finally:
        QgsProject.instance().removeMapLayer(layer.id())


def test_styles_and_empty_layers_do_not_count_as_layers():
    vector("file.gpkg", [])
    gdal.VectorTranslate("file.gpkg", vector("slides.gpkg", POINTS), accessMode="update").Close()
    Path("layer_styles.csv").write_text("f_table_name,styleName\nslides,mine\n")
    gdal.VectorTranslate("file.gpkg", "layer_styles.csv", accessMode="update").Close()
    assert sampled("file.gpkg") == sampled("slides.gpkg")
    some = QgsProcessingFeatureSourceDefinition("file.gpkg", featureLimit=5)
    assert sample(some)["POSITIVES"] == 5


def test_outlines_walked_with_a_gps_are_the_tracks_of_its_file():
    vector("lines.gpkg", outlines(SQUARES))
    options = {"dstSRS": "EPSG:4326", "layerCreationOptions": ["FORCE_GPX_TRACK=YES"]}
    gdal.VectorTranslate("walk.gpx", "lines.gpkg", **options).Close()
    assert sample("walk.gpx")["POSITIVES"] == len(SQUARES)


def test_closed_lines_are_areas_but_a_ring_road_is_a_line():
    ground = [box(1, 1, 41, 30)]
    clean = sampled(vector("a.gpkg", SQUARES), AREA=vector("b.gpkg", ground))
    area = vector("ring.gpkg", outlines(ground))
    assert sampled(vector("c.gpkg", outlines(SQUARES)), AREA=area) == clean
    run("distance", INPUT=area, GRID="stack.tif", OUTPUT="d.tif")
    assert read("d.tif")[20, 15] > 10 * CELL


@pytest.mark.parametrize(
    ("ending", "cut", "share"),
    [
        ("shp", "dbf", 0.5),
        ("shp", "dbf", 0),
        ("shp", "shp", 0.9),
        ("shp", "shx", 0.5),
        ("gpkg", "gpkg", 0.5),
        ("gpkg", "gpkg", 0.999),
        ("geojson", "geojson", 0.5),
        ("geojsonl", "geojsonl", 0.55),
        ("fgb", "fgb", 0.9),
    ],
)
def test_a_file_that_is_cut_short_is_refused(ending, cut, share):
    whole = vector("whole.gpkg", POINTS, kind=["slide"] * len(POINTS))
    gdal.VectorTranslate(f"cut.{ending}", whole).Close()
    os.truncate(f"cut.{cut}", int(Path(f"cut.{cut}").stat().st_size * share) - 7 * bool(share))
    with refused("cut", "damaged"):
        run("studyarea", INVENTORY=f"cut.{ending}", OUTPUT="a.shp")
    with refused("cut", "damaged"):
        run("distance", INPUT=f"cut.{ending}", GRID="stack.tif", OUTPUT="d.tif")


def test_a_file_is_not_damaged_by_its_name():
    gdal.VectorTranslate("łąki.gpkg", vector("osuwiska_świeże.gpkg", POINTS)).Close()
    gdal.VectorTranslate("łąki.gpkg", vector("żadne.gpkg", []), accessMode="update").Close()
    assert sampled("łąki.gpkg") == sampled("osuwiska_świeże.gpkg")


def scars():
    cells = np.zeros((42, 42), np.uint8)
    for row, column in CELLS:
        cells[row - 1 : row + 2, column - 1 : column + 2] = 1
    return cells


def test_each_patch_of_a_raster_is_a_landslide():
    clean = sampled(vector("clean.gpkg", SQUARES))
    assert sampled(raster("ones.tif", scars())) == clean
    finer = (WEST, CELL / 2, 0, NORTH, 0, -CELL / 2)
    cells = (7 * scars()).repeat(2, 0).repeat(2, 1)
    assert sampled(raster("finer.tif", cells, transform=finer, nodata=0)) == clean
    assert {each["value"] for each in features_of("out.gpkg")} == {"7", None}


def test_a_raster_of_something_else_is_no_inventory():
    basin = np.pad(classes_of(smooth(0, (20, 20), 2)), 11)
    collar = np.where(np.arange(42) < 3, 255, scars()).astype(np.uint8)
    others = (raster("i.tif", 1 - np.eye(42, dtype="u1")), raster("c.tif", basin, nodata=0))
    for name in ("stack.tif", raster("n.tif", collar), *others):
        with refused("does not look like a raster of landslides"):
            run("studyarea", INVENTORY=name, OUTPUT="a.gpkg")


def test_a_model_may_hand_over_a_raster_of_scars():
    model, child = QgsProcessingModelAlgorithm(), QgsProcessingModelChildAlgorithm("lsm:assess")
    model.addModelParameter(QgsProcessingParameterMapLayer("S"), QgsProcessingModelParameter("S"))
    sources = QgsProcessingModelChildParameterSource
    child.setChildId("assess")
    child.addParameterSources("INVENTORY", [sources.fromModelParameter("S")])
    child.addParameterSources("SUSCEPTIBILITY", [sources.fromStaticValue("stack.tif")])
    model.addChildAlgorithm(child)
    result = run(model, S=raster("s.tif", scars()))["CHILD_RESULTS"]["assess"]
    clean = run(
        "assess", SUSCEPTIBILITY="stack.tif", INVENTORY=vector("c.gpkg", SQUARES), REPORT=None
    )
    assert result["AUC_ROC"] == clean["AUC_ROC"]
    parameter = (
        QgsApplication.processingRegistry()
        .algorithmById("lsm:map")
        .parameterDefinition("INVENTORY")
    )
    assert parameter.type() == "source" and parameter.clone().help() == parameter.help()


def test_the_inventory_keeps_fields_that_are_named_like_those_of_samples():
    fields = {
        "event_date": "May",
        "landslide": "Vajont",
        "draw": "a",
        "slide_id": "b",
        "leaks": "pipe",
    }
    sample(
        vector("s.gpkg", POINTS, **{k: [v] * len(POINTS) for k, v in fields.items()}),
        EVENT_DATE="2023-05-16",
    )
    first = features_of("out.gpkg")[0]
    assert {name: first[f"{name}_2"] for name in fields} == fields
    assert first["landslide"] == 1 and "2023-05-16" in first["event_date"] and "leaks" not in first


@pytest.mark.parametrize("samples", ["p.gpkg", "p.shp"])
def test_training_finds_the_events_in_the_inventory_s_own_event_date(samples):
    cells = [(row, column) for row in range(2, 40, 4) for column in range(2, 40, 4)]
    days = ["2010-08-01", "2023-05-16"] * 50
    slides = vector("s.gpkg", [point(*cell) for cell in cells], event_date=days, day=days)
    sample(slides, samples, EVENT_DATE="2010/2023")
    quick = {"LEARNER": "logistic", "TUNING": "none", "FOLDS": 2, "REPORT": None, "MODEL": "m.lsm"}
    renamed, other = (
        run("train", STACK="stack.tif", SAMPLES=samples, EVENT_FIELD=field, **quick)["AUC_EVENTS"]
        for field in ("event_date", "day")
    )
    assert renamed == other > 0


def test_class_layers_may_be_outlines():
    halves, rocks = [box(0, 0, 42, 20), box(0, 20, 42, 42)], ["marl", "clay"]
    dem, slides = raster("dem.tif", hills((42, 42))), vector("slides.gpkg", POINTS)
    quick = {"LEARNER": "logistic", "TUNING": "none", "FOLDS": 2, "REPORT": None}
    for name, shapes in (("areas", halves), ("lines", outlines(halves))):
        layer = vector(f"{name}.gpkg", shapes, rock=rocks)
        inputs = {"DEM": dem, "INVENTORY": slides, "CATEGORICAL": [layer], "FACTORS": ["slope"]}
        run("map", **inputs, **quick, STACK=f"{name}.tif")
    np.testing.assert_equal(read("lines.tif", "lines"), read("areas.tif", "areas"))
