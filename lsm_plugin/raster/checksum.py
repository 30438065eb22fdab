"""Digests that identify a raster by its cells, whatever its tiles, format, name or date.

Maps and results files store these digests, so the way that they are computed must not change.
"""

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Integers
from ..core.digest import digest
from .crs import spatial_reference
from .grid import Grid
from .window import Window

HASH_MULTIPLIER = 0x9E3779B1  # Knuth's, which spreads neighbouring numbers far apart


def checksum(values: NDArray, tile: Window) -> int:
    """Sum the bits of a tile's float32 or byte cells, weighted by band, row and column.

    `values` has the shape (bands, rows, columns). The checksums of any tiling add up to the same
    number, modulo 2**32. This detects accidental changes, but not deliberate forgery.
    """
    bits = values.view(np.uint32) if values.dtype == np.float32 else values
    row_sums = bits.sum(axis=2, dtype=np.uint32)
    column_sums = bits.sum(axis=1, dtype=np.uint32)
    band_sums = row_sums @ _weights(2 * tile.rows) + column_sums @ _weights(2 * tile.columns + 1)
    return int((band_sums * _weights(np.arange(len(values)))).sum(dtype=np.uint32))


def grid_digest(grid: Grid) -> str:
    """Compute a digest of a grid's size, its coordinates and its place on the globe.

    The text of the CRS is left out, because one CRS can be written in many ways.
    """
    is_local = spatial_reference(grid.crs).IsLocal()
    middle = () if is_local else grid.middle_degrees.round(3).tolist()
    geotransform = [f"{number:.9g}" for number in grid.geotransform]
    return digest(grid.height, grid.width, geotransform, middle)


def cells_digest(grid: Grid, checksum_total: int) -> str:
    """Compute the digest of a whole raster from its grid and the sum of its tiles' checksums."""
    return digest(grid_digest(grid), int(checksum_total) % 2**32)


def _weights(positions: Integers) -> NDArray[np.uint32]:
    # Each weight is odd, so that no change of a cell is multiplied away.
    return (((positions + 1) * HASH_MULTIPLIER >> 7) * (positions + 1) | 1).astype(np.uint32)
