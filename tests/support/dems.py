"""Simulated DEMs, and ways to put them through the engine without QGIS."""

from pathlib import Path

import numpy as np
from helpers import CELL, NORTH, WEST, hills, raster, read
from lsm.lsm_plugin.core.job import Job
from lsm.lsm_plugin.factors.terrain import TerrainSettings, derive_terrain_factors
from lsm.lsm_plugin.factors.terrain_catalogue import DEFAULT_TERRAIN_FACTORS
from lsm.lsm_plugin.hydrology.flow import fill_dem
from lsm.lsm_plugin.raster.file import close_files, open_raster
from lsm.lsm_plugin.raster.tile_folder import open_tiles
from lsm.lsm_plugin.terrain.dem import read_dem
from lsm.lsm_plugin.terrain.heights import convert_to_metres
from osgeo import gdal

ROWS, COLUMNS = np.indices((90, 100))
GROUND = hills((90, 100))
BASIN = np.hypot(ROWS - 45, COLUMNS - 50) < 47
# Rows down and columns across, for each of ArcGIS's codes.
D8_STEPS = {
    1: (0, 1),
    2: (1, 1),
    4: (1, 0),
    8: (1, -1),
    16: (0, -1),
    32: (-1, -1),
    64: (-1, 0),
    128: (-1, 1),
}


def ground(path, unit="auto", job=None):
    """A DEM or a folder of tiles, read as the algorithms read it."""
    close_files()  # tests write new files under old names
    job = job or Job(threads=1)
    tiles = open_tiles(Path(path), job) if Path(path).is_dir() else [open_raster(path)]
    return read_dem(tiles, Path(path).stem, unit, job)


def cells(source):
    """All of a source, as bands x rows x columns."""
    try:
        return source.read(source.grid.whole)
    finally:
        close_files()


def derive(path, names=DEFAULT_TERRAIN_FACTORS, job=None, **settings):
    """The terrain factors of a DEM, by name."""
    job = job or Job(threads=1)
    source = derive_terrain_factors(
        ground(path, job=job), TerrainSettings(factors=names, **settings), job
    )
    return dict(zip(source.band_names, cells(source), strict=True))


def filled(path):
    """A DEM's heights, with its depressions filled."""
    return fill_dem(convert_to_metres(open_raster(path), "auto"), Job()).heights[1:-1, 1:-1]


def gdaldem(dem, mode, **options):
    gdal.DEMProcessing("gdaldem.tif", str(dem), mode, **options)
    return read("gdaldem.tif")


def angle_between(first, second):
    return np.abs((first - second + 180) % 360 - 180)


def shifted(values, down, across, fill=np.nan):
    """Each cell's neighbour in one direction."""
    padded = np.pad(values, 1, constant_values=fill)
    return padded[1 + down : padded.shape[0] - 1 + down, 1 + across : padded.shape[1] - 1 + across]


def random_dem(seed):
    """Pits, flats, plateaus and voids; some below sea level."""
    rng = np.random.default_rng(seed)
    heights = np.round(
        hills((70, 90), seed) / (3, 20, 60)[seed % 3] + rng.normal(0, seed % 2, (70, 90))
    )
    heights -= np.median(heights) + 0.5
    heights[rng.random(heights.shape) < 0.002 * (seed % 4)] = np.nan
    return heights.astype(np.float32)


def write_dem_tiles(heights, transform=(WEST, CELL, 0, NORTH, 0, -CELL), **settings):
    """Write four tiles that share their edges, as SRTM's do, into the folder 'tiles'."""
    Path("tiles/more").mkdir(parents=True)
    west, cell, _, north, _, _ = transform
    for row, column in ((0, 0), (0, 50), (40, 0), (40, 50)):
        left = west + column * cell
        place = (left - 360 * (179.9999 < left < 360), cell, 0, north - row * cell, 0, -cell)
        part = heights[row : 90 if row else 41, column : column + 51]
        raster(f"tiles/{'more/' * bool(row)}{row}_{column}.TIF", part, transform=place, **settings)
