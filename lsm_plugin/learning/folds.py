"""Ways to split a training table for validation: by blocks, at random, by events or in two."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from ..core.arrays import Integers, Mask
from ..core.errors import InputError
from ..core.language import tr
from ..raster.grid import Grid
from ..stats.blocks import Blocks, assign_folds, kmeans_folds, largest_block_size
from .training_table import TrainingTable

MIN_STABLE_PARTS = 3  # each event is tested with at most a third of the stable points
MIN_BLOCK_METRES = 50  # a smaller number was probably meant as kilometres
MIN_SCATTERED_BLOCK_METRES = 2000  # smaller scattered blocks score like a random split


class SplitMasks(NamedTuple):
    """Which rows of a table to train on, and which to test on."""

    train: Mask
    test: Mask


@dataclass(frozen=True)
class Folds:
    """An assignment of a table's rows to the folds of a cross-validation."""

    count: int
    test_fold: Integers
    """For each row, the fold that tests it. All rows of one landslide have the same."""
    block_fold: Integers
    """For each row, the fold of its block. A landslide may be tested in a neighbour's fold."""
    regions: bool = False
    """Whether each fold's blocks lie together, and are not scattered."""
    gap: float = 0
    """The least distance between a training row and a test row, in metres."""
    within_gap: Mask | None = None
    """Of shape (folds, rows): whether the row lies within `gap` of a test row of that fold."""

    def with_gap(self, rows: TrainingTable, grid: Grid, gap: float) -> Folds:
        """Return the same folds, each trained on no row within `gap` metres of one that it tests.

        Raises InputError if that leaves a fold without landslides or without stable points.
        """
        if not gap:
            return self
        places = np.column_stack([rows.x, rows.y]) * grid.metres_per_unit
        distances = [
            KDTree(places[self.test_fold == fold]).query(places, distance_upper_bound=gap)[0]
            for fold in range(self.count)
        ]
        folds = replace(self, gap=gap, within_gap=np.isfinite(distances))
        if not folds.has_both_labels_in_every_fold(rows.labels):
            raise InputError(
                "A gap of {gap:,.0f} m leaves a fold nothing to train on. Make it smaller, or the "
                "blocks larger.",
                gap=gap,
            )
        return folds

    def splits(self) -> list[SplitMasks]:
        """Return each fold's training and test rows. No fold trains on a row in its own blocks."""
        splits = []
        for fold in range(self.count):
            test = self.test_fold == fold
            train = ~test & (self.block_fold != fold)
            if self.within_gap is not None:
                train &= ~self.within_gap[fold]
            splits.append(SplitMasks(train, test))
        return splits

    def describe(self, blocks: Blocks) -> str:
        """Describe spatial folds for the user, as in '5 folds of 2,000 m blocks'."""
        if self.regions:
            text = tr(
                "{count} regions of {size:,.0f} m blocks", count=self.count, size=blocks.metres
            )
        else:
            text = tr("{count} folds of {size:,.0f} m blocks", count=self.count, size=blocks.metres)
        if self.gap:
            return tr("{folds}, with a gap of {gap:,.0f} m", folds=text, gap=self.gap)
        return text

    def has_both_labels_in_every_fold(self, labels: Mask) -> bool:
        """Tell whether every fold trains on landslides and stable points, and tests on both."""
        sides = (labels[side] for split in self.splits() for side in split)
        return all(side.any() and not side.all() for side in sides)


class PairedFolds(NamedTuple):
    """Two cross-validations of the same rows, whose difference is the optimism gap."""

    spatial: Folds
    random: Folds


def random_folds(rows: TrainingTable, fold_count: int, seed: int) -> Folds:
    """Assign rows to folds at random, keeping each landslide's rows together."""
    folds = assign_folds(rows.groups, rows.labels, fold_count, np.random.default_rng(seed))
    return Folds(fold_count, test_fold=folds, block_fold=folds)


def spatial_folds(
    rows: TrainingTable, blocks: Blocks, fold_count: int, seed: int, *, regions: bool = False
) -> Folds:
    """Assign whole blocks to folds: scattered at random, or with `regions` in compact clusters.

    A landslide that crosses blocks is tested in the fold of its first row.
    """
    rng = np.random.default_rng(seed)
    if regions:
        block_fold = kmeans_folds(blocks.centres(rows.x, rows.y), rows.labels, fold_count, rng)
    else:
        block_fold = assign_folds(blocks.ids(rows.x, rows.y), rows.labels, fold_count, rng)
    _, first_row, group = np.unique(rows.groups, return_index=True, return_inverse=True)
    return Folds(
        fold_count, test_fold=block_fold[first_row][group], block_fold=block_fold, regions=regions
    )


def blocks_for(rows: TrainingTable, grid: Grid, fold_count: int, metres: float = 0) -> Blocks:
    """Lay square blocks of side `metres` over a grid.

    A size of 0 chooses the largest that gives each of `fold_count` folds enough blocks with
    landslides, by the rule of `largest_block_size`.
    """
    if not metres:
        # The landslides' places, in metres from the grid's north-west corner.
        metres_per_x, metres_per_y = grid.metres_per_unit
        east = (rows.x[rows.labels] - grid.west) * metres_per_x
        north = (rows.y[rows.labels] - grid.north) * metres_per_y
        metres = largest_block_size(east, north, fold_count)
    return Blocks.from_corner(grid.west, grid.north, metres, grid.metres_per_unit)


def count_landslide_blocks(rows: TrainingTable, blocks: Blocks) -> int:
    """Count the blocks that hold a landslide row."""
    return len(np.unique(blocks.ids(rows.x, rows.y)[rows.labels]))


def paired_folds(
    rows: TrainingTable,
    blocks: Blocks,
    fold_count: int,
    *,
    automatic_size: bool,
    seed: int,
    layer: str,
) -> PairedFolds:
    """Make spatial and random folds of the same rows.

    Parameters
    ----------
    automatic_size
        Whether the plugin chose the size of the blocks. If so, small ones are gathered in regions.
    layer
        The name of the samples' layer, for messages.

    Raises
    ------
    InputError
        If there is one fold, the blocks are tiny, or a fold would lack landslides or stable points.
    """
    if fold_count == 1:
        raise InputError("One fold tests nothing. Give 2 or more, or 0 to skip validation.")
    if not automatic_size and blocks.metres < MIN_BLOCK_METRES:
        raise InputError(
            "Blocks of {size:g} m would make the spatial folds random. The block size is in "
            "metres.",
            size=blocks.metres,
        )
    spatial, random = (
        spatial_folds(rows, blocks, fold_count, seed),
        random_folds(rows, fold_count, seed),
    )
    if automatic_size and blocks.metres < MIN_SCATTERED_BLOCK_METRES:
        regions = spatial_folds(rows, blocks, fold_count, seed, regions=True)
        if regions.has_both_labels_in_every_fold(rows.labels):
            spatial = regions
    if not (
        spatial.has_both_labels_in_every_fold(rows.labels)
        and random.has_both_labels_in_every_fold(rows.labels)
    ):
        raise InputError(
            "The landslides of layer '{layer}' lie in {blocks} blocks of {size:,.0f} m and in "
            "{groups:,} groups, which leaves one of {count} folds without landslides or without "
            "stable points. Use smaller blocks, fewer folds or another group field.",
            layer=layer,
            blocks=count_landslide_blocks(rows, blocks),
            size=blocks.metres,
            groups=rows.landslide_count,
            count=fold_count,
        )
    return PairedFolds(spatial, random)


def event_splits(rows: TrainingTable, seed: int) -> list[SplitMasks]:
    """Leave out one event at a time: its landslides, with a random part of the stable points.

    Training and test rows cover the same ground, as they would for the next event. With fewer than
    two events there are no splits.
    """
    events, stable = np.unique(rows.events[rows.events >= 0]), ~rows.labels
    if len(events) < 2:
        return []
    part_count = max(len(events), MIN_STABLE_PARTS)
    stable_part = np.full(len(stable), -1)
    stable_part[stable] = assign_folds(
        rows.groups[stable], rows.labels[stable], part_count, np.random.default_rng(seed)
    )
    tests = [(rows.events == event) | (stable_part == part) for part, event in enumerate(events)]
    return [SplitMasks(~test, test) for test in tests if np.any(test & stable)]


def holdout_split(rows: TrainingTable, test_share: float, seed: int) -> SplitMasks:
    """Hold out a random share of the landslides and of the stable points, as many papers do.

    Rows of one landslide may fall on both sides, so the accuracy that it gives is optimistic.
    """
    rng, test = np.random.default_rng(seed), np.zeros(len(rows.labels), bool)
    for members in (np.flatnonzero(rows.labels), np.flatnonzero(~rows.labels)):
        test[rng.permutation(members)[: max(1, round(test_share * len(members)))]] = True
    return SplitMasks(~test, test)
