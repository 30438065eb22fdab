"""Digests of a raster's cells that do not depend on its tiles, format, name or time."""

import numpy as np
from numpy.typing import NDArray

from ..core.resume import digest
from .grid import Grid, Window, spatial_reference

GOLDEN = 0x9E3779B1  # Knuth's multiplier, which spreads neighbouring numbers far apart


def checksum(values: NDArray, tile: Window) -> int:
    """Sum the bits of float32 or byte cells, weighted by band, row and column.

    `values` is bands x rows x columns. The checksums of any tiling add up to the same number,
    modulo 2**32. It tells rasters apart that differ by accident, and is no signature.
    """
    bits = values.view(np.uint32) if values.dtype == np.float32 else values
    by_row, by_column = (bits.sum(axis=axis, dtype=np.uint32) for axis in (2, 1))
    by_band = by_row @ _weights(2 * tile.rows) + by_column @ _weights(2 * tile.columns + 1)
    return int((by_band * _weights(np.arange(len(values)))).sum(dtype=np.uint32))


def grid_digest(grid: Grid) -> str:
    """By the cells' coordinates and their place on the globe, however the CRS is spelt."""
    place = () if spatial_reference(grid.crs).IsLocal() else grid.middle_degrees.round(3).tolist()
    return digest(grid.height, grid.width, [f"{each:.9g}" for each in grid.geotransform], place)


def cells_digest(grid: Grid, checksums: int) -> str:
    """Of a whole raster, from the sum of its tiles' checksums."""
    return digest(grid_digest(grid), int(checksums) % 2**32)


def _weights(places: NDArray[np.int64]) -> NDArray[np.uint32]:
    # Odd, so that no change of a cell is multiplied away.
    return (((places + 1) * GOLDEN >> 7) * (places + 1) | 1).astype(np.uint32)
