"""More of a trigger never lowers susceptibility."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from helpers import load, point, raster, read, smooth, vector
from in_qgis import refused, run
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.learning.factors import Factor
from lsm.lsm_plugin.learning.fitting import learner_named
from lsm.lsm_plugin.learning.learner import Split, susceptibility
from lsm.lsm_plugin.learning.learners.catalogue import LEARNERS
from lsm.lsm_plugin.learning.model import load_model, save_model
from lsm.lsm_plugin.learning.training_table import TrainingTable
from lsm.lsm_plugin.mapping.uncertainty import _refitted
from lsm.lsm_plugin.raster.file import open_raster
from scipy.optimize import minimize

RISING = [name for name in LEARNERS if name != "svm"]
FEW_TREES = {"xgboost": {"n_estimators": 30}, "forest": {"n_estimators": 10}}
TIES = {
    "falling": lambda rain: -2 * rain,
    "peaked": lambda rain: 2 - 2 * rain**2,
    "wavy": lambda rain: rain + 3 * np.sin(4 * rain),
}


def rows_of(table, labels, factors):
    zeros = np.zeros(len(labels), np.int64)
    return TrainingTable(
        np.float32(table), labels, zeros, zeros, zeros, zeros, zeros + 1.0, zeros - 1, factors
    )


def amount(name, role="trigger"):
    return Factor(name, "continuous", "", role, ())


def random_rows(tie, seed):
    """Columns 2 and 4 are triggers, after a factor of two columns. Rain acts otherwise on clay."""
    rng = np.random.default_rng(seed)
    clay, (rain, slope, shaking) = rng.random(400) < 0.3, rng.normal(size=(3, 400))
    labels = TIES[tie](rain) - 3 * clay * rain + slope + shaking + rng.logistic(size=400) > 0
    rock = Factor("rock", "categorical", "", "conditioning", ["clay", "granite"])
    factors = [rock, amount("rain"), amount("slope", "conditioning"), amount("shaking")]
    return rows_of(np.column_stack([clay, ~clay, rain, slope, shaking]), labels, factors)


def responses(predictor, table, column):
    """Levels x rows, from well below the column's values to well above them."""
    low, high = table[:, column].min(), table[:, column].max()
    levels = np.linspace(1.5 * low - high / 2, 1.5 * high - low / 2, 120)
    probes = np.tile(table[:100].T, len(levels))
    probes[column] = levels.repeat(100)
    return susceptibility(predictor, probes).reshape(-1, 100)


def worst_fall(predictor, table, column):
    values = responses(predictor, table, column)
    return (np.maximum.accumulate(values) - values).max()


def fitted(name, draws, **settings):
    learner = learner_named(name)
    (settings,) = learner.candidates(FEW_TREES.get(name, {}) | settings, 0, 0)
    return learner.fit(draws, settings, 0, Job())


def test_every_learner_but_the_svm_takes_triggers():
    assert [name for name in LEARNERS if learner_named(name).takes_triggers] == RISING


@pytest.mark.parametrize("name", RISING)
@pytest.mark.parametrize(("seed", "tie"), list(enumerate(TIES)))
def test_no_fit_falls_with_a_trigger_whatever_the_data_say(name, seed, tie):
    draws = [random_rows(tie, [seed, draw]) for draw in range(2)]
    members = dict.fromkeys(learner_named(name).defaults, 1) if name == "auto" else {}
    predictor, table = fitted(name, draws, **members).predictor, draws[0].table
    assert max(worst_fall(predictor, table, column) for column in (2, 4)) < 1e-6
    assert np.ptp(responses(predictor, table, 4), axis=0).mean() > 0.1  # and yet it learns


@pytest.mark.parametrize("name", RISING)
def test_a_trigger_alone_that_falls_in_the_data_gives_a_level_map(name):
    rows = random_rows("falling", 0).keeping([1])
    free = replace(rows, factors=[amount("rain", "conditioning")])
    assert worst_fall(fitted(name, [free]).predictor, rows.table, 0) > 0.5
    values = responses(fitted(name, [rows]).predictor, rows.table, 0)
    assert values == pytest.approx(0.5, abs=0.1)


@pytest.mark.parametrize("name", ["xgboost", "logistic", "forest", "evidence", "frequency"])
def test_a_search_cannot_win_by_falling_with_a_trigger(name):
    split = Split(*(random_rows("falling", seed).keeping([1]) for seed in range(2)))
    learner = learner_named(name)
    candidates = learner.candidates(FEW_TREES.get(name, {}), 0, 0)
    assert learner.trial([split], candidates, 0, 0, Job()) == pytest.approx([0.5], abs=0.03)


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("xgboost", {"tree_method": "exact", "gamma": 2, "reg_alpha": 1}),
        ("xgboost", {"tree_method": "approx", "grow_policy": "lossguide", "max_leaves": 6}),
        ("xgboost", {"monotone_constraints": [0, 0, 0, -1, 0], "num_parallel_tree": 2}),
        ("xgboost", {"monotone_constraints": "(0, 0, 0, -1)"}),
        ("forest", {"monotonic_cst": [0, 0, 0, -1, 0], "min_samples_leaf": 1}),
        ("forest", {"max_leaf_nodes": 20, "ccp_alpha": 0.002}),
        ("logistic", {"solver": "liblinear", "class_weight": "balanced"}),
        ("evidence", {"bins": 100}),
    ],
)
def test_the_users_hyperparameters_hold_beside_the_promise(name, settings):
    rows = random_rows("wavy", 0)
    predictor = fitted(name, [rows], **settings).predictor
    assert worst_fall(predictor, rows.table, 2) < 1e-6
    if any(key.startswith("monoton") for key in settings):
        assert np.diff(responses(predictor, rows.table, 3), axis=0).max() < 1e-6


@pytest.mark.parametrize("seed", range(8))
def test_logistic_weights_are_the_best_that_are_not_negative(seed):
    rng = np.random.default_rng(seed)
    table = np.float32(rng.normal(size=(300, 5)) @ rng.normal(size=(5, 5)))
    labels = table @ rng.normal(size=5) / 2 + rng.logistic(size=300) > 0
    factors = [amount("slope", "conditioning"), *map(amount, "abcd")]
    weights = fitted("logistic", [rows_of(table, labels, factors)]).predictor.weights
    scaled = np.float64(table - table.min(axis=0)) / np.ptp(table, axis=0)

    def loss(terms):
        margins = (scaled @ terms[1:] + terms[0]) * np.where(labels, 1, -1)
        return np.logaddexp(0, -margins).sum() + terms[1:] @ terms[1:] / (2 * 10)

    best = minimize(loss, np.zeros(6), bounds=[(None, None)] * 2 + [(0, None)] * 4, tol=1e-13)
    np.testing.assert_allclose(weights * np.ptp(table, axis=0), best.x[1:], atol=2e-3)


@pytest.mark.parametrize(
    ("name", "score"), [("evidence", "positive_weight"), ("frequency", "frequency_ratio")]
)
def test_a_triggers_class_table_is_true_of_the_samples_and_the_model(name, score):
    rain = np.arange(4).repeat(100)
    labels = np.tile(np.arange(100), 4) < np.array([10, 60, 40, 80]).repeat(100)
    fit = fitted(name, [rows_of(rain[:, None], labels, [amount("rain")])])
    table = fit.tables["rain"]
    assert [(row["class"], row["landslides"], row["stable"]) for row in table] == [
        ("0 to 1", 10, 90),
        ("1 to 3", 100, 100),
        ("3 to 3", 80, 20),
    ]
    margins = fit.predictor.margins(np.float32([[0, 1, 2, 3]]))
    assert np.corrcoef(margins, [table[n][score] for n in (0, 1, 1, 2)])[0, 1] == pytest.approx(1)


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
    given = {"STACK": "stack.tif", "TUNING": "none", "FOLDS": 0, "MODEL": "m.lsm"}
    given["HYPERPARAMETERS"] = json.dumps(FEW_TREES.get(name, {}))
    run("train", SAMPLES="points.gpkg", LEARNER=name, **given | parameters)
    return load_model(Path("m.lsm"))


def mapped(scenario="", stack="stack.tif"):
    run("predict", MODEL="m.lsm", STACK=stack, SCENARIO=scenario, OUTPUT="map.tif")
    return read("map.tif")


@pytest.mark.parametrize("name", RISING)
def test_tuned_models_their_folds_and_their_refits_keep_the_promise(storm, name):
    model = train(name, TUNING="random", SEARCH_SETTINGS=2, FOLDS=2)
    table, grid = model.training["table"], open_raster("stack.tif").grid
    arrays = {key: value for key, value in model.training.items() if key != "folds"}
    refits = _refitted(model, TrainingTable(**arrays, factors=model.factors), grid, 0, 2, 0, Job())[
        0
    ]
    for predictor in (model.predictor, *model.held_out.predictors, *refits):
        assert worst_fall(predictor, table, 1) < 1e-6
    assert (mapped("rain + 10") - mapped()).min() > -1e-6


def test_the_svm_and_contradicting_constraints_are_refused(storm):
    with refused("RBF-SVM", "'rain'", "another learner"):
        train("svm")
    with refused("RBF-SVM", "'rain'"):
        given = {"STACK": "stack.tif", "INVENTORY": "slides.gpkg", "TYPE_FIELD": "kind"}
        run("bytype", **given, LEARNER="svm", OUTPUT="types.tif")
    for name, key in (("xgboost", "monotone_constraints"), ("forest", "monotonic_cst")):
        with refused(key, "'rain'", "1 or 0"):
            train(name, HYPERPARAMETERS=json.dumps({key: [0, -1]}))
        for wrong in ({"rain": -1}, [0, 0, 0], "up"):
            with refused(key, "2 columns"):
                train(name, HYPERPARAMETERS=json.dumps({key: wrong}))
    assert train("svm", FACTORS="slope").columns == ["slope"]


def test_a_comparison_leaves_the_svm_out_and_says_so(storm):
    given = {"STACK": "stack.tif", "INVENTORY": "slides.gpkg", "TUNING": "none", "FOLDS": 2}
    with refused("RBF-SVM", "'rain'"):
        run("compare", **given, LEARNERS=["svm"])
    for sets, learners in (("all", ["logistic"]), ("dry=slope", ["svm", "logistic"])):
        run("compare", **given, LEARNERS=["svm", "logistic"], FACTOR_SETS=sets, RESULTS="c.json")
        found = load("c.json")
        assert [trial["learner"] for trial in found["trials"]] == learners
        assert ("RBF-SVM is left out" in found["verdict"]) == ("svm" not in learners)


def as_the_first_release_saved_it(name):
    """It fitted a trigger like any other amount."""
    model = train(name, STACK="dry.tif")
    record = {key: value for key, value in model.record.items() if key != "factors"}
    factors = [model.factors[0], amount("rain")]
    save_model(replace(model, factors=factors, record=record), Path("m.lsm"))
    assert load_model(Path("m.lsm")).factors[1].rises


def test_an_earlier_model_is_refitted_as_it_was_trained(storm):
    def spread(stack):
        given = {"MODEL": "m.lsm", "SAMPLES": "points.gpkg", "MODELS": 3}
        return read(run("uncertainty", **given, STACK=stack, OUTPUT="u.tif")["OUTPUT"])

    train("evidence", STACK="dry.tif")
    expected = spread("dry.tif")
    as_the_first_release_saved_it("evidence")
    np.testing.assert_array_equal(spread("stack.tif"), expected)


@pytest.mark.parametrize("name", [name for name in LEARNERS if name != "auto"])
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
