"""A few rows of cells from all over a raster: enough to tell what it holds, and quick to read."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..core.job import Job
from .file import Raster, close_files, reading
from .grid import Window
from .runner import scan
from .source import Values

CELLS = 12_000  # about so many are kept
FEWEST_CELLS = 300  # with data, or else the whole band is searched
ROWS, LONGEST_ROW = 16, 4096
FEWEST_BLOCKS, MOST_BLOCKS, BLOCK_SHARE = 9, 64, 0.05


def transects(raster: Raster, job: Job) -> list[Values]:
    """For each band, stretches of rows end to end, with NaN between them.

    Cells that follow each other are neighbours on the ground. A small raster is given whole.
    """
    try:
        return _transects(raster, job)
    finally:
        close_files()  # this thread outlives the run, and would keep them locked


def _transects(raster: Raster, job: Job) -> list[Values]:
    direct = replace(raster, strips=None)
    if raster.grid.height * raster.grid.width <= CELLS:
        return list(_joined([direct.read(raster.grid.whole)], 1))
    windows = list(_windows(raster))
    step = math.ceil(sum(each.height * each.width for each in windows) / CELLS)
    bands = list(_joined([direct.read(each) for each in windows], step))
    for index, cells in enumerate(bands):
        known = cells[~np.isnan(cells)]
        if len(known) < FEWEST_CELLS or np.count_nonzero(known != known[0]) == 0:
            bands[index] = _searched(raster.pick([index]), job)
    return bands


def _joined(parts: list[Values], step: int) -> Values:
    rows = [part[:, min(step, part.shape[1]) // 2 :: step] for part in parts]
    ends = [np.full((*each.shape[:2], 1), np.nan, np.float32) for each in rows]
    ended = (np.concatenate(pair, axis=2) for pair in zip(rows, ends, strict=True))
    return np.hstack([each.reshape(len(each), -1) for each in ended])


def _windows(raster: Raster) -> Iterator[Window]:
    """Rows of a file in strips, and blocks of a tiled one, so that little is decoded in vain."""
    with reading(raster.name):
        dataset = raster.address.open()
        across, down = dataset.GetRasterBand(raster.storage[0].number).GetBlockSize()
    whole = raster.grid.whole
    if across >= whole.width:
        across, down, count = LONGEST_ROW, 1, ROWS
    else:
        blocks = whole.height * whole.width / (across * down)
        count = int(np.clip(BLOCK_SHARE * blocks, FEWEST_BLOCKS, MOST_BLOCKS))
    # Golden-ratio steps spread any number of places evenly over the columns.
    rows = (np.arange(count) + 0.5) / count * whole.height // down * down
    columns = (0.5 + np.arange(count) * 0.618034) % 1 * whole.width // across * across
    for row, column in dict.fromkeys(zip(rows, columns, strict=True)):
        yield Window(int(row), int(column), down, across).overlap(whole) or whole


def _searched(band: Raster, job: Job) -> Values:
    """For a band that is nearly all nodata or one value: the most varied rows of each tile."""

    def most_varied(tile: Window) -> Values:
        values = band.read(tile)
        changes = (np.abs(np.diff(values[0])) > 0).sum(axis=1) + (~np.isnan(values[0])).any(axis=1)
        return values[:, np.sort(np.argsort(-changes, kind="stable")[:4])]

    fixed = replace(job.here.quiet, tile_size=512)
    return _joined(list(scan(most_varied, band.grid, fixed)), 1)[0]
