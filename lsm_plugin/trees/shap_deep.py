"""TreeSHAP for trees of any depth, linear in their nodes (Yu et al. 2022, "Linear TreeShap").

Going down, each node gets its path's product of f at the quadrature points. Coming back up, it has
the sum of those over its leaves, times their values, and credits that to the split that led to it,
less what an earlier split on the same column will be credited for the same leaves.
"""

import numpy as np

from ..core.arrays import Doubles, Floats
from ..core.kernels import kernel
from .walk import Nodes

BATCH = 128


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
    levels, points = order[:, 2].max() + 1, quadrature.shape[1]
    # By depth. Level 0 stands for "no earlier split on this column": all pass, and z is 1.
    products, sums = np.ones((levels, points, BATCH)), np.zeros((levels, points, BATCH))
    passed, z = np.ones((levels, BATCH)), np.ones(levels)
    split_on, earlier = np.full(levels, -1), np.zeros(levels, np.int64)
    for first in range(0, out.shape[1], BATCH):
        size, shares, current = min(BATCH, out.shape[1] - first), np.zeros((len(out), BATCH)), 0
        for at in range(len(order) + 1):
            depth = int(order[at, 2]) if at < len(order) else 0
            while current and current >= depth:
                if groups[split_on[current]] >= 0:
                    share = shares[groups[split_on[current]]]
                    _credit(sums[current], passed[current], z[current], quadrature, 1.0, share)
                    other = earlier[current]
                    if other:
                        _credit(sums[current], passed[other], z[other], quadrature, -1.0, share)
                whole, part = sums[current - 1].ravel(), sums[current].ravel()
                for n in range(len(part)):
                    whole[n] += part[n]
                current -= 1
            if not depth:
                continue
            node, parent, current = order[at, 0], order[at, 1], depth
            split_on[depth], before = column[parent], depth - 1
            while before and split_on[before] != column[parent]:
                before -= 1
            earlier[depth] = before
            z[depth] = z[before] * max(np.float64(cover[node]) / cover[parent], 1e-12)
            values, threshold = columns[column[parent], first:], value[parent]
            now, then, right = passed[depth], passed[before], order[at, 3] == 1
            for n in range(size):
                now[n] = then[n] if (values[n] >= threshold) == right else 0.0
            leaf = np.float64(value[node]) if left[node] < 0 else 0.0
            for point in range(points):
                t = quadrature[0, point]
                new, old = z[depth] * (1 - t), z[before] * (1 - t)
                never, until_now, still = new / old, new / (old + t), (new + t) / (old + t)
                above, here, total = (
                    products[depth - 1, point],
                    products[depth, point],
                    sums[depth, point],
                )
                for n in range(BATCH):
                    here[n] = above[n] * (still if now[n] else until_now if then[n] else never)
                    total[n] = here[n] * leaf
        out[:, first : first + size] = shares[:, :size]


@kernel
def _credit(
    sums: Doubles, passed: Doubles, z: float, quadrature: Doubles, sign: float, share: Doubles
) -> None:
    for point in range(len(sums)):
        t, weight, total = quadrature[0, point], sign * quadrature[1, point], sums[point]
        let, turned = weight * (1 - z) / (z * (1 - t) + t), -weight / (1 - t)
        for n in range(BATCH):
            share[n] += total[n] * (let if passed[n] else turned)
