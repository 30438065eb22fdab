"""Friedman's test and Nemenyi's critical difference (Demšar 2006)."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import stats

ALPHA = 0.05


@dataclass(frozen=True)
class Friedman:
    mean_ranks: list[float]
    """1 is best."""
    chi_square: float
    p: float
    critical_difference: float

    @classmethod
    def of(cls, scores: NDArray) -> Friedman:
        """From folds x rivals, higher being better."""
        folds, rivals = scores.shape
        ranks = stats.rankdata(-scores, axis=1)
        middle = (rivals + 1) / 2
        # Dividing by the ranks' own spread allows for ties.
        spread = np.square(ranks - middle).sum()
        between = folds**2 * np.square(ranks.mean(axis=0) - middle).sum()
        chi_square = float((rivals - 1) * between / spread) if spread else 0.0
        q = stats.studentized_range.ppf(1 - ALPHA, rivals, np.inf) / math.sqrt(2)
        return cls(
            ranks.mean(axis=0).tolist(),
            chi_square,
            float(stats.chi2.sf(chi_square, rivals - 1)),
            float(q * math.sqrt(rivals * (rivals + 1) / (6 * folds))),
        )
