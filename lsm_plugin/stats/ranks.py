"""Compares models by their ranks over folds: Friedman's test, then Nemenyi's (Demšar 2006)."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import stats

ALPHA = 0.05  # the significance level


@dataclass(frozen=True)
class Friedman:
    """The outcome of Friedman's test. Results files store these fields by name."""

    mean_ranks: list[float]
    """Of each model over the folds; 1 is best."""
    chi_square: float
    p: float
    """The chance of ranks so unequal, if all models were equally good."""
    critical_difference: float
    """Two models differ significantly if their mean ranks are further apart than this."""

    @classmethod
    def of(cls, scores: NDArray) -> Friedman:
        """Test an array of folds x models, in which a higher score is better."""
        # scipy's `friedmanchisquare` refuses two models, and gives NaN if all scores are tied.
        folds, models = scores.shape
        ranks = stats.rankdata(-scores, axis=1)
        middle_rank = (models + 1) / 2
        # Dividing by the ranks' own spread allows for ties.
        spread = np.square(ranks - middle_rank).sum()
        between = folds**2 * np.square(ranks.mean(axis=0) - middle_rank).sum()
        chi_square = float((models - 1) * between / spread) if spread else 0.0
        q = stats.studentized_range.ppf(1 - ALPHA, models, np.inf) / math.sqrt(2)
        return cls(
            ranks.mean(axis=0).tolist(),
            chi_square,
            float(stats.chi2.sf(chi_square, models - 1)),
            float(q * math.sqrt(models * (models + 1) / (6 * folds))),
        )
