"""Evaluates trees of any depth, by walking eight cells down a tree at once.

The cells' steps do not depend on each other, so the processor overlaps them, and no step branches
on the data. Shallow trees are evaluated faster by `bitsliced.py`.
"""

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Floats
from ..core.kernels import kernel

Nodes = NDArray[np.int32]
"""Node numbers, or another whole number for each node."""
Keys = NDArray[np.uint32]

LANES = 8  # cells that walk together
BATCH = 16_384  # cells that walk one tree while it is in the processor's cache
U = np.uint64
"""An unsigned index spares numba its check for negative ones."""
# In the packed table, two siblings interleave their four fields. These are the fields' offsets.
COLUMN_START, THRESHOLD, RIGHT_CHILD, OUTPUT = 0, 2, 4, 6
PAIR_SIZE = 8


@kernel
def node_depths(roots: Nodes, left: Nodes, right: Nodes) -> Nodes:
    """Compute each node's depth: 0 for a root, and -1 for a node that pruning has cut off."""
    depths = np.full(len(left), -1, np.int32)
    for root in roots:
        depths[root] = 0
    for node in range(len(left)):
        if left[node] >= 0 and depths[node] >= 0:
            depths[left[node]] = depths[right[node]] = depths[node] + 1
    return depths


def _sortable(values: Floats) -> Keys:
    """Map floats to positive integers in the same order, which are quicker to compare."""
    bits = (values + np.float32(0)).view(np.int32)  # adding turns -0 into 0
    return (bits ^ (bits >> 31 | np.int32(-(2**31)))).view(np.uint32)


def pack_nodes(roots: Nodes, left: Nodes, right: Nodes, column: Nodes, value: Floats) -> Keys:
    """Pack the trees into the one table that `add_by_walking` reads.

    Siblings lie side by side, so a left child is one place before the right one. Roots come first,
    each paired with itself. A leaf has the threshold 0 and is its own right child, so that a cell
    which has arrived stays there.
    """
    splits = np.flatnonzero(left >= 0)
    pairs = np.vstack([np.column_stack([roots, roots]), np.column_stack([left, right])[splits]])
    is_leaf = left[pairs] < 0
    places = PAIR_SIZE * np.arange(len(pairs))[:, None] + [0, 1]
    thresholds = np.where(is_leaf, 0, _sortable(value[pairs]))
    pair_of_children = len(roots) + np.searchsorted(splits, pairs)
    right_children = np.where(is_leaf, places, PAIR_SIZE * pair_of_children + 1)
    table = np.hstack(
        [column[pairs] * LANES, thresholds, right_children, value[pairs].view(np.uint32)]
    )
    return table.astype(np.uint32).ravel()


def add_by_walking(columns: Floats, trees: int, table: Keys, out: NDArray) -> None:
    """Add the leaves of all trees to `out`, for columns x cells. `table` is from `pack_nodes`."""
    for first in range(0, len(out), BATCH):
        batch = out[first : first + BATCH]
        keys = np.pad(
            _sortable(columns[:, first : first + BATCH]), ((0, 0), (0, -len(batch) % LANES))
        )
        blocks = keys.reshape(len(columns), -1, LANES).transpose(1, 0, 2).copy()
        totals = np.pad(batch, (0, -len(batch) % LANES))
        _walk(blocks.reshape(len(blocks), -1), trees, table, totals)
        batch[:] = totals[: len(batch)]


@kernel
def _walk(blocks: Keys, trees: int, table: Keys, totals: NDArray) -> None:
    """Each block holds the columns of LANES cells. `a` to `h` are those cells' nodes."""
    cells, outputs = blocks[0], table.view(np.float32)

    def threshold(node: np.uint64) -> np.uint32:
        return table[node + U(THRESHOLD)]

    def step(node: np.uint64, lane: int) -> np.uint64:
        goes_left = cells[U(lane) + U(table[node + U(COLUMN_START)])] < threshold(node)
        return U(table[node + U(RIGHT_CHILD)]) - U(goes_left)

    for tree in range(trees):
        for block in range(len(blocks)):
            cells, moving = blocks[block], np.uint32(1)
            a = b = c = d = e = f = g = h = U(PAIR_SIZE * tree)
            while moving:
                for _ in range(3):  # several steps for each test of whether all have arrived
                    a, b, c, d = step(a, 0), step(b, 1), step(c, 2), step(d, 3)
                    e, f, g, h = step(e, 4), step(f, 5), step(g, 6), step(h, 7)
                moving = threshold(a) | threshold(b) | threshold(c) | threshold(d)
                moving |= threshold(e) | threshold(f) | threshold(g) | threshold(h)
            for lane, node in enumerate((a, b, c, d, e, f, g, h)):
                totals[U(block * LANES + lane)] += outputs[node + U(OUTPUT)]
