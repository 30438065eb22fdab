"""Gauge readings that would give a wrong surface."""

import pytest
from helpers import hills, point, raster, read, vector
from in_qgis import refused, run


def gauges(last):
    readings = [*(40.0 + 3 * n for n in range(12)), last]
    layer = vector("g.gpkg", [point(4 * n, 7 * n % 60) for n in range(13)], mm=readings)
    return {"INPUT": layer, "FIELD": "mm", "GRID": raster("d.tif", hills()), "OUTPUT": "rain.tif"}


def test_a_code_among_the_gauges_is_left_out_or_refused():
    assert "left out" in run("interpolate", **gauges(-32768.0)).log
    assert read("rain.tif").min() >= 40
    for wrong in (-888.0, 88888.0, 678.0):  # the last is the total of the others
        given = gauges(wrong)
        with refused(f"reads {wrong:g}", "missing value or a row of totals"):
            run("interpolate", **given)
    run("interpolate", **gauges(400.0))  # a cloudburst
    assert read("rain.tif").max() == pytest.approx(400)
