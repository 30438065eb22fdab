"""Random draws of cells that are the same at any tile size or thread count.

Each cell's position is hashed with the seed, and the cells with the lowest hashes are drawn. A draw
from the draws of all tiles therefore equals a draw from all cells at once.
"""

import numpy as np
from numpy.typing import NDArray

Cells = NDArray[np.int64]
"""Positions of cells on a grid, as row x width + column."""


def sample_cells(cells: Cells, count: int, seed: int) -> Cells:
    """Draw `count` of the cells at random, or all if there are no more. They come in no order."""
    if len(cells) <= count:
        return cells
    return cells[cell_hash(cells, seed).argpartition(count)[:count]]


def cell_hash(cells: Cells, seed: int) -> NDArray[np.uint64]:
    """Give each cell a pseudo-random number by SplitMix64. No two cells get the same one."""
    z = cells.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    z += np.random.SeedSequence(seed).generate_state(1, np.uint64)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return z ^ (z >> np.uint64(31))
