"""`applicability`: the dissimilarity index, its threshold, and what it flags."""

import numpy as np
import pytest
from helpers import (
    classes_of,
    load,
    points_of,
    raster,
    read,
)
from in_qgis import run
from scipy.spatial.distance import cdist, pdist
from simulated_truth import true_susceptibility


def test_the_index_and_threshold_are_meyer_and_pebesmas(case):
    bands, table, *_ = case
    run(
        "train",
        STACK="stack.tif",
        SAMPLES="points.gpkg",
        TUNING="none",
        MODEL="m.lsm",
        RESULTS="t.json",
    )
    outputs = run(
        "applicability",
        MODEL="m.lsm",
        STACK="stack.tif",
        OUTPUT="di.tif",
        MASK="mask.tif",
        REPORT="r.html",
    )
    weights = np.array([load("t.json")["importances"][name] for name in "abc"]) / table.std(axis=0)
    weights /= pdist(table * weights).mean()
    index = cdist(bands.reshape(3, -1).T * weights, table * weights).min(axis=1).reshape(100, 100)
    np.testing.assert_allclose(read("di.tif"), index, atol=1e-5)
    folds = np.load("m.lsm")["training/folds"]
    own = np.where(folds[:, None] == folds, np.inf, cdist(table * weights, table * weights)).min(
        axis=1
    )
    lower, upper = np.percentile(own, [25, 75])
    assert outputs["THRESHOLD"] == pytest.approx(
        own[own <= upper + 1.5 * (upper - lower)].max(), rel=1e-4
    )
    np.testing.assert_array_equal(
        read("mask.tif"), read("di.tif") <= np.float32(outputs["THRESHOLD"])
    )
    assert outputs["APPLICABLE"] == pytest.approx(read("mask.tif").mean())


def test_ground_unlike_the_training_data_is_flagged_and_mapped_worse(region):
    stack = region / "stack.tif"
    slope, geology = read(stack, "slope"), read(stack, "geology")
    # Nobody mapped the steep ground or the sandstone.
    points = points_of(region / "samples.gpkg", stack)
    cells = points["row"], points["column"]
    kept = (slope[cells] < 22) & (geology[cells] != 5)
    ids = ",".join(map(str, np.flatnonzero(kept) + 1))
    run(
        "train",
        STACK=stack,
        SAMPLES=f"{region}/samples.gpkg|subset=fid IN ({ids})",
        LEARNER="auto",
        TUNING="none",
        MODEL="m.lsm",
    )
    run("predict", MODEL="m.lsm", STACK=stack, OUTPUT="map.tif")
    outputs = run("applicability", MODEL="m.lsm", STACK=stack, OUTPUT="di.tif", MASK="mask.tif")
    outside, like = read("mask.tif") == 0, (slope > 3) & (slope < 22) & (geology != 5)
    assert outside[geology == 5].all()
    assert outside[(slope > 32) & (geology != 5)].mean() > 0.9
    assert outside[like].mean() < 0.1
    assert "class that training never met" in outputs.log
    error = np.abs(read("map.tif") - true_susceptibility(region))
    assert error[outside].mean() > 1.5 * error[~outside].mean()


def test_known_classes_alone_are_never_unlike_the_training_data(case):
    run(
        "stack",
        LAYERS=[raster("cover.tif", classes_of(case[0][0]))],
        CATEGORICAL=["cover.tif"],
        OUTPUT="all.tif",
    )
    inputs = {"STACK": "all.tif", "MODEL": "m.lsm"}
    run("train", **inputs, SAMPLES="points.gpkg", TUNING="none", FOLDS=2)
    assert run("applicability", **inputs, OUTPUT="a.tif")["APPLICABLE"] == 1
