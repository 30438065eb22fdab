"""Thresholding a change into a footprint."""

import numpy as np
import pytest
from helpers import raster, read, smooth
from in_qgis import refused, run


@pytest.mark.parametrize("shape", [(40, 50), (500, 600)])
def test_percentiles_in_either_direction(shape):
    values = 0.1 * smooth(0, shape, 1)
    values[:9] = np.nan
    raster("c.tif", values)
    for given, percentile in (
        ({}, 10),
        ({"DIRECTION": "above"}, 90),
        ({"DIRECTION": "above", "PERCENTILE": 95}, 95),
    ):
        done = run("footprint", INPUT="c.tif", METHOD="percentile", **given, OUTPUT="f.tif")
        assert done["THRESHOLD"] == pytest.approx(np.nanpercentile(values, percentile), rel=0.005)
        assert np.nanmean(read("f.tif")) == pytest.approx(
            min(percentile, 100 - percentile) / 100, abs=0.001
        )
        assert np.sign(values[read("f.tif") == 1].mean()) == np.sign(percentile - 50)
    with refused("most of", "Give 10"):
        run("footprint", INPUT="c.tif", METHOD="percentile", PERCENTILE=90, OUTPUT="g.tif")
    with refused("PERCENTILE", "'fixed'"):
        run("footprint", INPUT="c.tif", PERCENTILE=5, OUTPUT="g.tif")


@pytest.mark.parametrize("sign", [-1, 1])
def test_the_unsupervised_threshold_finds_an_event_and_invents_none(sign):
    rng = np.random.default_rng(0)
    noise, event = rng.normal(0.02, 0.03, (300, 300)), rng.random((300, 300)) < 0.03
    given = {
        "METHOD": "unsupervised",
        "DIRECTION": "above" if sign > 0 else "below",
        "OUTPUT": "f.tif",
    }
    run("footprint", INPUT=raster("c.tif", noise + sign * 0.4 * event), **given)
    np.testing.assert_array_equal(read("f.tif"), event)
    assert run("footprint", INPUT=raster("d.tif", noise), **given)["DISTURBED"] < 1e-4


def test_two_sensors_agree_only_where_both_observed():
    raster("optical.tif", [[-0.3, -0.3, -0.3, 0, 0, np.nan]])
    raster("radar.tif", [[1, 0, np.nan, 1, np.nan, 1]])
    run("footprint", INPUT="optical.tif", INTERSECT="radar.tif", OUTPUT="f.tif")
    np.testing.assert_array_equal(read("f.tif"), [[1, 0, np.nan, 0, np.nan, np.nan]])
    with refused("optical", "1, 0 or nodata"):
        run("footprint", INPUT="optical.tif", INTERSECT=["optical.tif"], OUTPUT="g.tif")
