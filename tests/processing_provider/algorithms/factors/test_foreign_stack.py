"""A user's own multi-band raster as STACK."""

import numpy as np
from helpers import raster, read
from in_qgis import refused, run

QUICK = {"SAMPLES": "points.gpkg", "LEARNER": "logistic", "TUNING": "none", "REPORT": None}


def test_it_gives_the_map_of_its_clean_twin(case):
    a, b, c = case[0]
    degrees, aspect, rain = np.clip(35 + 6 * a, 0, 70), 90 * c % 360, 1500 + 100 * b
    names, gap = ["pendenza", "rain", "aspect"], np.indices(a.shape)[0] < 3
    raster("clean.tif", [degrees, np.where(gap, np.nan, rain), aspect], names=names)
    run("stack", LAYERS=["clean.tif"], OUTPUT="twin.tif")
    percent = 100 * np.tan(np.radians(degrees))
    raster("own.tif", [percent, np.where(gap, -999, rain), aspect], names=names)
    for name in ("twin", "own"):
        run("train", STACK=f"{name}.tif", **QUICK, FOLDS=0, MODEL="m.lsm")
        run("predict", STACK=f"{name}.tif", MODEL="m.lsm", OUTPUT=f"{name}_map.tif")
    np.testing.assert_allclose(read("own_map.tif"), read("twin_map.tif"), atol=1e-3)
    assert np.isnan(read("own_map.tif")[gap]).all()


def test_training_asks_about_a_band_that_may_be_class_codes(case):
    zones = np.float32([10, 50, 80])[np.indices((100, 100))[1] // 10 % 3]
    raster("own.tif", [case[0][0], zones], names=["a", "zones"])
    with refused("'zones'", "own", "CATEGORICAL"):
        run("train", STACK="own.tif", **QUICK, MODEL="m.lsm")
