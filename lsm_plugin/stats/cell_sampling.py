"""Random draws of cells that are the same at any tile size or thread count.

Every cell gets a seeded pseudo-random ticket from its position, and the lowest tickets win.
"""

import numpy as np
from numpy.typing import NDArray

Cells = NDArray[np.int64]
"""Row x width + column."""


def sample_cells(cells: Cells, count: int, seed: int) -> Cells:
    """`count` of the cells at random, in no order."""
    if len(cells) <= count:
        return cells
    return cells[cell_hash(cells, seed).argpartition(count)[:count]]


def cell_hash(cells: Cells, seed: int) -> NDArray[np.uint64]:
    """SplitMix64, which gives no two cells the same ticket."""
    z = cells.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    z += np.random.SeedSequence(seed).generate_state(1, np.uint64)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return z ^ (z >> np.uint64(31))
