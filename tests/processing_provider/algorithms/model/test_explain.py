"""SHAP: the kernels, `explain` and `explainmap`."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
import shap
import xgboost
from helpers import band_names, info, load, read
from in_qgis import refused, run
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.learning.learners.random_forest import Bagging
from lsm.lsm_plugin.learning.model import load_model
from lsm.lsm_plugin.learning.training_table import TrainingTable
from lsm.lsm_plugin.trees.ensemble import TreeEnsemble
from lsm.lsm_plugin.trees.shap import TreeShap, expected_sum
from osgeo import gdal
from scipy.special import logit
from sklearn.ensemble import RandomForestClassifier


def table_of(seed, rows=2500):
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
    table, labels = table_of(0)
    booster = xgboost.train(
        {"objective": "binary:logistic", **options}, xgboost.DMatrix(table, labels), 15
    )
    forest = TreeEnsemble.from_xgboost(json.loads(booster.save_raw("json")))
    theirs = booster.predict(xgboost.DMatrix(table), pred_contribs=True).T
    np.testing.assert_allclose(
        TreeShap.of(forest, np.arange(14)).values(table.T), theirs[:-1], atol=1e-5
    )
    assert expected_sum(forest) == pytest.approx(theirs[-1, 0], abs=1e-5)
    groups = np.array([-1, 1] + [-1] * 8 + [0] * 4)
    expected = [theirs[10:14].sum(axis=0), theirs[1]]
    np.testing.assert_allclose(TreeShap.of(forest, groups).values(table.T), expected, atol=1e-5)


def test_a_forests_values_equal_shaps():
    table, labels = table_of(1)
    ours = (
        Bagging()
        .fit([TrainingTable(table, labels, *[None] * 6)], {"n_estimators": 10}, 3, Job())
        .predictor
    )
    theirs = shap.TreeExplainer(RandomForestClassifier(10, random_state=3).fit(table, labels))
    values = TreeShap.of(ours, np.arange(14)).values(table[:200].T)
    np.testing.assert_allclose(values.T, theirs.shap_values(table[:200])[..., 1], atol=1e-6)
    np.testing.assert_allclose(
        values.sum(axis=0) + expected_sum(ours), ours.margins(table[:200].T), atol=1e-6
    )


@pytest.fixture
def corner(region):
    gdal.Translate("corner.tif", str(region / "stack.tif"), srcWin=[100, 100, 50, 40]).Close()
    with gdal.Open("corner.tif", gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).WriteArray(np.full((1, 3), np.nan))
    return "corner.tif"


def trained(region, learner):
    fixed = '{"n_estimators": 20}' if learner == "forest" else ""
    inputs = {"STACK": region / "stack.tif", "SAMPLES": region / "samples.gpkg"}
    run(
        "train",
        **inputs,
        LEARNER=learner,
        TUNING="none",
        HYPERPARAMETERS=fixed,
        FOLDS=0,
        MODEL="m.lsm",
    )
    return inputs | {"MODEL": "m.lsm"}


@pytest.mark.parametrize("learner", ["xgboost", "logistic", "forest", "evidence", "frequency"])
def test_the_maps_add_up_to_the_prediction(region, corner, learner):
    trained(region, learner)
    base = run(
        "explainmap",
        MODEL="m.lsm",
        STACK=corner,
        FACTORS="all",
        OUTPUT="all.tif",
        DOMINANT="top.tif",
    )["BASE"]
    run("predict", MODEL="m.lsm", STACK=corner, OUTPUT="map.tif")
    names = band_names("all.tif")
    shares = np.array([read("all.tif", name) for name in names])
    total = read("map.tif") if learner == "forest" else logit(read("map.tif").astype(float))
    np.testing.assert_allclose(base + shares.sum(axis=0), total, atol=2e-4)
    top = np.where(
        np.isnan(total), np.nan, np.where(shares.max(axis=0) > 0, shares.argmax(axis=0) + 1, 0)
    )
    np.testing.assert_array_equal(read("top.tif"), top)
    assert json.loads(info("top.tif")["bands"][0]["metadata"][""]["LSM_LABELS"])["2"] == "slope"
    run("explainmap", MODEL="m.lsm", STACK=corner, FACTORS="geology,aspect", OUTPUT="two.tif")
    np.testing.assert_allclose(read("two.tif"), read("all.tif", "shap_geology"), atol=1e-5)


def test_explain_equals_shap_and_finds_the_simulated_causes(region):
    inputs = trained(region, "xgboost")
    done = run("explain", **inputs, RESULTS="e.json", REPORT="e.html")
    found, model = load("e.json"), load_model(Path("m.lsm"))
    booster = xgboost.Booster(model_file=bytearray(np.load("m.lsm")["xgboost.ubj"]))
    theirs = shap.TreeExplainer(booster).shap_values(model.training["table"])
    for factor in found["factors"]:
        own = [
            n
            for n, column in enumerate(model.columns)
            if re.fullmatch(factor["name"] + "(=.*|_sin|_cos)?", column)
        ]
        assert factor["importance"] == pytest.approx(
            np.abs(theirs[:, own].sum(axis=1)).mean(), abs=1e-5
        )
    ranking = done["RANKING"].split(",")
    assert {"geology", "slope"} <= set(ranking[:4])
    geology = next(factor for factor in found["factors"] if factor["name"] == "geology")
    assert max(geology["classes"], key=lambda each: each["mean"])["label"] == "Clay shale"
    assert {"slope", "tri"} & set(found["check"]["dropped"]) == {"tri"}
    assert done["SPEARMAN"] > 0.8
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
    found, model = load("e.json"), load_model(Path("m.lsm"))
    total = found["base"] + np.sum([factor["shap"] for factor in found["factors"]], axis=0)
    elevations = next(
        factor["values"] for factor in found["factors"] if factor["name"] == "elevation"
    )
    table = model.training["table"]
    margins = model.predictor.margins(table[[table[:, 0].tolist().index(e) for e in elevations]].T)
    np.testing.assert_allclose(
        logit(total) if scale == "probability" else total, margins, atol=1e-3
    )


def test_what_cannot_be_mapped(region, corner):
    with refused("no factor 'rain'", "'all'"):
        run("explainmap", MODEL=region / "model.lsm", STACK=corner, FACTORS="rain", OUTPUT="s.tif")
    trained(region, "svm")
    with refused("SVM"):
        run("explainmap", MODEL="m.lsm", STACK=corner, OUTPUT="s.tif")
