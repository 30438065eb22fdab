"""Square blocks of ground, and the folds of a spatial cross-validation that are made of them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles, Integers, Mask

BLOCK_SIZES = (10000, 7500, 5000, 4000, 3000, 2000, 1500, 1000, 750, 500, 300, 200, 100, 50, 20, 10)
BLOCKS_PER_FOLD = 4  # with landslides in them
KMEANS_STARTS = 5


@dataclass(frozen=True)
class Blocks:
    """A lattice of square blocks. Model files store these fields by name."""

    metres: float
    """The side of a block on the ground."""
    west: float
    """With `north`, the corner that blocks are counted from, in the units of the CRS."""
    north: float
    width: float
    """With `height`, the size of a block in the units of the CRS."""
    height: float

    @classmethod
    def from_corner(
        cls, west: float, north: float, metres: float, per_unit: tuple[float, float]
    ) -> Blocks:
        """Lay out blocks of `metres`, given the metres in one unit of the CRS along x and y."""
        return cls(metres, west, north, metres / per_unit[0], metres / per_unit[1])

    def ids(self, x: NDArray | float, y: NDArray | float) -> Integers:
        """Return a number for the block that each point lies in.

        The arguments broadcast, so a row of x and a column of y give a whole window.
        """
        column = np.floor((x - self.west) / self.width).astype(np.int64)
        row = np.floor((self.north - y) / self.height).astype(np.int64)
        return row * 2**32 + column

    def centres(self, x: NDArray, y: NDArray) -> Doubles:
        """Return the centre of each point's block, as blocks east and south of the corner."""
        across, down = (x - self.west) / self.width, (self.north - y) / self.height
        return np.floor(np.column_stack([across, down])) + 0.5


def largest_block_size(x_metres: NDArray, y_metres: NDArray, folds: int) -> float:
    """Choose the largest round size, in metres, that gives each fold several blocks of landslides.

    `x_metres` and `y_metres` place the landslides from the blocks' corner. If no size gives enough
    blocks, the smallest is returned.
    """
    needed = max(folds, min(BLOCKS_PER_FOLD * folds, len(x_metres) // 2))
    for size in BLOCK_SIZES:
        blocks = Blocks.from_corner(0, 0, size, per_unit=(1, 1))
        if len(np.unique(blocks.ids(x_metres, y_metres))) >= needed:
            break
    return float(size)


def assign_folds(units: Integers, labels: Mask, folds: int, rng: np.random.Generator) -> Integers:
    """Assign each row to a fold, so that the folds are balanced and no unit is split.

    A unit is a block or a landslide, and `labels` is true for landslide rows. The units are
    shuffled. Each goes to the fold that has the fewest landslide rows so far or, if it has none
    itself, to the one with the fewest stable rows.
    """
    unit_of_row = np.unique(units, return_inverse=True)[1]
    unit_landslides = np.bincount(unit_of_row, labels).tolist()
    unit_stable = np.bincount(unit_of_row, ~labels).tolist()
    shuffled = rng.permutation(len(unit_stable)).tolist()
    fold_landslides, fold_stable = [0.0] * folds, [0.0] * folds
    fold_of_unit = np.empty(len(shuffled), np.int64)
    for unit in sorted(shuffled, key=lambda unit: not unit_landslides[unit]):
        loads = fold_landslides if unit_landslides[unit] else fold_stable
        fold = fold_of_unit[unit] = loads.index(min(loads))
        fold_landslides[fold] += unit_landslides[unit]
        fold_stable[fold] += unit_stable[unit]
    return fold_of_unit[unit_of_row]


def kmeans_folds(places: NDArray, labels: Mask, folds: int, rng: np.random.Generator) -> Integers:
    """Assign each row to a fold that is one compact region, by k-means of the landslides' places.

    `places` is rows x 2, and `labels` is true for landslide rows. Of a few clusterings, the one
    whose smallest fold has most landslides is kept. With fewer distinct places than folds, all
    rows get fold 0.
    """
    from sklearn.cluster import KMeans  # a second to import, which mapping can do without

    best_folds, best_smallest = np.zeros(len(labels), np.int64), 0
    if len(np.unique(places[labels], axis=0)) < folds:
        return best_folds
    for seed in rng.integers(2**31, size=KMEANS_STARTS):
        clusters = KMeans(folds, n_init=1, random_state=seed).fit(places[labels]).predict(places)
        smallest = np.bincount(clusters[labels], minlength=folds).min()
        if smallest > best_smallest:
            best_folds, best_smallest = clusters.astype(np.int64), smallest
    return best_folds
