"""Rasters that QGIS cannot draw as they are, as VRTs whose text is their address.

No file is written, so a saved project needs only the original files.
"""

from __future__ import annotations

import math
import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from osgeo import gdal

from .address import Address
from .file import Raster, open_raster, reading
from .grid import ROUNDING, Grid
from .strict import strict_gdal

PAGE_PIXELS = 3500  # along an A4 page, at 300 dpi
UNSIGNED_VOIDS = {gdal.GDT_Byte: 255, gdal.GDT_UInt16: 65535, gdal.GDT_UInt32: 65535}
SIGNED_VOID = -32768


def absolute_address(raster: Raster) -> str:
    """What opens the raster from any working folder."""
    path = raster.address.path
    # Unlike pathlib, this takes no offence at an address that is too long for a file.
    return os.path.realpath(path) if os.path.exists(path) else path  # noqa: PTH110


def joined_tiles(tiles: Sequence[Raster]) -> list[Raster]:
    """Join tiles into as few rasters as GDAL can: one for each CRS, data type and side of 180°."""
    groups = defaultdict(list)
    for tile in tiles:
        with strict_gdal(), reading(tile.name):
            dataset, storage = tile.address.open(), tile.storage[0]
            data_type = dataset.GetRasterBand(storage.number).DataType
            is_warped = dataset.GetDriver().ShortName == "VRT"  # north is not up in the file
        turn = tile.grid.full_turn
        side = round((tile.grid.middle_x - tiles[0].grid.middle_x) / turn) if turn else 0
        alike = tile.grid.crs, side, dataset.RasterCount, storage.scale, storage.offset
        groups[data_type, tile.address if is_warped else alike].append(tile)
    return [_joined(group, data_type) for (data_type, _), group in groups.items()]


def _joined(tiles: Sequence[Raster], data_type: int) -> Raster:
    if len(tiles) == 1:
        return tiles[0]
    with strict_gdal(), reading(tiles[0].name):
        dataset = gdal.BuildVRT(
            "",
            [absolute_address(tile) for tile in tiles],
            resolution="highest",
            resampleAlg="bilinear",
            VRTNodata=UNSIGNED_VOIDS.get(data_type, SIGNED_VOID),
            strict=True,
        )
    return _as_text(dataset, tiles[0], tiles[0].grid.crs)


def drawable(raster: Raster, shown: Grid, crs: str, *, is_dem: bool) -> Raster:
    """Project a raster in degrees to `crs`, over the `shown` ground, if QGIS would draw it wrong.

    When QGIS reprojects, it leaves longitudes beyond 180° blank, and shades a DEM in degrees as
    a mesh of steps. Any other raster is returned as it is.
    """
    grid = raster.grid
    passes_180 = max(map(abs, grid.bounds[::2])) > grid.full_turn / 2 + ROUNDING * grid.cell_x
    if not grid.full_turn or not (is_dem or passes_180):
        return raster
    west, south, east, north = shown.bounds_in(crs) or shown.bounds
    pixels = PAGE_PIXELS
    if is_dem:  # finer cells than its own would show as facets in a hillshade
        metres = max(shown.width * shown.cell_metres[0], shown.height * shown.cell_metres[1])
        pixels = min(pixels, math.ceil(metres / max(grid.cell_metres)))
    cell = max(east - west, north - south) / pixels
    with strict_gdal(), reading(raster.name):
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
    return _as_text(dataset, raster, crs)


def _as_text(dataset: gdal.Dataset, original: Raster, crs: str) -> Raster:
    """With the bands and the nodata values of the original."""
    text = dataset.GetMetadata("xml:VRT")[0]
    return original.at(Address(text), open_raster(text, original.name, crs=crs).grid)
