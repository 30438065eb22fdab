"""Thresholds that would give a meaningless footprint."""

from helpers import raster, smooth
from in_qgis import refused, run


def test_the_usual_threshold_may_not_mark_nearly_everything():
    change = raster("c.tif", smooth(0, (50, 50), 2) / 20 - 0.3)
    with refused("usual threshold", "THRESHOLD"):
        run("footprint", INPUT=change, OUTPUT="f.tif")
    assert run("footprint", INPUT=change, THRESHOLD=-0.15, OUTPUT="f.tif")["DISTURBED"] > 0.9
