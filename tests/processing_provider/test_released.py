"""What users stored with a released version opens whole, and gives the same maps.

Each folder of released/ is a simulated study that make.py wrote at that commit. Never edit one.
"""

import html
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, band_names, load, read
from in_qgis import run
from lsm.lsm_plugin.learning.model import load_model, save_model
from qgis.core import QgsProcessingModelAlgorithm

RELEASES = [path for path in (ROOT / "tests/released").iterdir() if path.name.isalnum()]
LEARNERS = ("xgboost", "logistic", "forest", "svm", "evidence", "frequency", "auto")


@pytest.fixture(autouse=True, params=RELEASES, ids=lambda path: path.name)
def _stored_study(request, _in_own_folder):
    """A copy, since QGIS leaves files beside those that it opens."""
    shutil.copytree(request.param, ".", dirs_exist_ok=True)


def graphical(path):
    model = QgsProcessingModelAlgorithm()
    assert model.fromFile(path)
    return model


@pytest.mark.parametrize("learner", LEARNERS)
def test_a_model_gives_the_same_maps(learner):
    run("predict", MODEL=f"{learner}.lsm", STACK="stack.tif", OUTPUT="a.tif", OUT_OF_FOLD="b.tif")
    np.testing.assert_allclose(read("a.tif"), read(f"{learner}.tif"), atol=1e-6)
    np.testing.assert_allclose(read("b.tif"), read(f"{learner}_out_of_fold.tif"), atol=1e-6)


@pytest.mark.parametrize("learner", LEARNERS)
def test_a_model_that_is_loaded_and_saved_is_whole(learner):
    save_model(load_model(Path(f"{learner}.lsm")), Path("again.lsm"))
    with zipfile.ZipFile(f"{learner}.lsm") as old, zipfile.ZipFile("again.lsm") as new:
        assert sorted(new.namelist()) == sorted(old.namelist())
        assert [name for name in old.namelist() if new.read(name) != old.read(name)] == []


def test_a_model_is_explained_and_judged_as_before():
    given = {"MODEL": "xgboost.lsm", "STACK": "stack.tif"}
    applicable = run("applicability", **given, OUTPUT="d.tif", MASK="mask.tif")["APPLICABLE"]
    assert applicable == pytest.approx(load("applicability.json")["applicable"])
    np.testing.assert_array_equal(read("mask.tif"), read("applicable.tif"))
    ranking = run("explain", **given, SAMPLES="samples.gpkg", ROWS=40)["RANKING"]
    assert ranking.split(",") == [each["name"] for each in load("explanation.json")["factors"]]


def test_a_map_gives_the_same_classes_and_the_same_lift():
    run("classify", INPUT="xgboost.tif", OUTPUT="new.tif")
    np.testing.assert_array_equal(read("new.tif"), read("classes.tif"))
    run("classify", INPUT="xgboost.tif", REFERENCE="classes.tif", OUTPUT="new.tif")
    np.testing.assert_array_equal(read("new.tif"), read("classes.tif"))
    lift = run("lift", CLASSES="classes.tif", FOOTPRINTS=["footprint.tif"])["LIFT"]
    assert lift == pytest.approx(load("lifts.json")["footprints"][0]["raw"]["lift"])


def test_a_stack_and_its_samples_train_as_before():
    given = {"SAMPLES": "samples.gpkg", "TUNING": "none", "FOLDS": 0, "MODEL": "new.lsm"}
    run("train", STACK="stack.tif", **given, LEARNER="evidence")
    new, old = (load_model(Path(name)) for name in ("new.lsm", "evidence.lsm"))
    assert new.factors == old.factors
    for name in ("table", "labels", "groups", "draws", "weights"):
        np.testing.assert_array_equal(new.training[name], old.training[name])
    run("train", STACK="selected.tif", **given, LEARNER="logistic")
    assert [each.name for each in load_model(Path("new.lsm")).factors] == band_names("selected.tif")


def test_every_result_is_reported_with_its_maps():
    for path in sorted(Path().glob("*.json")):
        log = run("report", INPUTS=[path], OUTPUT="r.html").log
        page, record = html.unescape(Path("r.html").read_text("utf-8")), load(path)
        sections = [record]
        if record["kind"] == "study":
            sections = [record[key] for key in ("classification", "training", "against_inventory")]
        for section in sections:
            assert all(line in page for line in section["verdict"].splitlines()), path
        assert "no map" not in log and "another" not in log


def test_the_stages_of_one_map_still_make_one_report():
    stages = ("classification", "training", "lifts", "exposure", "applicability", "sampling")
    log = run("report", INPUTS=[f"{each}.json" for each in stages], OUTPUT="r.html").log
    first_page = Path("r.html").read_text("utf-8").split("<h2>")[0]
    assert f"{100 * load('training.json')['spatial']['auc']['mean']:.0f} times in 100" in first_page
    assert "another" not in log


def test_a_graphical_model_with_choices_by_position_gives_the_same_map():
    given = {"DEM": "dem.tif", "INVENTORY": "landslides.fgb"}
    run(graphical("graphical.model3"), **given, map="a.tif", classes="b.tif")
    np.testing.assert_allclose(read("a.tif"), read("graphical_map.tif"), atol=1e-4)
    assert np.mean(read("b.tif") == read("graphical_classes.tif")) > 0.999


def test_the_shipped_graphical_model_gives_the_same_map():
    run(
        graphical("shipped.model3"),
        DEM="dem.tif",
        INVENTORY="landslides.fgb",
        GEOLOGY="geology.fgb",
        GEOLOGY_FIELD="unit",
        ROADS="roads.fgb",
        LEARNER="logistic",
        TUNING="none",
        model="TEMPORARY_OUTPUT",
        susceptibility="TEMPORARY_OUTPUT",
        classes="new.tif",
        lift_report="lift.html",
    )
    assert np.mean(read("new.tif") == read("shipped_classes.tif")) > 0.999
    assert "a lift of" in Path("lift.html").read_text("utf-8")


def test_an_old_test_is_not_lent_to_classes_made_since():
    run("classify", INPUT="xgboost.tif", BREAKS="0.1,0.2,0.3,0.4", OUTPUT="c.tif", RESULTS="c.json")
    run("report", INPUTS=["c.json", "training.json", "lifts.json"], OUTPUT="r.html")
    first_page = Path("r.html").read_text("utf-8").split("<h2>")[0]
    assert "This map was not tested" in first_page and "times" not in first_page
