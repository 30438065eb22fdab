"""A linear model as plain arrays."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from ..raster.source import Values


@dataclass(frozen=True)
class Linear:
    """Log-odds are `intercept` plus `weights` times the unscaled columns."""

    weights: NDArray[np.float64]
    intercept: NDArray[np.float64]
    log_odds: ClassVar[bool] = True

    def margins(self, columns: Values) -> Values:
        # Column by column: BLAS would round a cell differently with its place in the tile.
        total = np.full(columns.shape[1], self.intercept[0])
        for weight, column in zip(self.weights, columns, strict=True):
            total += np.multiply(column, weight, dtype=np.float64)
        return total.astype(np.float32)

    def check(self, columns: int) -> None:
        for array, length in ((self.weights, columns), (self.intercept, 1)):
            if (
                array.dtype != np.float64
                or array.shape != (length,)
                or not np.isfinite(array).all()
            ):
                raise ValueError("the weights do not fit the columns")
