"""The shipped graphical models, on the simulated region."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import ROOT, features_of, info, load, read
from in_qgis import run, shipped_model
from qgis.core import Qgis


def model_files(folder):
    return {path.name: path.read_text("utf-8") for path in folder.glob("*.model3")}


def rebuild(folder):
    folder.mkdir()
    subprocess.run([sys.executable, ROOT / "scripts/build_models.py", folder], check=True)
    return folder


def test_two_builds_of_the_models_have_the_same_bytes():
    first, second = rebuild(Path("first")), rebuild(Path("second"))
    assert len(model_files(first)) == 4
    for name in model_files(first):
        assert (first / name).read_bytes() == (second / name).read_bytes(), name


def test_the_shipped_models_are_up_to_date():
    builds_with = re.search(r"- qgis=([\d.]+)", (ROOT / "environment.yml").read_text("utf-8"))[1]
    if not Qgis.version().startswith(builds_with):
        pytest.skip(f"the models are built with QGIS {builds_with}, and others write other keys")
    shipped, rebuilt = model_files(ROOT / "resources/models"), model_files(rebuild(Path("built")))
    stale = [name for name in shipped | rebuilt if shipped.get(name) != rebuilt.get(name)]
    assert not stale, "run scripts/build_models.py"


def test_the_graphical_model_gives_the_same_map_as_one_dialog(region):
    model = shipped_model("susceptibility_map")
    common = {"DEM": region / "dem.tif", "INVENTORY": region / "landslides.gpkg", "TUNING": "none"}
    geology, roads = region / "geology.gpkg", region / "roads.gpkg"
    outputs = dict.fromkeys(
        ("model", "susceptibility", "classes", "lift_report"), "TEMPORARY_OUTPUT"
    )
    stepwise = run(model, **common, GEOLOGY=geology, GEOLOGY_FIELD="unit", ROADS=roads, **outputs)
    at_once = run("map", **common, CATEGORICAL=[geology], CLASS_FIELDS="unit", DISTANCE_TO=[roads])
    np.testing.assert_array_equal(read(stepwise["classes"]), read(at_once["CLASSES"]))
    assert f"a lift of {at_once['LIFT']:.2f}" in Path(stepwise["lift_report"]).read_text("utf-8")


def outputs_of(model):
    return {each.name(): "TEMPORARY_OUTPUT" for each in model.destinationParameterDefinitions()}


def event_in(region):
    return {"FIRST_DAY": "2023-05-16", "LAST_DAY": "2023-05-16", "CATALOG": region / "sentinel2"}


def layers_of(region):
    files = {
        "DEM": "dem.tif",
        "GEOLOGY": "geology.gpkg",
        "ROADS": "roads.gpkg",
        "LANDCOVER": "landcover.tif",
        "INVENTORY": "landslides.gpkg",
        "AREA": "mapped_area.gpkg",
    }
    return {name: region / file for name, file in files.items()} | {"GEOLOGY_FIELD": "unit"}


def test_event_dates_give_four_optical_footprints(region):
    model = shipped_model("optical_footprints")
    done = run(model, GRID=region / "dem.tif", **event_in(region), **outputs_of(model))
    true = read(region / "ndvi_after.tif") - read(region / "ndvi_before.tif")
    change = read(done["ndvi_prior_year_change"])
    assert np.nanmean(np.abs(change - true)) < 0.015
    assert np.isnan(change[np.isnan(true)]).all()
    for name, first in (("prior_year", "2022-05-21"), ("same_year", "2023-04-19")):
        for index in ("ndvi", "nbr"):
            path = done[f"{index}_{name}_change"]
            assert info(path)["bands"][0]["metadata"][""]["LSM_DATES"] == f"{first}/2023-06-02"
            expected = np.where(np.isnan(read(path)), np.nan, read(path) < -0.15)
            np.testing.assert_array_equal(read(done[f"{index}_{name}_footprint"]), expected)
    assert np.nanmean(read(done["ndvi_same_year_change"]) - true) > 0.05  # spring growth
    assert "days apart in the year" in done.log
    assert "of the grid has a clear view" in Path(done["coverage_after"]).read_text("utf-8")


def test_the_italian_protocol(region):
    model = shipped_model("emilia_romagna_protocol")
    done = run(
        model,
        **layers_of(region),
        **event_in(region),
        LAYERS=[region / "storm_rain.tif"],
        RADAR=region / "sentinel1",
        TYPE_FIELD="type",
        EXCLUDE="Water,Cropland,Built-up",
        TUNING="none",
        FOLDS=2,
        **outputs_of(model) | {"lift_by_block": "blocks.gpkg"},
    )
    results = load(done["lift_results"])
    assert len({test["footprint"] for test in results["footprints"]}) == 8
    assert results["basis"] == "out_of_fold"
    first = results["footprints"][0]
    assert first["raw"]["lift"] == pytest.approx(1, abs=0.2)
    assert first["masked"]["outcome"] == "better"
    assert first["masked"]["lift"] == max(test["masked"]["lift"] for test in results["footprints"])
    restricted = load(done["restricted_lift_results"])["footprints"][0]["masked"]
    assert restricted["outcome"] == "better"
    assert restricted["lift"] != first["masked"]["lift"]
    assert {block["commonest"] for block in features_of("blocks.gpkg")} >= {"Flysch", "Clay shale"}
    for report, words in (
        ("robustness_report", f"a lift of {first['masked']['lift']:.2f}"),
        ("calibration_report", "very well"),
        ("learner_study", "buffered"),
        ("ablation_study", "elevation"),
        ("shap_report", "storm_rain"),
    ):
        assert words in Path(done[report]).read_text("utf-8")


def test_the_polish_protocol(region):
    model = shipped_model("southern_poland_protocol")
    rain_and_vegetation = {
        "GAUGES": region / "gauges.gpkg",
        "RAIN_FIELD": "storm_mm",
        "LAYERS": [region / "ndvi_before.tif"],
    }
    done = run(
        model,
        **layers_of(region),
        **rain_and_vegetation,
        MAX_CELLS=12_000,
        SEARCH_SETTINGS=1,
        **outputs_of(model),
    )
    for method in ("pearson", "anova", "su"):
        results = load(done[f"{method}_results"])
        assert results["selection"] == method
        assert results["left_out"]
        assert results["positives"] < 0.02 * results["negatives"]
        assert results["holdout"]["auc"] > 0.7
        assert np.unique(read(done[f"{method}_classes"])).tolist() == [1, 2, 3, 4, 5]
    assert len(load(done["spatial_results"])["trials"]) == 4
