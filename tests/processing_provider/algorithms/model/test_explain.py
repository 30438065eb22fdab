"""`explain`: exact and estimated SHAP values at the samples."""

import re
from pathlib import Path

import numpy as np
import pytest
import shap
import xgboost
from helpers import band_names, load
from in_qgis import run
from lsm.lsm_plugin.learning.model import load_model
from scipy.special import logit
from training_runs import trained


def test_explain_equals_shap_and_finds_the_simulated_causes(region):
    inputs = trained(region, "xgboost")
    outputs = run("explain", **inputs, RESULTS="e.json", REPORT="e.html")
    results, model = load("e.json"), load_model(Path("m.lsm"))
    booster = xgboost.Booster(model_file=bytearray(np.load("m.lsm")["xgboost.ubj"]))
    reference = shap.TreeExplainer(booster).shap_values(model.training.table)
    for factor in results["factors"]:
        own = [
            n
            for n, column in enumerate(model.columns)
            if re.fullmatch(factor["name"] + "(=.*|_sin|_cos)?", column)
        ]
        assert factor["importance"] == pytest.approx(
            np.abs(reference[:, own].sum(axis=1)).mean(), abs=1e-5
        )
    ranking = outputs["RANKING"].split(",")
    assert {"geology", "slope"} <= set(ranking[:4])
    geology = next(factor for factor in results["factors"] if factor["name"] == "geology")
    assert max(geology["classes"], key=lambda each: each["mean"])["label"] == "Clay shale"
    assert {"slope", "tri"} & set(results["check"]["dropped"]) == {"tri"}
    assert outputs["SPEARMAN"] > 0.8
    run("explainmap", MODEL="m.lsm", STACK=inputs["STACK"], OUTPUT="lead.tif")
    assert band_names("lead.tif") == [f"shap_{ranking[0]}"]


@pytest.mark.parametrize(("learner", "scale"), [("xgboost", "probability"), ("svm", "logodds")])
def test_estimated_values_add_up_too(region, learner, scale):
    inputs = trained(region, learner)
    run(
        "explain",
        **inputs,
        SCALE=scale,
        ROWS=40,
        BACKGROUND=10,
        VIF_CHECK=False,
        RESULTS="e.json",
        REPORT="e.html",
    )
    results, model = load("e.json"), load_model(Path("m.lsm"))
    total = results["base"] + np.sum([factor["shap"] for factor in results["factors"]], axis=0)
    elevations = next(
        factor["values"] for factor in results["factors"] if factor["name"] == "elevation"
    )
    table = model.training.table
    margins = model.predictor.margins(table[[table[:, 0].tolist().index(e) for e in elevations]].T)
    np.testing.assert_allclose(
        logit(total) if scale == "probability" else total, margins, atol=1e-3
    )
