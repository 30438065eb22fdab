"""Rasters and vector layers for the engine, made without QGIS."""

import shapely
from helpers import UTM, raster
from lsm.lsm_plugin.raster.file import close_files, open_raster
from lsm.lsm_plugin.vector.features import Features
from osgeo import osr


def open_values(name, values, **options):
    """Write the values to a GeoTIFF, and open it as the engine does."""
    return open_raster(raster(f"{name}.tif", values, **options))


def read_whole(source):
    """All of a source, as bands x rows x columns."""
    try:
        return source.read(source.grid.whole)
    finally:
        close_files()  # the next test's files have the same relative paths


def features_from_wkt(shapes, crs=UTM, **fields):
    geometries = [shapely.from_wkt(wkt).wkb for wkt in shapes]
    return Features("layer", geometries, fields, crs=osr.GetUserInputAsWKT(crs))
