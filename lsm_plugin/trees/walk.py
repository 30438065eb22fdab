"""Trees of any depth, walked by sixteen cells at once.

The cells' steps do not depend on each other, so the processor overlaps them, and none is a branch.
"""

import numpy as np
from numpy.typing import NDArray

from ..core.kernels import kernel

Nodes = NDArray[np.int32]
Floats = NDArray[np.float32]

LANES = 16
BATCH = 2048  # cells that walk one tree while it is in the processor's cache
U = np.uint64


@kernel
def node_depths(roots: Nodes, left: Nodes, right: Nodes) -> Nodes:
    """-1 for a node that pruning has cut off."""
    depths = np.full(len(left), -1, np.int32)
    for root in roots:
        depths[root] = 0
    for node in range(len(left)):
        if left[node] >= 0 and depths[node] >= 0:
            depths[left[node]] = depths[right[node]] = depths[node] + 1
    return depths


def pack(
    roots: Nodes, left: Nodes, right: Nodes, column: Nodes, value: Floats
) -> tuple[Nodes, Nodes]:
    """The roots, and four numbers for each node: its column's start, its value and its children.

    A node is known by its place among those numbers. A leaf is both of its own children.
    """
    nodes = np.arange(len(left))
    children = (4 * np.where(left < 0, nodes, side) for side in (left, right))
    table = np.column_stack([column * LANES, value.view(np.int32), *children])
    return 4 * roots, table.astype(np.int32).ravel()


@kernel
def walked_sums(columns: Floats, roots: Nodes, table: Nodes, out: NDArray) -> None:
    nodes, values, group = table.view(np.uint32), table.view(np.float32), len(columns) * LANES
    cells, totals = np.zeros(BATCH // LANES * group, np.float32), np.zeros(BATCH, out.dtype)
    lanes = np.empty(LANES, np.uint32)
    for first in range(0, len(out), BATCH):
        size = min(BATCH, len(out) - first)
        totals[:size] = out[first : first + size]
        for index in range(len(columns)):
            for n in range(size):
                cells[n // LANES * group + index * LANES + n % LANES] = columns[index, first + n]
        for root in roots:
            for n in range(0, size, LANES):
                block, moved = cells[n // LANES * group :], U(1)
                for lane in range(LANES):
                    lanes[lane] = root
                while moved:
                    for _ in range(3):
                        for lane in range(LANES):
                            at = U(lanes[lane])
                            passes = block[U(lane) + U(nodes[at])] >= values[at + U(1)]
                            lanes[lane] = nodes[at + U(2) + U(passes)]
                    moved = U(0)
                    for lane in range(LANES):
                        moved |= U(nodes[U(lanes[lane]) + U(2)] ^ lanes[lane])
                for lane in range(LANES):
                    totals[U(n + lane)] += values[U(lanes[lane]) + U(1)]
        out[first : first + size] = totals[:size]
