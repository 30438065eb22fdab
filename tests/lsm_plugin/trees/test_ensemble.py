"""Prediction by tree ensembles, against xgboost's own."""

import json

import numpy as np
import pytest
import xgboost
from lsm.lsm_plugin.trees.ensemble import Committee, TreeEnsemble


@pytest.mark.parametrize(
    ("trees", "options"),
    [
        (1, {"max_depth": 1}),
        (13, {"max_depth": 4, "subsample": 0.7}),
        (40, {"max_depth": 8, "min_child_weight": 0}),
        (60, {"max_depth": 6, "max_bin": 2048}),
        (9, {"max_depth": 14, "min_child_weight": 0}),
        (9, {"max_depth": 0, "max_leaves": 30, "grow_policy": "lossguide"}),
        (9, {"gamma": 1e9}),
        (9, {"gamma": 3, "tree_method": "exact"}),
        (5, {"num_parallel_tree": 3, "colsample_bynode": 0.5}),
    ],
)
def test_margins_equal_xgboosts(trees, options):
    rng = np.random.default_rng(trees)
    table = rng.normal(size=(5003, 6)).astype(np.float32)
    table[:, 2], table[:, 3], table[:, 5] = table[:, 2] > 0, np.round(table[:, 3]), 0
    labels = table[:, 0] * table[:, 1] + table[:, 2] + table[:, 3] + rng.normal(size=5003) > 1
    booster = xgboost.train(
        {"objective": "binary:logistic", "nthread": 1, **options},
        xgboost.DMatrix(table, labels),
        trees,
    )
    ensemble = TreeEnsemble.from_xgboost(json.loads(booster.save_raw("json")))
    ensemble.check(6)
    # Values exactly on, and just under, thresholds.
    for row, node in enumerate(np.flatnonzero(ensemble.left >= 0)[:2000]):
        table[2 * row, ensemble.column[node]] = ensemble.value[node]
        table[2 * row + 1, ensemble.column[node]] = np.nextafter(
            ensemble.value[node], np.float32(-9)
        )
    expected = booster.inplace_predict(table, predict_type="margin")
    for cells in (0, 1, 1024, 5003):
        np.testing.assert_allclose(ensemble.margins(table[:cells].T), expected[:cells], atol=1e-6)


def test_a_committee_gives_booster_members_margins():
    rng = np.random.default_rng(0)
    table = rng.normal(size=(2500, 5)).astype(np.float32)
    rows = xgboost.DMatrix(table, table[:, 0] * table[:, 1] + rng.normal(size=2500) > 0.5)
    boosters = [
        xgboost.train(
            {"objective": "binary:logistic", "nthread": 1, "max_depth": depth}, rows, trees
        )
        for depth, trees in ((3, 11), (7, 8), (1, 1), (14, 9))
    ]
    *shallow, deep = (
        TreeEnsemble.from_xgboost(json.loads(booster.save_raw("json"))) for booster in boosters
    )
    expected = [booster.inplace_predict(table, predict_type="margin") for booster in boosters[:-1]]
    np.testing.assert_allclose(Committee.of(shallow).margins(table.T), expected, atol=1e-6)
    assert Committee.of([*shallow, deep]) is None
