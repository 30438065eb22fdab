"""Exact TreeSHAP (Lundberg et al. 2020), with the trees' covers as the background.

For a leaf, let z be the share of training rows that its path's splits on a column let through, and
o be 1 if they let the cell through. Shapley's weights are Beta integrals, so column i gets

    value * (o_i - z_i) * integral over t from 0 to 1 of the product over j != i of f_j(t),

where f_j(t) = z_j (1 - t) + o_j t. Gauss-Legendre quadrature is exact for that polynomial.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Floats
from ..core.kernels import kernel
from .ensemble import TreeEnsemble
from .shap_deep import deep_shap
from .shap_tables import MAX_COLUMNS, Tables, looked_up_shap, tables_of
from .walk import Nodes, node_depths


@dataclass(frozen=True)
class TreeShap:
    """Shares of a forest's sum, for groups of its columns."""

    forest: TreeEnsemble
    groups: Nodes
    """Each column's row in the result, or -1."""
    order: Nodes
    """A row for each node, depth first: itself, its parent, its depth and its side."""
    quadrature: NDArray[np.float64]
    tables: Tables | None

    @classmethod
    def of(cls, forest: TreeEnsemble, groups: NDArray) -> TreeShap:
        groups = groups.astype(np.int32)
        order, distinct = _order(forest.roots, forest.left, forest.right, forest.column, groups)
        points, weights = np.polynomial.legendre.leggauss(
            max(1, (distinct.max(initial=0) + 1) // 2)
        )
        quadrature = np.array([(points + 1) / 2, weights / 2])
        shallow = distinct.max(initial=0) <= MAX_COLUMNS
        tables = tables_of(forest, order, groups, quadrature) if shallow else None
        return cls(forest, groups, order, quadrature, tables)

    @property
    def work(self) -> int:
        """About how many nanoseconds a cell takes."""
        return len(self.order) * (1 if self.tables else self.quadrature.shape[1]) + 1

    def values(self, columns: Floats) -> Floats:
        """Groups x cells."""
        columns, forest = np.ascontiguousarray(columns, np.float32), self.forest
        out = np.zeros((self.groups.max() + 1, columns.shape[1]), np.float32)
        if self.tables:
            looked_up_shap(columns, forest.column, forest.value, *self.tables, out)
        else:
            arrays = forest.left, forest.column, forest.value, forest.cover
            deep_shap(columns, self.order, *arrays, self.groups, self.quadrature, out)
        return out


def expected_sum(forest: TreeEnsemble) -> float:
    """What the shares start from: the forest's mean over its training rows."""
    leaves = (forest.left < 0) & (node_depths(forest.roots, forest.left, forest.right) >= 0)
    root = forest.roots[np.searchsorted(forest.roots, np.flatnonzero(leaves), "right") - 1]
    weights = forest.cover[leaves].astype(np.float64) / forest.cover[root]
    return float(forest.base[0] + (forest.value[leaves] * weights).sum())


@kernel
def _order(
    roots: Nodes, left: Nodes, right: Nodes, column: Nodes, groups: Nodes
) -> tuple[Nodes, Nodes]:
    """Rows of node, parent, depth and 'goes right', and the distinct columns on each one's path.

    A subtree is left out if no path through it has a column that is asked for.
    """
    node: Any
    wanted_below = np.zeros(len(left), np.bool_)
    for node in range(len(left) - 1, -1, -1):
        if left[node] >= 0:
            wanted_below[node] = (
                groups[column[node]] >= 0 or wanted_below[left[node]] or wanted_below[right[node]]
            )
    order, distinct, count = np.empty((len(left), 4), np.int32), np.zeros(len(left), np.int32), 0
    path = np.empty(len(left), np.int32)
    for root in roots:
        pending = [(np.int64(root), -1, 0, 0, 0, False)]
        while pending:
            node, parent, depth, side, columns, wanted = pending.pop()
            if not (wanted or wanted_below[node]):
                continue
            order[count] = node, parent, depth, side
            distinct[count], count = columns, count + 1
            if left[node] >= 0:
                path[depth] = column[node]
                columns += column[node] not in path[:depth]
                wanted |= groups[column[node]] >= 0
                pending.append((np.int64(right[node]), node, depth + 1, 1, columns, wanted))
                pending.append((np.int64(left[node]), node, depth + 1, 0, columns, wanted))
    return order[:count], distinct[:count]
