"""Square blocks of ground, and folds made of them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Whole = NDArray[np.int64]

BLOCK_SIZES = (10000, 7500, 5000, 4000, 3000, 2000, 1500, 1000, 750, 500, 300, 200, 100, 50, 20, 10)
BLOCKS_PER_FOLD = 4
CLUSTERINGS = 5


@dataclass(frozen=True)
class Blocks:
    """Blocks counted from a corner, in the units of a coordinate system."""

    metres: float
    west: float
    north: float
    width: float
    height: float

    @classmethod
    def on(cls, west: float, north: float, metres: float, per_unit: tuple[float, float]) -> Blocks:
        return cls(metres, west, north, metres / per_unit[0], metres / per_unit[1])

    def ids(self, x: NDArray | float, y: NDArray | float) -> Whole:
        """Broadcasts, so a row of x and a column of y give a whole window."""
        column = np.floor((x - self.west) / self.width).astype(np.int64)
        return np.floor((self.north - y) / self.height).astype(np.int64) * 2**32 + column

    def middles(self, x: NDArray, y: NDArray) -> NDArray[np.float64]:
        """The middle of each point's block, in blocks from the corner."""
        across, down = (x - self.west) / self.width, (self.north - y) / self.height
        return np.floor(np.column_stack([across, down])) + 0.5


def largest_block_size(x_metres: NDArray, y_metres: NDArray, folds: int) -> float:
    """The largest round size that leaves every fold several blocks with landslides."""
    needed = max(folds, min(BLOCKS_PER_FOLD * folds, len(x_metres) // 2))
    for size in BLOCK_SIZES:
        if len(np.unique(Blocks(size, 0, 0, size, size).ids(x_metres, y_metres))) >= needed:
            break
    return float(size)


def assign_folds(
    units: Whole, labels: NDArray[np.bool_], folds: int, rng: np.random.Generator
) -> Whole:
    """A fold for each row. Rows of one unit stay together, and folds get like numbers.

    Units are shuffled, and each goes to the fold that has the fewest landslides so far or, if it
    has none itself, the fewest stable points.
    """
    index = np.unique(units, return_inverse=True)[1]
    sizes = np.column_stack([np.bincount(index, labels), np.bincount(index, ~labels)]).tolist()
    order = sorted(rng.permutation(len(sizes)).tolist(), key=lambda unit: not sizes[unit][0])
    landslides, stable = [0.0] * folds, [0.0] * folds
    chosen = np.empty(len(sizes), np.int64)
    for unit in order:
        held = landslides if sizes[unit][0] else stable
        fold = chosen[unit] = held.index(min(held))
        landslides[fold] += sizes[unit][0]
        stable[fold] += sizes[unit][1]
    return chosen[index]


def kmeans_folds(
    places: NDArray, labels: NDArray[np.bool_], folds: int, rng: np.random.Generator
) -> Whole:
    """A fold for each row, each fold one region: k-means of the landslides' places.

    Of a few clusterings, the one whose smallest fold has most landslides is kept.
    """
    from sklearn.cluster import KMeans  # a second to import, which mapping can do without

    best, smallest = np.zeros(len(labels), np.int64), 0
    if len(np.unique(places[labels], axis=0)) < folds:
        return best
    for seed in rng.integers(2**31, size=CLUSTERINGS):
        clusters = KMeans(folds, n_init=1, random_state=seed).fit(places[labels]).predict(places)
        if (least := np.bincount(clusters[labels], minlength=folds).min()) > smallest:
            best, smallest = clusters.astype(np.int64), least
    return best
