"""Variance inflation, for factors that may have several columns."""

import numpy as np
from numpy.typing import NDArray

RIDGE = 1e-10  # makes exact dependence a very large VIF, not an error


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


def prune(correlation: NDArray, owners: NDArray, limit: float) -> dict[int, float]:
    """The factors to drop, worst first, each with its VIF when it went. Of two alike, the later."""
    dropped: dict[int, float] = {}
    while True:
        kept = np.flatnonzero(~np.isin(owners, list(dropped)))
        values = inflation(correlation[np.ix_(kept, kept)], owners[kept])
        highest = max(values.values())
        if highest <= limit:
            return dropped
        worst = max(factor for factor, value in values.items() if value >= highest * (1 - 1e-4))
        dropped[worst] = values[worst]
