"""TreeSHAP, against XGBoost's contributions and the shap package."""

import json

import numpy as np
import pytest
import shap
import xgboost
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.learning.learner import learner_named
from lsm.lsm_plugin.learning.training_table import TrainingTable
from lsm.lsm_plugin.trees.ensemble import TreeEnsemble
from lsm.lsm_plugin.trees.shap import TreeShap, base_value
from sklearn.ensemble import RandomForestClassifier


def random_samples(seed, rows=2500):
    rng = np.random.default_rng(seed)
    table = rng.normal(size=(rows, 14)).astype(np.float32)
    table[:, 10:] = table[:, 10:] > 0.5
    return table, table[:, 0] * table[:, 1] + table[:, 2:].sum(axis=1) / 2 + rng.normal(
        size=rows
    ) > 0.5


@pytest.mark.parametrize(
    "options",
    [
        {"max_depth": 1},
        {"max_depth": 4},
        {"max_depth": 8},
        {"max_depth": 14, "min_child_weight": 0},
        {"gamma": 1e9},
    ],
)
def test_equals_xgboosts_contributions_alone_and_in_groups(options):
    table, labels = random_samples(0)
    booster = xgboost.train(
        {"objective": "binary:logistic", **options}, xgboost.DMatrix(table, labels), 15
    )
    forest = TreeEnsemble.from_xgboost(json.loads(booster.save_raw("json")))
    reference = booster.predict(xgboost.DMatrix(table), pred_contribs=True).T
    np.testing.assert_allclose(
        TreeShap.of(forest, np.arange(14)).values(table.T), reference[:-1], atol=1e-5
    )
    assert base_value(forest) == pytest.approx(reference[-1, 0], abs=1e-5)
    groups = np.array([-1, 1] + [-1] * 8 + [0] * 4)
    expected = [reference[10:14].sum(axis=0), reference[1]]
    np.testing.assert_allclose(TreeShap.of(forest, groups).values(table.T), expected, atol=1e-5)


def test_a_forests_values_equal_shaps():
    table, labels = random_samples(1)
    ours = (
        learner_named("forest")
        .fit([TrainingTable(table, labels, *[None] * 6)], {"n_estimators": 10}, 3, Job())
        .predictor
    )
    reference = shap.TreeExplainer(RandomForestClassifier(10, random_state=3).fit(table, labels))
    values = TreeShap.of(ours, np.arange(14)).values(table[:200].T)
    np.testing.assert_allclose(values.T, reference.shap_values(table[:200])[..., 1], atol=1e-6)
    np.testing.assert_allclose(
        values.sum(axis=0) + base_value(ours), ours.margins(table[:200].T), atol=1e-6
    )
