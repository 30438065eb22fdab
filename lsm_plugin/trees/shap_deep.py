"""TreeSHAP for trees of any depth, in time linear in their nodes (Yu et al. 2022, Linear TreeShap).

`shap.py` explains z, f and the quadrature.

Going down, each node gets its path's product of f at the quadrature points. Coming back up, it has
the sum of those over its leaves, times their values, and credits that to the split that led to it,
less what an earlier split on the same column will be credited for the same leaves.
"""

import numpy as np

from ..core.arrays import Doubles, Floats
from ..core.kernels import kernel
from .walk import Nodes

BATCH = 128  # cells
MIN_COVER_SHARE = 1e-12  # keeps z above 0 for a node that no training row reached


@kernel
def deep_shap(
    columns: Floats,
    order: Nodes,
    left: Nodes,
    column: Nodes,
    value: Floats,
    cover: Floats,
    groups: Nodes,
    quadrature: Doubles,
    out: Floats,
) -> None:
    """Write SHAP values to `out`, which is groups x cells, for an array of columns x cells.

    The other arguments are the fields of a `TreeShap` and of its ensemble.
    """
    levels, points = order[:, 2].max() + 1, quadrature.shape[1]
    # These describe the current path, by depth. `earlier` is the depth of the last split on the
    # same column. Depth 0 stands for "no earlier split": all cells pass it, and its z is 1.
    products, sums = np.ones((levels, points, BATCH)), np.zeros((levels, points, BATCH))
    passed, z = np.ones((levels, BATCH)), np.ones(levels)
    split_on, earlier = np.full(levels, -1), np.zeros(levels, np.int64)
    for first in range(0, out.shape[1], BATCH):
        size = min(BATCH, out.shape[1] - first)
        shares = np.zeros((len(out), BATCH))
        current_depth = 0
        for position in range(len(order) + 1):
            depth = int(order[position, 2]) if position < len(order) else 0
            # Climb back to this node's parent, crediting each split on the way.
            while current_depth and current_depth >= depth:
                if groups[split_on[current_depth]] >= 0:
                    share = shares[groups[split_on[current_depth]]]
                    _credit(
                        sums[current_depth],
                        passed[current_depth],
                        z[current_depth],
                        quadrature,
                        1.0,
                        share,
                    )
                    other = earlier[current_depth]
                    if other:
                        _credit(
                            sums[current_depth], passed[other], z[other], quadrature, -1.0, share
                        )
                parent_sums, child_sums = (
                    sums[current_depth - 1].ravel(),
                    sums[current_depth].ravel(),
                )
                for n in range(len(child_sums)):
                    parent_sums[n] += child_sums[n]
                current_depth -= 1
            if not depth:
                continue
            # Step down to the node.
            node, parent = order[position, 0], order[position, 1]
            current_depth = depth
            split_on[depth] = column[parent]
            before = depth - 1
            while before and split_on[before] != column[parent]:
                before -= 1
            earlier[depth] = before
            z[depth] = z[before] * max(np.float64(cover[node]) / cover[parent], MIN_COVER_SHARE)
            values, threshold = columns[column[parent], first:], value[parent]
            passes_now, passed_before = passed[depth], passed[before]
            is_right = order[position, 3] == 1
            for n in range(size):
                passes_now[n] = passed_before[n] if (values[n] >= threshold) == is_right else 0.0
            leaf = np.float64(value[node]) if left[node] < 0 else 0.0
            for point in range(points):
                t = quadrature[0, point]
                new, old = z[depth] * (1 - t), z[before] * (1 - t)
                # The column's new f over its old one, by where the path first turns a cell away.
                failed_before, fails_now, still_passes = (
                    new / old,
                    new / (old + t),
                    (new + t) / (old + t),
                )
                above, here = products[depth - 1, point], products[depth, point]
                total = sums[depth, point]
                for n in range(BATCH):
                    ratio = (
                        still_passes
                        if passes_now[n]
                        else fails_now
                        if passed_before[n]
                        else failed_before
                    )
                    here[n] = above[n] * ratio
                    total[n] = here[n] * leaf
        out[:, first : first + size] = shares[:, :size]


@kernel
def _credit(
    sums: Doubles, passed: Doubles, z: float, quadrature: Doubles, sign: float, share: Doubles
) -> None:
    """Add the integral of (o - z) / f times `sums` to each cell's share, or take it away."""
    for point in range(len(sums)):
        t, weight, total = quadrature[0, point], sign * quadrature[1, point], sums[point]
        if_passed = weight * (1 - z) / (z * (1 - t) + t)
        if_failed = -weight / (1 - t)
        for n in range(BATCH):
            share[n] += total[n] * (if_passed if passed[n] else if_failed)
