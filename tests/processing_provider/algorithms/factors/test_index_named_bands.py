"""'NDVI or NBR from bands', on one file whose bands are named."""

import shutil

import numpy as np
import pytest
from band_tags import band_tags
from helpers import raster, read
from in_qgis import refused, run

NIR, RED, SWIR = 0.36, 0.04, 0.12


def image(path, names, numbers):
    return raster(path, np.ones((1, 9, 9), "u2") * np.uint16(numbers)[:, None, None], names=names)


def dates(path):
    return band_tags(path)["LSM_DATES"]


@pytest.mark.parametrize(
    ("names", "numbers"),
    [
        (["B04", "B08", "B12", "SCL"], [400, 3600, 1200, 4]),
        (["SCL", "B12_20m", "B8A", "B8", "B4"], [4, 2200, 9000, 4600, 1400]),
        (["swir22", "red", "nir", "scl"], [1200, 400, 3600, 4]),
        (["SR_B4", "SR_B5", "SR_B6", "SR_B7", "QA_PIXEL"], [8727, 20364, 9999, 11636, 21824]),
    ],
)
def test_bands_scale_and_day_are_found(names, numbers):
    image("scene_20230428.tif", names, numbers)
    for index, other in (("ndvi", RED), ("nbr", SWIR)):
        run("index", INDEX=index, NIR="scene_20230428.tif", OUTPUT="i.tif")
        np.testing.assert_allclose(read("i.tif"), (NIR - other) / (NIR + other), atol=1e-3)
    assert dates("i.tif") == "2023-04-28/2023-04-28"


def test_what_the_names_or_cells_cannot_tell_is_asked_for():
    image("bright.tif", ["B04", "B08"], [2400, 3000])
    with refused("bright", "OFFSET"):
        run("index", NIR="bright.tif", OUTPUT="i.tif")
    landsat = image("landsat.tif", ["B4", "B5", "B8"], [400, 3600, 900])
    with refused("landsat", "NIR_BAND"):
        run("index", NIR=landsat, RED=landsat, OUTPUT="i.tif")


def test_the_emilia_storm_shows_between_two_clear_days(data):
    for day in ("04-28", "05-13", "05-18", "05-23"):
        scene = shutil.copyfile(data / f"emilia/s2_2023-{day}.tif", f"s2_2023-{day}.tif")
        log = run("index", NIR=scene, OUTPUT=f"{day}.tif").log
        cloudy = day in ("05-13", "05-18")
        assert ("no cell is observed" in log) == cloudy == np.isnan(read(f"{day}.tif")).all()
    run("index", NIR=scene, CLOUDS=scene, OUTPUT="same.tif")
    np.testing.assert_array_equal(read("same.tif"), read("05-23.tif"))
    with refused("05-18", "no observed cell"):
        run("change", BEFORE="04-28.tif", AFTER="05-18.tif", OUTPUT="c.tif")
    assert run("change", BEFORE="04-28.tif", AFTER="05-23.tif", OUTPUT="c.tif")["COVERAGE"] > 0.9
    assert dates("c.tif") == "2023-04-28/2023-05-23"
    assert 0.01 < run("footprint", INPUT="c.tif", OUTPUT="f.tif")["DISTURBED"] < 0.15
    slides = data / "emilia/landslides.gpkg"
    assert run("calibrate", CHANGE="c.tif", INVENTORY=slides, REPORT=None)["AUC"] > 0.75
