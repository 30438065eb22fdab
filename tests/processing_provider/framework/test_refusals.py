"""Input that used to give a wrong result beside a warning."""

import numpy as np
import pytest
from helpers import classes_of, hills, point, raster, read, smooth, vector
from in_qgis import refused, run
from osgeo import gdal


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


def test_ground_that_nobody_searched_does_not_count_as_stable():
    """The map is useless in the searched corner, and only happens to be high there."""
    values = smooth(0, (200, 200), 2)
    values[:60, :60] += 5
    cells = np.random.default_rng(0).integers(8, 52, size=(300, 2))
    slides = vector("s.gpkg", [point(*cell) for cell in cells])
    done = run("assess", SUSCEPTIBILITY=raster("m.tif", values), INVENTORY=slides)
    assert done["AUC_ROC"] == pytest.approx(0.5, abs=0.05) and "only that part" in done.log
    done = run("lift", CLASSES=raster("c.tif", classes_of(values)), FOOTPRINTS=[slides])
    assert done["LIFT"] == pytest.approx(1, abs=0.05)


def test_assets_that_all_miss_the_map_are_not_reported_as_safe():
    classes = raster("c.tif", classes_of(smooth(0, (50, 50), 2)))
    houses = vector("houses.gpkg", [point(10, 10)], crs="EPSG:32633")
    with refused("houses", "CRS"):
        run("exposure", CLASSES=classes, ASSETS=[houses], OUTPUT="e.gpkg")


def test_swapped_bands_are_refused_but_a_coast_is_not():
    red, nir = np.full((2, 40, 40), [[[0.04]], [[0.4]]], np.float32)
    given = {"RED": raster("red.tif", nir), "NIR": raster("nir.tif", red), "OUTPUT": "n.tif"}
    with refused("swapped"):
        run("index", **given)
    red[:, 4:], nir[:, 4:] = 0.03, 0.01
    run("index", RED=raster("red.tif", red), NIR=raster("nir.tif", nir), OUTPUT="n.tif")
    assert read("n.tif")[0, [0, -1]] == pytest.approx([0.818, -0.5], abs=0.001)


def test_periods_that_overlap_show_no_change():
    for name, days in (("a.tif", "2023-05-01/2023-05-25"), ("b.tif", "2023-05-18/2023-06-05")):
        with gdal.Open(raster(name, smooth(0, (20, 20), 2) / 9), gdal.GA_Update) as image:
            image.GetRasterBand(1).SetMetadataItem("LSM_DATES", days)
    with refused("overlap"):
        run("change", BEFORE="a.tif", AFTER="b.tif", OUTPUT="c.tif")


def test_the_usual_threshold_may_not_mark_nearly_everything():
    change = raster("c.tif", smooth(0, (50, 50), 2) / 20 - 0.3)
    with refused("usual threshold", "THRESHOLD"):
        run("footprint", INPUT=change, OUTPUT="f.tif")
    assert run("footprint", INPUT=change, THRESHOLD=-0.15, OUTPUT="f.tif")["DISTURBED"] > 0.9
