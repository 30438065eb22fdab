"""index, on one file whose bands are named."""

import numpy as np
import pytest
from helpers import info, raster, read, refused, run

NIR, RED, SWIR = 0.36, 0.04, 0.12


def image(path, names, numbers):
    return raster(path, np.ones((1, 9, 9), "u2") * np.uint16(numbers)[:, None, None], names=names)


def dates(path):
    return info(path)["bands"][0]["metadata"][""]["LSM_DATES"]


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
