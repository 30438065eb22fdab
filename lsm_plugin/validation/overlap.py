"""Cells counted by class and disturbance, once, on a coarse grid of squares."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Bytes
from ..core.errors import InputError
from ..core.job import Job
from ..core.kernels import kernel
from ..mapping.codes import read_codes
from ..raster.classes import CLASSES
from ..raster.grid import Grid, Window
from ..raster.runner import scan
from ..raster.source import NO_CODE, Source

Counts = NDArray[np.int64]
Part = tuple[int, int, NDArray[np.int32]]
SQUARES = 96  # along the longer side
UNOBSERVED = 2  # after undisturbed and disturbed


@dataclass(frozen=True)
class Squares:
    """Equal squares of ground over a window."""

    window: Window
    metres: float
    per_row: float
    per_column: float

    @classmethod
    def over(cls, grid: Grid, window: Window, block_metres: float = 0) -> Squares:
        """A block of `block_metres`, if given, is whole squares, and so is half of it."""
        width, height = grid.cell_metres
        metres = max(window.width * width, window.height * height) / SQUARES
        metres = math.ceil(metres / max(width, height)) * max(width, height)
        if block_metres:
            half = block_metres / 2
            metres = max(half / max(1, round(half / metres)), metres / 4)
        return cls(window, metres, height / metres, width / metres)

    def of_cells(self, window: Window) -> tuple[Counts, Counts]:
        rows = (window.rows - self.window.row + 0.5) * self.per_row
        columns = (window.columns - self.window.column + 0.5) * self.per_column
        return rows.astype(np.int64), columns.astype(np.int64)

    def window_around(self, occupied: NDArray[np.bool_]) -> Window:
        rows, columns = (
            np.flatnonzero((square >= held[0]) & (square <= held[-1]))
            for square, held in zip(
                self.of_cells(self.window),
                (np.flatnonzero(occupied.any(axis=1)), np.flatnonzero(occupied.any(axis=0))),
                strict=True,
            )
        )
        top, left = self.window.row + int(rows[0]), self.window.column + int(columns[0])
        return Window(top, left, len(rows), len(columns))


class Tally:
    """Cells by square and by key. A key of NO_CODE is not counted."""

    def __init__(self, squares: Squares, *shape: int) -> None:
        rows, columns = squares.of_cells(squares.window)
        self.squares, self._keys = squares, math.prod(shape)
        self.counts = np.zeros((rows[-1] + 1, columns[-1] + 1, *shape), np.int64)

    def part(self, tile: Window, keys: Bytes) -> Part | None:
        """One tile's counts, for `add`. Threads may call this at once."""
        window = tile.overlap(self.squares.window)
        if window is None:
            return None
        rows, columns = self.squares.of_cells(window)
        edges = np.searchsorted(columns, np.arange(columns[0], columns[-1] + 2))
        counts = np.zeros((rows[-1] - rows[0] + 1, len(edges) - 1, NO_CODE + 1), np.int32)
        _count(np.ascontiguousarray(keys[window.within(tile)]), rows - rows[0], edges, counts)
        return rows[0], columns[0], counts[..., : self._keys]

    def add(self, part: Part | None) -> None:
        if part:
            row, column, counts = part
            here = self.counts[row : row + counts.shape[0], column : column + counts.shape[1]]
            here += counts.reshape(here.shape)


@dataclass(frozen=True)
class Counted:
    """One footprint on one kind of ground."""

    squares: Squares
    counts: Counts
    """Square rows x square columns x class x (undisturbed, disturbed)."""
    coverage: float = 1
    """The share of the classified cells that the footprint observed."""


def count_footprint(
    classes: Source, footprint: Source, domain: Source | None, block_metres: float, job: Job
) -> tuple[Counted, Counted | None]:
    """On all observed ground, and inside the domain if there is one."""
    grid = classes.grid
    whole = Squares.over(grid, grid.whole, block_metres)
    counts = count_overlap(classes, footprint, domain, whole, job)

    def counted(masked: bool) -> Counted:
        def chosen(counts: Counts) -> Counts:
            return counts[..., 1, :] if masked else counts[..., 0, :] + counts[..., 1, :]

        squares, tally = whole, chosen(counts)
        seen = tally[..., :UNOBSERVED].sum(axis=(2, 3))
        if not seen.any():
            raise InputError(
                "Layers '{classes}' and '{other}' have no cell with data in common. "
                "Check their extents, CRSs and nodata values.",
                classes=classes.name,
                other=domain.name if masked and domain else footprint.name,
            )
        coverage = float(seen.sum() / tally.sum())
        closer = Squares.over(grid, whole.window_around(seen > 0), block_metres)
        # Ground that fills a small part of the raster needs finer squares.
        if closer.metres < whole.metres / 2:
            squares = closer
            tally = chosen(count_overlap(classes, footprint, domain, closer, job.quiet))
        return Counted(squares, tally[..., :UNOBSERVED], coverage)

    return counted(False), counted(True) if domain else None


def count_overlap(
    classes: Source, footprint: Source, domain: Source | None, squares: Squares, job: Job
) -> Counts:
    """Cells by square row and column, class, in the domain or not, and what was seen there."""
    tally = Tally(squares, CLASSES, 2, UNOBSERVED + 1)

    def count(tile: Window) -> Part | None:
        keys = read_codes(classes, tile, CLASSES)
        inside = read_codes(domain, tile, 1) if domain else np.ones_like(keys)
        keys = keys.reshape(-1)
        _make_keys(keys, read_codes(footprint, tile, 1).ravel(), inside.ravel())
        return tally.part(tile, keys.reshape(tile.shape))

    for part in scan(
        count, classes.grid, job, wanted=lambda tile: tile.overlap(squares.window) is not None
    ):
        tally.add(part)
    return tally.counts


@kernel
def _make_keys(classes: Bytes, footprint: Bytes, domain: Bytes) -> None:
    for n in range(len(classes)):
        seen = min(footprint[n], np.uint8(UNOBSERVED))
        key = np.uint8(6 * (classes[n] - 1) + 3 * (domain[n] == 1) + seen)
        classes[n] = key if classes[n] <= CLASSES else np.uint8(NO_CODE)


@kernel
def _count(keys: Bytes, rows: NDArray, edges: NDArray, counts: NDArray) -> None:
    for row in range(len(keys)):
        for square in range(len(edges) - 1):
            tally = counts[rows[row], square]
            for key in keys[row, edges[square] : edges[square + 1]]:
                tally[key] += 1
