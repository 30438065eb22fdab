"""What a wide moving window sees: a plane fitted by least squares, and the extreme heights."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from ..core.arrays import Integers
from ..core.kernels import kernel
from ..raster.grid import Grid
from ..raster.source import Values
from ..raster.true_north import gradient_correction
from ..raster.window import Window

# Heights are summed as whole numbers of these steps, so that no sum depends on where a tile starts.
STEPS_PER_METRE = 4096
RIDGE = 1e-9  # keeps the fit defined where a window's cells lie on one line


def radius_in_cells(radius_metres: float, grid: Grid) -> tuple[int, int]:
    """Convert a window's radius to whole columns and rows, at least one of each."""
    across, down = (max(1, round(radius_metres / side)) for side in grid.cell_metres)
    return across, down


@dataclass(frozen=True, kw_only=True)
class WideTile:
    """The heights of one tile, with enough ground around it for the widest window."""

    heights: Values
    """In metres, over `window` grown by `halo` cells."""
    grid: Grid
    window: Window
    halo: int
    askew: bool
    """Whether gradients along the grid's rows and columns must be corrected to true north."""


class WideWindow:
    """A rectangular window of one radius, centred in turn on each cell of a tile.

    Each property has a value for every cell of the tile, in metres unless it says otherwise. The
    costly ones are computed once. (Before Python 3.12, `cached_property` would make all threads
    wait for each other.)
    """

    def __init__(self, tile: WideTile, radius_metres: float) -> None:
        self.radius_cells = radius_in_cells(radius_metres, tile.grid)
        self._tile = tile
        self._without_halo = tile.window.slices_in(tile.window.grown(tile.halo))
        self._fitted: Values | None = None
        self._maxima: dict[int, Values] = {}

    @property
    def height(self) -> Values:
        """The height of the centre cell."""
        return self._tile.heights[self._without_halo]

    @property
    def cell_metres(self) -> Values:
        """The width and the length of a cell: two columns, with a value for each row."""
        return self._tile.grid.cell_metres_by_row[:, self._tile.window.rows, None].astype(
            np.float32
        )

    @property
    def smoothed(self) -> Values:
        """The height of the fitted plane at the centre cell."""
        return self._planes()[0][self._without_halo]

    @property
    def smoothed_twice(self) -> Values:
        """The smoothed surface, smoothed again. This needs a halo of two radii."""
        return _fit_planes(self._planes()[0], *self.radius_cells)[0][self._without_halo]

    @property
    def gradient(self) -> tuple[Values, Values]:
        """The rise of the fitted plane per metre, towards the east and towards the south."""
        tile = self._tile
        _, per_column, per_row = self._planes()
        cell_x, cell_y = self.cell_metres
        east = per_column[self._without_halo] / cell_x
        south = per_row[self._without_halo] / cell_y
        if tile.askew:
            east, south = (gradient_correction(tile.grid, tile.window) * [east, south]).sum(axis=1)
        return east, south

    @property
    def highest(self) -> Values:
        """The greatest height in the window, ignoring voids."""
        return self._maximum(sign=1)

    @property
    def lowest(self) -> Values:
        """The least height in the window, ignoring voids."""
        return -self._maximum(sign=-1)

    def _planes(self) -> Values:
        if self._fitted is None:
            self._fitted = _fit_planes(self._tile.heights, *self.radius_cells)
        return self._fitted

    def _maximum(self, sign: int) -> Values:
        if sign not in self._maxima:
            across, down = self.radius_cells
            without_voids = np.fmax(sign * self._tile.heights, -np.inf)
            maxima = ndimage.maximum_filter(without_voids, (2 * down + 1, 2 * across + 1))
            self._maxima[sign] = maxima[self._without_halo]
        return self._maxima[sign]


@kernel
def _fit_planes(heights: Values, across: int, down: int) -> Values:
    """Fit a plane to each window: its height at the centre, and its rise per column and per row.

    Unlike a mean, a plane is not biased by an edge or a void in the window. Running sums make the
    time independent of the window's size.
    """
    rows, width = heights.shape
    out = np.full((3, rows, width), np.nan, np.float32)
    # For each column, over the window's rows y and heights z: the sums of 1, y, y², z and zy.
    column_sums = np.zeros((5, width), np.int64)
    for row in range(-down, rows):
        # One row enters the window, and one leaves it.
        for y, sign in ((row + down, 1), (row - down - 1, -1)):
            if 0 <= y < rows:
                _add_row(heights[y], y, sign, column_sums)
        if row >= 0:
            _fit_row(heights[row], row, across, column_sums, out[:, row])
    return out


@kernel
def _add_row(heights: Values, y: int, sign: int, column_sums: Integers) -> None:
    for x in range(len(heights)):
        if not np.isnan(heights[x]):
            z = sign * np.int64(np.rint(heights[x] * STEPS_PER_METRE))
            column_sums[0, x] += sign
            column_sums[1, x] += sign * y
            column_sums[2, x] += sign * y * y
            column_sums[3, x] += z
            column_sums[4, x] += z * y


@kernel
def _fit_row(heights: Values, y: int, across: int, column_sums: Integers, out: Values) -> None:
    """Slide the window along a row. `n` counts its cells, `sx` sums x, `sxy` sums xy, and so on."""
    n = sx = sy = sxx = sxy = syy = sz = szx = szy = 0
    for x in range(-across, len(heights)):
        # One column enters the window, and one leaves it.
        for column, sign in ((x + across, 1), (x - across - 1, -1)):
            if 0 <= column < len(heights):
                count = sign * column_sums[0, column]
                ys = sign * column_sums[1, column]
                zs = sign * column_sums[3, column]
                n += count
                sx += count * column
                sxx += count * column * column
                sy += ys
                sxy += ys * column
                syy += sign * column_sums[2, column]
                sz += zs
                szx += zs * column
                szy += sign * column_sums[4, column]
        if x < 0 or np.isnan(heights[x]):
            continue
        # Move the origin to the centre cell, still in whole numbers, and then to the cells' mean.
        offset_x, offset_y = sx - n * x, sy - n * y
        per_cell = 1 / n
        xx = (sxx - 2 * x * sx + n * x * x) - offset_x * (offset_x * per_cell) + RIDGE
        yy = (syy - 2 * y * sy + n * y * y) - offset_y * (offset_y * per_cell) + RIDGE
        xy = (sxy - x * sy - y * sx + n * x * y) - offset_x * (offset_y * per_cell)
        mean = sz * per_cell
        zx = (szx - x * sz) - mean * offset_x
        zy = (szy - y * sz) - mean * offset_y
        # Solve the normal equations by Cramer's rule.
        per_determinant = 1 / (xx * yy - xy * xy)
        east = (zx * yy - zy * xy) * per_determinant
        south = (zy * xx - zx * xy) * per_determinant
        centre = mean - (east * offset_x + south * offset_y) * per_cell
        out[0, x] = centre * (1 / STEPS_PER_METRE)
        out[1, x] = east * (1 / STEPS_PER_METRE)
        out[2, x] = south * (1 / STEPS_PER_METRE)
