"""Models with a trigger, from `train` to scenarios, and those of release 0.1.0."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from helpers import load, point, raster, read, smooth, vector
from in_qgis import refused, run
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.learning.folds import blocks_for
from lsm.lsm_plugin.learning.learner import learner_named
from lsm.lsm_plugin.learning.learners.catalogue import ENTRIES
from lsm.lsm_plugin.learning.model import load_model, save_model
from lsm.lsm_plugin.learning.training_table import TrainingTable
from lsm.lsm_plugin.mapping.uncertainty import bootstrap_refits
from lsm.lsm_plugin.raster.file import open_raster
from training_tables import FEW_TREES, trigger, worst_fall

RISING = [entry.word for entry in ENTRIES if entry.takes_triggers]


@pytest.fixture
def storm():
    """Landslides are commonest under middling rain. `dry.tif` does not call that a trigger."""
    rng = np.random.default_rng(0)
    slope, rain = smooth(0, (80, 80), 2), smooth(1, (80, 80), 2)
    cells = np.divmod(rng.choice(6400, 500, replace=False), 80)
    odds = 1 + slope[cells] - rain[cells] ** 2 - rain[cells] / 2
    labels = odds + rng.logistic(size=500) > 0
    shapes = np.array([point(*cell) for cell in zip(*cells, strict=True)])
    vector("points.gpkg", shapes.tolist(), landslide=labels.astype(int).tolist())
    vector("slides.gpkg", shapes[labels].tolist(), kind=["ab"[n % 2] for n in range(labels.sum())])
    layers = [raster("slope.tif", 25 + 5 * slope), raster("rain.tif", 100 + 20 * rain)]
    run("stack", LAYERS=layers[:1], TRIGGERS=layers[1:], OUTPUT="stack.tif")
    run("stack", LAYERS=layers, OUTPUT="dry.tif")


def train(name, **parameters):
    inputs = {"STACK": "stack.tif", "TUNING": "none", "FOLDS": 0, "MODEL": "m.lsm"}
    inputs["HYPERPARAMETERS"] = json.dumps(FEW_TREES.get(name, {}))
    run("train", SAMPLES="points.gpkg", LEARNER=name, **inputs | parameters)
    return load_model(Path("m.lsm"))


def mapped(scenario="", stack="stack.tif"):
    run("predict", MODEL="m.lsm", STACK=stack, SCENARIO=scenario, OUTPUT="map.tif")
    return read("map.tif")


@pytest.mark.parametrize("name", RISING)
def test_tuned_models_their_folds_and_their_refits_keep_the_promise(storm, name):
    model = train(name, TUNING="random", SEARCH_SETTINGS=2, FOLDS=2)
    table, grid = model.training.table, open_raster("stack.tif").grid
    arrays = {name: array for name, array in vars(model.training).items() if name != "folds"}
    rows = TrainingTable(**arrays, factors=model.factors)
    refits = bootstrap_refits(model, rows, blocks_for(rows, grid, 5), count=2, seed=0, job=Job())
    for predictor in (model.predictor, *model.held_out.predictors, *refits):
        assert worst_fall(predictor, table, 1) < 1e-6
    assert (mapped("rain + 10") - mapped()).min() > -1e-6


def test_the_svm_and_contradicting_constraints_are_refused(storm):
    with refused("RBF-SVM", "'rain'", "another learner"):
        train("svm")
    with refused("RBF-SVM", "'rain'"):
        inputs = {"STACK": "stack.tif", "INVENTORY": "slides.gpkg", "TYPE_FIELD": "kind"}
        run("bytype", **inputs, LEARNER="svm", OUTPUT="types.tif")
    for name, key in (("xgboost", "monotone_constraints"), ("forest", "monotonic_cst")):
        with refused(key, "'rain'", "1 or 0"):
            train(name, HYPERPARAMETERS=json.dumps({key: [0, -1]}))
        for wrong in ({"rain": -1}, [0, 0, 0], "up"):
            with refused(key, "2 columns"):
                train(name, HYPERPARAMETERS=json.dumps({key: wrong}))
    assert train("svm", FACTORS="slope").columns == ["slope"]


def test_a_comparison_leaves_the_svm_out_and_says_so(storm):
    inputs = {"STACK": "stack.tif", "INVENTORY": "slides.gpkg", "TUNING": "none", "FOLDS": 2}
    with refused("RBF-SVM", "'rain'"):
        run("compare", **inputs, LEARNERS=["svm"])
    for sets, learners in (("all", ["logistic"]), ("dry=slope", ["svm", "logistic"])):
        run("compare", **inputs, LEARNERS=["svm", "logistic"], FACTOR_SETS=sets, RESULTS="c.json")
        results = load("c.json")
        assert [trial["learner"] for trial in results["trials"]] == learners
        assert ("RBF-SVM is left out" in results["verdict"]) == ("svm" not in learners)


def as_the_first_release_saved_it(name):
    """It fitted a trigger like any other amount."""
    model = train(name, STACK="dry.tif")
    manifest = {key: value for key, value in model.manifest.items() if key != "factors"}
    factors = [model.factors[0], trigger("rain")]
    save_model(replace(model, factors=factors, manifest=manifest), Path("m.lsm"))
    assert load_model(Path("m.lsm")).factors[1].is_monotone


def test_an_earlier_model_is_refitted_as_it_was_trained(storm):
    def spread(stack):
        inputs = {"MODEL": "m.lsm", "SAMPLES": "points.gpkg", "MODELS": 3}
        return read(run("uncertainty", **inputs, STACK=stack, OUTPUT="u.tif")["OUTPUT"])

    train("evidence", STACK="dry.tif")
    expected = spread("dry.tif")
    as_the_first_release_saved_it("evidence")
    np.testing.assert_array_equal(spread("stack.tif"), expected)


@pytest.mark.parametrize("name", ["xgboost", "logistic", "forest", "svm", "evidence", "frequency"])
def test_an_earlier_model_still_maps_but_not_a_change_of_a_trigger_that_it_falls_with(storm, name):
    train(name, STACK="dry.tif")
    expected = mapped(stack="dry.tif")
    as_the_first_release_saved_it(name)
    np.testing.assert_array_equal(mapped(), expected)
    assert (mapped("slope + 1") != expected).any()
    with refused("'rain'", "Train again"):
        mapped("rain + 10")


def test_rain_that_was_no_trigger_may_change_only_if_the_model_rises_with_it(storm):
    train("logistic", STACK="dry.tif")
    with refused("'rain'", "TRIGGERS"):
        mapped("rain + 10", "dry.tif")
    slope, rain = read("slope.tif"), read("rain.tif")
    raster("swapped.tif", np.stack([slope, rain]), names=["rain", "terrain_drainage"])
    train("logistic", STACK="swapped.tif")
    for scenario, sign in (("rain + 1", 1), ("terrain_drainage + 1", -1)):
        assert (np.sign(mapped(scenario, "swapped.tif") - mapped("", "swapped.tif")) == sign).all()


def test_a_forest_refuses_triggers_where_scikit_learn_has_no_constraints(storm, monkeypatch):
    train("forest")
    monkeypatch.setattr(type(learner_named("forest")), "takes_triggers", False)
    with refused("Random forest", "'rain'"):
        run("uncertainty", MODEL="m.lsm", STACK="stack.tif", SAMPLES="points.gpkg", OUTPUT="u.tif")
    with refused("Random forest", "'rain'"):
        train("forest")
