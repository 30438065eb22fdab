"""Trees of any depth, walked a level at a time for many cells.

The cells' steps do not depend on each other, so the processor overlaps them, and none is a branch.
"""

import numpy as np
from numpy.typing import NDArray

from ..core.kernels import kernel

Nodes = NDArray[np.int32]
Floats = NDArray[np.float32]

BATCH = 1024  # cells that walk one tree while it is in the processor's cache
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
    """The roots, and four numbers for each split: its column's start, threshold and children.

    A split is known by its place among those numbers, and a leaf by its node's complement.
    """
    splits = left >= 0
    names = np.where(splits, 4 * (np.cumsum(splits) - 1), ~np.arange(len(left))).astype(np.int32)
    fields = (
        column[splits] * BATCH,
        value[splits].view(np.int32),
        names[left[splits]],
        names[right[splits]],
    )
    return names[roots], np.column_stack(fields).ravel()


@kernel
def walked_sums(columns: Floats, roots: Nodes, splits: Nodes, value: Floats, out: NDArray) -> None:
    thresholds, batch = splits.view(np.float32), np.empty(len(columns) * BATCH, np.float32)
    walking, at = np.empty(BATCH, np.uint32), np.empty(BATCH, np.int32)
    for first in range(0, len(out), BATCH):
        totals = out[first : first + BATCH]
        for index in range(len(columns)):
            batch[index * BATCH : index * BATCH + len(totals)] = columns[
                index, first : first + BATCH
            ]
        for root in roots:
            for cell in range(len(totals)):
                walking[cell], at[cell] = cell, root
            count = np.int64(len(totals) if root >= 0 else 0)
            while count:
                kept = U(0)
                for n in range(count):
                    cell = walking[n]
                    split = U(at[cell])
                    passes = batch[U(splits[split]) + U(cell)] >= thresholds[split + U(1)]
                    at[cell] = child = splits[split + U(2) + U(passes)]
                    walking[kept] = cell
                    kept += U(child >= 0)
                count = np.int64(kept)
            for cell in range(len(totals)):
                totals[cell] += value[U(~at[cell])]
