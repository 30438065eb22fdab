"""Footprints from real Landsat and Sentinel-2 images, which are read from local files."""

import math

import numpy as np
import shapely
from helpers import info, read, vector
from in_qgis import run
from osgeo import gdal
from scipy import ndimage
from stac_items import grid_over_real_items


def test_the_brumadinho_footprint_is_one_long_flow(data):
    # The later image has clouds north of the flow, and comes without its quality band.
    west, _, _, north, *_ = info(next(data.glob("brumadinho/*0130*B4.TIF")))["geoTransform"]
    cloudy = shapely.box(west + 3000, north - 2400, west + 6300, north) | shapely.box(
        west + 6300, north - 1400, west + 12_000, north
    )
    crs = gdal.Open(str(next(data.glob("brumadinho/*B4.TIF")))).GetProjection()
    vector("clouds.gpkg", [cloudy.wkt], crs=crs)
    for day in ("20190114", "20190130"):
        nir, red = (
            data / f"brumadinho/LC08_L2SP_218074_{day}_20200829_02_T1_SR_B{n}.TIF" for n in (5, 4)
        )
        run(
            "index",
            NIR=nir,
            RED=red,
            SCALE=2.75e-5,
            OFFSET=-0.2,
            CLOUDS="clouds.gpkg",
            OUTPUT=f"{day}.tif",
        )
    run("change", BEFORE="20190114.tif", AFTER="20190130.tif", OUTPUT="c.tif")
    run("footprint", INPUT="c.tif", METHOD="unsupervised", OUTPUT="f.tif")
    patches = ndimage.label(read("f.tif") == 1, np.ones((3, 3)))[0]
    sizes = np.bincount(patches.ravel())[1:]
    rows, columns = np.nonzero(patches == sizes.argmax() + 1)
    # The mud covered about 3 km², and ran for several kilometres to the Paraopeba.
    assert 2 < sizes.max() * 900 / 1e6 < 3.5
    assert math.hypot(np.ptp(rows), np.ptp(columns)) * 30 > 5000
    assert sizes.max() > 0.6 * sizes.sum()


def test_two_real_dates_without_an_event_give_almost_no_footprint(data):
    grid_over_real_items()

    def disturbed(first, second, **changed):
        for day in (first, second):
            period = dict.fromkeys(("START", "END"), f"2023-08-{day}")
            run(
                "composite",
                CATALOG=data / "sentinel2",
                GRID="grid.tif",
                **period,
                **changed,
                OUTPUT=f"{day}.tif",
            )
        assert (
            run("change", BEFORE=f"{first}.tif", AFTER=f"{second}.tif", OUTPUT="c.tif")["COVERAGE"]
            > 0.1
        )
        found = run("footprint", INPUT="c.tif", OUTPUT="f.tif")["DISTURBED"]
        np.testing.assert_array_equal(np.isnan(read("f.tif")), np.isnan(read("c.tif")))
        return found

    assert disturbed(13, 15) < 0.01
    # Almost half of the 18th is cumulus, whose edges the scene classes miss.
    assert disturbed(13, 18) < disturbed(13, 18, CLOUD_MARGIN=0) / 2
