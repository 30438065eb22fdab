"""Cell centres as metres on a plane, for measuring distances."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles
from .grid import Grid, Window, transform_points

LATTICE = 16  # cells between exactly projected centres


@dataclass(frozen=True)
class Plane:
    """The grid's own plane, or a local one where the grid is not true to scale."""

    grid: Grid
    crs: str | None

    @classmethod
    def of(cls, grid: Grid) -> Plane:
        return cls(grid, None if grid.true_to_scale else grid.local_plane())

    def project(self, x: Doubles, y: Doubles) -> Doubles:
        if self.crs:
            return transform_points(x, y, self.grid.crs, self.crs).T
        return np.array([x - self.grid.west, y - self.grid.north]) * self.grid.metres_per_unit[0]

    def outline(self) -> tuple[Doubles, Doubles]:
        """The least and the greatest x and y of the grid."""
        west, south, east, north = self.grid.bounds
        corners = self.project(np.array([west, west, east, east]), np.array([south, north] * 2))
        return corners.min(axis=1), corners.max(axis=1)

    def centres(self, window: Window) -> tuple[Doubles, Doubles]:
        if not self.crs:
            x, y = self.grid.centres(window.rows, window.columns)
            across, down = self.project(x, x)[0], self.project(y, y)[1]
            return np.broadcast_to(across, window.shape), np.broadcast_to(
                down[:, None], window.shape
            )
        rows, above, down = lattice(window.rows, LATTICE)
        columns, before, across = lattice(window.columns, LATTICE)
        x, y = self.grid.centres(*np.meshgrid(rows, columns, indexing="ij"))
        nodes = self.project(x.ravel(), y.ravel()).reshape(2, *x.shape)
        lines = nodes[:, :, before] + across * np.diff(nodes, axis=2)[:, :, before]
        cells = np.diff(lines, axis=1).take(above, axis=1)
        cells *= down[:, None]
        cells += lines.take(above, axis=1)
        return cells[0], cells[1]


def box_around(x: Doubles, y: Doubles) -> tuple[Doubles, Doubles]:
    """The least and the greatest x and y of a window's centres, which lie on its rim."""
    rim = np.array([np.concatenate([v[0], v[-1], v[:, 0], v[:, -1]]) for v in (x, y)])
    return rim.min(axis=1), rim.max(axis=1)


def lattice(cells: NDArray[np.int64], step: int) -> tuple[NDArray, NDArray, Doubles]:
    """The nodes around some rows or columns, the node before each, and its share of the way on."""
    before, past = np.divmod(cells, step)
    return np.arange(before[0], before[-1] + 2) * step, before - before[0], past / step
