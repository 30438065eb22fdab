"""A rectangle of cells, such as a tile."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Integers, Mask


class Window(NamedTuple):
    """A rectangle of cells, given by its top left cell and its size.

    A window may reach beyond its grid, so `row` and `column` may be negative.
    """

    row: int
    column: int
    height: int
    width: int

    @property
    def shape(self) -> tuple[int, int]:
        """The shape of an array that covers the window: rows, columns."""
        return self.height, self.width

    @property
    def rows(self) -> Integers:
        """The numbers of the window's rows in its grid."""
        return np.arange(self.row, self.row + self.height, dtype=np.int64)

    @property
    def columns(self) -> Integers:
        """The numbers of the window's columns in its grid."""
        return np.arange(self.column, self.column + self.width, dtype=np.int64)

    def grown(self, cells: int) -> Window:
        """Return the window with a margin of `cells` added on all four sides."""
        return Window(
            self.row - cells, self.column - cells, self.height + 2 * cells, self.width + 2 * cells
        )

    def shifted(self, rows: int, columns: int) -> Window:
        """Return the window moved down by `rows` and to the right by `columns`."""
        return Window(self.row + rows, self.column + columns, self.height, self.width)

    def intersection(self, other: Window) -> Window | None:
        """Return the cells that lie in both windows, or None if there are none."""
        row, column = max(self.row, other.row), max(self.column, other.column)
        height = min(self.row + self.height, other.row + other.height) - row
        width = min(self.column + self.width, other.column + other.width) - column
        return Window(row, column, height, width) if height > 0 and width > 0 else None

    def slices_in(self, outer: Window) -> tuple[slice, slice]:
        """Return the row and column slices of this window in an array that covers `outer`.

        The window must lie wholly inside `outer`.
        """
        row, column = self.row - outer.row, self.column - outer.column
        return slice(row, row + self.height), slice(column, column + self.width)

    def covering_blocks(self, height: int, width: int, *, limit: Window) -> list[Window]:
        """Return the blocks of a fixed size that cover this window, row by row, cut to `limit`.

        The blocks are counted from row 0 and column 0, so all windows share the same ones.
        """
        blocks = (
            Window(row, column, height, width).intersection(limit)
            for row in range(self.row // height * height, self.row + self.height, height)
            for column in range(self.column // width * width, self.column + self.width, width)
        )
        return [block for block in blocks if block]

    def contains(self, rows: NDArray, columns: NDArray) -> Mask:
        """Tell, for each of the given cells, whether it lies in the window."""
        return (
            (rows >= self.row)
            & (rows < self.row + self.height)
            & (columns >= self.column)
            & (columns < self.column + self.width)
        )
