"""A sum of Gaussian bumps, as plain arrays: a calibrated RBF support vector machine."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from ..raster.source import Values

BLOCK = 250_000  # cells x vectors at once


@dataclass(frozen=True)
class Radial:
    """Log-odds are intercept + Σ weights * exp(-|columns * scale + shift - vectors|²)."""

    vectors: NDArray[np.float64]
    weights: NDArray[np.float64]
    scale: NDArray[np.float64]
    shift: NDArray[np.float64]
    intercept: NDArray[np.float64]
    log_odds: ClassVar[bool] = True

    def margins(self, columns: Values) -> Values:
        points = columns.T * self.scale + self.shift
        # With two more columns, one product gives the whole exponent.
        points = np.column_stack(
            [2 * points, -np.square(points).sum(axis=1), -np.ones(len(points))]
        )
        vectors = np.vstack(
            [self.vectors.T, np.ones(len(self.vectors)), np.square(self.vectors).sum(axis=1)]
        )
        out, step = np.empty(len(points), np.float32), 1 + BLOCK // len(self.vectors)
        for first in range(0, len(points), step):
            bumps = points[first : first + step] @ vectors
            out[first : first + step] = np.exp(bumps, out=bumps) @ self.weights + self.intercept[0]
        return out

    def check(self, columns: int) -> None:
        count = max(1, len(self.weights))
        shapes = ((count, columns), (count,), (columns,), (columns,), (1,))
        arrays = (self.vectors, self.weights, self.scale, self.shift, self.intercept)
        for array, shape in zip(arrays, shapes, strict=True):
            if array.dtype != np.float64 or array.shape != shape or not np.isfinite(array).all():
                raise ValueError("the support vectors do not fit the columns")
