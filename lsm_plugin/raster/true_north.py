"""Corrections for grids whose columns do not point north, or do not cross the rows squarely.

This is so in polar stereographic and sinusoidal projections, for example. Slopes, aspects and
areas that were taken straight from the rows and columns would be wrong there.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles, Floats, Integers
from .crs import spatial_reference
from .grid import Grid
from .lattice import interpolate_from_lattice
from .window import Window

LATTICE_SPACING = 32  # cells between those that are measured exactly
MAX_SHEAR = 1.5  # degrees off a right angle; a gradient is then wrong by about 1%

# The meridian convergence is the angle between grid north and true north, in degrees. Up to these
# limits it is ignored, as it is by every GIS.
MAX_CONVERGENCE = 10.0  # for national grids, of which Krovak's reaches 9.6
MAX_CONVERGENCE_UTM = 20.0  # for a zone that serves a whole country, as zone 33 does Norway
MAX_CONVERGENCE_POLAR = 1.0


def is_askew(grid: Grid) -> bool:
    """Tell whether a grid is so rotated or sheared on the ground that gradients need correcting.

    UTM and national grids are not askew, and nor are grids in degrees or in Mercator.
    """
    reference = spatial_reference(grid.crs)
    if not reference.IsProjected():
        return False
    corner_rows, corner_columns = np.meshgrid([0, grid.height - 1], [0, grid.width - 1])
    east, south = _metres_per_step(grid, corner_rows.ravel(), corner_columns.ravel())
    # As complex numbers, whose angle is 0 if a row runs due east or a column due south.
    along_row = east[0] + 1j * south[0]
    along_column = south[1] - 1j * east[1]
    with np.errstate(invalid="ignore"):
        convergence = np.abs(np.angle(along_column, deg=True))
        shear = np.abs(np.angle(along_row / along_column, deg=True))
    limit = _max_convergence(reference.GetAttrValue("PROJECTION") or "")
    return bool(np.any(convergence > limit) or np.any(shear > MAX_SHEAR))


def gradient_correction(grid: Grid, window: Window) -> Floats:
    """Compute, for each cell of a window, the matrix that turns a gradient into the true one.

    The matrix takes the rise along a row and down a column, each per metre of
    `grid.cell_metres_by_row`. It gives the rise per metre on the ground towards the east and the
    south. The result has the shape (2, 2, rows, columns).
    """

    def per_cell_to_per_metre(rows: Integers, columns: Integers) -> Floats:
        # Gradients transform by the inverse of the transposed Jacobian.
        (a, b), (c, d) = _metres_per_step(grid, rows, columns)
        return (np.array([[d, -c], [-b, a]]) / (a * d - b * c)).astype(np.float32)

    matrices = interpolate_from_lattice(per_cell_to_per_metre, window, LATTICE_SPACING)
    matrices *= grid.cell_metres_by_row[:, window.rows, None].astype(np.float32)
    return np.ascontiguousarray(matrices)


def row_areas(grid: Grid) -> Doubles:
    """Compute the area in m² of a cell in each row, also where cells are parallelograms."""
    if not is_askew(grid):
        return grid.cell_metres_by_row.prod(axis=0)
    middle_column = np.full(grid.height, grid.width // 2)
    (a, b), (c, d) = _metres_per_step(grid, grid.whole.rows, middle_column)
    return np.abs(a * d - b * c)


def _max_convergence(projection: str) -> float:
    if projection == "Transverse_Mercator":
        return MAX_CONVERGENCE_UTM
    return MAX_CONVERGENCE_POLAR if projection.startswith("Polar") else MAX_CONVERGENCE


def _metres_per_step(grid: Grid, rows: NDArray, columns: NDArray) -> Doubles:
    """Compute the Jacobian of the grid at the given cells, with the shape (2, 2, cells).

    The first axis is metres east and metres south. The second is a step to the next column and a
    step to the next row.
    """
    longitude, latitude = grid.lon_lat_radians(*grid.centres(rows, columns))
    with np.errstate(invalid="ignore"):
        sine, cosine = np.sin(longitude), np.cos(longitude)
        # Unit vectors, in Earth-centred coordinates.
        east = [-sine, cosine, 0 * sine]
        south = [np.sin(latitude) * cosine, np.sin(latitude) * sine, -np.cos(latitude)]
    return np.einsum("dxn,sxn->dsn", [east, south], grid.cell_vectors(rows, columns))
