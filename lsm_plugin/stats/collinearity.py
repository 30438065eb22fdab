"""Variance inflation, for factors that may have several columns."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RIDGE = 1e-10  # makes exact dependence a very large VIF, not an error
MIN_PARTIAL = 0.3  # a factor that is less tied to another lowers its VIF by under a tenth by going


def inflation(correlation: NDArray, owners: NDArray) -> dict[int, float]:
    """Each factor's generalised VIF, to the power 1 / columns (Fox and Monette 1992).

    For a factor of one column that is its VIF. Categories come without a reference class.
    """
    correlation = correlation + RIDGE * np.eye(len(owners))
    precision, found = np.linalg.inv(correlation), {}
    for factor in np.unique(owners).tolist():
        own = np.ix_(owners == factor, owners == factor)
        logarithm = np.linalg.slogdet(correlation[own])[1] + np.linalg.slogdet(precision[own])[1]
        found[factor] = float(np.exp(logarithm / (owners == factor).sum()))
    return found


def prune(
    correlation: NDArray, owners: NDArray, limit: float, preferred: Sequence[int]
) -> dict[int, float]:
    """The factors to drop until no VIF exceeds `limit`, in turn, each with its VIF when it went.

    Near copies have almost the same VIF, so which is higher is chance. Of the factor with the
    highest and its nearest copy, the one that comes later in `preferred` goes.
    """
    dropped: dict[int, float] = {}
    while True:
        kept = np.flatnonzero(~np.isin(owners, list(dropped)))
        remaining = correlation[np.ix_(kept, kept)]
        values = inflation(remaining, owners[kept])
        highest = max(values.values())
        if highest <= limit:
            return dropped
        tied = [factor for factor, value in values.items() if value >= highest * (1 - 1e-4)]
        worst = max(tied, key=preferred.index)
        partial = _partial_correlations(remaining, owners[kept], worst)
        copies = [
            factor
            for factor in values
            if factor != worst and partial[factor] >= MIN_PARTIAL and values[factor] > limit / 2
        ]
        if copies:
            worst = max(worst, max(copies, key=partial.__getitem__), key=preferred.index)
        dropped[worst] = values[worst]


def _partial_correlations(correlation: NDArray, owners: NDArray, factor: int) -> dict[int, float]:
    """Of one factor with each, all others held fixed: the strongest of any two columns."""
    precision = np.linalg.inv(correlation + RIDGE * np.eye(len(owners)))
    scale = np.sqrt(np.abs(precision.diagonal()))
    partial = np.abs(precision / scale / scale[:, None])[owners == factor].max(axis=0)
    return {other: float(partial[owners == other].max()) for other in np.unique(owners).tolist()}
