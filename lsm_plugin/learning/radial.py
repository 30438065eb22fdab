"""A sum of Gaussian bumps, as plain arrays: a calibrated RBF support vector machine."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from ..core.blas import serial_blas
from ..core.kernels import kernel
from ..raster.source import Values

CELLS, VECTORS = 256, 128  # at once; their product stays in the processor's cache


@dataclass(frozen=True)
class RbfPredictor:
    """Log-odds are intercept + Σ weights * exp(-|columns * scale + shift - vectors|²)."""

    vectors: NDArray[np.float64]
    weights: NDArray[np.float64]
    scale: NDArray[np.float64]
    shift: NDArray[np.float64]
    intercept: NDArray[np.float64]
    log_odds: ClassVar[bool] = True

    def margins(self, columns: Values) -> Values:
        points = columns * self.scale[:, None] + self.shift[:, None]
        # With two more columns, one product gives the whole exponent.
        points = np.vstack([2 * points, -np.square(points).sum(axis=0), -np.ones(points.shape[1])])
        squares = np.square(self.vectors).sum(axis=1)
        vectors = np.column_stack([self.vectors, np.ones(len(squares)), squares])
        out = np.full(points.shape[1], self.intercept[0])
        with serial_blas():
            for first in range(0, len(out), CELLS):
                cells = slice(first, first + CELLS)
                used = np.flatnonzero(points[:, cells].any(axis=1))  # most classes are not here
                near, own = points[used, cells], vectors.take(used, axis=1)
                for at in range(0, len(own), VECTORS):
                    _add_bumps(own[at : at + VECTORS] @ near, self.weights[at:], out[cells])
        return out.astype(np.float32)

    def check(self, columns: int) -> None:
        count = max(1, len(self.weights))
        shapes = ((count, columns), (count,), (columns,), (columns,), (1,))
        arrays = (self.vectors, self.weights, self.scale, self.shift, self.intercept)
        for array, shape in zip(arrays, shapes, strict=True):
            if array.dtype != np.float64 or array.shape != shape or not np.isfinite(array).all():
                raise ValueError("the support vectors do not fit the columns")


@kernel
def _add_bumps(exponents: NDArray, weights: NDArray, out: NDArray) -> None:
    """libm's exp does not vectorise. This one is within 1e-10 for exponents of 0 or less."""
    for vector in range(len(exponents)):
        own, weight = exponents[vector], weights[vector]
        for n in range(len(out)):
            x = (own[n] if own[n] > -100 else -100.0) * (1 / 256)
            bump = (1 + x) + (x * x) * ((1 / 2 + x * (1 / 6)) + (x * x) * (1 / 24))
            for _ in range(8):
                bump *= bump
            out[n] += weight * bump
