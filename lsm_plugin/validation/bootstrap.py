"""Confidence intervals from a spatial block bootstrap.

Neighbouring cells are alike, so resampling cells would give intervals that are far too narrow.
Whole blocks of ground are drawn with replacement instead, and the statistic is computed again from
each draw. That is valid only if the blocks are wider than the range of autocorrelation, which
`stats.dependence` measures.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from ..core import choices
from ..core.arrays import Doubles, Mask
from ..stats.dependence import Dependence
from ..stats.metrics import Estimate
from .lift_terms import DISTURBED, HIGH_GROUND, OBSERVED, lift_of, terms_by_class
from .overlap import OverlapCounts

Z_95 = 1.959964  # a 95% interval reaches this many standard deviations to each side
MAX_BLOCK_METRES = 10_000.0  # unless the range of autocorrelation is larger
TARGET_BLOCKS = 50
MIN_BLOCKS_PER_SIDE = 4  # even the interval of an inconclusive lift needs several blocks


@dataclass(frozen=True, kw_only=True)
class LiftSettings:
    """How the interval of a lift is bootstrapped."""

    block_metres: float = 0
    """The side of a block. With 0 it is chosen from the data."""
    resamples: int = choices.RESAMPLES
    seed: int = choices.SEED


@dataclass(frozen=True)
class BlockBootstrap:
    """The blocks chosen for one footprint. Every statistic is resampled with the same draws."""

    side: int
    """The side of a block, in squares."""
    occupied: Mask
    """Block rows x block columns: which blocks have observed cells. Only those are drawn."""
    effective_blocks: float
    """How many equally informative blocks the occupied ones are worth."""
    dependence: Dependence
    settings: LiftSettings

    @classmethod
    def of(cls, overlap: OverlapCounts, settings: LiftSettings) -> BlockBootstrap:
        """Measure the range of autocorrelation, and choose blocks to suit it."""
        terms = terms_by_class(overlap.counts)
        cells_by_class = overlap.counts.sum(axis=3)
        disturbed_by_class = overlap.counts[..., 1].sum(axis=(0, 1))
        rate_by_class = disturbed_by_class / np.maximum(cells_by_class.sum(axis=(0, 1)), 1)
        expected_disturbed = cells_by_class @ rate_by_class
        dependence = Dependence.between(
            cells=terms[OBSERVED],
            first=terms[HIGH_GROUND],
            second=terms[DISTURBED],
            expected=expected_disturbed,
        )
        if settings.block_metres:
            side = max(1, round(settings.block_metres / overlap.squares.metres))
        else:
            side = _choose_side(terms[OBSERVED], dependence.range, overlap.squares.metres)
        blocks = _sum_over_blocks(terms, side)
        # Blocks with little of the disturbance, or little of the high ground, say little.
        effective = min(_kish_count(blocks[HIGH_GROUND]), _kish_count(blocks[DISTURBED]))
        return cls(side, blocks[OBSERVED] > 0, effective, dependence, settings)

    def block_totals(self, counts: NDArray) -> Doubles:
        """Replace the last two axes, of squares, with one axis of the occupied blocks."""
        return _sum_over_blocks(counts, self.side)[..., self.occupied].astype(np.float64)

    def resampled_totals(self, counts: NDArray) -> Doubles:
        """Replace the last two axes, of squares, with one axis of each resample's totals."""
        blocks = self.block_totals(counts)
        block_count = blocks.shape[-1]
        rng = np.random.default_rng(self.settings.seed)
        totals = []
        for _ in range(self.settings.resamples):
            drawn = rng.integers(block_count, size=block_count)
            totals.append(blocks @ np.bincount(drawn, minlength=block_count))
        return np.stack(totals, axis=-1)

    def interval(self, value: float, resampled: Doubles) -> Estimate:
        """Compute a 95% interval around a value, from the same statistic in each resample.

        The plain percentile interval is too narrow, so it is stretched for two things. With few
        blocks, Student's t takes the place of the normal distribution. And resampling misses the
        part of the variance that comes from correlation across the edges of blocks.
        """
        blocks = max(self.effective_blocks, 2)
        stretch = stdtrit(blocks - 1, 0.975) / Z_95 * math.sqrt(blocks / (blocks - 1))
        stretch /= math.sqrt(self.dependence.share_captured(self.side))
        ends = np.percentile(resampled[np.isfinite(resampled)], [2.5, 97.5])
        return Estimate(value, *(value + stretch * (ends - value)).tolist())

    def estimate(self, statistic: Callable[[NDArray], NDArray], counts: NDArray) -> Estimate | None:
        """Compute a statistic with its interval, or return None if it is not defined.

        The last two axes of `counts` are squares. `statistic` is given the totals over those:
        once as observed, and once with a last axis of resamples.
        """
        with np.errstate(invalid="ignore", divide="ignore"):
            value = float(statistic(counts.sum(axis=(-2, -1))))
            resampled = statistic(self.resampled_totals(counts))
        is_defined = math.isfinite(value) and np.isfinite(resampled).any()
        return self.interval(value, resampled) if is_defined else None

    def lift_difference(self, terms: Doubles, other_terms: Doubles) -> Estimate | None:
        """Estimate one lift minus another. Each resample draws the same blocks for both."""
        return self.estimate(
            lambda pair: lift_of(pair[0]) - lift_of(pair[1]), np.array([terms, other_terms])
        )

    def lift_ratio(self, terms: Doubles, other_terms: Doubles) -> Estimate | None:
        """Estimate one lift divided by another. Each resample draws the same blocks for both."""
        return self.estimate(
            lambda pair: lift_of(pair[0]) / lift_of(pair[1]), np.array([terms, other_terms])
        )


def _choose_side(observed: NDArray, range_in_squares: int, square_metres: float) -> int:
    """Return the largest side that leaves TARGET_BLOCKS blocks, or the range if that is larger."""
    leaves_enough_blocks = math.sqrt(np.count_nonzero(observed) / TARGET_BLOCKS)
    preferred = int(min(MAX_BLOCK_METRES / square_metres, leaves_enough_blocks))
    widest = math.ceil(max(observed.shape) / MIN_BLOCKS_PER_SIDE)
    return max(1, preferred, min(range_in_squares, widest))


def _kish_count(weights: NDArray) -> float:
    """Return Kish's effective sample size: how many equal weights these are worth."""
    return float(weights.sum() ** 2 / np.square(weights).sum())


def _sum_over_blocks(counts: NDArray, side: int) -> NDArray:
    for axis in (-2, -1):
        counts = np.add.reduceat(counts, np.arange(0, counts.shape[axis], side), axis=axis)
    return counts
