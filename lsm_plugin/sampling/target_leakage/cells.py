"""The cells that stand for the landslides in the tests for target leakage."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from ...core.arrays import Doubles, Indices, Integers
from ...raster.grid import Grid
from ...stats.cell_sampling import sample_cells

CellPairs = Integers
"""An array of shape (n, 2): the row and column of each cell."""

MAX_CELLS = 200_000  # more are thinned at random
TOUCHING_DISTANCE = 1.5  # cells; takes in diagonal neighbours
SAME_COUNT_TOLERANCE = 0.05  # relative difference between the numbers of landslides and cells


@dataclass(frozen=True)
class LandslideCells:
    """Where the landslides are on a grid."""

    covered: CellPairs
    """Every distinct cell that is known to lie on a landslide."""
    centres: CellPairs
    """The most central cell of each landslide. Landslides that share one repeat it."""

    @classmethod
    def of(cls, grid: Grid, x: NDArray, y: NDArray, groups: NDArray | None) -> LandslideCells:
        """Find the cells under points on landslides, leaving out points off the grid.

        `groups` numbers each point's landslide. If it is None, or any number is negative, points
        in touching cells are taken as one landslide.
        """
        rows, columns = grid.cells_at(x, y)
        on_grid = grid.whole.contains(rows, columns)
        flat_cells = (rows * grid.width + columns)[on_grid]
        if not len(flat_cells):
            nowhere = _as_pairs(flat_cells, grid)
            return cls(nowhere, nowhere)
        if groups is not None and (groups >= 0).all():
            landslide = np.unique(groups[on_grid], return_inverse=True)[1]
        else:
            flat_cells = np.unique(flat_cells)
            landslide = _touching_groups(_as_pairs(flat_cells, grid))
        cells = _as_pairs(flat_cells, grid)
        from_centroid = np.hypot(*(cells - centroids(cells, landslide)[landslide]).T)
        order = np.lexsort((flat_cells, from_centroid, landslide))
        most_central = order[np.unique(landslide[order], return_index=True)[1]]
        return cls(_thin(np.unique(flat_cells), grid), _thin(flat_cells[most_central], grid))

    def shifted(self, offset: Integers) -> LandslideCells:
        """Return the same cells, moved by an offset in rows and columns."""
        return LandslideCells(self.covered + offset, self.centres + offset)

    @property
    def countable(self) -> list[CellPairs]:
        """What a leaking factor may have counted: cells, and landslides if that differs."""
        if abs(len(self.centres) / len(self.covered) - 1) < SAME_COUNT_TOLERANCE:
            return [self.covered]
        return [self.covered, self.centres]


def centroids(points: NDArray, groups: Indices) -> Doubles:
    """Compute the mean position of each group of points. Groups are numbered from 0."""
    return np.column_stack([np.bincount(groups, axis) / np.bincount(groups) for axis in points.T])


def square_offsets(reach: int) -> CellPairs:
    """List the offsets of the cells up to `reach` rows and columns from a centre, row by row."""
    return np.indices((2 * reach + 1,) * 2).reshape(2, -1).T - reach


def _touching_groups(cells: CellPairs) -> Indices:
    pairs = KDTree(cells).query_pairs(TOUCHING_DISTANCE, output_type="ndarray")
    links = sparse.coo_matrix((np.ones(len(pairs), bool), pairs.T), (len(cells),) * 2)
    return connected_components(links, directed=False)[1]


def _thin(flat_cells: Integers, grid: Grid) -> CellPairs:
    return _as_pairs(np.sort(sample_cells(flat_cells, MAX_CELLS, 0)), grid)


def _as_pairs(flat_cells: Integers, grid: Grid) -> CellPairs:
    return np.column_stack(np.divmod(flat_cells, grid.width))
