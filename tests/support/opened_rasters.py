"""Arrays as rasters that the engine has opened."""

from pathlib import Path

from helpers import raster
from lsm.lsm_plugin.raster.file import open_raster


def opened(name, values, **settings):
    """Write `name`.tif and open it.

    The path is absolute because the engine keeps files open by their path. Under a relative one,
    it would read the namesake of an earlier test.
    """
    return open_raster(raster(Path(f"{name}.tif").resolve(), values, **settings))
