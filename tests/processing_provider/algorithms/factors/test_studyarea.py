"""`studyarea`: the hull of an inventory, with a margin in true metres."""

from pathlib import Path

import numpy as np
import pytest
from helpers import (
    point,
    vector,
)
from in_qgis import refused, run
from osgeo import gdal, ogr


@pytest.mark.parametrize("crs", ["EPSG:32632", "EPSG:4326", "EPSG:3857"])
def test_the_study_area_is_the_hull_plus_true_metres(crs):
    vector("slides.gpkg", [point(0, 0), point(0, 300), point(400, 0), point(50, 50)])
    gdal.VectorTranslate("given.gpkg", "slides.gpkg", dstSRS=crs)
    run("studyarea", INVENTORY="given.gpkg", OUTPUT="area.gpkg")
    gdal.VectorTranslate("back.gpkg", "area.gpkg", dstSRS="EPSG:32632")
    with ogr.Open("back.gpkg") as store:
        (area,) = (feature.geometry().GetArea() for feature in store.GetLayer())
    assert area == pytest.approx(9000 * 12_000 / 2 + 36_000 * 5000 + np.pi * 5000**2, rel=2e-3)


@pytest.mark.parametrize("east", [-179.95, 180.05, 179.99])
def test_the_study_area_runs_on_across_180_degrees_where_download_refuses(east):
    vector("slides.gpkg", ["POINT (179.9 0)", f"POINT ({east} 0)"], crs="EPSG:4326")
    run("studyarea", INVENTORY="slides.gpkg", OUTPUT="area.gpkg")
    with ogr.Open("area.gpkg") as store:
        extent = store.GetLayer().GetExtent()
    buffer = 5000 / 111_320
    assert extent[:2] == pytest.approx((179.9 - buffer, east % 360 + buffer), abs=1e-4)
    Path("items").mkdir()
    with refused("crosses 180°"):
        run("download", AREA="area.gpkg", CATALOG="items", OUTPUT="dem.tif")
