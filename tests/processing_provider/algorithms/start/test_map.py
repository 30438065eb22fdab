"""map, the main job, on simulated data."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
from helpers import (
    NORTH,
    ROOT,
    WEST,
    band_names,
    hills,
    info,
    load,
    point,
    points_of,
    raster,
    read,
    vector,
)
from in_qgis import refused, run
from osgeo import gdal
from qgis.core import QgsRasterLayer
from scipy.stats import spearmanr


def test_the_simulated_truth_is_recovered(region):
    truth = read(region / "true_susceptibility.tif").ravel()
    assert spearmanr(truth, read(region / "out_of_fold.tif").ravel())[0] > 0.85


def test_the_readmes_command_finds_the_raw_footprint_at_chance_and_the_masked_one_better(
    monkeypatch,
):
    monkeypatch.setenv("LSM_ENV", sys.prefix)
    done = subprocess.run([ROOT / "scripts/map"], capture_output=True, text=True, check=True)
    classes, report = (
        Path(path) for path in re.findall(r"^(?:Map|Report): +(.*)", done.stdout, re.M)
    )
    assert np.unique(read(classes)).tolist() == [1, 2, 3, 4, 5]
    assert "better than chance" in report.read_text("utf-8")
    test = load(report.with_name("results.json"))["against_footprints"]["footprints"][0]
    assert (test["raw"]["outcome"], test["masked"]["outcome"]) == ("chance", "better")


def test_a_dozen_landslides_in_a_corner_of_a_fine_dem_with_hostile_names():
    dem = raster("dem.tif", hills((400, 400)) / 10, transform=(WEST, 5, 0, NORTH, 0, -5))
    name = "<script>$x^$"
    other = QgsRasterLayer(raster("other.tif", hills(seed=3)), name)
    slides = vector("slides.gpkg", [point(r, c) for r in (1, 4, 7) for c in (1, 4, 7, 10)])
    done = run("map", DEM=dem, INVENTORY=slides, LAYERS=[other], TUNING="none")
    assert info(done["CLASSES"])["geoTransform"][1] == 10
    page = Path(done["REPORT"]).read_text("utf-8")
    assert "only 12 landslides" in page
    assert "<script>" not in page
    assert "&lt;script&gt;" in page
    assert "http" not in re.sub(r"base64,[^\"]*", "", page)


def test_later_landslides_are_tested_only_where_they_were_looked_for(region):
    area = vector(
        "area.gpkg",
        [
            "POLYGON ((500000 4800000, 507200 4800000, 507200 4785600, 500000 4785600, 500000 "
            "4800000))"
        ],
    )
    inventory = region / "landslides.gpkg"
    given = {
        "DEM": region / "dem.tif",
        "INVENTORY": f"{inventory}|subset=fid % 2 = 0",
        "AREA": area,
        "FOOTPRINTS": [f"{inventory}|subset=fid % 2 = 1"],
    }
    run("map", **given, LEARNER="logistic", TUNING="none", RESULTS="r.json", REPORT=None)
    assert (
        sum(load("r.json")["against_footprints"]["footprints"][0]["raw"]["cells_by_class"])
        == 480 * 240
    )


def test_a_storms_model_is_labelled_and_offered_under_uniform_rain(region):
    gauges = [
        f"POINT ({500_000 + 3600 * (n % 5)} {4_800_000 - 3600 * (n // 5)})" for n in range(25)
    ]
    vector("gauges.gpkg", gauges, mm=[20.0 + 7 * (n * 11 % 25) for n in range(25)])
    run(
        "interpolate",
        INPUT="gauges.gpkg",
        FIELD="mm",
        GRID=region / "dem.tif",
        ROLE="trigger",
        OUTPUT="mm.tif",
    )
    inputs = {
        "DEM": region / "dem.tif",
        "INVENTORY": region / "landslides.gpkg",
        "LAYERS": ["mm.tif"],
    }
    kept = {"STACK": "stack.tif", "SAMPLES": "s.gpkg", "UNIFORM_RAIN": "uniform.tif"}
    done = run("map", **inputs, TUNING="none", **kept)
    assert "event-conditioned" in done.log
    assert band_names(done["SUSCEPTIBILITY"]) == ["event-conditioned susceptibility"]
    points = points_of("s.gpkg", "mm.tif")
    level = np.median(read("mm.tif")[points["row"], points["column"]][points["landslide"] == 1])
    with gdal.Open("stack.tif", gdal.GA_Update) as stack:
        stack.GetRasterBand(stack.RasterCount).Fill(float(level))
    run("predict", MODEL=done["MODEL"], STACK="stack.tif", OUTPUT="expected.tif")
    np.testing.assert_array_equal(read("uniform.tif"), read("expected.tif"))
    assert not np.array_equal(read("uniform.tif"), read(done["SUSCEPTIBILITY"]))


def test_an_unclear_class_field_is_asked_for(region):
    layers = {"DEM": region / "dem.tif", "INVENTORY": region / "landslides.gpkg"}
    with refused("geology", "'code', 'unit'", "CLASS_FIELDS"):
        run("map", **layers, CATEGORICAL=[region / "geology.gpkg"], CLASSES="c.tif")
