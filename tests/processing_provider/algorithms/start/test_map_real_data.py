"""map on real regions, and against published figures."""

import itertools

import numpy as np
import pytest
from helpers import (
    read,
    smooth,
)
from in_qgis import qgis_process, run
from osgeo import gdal, ogr
from qgis.core import QgsProcessingFeedback, QgsRasterLayer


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
