"""Splits for cross-validation."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..raster.grid import Grid
from ..stats.blocks import Blocks, Whole, deal, gather, largest_block_size
from .rows import Rows


@dataclass(frozen=True)
class Folds:
    count: int
    tested_in: Whole
    """For each row: the fold that tests it. One landslide's rows share it."""
    lies_in: Whole
    """The fold of the ground under each row; another where a landslide crosses blocks."""
    regions: bool = False

    def split(self, fold: int) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Rows to train on, and rows to test."""
        test = self.tested_in == fold
        return ~test & (self.lies_in != fold), test

    def usable(self, labels: NDArray[np.bool_]) -> bool:
        sides = (labels[side] for fold in range(self.count) for side in self.split(fold))
        return all(side.any() and not side.all() for side in sides)


def random_folds(rows: Rows, count: int, seed: int) -> Folds:
    folds = deal(rows.groups, rows.labels, count, np.random.default_rng(seed))
    return Folds(count, folds, folds)


def spatial_folds(
    rows: Rows, blocks: Blocks, count: int, seed: int, *, regions: bool = False
) -> Folds:
    """A fold's blocks are scattered, or with `regions` lie together."""
    rng = np.random.default_rng(seed)
    if regions:
        lies_in = gather(blocks.middles(rows.x, rows.y), rows.labels, count, rng)
    else:
        lies_in = deal(blocks.ids(rows.x, rows.y), rows.labels, count, rng)
    _, first, group = np.unique(rows.groups, return_index=True, return_inverse=True)
    return Folds(count, lies_in[first][group], lies_in, regions)


def blocks_for(rows: Rows, grid: Grid, count: int, metres: float = 0) -> Blocks:
    """Blocks of the given size, or of the largest that the landslides allow."""
    per_x, per_y = grid.metres_per_unit
    failed = rows[rows.labels]
    metres = metres or largest_block_size(
        (failed.x - grid.west) * per_x, (failed.y - grid.north) * per_y, count
    )
    return Blocks(metres, grid.west, grid.north, metres / per_x, metres / per_y)
