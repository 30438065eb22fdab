"""Trees of any depth, walked by eight cells at once.

The cells' steps do not depend on each other, so the processor overlaps them, and none is a branch.
"""

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Floats
from ..core.kernels import kernel

Nodes = NDArray[np.int32]
Keys = NDArray[np.uint32]

LANES = 8
BATCH = 16_384  # cells that walk one tree while it is in the processor's cache
U = np.uint64
# Siblings share eight numbers. From a node's place, these lead to its own four.
START, LIMIT, ONWARD, LEAF = 0, 2, 4, 6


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


def _sortable(values: Floats) -> Keys:
    """Whole numbers above 0 in the same order, which compare quicker."""
    bits = (values + np.float32(0)).view(np.int32)  # adding turns -0 into 0
    return (bits ^ (bits >> 31 | np.int32(-(2**31)))).view(np.uint32)


def pack(roots: Nodes, left: Nodes, right: Nodes, column: Nodes, value: Floats) -> Keys:
    """Each node's column's start, limit, right child and value. Roots come first, each twice.

    A leaf lets no cell go left, and is its own right child.
    """
    splits = np.flatnonzero(left >= 0)
    pairs = np.vstack([np.column_stack([roots, roots]), np.column_stack([left, right])[splits]])
    leaves, own = left[pairs] < 0, 8 * np.arange(len(pairs))[:, None] + [0, 1]
    limits = np.where(leaves, 0, _sortable(value[pairs]))
    onward = np.where(leaves, own, 8 * (len(roots) + np.searchsorted(splits, pairs)) + 1)
    table = np.hstack([column[pairs] * LANES, limits, onward, value[pairs].view(np.uint32)])
    return table.astype(np.uint32).ravel()


def walked_sums(columns: Floats, trees: int, table: Keys, out: NDArray) -> None:
    for first in range(0, len(out), BATCH):
        own = out[first : first + BATCH]
        keys = np.pad(
            _sortable(columns[:, first : first + BATCH]), ((0, 0), (0, -len(own) % LANES))
        )
        blocks = keys.reshape(len(columns), -1, LANES).transpose(1, 0, 2).copy()
        totals = np.pad(own, (0, -len(own) % LANES))
        _walk(blocks.reshape(len(blocks), -1), trees, table, totals)
        own[:] = totals[: len(own)]


@kernel
def _walk(blocks: Keys, trees: int, table: Keys, totals: NDArray) -> None:
    cells, leaves = blocks[0], table.view(np.float32)

    def limit(at: np.uint64) -> np.uint32:
        return table[at + U(LIMIT)]

    def step(at: np.uint64, lane: int) -> np.uint64:
        return U(table[at + U(ONWARD)]) - U(cells[U(lane) + U(table[at + U(START)])] < limit(at))

    for tree in range(trees):
        for block in range(len(blocks)):
            cells, moving = blocks[block], np.uint32(1)
            a = b = c = d = e = f = g = h = U(8 * tree)
            while moving:
                for _ in range(3):
                    a, b, c, d = step(a, 0), step(b, 1), step(c, 2), step(d, 3)
                    e, f, g, h = step(e, 4), step(f, 5), step(g, 6), step(h, 7)
                moving = limit(a) | limit(b) | limit(c) | limit(d)
                moving |= limit(e) | limit(f) | limit(g) | limit(h)
            for lane, at in enumerate((a, b, c, d, e, f, g, h)):
                totals[U(block * LANES + lane)] += leaves[at + U(LEAF)]
