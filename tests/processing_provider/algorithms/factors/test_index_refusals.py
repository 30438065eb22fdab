"""Bands that would give a wrong index."""

import numpy as np
import pytest
from helpers import raster, read
from in_qgis import refused, run


def test_swapped_bands_are_refused_but_a_coast_is_not():
    red, nir = np.full((2, 40, 40), [[[0.04]], [[0.4]]], np.float32)
    given = {"RED": raster("red.tif", nir), "NIR": raster("nir.tif", red), "OUTPUT": "n.tif"}
    with refused("swapped"):
        run("index", **given)
    red[:, 4:], nir[:, 4:] = 0.03, 0.01
    run("index", RED=raster("red.tif", red), NIR=raster("nir.tif", nir), OUTPUT="n.tif")
    assert read("n.tif")[0, [0, -1]] == pytest.approx([0.818, -0.5], abs=0.001)
