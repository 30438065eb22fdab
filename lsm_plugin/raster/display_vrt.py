"""Virtual rasters (VRTs) for drawing what QGIS cannot draw as it is, such as a folder of tiles.

A VRT's own text serves as its address. No file is written, so a saved project needs only the
original files.
"""

from __future__ import annotations

import math
import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from osgeo import gdal

from .address import Address
from .file import Raster, explain_read_errors, open_raster
from .gdal_errors import strict_gdal
from .grid import ROUNDING, Grid

PAGE_PIXELS = 3500  # along an A4 page, at 300 dpi

# The nodata value for the gaps between tiles, by their data type.
UNSIGNED_NODATA = {gdal.GDT_Byte: 255, gdal.GDT_UInt16: 65535, gdal.GDT_UInt32: 65535}
SIGNED_NODATA = -32768


def absolute_address(raster: Raster) -> str:
    """Return the path, URL or VRT text that opens a raster from any working folder."""
    path = raster.address.path
    # pathlib would raise an error for a VRT's text, which is too long to be a file's name.
    return os.path.realpath(path) if os.path.exists(path) else path  # noqa: PTH110


def join_tiles(tiles: Sequence[Raster]) -> list[Raster]:
    """Join tiles into as few rasters as GDAL can: one for each CRS, data type and side of 180°."""
    groups = defaultdict(list)
    for tile in tiles:
        storage = tile.storage[0]
        with strict_gdal(), explain_read_errors(tile.name):
            dataset = tile.address.open()
            data_type = dataset.GetRasterBand(storage.number).DataType
            is_warped = dataset.GetDriver().ShortName == "VRT"  # north is not up in the file
        turn = tile.grid.full_turn
        side = round((tile.grid.middle_x - tiles[0].grid.middle_x) / turn) if turn else 0
        must_match = tile.grid.crs, side, dataset.RasterCount, storage.scale, storage.offset
        # GDAL cannot join a flipped or rotated file, so each gets a group of its own.
        groups[data_type, tile.address if is_warped else must_match].append(tile)
    return [_join(group, data_type) for (data_type, _), group in groups.items()]


def _join(tiles: Sequence[Raster], data_type: int) -> Raster:
    if len(tiles) == 1:
        return tiles[0]
    with strict_gdal(), explain_read_errors(tiles[0].name):
        dataset = gdal.BuildVRT(
            "",
            [absolute_address(tile) for tile in tiles],
            resolution="highest",
            resampleAlg="bilinear",
            VRTNodata=UNSIGNED_NODATA.get(data_type, SIGNED_NODATA),
            strict=True,
        )
    return _raster_from_vrt(dataset, tiles[0], tiles[0].grid.crs)


def reproject_for_drawing(raster: Raster, shown: Grid, crs: str, *, is_dem: bool) -> Raster:
    """Reproject a raster in degrees if QGIS would draw it wrongly, or else return it as it is.

    When QGIS itself reprojects, it leaves longitudes beyond 180° blank, and shades a DEM in degrees
    as a mesh of steps.

    Parameters
    ----------
    shown
        The grid whose extent the page shows.
    crs
        The CRS of the page, as WKT.
    is_dem
        Whether the raster is to be drawn as a hillshade.
    """
    grid = raster.grid
    west, _, east, _ = grid.bounds
    passes_180 = max(abs(west), abs(east)) > grid.full_turn / 2 + ROUNDING * grid.cell_x
    if not grid.full_turn or not (is_dem or passes_180):
        return raster
    west, south, east, north = shown.bounds_in(crs) or shown.bounds
    pixels = PAGE_PIXELS
    if is_dem:  # finer cells than its own would show as facets in a hillshade
        metres = max(shown.width * shown.cell_metres[0], shown.height * shown.cell_metres[1])
        pixels = min(pixels, math.ceil(metres / max(grid.cell_metres)))
    cell = max(east - west, north - south) / pixels
    with strict_gdal(), explain_read_errors(raster.name):
        source = replace(raster.address, path=absolute_address(raster), as_stored=True).open()
        dataset = gdal.Warp(
            "",
            source,
            format="VRT",
            srcSRS=grid.crs,
            dstSRS=crs,
            outputBounds=(west, south, east, north),
            xRes=cell,
            yRes=cell,
            resampleAlg="bilinear" if is_dem else "near",
            outputType=gdal.GDT_Float32,
            dstNodata=math.nan,
        )
    return _raster_from_vrt(dataset, raster, crs)


def _raster_from_vrt(dataset: gdal.Dataset, original: Raster, crs: str) -> Raster:
    """Make a raster of a VRT in memory, with the bands and the nodata values of the original."""
    text = dataset.GetMetadata("xml:VRT")[0]
    return original.with_address(Address(text), open_raster(text, original.name, crs=crs).grid)
