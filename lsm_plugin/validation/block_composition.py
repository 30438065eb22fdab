"""What the ground of each bootstrap block is made of: its mean factors and its classes."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..core.job import Job
from ..raster.classes import HIGH
from ..raster.source import Source
from ..raster.window import Window
from ..raster.zonal import TileZones, ZonalSums, zonal_sums
from .bootstrap import BlockBootstrap
from .footprint_overlay import FootprintOverlay

ZONES_PER_BLOCK = 4  # (not high, high) x (undisturbed, disturbed)


def block_composition(
    factors: Source, overlay: FootprintOverlay, bootstrap: BlockBootstrap, job: Job
) -> list[ZonalSums]:
    """Sum each factor over the tested cells of each block.

    Returns
    -------
    One ZonalSums for each factor. Its arrays are occupied blocks x ZONES_PER_BLOCK, where a cell's
    place on the last axis is 2 * high + disturbed.
    """
    squares, occupied = overlay.deciding_counts.squares, bootstrap.occupied
    # Occupied blocks are numbered row by row. A cell's zone is 4 * block + 2 * high + disturbed.
    block_numbers = (np.cumsum(occupied) - 1).reshape(occupied.shape).astype(np.int32)
    first_zone_of_block = block_numbers * ZONES_PER_BLOCK

    def zones_in(tile: Window) -> TileZones:
        window = tile.intersection(squares.window) or tile
        block_rows, block_columns = (index // bootstrap.side for index in squares.indices(window))
        cells = overlay.read(window)
        zones = first_zone_of_block[block_rows].take(block_columns, axis=1)
        # Numbers rise from the window's first cell to its last, so those bound the zones in it.
        first, end = max(0, zones[0, 0]), zones[-1, -1] + ZONES_PER_BLOCK
        zones += 2 * (cells.classes >= HIGH).view(np.uint8) + cells.disturbed - first
        zones[~cells.tested] = -1
        return window, np.arange(first, end), zones

    def by_block(factor: ZonalSums) -> ZonalSums:
        sums = {key: flat.reshape(-1, ZONES_PER_BLOCK) for key, flat in factor.sums.items()}
        return replace(factor, sums=sums)

    zone_count = ZONES_PER_BLOCK * int(occupied.sum())
    return [
        by_block(factor)
        for factor in zonal_sums(
            factors, zones_in, count=zone_count, job=job, wanted=squares.covers
        )
    ]
