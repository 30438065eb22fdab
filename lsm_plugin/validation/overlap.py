"""Cross-tabulating a map's classes with a footprint, square by square."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..core.arrays import Bytes, Integers
from ..core.errors import InputError
from ..core.job import Job
from ..core.kernels import kernel
from ..mapping.codes import read_classes, read_mask
from ..raster.classes import CLASS_COUNT
from ..raster.runner import scan_tiles
from ..raster.source import NO_CODE, Source
from ..raster.window import Window
from .squares import SquareCounter, SquareGrid, TileCounts

# The axes of `count_overlap` after the class: 0 or 1 for outside or inside the domain, then 0, 1
# or 2 for undisturbed, disturbed or unobserved.
OUTSIDE, INSIDE = 0, 1
UNOBSERVED = 2


@dataclass(frozen=True)
class OverlapCounts:
    """The observed cells of one footprint, either everywhere or inside a domain."""

    squares: SquareGrid
    counts: Integers
    """Square rows x square columns x class x (undisturbed, disturbed)."""
    coverage: float = 1
    """The share of the classified cells that the footprint observed."""


def count_footprint(
    classes: Source, footprint: Source, domain: Source | None, *, block_metres: float, job: Job
) -> tuple[OverlapCounts, OverlapCounts | None]:
    """Count a footprint's cells by class: on all observed ground, and inside the domain if any.

    Raises
    ------
    InputError
        If the map has no cell with data in common with the footprint, or with the domain.
    """
    grid = classes.grid
    coarse_squares = SquareGrid.over(grid, grid.whole, block_metres)
    coarse_table = count_overlap(classes, footprint, domain, squares=coarse_squares, job=job)

    def observed_counts(*, masked: bool) -> OverlapCounts:
        def on_tested_ground(table: Integers) -> Integers:
            inside = table[..., INSIDE, :]
            return inside if masked else inside + table[..., OUTSIDE, :]

        squares, counts = coarse_squares, on_tested_ground(coarse_table)
        observed = counts[..., :UNOBSERVED].sum(axis=(2, 3))
        if not observed.any():
            raise InputError(
                "Layers '{classes}' and '{other}' have no cell with data in common. "
                "Check their extents, CRSs and nodata values.",
                classes=classes.name,
                other=domain.name if masked and domain else footprint.name,
            )
        coverage = float(observed.sum() / counts.sum())
        # Ground that fills a small part of the raster is counted again, on finer squares.
        fine_squares = SquareGrid.over(grid, squares.window_around(observed > 0), block_metres)
        if fine_squares.metres < coarse_squares.metres / 2:
            squares = fine_squares
            table = count_overlap(classes, footprint, domain, squares=squares, job=job.quiet)
            counts = on_tested_ground(table)
        return OverlapCounts(squares, counts[..., :UNOBSERVED], coverage)

    return observed_counts(masked=False), observed_counts(masked=True) if domain else None


def count_overlap(
    classes: Source, footprint: Source, domain: Source | None, *, squares: SquareGrid, job: Job
) -> Integers:
    """Count the classified cells in each square, in one pass over the rasters.

    Returns
    -------
    Square rows x square columns x class x (outside, inside the domain) x (undisturbed, disturbed,
    unobserved). Without a domain, every cell is inside.
    """
    counter = SquareCounter(squares, (CLASS_COUNT, 2, UNOBSERVED + 1))

    def count_tile(tile: Window) -> TileCounts | None:
        codes = read_classes(classes, tile).reshape(-1)
        in_domain = read_mask(domain, tile).ravel() if domain else np.ones_like(codes)
        _pack_keys(codes, read_mask(footprint, tile).ravel(), in_domain)
        return counter.count_tile(tile, codes.reshape(tile.shape))

    for tile_counts in scan_tiles(count_tile, classes.grid, job, wanted=squares.covers):
        counter.add(tile_counts)
    return counter.counts


@kernel
def _pack_keys(classes: Bytes, footprint: Bytes, domain: Bytes) -> None:
    """Overwrite each class code with the cell's flat index in a table of shape (5, 2, 3)."""
    for cell in range(len(classes)):
        state = min(footprint[cell], np.uint8(UNOBSERVED))  # nodata becomes UNOBSERVED
        key = np.uint8(6 * (classes[cell] - 1) + 3 * (domain[cell] == 1) + state)
        classes[cell] = key if classes[cell] <= CLASS_COUNT else np.uint8(NO_CODE)
