"""Recovers the original cells of a DEM that was resampled to finer ones by nearest neighbour.

In such a DEM each original cell is a block of equal heights, so slopes alternate between flat and
steep. A "step" here is the absolute difference in height between two neighbouring cells.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.job import Job
from ..raster.grid import ROUNDING
from ..raster.runner import scan_tiles
from ..raster.source import Source, Values, read_in_pieces
from ..raster.window import Window

MIN_ENLARGEMENT = 1.15
MIN_BLOCKS = 6  # along a side; fewer show no pattern
MAX_EDGE_MISFIT = 0.75  # cells between a block's edge and where even blocks would put it
MAX_LONE_STEP_SHARE = 0.75  # in real DEMs, level ground follows far fewer of the steps
MIN_STEPS = 100  # to judge that share by
MAX_READ_SIDE = 1024  # cells of the enlarged DEM that are read at once, roughly


class _Blocks(NamedTuple):
    """The original cells along one axis, measured in cells of the enlarged grid."""

    start: float
    """Where the first begins. It is negative if the DEM was clipped after it was enlarged."""
    size: float
    number: int


def undo_enlargement(heights: Source, probes: Values, job: Job) -> Source:
    """Take an enlarged DEM back to its original cells. Any other DEM is returned as it is.

    The enlargement may be fractional, and differ between rows and columns. The whole DEM is read
    only if its `probes`, from `read_probes`, show blocks.
    """
    # Down the columns, then along the rows. Each is an array of probes x steps x lines.
    steps = np.abs(np.diff(probes, axis=1)), np.abs(np.diff(probes, axis=2)).swapaxes(1, 2)
    if not any(map(_is_stepped, steps)):
        return heights
    grid = heights.grid
    row_changes, column_changes = np.zeros(grid.height, bool), np.zeros(grid.width, bool)
    for tile, by_row, by_column in scan_tiles(partial(_find_changes, heights), grid, job):
        row_changes[tile.rows] |= by_row
        column_changes[tile.columns] |= by_column
    rows, columns = _fit_blocks(row_changes), _fit_blocks(column_changes)
    # Ground that is level in one direction shows no blocks in it.
    if rows and not column_changes.any():
        columns = _Blocks(0, rows.size, math.ceil(grid.width / rows.size - ROUNDING))
    if columns and not row_changes.any():
        rows = _Blocks(0, columns.size, math.ceil(grid.height / columns.size - ROUNDING))
    if not (rows and columns) or max(rows.size, columns.size) < MIN_ENLARGEMENT:
        _warn_of_steps(steps, heights.name, job)
        return heights
    if _are_terraces(steps, max(rows.size, columns.size)):
        return heights
    original_grid = replace(
        grid,
        height=rows.number,
        width=columns.number,
        north=grid.north - rows.start * grid.cell_y,
        west=grid.west + columns.start * grid.cell_x,
        cell_y=grid.cell_y * rows.size,
        cell_x=grid.cell_x * columns.size,
    )
    job.note(
        "'{layer}' was resampled from coarser cells by nearest neighbour, which turns slopes into "
        "steps. Its original cells of {size:.3g} m are used instead.",
        layer=heights.name,
        size=max(original_grid.cell_metres),
    )
    return _OriginalCells(heights.name, original_grid, heights.bands, heights, rows, columns)


def _is_stepped(steps: Values) -> bool:
    return _has_level_lines(steps) or _share_of_lone_steps(steps) > MAX_LONE_STEP_SHARE


def _has_level_lines(steps: Values) -> bool:
    """Tell whether a line of cells that differs from the one before is often repeated whole."""
    changed = np.count_nonzero(steps > 0, axis=2)
    not_void = np.count_nonzero(steps >= 0, axis=2)
    mostly_changed = changed[:, :-1] > np.maximum(not_void[:, :-1] / 2, 4)
    repeated = (changed[:, 1:] == 0) & (not_void[:, 1:] > 4)
    return bool(
        np.count_nonzero(mostly_changed & repeated) > 0.1 * np.count_nonzero(mostly_changed)
    )


def _share_of_lone_steps(steps: Values) -> float:
    """Compute the share of steps that level ground follows. Steps of 1 m are only rounding."""
    rises = (steps[:, :-1] > 0) & (steps[:, :-1] != 1) & (steps[:, 1:] >= 0)
    count = np.count_nonzero(rises)
    return np.count_nonzero(rises & (steps[:, 1:] == 0)) / count if count >= MIN_STEPS else 0


def _are_terraces(steps: tuple[Values, ...], size: float) -> bool:
    """Recognise a plane in whole metres: its risers are of one height, and low or far apart."""
    risers = np.unique(_risers(steps))
    return len(risers) == 1 and risers[0].is_integer() and (risers[0] <= 2 or size > 4)


def _risers(steps: tuple[Values, ...]) -> Values:
    return np.concatenate([along_axis[along_axis > 0] for along_axis in steps])


def _warn_of_steps(steps: tuple[Values, ...], layer: str, job: Job) -> None:
    """Warn of blocks that were also reprojected, which follow no rows and cannot be undone."""
    risers = _risers(steps)
    terraces = np.unique(risers, return_counts=True)[1].max(initial=0) > len(risers) / 2
    if min(map(_share_of_lone_steps, steps)) > MAX_LONE_STEP_SHARE and not terraces:
        job.warn(
            "'{layer}' seems to have been reprojected to finer cells by nearest neighbour, which "
            "makes its slopes alternate between flat and steep. Give the original DEM, or "
            "reproject it with bilinear resampling.",
            layer=layer,
        )


def _find_changes(heights: Source, tile: Window) -> tuple[Window, NDArray, NDArray]:
    """Find which of a tile's rows, and which columns, differ anywhere from the one before."""
    with_halo = heights.read(tile.grown(1))[0]
    inside = with_halo[1:-1, 1:-1]
    by_row = np.abs(inside - with_halo[:-2, 1:-1]) > 0
    by_column = np.abs(inside - with_halo[1:-1, :-2]) > 0
    return tile, by_row.any(axis=1), by_column.any(axis=0)


def _fit_blocks(changes: NDArray[np.bool_]) -> _Blocks | None:
    """Fit evenly spaced blocks whose edges are the changes along one axis; None if none fit."""
    edges, cells = np.flatnonzero(changes), len(changes)
    if len(edges) < MIN_BLOCKS:
        return None
    gaps = np.diff(edges)
    # A longer gap spans blocks that are level or void.
    is_one_block = gaps <= gaps.min() + 1
    usual_gap = gaps[is_one_block].mean()
    if usual_gap < MIN_ENLARGEMENT:
        return _Blocks(0, 1, cells)
    numbers = np.cumsum(np.append(0, np.where(is_one_block, 1, np.rint(gaps / usual_gap))))
    size, start = np.polyfit(numbers, edges, 1)
    if np.abs(start + size * numbers - edges).max() > MAX_EDGE_MISFIT:
        return None
    # Most often the extent was kept, and then the original cells are known exactly.
    exact_size = cells / max(1, round(cells / size))
    if np.abs(exact_size * (numbers + round(start / exact_size)) - edges).max() <= 0.5 + 1e-6:
        return _Blocks(0, exact_size, round(cells / exact_size))
    # Otherwise, begin with the block that holds the middle of the first cell.
    size, start = round(size, 6), round(start, 6)
    start -= size * math.ceil((start - 0.5) / size)
    return _Blocks(start, size, math.ceil((cells - 0.5 - start) / size))


@dataclass(frozen=True)
class _OriginalCells(Source):
    """The DEM on its original cells, which reads the middle cell of each block."""

    enlarged: Source
    rows: _Blocks
    columns: _Blocks

    def read(self, window: Window) -> Values:
        side = max(1, int(MAX_READ_SIDE / max(self.rows.size, self.columns.size)))
        return read_in_pieces(self._read_middles, self, window, side=side)

    def _read_middles(self, piece: Window) -> Values:
        rows = _middle_cells(self.rows, piece.rows, self.enlarged.grid.height)
        columns = _middle_cells(self.columns, piece.columns, self.enlarged.grid.width)
        top, left = int(rows[0]), int(columns[0])
        needed = Window(top, left, int(rows[-1]) - top + 1, int(columns[-1]) - left + 1)
        return self.enlarged.read(needed).take(rows - top, axis=1).take(columns - left, axis=2)


def _middle_cells(blocks: _Blocks, numbers: NDArray, cells: int) -> NDArray[np.int64]:
    return np.clip(blocks.start + (numbers + 0.5) * blocks.size, 0, cells - 1).astype(np.int64)
