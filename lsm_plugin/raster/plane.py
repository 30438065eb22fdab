"""Positions on a grid as metres on a flat plane, in which distances can be measured."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..core.arrays import Doubles, Integers
from .crs import transform_points
from .grid import Grid
from .lattice import interpolate_from_lattice
from .window import Window

LATTICE_SPACING = 16  # cells between the centres that are projected exactly


@dataclass(frozen=True)
class Plane:
    """A plane in metres for one grid, with x to the east and y to the north."""

    grid: Grid
    crs: str | None
    """The local projection, as WKT. None if the grid's own CRS is true to scale, and serves."""

    @classmethod
    def of(cls, grid: Grid) -> Plane:
        """Choose the plane for a grid."""
        return cls(grid, None if grid.true_to_scale else grid.local_crs())

    def project(self, x: Doubles, y: Doubles) -> Doubles:
        """Convert points from the grid's CRS to the plane, with the shape (2, points)."""
        if self.crs:
            return transform_points(x, y, self.grid.crs, self.crs).T
        return np.array([x - self.grid.west, y - self.grid.north]) * self.grid.metres_per_unit[0]

    def bounding_box(self) -> tuple[Doubles, Doubles]:
        """Return the box around the grid's corners: the lowest x and y, and the highest."""
        west, south, east, north = self.grid.bounds
        corners = self.project(np.array([west, west, east, east]), np.array([south, north] * 2))
        return corners.min(axis=1), corners.max(axis=1)

    def centres(self, window: Window) -> tuple[Doubles, Doubles]:
        """Return the x and the y of a window's cell centres, as arrays of the window's shape."""
        if self.crs:
            x, y = interpolate_from_lattice(self._project_cells, window, LATTICE_SPACING)
            return x, y
        # Here x depends on the column alone and y on the row, so each is converted only once.
        x, y = self.grid.centres(window.rows, window.columns)
        x, y = self.project(x, x)[0], self.project(y, y)[1]
        return np.broadcast_to(x, window.shape), np.broadcast_to(y[:, None], window.shape)

    def _project_cells(self, rows: Integers, columns: Integers) -> Doubles:
        return self.project(*self.grid.centres(rows, columns))


def box_around(x: Doubles, y: Doubles) -> tuple[Doubles, Doubles]:
    """Return the box around the result of `Plane.centres`: the lowest x and y, and the highest."""
    # The extremes lie on the window's edges, so the rest need not be searched.
    edges = np.array(
        [np.concatenate([axis[0], axis[-1], axis[:, 0], axis[:, -1]]) for axis in (x, y)]
    )
    return edges.min(axis=1), edges.max(axis=1)
