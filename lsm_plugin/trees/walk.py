"""Trees of any depth, walked cell by cell."""

import numpy as np
from numpy.typing import NDArray

from ..core.kernels import kernel

Nodes = NDArray[np.int32]
Floats = NDArray[np.float32]

BATCH = 256  # cells that walk one tree while it is in the processor's cache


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


@kernel
def walked_margins(
    columns: Floats,
    roots: Nodes,
    left: Nodes,
    right: Nodes,
    column: Nodes,
    value: Floats,
    out: Floats,
) -> None:
    for first in range(0, len(out), BATCH):
        for root in roots:
            for cell in range(first, min(first + BATCH, len(out))):
                node = root
                while left[node] >= 0:
                    node = left[node] if columns[column[node], cell] < value[node] else right[node]
                out[cell] += value[node]
