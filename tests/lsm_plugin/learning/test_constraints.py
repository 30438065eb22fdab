"""No learner lets more of a trigger lower susceptibility, whatever the data say."""

from dataclasses import replace

import numpy as np
import pytest
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.learning.factors import Factor
from lsm.lsm_plugin.learning.learner import learner_named
from lsm.lsm_plugin.learning.learners.catalogue import ENTRIES, LEARNERS
from lsm.lsm_plugin.learning.search import Split
from scipy.optimize import minimize
from training_tables import FEW_TREES, continuous, responses, table_of, trigger, worst_fall

RISING = [entry.word for entry in ENTRIES if entry.takes_triggers]


RESPONSES = {
    "falling": lambda rain: -2 * rain,
    "peaked": lambda rain: 2 - 2 * rain**2,
    "wavy": lambda rain: rain + 3 * np.sin(4 * rain),
}


def random_rows(response, seed):
    """Columns 2 and 4 are triggers, after a factor of two columns. Rain acts otherwise on clay."""
    rng = np.random.default_rng(seed)
    clay, (rain, slope, shaking) = rng.random(400) < 0.3, rng.normal(size=(3, 400))
    labels = (
        RESPONSES[response](rain) - 3 * clay * rain + slope + shaking + rng.logistic(size=400) > 0
    )
    rock = Factor("rock", "categorical", "", "conditioning", ["clay", "granite"])
    factors = [rock, trigger("rain"), continuous("slope"), trigger("shaking")]
    return table_of(np.column_stack([clay, ~clay, rain, slope, shaking]), labels, factors)


def fitted(name, draws, **settings):
    learner = learner_named(name)
    (settings,) = learner.candidates(FEW_TREES.get(name, {}) | settings, 0, 0)
    return learner.fit(draws, settings, 0, Job())


def test_every_learner_but_the_svm_takes_triggers():
    assert [name for name in LEARNERS[:7] if not learner_named(name).takes_triggers] == ["svm"]


@pytest.mark.parametrize("name", RISING)
@pytest.mark.parametrize(("seed", "response"), list(enumerate(RESPONSES)))
def test_no_fit_falls_with_a_trigger_whatever_the_data_say(name, seed, response):
    draws = [random_rows(response, [seed, draw]) for draw in range(2)]
    members = dict.fromkeys(learner_named(name).defaults, 1) if name == "auto" else {}
    predictor, table = fitted(name, draws, **members).predictor, draws[0].table
    assert max(worst_fall(predictor, table, column) for column in (2, 4)) < 1e-6
    assert np.ptp(responses(predictor, table, 4), axis=0).mean() > 0.1  # and yet it learns


@pytest.mark.parametrize("name", RISING)
def test_a_trigger_alone_that_falls_in_the_data_gives_a_level_map(name):
    rows = random_rows("falling", 0).with_factors([1])
    free = replace(rows, factors=[continuous("rain")])
    assert worst_fall(fitted(name, [free]).predictor, rows.table, 0) > 0.5
    values = responses(fitted(name, [rows]).predictor, rows.table, 0)
    assert values == pytest.approx(0.5, abs=0.1)


@pytest.mark.parametrize("name", ["xgboost", "logistic", "forest", "evidence", "frequency"])
def test_a_search_cannot_win_by_falling_with_a_trigger(name):
    split = Split(*(random_rows("falling", seed).with_factors([1]) for seed in range(2)))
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
    factors = [continuous("slope"), *map(trigger, "abcd")]
    weights = fitted("logistic", [table_of(table, labels, factors)]).predictor.weights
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
    fit = fitted(name, [table_of(rain[:, None], labels, [trigger("rain")])])
    table = fit.class_tables["rain"]
    assert [(row["class"], row["landslides"], row["stable"]) for row in table] == [
        ("0 to 1", 10, 90),
        ("1 to 3", 100, 100),
        ("3 to 3", 80, 20),
    ]
    margins = fit.predictor.margins(np.float32([[0, 1, 2, 3]]))
    assert np.corrcoef(margins, [table[n][score] for n in (0, 1, 1, 2)])[0, 1] == pytest.approx(1)
