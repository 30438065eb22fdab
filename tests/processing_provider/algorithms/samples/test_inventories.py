"""Inventories as analysts have them give the clean file's landslides, or a refusal that helps."""

import os
from pathlib import Path

import numpy as np
import pytest
import shapely
from helpers import (
    CELL,
    NORTH,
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
from lsm.lsm_plugin.core.errors import InputError
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.sampling.landslides import landslides_in
from lsm.lsm_plugin.sampling.scars import scars_of
from lsm.lsm_plugin.vector.features import Features
from osgeo import gdal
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
    found = points_of("out.gpkg", "stack.tif")
    return sorted(zip(*(found[k].tolist() for k in ("landslide", "row", "column")), strict=True))


def outlines(polygons):
    return [shapely.from_wkt(each).boundary.wkt for each in polygons]


def kept(**fields):
    rows = range(len(next(iter(fields.values()))))
    layer = Features("slides", [shapely.Point(n, 0).wkb for n in rows], fields)
    return [int(shapely.from_wkb(wkb).x) for wkb in landslides_in(layer, Job()).geometries]


@pytest.mark.parametrize(
    ("field", "yes", "no"),
    [
        ("lslpts", "TRUE", "FALSE"),
        ("Presence", 1.0, 0.0),
        ("frana", "Sì", "no"),
        ("is_landslide", True, False),
        ("Deslizamiento", "1,0", "0,0"),
        ("LS", 1, -1),
        ("landslide_occurred", 1, 0),
        ("LS_NLS", "LS", "NLS"),
        ("frana", "S", "N"),
        ("class", "Landslide", "stable"),
        ("kind", "earth flow", "Non-landslide"),
    ],
)
def test_rows_labelled_as_absences_are_left_out(field, yes, no):
    assert kept(**{field: [yes, no, no, yes, yes]}, active=[1, 1, 0, 0, 1]) == [0, 3, 4]


@pytest.mark.parametrize(
    "fields",
    [
        {"class": [1, 0, 1]},
        {"gridcode": [1, 0, 0]},
        {"stable": ["yes", "no", "no"]},
        {"landslide": [1, 0, None]},
        {"landslide": [0, 0, 0]},
        {"landslide": [2, 0, 0, 1]},
        {"presence": [1, 0, 1], "frana": [0, 1, 1]},
        {"zz": [1] * 25 + [0] * 50},
        {"status": [1] * 175 + [0] * 100},
        {"CID": [1, 1, 0, 0] * 87 + [1]},
        {"label": [1] * 40 + [2] * 40},
        {"ls_class": [1, 1, 0]},
    ],
)
def test_a_field_that_may_be_a_label_is_refused_with_a_remedy_that_works(fields):
    name, values = next(iter(fields.items()))
    with pytest.raises(InputError, match=f"Field '{name}' of layer 'slides'"):
        kept(**fields)
    assert len(kept(**fields | {"landslide": [1] * len(values)})) == len(values)


@pytest.mark.parametrize(
    "fields",
    [
        {"active": ["yes"] * 30 + ["no"] * 30, "verified": [0, 1] * 30},
        {"reached_stream": [True] * 30 + [False] * 30, "landslide_dam": [0, 0, 1] * 20},
        {"state": ["active", "stable", "dormant"], "cracks": ["presence", "absence", "absence"]},
        {"landslide_class": ["S", "F", "F"], "tipo": ["S", "S", "F"], "ls": ["S", "F", "S"]},
        {"type": [1] * 30 + [2] * 50, "campaign": [1] * 40 + [2] * 40},
        {"landslide": [0, 1, 2], "class": [1, 2, 3], "Id": [0, 0, 0]},
    ],
)
def test_an_ordinary_attribute_is_no_label(fields):
    assert len(kept(**fields)) == len(next(iter(fields.values())))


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
    ("lines", "area"),
    [
        ("LINESTRING (0 0, 10 0, 10 10, 0 10, 0 1)", 100),
        ("LINESTRING (0 0, 10 0, 10 10, 0 10)", 0),
        ("LINESTRING (0 0, 10 0, 20 0, 0 0)", 0),
        ("LINESTRING (0 0, 10 10, 10 0, 0 10, 0 0)", 50),
        ("MULTILINESTRING ((0 0, 10 0, 10 10), (0 0, 0 10, 10 10))", 100),
        ("MULTILINESTRING ((0 0, 10 0, 10 10, 0 10, 0 0), (2 2, 4 2, 4 4, 2 4, 2 2))", 96),
    ],
)
def test_an_outline_may_have_a_gap_a_twist_pieces_or_a_hole(lines, area):
    (shape,) = Features("a", [shapely.from_wkt(lines).wkb]).filled().shapes()[1]
    assert shape.area == pytest.approx(area)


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


def test_patches_join_across_tiles_and_corners_but_not_across_values():
    cells = np.zeros((20, 20), np.uint8)
    cells[2:12, 6:10], cells[12, 10], cells[2:5, 10:12] = 1, 1, 2
    source = open_raster(raster("s.tif", cells), "s")
    small, large = (scars_of(source, "", None, Job(tile_size=side)) for side in (8, 64))
    areas = shapely.area(small.shapes()[1]) / CELL**2
    assert dict(zip(small.attributes["value"], areas, strict=True)) == {1: 41, 2: 6}
    assert small.geometries == large.geometries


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
    done = run(model, S=raster("s.tif", scars()))["CHILD_RESULTS"]["assess"]
    clean = run(
        "assess", SUSCEPTIBILITY="stack.tif", INVENTORY=vector("c.gpkg", SQUARES), REPORT=None
    )
    assert done["AUC_ROC"] == clean["AUC_ROC"]
    parameter = (
        QgsApplication.processingRegistry()
        .algorithmById("lsm:map")
        .parameterDefinition("INVENTORY")
    )
    assert parameter.type() == "source" and parameter.clone().help() == parameter.help()


def test_the_inventory_keeps_fields_that_are_named_like_those_of_samples():
    own = {
        "event_date": "May",
        "landslide": "Vajont",
        "draw": "a",
        "slide_id": "b",
        "leaks": "pipe",
    }
    sample(
        vector("s.gpkg", POINTS, **{k: [v] * len(POINTS) for k, v in own.items()}),
        EVENT_DATE="2023-05-16",
    )
    first = features_of("out.gpkg")[0]
    assert {name: first[f"{name}_2"] for name in own} == own
    assert first["landslide"] == 1 and "2023-05-16" in first["event_date"] and "leaks" not in first


@pytest.mark.parametrize("samples", ["p.gpkg", "p.shp"])
def test_training_finds_the_events_in_the_inventory_s_own_event_date(samples):
    cells = [(row, column) for row in range(2, 40, 4) for column in range(2, 40, 4)]
    days = ["2010-08-01", "2023-05-16"] * 50
    slides = vector("s.gpkg", [point(*cell) for cell in cells], event_date=days, day=days)
    sample(slides, samples, EVENT_DATE="2010/2023")
    quick = {"LEARNER": "logistic", "TUNING": "none", "FOLDS": 2, "REPORT": None, "MODEL": "m.lsm"}
    own, other = (
        run("train", STACK="stack.tif", SAMPLES=samples, EVENT_FIELD=field, **quick)["AUC_EVENTS"]
        for field in ("event_date", "day")
    )
    assert own == other > 0


def test_class_layers_may_be_outlines():
    halves, rocks = [box(0, 0, 42, 20), box(0, 20, 42, 42)], ["marl", "clay"]
    dem, slides = raster("dem.tif", hills((42, 42))), vector("slides.gpkg", POINTS)
    quick = {"LEARNER": "logistic", "TUNING": "none", "FOLDS": 2, "REPORT": None}
    for name, shapes in (("areas", halves), ("lines", outlines(halves))):
        layer = vector(f"{name}.gpkg", shapes, rock=rocks)
        given = {"DEM": dem, "INVENTORY": slides, "CATEGORICAL": [layer], "FACTORS": ["slope"]}
        run("map", **given, **quick, STACK=f"{name}.tif")
    np.testing.assert_equal(read("lines.tif", "lines"), read("areas.tif", "areas"))
