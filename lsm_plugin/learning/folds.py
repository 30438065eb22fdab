"""Splits for cross-validation."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from ..core.errors import InputError
from ..core.language import tr
from ..raster.grid import Grid
from ..stats.blocks import Blocks, Whole, assign_folds, kmeans_folds, largest_block_size
from .training_table import TrainingTable

EVENT_SHARES = 3  # at least, so that most stable points are left to train on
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
    gap: float = 0
    near: NDArray[np.bool_] | None = None
    """Folds x rows: within `gap` metres of a test row."""

    def apart(self, rows: TrainingTable, grid: Grid, gap: float) -> Folds:
        """The same folds, each trained on no row within `gap` metres of one that it tests."""
        if not gap:
            return self
        places = np.column_stack([rows.x, rows.y]) * grid.metres_per_unit
        nearest = (
            KDTree(places[self.tested_in == fold]).query(places, distance_upper_bound=gap)[0]
            for fold in range(self.count)
        )
        folds = replace(self, gap=gap, near=np.isfinite(list(nearest)))
        if not folds.usable(rows.labels):
            raise InputError(
                "A gap of {gap:,.0f} m leaves a fold nothing to train on. Make it smaller, or the "
                "blocks larger.",
                gap=gap,
            )
        return folds

    def split(self, fold: int) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Rows to train on, and rows to test."""
        test = self.tested_in == fold
        train = ~test & (self.lies_in != fold)
        return train if self.near is None else train & ~self.near[fold], test

    def splits(self) -> list[tuple[NDArray[np.bool_], NDArray[np.bool_]]]:
        return [self.split(fold) for fold in range(self.count)]

    def describe(self, blocks: Blocks) -> str:
        values = {"count": self.count, "size": blocks.metres}
        text = tr("{count} folds of {size:,.0f} m blocks", **values)
        if self.regions:
            text = tr("{count} regions of {size:,.0f} m blocks", **values)
        return (
            tr("{folds}, with a gap of {gap:,.0f} m", folds=text, gap=self.gap)
            if self.gap
            else text
        )

    def usable(self, labels: NDArray[np.bool_]) -> bool:
        sides = (labels[side] for split in self.splits() for side in split)
        return all(side.any() and not side.all() for side in sides)


def random_folds(rows: TrainingTable, count: int, seed: int) -> Folds:
    folds = assign_folds(rows.groups, rows.labels, count, np.random.default_rng(seed))
    return Folds(count, folds, folds)


def spatial_folds(
    rows: TrainingTable, blocks: Blocks, count: int, seed: int, *, regions: bool = False
) -> Folds:
    """A fold's blocks are scattered, or with `regions` lie together."""
    rng = np.random.default_rng(seed)
    if regions:
        lies_in = kmeans_folds(blocks.middles(rows.x, rows.y), rows.labels, count, rng)
    else:
        lies_in = assign_folds(blocks.ids(rows.x, rows.y), rows.labels, count, rng)
    _, first, group = np.unique(rows.groups, return_index=True, return_inverse=True)
    return Folds(count, lies_in[first][group], lies_in, regions)


def blocks_for(rows: TrainingTable, grid: Grid, count: int, metres: float = 0) -> Blocks:
    """Blocks of the given size, or of the largest that the landslides allow."""
    per_x, per_y = grid.metres_per_unit
    failed = rows[rows.labels]
    metres = metres or largest_block_size(
        (failed.x - grid.west) * per_x, (failed.y - grid.north) * per_y, count
    )
    return Blocks.on(grid.west, grid.north, metres, grid.metres_per_unit)


def paired_folds(
    rows: TrainingTable, blocks: Blocks, count: int, chosen: bool, seed: int, layer: str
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


def event_splits(
    rows: TrainingTable, seed: int
) -> list[tuple[NDArray[np.bool_], NDArray[np.bool_]]]:
    """For each event: rows to train on, and its landslides to test with a share of stable points.

    The ground is the same on both sides, as it is for the next event.
    """
    events, stable = np.unique(rows.events[rows.events >= 0]), ~rows.labels
    if len(events) < 2:
        return []
    shares = np.full(len(stable), -1)
    count = max(len(events), EVENT_SHARES)
    shares[stable] = assign_folds(
        rows.groups[stable], rows.labels[stable], count, np.random.default_rng(seed)
    )
    tests = [(rows.events == event) | (shares == n) for n, event in enumerate(events)]
    return [(~test, test) for test in tests if np.any(test & stable)]


def single_split(
    rows: TrainingTable, share: float, seed: int
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Rows to train on and to test: that share of each class at random, heedless of landslides."""
    rng, test = np.random.default_rng(seed), np.zeros(len(rows.labels), bool)
    for members in (np.flatnonzero(rows.labels), np.flatnonzero(~rows.labels)):
        test[rng.permutation(members)[: max(1, round(share * len(members)))]] = True
    return ~test, test
