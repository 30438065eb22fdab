"""The 'patches' and 'counts' tests, for factors that consist of patches of one value.

A patch is a connected area of one value, or a cell of a coarser raster that was resampled. Only one
window of the grid is examined, where the landslides are densest.

Occupancy ('patches'): was a class drawn around the landslides?
    Landslides that fall on a class by chance leave some of its patches empty, above all the small
    ones. A class that *is* the landslides has none empty. The statistic is the number of empty
    patches. It must be below MAX_EMPTY_SHARE of the patches, and below MAX_EMPTY_OF_EXPECTED of the
    number expected by chance, with a Poisson p-value below MAX_P_VALUE.

Exact counts ('counts'): is the value the number of landslides in the patch?
    The statistic is the share of patches, of those with a value of 1 or more, where it is. It must
    exceed MIN_EXACT_SHARE, with a binomial p-value below MAX_P_VALUE. This still works where
    some patches are two merged units, or have lost landslides since they were counted.

Ranked counts ('counts'): does the value rise with that number, or with the number per area?
    The statistic and the threshold are those of `rank_fit`. This still works where the counts were
    rescaled or classified.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special
from scipy.sparse.csgraph import connected_components

from ...core.arrays import Doubles, Indices, Mask
from ...raster.window import Window
from .cells import CellPairs
from .rank_fit import SCREENING_MISFIT, RankFit, bootstrap_weights, mid_ranks, p_value_strength

MIN_PATCHES = 10
MAX_EMPTY_SHARE = 0.2
MAX_EMPTY_OF_EXPECTED = 0.4
MIN_EXACT_SHARE = 0.55
CHANCE_OF_EXACT_COUNT = 1 / math.e  # no Poisson count takes a given value above 0 more often
MAX_P_VALUE = 1e-5

WINDOW_SIDE = 512  # cells
WINDOW_STEP = 128  # cells between the windows that are tried
MAX_WINDOWS_TRIED = 64

# Three cells in a row are straight if their second difference is at most this share of their rise.
STRAIGHT_TOLERANCE = 0.01
MIN_STRAIGHT_SHARE = 0.3  # of such rows, in a factor that may have patches
# If a greater share of the cells equal their neighbour, the factor was not interpolated.
MAX_LEVEL_SHARE = 0.75
KINK_RATIO = 10.0  # a row is a kink if it bends so many times more than the median row
MIN_KINKS = 3  # in each direction
ROUNDING_LEVELS = 100  # to which the values of a coarser raster are rounded


@dataclass(frozen=True)
class Occupancy:
    """How many of the patches of one value hold a landslide."""

    value: float = math.nan
    occupied: int = 0
    patches: int = 0
    expected: float = 0.0
    """The number of patches that would be occupied by chance."""
    strength: float = 0.0


@dataclass(frozen=True)
class ExactCounts:
    """How many of the patches have their number of landslides as their value."""

    equal: int = 0
    patches: int = 0
    strength: float = 0.0


@dataclass(frozen=True)
class RankedCounts:
    """The rank correlation of the patches' values with their landslides."""

    patches: int = 0
    correlation: float = 0.0
    strength: float = 0.0


def densest_window(landslides: CellPairs, whole_grid: Window) -> Window:
    """Find a square of WINDOW_SIDE cells, inside the grid, that holds the most landslides."""
    blocks, counts = np.unique(landslides // WINDOW_STEP, axis=0, return_counts=True)
    densest_blocks = blocks[np.argsort(-counts, kind="stable")[:MAX_WINDOWS_TRIED]]
    corners = densest_blocks * WINDOW_STEP + (WINDOW_STEP - WINDOW_SIDE) // 2
    last_corner = np.maximum(np.array(whole_grid.shape) - WINDOW_SIDE, 0)
    height, width = min(WINDOW_SIDE, whole_grid.height), min(WINDOW_SIDE, whole_grid.width)
    windows = [
        Window(row, column, height, width) for row, column in corners.clip(0, last_corner).tolist()
    ]
    return max(windows, key=lambda window: int(window.contains(*landslides.T).sum()))


def may_have_patches(neighbourhoods: NDArray) -> bool:
    """Tell from a sample of 3 x 3 cells whether a factor is often level or evenly inclined.

    This spares reading a whole window of the factors that cannot have patches.
    """
    left, middle, right = neighbourhoods.reshape(-1, 3).T
    with np.errstate(invalid="ignore"):
        straight = np.abs(left - 2 * middle + right) <= STRAIGHT_TOLERANCE * np.abs(left - right)
        return bool(straight.sum() > MIN_STRAIGHT_SHARE * np.isfinite(left + middle + right).sum())


@dataclass(frozen=True)
class Patches:
    """A factor's patches in a window. Its tests take landslides as cells of that window."""

    labels: Indices
    """The number of each cell's patch."""
    values: NDArray
    """The factor's value in each patch."""
    areas: Indices
    """The number of cells in each patch."""
    complete: Mask
    """Whether each patch has data and is not cut by the window's edge. Only those are tested."""

    @classmethod
    def of(cls, cells: NDArray) -> Patches:
        """Find the patches in a factor's values, given as rows x columns."""
        cells = np.where(np.isfinite(cells), cells, np.nan)
        return cls._of_coarser_raster(cells) or cls._of_equal_values(cells)

    @classmethod
    def _of_coarser_raster(cls, cells: NDArray) -> Patches | None:
        """Recover the cells of a raster that was enlarged bilinearly, or None if it was not.

        Such a surface bends only on the lines through the centres of the coarse cells.
        """
        kink_rows, kink_columns = _kink_rows(cells), _kink_rows(cells.T)
        if min(len(kink_rows), len(kink_columns)) < MIN_KINKS:
            return None
        if np.mean(cells[1:] == cells[:-1]) > MAX_LEVEL_SHARE:
            return None
        coarse_row = _nearest_kink(kink_rows, cells.shape[0])
        coarse_column = _nearest_kink(kink_columns, cells.shape[1])
        values = _extrapolate_to(_extrapolate_to(cells, kink_rows).T, kink_columns).T
        # Rounding brings back the ties between equal counts.
        lowest, highest = np.nanmin(cells), np.nanmax(cells)
        values = np.round((values - lowest) / (highest - lowest) * ROUNDING_LEVELS)
        labels = coarse_row[:, None] * len(kink_columns) + coarse_column
        return cls._from_labels(labels, values.ravel())

    @classmethod
    def _of_equal_values(cls, cells: NDArray) -> Patches:
        """Find the runs of one value in each row, and join those that touch the run above."""
        starts_run = np.ones(cells.shape, bool)
        starts_run[:, 1:] = cells[:, 1:] != cells[:, :-1]
        runs = starts_run.cumsum().reshape(cells.shape) - 1
        joins_above = (cells[1:] == cells[:-1]) & (starts_run[1:] | starts_run[:-1])
        links = sparse.coo_matrix(
            (np.ones(joins_above.sum(), bool), (runs[1:][joins_above], runs[:-1][joins_above])),
            (runs[-1, -1] + 1,) * 2,
        )
        patch_count, patch_of_run = connected_components(links, directed=False)
        values = np.empty(patch_count, cells.dtype)
        values[patch_of_run] = cells[starts_run]
        return cls._from_labels(patch_of_run[runs], values)

    @classmethod
    def _from_labels(cls, labels: Indices, values: NDArray) -> Patches:
        complete = ~np.isnan(values)
        complete[labels[[0, -1]]] = False
        complete[labels[:, [0, -1]]] = False
        return cls(labels, values, np.bincount(labels.ravel()), complete)

    def occupancy(self, landslides: CellPairs) -> Occupancy:
        """Test each value for too few empty patches, and return the strongest result."""
        counts = self._count_in_patches(landslides)
        values, occupied = np.unique(self.values[self.complete & (counts > 0)], return_counts=True)
        results = [Occupancy()]
        for value in values[occupied >= MIN_PATCHES]:
            has_value = self.complete & (self.values == value)
            results.append(_test_occupancy(value, counts[has_value], self.areas[has_value]))
        return max(results, key=lambda result: result.strength)

    def exact_counts(self, landslides: CellPairs) -> ExactCounts:
        """Test how often a value of 1 or more is the number of landslides in its patch."""
        tested = self.complete & (self.values >= 1)
        patches = tested.sum()
        equal = int((self._count_in_patches(landslides) == self.values)[tested].sum())
        if not equal:
            return ExactCounts()
        p_value = special.bdtrc(equal - 1, patches, CHANCE_OF_EXACT_COUNT)
        strength = min(p_value_strength(p_value, MAX_P_VALUE), equal / patches / MIN_EXACT_SHARE)
        return ExactCounts(equal, patches, strength)

    def ranked_counts(self, landslides: CellPairs, *, categorical: bool) -> RankedCounts:
        """Test how well the values follow the landslides per area, or per patch."""
        if self.complete.sum() < MIN_PATCHES or not len(landslides):
            return RankedCounts()
        patch_of_landslide = self.labels[tuple(landslides.T)]
        counts = self._count_in_patches(landslides)
        # Neighbouring units with the same count merge into one patch. Small patches seldom are
        # such mergers, so they are also tried alone.
        small = self.complete & (self.areas <= np.median(self.areas[self.complete]))
        trials = (self.complete, self.areas[self.complete]), (self.complete, 1), (small, 1)
        results = [RankedCounts()]
        for tested, divisor in trials:
            rebuilt = counts[tested] / divisor
            order = np.argsort(rebuilt, kind="stable")
            fit = RankFit.of(mid_ranks(self.values[tested]), order, categorical=categorical)
            if fit.misfit < SCREENING_MISFIT:
                replicate_counts = [
                    np.bincount(patch_of_landslide, weights, len(counts))[tested]
                    for weights in bootstrap_weights(np.arange(len(landslides))).T
                ]
                strength = fit.strength(rebuilt, np.array(replicate_counts) / divisor)
                results.append(RankedCounts(len(order), 1 - fit.misfit, strength))
        return max(results, key=lambda result: result.strength)

    def _count_in_patches(self, landslides: CellPairs) -> Indices:
        return np.bincount(self.labels[tuple(landslides.T)], minlength=len(self.areas))


def _test_occupancy(value: float, counts: Indices, areas: Indices) -> Occupancy:
    """`counts` and `areas` are the landslides and the cells of each patch with that value."""
    patches = len(counts)
    empty = (counts == 0).sum()
    # By chance, each landslide would fall on a patch in proportion to its area.
    expected_empty = ((1 - areas / areas.sum()) ** counts.sum()).sum()
    allowed_empty = min(MAX_EMPTY_SHARE * patches, MAX_EMPTY_OF_EXPECTED * expected_empty)
    p_value = special.pdtr(empty, expected_empty)
    return Occupancy(
        value=value,
        occupied=patches - empty,
        patches=patches,
        expected=patches - expected_empty,
        strength=min(p_value_strength(p_value, MAX_P_VALUE), allowed_empty / max(empty, 1)),
    )


def _kink_rows(cells: NDArray) -> Doubles:
    """Find the fractional rows at which a surface bends far more than elsewhere."""
    bend = np.pad(np.nansum(np.abs(np.diff(cells, 2, axis=0)), axis=1), 1)
    before, middle, after = bend[:-2], bend[1:-1], bend[2:]
    is_kink = (middle > before) & (middle >= after) & (middle > KINK_RATIO * np.median(bend))
    rows = np.flatnonzero(is_kink)
    # A kink between two rows shares its bend between them.
    return rows + 1 + (after - before)[rows] / (before + middle + after)[rows]


def _nearest_kink(kinks: Doubles, size: int) -> Indices:
    return np.searchsorted((kinks[1:] + kinks[:-1]) / 2, np.arange(size))


def _extrapolate_to(cells: NDArray, rows: Doubles) -> NDArray:
    """Continue a surface straight to fractional rows, from the two rows before each."""
    before = rows.astype(int)
    return cells[before] + (cells[before] - cells[before - 1]) * (rows - before)[:, None]
