"""Testing a model on events that it has not seen, and tuning it for them."""

import numpy as np
import pytest
from helpers import load, point, raster, smooth, vector
from in_qgis import refused, run
from sklearn.metrics import roc_auc_score
from training_runs import train


def three_events():
    """All follow slope. Each also struck one kind of place, which says nothing of the next."""
    rng = np.random.default_rng(0)
    slope, place = smooth(0, (150, 150), 1), smooth(1, (150, 150), 1)
    raster("stack.tif", np.stack([20 + 5 * slope, place]), names=["slope", "place"])
    cells, years = [], []
    for year, struck in ((2001, -1.0), (2005, 0.0), (2010, 1.0)):
        odds = np.exp(slope - 4 * (place - struck) ** 2).ravel()
        cells += rng.choice(odds.size, 200, replace=False, p=odds / odds.sum()).tolist()
        years += [year] * 200
    vector("slides.gpkg", [point(*divmod(cell, 150)) for cell in cells], year=years)
    run("sample", STACK="stack.tif", INVENTORY="slides.gpkg", DRAWS=2, OUTPUT="points.gpkg")


def test_events_are_left_out_and_tuned_for():
    three_events()
    settings = {"LEARNER": "logistic", "TUNING": "none", "EVENT_FIELD": "year"}
    outputs, results = train(**settings, REPORT="r.html")
    assert [(event["name"], event["landslides"] > 190) for event in results["events"]] == [
        ("2001", True),
        ("2005", True),
        ("2010", True),
    ]
    assert outputs["AUC_EVENTS"] == pytest.approx(
        np.mean([event["auc"] for event in results["events"]])
    )
    # The same test by hand: a model that never saw 2010, on those landslides.
    stored = dict(np.load("m.lsm"))
    run(
        "train",
        STACK="stack.tif",
        SAMPLES="points.gpkg|subset=year IS NULL OR year < 2010",
        LEARNER="logistic",
        TUNING="none",
        FOLDS=0,
        MODEL="early.lsm",
    )
    tested = (stored["training/events"] == 2) | ~stored["training/labels"]
    margins = stored["training/table"][tested] @ np.load("early.lsm")["final/weights"]
    assert results["events"][2]["auc"] == pytest.approx(
        roc_auc_score(stored["training/labels"][tested], margins), abs=0.04
    )
    compared = run(
        "compare",
        STACK="stack.tif",
        INVENTORY="slides.gpkg",
        LEARNERS="xgboost,logistic",
        **{"TUNING": "none", "EVENT_FIELD": "year"},
        FOLDS=2,
        RESULTS="c.json",
        REPORT="c.html",
    )
    trials = load("c.json")["trials"]
    assert compared["AUC_EVENTS"] == max(trial["auc_events"] for trial in trials)
    assert trials[0]["auc_events"] < trials[0]["spatial"]["auc"]["mean"] - 0.1
    tuned, fixed = (
        train(EVENT_FIELD="year", TUNING=tuning, FOLDS=2)[0] for tuning in ("random", "none")
    )
    assert tuned["AUC_EVENTS"] > fixed["AUC_EVENTS"] + 0.02
    with refused("two events"):
        train(EVENT_FIELD="landslide")
