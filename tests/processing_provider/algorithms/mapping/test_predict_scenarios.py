"""`predict` with changed factors, replacement layers, or the stack of another region."""

import numpy as np
import pytest
from helpers import (
    NORTH,
    WEST,
    band_names,
    load,
    raster,
    read,
    vector,
)
from in_qgis import refused, run
from osgeo import gdal


def test_a_scenario_equals_a_stack_that_was_changed_by_hand(region):
    stack, model = region / "stack.tif", region / "model.lsm"
    names = band_names(stack)
    bands = {name: read(stack, name) for name in names}
    raster("wetter.tif", bands["twi"] + 1, transform=(500_000, 30, 0, 4_800_000, 0, -30))
    changes = "slope * 1,1; landcover: forest, Cropland -> Grassland; Elevation - 50; twi = wetter"
    run(
        "predict",
        MODEL=model,
        STACK=stack,
        SCENARIO=changes,
        REPLACEMENTS=["wetter.tif"],
        OUTPUT="s.tif",
    )
    gdal.Translate("by_hand.tif", str(stack)).Close()
    with gdal.Open("by_hand.tif", gdal.GA_Update) as edited:
        for name, values in (
            ("slope", bands["slope"] * np.float32(1.1)),
            ("landcover", np.where(np.isin(bands["landcover"], [1, 3]), 2, bands["landcover"])),
            ("elevation", bands["elevation"] - 50),
            ("twi", bands["twi"] + 1),
        ):
            edited.GetRasterBand(names.index(name) + 1).WriteArray(values)
    run("predict", MODEL=model, STACK="by_hand.tif", OUTPUT="expected.tif")
    np.testing.assert_array_equal(read("s.tif"), read("expected.tif"))

    outputs = run(
        "classify",
        INPUT="s.tif",
        REFERENCE=region / "classes.tif",
        OUTPUT="c.tif",
        CHANGE="d.tif",
        REPORT="r.html",
    )
    breaks = load(region / "results.json")["classification"]["breaks"]
    assert outputs["BREAKS"] == ",".join(map(str, breaks))
    steps = read("c.tif") - read(region / "classes.tif")
    np.testing.assert_array_equal(read("d.tif"), steps)
    assert outputs["CHANGED_KM2"] == pytest.approx(np.count_nonzero(steps) * 900 / 1e6)

    west = vector(
        "west.gpkg",
        [
            "POLYGON ((500000 4800000, 503000 4800000, 503000 4785600, 500000 4785600, 500000 "
            "4800000))"
        ],
    )
    outputs = run(
        "predict", MODEL=model, STACK=stack, SCENARIO="slope + 40", WITHIN=west, OUTPUT="w.tif"
    )
    assert "now lies outside" in outputs.log
    assert (
        np.flatnonzero((read("w.tif") != read(region / "susceptibility.tif")).any(axis=0)).max()
        == 99
    )
    for words, inputs in (
        (("not understood", "'slope'"), {"SCENARIO": "slop * 2"}),
        (("no class 'Moon'",), {"SCENARIO": "landcover = Moon"}),
        (("wetter", "Say which"), {"REPLACEMENTS": ["wetter.tif"]}),
    ):
        with refused(*words):
            run("predict", MODEL=model, STACK=stack, **inputs, OUTPUT="no.tif")


def test_replacements_are_told_apart_and_their_codes_are_not_interpolated(case):
    codes = np.random.default_rng(0).choice([10, 20, 30], (50, 50)).astype(np.uint8)
    raster("cover.tif", codes.repeat(2, 0).repeat(2, 1))
    raster("coarse.tif", codes, transform=(WEST, 60, 0, NORTH, 0, -60))
    for name, shift in (("wet", 1), ("dry", -1)):
        raster(f"{name}.tif", case[0][0] + shift, names=["a"])
    run("stack", LAYERS=["stack.tif"], CATEGORICAL=["cover.tif"], OUTPUT="all.tif")
    inputs = {"STACK": "all.tif", "MODEL": "m.lsm"}
    run("train", **inputs, SAMPLES="points.gpkg", LEARNER="logistic", TUNING="none", FOLDS=0)

    def mapped(scenario, *layers):
        return read(
            run("predict", **inputs, SCENARIO=scenario, REPLACEMENTS=list(layers), OUTPUT="s.tif")[
                "OUTPUT"
            ]
        )

    np.testing.assert_array_equal(mapped("cover = coarse", "coarse.tif"), mapped(""))
    np.testing.assert_array_equal(mapped("a = wet", "wet.tif"), mapped("a + 1"))
    with refused("Several layers", "'a'"):
        mapped("a = wet", "wet.tif", "dry.tif")
    with refused("thousands"):
        mapped("a = 1,000")


def test_another_region_takes_the_first_maps_breaks(case):
    run("train", STACK="stack.tif", SAMPLES="points.gpkg", TUNING="none", FOLDS=0, MODEL="m.lsm")
    run("predict", MODEL="m.lsm", STACK="stack.tif", OUTPUT="here.tif")
    first = run("classify", INPUT="here.tif", OUTPUT="first.tif")
    raster("far.tif", case[0][:, ::-1] + 1, names=list("abc"), crs="EPSG:32717")
    run("predict", MODEL="m.lsm", STACK="far.tif", OUTPUT="there.tif")
    second = run("classify", INPUT="there.tif", REFERENCE="first.tif", OUTPUT="second.tif")
    assert (second["BREAKS"], second["CHANGED_KM2"]) == (first["BREAKS"], None)
