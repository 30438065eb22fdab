"""Grids, rasters and vector layers as the engine takes them, made without QGIS."""

import numpy as np
import pyproj
import shapely
from helpers import CELL, NORTH, UTM, WEST, raster
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.raster.file import open_raster
from lsm.lsm_plugin.raster.grid import Grid
from lsm.lsm_plugin.raster.source import array_source
from lsm.lsm_plugin.vector.features import Features
from osgeo import osr


def make_grid(height, width, *, west=WEST, north=NORTH, cell=CELL, crs=UTM):
    """By default, the grid on which `helpers.raster` writes."""
    wkt = osr.GetUserInputAsWKT(crs)
    return Grid(
        height=height, width=width, west=west, north=north, cell_x=cell, cell_y=cell, crs=wkt
    )


def grid_at(crs, longitude, latitude, cell=30.0, side=40):
    """A square grid that is centred on a place."""
    x, y = pyproj.Transformer.from_crs(4326, crs, always_xy=True).transform(longitude, latitude)
    half = side * cell / 2
    return make_grid(side, side, west=x - half, north=y + half, cell=cell, crs=crs)


def make_source(values, grid=None, **band_fields):
    """A source of one band or several, which are named a, b, c and so on."""
    values = np.reshape(values, (-1, *np.shape(values)[-2:]))
    bands = tuple(Band(name, **band_fields) for name in "abcdefgh"[: len(values)])
    return array_source("layer", grid or make_grid(*values.shape[1:]), bands, values)


def read_all(source):
    return source.read(source.grid.whole)


def stack_of(bands, **settings):
    """From each band's values by its name. A keyword gives the `Band` settings of that band."""
    values = np.array(list(bands.values()), np.float32)
    described = tuple(Band(name, **settings.get(name, {})) for name in bands)
    return array_source("stack", make_grid(*values.shape[1:]), described, values)


def layer_of(wkts, **fields):
    """A layer called 'slides', without a CRS. An empty text gives a feature without geometry."""
    return Features("slides", [shapely.from_wkt(wkt).wkb if wkt else b"" for wkt in wkts], fields)


def features_from_wkt(shapes, crs=UTM, **fields):
    geometries = [shapely.from_wkt(wkt).wkb for wkt in shapes]
    return Features("layer", geometries, fields, crs=osr.GetUserInputAsWKT(crs))


def open_values(name, values, **options):
    """Write the values to a GeoTIFF, and open it as the engine does."""
    return open_raster(raster(f"{name}.tif", values, **options))
