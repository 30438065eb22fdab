"""Variance inflation factors (VIF), also for categorical factors that have several columns.

The functions take the columns' `correlation` matrix, and `column_factor`: the number of the factor
that each column belongs to. A categorical factor must come without its reference class.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RIDGE = 1e-10  # makes exact dependence a very large VIF, not an error
# Dropping a factor with a weaker partial correlation would lower a VIF by less than a tenth.
MIN_PARTIAL_CORRELATION = 0.3
TIE = 1e-4  # VIFs that differ by a smaller share count as equal


def variance_inflation(correlation: NDArray, column_factor: NDArray) -> dict[int, float]:
    """Compute each factor's generalised VIF, to the power 1 / columns (Fox and Monette 1992).

    For a factor of one column, that is the ordinary VIF.
    """
    correlation = correlation + RIDGE * np.eye(len(column_factor))
    precision = np.linalg.inv(correlation)
    vifs = {}
    for factor in np.unique(column_factor).tolist():
        block = np.ix_(column_factor == factor, column_factor == factor)
        logarithm = (
            np.linalg.slogdet(correlation[block])[1] + np.linalg.slogdet(precision[block])[1]
        )
        vifs[factor] = float(np.exp(logarithm / (column_factor == factor).sum()))
    return vifs


def drop_collinear(
    correlation: NDArray, column_factor: NDArray, limit: float, preferred: Sequence[int]
) -> dict[int, float]:
    """Drop factors one at a time until no VIF exceeds `limit`. Return them with their last VIFs.

    Near copies have almost the same VIF, so chance decides which is higher. The factor with the
    highest VIF is therefore set beside its nearest copy, and the one that comes later in
    `preferred` is dropped.
    """
    dropped: dict[int, float] = {}
    while True:
        kept = np.flatnonzero(~np.isin(column_factor, list(dropped)))
        remaining = correlation[np.ix_(kept, kept)]
        vifs = variance_inflation(remaining, column_factor[kept])
        highest = max(vifs.values())
        if highest <= limit:
            return dropped
        tied = [factor for factor, vif in vifs.items() if vif >= highest * (1 - TIE)]
        worst = max(tied, key=preferred.index)
        partial = _partial_correlations(remaining, column_factor[kept], worst)
        copies = [
            factor
            for factor in vifs
            if factor != worst
            and partial[factor] >= MIN_PARTIAL_CORRELATION
            and vifs[factor] > limit / 2
        ]
        if copies:
            worst = max(worst, max(copies, key=partial.__getitem__), key=preferred.index)
        dropped[worst] = vifs[worst]


def _partial_correlations(
    correlation: NDArray, column_factor: NDArray, factor: int
) -> dict[int, float]:
    """Compute one factor's absolute partial correlation with each: the strongest of any columns."""
    precision = np.linalg.inv(correlation + RIDGE * np.eye(len(column_factor)))
    scale = np.sqrt(np.abs(precision.diagonal()))
    partial = np.abs(precision / scale / scale[:, None])[column_factor == factor].max(axis=0)
    return {
        other: float(partial[column_factor == other].max())
        for other in np.unique(column_factor).tolist()
    }
