"""`uncertainty`: the spread and agreement of bootstrap refits."""

import numpy as np
import pytest
from helpers import (
    load,
    point,
    read,
    vector,
)
from in_qgis import refused, run
from scipy.stats import spearmanr
from simulated_truth import true_susceptibility


def test_errors_are_larger_where_the_spread_is_high(region):
    inputs = {
        "MODEL": region / "model.lsm",
        "STACK": region / "stack.tif",
        "SAMPLES": region / "samples.gpkg",
        "MODELS": 8,
    }
    outputs = run(
        "uncertainty",
        **inputs,
        OUTPUT="s.tif",
        AGREEMENT="a.tif",
        HIGH="h.tif",
        REPORT="r.html",
        RESULTS="r.json",
    )
    spread, error = (
        read("s.tif"),
        np.abs(read(region / "susceptibility.tif") - true_susceptibility(region)),
    )
    low, high = np.percentile(spread, [25, 75])
    assert error[spread > high].mean() > 2 * error[spread < low].mean()
    assert spearmanr(spread.ravel(), error.ravel())[0] > 0.4
    assert (outputs["MEAN_SPREAD"], outputs["MEAN_AGREEMENT"]) == pytest.approx(
        (spread.mean(), read("a.tif").mean()), rel=1e-4
    )
    classes = read(region / "classes.tif")
    assert [each["cells"] for each in load("r.json")["classes"]] == np.bincount(
        classes.astype(int).ravel()
    )[1:].tolist()
    assert (read("h.tif") >= read("a.tif"))[classes >= 4].all()
    assert outputs["UNDECIDED"] == pytest.approx(np.mean((read("h.tif") > 0) & (read("h.tif") < 1)))
    run("uncertainty", **inputs, CLASSES=region / "classes.tif", OUTPUT="again.tif", threads=1)
    np.testing.assert_array_equal(read("again.tif"), spread)


def test_samples_that_the_model_was_not_trained_on_are_refused(case):
    inputs = {"STACK": "stack.tif", "MODEL": "m.lsm"}
    run("train", **inputs, SAMPLES="points.gpkg", LEARNER="logistic", TUNING="none", FOLDS=0)
    vector("others.gpkg", [point(n, 99 - n) for n in range(100)], landslide=[0, 1] * 50)
    with refused("not trained on", "others"):
        run("uncertainty", **inputs, SAMPLES="others.gpkg", OUTPUT="u.tif")
