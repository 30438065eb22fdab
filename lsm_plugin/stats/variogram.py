"""How far apart two points must be before their values are unrelated."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import pdist

LAGS = 20
FEWEST_PAIRS = 30
STRUCTURE = 0.05  # of the sill; less is no autocorrelation to speak of


@dataclass(frozen=True)
class Variogram:
    lags: list[float]
    semivariances: list[float]
    nugget: float
    sill: float
    range: float
    """Where the exponential model has made 95% of its rise; 0 if it hardly rises."""

    @classmethod
    def of(cls, places: NDArray, values: NDArray) -> Variogram | None:
        """Up to half of the points' extent. None if there are too few pairs."""
        distances, halves = pdist(places), pdist(values[:, None], "sqeuclidean") / 2
        farthest = np.hypot(*np.ptp(places, axis=0)) / 2
        # Lags widen with distance, since the short ones decide the range.
        lag = np.sqrt(distances * (LAGS**2 / max(farthest, 1e-9))).astype(np.int64).clip(max=LAGS)
        pairs, lengths, sums = (
            np.bincount(lag, each, LAGS)[:LAGS] for each in (None, distances, halves)
        )
        kept = pairs >= FEWEST_PAIRS
        if kept.sum() < 4:
            return None
        lags, gammas = lengths[kept] / pairs[kept], sums[kept] / pairs[kept]
        weights, fits = np.minimum(pairs[kept], 10 * len(values)) ** 0.5, []
        for reach in np.geomspace(max(lags[0], farthest / LAGS**2), farthest, 60):
            design = np.column_stack([np.ones(len(lags)), 1 - np.exp(-3 * lags / reach)])
            nugget, rise = np.linalg.lstsq(design * weights[:, None], gammas * weights, rcond=None)[
                0
            ]
            if min(nugget, rise) < 0:
                design, level = design[:, int(rise > 0)], 0.0
                level = np.sum(weights**2 * design * gammas) / np.sum((weights * design) ** 2)
                nugget, rise = (0.0, level) if rise > 0 else (level, 0.0)
            misfit = weights * (nugget + rise * (1 - np.exp(-3 * lags / reach)) - gammas)
            fits.append((float(misfit @ misfit), float(nugget), float(rise), float(reach)))
        _, nugget, rise, reach = min(fits)
        reach = reach if rise > STRUCTURE * (nugget + rise) else 0.0
        return cls(lags.tolist(), gammas.tolist(), nugget, nugget + rise, reach)
