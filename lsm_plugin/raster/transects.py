"""Sampling short rows of cells from all over a raster, to tell quickly what it holds."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..core.job import Job
from .file import Raster, close_files, explain_read_errors
from .runner import scan_tiles
from .source import Values
from .window import Window

SAMPLE_CELLS = 12_000  # about so many are kept of each band
MIN_CELLS_WITH_DATA = 300  # with fewer in the sample, the whole band is searched

# From a file in strips, single rows are read.
STRIP_ROWS = 16
MAX_ROW_LENGTH = 4096

# From a tiled file, a share of its blocks is read.
BLOCK_SHARE = 0.05
MIN_BLOCKS = 9
MAX_BLOCKS = 64

SEARCH_TILE = 512  # cells on a side; fixed, so that the sample does not depend on the machine
ROWS_PER_SEARCH_TILE = 4
GOLDEN_FRACTION = 0.618034  # steps of this size spread any number of positions evenly


def sample_transects(raster: Raster, job: Job) -> list[Values]:
    """Sample stretches of rows from each band, and join them end to end with NaN between them.

    Returns a flat array for each band. Cells that follow each other in it are neighbours on the
    ground. A small raster is returned whole.
    """
    try:
        return _sample_bands(raster, job)
    finally:
        close_files()  # this thread outlives the run, and would keep them locked


def _sample_bands(raster: Raster, job: Job) -> list[Values]:
    uncached = replace(raster, strip_cache=None)  # the cache would decode many rows for each one
    if raster.grid.height * raster.grid.width <= SAMPLE_CELLS:
        return list(_join_rows([uncached.read(raster.grid.whole)]))
    windows = list(_sample_windows(raster))
    row_step = math.ceil(sum(window.height * window.width for window in windows) / SAMPLE_CELLS)
    samples = list(_join_rows([uncached.read(window) for window in windows], row_step))
    for index, sample in enumerate(samples):
        with_data = sample[~np.isnan(sample)]
        if len(with_data) < MIN_CELLS_WITH_DATA or (with_data == with_data[0]).all():
            samples[index] = _search_for_varied_rows(raster.select_bands([index]), job)
    return samples


def _join_rows(blocks: list[Values], row_step: int = 1) -> Values:
    """Join every n-th row of some blocks, each followed by NaN, to the shape (bands, cells)."""
    stretches = []
    for block in blocks:
        first_row = min(row_step, block.shape[1]) // 2
        rows = block[:, first_row::row_step]
        with_separator = np.pad(rows, ((0, 0), (0, 0), (0, 1)), constant_values=np.nan)
        stretches.append(with_separator.reshape(len(block), -1))
    return np.hstack(stretches)


def _sample_windows(raster: Raster) -> Iterator[Window]:
    """Spread windows over a raster, shaped like its file's blocks so that little is decoded."""
    with explain_read_errors(raster.name):
        dataset = raster.address.open()
        width, height = dataset.GetRasterBand(raster.storage[0].number).GetBlockSize()
    whole = raster.grid.whole
    is_in_strips = width >= whole.width
    if is_in_strips:
        width, height = MAX_ROW_LENGTH, 1
        count = STRIP_ROWS
    else:
        blocks = whole.height * whole.width / (width * height)
        count = int(np.clip(BLOCK_SHARE * blocks, MIN_BLOCKS, MAX_BLOCKS))
    share_down = (np.arange(count) + 0.5) / count
    share_across = (0.5 + np.arange(count) * GOLDEN_FRACTION) % 1
    rows = share_down * whole.height // height * height
    columns = share_across * whole.width // width * width
    for row, column in dict.fromkeys(zip(rows, columns, strict=True)):
        if window := Window(int(row), int(column), height, width).intersection(whole):
            yield window


def _search_for_varied_rows(band: Raster, job: Job) -> Values:
    """Sample the most varied rows of every tile, for a band that is mostly empty or constant."""

    def most_varied_rows(tile: Window) -> Values:
        values = band.read(tile)
        changes = (np.abs(np.diff(values[0])) > 0).sum(axis=1)
        has_data = (~np.isnan(values[0])).any(axis=1)
        ranking = np.argsort(-(changes + has_data), kind="stable")
        return values[:, np.sort(ranking[:ROWS_PER_SEARCH_TILE])]

    search = replace(job.local.quiet, tile_size=SEARCH_TILE)
    return _join_rows(list(scan_tiles(most_varied_rows, band.grid, search)))[0]
