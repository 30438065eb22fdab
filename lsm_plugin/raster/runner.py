"""The tile runner: the only loop over a raster. It owns threads, progress, cancel and writing."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..core.executor import in_order
from ..core.job import Job
from .file import Raster, close_files, open_raster
from .grid import Grid, Window
from .sheets import Sheets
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
    most = max(1, MEMORY // (COPIES * 4 * bands * side * side))
    threads = min(job.threads, most)
    tiles = [tile for tile in grid.tiles(side) if wanted is None or wanted(tile)]
    ahead = min(2 * job.cluster.threads, COPIES * most) if job.cluster else 2 * threads
    work = partial(_on_tile, function, job.cluster is not None)
    return in_order(work, tiles, replace(job, threads=threads), ahead=ahead)


def _on_tile(function: Callable[[Window], Result], on_a_cluster: bool, tile: Window) -> Result:
    try:
        with strict_gdal():
            return function(tile)
    finally:
        if on_a_cluster:  # its threads outlive the run, and the files may change
            close_files()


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

    def write(targets: Sequence[Writer], within: Window, part: Job) -> list[Any]:
        tiles = scan(
            compute, grid, part, bands=bands, wanted=lambda tile: tile.overlap(within) is not None
        )
        tallies = []
        with closing(tiles):
            for tile, arrays, summaries, tally in tiles:
                place = Window(tile.row - within.row, tile.column - within.column, *tile.shape)
                for writer, values, summary in zip(targets, arrays, summaries, strict=True):
                    writer.write(place, values, summary)
                tallies.append(tally)
        return tallies

    grid, bands = writers[0].grid, max(bands, sum(len(writer.bands) for writer in writers))
    with _released(writers):
        if any(writer.is_mosaic for writer in writers):
            tallies = _by_sheet(write, Sheets.of(writers, job), job)
        else:
            tallies = write(writers, grid.whole, job)
        for writer in writers:
            writer.finish()
    return tallies


def _by_sheet(
    write: Callable[[Sequence[Writer], Window, Job], list[Any]], sheets: Sheets, job: Job
) -> list[Any]:
    windows = sheets.windows
    if done := sum(map(sheets.has, windows)):
        job.info(
            "Resuming: {done} of {count} sheets were written before.", done=done, count=len(windows)
        )
    for number, sheet in enumerate(windows):
        if not sheets.has(sheet):
            with _released(sheets.begin(sheet)) as parts:
                tallies = write(
                    parts, sheet, job.part(number / len(windows), (number + 1) / len(windows))
                )
                sheets.keep(sheet, parts, tallies)
    return sheets.assemble()


@contextmanager
def _released(writers: Sequence[Writer]) -> Iterator[Sequence[Writer]]:
    try:
        yield writers
    finally:
        for writer in writers:
            writer.release()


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
