"""A vegetation index from the user's own bands and cloud mask."""

import numpy as np
import pytest
from helpers import raster, read
from in_qgis import run


@pytest.mark.parametrize(
    ("name", "clear", "cloud"),
    [("mask", 0, 1), ("T33TWM_SCL_20m", 4, 9), ("LC08_QA_PIXEL", 21824, 22280)],
)
def test_cloud_over_ones_own_image_is_not_observed(name, clear, cloud):
    codes = np.full((9, 9), clear, np.uint16)
    codes[4, 4] = cloud
    bands = {
        "NIR": raster("n.tif", np.full((9, 9), 0.4)),
        "RED": raster("r.tif", np.full((9, 9), 0.1)),
    }
    run("index", **bands, CLOUDS=raster(f"{name}.tif", codes), CLOUD_MARGIN=60, OUTPUT="i.tif")
    np.testing.assert_array_equal(np.isnan(read("i.tif")), np.pad(np.ones((5, 5)), 2))
