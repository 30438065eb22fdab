"""The tile runner: the only loop over a raster. It owns threads, progress, cancel and writing."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..core.executor import in_order
from ..core.job import Job
from .file import Raster, open_raster
from .grid import Grid, Window
from .source import Source, Values
from .strict import strict_gdal
from .writer import Summary, Writer, summarise

Result = TypeVar("Result")

MEMORY = 1_000_000_000  # bytes for all tiles in flight
COPIES = 6  # of a tile, for each thread: input, work, output, queue and GDAL's cache


def scan(
    function: Callable[[Window], Result],
    grid: Grid,
    job: Job,
    *,
    bands: int = 1,
    wanted: Callable[[Window], bool] | None = None,
) -> Generator[Result, None, None]:
    """Yield `function(tile)` for each tile in turn. `bands` is how many it reads."""
    side = 1024 if bands <= 2 else 512 if bands <= 64 else 256
    while side > 256 and grid.height * grid.width < job.threads * side**2:
        side //= 2  # or threads would idle
    side = job.tile_size or side
    threads = max(1, min(job.threads, MEMORY // (COPIES * 4 * bands * side * side)))
    tiles = [tile for tile in grid.tiles(side) if wanted is None or wanted(tile)]
    return in_order(
        strict_gdal()(function), tiles, replace(job, threads=threads), ahead=2 * threads
    )


def write_tiles(
    function: Callable[[Window], tuple[Sequence[NDArray], Any]],
    writers: Sequence[Writer],
    job: Job,
    *,
    bands: int = 1,
) -> list[Any]:
    """Write several rasters in one pass.

    `function(tile)` returns an array for each writer, and a small tally; the tallies are returned.
    """

    def compute(tile: Window) -> tuple[Window, Sequence[NDArray], list[Summary], Any]:
        arrays, tally = function(tile)
        return tile, arrays, [summarise(values) for values in arrays], tally

    tallies = []
    bands = max(bands, sum(len(writer.bands) for writer in writers))
    try:
        with closing(scan(compute, writers[0].grid, job, bands=bands)) as results:
            for tile, arrays, summaries, tally in results:
                for writer, values, summary in zip(writers, arrays, summaries, strict=True):
                    writer.write(tile, values, summary)
                tallies.append(tally)
        for writer in writers:
            writer.finish()
    finally:
        for writer in writers:
            writer.release()
    return tallies


def save(source: Source, path: Path, job: Job, *, as_bytes: bool = False) -> Saved:
    """Compute a source into a GeoTIFF."""
    read = (lambda tile: source.read_codes(tile)[None]) if as_bytes else source.read
    writer = Writer(path, source.grid, source.bands, job, as_bytes=as_bytes)
    write_tiles(lambda tile: ([read(tile)], None), [writer], job)
    return open_raster(path, source.name), writer.summary


Saved = tuple[Raster, Summary]


def values_at(source: Source, rows: NDArray, columns: NDArray, job: Job) -> Values:
    """Bands x points; NaN for points off the grid."""
    order = np.argsort(rows, kind="stable")
    sorted_rows = rows[order]

    def points_in(tile: Window) -> NDArray[np.intp]:
        first, last = np.searchsorted(sorted_rows, [tile.row, tile.row + tile.height])
        near = order[first:last]
        return near[tile.holds(rows[near], columns[near])]

    def look_up(tile: Window) -> tuple[NDArray[np.intp], Values]:
        points = points_in(tile)
        return points, source.read(tile)[:, rows[points] - tile.row, columns[points] - tile.column]

    values = np.full((len(source.bands), len(rows)), np.nan, np.float32)
    for points, found in scan(
        look_up, source.grid, job, bands=len(values), wanted=lambda tile: len(points_in(tile)) > 0
    ):
        values[:, points] = found
    return values


def overview(source: Source, job: Job, side: int = 1000) -> Values:
    """Every n-th cell of the first band, so that neither side exceeds `side`."""
    step = -(-max(source.grid.height, source.grid.width) // side)
    picture = np.empty((-(-source.grid.height // step), -(-source.grid.width // step)), np.float32)

    def thin(tile: Window) -> tuple[Window, Values]:
        return tile, source.read(tile)[0, -tile.row % step :: step, -tile.column % step :: step]

    for tile, values in scan(thin, source.grid, job):
        row, column = -(-tile.row // step), -(-tile.column // step)
        picture[row : row + values.shape[0], column : column + values.shape[1]] = values
    return picture
