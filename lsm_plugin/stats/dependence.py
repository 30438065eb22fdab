"""Estimates how spatial autocorrelation widens the chance overlap of two maps.

If the maps are unrelated, the variance of their overlap is the sum, over all lags, of the product
of their autocovariances (Clifford, Richardson and Hémon 1989, "Assessing the significance of the
correlation between two spatial processes"). A block bootstrap sees only the part of that sum that
comes from pairs of cells in the same block.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..core.arrays import Doubles

SHARE_WITHIN_RANGE = 0.6  # of the variance, that a block as wide as the range captures


@dataclass(frozen=True)
class Dependence:
    """The variance of two maps' overlap, and how much of it blocks of each size capture.

    Lengths are in squares: the cells of the coarse grid on which the maps were counted.
    """

    captured: Doubles
    """At index k - 1, the share of the variance that blocks of k x k squares capture."""
    variance: float
    """Of the number of cells that both maps flag."""

    @classmethod
    def between(
        cls, *, cells: NDArray, first: NDArray, second: NDArray, expected: NDArray
    ) -> Dependence:
        """Estimate the dependence from counts of cells on a grid of squares.

        Parameters
        ----------
        cells, first, second
            In each square: all cells, and those that each map flags.
        expected
            The part of `second` that the first map explains. As in a regression, it is the
            correlation of the residuals that makes the result uncertain, not that of the signal.
        """
        total = cells.sum()
        p, q = first.sum() / total, second.sum() / total
        side = max(cells.shape)
        padded = (2 * side, 2 * side)  # so that no lag wraps round the grid
        # At each lag: the number of pairs of cells, and each map's sum of products over them.
        pairs, first_products, second_products = (
            np.fft.irfft2(np.abs(np.fft.rfft2(field, padded)) ** 2, padded)
            for field in (cells, first - p * cells, second - expected)
        )
        by_lag = np.divide(
            first_products * second_products, pairs, out=np.zeros(padded), where=pairs > 0.5
        )
        # Squares hide what varies inside them, which is at least the variance of independent cells.
        by_lag[0, 0] = max(by_lag[0, 0], total * p * (1 - p) * q * (1 - q))
        lags = np.minimum(np.arange(2 * side), np.arange(2 * side, 0, -1))
        # For each block size and lag along one axis: the chance that a pair shares a block.
        same_block = np.clip(1 - lags / np.arange(1, side + 1)[:, None], 0, None)
        within_blocks = np.maximum.accumulate(((same_block @ by_lag) * same_block).sum(axis=1))
        variance = max(within_blocks[-1], by_lag.sum())
        return cls(within_blocks / variance, float(variance))

    @property
    def range(self) -> int:
        """The range of autocorrelation in squares; the grid's side plus one if it is longer."""
        return int(np.searchsorted(self.captured, SHARE_WITHIN_RANGE)) + 1

    def share_captured(self, squares: int) -> float:
        """Return the share of the variance that blocks of so many squares a side capture."""
        return float(self.captured[min(squares, len(self.captured)) - 1])
