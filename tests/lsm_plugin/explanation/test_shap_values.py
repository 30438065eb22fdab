"""SHAP values at the samples and as maps.

A linear model's are known: each weight times the factor's departure from its mean.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from helpers import read
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.explanation.explain import ExplainSettings, explain
from lsm.lsm_plugin.explanation.shap_map import shap_map
from lsm.lsm_plugin.raster.file import open_raster
from small_models import points_in, trained


def test_importances_at_the_samples(case):
    model, table = trained(case, "logistic"), case[1]
    settings = ExplainSettings(seed=0)
    explanation = explain(model, open_raster("stack.tif"), points_in(case), settings, Job())
    expected = np.abs(model.predictor.weights * (table - table.mean(axis=0))).mean(axis=0)
    assert [factor.name for factor in explanation.factors] == ["a", "b", "c"]
    assert [factor.importance for factor in explanation.factors] == pytest.approx(
        expected, abs=1e-5
    )
    assert (explanation.method, explanation.check.dropped) == ("exact", [])


def test_a_model_without_a_training_record_is_explained_but_not_refitted(case):
    settings, job = ExplainSettings(seed=0), Job()
    model = replace(trained(case, "evidence"), read_training=None)
    explanation = explain(model, open_raster("stack.tif"), points_in(case), settings, job)
    assert (explanation.factors[0].name, explanation.check) == ("a", None)
    assert "not trained on samples" in job.warnings[0]


def test_maps_of_the_leading_and_the_dominant_factor(case):
    model, (bands, table, *_) = trained(case, "logistic"), case
    paths = {"path": Path("shap.tif"), "dominant_path": Path("dominant.tif")}
    assert shap_map(model, open_raster("stack.tif"), "", **paths, job=Job()).factors == ["a"]
    expected = (model.predictor.weights * (bands.T - table.mean(axis=0, dtype=float))).T
    np.testing.assert_allclose(read("shap.tif"), expected[0], atol=1e-5)
    dominant = np.where(expected.max(axis=0) > 0, expected.argmax(axis=0) + 1, 0)
    np.testing.assert_array_equal(read("dominant.tif"), dominant)
