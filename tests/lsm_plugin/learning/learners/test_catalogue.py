"""The catalogue of learners, and what its entries promise."""

import dataclasses
import subprocess
import sys

import numpy as np
import pytest
from helpers import ROOT
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.learning.exact_shap import exact_shap
from lsm.lsm_plugin.learning.learner import learner_named
from lsm.lsm_plugin.learning.learners.catalogue import ENTRIES, LEARNERS, import_member
from sklearn.metrics import roc_auc_score
from training_tables import FEW_TREES, table_of

IMPORT_THE_CATALOGUE = """
import sys, lsm_plugin.learning.learners.catalogue
assert "numpy" not in sys.modules
"""


def test_learners_keep_the_positions_that_saved_processing_models_refer_to():
    released = ("xgboost", "logistic", "forest", "svm", "evidence", "frequency", "auto")
    assert LEARNERS[: len(released)] == released
    assert len(LEARNERS) == len(ENTRIES)


def test_the_catalogue_imports_no_heavy_library():
    subprocess.run([sys.executable, "-B", "-c", IMPORT_THE_CATALOGUE], cwd=ROOT, check=True)


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.word)
def test_a_learner_does_what_its_entry_says(entry):
    rng = np.random.default_rng(0)
    table = rng.normal(size=(200, 3))
    rows = table_of(table, 2 * table[:, 0] + rng.logistic(size=200) > 0)
    learner = learner_named(entry.word)
    (settings,) = learner.candidates(FEW_TREES.get(entry.word, {}), 0, 0)
    fit = learner.fit([rows], settings, 0, Job())
    margins = fit.predictor.margins(rows.table.T)

    assert roc_auc_score(rows.labels, margins) > 0.8
    assert fit.importances.argmax() == 0
    assert type(fit.predictor) is import_member(entry.predictor)
    fit.predictor.check(3)
    for field in dataclasses.fields(fit.predictor):
        assert isinstance(getattr(fit.predictor, field.name), np.ndarray)
    assert entry.help.startswith(f"'{entry.word}'")
    if entry.bayesian_tuning:
        assert learner.ranges(rows)
    if entry.exact_shap:
        shap = exact_shap(entry, fit.predictor, np.arange(3), lambda: rows.table)
        total = shap.base + shap.values(rows.table.T).sum(axis=0)
        np.testing.assert_allclose(total, margins, atol=1e-4)
