"""Computes exact SHAP values of tree ensembles (TreeSHAP; Lundberg et al. 2020).

The background is the training data, as the trees' covers record it.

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

from ..core.arrays import Doubles, Floats
from ..core.kernels import kernel
from .ensemble import TreeEnsemble
from .shap_deep import deep_shap
from .shap_tables import MAX_COLUMNS, Tables, build_tables, look_up_shap
from .walk import Nodes, node_depths


@dataclass(frozen=True)
class TreeShap:
    """An ensemble, prepared for computing the SHAP values of groups of its columns."""

    ensemble: TreeEnsemble
    groups: Nodes
    """Each column's row in the result, or -1 to leave it out."""
    order: Nodes
    """A row for each node, depth first: itself, its parent, its depth, and 1 for a right child."""
    quadrature: Doubles
    """2 x points: the Gauss-Legendre points from 0 to 1, and their weights."""
    tables: Tables | None
    """For the faster method of look-up, if the trees are small enough for it."""

    @classmethod
    def of(cls, ensemble: TreeEnsemble, groups: NDArray) -> TreeShap:
        """Prepare an ensemble. The values of the columns that share a group are added up."""
        groups = groups.astype(np.int32)
        order, distinct_columns = _depth_first_order(
            ensemble.roots, ensemble.left, ensemble.right, ensemble.column, groups
        )
        max_columns = distinct_columns.max(initial=0)
        # n points integrate a polynomial of degree 2n - 1 exactly.
        points, weights = np.polynomial.legendre.leggauss(max(1, (max_columns + 1) // 2))
        quadrature = np.array([(points + 1) / 2, weights / 2])
        shallow = max_columns <= MAX_COLUMNS
        tables = build_tables(ensemble, order, groups, quadrature) if shallow else None
        return cls(ensemble, groups, order, quadrature, tables)

    @property
    def nanoseconds_per_cell(self) -> int:
        """A rough estimate of the nanoseconds that one cell takes."""
        return len(self.order) * (1 if self.tables else self.quadrature.shape[1]) + 1

    def values(self, columns: Floats) -> Floats:
        """Compute SHAP values as groups x cells, from an array of columns x cells.

        They are in the unit of the ensemble's `margins`.
        """
        columns, ensemble = np.ascontiguousarray(columns, np.float32), self.ensemble
        out = np.zeros((self.groups.max() + 1, columns.shape[1]), np.float32)
        if self.tables:
            look_up_shap(columns, ensemble.column, ensemble.value, *self.tables, out)
        else:
            arrays = ensemble.left, ensemble.column, ensemble.value, ensemble.cover
            deep_shap(columns, self.order, *arrays, self.groups, self.quadrature, out)
        return out


def base_value(ensemble: TreeEnsemble) -> float:
    """Compute the base value of SHAP: the ensemble's mean margin over its training rows."""
    is_leaf = (ensemble.left < 0) & (
        node_depths(ensemble.roots, ensemble.left, ensemble.right) >= 0
    )
    root = ensemble.roots[np.searchsorted(ensemble.roots, np.flatnonzero(is_leaf), "right") - 1]
    weights = ensemble.cover[is_leaf].astype(np.float64) / ensemble.cover[root]
    return float(ensemble.base[0] + (ensemble.value[is_leaf] * weights).sum())


@kernel
def _depth_first_order(
    roots: Nodes, left: Nodes, right: Nodes, column: Nodes, groups: Nodes
) -> tuple[Nodes, Nodes]:
    """List the nodes as in `TreeShap.order`, and count the distinct columns on each one's path.

    A subtree is left out if no path through it has a column that is asked for.
    """
    node: Any
    wanted_below = np.zeros(len(left), np.bool_)
    for node in range(len(left) - 1, -1, -1):
        if left[node] >= 0:
            wanted_below[node] = (
                groups[column[node]] >= 0 or wanted_below[left[node]] or wanted_below[right[node]]
            )
    order = np.empty((len(left), 4), np.int32)
    distinct_columns = np.zeros(len(left), np.int32)
    count = 0
    path = np.empty(len(left), np.int32)
    for root in roots:
        pending = [(np.int64(root), -1, 0, 0, 0, False)]
        while pending:
            node, parent, depth, side, columns, wanted_above = pending.pop()
            if not (wanted_above or wanted_below[node]):
                continue
            order[count] = node, parent, depth, side
            distinct_columns[count] = columns
            count += 1
            if left[node] >= 0:
                path[depth] = column[node]
                columns += column[node] not in path[:depth]
                wanted_above |= groups[column[node]] >= 0
                pending.append((np.int64(right[node]), node, depth + 1, 1, columns, wanted_above))
                pending.append((np.int64(left[node]), node, depth + 1, 0, columns, wanted_above))
    return order[:count], distinct_columns[:count]
