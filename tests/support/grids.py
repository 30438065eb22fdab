"""Grids and sources in memory, for tests of the engine."""

import numpy as np
import pyproj
from helpers import CELL, NORTH, UTM, WEST
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.raster.grid import Grid
from lsm.lsm_plugin.raster.source import array_source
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
