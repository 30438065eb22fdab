"""Pairs of images that cannot show a change."""

from helpers import raster, smooth
from in_qgis import refused, run
from osgeo import gdal


def test_periods_that_overlap_show_no_change():
    for name, days in (("a.tif", "2023-05-01/2023-05-25"), ("b.tif", "2023-05-18/2023-06-05")):
        with gdal.Open(raster(name, smooth(0, (20, 20), 2) / 9), gdal.GA_Update) as image:
            image.GetRasterBand(1).SetMetadataItem("LSM_DATES", days)
    with refused("overlap"):
        run("change", BEFORE="a.tif", AFTER="b.tif", OUTPUT="c.tif")
