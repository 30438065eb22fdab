"""Stacks and vector layers in memory, on the default grid of `helpers`."""

import numpy as np
import shapely
from helpers import CELL, NORTH, UTM, WEST
from lsm.lsm_plugin.raster.bands import Band
from lsm.lsm_plugin.raster.grid import Grid
from lsm.lsm_plugin.raster.source import array_source
from lsm.lsm_plugin.vector.features import Features
from osgeo import osr


def grid_of(shape):
    return Grid(*shape, WEST, NORTH, CELL, CELL, osr.GetUserInputAsWKT(UTM))


def stack_of(bands, **settings):
    """From each band's values by its name. A keyword gives the `Band` settings of that band."""
    values = np.array(list(bands.values()), np.float32)
    described = tuple(Band(name, **settings.get(name, {})) for name in bands)
    return array_source("stack", grid_of(values.shape[1:]), described, values)


def layer_of(wkts, **fields):
    return Features("slides", [shapely.from_wkt(wkt).wkb if wkt else b"" for wkt in wkts], fields)
