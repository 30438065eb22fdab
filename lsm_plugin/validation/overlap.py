"""Cells counted by class and disturbance, once, on a coarse grid of squares."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.job import Job
from ..core.kernels import kernel
from ..mapping.classify import CLASSES
from ..raster.grid import Grid, Window
from ..raster.runner import scan
from ..raster.source import Source
from .masks import read_codes

Bytes = NDArray[np.uint8]

SQUARES = 96  # along the longer side
KEYS = 4 * CLASSES + 1  # the last is for cells that do not count


@dataclass(frozen=True)
class Squares:
    """Equal squares of ground over a window."""

    window: Window
    metres: float
    per_row: float
    per_column: float

    @classmethod
    def over(cls, grid: Grid, window: Window, block_metres: float = 0) -> Squares:
        """A block of `block_metres`, if given, is a whole number of squares."""
        width, height = grid.cell_metres
        metres = max(window.width * width, window.height * height) / SQUARES
        metres = math.ceil(metres / max(width, height)) * max(width, height)
        if block_metres:
            metres = max(block_metres / max(1, round(block_metres / metres)), metres / 4)
        return cls(window, metres, height / metres, width / metres)

    def of_cells(self, window: Window) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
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


def count_overlap(
    classes: Source, footprint: Source, domain: Source | None, squares: Squares, job: Job
) -> NDArray[np.int64]:
    """Observed cells by square row and column, class, in the domain or not, disturbed or not."""

    def count(tile: Window) -> tuple[int, int, NDArray[np.int32]]:
        window = tile.overlap(squares.window) or tile
        rows, columns = squares.of_cells(window)
        codes = read_codes(classes, window, CLASSES)
        inside = read_codes(domain, window, 1) if domain else np.ones_like(codes)
        edges = np.searchsorted(columns, np.arange(columns[0], columns[-1] + 2))
        counts = np.zeros((rows[-1] - rows[0] + 1, len(edges) - 1, KEYS), np.int32)
        _count(codes, read_codes(footprint, window, 1), inside, rows - rows[0], edges, counts)
        return rows[0], columns[0], counts

    rows, columns = squares.of_cells(squares.window)
    total = np.zeros((rows[-1] + 1, columns[-1] + 1, KEYS), np.int64)
    for row, column, counts in scan(
        count, classes.grid, job, wanted=lambda tile: tile.overlap(squares.window) is not None
    ):
        total[row : row + counts.shape[0], column : column + counts.shape[1]] += counts
    return total[..., :-1].reshape(*total.shape[:2], CLASSES, 2, 2)


@kernel
def _count(
    classes: Bytes, footprint: Bytes, domain: Bytes, rows: NDArray, edges: NDArray, counts: NDArray
) -> None:
    keys = np.empty(classes.shape[1], np.uint8)
    for row in range(len(classes)):
        code, disturbed, inside = classes[row], footprint[row], domain[row]
        for n in range(len(keys)):
            key = np.uint8(4 * (code[n] - 1) + 2 * (inside[n] == 1) + disturbed[n])
            counted = (code[n] <= CLASSES) & (disturbed[n] <= 1)
            keys[n] = key if counted else np.uint8(KEYS - 1)
        for square in range(len(edges) - 1):
            tally = counts[rows[row], square]
            for key in keys[edges[square] : edges[square + 1]]:
                tally[key] += 1
