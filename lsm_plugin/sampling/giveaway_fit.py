"""Whether a factor follows something rebuilt from the landslides more closely than a cause could.

Where landslides fall is partly chance. Not even their true intensity knows that part, so it differs
from their density about as much as the density of a bootstrap sample does. A factor that differs
far less was made from these very landslides.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import special

REPLICATES = 24
ROUGH_MISFIT = 0.35  # a factor that fits worse is not looked at closely
MOST_MISFIT = 0.25  # of a bootstrap sample's
CHANCE = 1e-9  # that a cause fits so well


@dataclass(frozen=True)
class Match:
    """How well a factor's ranks follow those of a rebuilt quantity, rising or falling."""

    misfit: float
    """One less the rank correlation, once the quantity is given the factor's ties."""
    levels: NDArray[np.float64]
    """The factor's ranks, in ascending order."""

    @classmethod
    def of(cls, ranks: NDArray, order: NDArray[np.intp], categorical: bool) -> Match:
        """`order` sorts the rebuilt quantity. Classes are taken in the order that suits it."""
        ranks, position = ranks[order], np.arange(len(order)) - (len(order) - 1) / 2
        if categorical:
            classes = np.unique(ranks, return_inverse=True)[1]
            ranks = mid_ranks((np.bincount(classes, position) / np.bincount(classes))[classes])
        elif (ranks * position).sum() < 0:
            ranks = len(ranks) - ranks
        levels = np.sort(ranks)
        return cls(_misfit(ranks, levels), levels)

    def strength(self, rebuilt: NDArray, replicates: NDArray) -> float:
        """Above 1 if the misfit is both far and surely below that of the bootstrap's replicates."""
        own = self._as_levels(rebuilt)
        noise = np.array([_misfit(self._as_levels(each), own) for each in replicates])
        if not noise.var():
            return 0.0
        ratio = max(self.misfit / noise.mean(), 1e-4)
        # Satterthwaite's degrees of freedom: one wide cluster has few, and may fit by luck.
        freedom = 2 * noise.mean() ** 2 / noise.var(ddof=1)
        chance = max(special.chdtr(freedom, ratio * freedom), 1e-300)
        return min(MOST_MISFIT / ratio, abs(math.log(chance, CHANCE)))

    def _as_levels(self, quantity: NDArray) -> NDArray[np.float64]:
        levels = np.empty(len(quantity))
        levels[np.argsort(quantity, kind="stable")] = self.levels
        return levels


def mid_ranks(values: NDArray) -> NDArray[np.float64]:
    _, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (np.cumsum(counts) - counts / 2)[which]


def bootstrap_weights(groups: NDArray[np.intp]) -> NDArray[np.float64]:
    """Places x replicates: how often each place's group is drawn."""
    drawn = np.random.default_rng(0).poisson(1, (groups.max() + 1, REPLICATES))
    return drawn[groups].astype(np.float64)


def _misfit(ranks: NDArray, levels: NDArray) -> float:
    spread = levels.var()
    return float(np.mean((ranks - levels) ** 2) / (2 * spread)) if spread else 1.0
