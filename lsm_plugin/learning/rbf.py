"""The predictor of an RBF support vector machine, as plain arrays that need no scikit-learn."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..core.arrays import Doubles
from ..core.blas import serial_blas
from ..core.kernels import kernel
from ..raster.source import Values
from .learner import are_finite_doubles

CELLS_AT_ONCE, VECTORS_AT_ONCE = 256, 128  # their product stays in the processor's cache


@dataclass(frozen=True)
class RbfPredictor:
    """Log-odds are intercept + Σ weights * exp(-|columns * scale + shift - vectors|²)."""

    vectors: Doubles
    """The support vectors, as vectors x columns, already scaled and shifted."""
    weights: Doubles
    """One for each vector."""
    scale: Doubles
    shift: Doubles
    """With `scale`, one for each column. Both include the square root of the kernel's gamma."""
    intercept: Doubles
    """An array of one number."""
    log_odds: ClassVar[bool] = True

    def margins(self, columns: Values) -> Values:
        """Compute the log-odds of each cell, from an array of columns x cells."""
        points = columns * self.scale[:, None] + self.shift[:, None]
        # -|p - v|² is 2 p·v - |p|² - |v|², so with two more columns one product gives it all.
        points = np.vstack([2 * points, -np.square(points).sum(axis=0), -np.ones(points.shape[1])])
        squares = np.square(self.vectors).sum(axis=1)
        vectors = np.column_stack([self.vectors, np.ones(len(squares)), squares])
        margins = np.full(points.shape[1], self.intercept[0])
        with serial_blas():
            for first_cell in range(0, len(margins), CELLS_AT_ONCE):
                cells = slice(first_cell, first_cell + CELLS_AT_ONCE)
                # Most one-hot columns are 0 throughout so few cells, and can be skipped.
                nonzero = np.flatnonzero(points[:, cells].any(axis=1))
                short_points, short_vectors = points[nonzero, cells], vectors.take(nonzero, axis=1)
                for first in range(0, len(vectors), VECTORS_AT_ONCE):
                    exponents = short_vectors[first : first + VECTORS_AT_ONCE] @ short_points
                    _add_exponentials(exponents, self.weights[first:], margins[cells])
        return margins.astype(np.float32)

    def check(self, columns: int) -> None:
        """Raise ValueError if the arrays are damaged, or are not for this many columns."""
        count = max(1, len(self.weights))
        arrays = (self.vectors, self.weights, self.scale, self.shift, self.intercept)
        shapes = ((count, columns), (count,), (columns,), (columns,), (1,))
        if not are_finite_doubles(arrays, shapes):
            raise ValueError("the support vectors do not fit the columns")


@kernel
def _add_exponentials(exponents: Doubles, weights: Doubles, margins: Doubles) -> None:
    """Add each vector's weight times exp(exponent) to each cell's margin.

    libm's exp does not vectorise. This takes the Taylor series of exp(x / 256) and squares it
    eight times, which is within 1e-10 for exponents of 0 or less.
    """
    for vector in range(len(exponents)):
        row, weight = exponents[vector], weights[vector]
        for cell in range(len(margins)):
            x = (row[cell] if row[cell] > -100 else -100.0) * (1 / 256)
            exponential = (1 + x) + (x * x) * ((1 / 2 + x * (1 / 6)) + (x * x) * (1 / 24))
            for _ in range(8):
                exponential *= exponential
            margins[cell] += weight * exponential
