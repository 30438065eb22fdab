"""Splits for cross-validation."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.errors import InputError
from ..raster.grid import Grid
from ..stats.blocks import Blocks, Whole, deal, gather, largest_block_size
from .rows import Rows

SMALLEST_BLOCK = 50  # metres; less is a size in kilometres
SMALLEST_SCATTERED = 2000  # metres; smaller scattered blocks score like a random split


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

    def describe(self, blocks: Blocks) -> str:
        parts = "regions" if self.regions else "folds"
        return f"{self.count} {parts} of {blocks.metres:,.0f} m blocks"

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
    return Blocks.on(grid.west, grid.north, metres, grid.metres_per_unit)


def paired_folds(
    rows: Rows, blocks: Blocks, count: int, chosen: bool, seed: int, layer: str
) -> list[Folds]:
    """Spatial and random folds of the same rows. `chosen` is whether we chose the block size."""
    if count == 1:
        raise InputError("One fold tests nothing. Give 2 or more, or 0 to skip validation.")
    if not chosen and blocks.metres < SMALLEST_BLOCK:
        raise InputError(
            "Blocks of {size:g} m would make the spatial folds random. The block size is in "
            "metres.",
            size=blocks.metres,
        )
    schemes = [spatial_folds(rows, blocks, count, seed), random_folds(rows, count, seed)]
    if chosen and blocks.metres < SMALLEST_SCATTERED:
        regions = spatial_folds(rows, blocks, count, seed, regions=True)
        schemes[0] = regions if regions.usable(rows.labels) else schemes[0]
    if not all(scheme.usable(rows.labels) for scheme in schemes):
        raise InputError(
            "The landslides of layer '{layer}' lie in {blocks} blocks of {size:,.0f} m and in "
            "{groups:,} groups, which leaves one of {count} folds without landslides or without "
            "stable points. Use smaller blocks, fewer folds or another group field.",
            layer=layer,
            blocks=len(np.unique(blocks.ids(rows.x, rows.y)[rows.labels])),
            size=blocks.metres,
            groups=len(np.unique(rows.groups[rows.labels])),
            count=count,
        )
    return schemes


def single_split(
    rows: Rows, share: float, seed: int
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Rows to train on and to test: that share of each class at random, heedless of landslides."""
    rng, test = np.random.default_rng(seed), np.zeros(len(rows.labels), bool)
    for members in (np.flatnonzero(rows.labels), np.flatnonzero(~rows.labels)):
        test[rng.permutation(members)[: max(1, round(share * len(members)))]] = True
    return ~test, test
