"""`explainmap`: SHAP values for every cell."""

import json

import numpy as np
import pytest
from helpers import band_names, info, read
from in_qgis import refused, run
from osgeo import gdal
from scipy.special import logit
from training_runs import trained


@pytest.fixture
def corner(region):
    gdal.Translate("corner.tif", str(region / "stack.tif"), srcWin=[100, 100, 50, 40]).Close()
    with gdal.Open("corner.tif", gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).WriteArray(np.full((1, 3), np.nan))
    return "corner.tif"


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


def test_what_cannot_be_mapped(region, corner):
    with refused("no factor 'rain'", "'all'"):
        run("explainmap", MODEL=region / "model.lsm", STACK=corner, FACTORS="rain", OUTPUT="s.tif")
    trained(region, "svm")
    with refused("SVM"):
        run("explainmap", MODEL="m.lsm", STACK=corner, OUTPUT="s.tif")
