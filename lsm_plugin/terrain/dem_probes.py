"""Samples a DEM for the checks that need not read all of it: a few small squares, and its rim."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..core.executor import parallel_map
from ..core.job import Job
from ..raster.file import close_files
from ..raster.gdal_errors import strict_gdal
from ..raster.source import Source, Values
from ..raster.window import Window

PROBE_SIDE = 48  # cells
PROBES_PER_SIDE = (4, 16)  # the denser lattice is for DEMs that are mostly void
MIN_HEIGHTS = 2 * PROBE_SIDE**2  # with fewer, the denser lattice is read
ROW_PIECE, COLUMN_PIECE = 4096, 256  # cells of the rim that are read at once
WINDOWS_PER_BATCH = 32


def read_probes(heights: Source, job: Job) -> Values:
    """Read small squares spread evenly over the grid, as an array of squares x rows x columns."""
    grid = heights.grid
    shape = min(PROBE_SIDE, grid.height), min(PROBE_SIDE, grid.width)
    for count in PROBES_PER_SIDE:
        windows = [
            Window(row, column, *shape)
            for row in _probe_starts(grid.height, count)
            for column in _probe_starts(grid.width, count)
        ]
        probes = np.stack(_read_windows(heights, windows, job))
        if np.count_nonzero(~np.isnan(probes)) >= MIN_HEIGHTS:
            break
    return probes


def read_rim(heights: Source, job: Job) -> Values:
    """Read the first and last rows and columns, as one flat array."""
    height, width = heights.grid.whole.shape
    windows = [
        Window(row, column, 1, min(ROW_PIECE, width - column))
        for row in (0, height - 1)
        for column in range(0, width, ROW_PIECE)
    ]
    # Short pieces, both sides in turn, since a file in strips decodes whole rows.
    windows += [
        Window(row, column, min(COLUMN_PIECE, height - row), 1)
        for row in range(0, height, COLUMN_PIECE)
        for column in (0, width - 1)
    ]
    return np.concatenate([piece.ravel() for piece in _read_windows(heights, windows, job)])


def _probe_starts(cells: int, count: int) -> list[int]:
    """Return where each probe starts along one side of the grid."""
    count = min(count, -(-cells // PROBE_SIDE))
    middles = (np.arange(count) + 0.5) * cells / count
    return np.clip(middles - PROBE_SIDE / 2, 0, max(0, cells - PROBE_SIDE)).astype(int).tolist()


def _read_windows(heights: Source, windows: Sequence[Window], job: Job) -> list[Values]:
    def read(batch: Sequence[Window]) -> list[Values]:
        close_files()  # GDAL keeps a whole block for each sliver that was read
        with strict_gdal():
            return [heights.read(window)[0] for window in batch]

    starts = range(0, len(windows), WINDOWS_PER_BATCH)
    batches = [windows[start : start + WINDOWS_PER_BATCH] for start in starts]
    results = parallel_map(read, batches, replace(job.local, threads=1))
    return [values for batch in results for values in batch]
