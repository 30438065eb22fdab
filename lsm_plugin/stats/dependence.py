"""How far the agreement of two unrelated maps is correlated from place to place.

If the maps are unrelated, the variance of their overlap is the sum, over all lags, of the product
of their autocovariances (Clifford, Richardson and Hémon 1989, "Assessing the significance of the
correlation between two spatial processes"). A block bootstrap sees only the part of that sum that
comes from pairs of cells in the same block.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

WITHIN_RANGE = 0.6  # the share of the variance that a block as wide as the range holds


@dataclass(frozen=True)
class Dependence:
    held: NDArray[np.float64]
    """At k - 1: the share of the variance that blocks of k x k squares hold."""
    variance: float
    """Of the number of cells that both maps flag."""

    @classmethod
    def between(
        cls, cells: NDArray, first: NDArray, second: NDArray, expected: NDArray
    ) -> Dependence:
        """From counts on a grid of squares: all cells, and those that each map flags.

        `expected` is the part of the second count that the first map explains. As in a regression,
        it is the residual whose correlation makes the result uncertain, not the signal.
        """
        total = cells.sum()
        p, q = first.sum() / total, second.sum() / total
        side = max(cells.shape)
        shape = (2 * side, 2 * side)
        pairs, one, other = (
            np.fft.irfft2(np.abs(np.fft.rfft2(field, shape)) ** 2, shape)
            for field in (cells, first - p * cells, second - expected)
        )
        terms = np.divide(one * other, pairs, out=np.zeros(shape), where=pairs > 0.5)
        # Squares hide what varies inside them, which is at least the variance of lone cells.
        terms[0, 0] = max(terms[0, 0], total * p * (1 - p) * q * (1 - q))
        lags = np.minimum(np.arange(2 * side), np.arange(2 * side, 0, -1))
        in_one_block = np.clip(1 - lags / np.arange(1, side + 1)[:, None], 0, None)
        held = np.maximum.accumulate(((in_one_block @ terms) * in_one_block).sum(axis=1))
        variance = max(held[-1], terms.sum())
        return cls(held / variance, float(variance))

    @property
    def range(self) -> int:
        """In squares; one more than the grid's side if no block is large enough."""
        return int(np.searchsorted(self.held, WITHIN_RANGE)) + 1

    def share_held(self, squares: int) -> float:
        return float(self.held[min(squares, len(self.held)) - 1])
