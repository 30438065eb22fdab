"""The tile runner, which applies a function to a raster tile by tile.

It is the only loop over a raster, and so the one place that handles threads, memory, progress and
cancelling. Use `save_raster` to write a source, `write_tiles` to write several rasters in one pass,
and `scan_tiles` to compute statistics.

A tile function runs on several threads at once. If the job has a cluster, it runs in other
processes, so it must return all that it finds and not store it in its caller's variables.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Indices
from ..core.executor import parallel_map
from ..core.job import Job
from .file import Raster, close_files, open_raster
from .gdal_errors import strict_gdal
from .grid import Grid
from .sheets import Sheets
from .source import Source, Values
from .window import Window
from .writer import Summary, Writer, summarise

TileResult = TypeVar("TileResult")

MEMORY_BUDGET = 1_000_000_000  # bytes, for all the tiles that are being worked on
COPIES_PER_THREAD = 6  # of a tile, for its input, work, output, the queue and GDAL's cache
BYTES_PER_VALUE = 4
SMALLEST_TILE = 256  # cells on a side


class SavedRaster(NamedTuple):
    """A raster that has just been written."""

    raster: Raster
    """The new file, ready to be read."""
    summary: Summary
    """The number of cells with data in each band, and their range."""


def scan_tiles(
    function: Callable[[Window], TileResult],
    grid: Grid,
    job: Job,
    *,
    bands: int = 1,
    wanted: Callable[[Window], bool] | None = None,
) -> Generator[TileResult, None, None]:
    """Yield `function(tile)` for each tile of a grid, row by row from the north-west.

    The tiles are computed in parallel, but only while the results are being consumed.

    Parameters
    ----------
    bands
        About how many float32 bands the function holds at once. More bands make the tiles smaller
        and, if memory would run short, the threads fewer.
    wanted
        If given, the tiles for which it returns False are skipped.

    Raises
    ------
    Cancelled
        If the user cancels the job.
    """
    side = job.tile_size or _tile_side(grid, bands, job.threads)
    tiles = [tile for tile in grid.tiles(side) if wanted is None or wanted(tile)]
    bytes_per_thread = COPIES_PER_THREAD * BYTES_PER_VALUE * bands * side * side
    affordable_threads = max(1, MEMORY_BUDGET // bytes_per_thread)
    threads = min(job.threads, affordable_threads)
    if job.cluster:
        tiles_ahead = min(2 * job.cluster.threads, COPIES_PER_THREAD * affordable_threads)
    else:
        tiles_ahead = 2 * threads
    run_tile = partial(_run_tile, function, on_cluster=job.cluster is not None)
    return parallel_map(run_tile, tiles, replace(job, threads=threads), ahead=tiles_ahead)


def _tile_side(grid: Grid, bands: int, threads: int) -> int:
    """Choose smaller tiles for many bands, and where large ones would leave threads idle."""
    side = 1024 if bands <= 2 else 512 if bands <= 64 else SMALLEST_TILE
    while side > SMALLEST_TILE and grid.height * grid.width < threads * side**2:
        side //= 2
    return side


def _run_tile(
    function: Callable[[Window], TileResult], tile: Window, *, on_cluster: bool
) -> TileResult:
    try:
        with strict_gdal():
            return function(tile)
    finally:
        if on_cluster:  # a worker's threads outlive the run, and the files may change
            close_files()


def save_raster(source: Source, path: Path, job: Job, *, as_bytes: bool = False) -> SavedRaster:
    """Compute every cell of a source, and write it to a GeoTIFF or a VRT.

    With `as_bytes`, a source of one band is written as byte codes, as suits masks and classes.
    """

    def read(tile: Window) -> tuple[list[NDArray], None]:
        return [source.read_codes(tile)[None] if as_bytes else source.read(tile)], None

    writer = Writer(path, source.grid, source.bands, job, as_bytes=as_bytes)
    write_tiles(read, [writer], job)
    return SavedRaster(open_raster(path, source.name), writer.summary)


def write_tiles(
    function: Callable[[Window], tuple[Sequence[NDArray], Any]],
    writers: Sequence[Writer],
    job: Job,
    *,
    bands: int = 1,
) -> list[Any]:
    """Write one or more rasters on the same grid in a single pass, and close their files.

    If an output is a VRT, the pass is made in sheets, and resumes after an interruption.

    Parameters
    ----------
    function
        Takes a tile, and returns a pair. The first item has an array for each writer, of the shape
        (bands, rows, columns). The second is the tile's tally: whatever the caller wants counted
        on the way. It is None, a number, or a small array of the same shape for every tile.
    bands
        About how many bands the function holds at once, if that is more than it writes.

    Returns
    -------
    The tallies of all tiles. Their number and order depend on the tiling, so add them up.
    """
    grid = writers[0].grid
    bands = max(bands, sum(len(writer.bands) for writer in writers))

    def compute(tile: Window) -> tuple[Window, Sequence[NDArray], list[Summary], Any]:
        arrays, tally = function(tile)
        return tile, arrays, [summarise(values) for values in arrays], tally

    def write_region(region_writers: Sequence[Writer], region: Window, step: Job) -> list[Any]:
        computed_tiles = scan_tiles(
            compute,
            grid,
            step,
            bands=bands,
            wanted=lambda tile: tile.intersection(region) is not None,
        )
        tallies = []
        with closing(computed_tiles):
            for tile, arrays, summaries, tally in computed_tiles:
                tile_in_region = tile.shifted(-region.row, -region.column)
                for writer, values, summary in zip(region_writers, arrays, summaries, strict=True):
                    writer.write(tile_in_region, values, summary)
                tallies.append(tally)
        return tallies

    with _closing_all(writers):
        if any(writer.is_vrt for writer in writers):
            tallies = _write_by_sheet(write_region, Sheets.of(writers, job), job)
        else:
            tallies = write_region(writers, grid.whole, job)
        for writer in writers:
            writer.finish()
    return tallies


def _write_by_sheet(
    write_region: Callable[[Sequence[Writer], Window, Job], list[Any]], sheets: Sheets, job: Job
) -> list[Any]:
    """Write the sheets that no earlier run has finished, and return the tallies of all."""
    windows = sheets.windows
    if done := sum(map(sheets.is_finished, windows)):
        job.info(
            "Resuming: {done} of {count} sheets were written before.", done=done, count=len(windows)
        )
    for sheet, step in job.each(windows):
        if not sheets.is_finished(sheet):
            with _closing_all(sheets.begin(sheet)) as sheet_writers:
                tallies = write_region(sheet_writers, sheet, step)
                sheets.finish(sheet, sheet_writers, tallies)
    return sheets.assemble()


@contextmanager
def _closing_all(writers: Sequence[Writer]) -> Iterator[Sequence[Writer]]:
    try:
        yield writers
    finally:
        for writer in writers:
            writer.close()


def values_at_each(
    source: Source, cell_sets: Sequence[Sequence[NDArray]], job: Job
) -> list[Values]:
    """Do `values_at` for several sets of cells in one pass. Each set is its rows and columns."""
    rows, columns = np.hstack(cell_sets)
    ends = np.cumsum([len(set_rows) for set_rows, _ in cell_sets])
    return np.split(values_at(source, rows, columns, job), ends[:-1], axis=1)


def values_at(source: Source, rows: NDArray, columns: NDArray, job: Job) -> Values:
    """Read a source at the given cells, skipping the tiles that contain none of them.

    Returns an array of the shape (bands, points), with NaN for points that are off the grid.
    """
    order = np.argsort(rows, kind="stable")
    sorted_rows = rows[order]

    def points_in(tile: Window) -> Indices:
        start, end = np.searchsorted(sorted_rows, [tile.row, tile.row + tile.height])
        in_rows = order[start:end]
        return in_rows[tile.contains(rows[in_rows], columns[in_rows])]

    def look_up(tile: Window) -> tuple[Indices, Values]:
        points = points_in(tile)
        return points, source.read(tile)[:, rows[points] - tile.row, columns[points] - tile.column]

    values = np.full((len(source.bands), len(rows)), np.nan, np.float32)
    for points, point_values in scan_tiles(
        look_up, source.grid, job, bands=len(values), wanted=lambda tile: len(points_in(tile)) > 0
    ):
        values[:, points] = point_values
    return values


def thumbnail(source: Source, job: Job, *, side: int = 1000) -> Values:
    """Make a small picture of the first band, of at most `side` rows and columns.

    It takes every n-th cell of every n-th row, and averages nothing.
    """
    grid = source.grid
    step = math.ceil(max(grid.height, grid.width) / side)
    picture = np.empty((math.ceil(grid.height / step), math.ceil(grid.width / step)), np.float32)

    def subsample(tile: Window) -> tuple[Window, Values]:
        # Steps are counted from the grid's corner, not from the tile's.
        first_row, first_column = -tile.row % step, -tile.column % step
        return tile, source.read(tile)[0, first_row::step, first_column::step]

    for tile, values in scan_tiles(subsample, grid, job):
        row, column = math.ceil(tile.row / step), math.ceil(tile.column / step)
        picture[row : row + values.shape[0], column : column + values.shape[1]] = values
    return picture
