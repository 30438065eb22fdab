"""A quick look at a DEM: a few small squares of it, and its rim."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..core.executor import in_order
from ..core.job import Job
from ..raster.file import close_files
from ..raster.grid import Window
from ..raster.source import Source, Values
from ..raster.strict import strict_gdal

SIDE = 48  # cells
LATTICES = (4, 16)  # squares along a side; the finer one is for DEMs that are mostly void
ENOUGH = 2  # squares' worth of heights
RIM_PIECE = 4096  # cells


def read_probes(heights: Source, job: Job) -> Values:
    """Squares x rows x columns, spread evenly over the grid."""
    grid = heights.grid
    shape = min(SIDE, grid.height), min(SIDE, grid.width)
    for count in LATTICES:
        windows = [
            Window(row, column, *shape)
            for row in _starts(grid.height, count)
            for column in _starts(grid.width, count)
        ]
        probes = np.stack(_read(heights, windows, job))
        if np.count_nonzero(~np.isnan(probes)) >= ENOUGH * SIDE**2:
            break
    return probes


def read_rim(heights: Source, job: Job) -> Values:
    """The cells of the first and last rows and columns."""
    height, width = heights.grid.whole.shape
    windows = [
        Window(row, column, 1, min(RIM_PIECE, width - column))
        for row in (0, height - 1)
        for column in range(0, width, RIM_PIECE)
    ]
    # Short pieces, both sides in turn, since a file in strips decodes whole rows.
    windows += [
        Window(row, column, min(256, height - row), 1)
        for row in range(0, height, 256)
        for column in (0, width - 1)
    ]
    return np.concatenate([part.ravel() for part in _read(heights, windows, job)])


def _starts(cells: int, count: int) -> list[int]:
    count = min(count, -(-cells // SIDE))
    middles = (np.arange(count) + 0.5) * cells / count
    return np.clip(middles - SIDE / 2, 0, max(0, cells - SIDE)).astype(int).tolist()


def _read(heights: Source, windows: Sequence[Window], job: Job) -> list[Values]:
    def read(batch: Sequence[Window]) -> list[Values]:
        close_files()  # GDAL keeps a whole block for each sliver that was read
        with strict_gdal():
            return [heights.read(window)[0] for window in batch]

    batches = [windows[start : start + 32] for start in range(0, len(windows), 32)]
    parts = in_order(read, batches, replace(job.here, threads=1))
    return [values for part in parts for values in part]
