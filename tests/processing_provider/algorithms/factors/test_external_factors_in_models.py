"""Training and predicting on rasters from other programs, which 'Stack factors' never saw."""

from dataclasses import replace

import numpy as np
from helpers import raster, read
from in_qgis import refused, run
from lsm.lsm_plugin.learning.model import load_model
from lsm.lsm_plugin.mapping.training_stack import is_unconverted_training_stack
from lsm.lsm_plugin.raster.file import open_raster

QUICK = {"LEARNER": "logistic", "TUNING": "none", "FOLDS": 0, "REPORT": None}


def test_a_stack_from_another_program_gives_the_map_of_its_clean_twin(case):
    a, b, c = case[0]
    degrees, aspect, rain = np.clip(35 + 6 * a, 0, 70), 90 * c % 360, 1500 + 100 * b
    names, gap = ["pendenza", "rain", "aspect"], np.indices(a.shape)[0] < 3
    raster("clean.tif", [degrees, np.where(gap, np.nan, rain), aspect], names=names)
    run("stack", LAYERS=["clean.tif"], OUTPUT="twin.tif")
    percent = 100 * np.tan(np.radians(degrees))
    raster("own.tif", [percent, np.where(gap, -999, rain), aspect], names=names)
    for name in ("twin", "own"):
        run("train", STACK=f"{name}.tif", SAMPLES="points.gpkg", **QUICK, MODEL="m.lsm")
        run("predict", STACK=f"{name}.tif", MODEL="m.lsm", OUTPUT=f"{name}_map.tif")
    np.testing.assert_allclose(read("own_map.tif"), read("twin_map.tif"), atol=1e-3)
    assert np.isnan(read("own_map.tif")[gap]).all()


def test_training_asks_about_a_band_that_may_be_class_codes(case):
    zones = np.float32([10, 50, 80])[np.indices((100, 100))[1] // 10 % 3]
    raster("own.tif", [case[0][0], zones], names=["a", "zones"])
    with refused("'zones'", "own", "CATEGORICAL"):
        run("train", STACK="own.tif", SAMPLES="points.gpkg", **QUICK, MODEL="m.lsm")


def test_a_replacement_loses_its_fill_values(case):
    run("train", STACK="stack.tif", SAMPLES="points.gpkg", **QUICK, MODEL="m.lsm")
    given = {"MODEL": "m.lsm", "STACK": "stack.tif"}
    run("predict", **given, OUTPUT="before.tif")
    case[0][0, :5] = -999
    wetter = raster("wetter.tif", case[0][0])
    run("predict", **given, REPLACEMENTS=[wetter], SCENARIO="a = wetter", OUTPUT="after.tif")
    assert np.isnan(read("after.tif")[:5]).all()
    np.testing.assert_array_equal(read("after.tif")[5:], read("before.tif")[5:])


def test_a_released_model_knows_the_stack_that_it_was_trained_on(case):
    run("train", STACK="stack.tif", SAMPLES="points.gpkg", **QUICK, MODEL="m.lsm")
    model = load_model("m.lsm")
    released = replace(model, manifest={k: v for k, v in model.manifest.items() if k != "grid"})
    other = open_raster(raster("other.tif", case[0] + 1, names=["a", "b", "c"]))
    assert is_unconverted_training_stack(released, open_raster("stack.tif"))
    assert not is_unconverted_training_stack(released, other)
    assert not is_unconverted_training_stack(model, open_raster("stack.tif"))
