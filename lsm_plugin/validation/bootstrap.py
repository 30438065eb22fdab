"""Resampling of square blocks, from counts on a grid of squares."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from ..core import choices
from ..core.arrays import Doubles
from ..raster.classes import HIGH
from ..stats.dependence import Dependence
from ..stats.metrics import Estimate
from .overlap import Counted, Counts

Z = 1.959964
LARGEST_BLOCK = 10_000.0  # metres, unless the range is larger
PLENTY_OF_BLOCKS = 50
FEWEST_TO_SHOW = 4  # along a side; the interval of an inconclusive lift still needs blocks


@dataclass(frozen=True, kw_only=True)
class LiftSettings:
    block_metres: float = 0
    """0 chooses the size."""
    resamples: int = choices.RESAMPLES
    seed: int = choices.SEED


@dataclass(frozen=True)
class Bootstrap:
    side: int
    """Of a block, in squares."""
    occupied: NDArray[np.bool_]
    """Block rows x block columns: those with observed cells."""
    effective: float
    """How many equal blocks they are worth."""
    dependence: Dependence
    settings: LiftSettings

    @classmethod
    def of(cls, counted: Counted, settings: LiftSettings) -> Bootstrap:
        cells, fields = counted.counts.sum(axis=3), lift_fields(counted.counts)
        rates = counted.counts[..., 1].sum(axis=(0, 1)) / np.maximum(cells.sum(axis=(0, 1)), 1)
        dependence = Dependence.between(fields[0], fields[1], fields[2], cells @ rates)
        side = _side(fields[0], dependence.range, counted.squares.metres, settings.block_metres)
        blocks = _summed(fields, side)
        # Kish's count: blocks with little of the disturbance, or of the high ground, say little.
        effective = min(each.sum() ** 2 / np.square(each).sum() for each in blocks[1:3])
        return cls(side, blocks[0] > 0, float(effective), dependence, settings)

    def pooled(self, fields: NDArray) -> Doubles:
        """Fields, whose last two axes are squares, summed over each occupied block."""
        return _summed(fields, self.side)[..., self.occupied].astype(np.float64)

    def resampled(self, fields: NDArray) -> Doubles:
        """The fields' totals, with a last axis of resamples."""
        blocks, rng = self.pooled(fields), np.random.default_rng(self.settings.seed)
        total = blocks.shape[-1]
        draws = (rng.integers(total, size=total) for _ in range(self.settings.resamples))
        return np.stack([blocks @ np.bincount(draw, minlength=total) for draw in draws], axis=-1)

    def widened(self, value: float, resampled: Doubles) -> Estimate:
        """Few blocks, and correlation across their edges, both make percentiles too narrow."""
        count = max(self.effective, 2)
        widening = stdtrit(count - 1, 0.975) / Z * math.sqrt(count / (count - 1))
        widening /= math.sqrt(self.dependence.share_held(self.side))
        ends = np.percentile(resampled[np.isfinite(resampled)], [2.5, 97.5])
        return Estimate(value, *(value + widening * (ends - value)).tolist())

    def estimate(self, statistic: Callable[[NDArray], NDArray], fields: NDArray) -> Estimate | None:
        """`statistic` takes the fields' totals. None if it is not defined."""
        with np.errstate(invalid="ignore", divide="ignore"):
            value = float(statistic(fields.sum(axis=(-2, -1))))
            resampled = statistic(self.resampled(fields))
        defined = math.isfinite(value) and np.isfinite(resampled).any()
        return self.widened(value, resampled) if defined else None


def lift_fields(counts: Counts) -> Doubles:
    """Observed, high, disturbed, and both high and disturbed cells, from class x disturbed."""
    return np.array(
        [
            each[..., first:].sum(axis=-1)
            for each in (counts[..., 0] + counts[..., 1], counts[..., 1])
            for first in (0, HIGH - 1)
        ],
        np.float64,
    )


def lifts(fields: NDArray) -> Doubles:
    observed, high, disturbed, caught = fields
    with np.errstate(invalid="ignore", divide="ignore"):
        return (caught / disturbed) / (high / observed)


def _side(cells: NDArray, reach: int, square_metres: float, block_metres: float) -> int:
    """In squares: as large as leaves plenty of blocks, and no smaller than the range."""
    if block_metres:
        return max(1, round(block_metres / square_metres))
    roomy = min(
        LARGEST_BLOCK / square_metres, math.sqrt(np.count_nonzero(cells) / PLENTY_OF_BLOCKS)
    )
    return max(1, int(roomy), min(reach, math.ceil(max(cells.shape) / FEWEST_TO_SHOW)))


def _summed(fields: NDArray, side: int) -> NDArray:
    for axis in (-2, -1):
        fields = np.add.reduceat(fields, np.arange(0, fields.shape[axis], side), axis=axis)
    return fields
