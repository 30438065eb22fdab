"""The predictor of logistic regression, as plain arrays that need no scikit-learn to apply."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from ..core.arrays import Doubles
from ..raster.source import Values
from .learner import are_finite_doubles


@dataclass(frozen=True)
class LinearPredictor:
    """Log-odds are `intercept` plus `weights` times the unscaled columns."""

    weights: Doubles
    """One for each column."""
    intercept: Doubles
    """An array of one number."""
    log_odds: ClassVar[bool] = True

    def margins(self, columns: Values) -> Values:
        """Compute the log-odds of each cell, from an array of columns x cells."""
        # Column by column: BLAS would round a cell differently with its place in the tile.
        total = np.full(columns.shape[1], self.intercept[0])
        for weight, column in zip(self.weights, columns, strict=True):
            total += np.multiply(column, weight, dtype=np.float64)
        return total.astype(np.float32)

    def check(self, columns: int) -> None:
        """Raise ValueError if the arrays are damaged, or are not for this many columns."""
        if not are_finite_doubles([self.weights, self.intercept], [(columns,), (1,)]):
            raise ValueError("the weights do not fit the columns")
