"""A report states as tested only what was measured on the map that it shows."""

import html
import re
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, UTM, band_names, features_of, info, load, raster, read
from in_qgis import refused, run
from lsm.lsm_plugin.learning.model import load_model, save_model
from osgeo import gdal, ogr
from qgis.core import QgsLayoutItemLabel, QgsProcessingOutputLayerDefinition, QgsProject

QUICK = {"LEARNER": "logistic", "TUNING": "none", "FOLDS": 2}
CLEARED = "landcover: Forest -> Grassland"


def report(*results):
    """The text of the first page, and of the whole document."""
    run("report", INPUTS=list(results), OUTPUT="r.html")
    page = re.sub(r"base64,[^\"]*", "", Path("r.html").read_text("utf-8")).split("<body>")[1]
    return html.unescape("<h2>".join(page.split("<h2>")[:2])), html.unescape(page)


def classified(name, source, **parameters):
    run("classify", INPUT=source, OUTPUT=f"{name}_c.tif", RESULTS=f"{name}.json", **parameters)
    return f"{name}.json"


def mapped(region, name, stack, **parameters):
    run("predict", MODEL=region / "model.lsm", STACK=stack, OUTPUT=f"{name}.tif", **parameters)
    return classified(name, f"{name}.tif", REFERENCE=region / "classes.tif")


def assert_untested(first_page):
    assert "This map was not tested" in first_page
    assert not re.search("passed|times in 100|times their share", first_page)


@pytest.fixture(autouse=True)
def _without_figures(monkeypatch):
    """They take most of a report's time, and these tests read its words."""
    monkeypatch.setattr("lsm.lsm_plugin.reporting.figures.pictures._as_png", lambda drawing: b"")


def test_the_same_map_under_other_names_keeps_its_test(region):
    gdal.Translate("copy.tif", str(region / "stack.tif"), creationOptions=["COMPRESS=LZW"]).Close()
    first_page, page = report(mapped(region, "own", "copy.tif"), region / "results.json")
    assert "passed its test" in first_page and "another map" not in page


@pytest.mark.parametrize("moved", [{"outputSRS": "EPSG:32633"}, {"srcWin": [0, 0, 200, 480]}])
def test_another_region_is_not_lent_the_test(region, moved):
    gdal.Translate("other.tif", str(region / "stack.tif"), **moved).Close()
    first_page, page = report(mapped(region, "b", "other.tif"), region / "results.json")
    assert_untested(first_page)
    assert re.search("Model accuracy</h2>\n.*of another region", page)
    assert ("100% of the map lies outside" in first_page) == ("outputSRS" in moved)


def test_the_same_coordinates_in_another_zone_are_another_region(region):
    for crs, is_other in ((UTM, False), ("EPSG:32633", True)):
        gdal.Translate("s.tif", str(region / "stack.tif"), outputSRS=crs).Close()
        log = run("predict", MODEL=region / "model.lsm", STACK="s.tif", OUTPUT="m.tif").log
        assert ("holds none of the ground" in log) == is_other


def test_a_stack_that_was_edited_in_place_is_other_ground(region):
    shutil.copy(region / "stack.tif", ".")
    with gdal.Open("stack.tif", gdal.GA_Update) as stack:
        stack.GetRasterBand(2).WriteArray(np.full((150, 150), 40, np.float32))
    assert_untested(report(mapped(region, "edited", "stack.tif"), region / "results.json")[0])


def test_a_map_that_was_edited_is_another_map(region):
    for name in ("susceptibility", "classes"):
        shutil.copy(region / f"{name}.tif", ".")
        with gdal.Open(f"{name}.tif", gdal.GA_Update) as own:
            own.GetRasterBand(1).WriteArray(np.ones((60, 60), np.float32), 200, 200)
    assert_untested(report(classified("e", "susceptibility.tif"), region / "results.json")[0])
    assets = {"ASSETS": [region / "roads.gpkg"], "OUTPUT": "e.gpkg", "RESULTS": "roads.json"}
    for classes, counts in (("classes.tif", False), (region / "classes.tif", True)):
        run("exposure", CLASSES=classes, **assets)
        assert ("roads: " in report(region / "results.json", "roads.json")[0]) == counts


def test_a_lift_stands_only_beside_its_own_classes(region):
    own = classified("own", region / "susceptibility.tif", BREAKS="0.1,0.2,0.3,0.4")
    first_page, page = report(own, region / "results.json")
    assert "times their share" not in first_page and "with other class breaks" in page
    # The model's accuracy does not depend on the breaks.
    assert "times in 100" in first_page and "passed" not in first_page


def test_a_model_is_known_by_what_it_was_trained_on(region):
    shutil.copy(region / "samples.gpkg", ".")
    given = {"STACK": region / "stack.tif", "SAMPLES": "samples.gpkg", "MODEL": "m.lsm", **QUICK}
    run("train", **given, RESULTS="first.json")
    with ogr.Open("samples.gpkg", 1) as store:
        store.ExecuteSQL("UPDATE samples SET landslide = fid % 2")
    run("train", **given, RESULTS="second.json")
    stamps = [load(f"{each}.json")["provenance"]["stamp"] for each in ("first", "second")]
    assert stamps[0] != stamps[1]
    run("predict", MODEL="m.lsm", STACK=region / "stack.tif", OUTPUT="m.tif")
    assert_untested(report(classified("m", "m.tif"), "first.json")[0])
    assert "no better than chance" in report("m.json", "second.json")[0]


def test_a_scenario_is_labelled_wherever_it_appears(region):
    results = mapped(region, "cleared", region / "stack.tif", SCENARIO=CLEARED)
    assets = {"ASSETS": [region / "roads.gpkg"], "OUTPUT": "e.gpkg"}
    done = run(
        "exposure",
        CLASSES="cleared_c.tif",
        **assets,
        RESULTS="e.json",
        REPORT="e.html",
        TABLE="e.csv",
    )
    assert CLEARED in Path("e.csv").read_text("utf-8")
    assert features_of("e.gpkg")[0]["scenario"] == CLEARED
    first_page, _ = report(results, "e.json", region / "results.json")
    assert_untested(first_page)
    assert "roads: " in first_page and "(scenario)</h1>" in first_page
    texts = (done.log, load(results)["verdict"], html.unescape(Path("e.html").read_text("utf-8")))
    assert all(f"Scenario: {CLEARED}" in text for text in (first_page, *texts))
    assert band_names("cleared_c.tif") == ["scenario susceptibility class"]
    # Beside the first map, it is the scenario that stays off the first page.
    first_page, page = report(region / "results.json", results, "e.json")
    assert "passed its test" in first_page and "roads: " not in first_page
    assert "Scenario: " in page.removeprefix(first_page)


def test_an_audit_and_a_selection_appear_once_and_only_with_their_model(region):
    stack, study = {"STACK": region / "stack.tif"}, region / "results.json"
    slides = {"INVENTORY": region / "landslides.gpkg", "AREA": region / "mapped_area.gpkg"}
    run("audit", **stack, **slides, RESULTS="audit.json")
    samples = {"SAMPLES": region / "samples.gpkg"}
    kept = run("select", **stack, **samples, OUTPUT="kept.tif", RESULTS="select.json")["FACTORS"]
    _, page = report(study, "audit.json", "select.json")
    assert page.count("<h2>Audit of the inputs") == 1
    assert "were kept" not in page.split("<h2>Methods")[1]
    run("train", STACK="kept.tif", **samples, **QUICK, MODEL="m.lsm", RESULTS="train.json")
    _, page = report("train.json", "select.json", "audit.json")
    assert f"{len(kept.split(','))} were kept" in page and "about another" not in page


@pytest.mark.parametrize("algorithm", ["predict", "applicability", "explainmap"])
def test_a_model_is_refused_on_cells_of_another_size(region, algorithm):
    given = {"MODEL": region / "model.lsm", "STACK": "s.tif", "OUTPUT": "out.tif"}
    for metres in (20, 90):
        gdal.Translate("s.tif", str(region / "stack.tif"), xRes=metres, yRes=metres).Close()
        with refused(f"cells of {metres} m", "CELL_SIZE=30"):
            run(algorithm, **given)


def test_a_model_is_taken_on_cells_of_about_its_size_in_degrees(region):
    gdal.Warp("s.tif", str(region / "stack.tif"), dstSRS="EPSG:4326", resampleAlg="near").Close()
    log = run("predict", MODEL=region / "model.lsm", STACK="s.tif", OUTPUT="m.tif").log
    assert "holds none" not in log
    assert load(classified("m", "m.tif"))["outside_mapped_area"] < 0.01


@pytest.mark.parametrize("folds", [0, 2])
def test_a_released_model_tells_its_cell_size_by_its_samples(folds):
    stored = ROOT / "tests/released/bfe8938"
    gdal.Translate("s.tif", str(stored / "stack.tif"), xRes=10, yRes=10).Close()
    model = stored / "logistic.lsm"
    if not folds:
        model = without_folds(model)
    with refused("cells of 10 m", "CELL_SIZE=30"):
        run("predict", MODEL=model, STACK="s.tif", OUTPUT="m.tif")


def without_folds(path):
    save_model(replace(load_model(path), held_out=None), Path("plain.lsm"))
    return "plain.lsm"


def test_foreign_maps_are_told_apart_by_their_cells(region):
    transform = info(region / "dem.tif")["geoTransform"]
    truth = read(region / "true_susceptibility.tif")
    for name, values in (("a", truth), ("copy", truth), ("b", truth[::-1])):
        raster(f"{name}.tif", values, transform=transform)
    slides = region / "landslides.gpkg"
    run("assess", SUSCEPTIBILITY="a.tif", INVENTORY=slides, RESULTS="roc.json")
    assert "AUC" in report(classified("copy", "copy.tif"), "roc.json")[0]
    assert_untested(report(classified("b", "b.tif"), "roc.json")[0])


def test_a_printed_scenario_says_so_and_loads_under_that_name(region):
    project = QgsProject.instance()
    target = QgsProcessingOutputLayerDefinition("m.tif", project)
    target.destinationName = "Susceptibility"
    given = {"MODEL": region / "model.lsm", "STACK": region / "stack.tif", "SCENARIO": CLEARED}
    done = run("predict", **given, OUTPUT=target)
    (details,) = done.context.layersToLoadOnCompletion().values()
    assert details.name == "scenario susceptibility"
    classified("m", "m.tif")
    try:
        layout = project.layoutManager().layoutByName(run("layout", CLASSES="m_c.tif")["LAYOUT"])
        labels = [each.text() for each in layout.items() if isinstance(each, QgsLayoutItemLabel)]
    finally:
        project.clear()
    assert "Landslide susceptibility (scenario)" in labels
    assert any(f"Scenario: {CLEARED}" in text for text in labels)
