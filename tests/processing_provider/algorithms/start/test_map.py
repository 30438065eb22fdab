"""The main job, on the simulated region and on real data."""

import itertools
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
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
    smooth,
    vector,
)
from in_qgis import qgis_process, refused, run
from osgeo import gdal, ogr
from qgis.core import QgsProcessingFeedback, QgsProject, QgsRasterLayer
from scipy.stats import spearmanr


def test_the_simulated_truth_is_recovered(region):
    truth = read(region / "true_susceptibility.tif").ravel()
    assert spearmanr(truth, read(region / "out_of_fold.tif").ravel())[0] > 0.85


def test_the_simulated_project_opens_and_says_so(region):
    project = QgsProject()
    assert project.read(str(region / "simulated_region.qgz"))
    assert "Simulated" in project.title()
    assert len(project.mapLayers()) >= 9
    assert all(layer.isValid() for layer in project.mapLayers().values())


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


def balakot(data, inventory, **parameters):
    folder = data / "balakot"
    return qgis_process(
        "map",
        DEM=folder / "AW3D30.tif",
        INVENTORY=inventory,
        CATEGORICAL=[folder / "Geology.shp", folder / "Landcover.shp"],
        CLASS_FIELDS="Formation,LANDCOVE_D",
        DISTANCE_TO=folder / "Confirmed_faults.shp",
        TUNING="none",
        CLASSES="classes.tif",
        **parameters,
    )


def test_balakot_from_its_raw_files(data):
    assert balakot(data, data / "balakot/landslides.shp")["AUC_SPATIAL"] >= 0.80
    layer = QgsRasterLayer("classes.tif")
    assert [each.label for each in layer.renderer().classes()][-1] == "Very high"


class Warnings(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.texts = []

    def pushWarning(self, text):
        self.texts.append(text)


@pytest.mark.parametrize(("gap", "expected"), [(0, []), (5, ["25 cells lack 'wetness'"])])
def test_only_the_factor_with_a_gap_is_warned_of_and_a_clean_run_has_no_warning(
    data, gap, expected
):
    dem = data / "ecuador/dem.tif"  # it has voids, where the other factor has data
    with gdal.Translate("wetness.tif", str(dem)) as dataset:
        values = smooth(0, (dataset.RasterYSize, dataset.RasterXSize), 5)
        values[200 : 200 + gap, 200 : 200 + gap] = np.nan
        dataset.GetRasterBand(1).WriteArray(values)
        dataset.GetRasterBand(1).SetDescription("wetness")
    feedback = Warnings()
    run(
        "map",
        feedback=feedback,
        DEM=dem,
        INVENTORY=data / "ecuador/landslides.gpkg",
        LAYERS=["wetness.tif"],
        LEARNER="logistic",
        TUNING="none",
        CLASSES="classes.tif",
    )
    assert [text.split(",")[0] for text in feedback.texts] == expected


def test_balakot_on_the_later_landslides(data):
    slides = data / "balakot/landslides.shp"
    balakot(data, f"{slides}|subset=Year_obs <= 2006", SUSCEPTIBILITY="map.tif")
    later = f"{slides}|subset=Year_obs > 2006"
    assert qgis_process("lift", CLASSES="classes.tif", FOOTPRINTS=later)["LIFT"] > 1.5
    assert (
        0.65 < qgis_process("assess", SUSCEPTIBILITY="map.tif", INVENTORY=later)["AUC_ROC"] < 0.85
    )


def test_ecuador_lands_near_the_published_accuracy(data):
    folder = data / "ecuador"
    samples = (
        f"delimitedtext://{(folder / 'samples.csv').as_uri()}?xField=x&yField=y&crs=EPSG:32717"
    )
    runs = [
        run(
            "train",
            STACK=folder / "terrain.tif",
            SAMPLES=samples,
            LABEL="lslpts",
            LEARNER="logistic",
            SEED=seed,
            MODEL="m.lsm",
        )
        for seed in range(5)
    ]
    assert np.mean([each["AUC_RANDOM"] for each in runs]) == pytest.approx(0.81, abs=0.02)
    assert np.mean([each["AUC_SPATIAL"] for each in runs]) == pytest.approx(0.77, abs=0.03)


@pytest.mark.parametrize("centre", [(356_000, 3_824_000), (352_000, 3_841_000)])
def test_with_120_landslides_another_seed_keeps_the_high_ground(data, centre):
    folder, (x, y) = data / "balakot", centre
    with ogr.Open(str(folder / "landslides.shp")) as store:
        places = np.array([f.geometry().Centroid().GetPoint_2D() for f in store.GetLayer()])
    half = np.sort(np.abs(places - centre).max(axis=1))[120]
    gdal.Translate(
        "dem.tif", str(folder / "AW3D30.tif"), projWin=[x - half, y + half, x + half, y - half]
    )
    inputs = {
        "DEM": "dem.tif",
        "INVENTORY": folder / "landslides.shp",
        "CATEGORICAL": [folder / "Geology.tif", folder / "Landcover.tif"],
        "DISTANCE_TO": [folder / "Confirmed_faults.shp"],
    }
    high = [read(run("map", **inputs, SEED=seed, REPORT=None)["CLASSES"]) >= 4 for seed in (42, 1)]
    for first, second in itertools.permutations(high):
        assert (first & second).sum() / first.sum() >= 0.85
