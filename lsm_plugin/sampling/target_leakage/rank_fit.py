"""Test whether a factor follows a quantity rebuilt from the landslides too closely for a cause.

Idea
    Where landslides fall is partly chance, and no cause knows that part. So even their true
    intensity differs from their density about as much as the density of a bootstrap sample does.
    A factor that differs far less was made from these very landslides.

Statistic
    The *misfit* is 1 minus the rank correlation of the factor with the rebuilt quantity. Ranks make
    it blind to rescaling, such as a logarithm or a classification. It is divided by the mean misfit
    of bootstrap replicates of the quantity.

Threshold
    That ratio must be below MAX_MISFIT_RATIO, and its p-value below MAX_P_VALUE.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import special

from ...core.arrays import Doubles, Indices

MAX_MISFIT_RATIO = 0.25
MAX_P_VALUE = 1e-9
REPLICATES = 24
SCREENING_MISFIT = 0.35  # a factor that fits worse is not worth a bootstrap
MIN_MISFIT_RATIO = 1e-4  # keeps the strength of a perfect fit finite


@dataclass(frozen=True)
class RankFit:
    """How well a factor's ranks follow those of a rebuilt quantity, rising or falling."""

    misfit: float
    """1 minus the rank correlation, once the quantity is given the same ties as the factor."""
    sorted_ranks: Doubles
    """The factor's ranks, in ascending order."""

    @classmethod
    def of(cls, ranks: NDArray, order: Indices, *, categorical: bool) -> RankFit:
        """Compare a factor's `mid_ranks` with the quantity that `order` sorts.

        Classes have no order of their own, so they get the one that suits the quantity best.
        """
        ranks = ranks[order]
        position = np.arange(len(order)) - (len(order) - 1) / 2
        if categorical:
            classes = np.unique(ranks, return_inverse=True)[1]
            mean_position = np.bincount(classes, position) / np.bincount(classes)
            ranks = mid_ranks(mean_position[classes])
        elif (ranks * position).sum() < 0:  # the factor falls where the quantity rises
            ranks = len(ranks) - ranks
        sorted_ranks = np.sort(ranks)
        return cls(_misfit(ranks, sorted_ranks), sorted_ranks)

    def strength(self, quantity: NDArray, replicates: NDArray) -> float:
        """Return a strength above 1 if the misfit is both far and surely below the bootstrap's.

        `replicates` has a row for each bootstrap replicate of `quantity`.
        """
        observed = self._rank_like_factor(quantity)
        misfits = np.array([_misfit(self._rank_like_factor(row), observed) for row in replicates])
        if not misfits.var():
            return 0.0
        ratio = max(self.misfit / misfits.mean(), MIN_MISFIT_RATIO)
        # The misfits are taken as a scaled chi-square, with Satterthwaite's degrees of freedom.
        # One wide cluster of landslides has few of those, and may fit a cause by luck.
        freedom = 2 * misfits.mean() ** 2 / misfits.var(ddof=1)
        p_value = special.chdtr(freedom, ratio * freedom)
        return min(MAX_MISFIT_RATIO / ratio, p_value_strength(p_value, MAX_P_VALUE))

    def _rank_like_factor(self, quantity: NDArray) -> Doubles:
        """Rank a quantity with the same ties as the factor has."""
        ranks = np.empty(len(quantity))
        ranks[np.argsort(quantity, kind="stable")] = self.sorted_ranks
        return ranks


def p_value_strength(p_value: float, threshold: float) -> float:
    """Express a p-value as a strength, log(p) / log(threshold), which is 1 at the threshold."""
    return abs(math.log(max(p_value, 1e-300), threshold))


def mid_ranks(values: NDArray) -> Doubles:
    """Rank values from 0.5 up. Equal values share the mean of their ranks."""
    _, distinct_index, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (np.cumsum(counts) - counts / 2)[distinct_index]


def bootstrap_weights(groups: Indices) -> Doubles:
    """Draw a Poisson bootstrap of whole groups: each point's weight, as points x replicates."""
    group_weights = np.random.default_rng(0).poisson(1, (groups.max() + 1, REPLICATES))
    return group_weights[groups].astype(np.float64)


def _misfit(ranks: NDArray, reference: NDArray) -> float:
    """1 minus the correlation of two orderings of the same ranks."""
    variance = reference.var()
    return float(np.mean((ranks - reference) ** 2) / (2 * variance)) if variance else 1.0
