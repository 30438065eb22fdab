"""Terrain over wider windows: a plane fitted by least squares, and the window's extremes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ..core.errors import InputError
from ..core.kernels import kernel
from ..raster.bands import Band
from ..raster.grid import Window
from ..raster.source import Derived, Source, Values
from ..raster.true_north import gradient_correction, is_askew

STEPS = 4096  # to a metre; sums of whole numbers do not depend on where a tile starts
FINEST = 2.0  # metres


def neighbourhood(heights: Source, bands: Sequence[Band]) -> Source:
    """Each band is named for a measure and the window's reach from its centre, as 'tpi_100m'."""
    grid, wanted = heights.grid, [band.name.rpartition("_")[::2] for band in bands]
    if min(grid.cell_metres) < FINEST:
        raise InputError(
            "The cells of layer '{layer}' are too fine for factors such as '{factor}'. Give a "
            "cell size (CELL_SIZE) of {least:g} m or more.",
            layer=heights.name,
            factor=bands[0].name,
            least=FINEST,
        )
    reach = {
        scale: [max(1, round(int(scale[:-1]) / side)) for side in grid.cell_metres]
        for _, scale in wanted
    }
    halo = max(max(reach[scale]) * (2 if kind == "curvature" else 1) for kind, scale in wanted)
    askew = is_askew(grid)

    def derive(window: Window, values: Values) -> Values:
        ground, inner = values[0], window.within(window.grown(halo))
        cell_x, cell_y = grid.row_metres[:, window.rows, None].astype(np.float32)

        @cache
        def plane(scale: str) -> Values:
            return _planes(ground, *reach[scale])

        @cache
        def highest(scale: str, sign: int) -> Values:
            size = [2 * cells + 1 for cells in reach[scale][::-1]]
            return ndimage.maximum_filter(np.fmax(sign * ground, -np.inf), size)[inner]

        out = np.empty((len(wanted), *window.shape), np.float32)
        for layer, (kind, scale) in zip(out, wanted, strict=True):
            if kind == "tpi":
                layer[:] = ground[inner] - plane(scale)[0][inner]
            elif kind == "slope":
                east, south = plane(scale)[1][inner] / cell_x, plane(scale)[2][inner] / cell_y
                if askew:
                    east, south = (gradient_correction(grid, window) * [east, south]).sum(axis=1)
                layer[:] = np.degrees(np.arctan(np.sqrt(east * east + south * south)))
            elif kind == "curvature":
                # Smoothing lowers a dome by half its curvature times the window's variance.
                across, down = (cells * (cells + 1) / 3 for cells in reach[scale])
                lowered = plane(scale)[0][inner] - _planes(plane(scale)[0], *reach[scale])[0][inner]
                layer[:] = 400 * lowered / (across * cell_x**2 + down * cell_y**2)
            elif kind == "relief":
                layer[:] = highest(scale, 1) + 0 * ground[inner] + highest(scale, -1)
            else:
                layer[:] = highest(scale, 1) - ground[inner]
        return out

    return Derived(heights.name, grid, tuple(bands), derive, (heights,), halo)


@kernel
def _planes(heights: Values, across: int, down: int) -> Values:
    """Each window's plane: its height at the centre, and its rise per column and per row.

    Unlike a mean, a plane is not tilted by an edge or a void in the window.
    """
    rows, width = heights.shape
    out = np.full((3, rows, width), np.nan, np.float32)
    # For each column, over the window's rows: the sums of 1, y, y², z and zy.
    columns = np.zeros((5, width), np.int64)
    for row in range(-down, rows):
        for y, sign in ((row + down, 1), (row - down - 1, -1)):
            if 0 <= y < rows:
                _add_row(heights[y], y, sign, columns)
        if row >= 0:
            _fit_row(heights[row], row, across, columns, out[:, row])
    return out


@kernel
def _add_row(heights: Values, y: int, sign: int, columns: NDArray[np.int64]) -> None:
    for x in range(len(heights)):
        if not np.isnan(heights[x]):
            z = sign * np.int64(np.rint(heights[x] * STEPS))
            columns[0, x] += sign
            columns[1, x] += sign * y
            columns[2, x] += sign * y * y
            columns[3, x] += z
            columns[4, x] += z * y


@kernel
def _fit_row(heights: Values, y: int, across: int, columns: NDArray[np.int64], out: Values) -> None:
    n = sx = sy = sxx = sxy = syy = sz = szx = szy = 0
    for x in range(-across, len(heights)):
        for at, sign in ((x + across, 1), (x - across - 1, -1)):
            if 0 <= at < len(heights):
                count, ys, zs = sign * columns[0, at], sign * columns[1, at], sign * columns[3, at]
                n, sx, sxx = n + count, sx + count * at, sxx + count * at * at
                sy, sxy, syy = sy + ys, sxy + ys * at, syy + sign * columns[2, at]
                sz, szx, szy = sz + zs, szx + zs * at, szy + sign * columns[4, at]
        if x < 0 or np.isnan(heights[x]):
            continue
        # About the centre cell, still in whole numbers; then about the window's own middle.
        ux, uy, share = sx - n * x, sy - n * y, 1 / n
        xx = (sxx - 2 * x * sx + n * x * x) - ux * (ux * share) + 1e-9
        yy = (syy - 2 * y * sy + n * y * y) - uy * (uy * share) + 1e-9
        xy = (sxy - x * sy - y * sx + n * x * y) - ux * (uy * share)
        mean = sz * share
        zx, zy = (szx - x * sz) - mean * ux, (szy - y * sz) - mean * uy
        scale = 1 / (xx * yy - xy * xy)
        east, south = (zx * yy - zy * xy) * scale, (zy * xx - zx * xy) * scale
        out[0, x] = (mean - (east * ux + south * uy) * share) * (1 / STEPS)
        out[1, x], out[2, x] = east * (1 / STEPS), south * (1 / STEPS)
