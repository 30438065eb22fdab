"""Whether a factor's patches of one value were drawn around the landslides, or count them.

Landslides that fall on a class by chance leave some of its patches empty, the small ones above all.
A class that is the landslides has none empty.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special
from scipy.sparse.csgraph import connected_components

from ..raster.grid import Window
from .giveaway_fit import ROUGH_MISFIT, Match, bootstrap_weights, mid_ranks

SIDE = 512  # cells, of the window that is examined
STEP, MOST_WINDOWS = 128, 64  # cells between the windows that are tried, and their number
STRAIGHT = 0.01  # the bend of three cells in a row, over their rise
STRAIGHT_SHARE = 0.3  # of such rows
MOSTLY_LEVEL = 0.75  # of the cells equal the next, where nothing was interpolated
LEVELS = 100
KINK = 10.0  # times the usual bend
FEWEST_PATCHES = 10
MOST_EMPTY = 0.2  # of the patches
MOST_OF_EXPECTED = 0.4  # of the empty patches that chance would leave
LUCKY_TALLY = 1 / math.e  # no Poisson count takes a given value above 0 more often
LEAST_TALLY = 0.55  # of the patches
CHANCE = 1e-5  # that so few are empty, or that so many tally


@dataclass(frozen=True)
class Occupancy:
    """How many patches of one value hold a landslide. A strength above 1 is beyond chance."""

    value: float = math.nan
    occupied: int = 0
    patches: int = 0
    expected: float = 0.0
    """The patches that would be occupied by chance."""
    strength: float = 0.0


@dataclass(frozen=True)
class Counting:
    """How well values follow the landslides in each patch. Above 1, no cause is so close."""

    patches: int = 0
    correlation: float = 0.0
    strength: float = 0.0


@dataclass(frozen=True)
class Tally:
    """How many patches have their number of landslides as their value."""

    equal: int = 0
    patches: int = 0
    strength: float = 0.0


def busiest_window(landslides: NDArray[np.int64], whole: Window) -> Window:
    """The square that holds the most landslides."""
    blocks, counts = np.unique(landslides // STEP, axis=0, return_counts=True)
    corners = blocks[np.argsort(-counts, kind="stable")[:MOST_WINDOWS]] * STEP + (STEP - SIDE) // 2
    last = np.maximum(np.array(whole.shape) - SIDE, 0)
    windows = [
        Window(row, column, min(SIDE, whole.height), min(SIDE, whole.width))
        for row, column in corners.clip(0, last).tolist()
    ]
    return max(windows, key=lambda window: int(window.holds(*landslides.T).sum()))


def may_have_patches(neighbourhoods: NDArray) -> bool:
    """Whether a factor is mostly level or evenly inclined, from rows of three cells."""
    left, middle, right = neighbourhoods.reshape(-1, 3).T
    with np.errstate(invalid="ignore"):
        straight = np.abs(left - 2 * middle + right) <= STRAIGHT * np.abs(left - right)
        return bool(straight.sum() > STRAIGHT_SHARE * np.isfinite(left + middle + right).sum())


@dataclass(frozen=True)
class Patches:
    """The connected stretches of one value in a window, or the cells of a coarser raster."""

    labels: NDArray[np.intp]
    """Each cell's patch."""
    values: NDArray
    areas: NDArray[np.intp]
    """In cells."""
    whole: NDArray[np.bool_]
    """Whether a patch has data, and is not cut by the window."""

    @classmethod
    def of(cls, cells: NDArray) -> Patches:
        """From a factor's values in the window."""
        cells = np.where(np.isfinite(cells), cells, np.nan)
        return cls._interpolated(cells) or cls._level(cells)

    @classmethod
    def _interpolated(cls, cells: NDArray) -> Patches | None:
        """Bilinear interpolation bends only on the lines through the coarse cells' centres."""
        rows, columns = _kinks(cells), _kinks(cells.T)
        if min(len(rows), len(columns)) < 3 or np.mean(cells[1:] == cells[:-1]) > MOSTLY_LEVEL:
            return None
        down, across = (
            np.searchsorted((centres[1:] + centres[:-1]) / 2, np.arange(size))
            for centres, size in zip((rows, columns), cells.shape, strict=True)
        )
        values = _at_kinks(_at_kinks(cells, rows).T, columns).T
        # Rounding brings back the ties between equal counts.
        values = np.round(
            (values - np.nanmin(cells)) / (np.nanmax(cells) - np.nanmin(cells)) * LEVELS
        )
        return cls._labelled(down[:, None] * len(columns) + across, values.ravel())

    @classmethod
    def _level(cls, cells: NDArray) -> Patches:
        starts = np.ones(cells.shape, bool)
        starts[:, 1:] = cells[:, 1:] != cells[:, :-1]
        runs = starts.cumsum().reshape(cells.shape) - 1
        joined = (cells[1:] == cells[:-1]) & (starts[1:] | starts[:-1])
        links = sparse.coo_matrix(
            (np.ones(joined.sum(), bool), (runs[1:][joined], runs[:-1][joined])),
            (runs[-1, -1] + 1,) * 2,
        )
        count, of_run = connected_components(links, directed=False)
        values = np.empty(count, cells.dtype)
        values[of_run] = cells[starts]
        return cls._labelled(of_run[runs], values)

    @classmethod
    def _labelled(cls, labels: NDArray[np.intp], values: NDArray) -> Patches:
        whole = ~np.isnan(values)
        whole[labels[[0, -1]]] = whole[labels[:, [0, -1]]] = False
        return cls(labels, values, np.bincount(labels.ravel()), whole)

    def occupancy(self, landslides: NDArray[np.int64]) -> Occupancy:
        """The value whose patches most surely hold a landslide each. Places are in the window."""
        counts = self._counts(landslides)
        values, occupied = np.unique(self.values[self.whole & (counts > 0)], return_counts=True)
        found = [Occupancy()]
        for value in values[occupied >= FEWEST_PATCHES]:
            own = self.whole & (self.values == value)
            held, areas = counts[own], self.areas[own]
            empty, expected = (held == 0).sum(), ((1 - areas / areas.sum()) ** held.sum()).sum()
            strength = min(
                _surprise(special.pdtr(empty, expected)),
                min(MOST_EMPTY * len(held), MOST_OF_EXPECTED * expected) / max(empty, 1),
            )
            patches = len(held)
            found.append(Occupancy(value, patches - empty, patches, patches - expected, strength))
        return max(found, key=lambda each: each.strength)

    def counting(self, landslides: NDArray[np.int64], categorical: bool) -> Counting:
        """How well the values follow the number of landslides in each patch, or their density."""
        if self.whole.sum() < FEWEST_PATCHES or not len(landslides):
            return Counting()
        owners, counts = self.labels[tuple(landslides.T)], self._counts(landslides)
        # Neighbouring units with the same count are one patch, and the small are seldom such.
        small = self.whole & (self.areas <= np.median(self.areas[self.whole]))
        found = [Counting()]
        for which, divisor in ((self.whole, self.areas[self.whole]), (self.whole, 1), (small, 1)):
            rebuilt = counts[which] / divisor
            order = np.argsort(rebuilt, kind="stable")
            match = Match.of(mid_ranks(self.values[which]), order, categorical)
            if match.misfit < ROUGH_MISFIT:
                weights = bootstrap_weights(np.arange(len(owners))).T
                drawn = np.array([np.bincount(owners, w, len(counts))[which] for w in weights])
                strength = match.strength(rebuilt, drawn / divisor)
                found.append(Counting(len(order), 1 - match.misfit, strength))
        return max(found, key=lambda each: each.strength)

    def tally(self, landslides: NDArray[np.int64]) -> Tally:
        """How often a value of 1 or more is the very number of landslides in its patch.

        Unlike `counting`, this bears with patches that are two units, or that have lost landslides.
        """
        which = self.whole & (self.values >= 1)
        equal, patches = int((self._counts(landslides) == self.values)[which].sum()), which.sum()
        if not equal:
            return Tally()
        chance = special.bdtrc(equal - 1, patches, LUCKY_TALLY)
        return Tally(equal, patches, min(_surprise(chance), equal / patches / LEAST_TALLY))

    def _counts(self, landslides: NDArray[np.int64]) -> NDArray[np.intp]:
        return np.bincount(self.labels[tuple(landslides.T)], minlength=len(self.areas))


def _surprise(chance: float) -> float:
    return abs(math.log(max(chance, 1e-300), CHANCE))


def _kinks(cells: NDArray) -> NDArray[np.float64]:
    """The rows, with their fractions, at which a surface bends far more than elsewhere."""
    bend = np.pad(np.nansum(np.abs(np.diff(cells, 2, axis=0)), axis=1), 1)
    before, middle, after = bend[:-2], bend[1:-1], bend[2:]
    rows = np.flatnonzero((middle > before) & (middle >= after) & (middle > KINK * np.median(bend)))
    return rows + 1 + (after - before)[rows] / (before + middle + after)[rows]


def _at_kinks(cells: NDArray, rows: NDArray[np.float64]) -> NDArray:
    """The surface at those rows, continued straight from the two rows before each."""
    before = rows.astype(int)
    return cells[before] + (cells[before] - cells[before - 1]) * (rows - before)[:, None]
