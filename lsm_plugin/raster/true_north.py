"""Projections whose up is not north, or whose rows and columns are not square on the ground."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles
from .grid import Grid, Window, spatial_reference
from .plane import lattice

LATTICE = 32  # cells between those that are measured exactly
MAX_SHEAR = 1.5  # degrees; a gradient is then wrong by about 1%
# Degrees between grid north and true north that are accepted, as every GIS accepts them.
MAX_TURN = 10.0  # national grids: Krovak's reaches 9.6
MAX_TURN_UTM = 20.0  # a zone that serves a whole country, as 33 does Norway
MAX_TURN_POLAR = 1.0


def is_askew(grid: Grid) -> bool:
    """Whether gradients along rows and columns are too far from those to the east and south.

    UTM and national grids are not askew, and nor are degrees or Mercator.
    """
    reference = spatial_reference(grid.crs)
    if not reference.IsProjected():
        return False
    rows, columns = np.meshgrid([0, grid.height - 1], [0, grid.width - 1])
    across, down = _steps(grid, rows.ravel(), columns.ravel()).swapaxes(0, 1)
    along_row, along_column = across[0] + 1j * across[1], down[1] - 1j * down[0]
    with np.errstate(invalid="ignore"):
        turn = np.abs(np.angle(along_column, deg=True))
        shear = np.abs(np.angle(along_row / along_column, deg=True))
    method, allowed = reference.GetAttrValue("PROJECTION") or "", MAX_TURN
    if method == "Transverse_Mercator":
        allowed = MAX_TURN_UTM
    elif method.startswith("Polar"):
        allowed = MAX_TURN_POLAR
    return bool(np.any(turn > allowed) or np.any(shear > MAX_SHEAR))


def gradient_correction(grid: Grid, window: Window) -> NDArray[np.float32]:
    """For each cell, the matrix that makes a gradient true: shape (2, 2, rows, columns).

    It takes the rise along a row and down a column, each per metre of `grid.row_metres`, and gives
    the rise per metre on the ground towards the east and the south.
    """
    rows, above, down = lattice(window.rows, LATTICE)
    columns, before, across = lattice(window.columns, LATTICE)
    nodes = np.meshgrid(rows, columns, indexing="ij")
    (a, b), (c, d) = _steps(grid, nodes[0].ravel(), nodes[1].ravel())
    # The inverse of the transpose, which takes rises per cell to rises per metre.
    exact = (np.array([[d, -c], [-b, a]]) / (a * d - b * c)).astype(np.float32)
    exact = exact.reshape(2, 2, len(rows), len(columns))
    lines = exact[..., before] + across.astype(np.float32) * np.diff(exact, axis=3)[..., before]
    cells = np.diff(lines, axis=2).take(above, axis=2)
    cells *= down[:, None].astype(np.float32)
    cells += lines.take(above, axis=2)
    cells *= grid.row_metres[:, window.rows, None].astype(np.float32)
    return np.ascontiguousarray(cells)


def row_areas(grid: Grid) -> Doubles:
    """The square metres of a cell in each row, also where cells are parallelograms."""
    if not is_askew(grid):
        return grid.row_metres.prod(axis=0)
    (a, b), (c, d) = _steps(grid, grid.whole.rows, np.full(grid.height, grid.width // 2))
    return np.abs(a * d - b * c)


def _steps(grid: Grid, rows: NDArray, columns: NDArray) -> Doubles:
    """Metres east and south (first axis) of one step across and one down (second axis)."""
    longitude, latitude = grid.radians(*grid.centres(rows, columns))
    with np.errstate(invalid="ignore"):
        sine, cosine = np.sin(longitude), np.cos(longitude)
        east = [-sine, cosine, 0 * sine]
        south = [np.sin(latitude) * cosine, np.sin(latitude) * sine, -np.cos(latitude)]
    return np.einsum("dxn,sxn->dsn", [east, south], grid.chords(rows, columns))
