"""Counting a raster's cells on a coarse grid of squares.

A raster is read only once. Blocks of any size can then be summed from its squares, of which there
are about ten thousand however large the raster is.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..core.arrays import Bytes, Integers, Mask
from ..core.kernels import kernel
from ..raster.grid import Grid
from ..raster.source import NO_CODE
from ..raster.window import Window

SQUARES_PER_SIDE = 96  # along the longer side of the window
MAX_REFINEMENT = 4  # how many times finer the squares may get to fit a small block size


@dataclass(frozen=True)
class SquareGrid:
    """Equal squares of ground laid over a window. A cell belongs to the square under its centre."""

    window: Window
    metres: float
    """The side of a square."""
    squares_per_row: float
    """The height of a cell, as a share of that side."""
    squares_per_column: float
    """The width of a cell, likewise."""

    @classmethod
    def over(cls, grid: Grid, window: Window, block_metres: float = 0) -> SquareGrid:
        """Lay squares over a window of a grid.

        If `block_metres` is given, the squares divide half of it evenly where they can, so that
        blocks of half, once and twice that size are whole squares.
        """
        cell_width, cell_height = grid.cell_metres
        cell_side = max(cell_width, cell_height)
        extent = max(window.width * cell_width, window.height * cell_height)
        metres = math.ceil(extent / SQUARES_PER_SIDE / cell_side) * cell_side
        if block_metres:
            half_block = block_metres / 2
            fitted = half_block / max(1, round(half_block / metres))
            metres = max(fitted, metres / MAX_REFINEMENT)
        return cls(window, metres, cell_height / metres, cell_width / metres)

    def indices(self, window: Window) -> tuple[Integers, Integers]:
        """Return the row of squares for each row of a window, and likewise for its columns."""
        rows = (window.rows - self.window.row + 0.5) * self.squares_per_row
        columns = (window.columns - self.window.column + 0.5) * self.squares_per_column
        return rows.astype(np.int64), columns.astype(np.int64)

    def covers(self, tile: Window) -> bool:
        """Tell whether any cell of a tile lies in a square."""
        return tile.intersection(self.window) is not None

    def window_around(self, occupied: Mask) -> Window:
        """Return the smallest window of cells that holds all the occupied squares."""

        def span(squares: Integers, is_occupied: ArrayLike) -> tuple[int, int]:
            first, last = np.flatnonzero(is_occupied)[[0, -1]]
            cells = np.flatnonzero((squares >= first) & (squares <= last))
            return int(cells[0]), len(cells)

        square_rows, square_columns = self.indices(self.window)
        top, height = span(square_rows, occupied.any(axis=1))
        left, width = span(square_columns, occupied.any(axis=0))
        return Window(self.window.row + top, self.window.column + left, height, width)


class TileCounts(NamedTuple):
    """The counts of one tile, in the squares that it touches."""

    first_row: int
    first_column: int
    counts: NDArray[np.int32]
    """Square rows x square columns x keys."""


class SquareCounter:
    """A contingency table for each square, filled one tile at a time.

    The caller packs each cell's place in the table into one byte, its key. The key is the flat
    (row-major) index into `table_shape`: in a table of shape (5, 2, 3), the entry [a, b, c] has
    the key (a * 2 + b) * 3 + c. So a table has at most 255 entries. Cells whose key is NO_CODE
    (255) are not counted.
    """

    def __init__(self, squares: SquareGrid, table_shape: tuple[int, ...]) -> None:
        rows, columns = squares.indices(squares.window)
        self.squares = squares
        self.counts = np.zeros((rows[-1] + 1, columns[-1] + 1, *table_shape), np.int64)
        self._table_size = math.prod(table_shape)

    def count_tile(self, tile: Window, keys: Bytes) -> TileCounts | None:
        """Count one tile's keys, for `add`. It changes nothing, so it is safe in threads."""
        window = tile.intersection(self.squares.window)
        if window is None:
            return None
        rows, columns = self.squares.indices(window)
        column_edges = np.searchsorted(columns, np.arange(columns[0], columns[-1] + 2))
        counts = np.zeros((rows[-1] - rows[0] + 1, len(column_edges) - 1, NO_CODE + 1), np.int32)
        keys = np.ascontiguousarray(keys[window.slices_in(tile)])
        _count_keys(keys, rows - rows[0], column_edges, counts)
        return TileCounts(rows[0], columns[0], counts[..., : self._table_size])

    def add(self, tile_counts: TileCounts | None) -> None:
        """Add the result of `count_tile` to `counts`."""
        if tile_counts:
            row, column, counts = tile_counts
            totals = self.counts[row : row + counts.shape[0], column : column + counts.shape[1]]
            totals += counts.reshape(totals.shape)


@kernel
def _count_keys(keys: Bytes, square_rows: NDArray, column_edges: NDArray, counts: NDArray) -> None:
    """`column_edges` has the first column of cells in each square, then the end of the last."""
    for row in range(len(keys)):
        for square in range(len(column_edges) - 1):
            table = counts[square_rows[row], square]
            for key in keys[row, column_edges[square] : column_edges[square + 1]]:
                table[key] += 1
