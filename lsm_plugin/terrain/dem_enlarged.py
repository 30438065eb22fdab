"""DEMs that were enlarged by nearest neighbour, so that each real cell is a block of equal ones."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.job import Job
from ..raster.grid import Window
from ..raster.runner import scan
from ..raster.source import Source, Values, read_in_pieces

LEAST_FACTOR = 1.15
LEAST_BLOCKS = 6  # along a side; fewer show no pattern
LONE_STEPS = 0.75  # of the rises; real DEMs have far fewer that level ground follows
SOURCE_PIECE = 1024  # cells; about the most, on a side, that is read at once


class Blocks(NamedTuple):
    """Along rows or along columns, in cells of the enlarged grid."""

    start: float
    size: float
    number: int


def on_real_cells(heights: Source, probes: Values, job: Job) -> Source:
    """Take an enlarged DEM back to its real cells. Any other is returned as it is.

    The factor may be fractional, and differ between rows and columns. `probes` are squares x rows x
    columns of the heights; only if they show blocks is the whole DEM read.
    """
    steps = np.abs(np.diff(probes, axis=1)), np.abs(np.diff(probes, axis=2)).swapaxes(1, 2)
    if not any(map(_is_stepped, steps)):
        return heights
    grid = heights.grid
    changes = np.zeros(grid.height, bool), np.zeros(grid.width, bool)
    for tile, by_row, by_column in scan(partial(_changes, heights), grid, job):
        changes[0][tile.rows] |= by_row
        changes[1][tile.columns] |= by_column
    rows, columns = map(_blocks, changes)
    # Ground that is level in one direction shows no blocks in it.
    if rows and not changes[1].any():
        columns = Blocks(0, rows.size, math.ceil(grid.width / rows.size - 0.01))
    if columns and not changes[0].any():
        rows = Blocks(0, columns.size, math.ceil(grid.height / columns.size - 0.01))
    if not (rows and columns) or max(rows.size, columns.size) < LEAST_FACTOR:
        _warn_of_steps(steps, heights.name, job)
        return heights
    if _are_terraces(steps, max(rows.size, columns.size)):
        return heights
    real = replace(
        grid,
        height=rows.number,
        width=columns.number,
        north=grid.north - rows.start * grid.cell_y,
        west=grid.west + columns.start * grid.cell_x,
        cell_y=grid.cell_y * rows.size,
        cell_x=grid.cell_x * columns.size,
    )
    job.note(
        "'{layer}' was enlarged from coarser cells, so its slopes are steps. Its real cells of "
        "{size:.3g} m are used.",
        layer=heights.name,
        size=max(real.cell_metres),
    )
    return _Thinned(heights.name, real, heights.bands, heights, rows, columns)


def _is_stepped(steps: Values) -> bool:
    """`steps` are squares x steps x lines."""
    return _has_level_lines(steps) or _share_of_lone_steps(steps) > LONE_STEPS


def _has_level_lines(steps: Values) -> bool:
    """Whether whole rows repeat the one before, between rows that differ."""
    changed = np.count_nonzero(steps > 0, axis=2)
    known = np.count_nonzero(steps >= 0, axis=2)
    busy = changed[:, :-1] > np.maximum(known[:, :-1] / 2, 4)
    repeated = (changed[:, 1:] == 0) & (known[:, 1:] > 4)
    return bool(np.count_nonzero(busy & repeated) > 0.1 * np.count_nonzero(busy))


def _share_of_lone_steps(steps: Values) -> float:
    """Of the rises, those that none follows. Single metres are rounding, and do not count."""
    rises = (steps[:, :-1] > 0) & (steps[:, :-1] != 1) & (steps[:, 1:] >= 0)
    count = np.count_nonzero(rises)
    return np.count_nonzero(rises & (steps[:, 1:] == 0)) / count if count >= 100 else 0


def _are_terraces(steps: tuple[Values, ...], size: float) -> bool:
    """A plane in whole metres has risers of one height, which are low or far apart."""
    risers = np.unique(np.concatenate([each[each > 0] for each in steps]))
    return len(risers) == 1 and risers[0].is_integer() and (risers[0] <= 2 or size > 4)


def _warn_of_steps(steps: tuple[Values, ...], layer: str, job: Job) -> None:
    """Blocks that were also reprojected lie in no rows, and cannot be taken back."""
    risers = np.concatenate([each[each > 0] for each in steps])
    terraces = np.unique(risers, return_counts=True)[1].max(initial=0) > len(risers) / 2
    if min(map(_share_of_lone_steps, steps)) > LONE_STEPS and not terraces:
        job.warn(
            "'{layer}' seems to have been reprojected to finer cells by nearest neighbour, which "
            "makes its slopes alternate between flat and steep. Give the original DEM, or "
            "reproject it with bilinear resampling.",
            layer=layer,
        )


def _changes(heights: Source, tile: Window) -> tuple[Window, NDArray, NDArray]:
    """Which rows, and which columns, differ anywhere from the one before."""
    around = heights.read(tile.grown(1))[0]
    own = around[1:-1, 1:-1]
    by_row, by_column = np.abs(own - around[:-2, 1:-1]) > 0, np.abs(own - around[1:-1, :-2]) > 0
    return tile, by_row.any(axis=1), by_column.any(axis=0)


def _blocks(changes: NDArray[np.bool_]) -> Blocks | None:
    """The even blocks whose edges are those changes, if there are such."""
    edges, cells = np.flatnonzero(changes), len(changes)
    if len(edges) < LEAST_BLOCKS:
        return None
    gaps = np.diff(edges)
    # A longer gap spans blocks that are level or void.
    single = gaps <= gaps.min() + 1
    usual = gaps[single].mean()
    if usual < LEAST_FACTOR:
        return Blocks(0, 1, cells)
    numbers = np.cumsum(np.append(0, np.where(single, 1, np.rint(gaps / usual))))
    size, start = np.polyfit(numbers, edges, 1)
    if np.abs(start + size * numbers - edges).max() > 0.75:
        return None
    # Most often the extent was kept, and then the real cells are known exactly.
    exact = cells / max(1, round(cells / size))
    if np.abs(exact * (numbers + round(start / exact)) - edges).max() <= 0.5 + 1e-6:
        return Blocks(0, exact, round(cells / exact))
    size, start = round(size, 6), round(start, 6)
    start -= size * math.ceil((start - 0.5) / size)
    return Blocks(start, size, math.ceil((cells - 0.5 - start) / size))


@dataclass(frozen=True)
class _Thinned(Source):
    """The middle cell of each block."""

    inner: Source
    rows: Blocks
    columns: Blocks

    def read(self, window: Window) -> Values:
        side = max(1, int(SOURCE_PIECE / max(self.rows.size, self.columns.size)))
        return read_in_pieces(self._thin, self, window, side)

    def _thin(self, piece: Window) -> Values:
        rows = _middles(self.rows, piece.rows, self.inner.grid.height)
        columns = _middles(self.columns, piece.columns, self.inner.grid.width)
        top, left = int(rows[0]), int(columns[0])
        needed = Window(top, left, int(rows[-1]) - top + 1, int(columns[-1]) - left + 1)
        return self.inner.read(needed).take(rows - top, axis=1).take(columns - left, axis=2)


def _middles(blocks: Blocks, numbers: NDArray, cells: int) -> NDArray[np.int64]:
    return np.clip(blocks.start + (numbers + 0.5) * blocks.size, 0, cells - 1).astype(np.int64)
