"""The semivariogram, which tells how far apart points must be for their values to be unrelated."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import pdist

from ..core.arrays import Doubles

LAG_CLASSES = 20
MIN_PAIRS = 30  # in a lag class
MIN_LAG_CLASSES = 4  # to fit a model to
MAX_PAIRS_PER_POINT = 10  # more pairs share so many points that they add no weight to a lag class
CANDIDATE_RANGES = 60  # each is about a tenth longer than the last
MIN_PARTIAL_SILL = 0.05  # of the sill; less is no autocorrelation to speak of


@dataclass(frozen=True)
class Variogram:
    """An empirical semivariogram, and the exponential model that fits it best.

    The model is nugget + (sill - nugget) (1 - exp(-3 distance / range)). Results files store these
    fields by name.
    """

    lags: list[float]
    """The mean distance between the pairs of points in each lag class."""
    semivariances: list[float]
    """Half of the mean squared difference between the values of those pairs."""
    nugget: float
    sill: float
    range: float
    """The distance at which the model has made 95% of its rise; 0 if it hardly rises."""

    @classmethod
    def of(cls, places: NDArray, values: NDArray) -> Variogram | None:
        """Estimate the variogram, up to half of the diagonal of the points' extent.

        `places` is points x 2, and the lags and the range are in its unit. Returns None if there
        are too few pairs of points.
        """
        distances = pdist(places)
        half_squares = pdist(values[:, None], "sqeuclidean") / 2
        max_lag = np.hypot(*np.ptp(places, axis=0)) / 2
        # Classes widen with distance, since the short lags decide the range.
        lag_class = np.sqrt(distances * (LAG_CLASSES**2 / max(max_lag, 1e-9))).astype(np.int64)
        lag_class = lag_class.clip(max=LAG_CLASSES)
        pairs, distance_sums, half_square_sums = (
            np.bincount(lag_class, amounts, LAG_CLASSES)[:LAG_CLASSES]
            for amounts in (None, distances, half_squares)
        )
        kept = pairs >= MIN_PAIRS
        if kept.sum() < MIN_LAG_CLASSES:
            return None
        lags = distance_sums[kept] / pairs[kept]
        semivariances = half_square_sums[kept] / pairs[kept]
        weights = np.minimum(pairs[kept], MAX_PAIRS_PER_POINT * len(values)) ** 0.5

        # The misfit can have several minima over the range, so every candidate is tried.
        ranges = np.geomspace(max(lags[0], max_lag / LAG_CLASSES**2), max_lag, CANDIDATE_RANGES)
        best = min(_fit_at_range(lags, semivariances, weights, candidate) for candidate in ranges)
        sill = best.nugget + best.partial_sill
        rises = best.partial_sill > MIN_PARTIAL_SILL * sill
        return cls(
            lags.tolist(), semivariances.tolist(), best.nugget, sill, best.range if rises else 0.0
        )


class _Fit(NamedTuple):
    misfit: float
    """Comes first, so that fits sort by it."""
    nugget: float
    partial_sill: float
    range: float


def _fit_at_range(lags: Doubles, semivariances: Doubles, weights: Doubles, range_: float) -> _Fit:
    """Fit the nugget and the partial sill by weighted least squares, keeping both at 0 or above."""
    from scipy.optimize import nnls  # imported late, since only training needs it

    design = np.column_stack([np.ones(len(lags)), 1 - np.exp(-3 * lags / range_)])
    (nugget, partial_sill), misfit = nnls(design * weights[:, None], semivariances * weights)
    return _Fit(float(misfit), float(nugget), float(partial_sill), float(range_))
