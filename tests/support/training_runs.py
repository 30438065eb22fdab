"""Labelled points, and a short run of `train` on them."""

import numpy as np
from helpers import load, point, vector
from in_qgis import run


def write_labelled_points(chance, count=1500):
    """Write 'points.gpkg', where each point is a landslide with the chance of its cell."""
    rng = np.random.default_rng(0)
    rows, columns = np.divmod(rng.choice(chance.size, count, replace=False), chance.shape[1])
    labels = rng.random(count) < chance[rows, columns]
    shapes = [point(*cell) for cell in zip(rows, columns, strict=True)]
    vector("points.gpkg", shapes, landslide=labels.astype(int).tolist())


def train(**changed):
    """Train on 'stack.tif' and 'points.gpkg'. Return the outputs and the results file."""
    defaults = {"STACK": "stack.tif", "SAMPLES": "points.gpkg", "LEARNER": "auto", "FOLDS": 3}
    return run("train", **defaults | changed, MODEL="m.lsm", RESULTS="r.json"), load("r.json")


def trained(region, learner):
    """Train quickly on the simulated region, and return the inputs that explaining needs."""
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
