"""XGBoost: its search space, and the merging of several draws."""

import json

import numpy as np
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.learning.learner import learner_named
from lsm.lsm_plugin.learning.training_table import TrainingTable
from xgboost import XGBClassifier


def test_the_search_covers_the_papers_space_and_holds_what_is_fixed():
    tried = learner_named("xgboost").candidates({}, 40, 42)
    assert len({json.dumps(each) for each in tried}) == 40
    assert {name: {each[name] for each in tried} for name in tried[0]} == {
        "n_estimators": {400, 800},
        "max_depth": {4, 6, 8},
        "learning_rate": {0.03, 0.1},
        "subsample": {0.8, 1.0},
        "colsample_bytree": {0.8, 1.0},
    }
    assert {
        each["max_depth"] for each in learner_named("xgboost").candidates({"max_depth": 2}, 40, 42)
    } == {2}


def test_draws_are_averaged_into_one_standard_model(case):
    _, table, labels, _ = case
    draws = [
        TrainingTable(table[part], labels[part], *[None] * 6)
        for part in np.split(np.arange(600), 3)
    ]
    settings = {"n_estimators": 20, "max_depth": 3}
    fit = learner_named("xgboost").fit(draws, settings, 7, Job())
    singles = [XGBClassifier(**settings).fit(rows.table, rows.labels) for rows in draws]
    expected = np.mean([each.predict(table, output_margin=True) for each in singles], axis=0)
    np.testing.assert_allclose(fit.predictor.margins(table.T), expected, atol=1e-5)
    exported = XGBClassifier()
    exported.load_model(bytearray(fit.export()["xgboost.ubj"]))
    np.testing.assert_allclose(exported.predict(table, output_margin=True), expected, atol=1e-5)
