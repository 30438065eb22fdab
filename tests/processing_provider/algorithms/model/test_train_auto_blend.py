"""The learner 'auto', which blends several boosted models."""

import json

import numpy as np
from helpers import (
    raster,
    read,
    smooth,
)
from in_qgis import refused, run
from osgeo import gdal
from scipy.special import expit, logit
from training_runs import train, write_labelled_points


def test_the_blend_finds_an_interaction_and_its_shap_adds_up():
    a, b, _ = bands = np.stack([smooth(seed, (100, 100), 1) for seed in range(3)])
    raster("stack.tif", bands, names=["a", "b", "c"])
    write_labelled_points(expit(4 * a * b))
    outputs, results = train()
    assert (
        outputs["AUC_SPATIAL"]
        > 0.8
        > train(HYPERPARAMETERS='{"additive": 1}', FOLDS=2)[0]["AUC_SPATIAL"] + 0.2
    )
    assert sum(results["hyperparameters"][name] for name in ("deep", "forest", "shallow")) >= 4
    train(HYPERPARAMETERS=json.dumps(dict.fromkeys(results["hyperparameters"], 1)), FOLDS=0)
    run("predict", MODEL="m.lsm", STACK="stack.tif", OUTPUT="map.tif")
    run("explainmap", MODEL="m.lsm", STACK="stack.tif", FACTORS="all", OUTPUT="shap.tif")
    rest = logit(read("map.tif")) - sum(read("shap.tif", f"shap_{name}") for name in "abc")
    assert np.ptp(rest) < 1e-3
    assert np.abs(read("shap.tif", "shap_c")).mean() < np.abs(read("shap.tif", "shap_a")).mean()
    with refused("weights"):
        train(HYPERPARAMETERS='{"deep": 0}')


def test_more_rain_never_makes_ground_safer(region):
    with gdal.Open(str(region / "storm_rain.tif")) as storm:
        rain = raster(
            "storm_rain.tif",
            storm.ReadAsArray(),
            transform=storm.GetGeoTransform(),
            crs=storm.GetProjection(),
        )
    run("stack", LAYERS=[region / "stack.tif"], TRIGGERS=[rain], OUTPUT="stack.tif")
    weights = dict.fromkeys(("cautious", "stumps", "additive", "shallow", "forest", "deep"), 1)
    train(SAMPLES=region / "samples.gpkg", HYPERPARAMETERS=json.dumps(weights), FOLDS=0)
    maps = [
        read(
            run(
                "predict",
                MODEL="m.lsm",
                STACK="stack.tif",
                SCENARIO=f"storm_rain = {mm}",
                OUTPUT="s.tif",
            )["OUTPUT"]
        )
        for mm in (110, 140, 155, 170, 200)
    ]
    assert np.diff(maps, axis=0).min() > -1e-6
    assert (maps[-1] - maps[0]).mean() > 0.02
